#pragma once

#include "core/games/duel/lab.hpp"
#include "core/games/duel/rivals/ladder.hpp"

namespace baize::duel {

// How a ladder is measured: one steady player, `normal` with each of its decks in turn, meets every rival.
struct Climb {
    Ruleset ruleset;
    Library cards;
    std::vector<Deck> decks; // the climber's
    struct Opponent {
        Contender contender;
        int thought = default_thought;
        bool operator==(const Opponent&) const = default;
    };
    std::vector<Opponent> rivals;

    bool operator==(const Climb&) const = default;
};

// The climber has the shipped decks that are legal there, or if none is, the user's. The ladder must be loaded.
Climb climb_of(const Catalog& catalog, const Ladder& ladder);

// For each rival, a pairing with each of the climber's decks.
Result<std::vector<std::vector<Pairing>>, Problems> pair_up(const Climb& climb);
// Game `number` against one rival. The climber's wins come first.
Tally play_rung(const std::vector<Pairing>& pairings, std::uint64_t seed, std::int64_t number);

} // namespace baize::duel
