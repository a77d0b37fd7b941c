#include "app/io/workers.hpp"

#include <windows.h>

namespace baize {
namespace {

double milliseconds_used(decltype(&GetThreadTimes) ask, HANDLE user) {
    FILETIME created{}, ended{}, in_kernel{}, in_program{};
    ask(user, &created, &ended, &in_kernel, &in_program);
    const auto ms = [](FILETIME time) { return (time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime) / 1e4; };
    return ms(in_kernel) + ms(in_program);
}

} // namespace

double thread_cpu_ms() { return milliseconds_used(GetThreadTimes, GetCurrentThread()); }
double process_cpu_ms() { return milliseconds_used(GetProcessTimes, GetCurrentProcess()); }

void yield_to_the_window() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

} // namespace baize
