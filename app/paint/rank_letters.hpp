#pragma once

#include "app/paint/font.hpp"

namespace baize {

// Fills `text` so that its ink is centred across `box` and its capitals are as tall.
void draw_rank_letters(cairo_t* cr, const FaceLook& face, const FontFace& font, const std::string& text, Rect box);

} // namespace baize
