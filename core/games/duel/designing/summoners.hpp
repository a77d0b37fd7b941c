#pragma once

#include "core/games/duel/card.hpp"

// What cards could do for each other, judged by their words alone, with no duel around them.
namespace baize::duel {

// Whether a card passes a filter by what is printed on it, wherever it lies.
bool fits_as_printed(const Selector& filter, const Card& card);

// The cards that a step of this effect acts on, with what its operation implies. For "target", the target's filter.
Selector subject_of(const Operation& step, const Effect& effect);

// Whether any of its steps, at once or later, passes the test.
bool any_step(const Effect& effect, const std::function<bool(const Operation&)>& test);
bool has_step(const Card& card, Op op);

// `fuse` for a fusion monster, `ritual` for a ritual monster, and otherwise `summon`.
Op proper_summon(const Card& monster);
bool can_summon(const Effect& effect, const Operation& step, const Card& monster);
// Whether that card could bring out a fusion or ritual monster from where it starts the duel.
bool brings_out(const Card& summoner, const Card& monster);

} // namespace baize::duel
