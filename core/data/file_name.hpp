#pragma once

#include "core/base/text.hpp"

#include <algorithm>

namespace baize {

// Whether a name that a data file gives for a picture cannot lead out of its folder.
inline bool stays_inside(std::string_view name) {
    return !name.starts_with('/') && name.find_first_of("\\:") == std::string_view::npos &&
           std::ranges::count(split(name, '/'), std::string_view("..")) == 0;
}

} // namespace baize
