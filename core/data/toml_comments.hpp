#pragma once

#include <string>
#include <string_view>

namespace baize {

// Each comment in a stretch of TOML, on a line of its own.
std::string toml_comments(std::string_view text);

// The text with spaces in place of its strings and of what its comments say. All else stays where it is.
std::string toml_punctuation(std::string_view text);

} // namespace baize
