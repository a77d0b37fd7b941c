#include "app/exchange/decoding.hpp"

#include "app/exchange/charset.hpp"
#include "core/base/text.hpp"
#include "core/data/encoding.hpp"

namespace baize {
namespace {

// "It’s" in Windows-1252 is valid CP949 too, but as one of the rare syllables that Microsoft added.
bool looks_korean(std::string_view bytes) {
    int lead = 0;
    for (std::size_t i = 0; i + 1 < bytes.size(); ++i) {
        const auto first = static_cast<unsigned char>(bytes[i]);
        if (first < 0x80) continue;
        lead += first >= 0xA1 && first <= 0xC8 && static_cast<unsigned char>(bytes[++i]) >= 0xA1 ? 2 : -1;
    }
    return lead > 0;
}

Encoding encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return Encoding::utf16;
    if (std::ranges::count(bytes.substr(0, 64), '\0') > 2) return Encoding::utf16;
    if (bytes.starts_with(byte_order_mark) || to_utf8(bytes, Charset::utf8)) return Encoding::utf8;
    return looks_korean(bytes) ? Encoding::cp949 : Encoding::windows1252;
}

Charset charset_of(Encoding encoding, std::string_view bytes) {
    const bool big = bytes.starts_with("\xFE\xFF") || (!bytes.starts_with("\xFF\xFE") && bytes.find('\0') % 2 == 0);
    const Charset utf16 = big ? Charset::utf16_big : Charset::utf16_little;
    return std::array{Charset::utf8, utf16, Charset::cp949, Charset::cp1252}[static_cast<int>(encoding)];
}

} // namespace

Names names_of(Encoding /*encoding*/) { return words<"utf-8", "utf-16", "cp949", "windows-1252">; }

Result<Decoded, Problem> decode_text(std::string_view bytes, std::optional<Encoding> given) {
    const Encoding encoding = given ? *given : encoding_of(bytes);
    auto text = to_utf8(bytes, charset_of(encoding, bytes));
    if (!text) return Problem{{}, text.error(), {}, message("table.bad_encoding", upper_case(name_of(encoding)))};
    while (text->starts_with(byte_order_mark)) text->erase(0, byte_order_mark.size());
    return Decoded{*std::move(text), encoding};
}

} // namespace baize
