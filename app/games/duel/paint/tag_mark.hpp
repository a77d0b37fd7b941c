#pragma once

#include "app/paint/canvas.hpp"
#include "app/paint/lettering.hpp"
#include "core/games/duel/content/card_frame.hpp"

namespace baize {

void paint_tag_mark(cairo_t* cr, const TagMark& mark, const Lettering& lettering, Colour trim, Vec2 centre,
                    float radius);

} // namespace baize
