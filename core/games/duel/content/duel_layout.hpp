#pragma once

#include "core/base/colour.hpp"
#include "core/data/fields.hpp"

namespace baize {

enum class Flank : std::uint8_t { left, right };
Names names_of(Flank);

// Where things lie on a duel's table. It says nothing of zone counts, so that it serves any ruleset.
struct DuelLayout {
    // The id of the shipped layout.
    static constexpr std::string_view standard = "standard";

    LocalText name;
    float gap = 0.06F;         // between zones, in card heights
    float hand_spread = 1.06F; // from one card of a hand to the next, in card widths
    float far_hand = 0.5F;     // how much of the other player's hand shows
    float back_row = 0.8F;     // the size of spells, traps and piles, beside that of monsters
    Flank decks = Flank::right;
    Flank panel = Flank::left; // with the large card
    float panel_width = 0.22F; // of the table
    bool log = true;           // where there is room
    Colour near_side = rgb(0x6cc4ff);
    Colour far_side = rgb(0xff9478);

    bool operator==(const DuelLayout&) const = default;
};

void describe(Fields& fields, DuelLayout& layout);

} // namespace baize
