#include "app/io/workers.hpp"

#include <ctime>
#include <sys/resource.h>

namespace baize {
namespace {

double milliseconds_on(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

} // namespace

double thread_cpu_ms() { return milliseconds_on(CLOCK_THREAD_CPUTIME_ID); }
double process_cpu_ms() { return milliseconds_on(CLOCK_PROCESS_CPUTIME_ID); }

void yield_to_the_window() {
#ifdef __linux__
    // Here, unlike on other systems, each thread has a priority of its own.
    setpriority(PRIO_PROCESS, 0, std::max(getpriority(PRIO_PROCESS, 0), 5));
#endif
}

} // namespace baize
