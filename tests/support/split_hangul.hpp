#pragma once

#include "core/base/text.hpp"

namespace baize::test {

// As macOS spells it in the name of a file.
inline std::string as_on_a_mac(std::string_view text) {
    std::string spelled;
    for (const char32_t letter : decode_utf8(text)) {
        if (letter < U'가' || letter > U'힣') {
            append_utf8(spelled, letter);
            continue;
        }
        const char32_t index = letter - U'가';
        append_utf8(spelled, 0x1100 + index / 588);
        append_utf8(spelled, 0x1161 + index / 28 % 21);
        if (index % 28 != 0) append_utf8(spelled, 0x11A7 + index % 28);
    }
    return spelled;
}

} // namespace baize::test
