#pragma once

#include "app/paint/art.hpp"
#include "core/scene/skin.hpp"

namespace baize {

// Fills `box` with a picture that is never stretched, and goes on past it by `bleed`. It is cropped to the box,
// unless it has a plain border of its own, which is then widened instead.
void draw_back_picture(cairo_t* cr, const Art& art, Rect box, const Crop& crop = {}, float bleed = 0);

// The back of a skin that has no picture for it, in a box of that size. It leaves the canvas clipped.
void draw_back_lattice(cairo_t* cr, const Skin& skin, Vec2 box);

} // namespace baize
