#pragma once

#include "app/paint/image.hpp"
#include "core/base/colour.hpp"

#include <string>

namespace baize {

// Large bold letters with a dark edge, across an image of that size. Long text is made to fit.
Image paint_headline(const std::string& text, Colour colour, Vec2 size, float align);

} // namespace baize
