#pragma once

#include "core/games/duel/setup.hpp"

namespace baize::duel {

// A board on which to try one of the library's cards. The first seat has it wherever its effects start from, and both
// sides have what those need: targets, costs, materials, and cards that bring about the events that they wait for.
Board trial_board(const Card& card, const Ruleset& ruleset, const Library& library);

} // namespace baize::duel
