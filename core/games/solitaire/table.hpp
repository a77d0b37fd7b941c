#pragma once

// What the two solitaire engines have in common: places, piles, and what a player sees of them.

#include "core/base/history.hpp"
#include "core/base/message.hpp"
#include "core/base/rng.hpp"
#include "core/scene/card.hpp"

namespace baize {

// Hints are ordered by these values.
enum class Area : std::uint8_t { stock, waste, tableau, foundation, cell, reserve, board, discard };

struct Spot {
    Area area = Area::stock;
    std::uint8_t index = 0;

    auto operator<=>(const Spot&) const = default;
};

constexpr Spot spot(Area area, int index = 0) { return {area, static_cast<std::uint8_t>(index)}; }

// "t3", "w", "r2": piles count from 1, and the first of the stock, the waste and the reserve needs no number.
std::string to_text(Spot spot);
std::optional<Spot> parse_spot(std::string_view text);
// "column 3", for any spot that has a text.
Message spot_in_words(Spot spot);

// A card's turn in the deal. It follows the card around the table and says nothing of its face.
using CardId = std::uint8_t;

struct Piece {
    Card card;
    CardId id = 0;
    bool face_up : 1 = false;
    bool seen : 1 = false; // has been face up, so the player may remember it

    void turn_up() { face_up = seen = true; }
    bool operator==(const Piece&) const = default;
};

struct SeenCard {
    CardId id = 0;
    std::optional<Card> card; // known once it has been face up
    bool face_up = false;

    bool operator==(const SeenCard&) const = default;
};

struct SeenPile {
    Spot spot;
    std::vector<SeenCard> cards;

    bool operator==(const SeenPile&) const = default;
};

// All that the player knows. Piles are in the order of their spots, empty ones included.
struct TableView {
    std::vector<SeenPile> piles;
    int recycled = 0;
    int base = ace; // the rank that foundations start with; 0 until the player has chosen it
    int redeals = 0;
    bool clearing = false; // a board that is filled by hand is being cleared

    const SeenPile* find(Spot spot) const;
    bool operator==(const TableView&) const = default;
};

// What a player does with cards: carries the top `count` of one pile to another. Drawing is
// stock to waste. Each engine says which of its moves, if any, a gesture means.
struct Gesture {
    Spot from;
    Spot to;
    int count = 1;

    auto operator<=>(const Gesture&) const = default;
};

inline constexpr Gesture draw_gesture{{Area::stock}, {Area::waste}};

} // namespace baize
