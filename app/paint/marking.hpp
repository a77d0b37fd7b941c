#pragma once

#include "app/paint/font.hpp"
#include "core/scene/scene.hpp"

namespace baize {

// The outline and the sign of an empty pile's place, in a box of that size.
void draw_marking(cairo_t* cr, Marking marking, const Skin& skin, const FontFace& font, Vec2 box);

} // namespace baize
