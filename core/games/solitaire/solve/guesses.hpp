#pragma once

#include "core/base/should_stop.hpp"
#include "core/games/solitaire/solve/solve.hpp"

namespace baize::solver {

// Guesses at the unseen cards. They are seeded by which cards are unseen and nothing else, so a
// move that shows nothing new leaves every guess as it was, and a plan holds from hint to hint.
template <class G> class Guesses {
public:
    Guesses(const typename G::Rules& rules, TableView view) : rules_(rules), view_(std::move(view)) {
        for (const SeenPile& pile : view_.piles) {
            for (const SeenCard& seen : pile.cards) {
                unseen_ += seen.card ? 0 : 1;
                seed_ += seen.card ? scramble(index_of(*seen.card) * 256 + seen.id) : 0;
            }
        }
    }

    // One unseen card can only be the one that is missing.
    bool certain() const { return unseen_ <= 1; }
    std::uint64_t seed() const { return seed_; }

    typename G::State operator[](int index) const {
        Rng rng(seed_ + index);
        return G::sample(rules_, view_, rng);
    }

private:
    const typename G::Rules& rules_;
    TableView view_;
    int unseen_ = 0;
    std::uint64_t seed_ = 0;
};

// For moves that are known to be legal.
template <class G> void advance(const typename G::Rules& rules, typename G::State& state, Gesture gesture) {
    apply(rules, state, G::move_for(rules, gesture));
}

} // namespace baize::solver
