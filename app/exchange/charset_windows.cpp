#include "app/exchange/charset.hpp"

#include <windows.h>

#include <algorithm>
#include <optional>

namespace baize {
namespace {

bool is_utf16(Charset charset) { return charset == Charset::utf16_little || charset == Charset::utf16_big; }

std::optional<std::wstring> widened(std::string_view bytes, Charset from) {
    std::wstring wide;
    if (is_utf16(from)) {
        const int high = from == Charset::utf16_big ? 0 : 1;
        for (; bytes.size() >= 2; bytes.remove_prefix(2))
            wide += static_cast<wchar_t>(static_cast<BYTE>(bytes[high]) << 8 | static_cast<BYTE>(bytes[1 - high]));
        return bytes.empty() ? std::optional(wide) : std::nullopt;
    }
    const UINT page = from == Charset::utf8 ? CP_UTF8 : from == Charset::cp949 ? 949 : 1252;
    const int size = static_cast<int>(bytes.size());
    wide.resize(size);
    wide.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
    return wide.empty() ? std::nullopt : std::optional(wide);
}

// Of a line that is not empty.
bool append_line(std::string& text, std::string_view line, Charset from) {
    const auto wide = widened(line, from);
    if (!wide) return false;
    const int size = static_cast<int>(wide->size());
    std::string narrow(3 * wide->size(), '\0');
    narrow.resize(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide->data(), size, narrow.data(), 3 * size,
                                      nullptr, nullptr));
    text += narrow;
    return !narrow.empty();
}

std::size_t first_line_size(std::string_view bytes, Charset charset) {
    using namespace std::string_view_literals;
    const std::string_view end = !is_utf16(charset) ? "\n"sv : charset == Charset::utf16_big ? "\0\n"sv : "\n\0"sv;
    std::size_t at = 0;
    while (at < bytes.size() && !bytes.substr(at).starts_with(end)) at += end.size();
    return std::min(at + end.size(), bytes.size());
}

} // namespace

// A line at a time, since Windows does not say where it failed.
Result<std::string, int> to_utf8(std::string_view bytes, Charset from) {
    std::string text;
    for (int line = 1; !bytes.empty(); ++line) {
        const std::size_t size = first_line_size(bytes, from);
        if (!append_line(text, bytes.substr(0, size), from)) return line;
        bytes.remove_prefix(size);
    }
    return text;
}

} // namespace baize
