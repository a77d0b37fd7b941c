#pragma once

#include "app/io/files.hpp"

namespace baize::fuzz {

inline constexpr std::string_view entry_mark = "== ";

// Writes a scratch file of that name. Checksums stop nearly every change to the files in a zip, so an input may
// also be the files themselves, each under a line "== NAME", and is then zipped here.
Path zip_of(std::string_view input, std::string_view name);

} // namespace baize::fuzz
