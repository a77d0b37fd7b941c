#pragma once

#include "core/base/geometry.hpp"

namespace baize::ui {

// A cube that tumbles in from the left, and with `progress` 1 lies at `centre` showing `value`.
// One of more than six sides shows a number. `spin` varies the tumble.
void draw_die(Vec2 centre, float side, int value, int sides, float progress, int spin);

} // namespace baize::ui
