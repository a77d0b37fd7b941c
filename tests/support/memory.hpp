#pragma once

#include <fstream>
#include <malloc.h>
#include <string>

namespace baize::test {

// A line of /proc/self/status, such as "VmRSS:".
inline double status_megabytes(const std::string& name) {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != name;) {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

inline double heap_megabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1024 * 1024);
}

} // namespace baize::test
