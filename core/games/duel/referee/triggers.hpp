#pragma once

#include "core/games/duel/state.hpp"

namespace baize::duel {

// How many triggers a player can choose among: a move numbers its option in one byte.
inline constexpr int longest_line = 200;

bool is_optional(const Rules& rules, const Link& link);

// Those of a trigger's alternatives, itself among them, that could start now.
std::vector<int> open_alternatives(const Rules& rules, const State& state, Link link);

// The triggers that could be the next to join the chain, as their distance from the front of the line. They are one
// player's, and either all optional or all not. Of those that are alike, only the first is there.
std::vector<int> open_turns_in_line(const Rules& rules, const State& state);

} // namespace baize::duel
