#pragma once

#include "core/base/result.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace baize {

enum class Charset : std::uint8_t { utf8, utf16_little, utf16_big, cp949, cp1252 };

// By the system's own tables. The error is the line on which it stops making sense.
Result<std::string, int> to_utf8(std::string_view bytes, Charset from);

} // namespace baize
