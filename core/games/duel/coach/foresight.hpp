#pragma once

#include "core/games/duel/coach/hint.hpp"

namespace baize::duel {

// What the move brings if nobody responds, as far as that is the same in all of `worlds`. The weightiest comes first.
// A response is credited only with what passing would not bring.
std::vector<Ground> gains_of(const Rules& rules, const View& view, std::span<const State> worlds, const Move& move,
                             const ShouldStop& stop);

// Whether neither a hidden card nor luck can have any part in the rest of this turn.
bool is_all_in_the_open(const Rules& rules, const View& view);

} // namespace baize::duel
