#include "app/exchange/decoding.hpp"

#include "core/base/text.hpp"
#include "core/data/encoding.hpp"

#include <iconv.h>

namespace baize {
namespace {

// Or the line on which it stops making sense.
Result<std::string, int> converted(std::string_view bytes, const char* from) {
    iconv_t converter = iconv_open("UTF-8", from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return 1;
    std::string text(bytes.size() * 3, '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    text.resize(text.size() - out_left);
    if (in_left > 0) return static_cast<int>(std::ranges::count(text, '\n')) + 1;
    // iconv lets through what lies beyond Unicode.
    if (const auto fault = check_encoding(text); fault && fault->what.key == "problem.not_utf8") return fault->line;
    return text;
}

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
    if (bytes.starts_with(byte_order_mark) || converted(bytes, "UTF-8")) return Encoding::utf8;
    return looks_korean(bytes) ? Encoding::cp949 : Encoding::windows1252;
}

const char* iconv_name(Encoding encoding, std::string_view bytes) {
    const bool big = bytes.starts_with("\xFE\xFF") || (!bytes.starts_with("\xFF\xFE") && bytes.find('\0') % 2 == 0);
    return std::array{"UTF-8", big ? "UTF-16BE" : "UTF-16LE", "CP949", "CP1252"}[static_cast<int>(encoding)];
}

} // namespace

Names names_of(Encoding /*encoding*/) { return words<"utf-8", "utf-16", "cp949", "windows-1252">; }

Result<Decoded, Problem> decode_text(std::string_view bytes, std::optional<Encoding> given) {
    const Encoding encoding = given ? *given : encoding_of(bytes);
    auto text = converted(bytes, iconv_name(encoding, bytes));
    if (!text) return Problem{{}, text.error(), {}, message("table.bad_encoding", upper_case(name_of(encoding)))};
    while (text->starts_with(byte_order_mark)) text->erase(0, byte_order_mark.size());
    return Decoded{*std::move(text), encoding};
}

} // namespace baize
