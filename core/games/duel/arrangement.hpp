#pragma once

#include "core/base/geometry.hpp"
#include "core/games/duel/content/duel_layout.hpp"
#include "core/games/duel/view.hpp"

namespace baize::duel {

constexpr bool is_pile(Zone zone) { return zone >= Zone::deck && zone <= Zone::extra; }

// Something on the table that can be pointed at: a card, a pile, or (in no zone) a player.
struct Place {
    Seat seat = 0;
    Zone zone = Zone::nowhere;
    CardId card = no_card;

    bool is_player() const { return zone == Zone::nowhere; }
    bool operator==(const Place&) const = default;
};

// A card in a pile is where its pile is.
Place place_of(const State& table, CardId id);

struct Lot {
    Place place;
    Rect rect;
    int slot = 0; // of a printed zone: as `Piece::place`
};

// The sizes of what holds text, which does not shrink with the cards.
struct Fixtures {
    float strip_height = 0;
    Vec2 plate_size;
};

// Where everything lies, with the view's seat at the foot.
struct Arrangement {
    Vec2 card_size;         // of a monster that attacks, and in the near hand; the rest may be smaller
    Rect floor;             // around both players' zones
    Rect chain;             // where its links are stacked
    Rect strip;             // between the two fields
    Rect near_hand;         // its whole row
    std::vector<Lot> zones; // what is printed on the floor
    std::vector<Lot> lots;  // bottom to top; a defending monster's is turned on its side

    const Lot* find(Place place) const;
    const Lot* lot_at(Vec2 point) const;
    // The nearest one in that direction, or else `from`.
    Place beside(Place from, Vec2 direction) const;
};

// How tall the cards would be in an area of that size.
float card_height_in(const Rules& rules, const DuelLayout& layout, Vec2 size, Fixtures fixtures);
Arrangement arrange(const Rules& rules, const View& view, const DuelLayout& layout, Rect area, Fixtures fixtures);

} // namespace baize::duel
