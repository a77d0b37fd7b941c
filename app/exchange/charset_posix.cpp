#include "app/exchange/charset.hpp"

#include "core/data/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>

namespace baize {

Result<std::string, int> to_utf8(std::string_view bytes, Charset from) {
    constexpr std::array names{"UTF-8", "UTF-16LE", "UTF-16BE", "CP949", "CP1252"};
    iconv_t converter = iconv_open("UTF-8", names[static_cast<int>(from)]);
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

} // namespace baize
