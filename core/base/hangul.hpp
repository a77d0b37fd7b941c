#pragma once

#include <string>
#include <string_view>

namespace baize {

// macOS spells each Hangul syllable of a file's name as two or three letters. This joins them, and changes no other
// byte.
std::string with_whole_syllables(std::string_view text);

// For comparing names as people do: whole syllables, and lower case.
std::string folded(std::string_view text);

} // namespace baize
