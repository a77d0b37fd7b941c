#pragma once

#include "core/games/duel/bots/bots.hpp"
#include "core/games/duel/setup.hpp"

namespace baize::duel {

// Games in which a player drew a card (the opening hand included), and how many of them that player won.
struct CardTally {
    std::int64_t drawn = 0;
    std::int64_t won = 0;
    bool operator==(const CardTally&) const = default;
};

// Counts only, so tallies of any split of the games add up to the same. `win_rate` gives the intervals.
struct Tally {
    std::int64_t games = 0;
    std::array<std::int64_t, 2> wins{}; // by contender
    std::int64_t draws = 0;
    std::int64_t first_player_wins = 0;
    std::int64_t turns = 0;
    std::int64_t moves = 0;              // not counting passes that were the only choice
    std::map<int, std::int64_t> lengths; // games by their number of turns
    std::map<std::string, CardTally> cards;

    Tally& operator+=(const Tally& more);
    bool operator==(const Tally&) const = default;
};

struct Contender {
    Deck deck;
    Bot bot = Bot::normal;
    int careless = 0;
    bool operator==(const Contender&) const = default;
};

// Two contenders, ready to play any number of games.
struct Pairing {
    Rules rules;
    std::array<Contender, 2> contenders;
    std::int64_t thought = default_thought;
    bool count_cards = true;
};

Result<Pairing, Problems> make_pairing(const Ruleset& ruleset, const Library& library, const Contender& one,
                                       const Contender& another);

// Games `first` to `first + count - 1` of the series that `seed` names. Games 2n and 2n + 1 share a
// deal, with the other contender going first.
Tally play_games(const Pairing& pairing, std::uint64_t seed, std::int64_t first, std::int64_t count);

// The balance lab's matrix: a tally for each pair of decks, by their indices, the lower first.
struct Matrix {
    std::map<std::pair<int, int>, Tally> pairs;

    // From the side of `deck`: its wins come first.
    Tally between(int deck, int against) const;
    Tally total() const;
};

} // namespace baize::duel
