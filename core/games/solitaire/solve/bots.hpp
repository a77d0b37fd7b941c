#pragma once

#include "core/base/should_stop.hpp"
#include "core/games/solitaire/solve/solve.hpp"

namespace baize {

// `solver` sees every card. `hint` follows the strong hint. `random` makes any legal move.
// `quick` follows the quick hints.
enum class SolitaireBot : std::uint8_t { solver, hint, random, quick };
Names names_of(SolitaireBot);

// How one bot did on some deals. Tallies of separate seed ranges add up to that of the whole range.
struct Tally {
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t unknown = 0; // the solver ran out of nodes, or the bot was stopped
    std::int64_t moves = 0;   // in all games
    std::int64_t winning_moves = 0;
    std::int64_t winning_score = 0; // the scores of the games won, with no time passing
    std::int64_t nodes = 0;

    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

// Both play on to the end as a player would who sees no hidden card. The quick one never comes
// back to a position, and never takes a card off a foundation.
void follow_quick_hints(Solitaire& game);
void follow_strong_hints(Solitaire& game, const ShouldStop& should_stop = {});

// Plays the deal with that seed to its end. The budget's nodes bind only the solver.
Tally play_deal(const Variant& variant, std::uint64_t seed, SolitaireBot bot, const Budget& budget);

} // namespace baize
