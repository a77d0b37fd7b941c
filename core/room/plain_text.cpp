#include "core/room/plain_text.hpp"

#include "core/base/text.hpp"
#include "core/room/limits.hpp"

namespace baize::room {
namespace {

bool breaks_a_line(char32_t letter) {
    return letter < 0x20 || (letter >= 0x7F && letter <= 0x9F) || letter == 0x2028 || letter == 0x2029;
}

bool is_invisible(char32_t letter) {
    return letter == 0x061C || letter == 0x200B || letter == 0x200E || letter == 0x200F || letter == 0xFEFF ||
           (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2060 && letter <= 0x2069);
}

} // namespace

std::string plain_text(std::string_view text, int most) {
    std::string plain;
    for (const char32_t letter : decode_utf8(trimmed(text))) {
        if (is_invisible(letter)) continue;
        if (most-- <= 0) break;
        append_utf8(plain, breaks_a_line(letter) ? U' ' : letter);
    }
    return std::string(trimmed(plain));
}

std::string distinct_name(const std::string& name, const std::function<bool(const std::string&)>& is_taken) {
    std::string distinct = name;
    for (int number = 2; is_taken(distinct); ++number)
        distinct = plain_text(name, longest_name - 5) + " (" + std::to_string(number) + ")";
    return distinct;
}

bool same_secret(std::string_view one, std::string_view other) {
    int difference = one.size() == other.size() ? 0 : 1;
    for (std::size_t i = 0; i < one.size() && i < other.size(); ++i) difference |= one[i] ^ other[i];
    return difference == 0;
}

} // namespace baize::room
