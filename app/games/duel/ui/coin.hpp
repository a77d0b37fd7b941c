#pragma once

#include "core/base/colour.hpp"
#include "core/base/geometry.hpp"

#include <array>

namespace baize::ui {

// A coin that spins up and comes down, and with `progress` 1 lies at `centre`. Heads has a sun and the first
// of the colours, and tails a moon.
void draw_coin(Vec2 centre, float radius, bool heads, std::array<Colour, 2> colours, float progress);

} // namespace baize::ui
