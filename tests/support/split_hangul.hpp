#pragma once

#include "core/base/text.hpp"

namespace baize::test {

// As macOS spells it in the name of a file.
inline std::string as_on_a_mac(std::string_view text) {
    const auto letter = [](char32_t code) {
        return std::string{'\xE1', static_cast<char>(0x80 | (code >> 6 & 0x3F)),
                           static_cast<char>(0x80 | (code & 0x3F))};
    };
    std::string spelled;
    while (!text.empty()) {
        const char32_t index = decode_utf8(text.substr(0, 3)).front() - U'가';
        const bool is_syllable = index <= U'힣' - U'가';
        spelled +=
            is_syllable ? letter(0x1100 + index / 588) + letter(0x1161 + index / 28 % 21) : std::string(1, text[0]);
        if (is_syllable && index % 28 != 0) spelled += letter(0x11A7 + index % 28);
        text.remove_prefix(is_syllable ? 3 : 1);
    }
    return spelled;
}

} // namespace baize::test
