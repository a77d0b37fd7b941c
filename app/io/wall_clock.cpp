#include "app/io/wall_clock.hpp"

#include <ctime>
#include <mutex>

namespace baize {

LocalMoment local_now() {
    namespace chrono = std::chrono;
    const auto now = chrono::system_clock::now();
    const std::time_t seconds = chrono::system_clock::to_time_t(now);
    std::tm local{};
    // The C library has a lock of its own, but ThreadSanitizer cannot see that.
    static std::mutex zone_mutex;
    const std::scoped_lock lock(zone_mutex);
    // The zone may have changed since the program started.
    ::tzset();
    ::localtime_r(&seconds, &local);
    return {chrono::floor<chrono::milliseconds>(now),
            chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday};
}

} // namespace baize
