#pragma once

#include "app/paint/image.hpp"
#include "core/games/duel/content/arena.hpp"

namespace baize {

// The whole window, with the arena's floor under `floor`. Each half of that is lit in its side's colour, the near one
// first.
Image paint_arena(const Arena& arena, Vec2 window, Rect floor, std::array<Colour, 2> sides);

} // namespace baize
