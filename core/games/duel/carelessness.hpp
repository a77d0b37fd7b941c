#pragma once

#include "core/base/rng.hpp"
#include "core/play/levels.hpp"

namespace baize::duel {

// In a hundred decisions.
inline constexpr Range careless_range{0, 100};
inline constexpr Range thought_range{100, 100'000};

// The level at which a bot makes its next decision.
inline Bot level_now(Bot usual, int careless, Rng& rng) {
    return careless > 0 && rng.below(100) < careless ? Bot::random : usual;
}

} // namespace baize::duel
