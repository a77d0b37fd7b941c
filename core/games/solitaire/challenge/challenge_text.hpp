#pragma once

#include "core/catalog/words.hpp"
#include "core/games/solitaire/challenge/challenge.hpp"

namespace baize {

// The goal must have passed `check`.
std::string goal_text(const Objective& goal, const SolitaireRules& rules, const Words& words);

ChallengeStep step_of(const std::string& id, const Terms& terms, const Variant& variant, const Words& words);
// Lone challenges are gathered in a series of their own, whose id is empty.
std::vector<ChallengeSeries> solitaire_series(const Catalog& catalog, const Words& words);

} // namespace baize
