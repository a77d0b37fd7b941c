#include "core/base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <fmt/core.h>
#include <numeric>

namespace baize {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::string with_letters_moved(std::string_view text, char from, char to) {
    std::string moved(text);
    for (char& letter : moved) {
        if (letter >= from && letter < from + 26) letter = static_cast<char>(letter - from + to);
    }
    return moved;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::array<std::string_view, 6> spaces{" ", "\t", "\r", "\n", "\u00A0", "\u3000"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

std::string lower_case(std::string_view text) { return with_letters_moved(text, 'A', 'a'); }
std::string upper_case(std::string_view text) { return with_letters_moved(text, 'a', 'A'); }

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<std::string> nearest_word(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string lower = lower_case(word);
    std::optional<std::string> nearest;
    std::size_t least = std::max<std::size_t>(2, word.size() / 2) + 1;
    for (const std::string& candidate : candidates) {
        const std::size_t distance = edit_distance(lower, candidate);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string clock_text(std::int64_t milliseconds) {
    const std::int64_t seconds = milliseconds / 1000;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

bool is_ascii(std::string_view text) {
    return std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
}

std::u32string decode_utf8(std::string_view text) {
    std::u32string letters;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text[0]);
        const auto ones = static_cast<std::size_t>(std::countl_one(lead));
        const std::size_t size = std::max<std::size_t>(ones, 1);
        char32_t letter = lead & (0x7FU >> ones);
        bool valid = ones != 1 && ones <= 4 && size <= text.size();
        for (std::size_t i = 1; valid && i < size; ++i) {
            valid = continues_letter(text[i]);
            letter = letter << 6 | (text[i] & 0x3FU);
        }
        // Nor may a letter take more bytes than it needs, be half of a UTF-16 pair, or lie beyond Unicode.
        constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
        valid = valid && letter >= least[size] && letter <= 0x10FFFF && (letter < 0xD800 || letter > 0xDFFF);
        letters += valid ? letter : U'\uFFFD';
        text.remove_prefix(valid ? size : 1);
    }
    return letters;
}

void append_utf8(std::string& text, char32_t letter) {
    if (letter < 0x80) return text.push_back(static_cast<char>(letter));
    const int more = letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> more & 0xFF) | letter >> 6 * more);
    for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (letter >> 6 * i & 0x3F));
}

std::string on_one_line(std::string_view text) {
    std::string line(text);
    for (std::size_t i = 0; i < line.size(); ++i) {
        const auto byte = static_cast<unsigned char>(line[i]);
        const bool is_c1 = byte == 0xC2 && i + 1 < line.size() && (line[i + 1] & 0xE0) == 0x80;
        if (byte < 0x20 || byte == 0x7F || is_c1) line.replace(i, is_c1 ? 2 : 1, 1, ' ');
    }
    return line;
}

} // namespace baize
