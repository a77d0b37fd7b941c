#include "core/base/hangul.hpp"

#include "core/base/text.hpp"

#include <optional>

namespace baize {
namespace {

struct LetterRange {
    int first;
    int count;
};

// From the Unicode Standard, section 3.12. Each takes three bytes of UTF-8.
constexpr LetterRange onsets{0x1100, 19};
constexpr LetterRange vowels{0x1161, 21};
constexpr LetterRange codas{0x11A8, 27};
constexpr int first_syllable = 0xAC00;
constexpr char first_byte_of_letters = '\xE1';

// Its place in the range, if the text starts with such a letter.
std::optional<int> take_letter(std::string_view& text, LetterRange range) {
    if (!text.starts_with(first_byte_of_letters)) return std::nullopt;
    const int place = static_cast<int>(decode_utf8(text.substr(0, 3)).front()) - range.first;
    if (place < 0 || place >= range.count) return std::nullopt;
    text.remove_prefix(3);
    return place;
}

std::optional<char32_t> take_syllable(std::string_view& text) {
    std::string_view rest = text;
    const auto onset = take_letter(rest, onsets);
    const auto vowel = take_letter(rest, vowels);
    if (!onset || !vowel) return std::nullopt;
    const int ending = take_letter(rest, codas).value_or(-1) + 1;
    text = rest;
    return static_cast<char32_t>(first_syllable + (*onset * vowels.count + *vowel) * (codas.count + 1) + ending);
}

} // namespace

std::string with_whole_syllables(std::string_view text) {
    if (text.find(first_byte_of_letters) == std::string_view::npos) return std::string(text);
    std::string whole;
    while (!text.empty()) {
        if (const auto syllable = take_syllable(text)) {
            append_utf8(whole, *syllable);
        } else {
            whole += text.front();
            text.remove_prefix(1);
        }
    }
    return whole;
}

std::string folded(std::string_view text) { return lower_case(with_whole_syllables(text)); }

} // namespace baize
