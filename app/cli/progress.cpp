#include "app/cli/progress.hpp"

#include "app/cli/terminal.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>
#include <utility>

namespace baize::cli {

Progress::Progress(const Invocation& run, std::int64_t total)
    : run_(run), total_(total), on_terminal_(errors_go_to_terminal()) {}

void Progress::advance() {
    using namespace std::chrono;
    ++done_;
    const auto now = Clock::now();
    const bool due = showing_ ? now - shown_ > 100ms : now - started_ > 300ms;
    if (!on_terminal_ || !due) return;
    const std::int64_t left = duration_cast<milliseconds>(now - started_).count() * (total_ - done_) / done_;
    fmt::print(stderr, "\r{}\x1B[K", run_.words("solver.progress", done_, total_, clock_text(left)));
    showing_ = true;
    shown_ = now;
}

void Progress::hide() {
    if (std::exchange(showing_, false)) fmt::print(stderr, "\r\x1B[K");
}

} // namespace baize::cli
