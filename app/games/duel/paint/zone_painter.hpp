#pragma once

#include "app/paint/canvas.hpp"
#include "core/games/duel/piece.hpp"

namespace baize {

// What is printed on an arena's floor where a card may lie.
struct PrintedZone {
    duel::Zone zone = duel::Zone::monsters;
    Rect rect;
    Colour colour;

    bool operator==(const PrintedZone&) const = default;
};

void paint_zone(cairo_t* cr, const PrintedZone& printed);

} // namespace baize
