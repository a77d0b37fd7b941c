#pragma once

#include "core/games/solitaire/position_key.hpp"
#include "core/games/solitaire/solve/costs.hpp"
#include "core/games/solitaire/solve/guesses.hpp"

namespace baize::solver {

// Moves to make one after another, up to one that shows a card, draws or wins.
using Plan = std::vector<Gesture>;

// What a planner is given. It holds only guesses at the cards that the player has not seen.
template <class G> struct Question {
    const typename G::Rules& rules;
    const Guesses<G>& guesses;
    std::span<const TableState> avoided; // positions not to come back to
    std::int64_t nodes;                  // to think about it
    const ShouldStop& should_stop;

    bool comes_back(const Plan& plan) const {
        TableState state = guesses[0];
        const int seen = cards_seen(state);
        std::set<std::uint64_t> met;
        for (const TableState& other : avoided) met.insert(position_key(other));
        return std::ranges::any_of(plan, [&](Gesture gesture) {
            advance<G>(rules, state, gesture);
            return cards_seen(state) == seen && !met.insert(position_key(state)).second;
        });
    }
};

// For any rules. Foresight finds a few good plans, and a hasty player tries each on the same guesses.
// Where none shows a card or draws, it is the way to the tidiest position, which may be no move at all.
template <class G> Plan plan_by_sight(const Question<G>& question);

// Where that hasty player ends with those costs. It is what they are fitted by.
template <class G>
TableState played_hastily(const typename G::Rules& rules, TableState state, const Costs& costs, int width);

} // namespace baize::solver
