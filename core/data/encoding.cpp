#include "core/data/encoding.hpp"

#include "core/base/history.hpp"
#include "core/base/text.hpp"

#include <algorithm>

namespace baize {
namespace {

// A text may hold the replacement character in its own right.
bool is_utf8(std::string_view text) {
    if (is_ascii(text)) return true;
    auto replaced = std::ranges::count(decode_utf8(text), U'\uFFFD');
    for (std::size_t at = text.find("\uFFFD"); at != std::string_view::npos; at = text.find("\uFFFD", at + 1))
        --replaced;
    return replaced == 0;
}

} // namespace

std::optional<Problem> check_encoding(std::string_view text) {
    const bool wide = text.substr(0, 2).find('\0') != std::string_view::npos;
    if (wide || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return Problem{{}, 1, {}, message("problem.utf16")};
    }
    const std::vector<std::string_view> lines = split(text, '\n');
    for (int i = 0; i < count_of(lines); ++i) {
        if (!is_utf8(lines[i])) return Problem{{}, i + 1, {}, message("problem.not_utf8")};
    }
    return std::nullopt;
}

} // namespace baize
