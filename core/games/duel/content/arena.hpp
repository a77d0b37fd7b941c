#pragma once

#include "core/base/colour.hpp"
#include "core/data/fields.hpp"

namespace baize {

// What lies around the floor.
enum class Scenery : std::uint8_t { stands, lava, coral, clouds, trees, tombs, ice, stars };
Names names_of(Scenery);

// What the floor is made of.
enum class Paving : std::uint8_t { flagstones, plates, ripples, hexagons, turf, rings };
Names names_of(Paving);

// The place where a duel is fought, seen from above. It is painted for the window, and so needs no picture.
struct Arena {
    // The id of the shipped arena that has these defaults.
    static constexpr std::string_view standard = "colosseum";

    LocalText name;
    Scenery scenery = Scenery::stands;
    Paving paving = Paving::flagstones;
    int seed = 1;
    int sigil = 8; // the points of the star in the middle
    Colour ground = rgb(0x4a3a33);
    Colour growth = rgb(0xb8433a);
    Colour floor = rgb(0x76603f);
    Colour rim = rgb(0xb59a6a);
    Colour light = rgb(0xffc56b);
    float shade = 0.55F;

    bool operator==(const Arena&) const = default;
};

void describe(Fields& fields, Arena& arena);

} // namespace baize
