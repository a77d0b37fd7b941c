#pragma once

#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace baize {

// The processor time that the calling thread has used.
double thread_cpu_ms();
// The same for all of the program's threads together.
double process_cpu_ms();

// Lowers the calling thread's priority, so that its work does not cost frames.
void yield_to_the_window();

// Calls `work(i)` for each i below `count`, on up to `jobs` threads at once. Hands the results to
// `deliver` on the calling thread, in order, each as soon as those before it are done.
template <class Work, class Deliver> void work_in_order(std::int64_t count, int jobs, Work work, Deliver deliver) {
    if (jobs <= 1 || count <= 1) {
        for (std::int64_t i = 0; i < count; ++i) deliver(work(i));
        return;
    }
    std::mutex mutex;
    std::condition_variable finished;
    std::map<std::int64_t, decltype(work(count))> results;
    std::int64_t next = 0;
    const auto labour = [&] {
        for (std::unique_lock lock(mutex); next < count;) {
            const std::int64_t index = next++;
            lock.unlock();
            auto result = work(index);
            lock.lock();
            results.emplace(index, std::move(result));
            finished.notify_one();
        }
    };
    std::vector<std::jthread> threads;
    for (int i = 0; i < jobs && i < count; ++i) threads.emplace_back(labour);
    for (std::int64_t i = 0; i < count; ++i) {
        std::unique_lock lock(mutex);
        finished.wait(lock, [&] { return results.contains(i); });
        auto result = results.extract(i);
        lock.unlock();
        deliver(std::move(result.mapped()));
    }
}

} // namespace baize
