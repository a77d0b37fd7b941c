// All of Baize's text is UTF-8, and so is what a std::filesystem::path gives out. But GCC 12's library
// reads text into a path with mbrtowc, which on Windows knows no UTF-8. The linker sends those calls here.
#include "core/base/text.hpp"

#include <cwchar>
#include <utility>

// Gives one unit of UTF-16, and returns how many bytes it took. Malformed bytes become U+FFFD.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size, std::mbstate_t* owed) {
    if (*owed != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*owed, 0));
        return 1;
    }
    const auto lead = static_cast<unsigned char>(bytes[0]);
    if (lead < 0x80) {
        *unit = lead;
        return lead == 0 ? 0 : 1;
    }
    const std::string_view sequence(bytes, std::min<std::size_t>(lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2, size));
    const std::u32string letters = baize::decode_utf8(sequence);
    if (letters.size() != 1) {
        *unit = L'\uFFFD';
        return 1;
    }
    constexpr char32_t first_pair = 0x10000;
    const char32_t letter = letters.front();
    if (letter < first_pair) {
        *unit = static_cast<wchar_t>(letter);
        return sequence.size();
    }
    // The last byte is left for the call that takes the second of the pair.
    *unit = static_cast<wchar_t>(0xD800 + ((letter - first_pair) >> 10));
    *owed = static_cast<std::mbstate_t>(0xDC00 + (letter & 0x3FF));
    return sequence.size() - 1;
}
