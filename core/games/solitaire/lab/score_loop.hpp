#pragma once

#include "core/base/should_stop.hpp"
#include "core/games/solitaire/solitaire.hpp"

namespace baize {

// Moves that come back to where they began with more points, however often they are repeated.
struct ScoreLoop {
    std::uint64_t seed = 0;
    std::vector<std::string> lead_in; // from the deal to the loop
    std::vector<std::string> moves;
};

// Its moves, with a run of the same one as "draw × 8".
std::string loop_text(const ScoreLoop& loop);

// Plays a few deals, and at each position tries a pass through the stock and every round trip of
// the same cards in up to three moves. Whatever it finds is real; finding none is no proof.
std::optional<ScoreLoop> find_score_loop(const Variant& variant, const ShouldStop& should_stop = {});

} // namespace baize
