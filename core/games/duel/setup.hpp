#pragma once

#include "core/games/duel/deck.hpp"
#include "core/games/duel/state.hpp"

namespace baize::duel {

// One card of a prepared board.
struct Placement {
    std::string card;
    std::string label;              // what a script calls it; by default its card's id
    std::optional<Stance> position; // by default monsters attack, and spells and traps are set
    bool this_turn = false;         // it arrived this turn
    bool known = false;             // hidden, but the other player has seen it
    std::string host;               // the label of the monster that it is attached to
    int counters = 0;
    bool operator==(const Placement&) const = default;
};

struct BoardSide {
    std::optional<int> life;
    std::vector<Placement> monsters, spells, hand, deck, grave, exile,
        extra; // the deck from its top; a field spell among the spells
    bool operator==(const BoardSide&) const = default;
};

// A position in the middle of a duel, on the first seat's turn.
struct Board {
    int turn = 3;
    Phase phase = Phase::main1;
    std::array<BoardSide, 2> sides;
    bool operator==(const Board&) const = default;
};

struct Setup {
    std::uint64_t seed = 1;
    Seat first = 0;
    std::array<Deck, 2> decks;
    std::optional<Board> board; // in place of the decks
    bool operator==(const Setup&) const = default;
};

void describe(Fields& fields, Placement& placement);
void describe(Fields& fields, BoardSide& side);
void describe(Fields& fields, Board& board);

// Calls `visit` with each placed card and its key, in the order of their ids.
void for_each_placement(const Board& board,
                        const std::function<void(const Placement&, Seat, Zone, const std::string&)>& visit);
CardId labelled(const Board& board, std::string_view label);

// Checks the decks or the board, and gathers the cards that they need.
Result<Rules, Problems> make_rules(const Ruleset& ruleset, const Library& library, const Setup& setup);

// The opening position, before anything has happened. `rules` must be from `make_rules`.
State lay_out(const Rules& rules, const Setup& setup);

} // namespace baize::duel
