#include "app/cli/typed_lines.hpp"

#include "app/cli/terminal.hpp"

namespace baize::cli {

bool TypedLines::is_terminal() { return input_is_terminal(); }

std::optional<std::string> TypedLines::peek() {
    constexpr std::size_t longest_kept = 4096;
    if (!ended_ && bytes_.find('\n') == std::string::npos) {
        // The middle of an endless line is thrown away.
        if (bytes_.size() > longest_kept) bytes_.resize(longest_kept);
        const auto more = take_waiting_input();
        ended_ = !more;
        bytes_ += more.value_or(bytes_.empty() ? "" : "\n");
    }
    const std::size_t end = bytes_.find('\n');
    return end == std::string::npos ? std::nullopt : std::optional(bytes_.substr(0, end));
}

void TypedLines::drop() { bytes_.erase(0, bytes_.find('\n') + 1); }

} // namespace baize::cli
