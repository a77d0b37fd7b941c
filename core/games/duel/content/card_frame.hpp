#pragma once

#include "core/scene/skin.hpp"

namespace baize {

struct FrameColours {
    Colour monster = rgb(0xd2a85a);
    Colour effect_monster = rgb(0xc06a35);
    Colour token = rgb(0x8b8f98);
    Colour spell = rgb(0x23907f);
    Colour trap = rgb(0xa4437f);
    Colour fusion = rgb(0x7a4fc4);
    Colour ritual = rgb(0x3f74c8);

    bool operator==(const FrameColours&) const = default;
};

struct FrameInks {
    Colour name = rgb(0xfffaf0);
    Colour paper = rgb(0xf7efdc);
    Colour text = rgb(0x241c14);
    Colour trim = rgb(0x1a1410);
    Colour level = rgb(0xffd45e);

    bool operator==(const FrameInks&) const = default;
};

enum class Glyph : std::uint8_t { flame, drop, wind, leaf, moon, anvil, star, flake, bolt, heart, gem, letter };
Names names_of(Glyph);

// A disc that shows on each card with this tag, however small the card is.
struct TagMark {
    std::string tag;
    Glyph glyph = Glyph::letter; // the tag's first
    Colour colour = rgb(0x6b7280);

    bool operator==(const TagMark&) const = default;
};

std::vector<TagMark> usual_marks();

// What is painted around a duel card's picture.
struct CardFrame {
    // The id of the shipped frame.
    static constexpr std::string_view standard = "standard";

    LocalText name;
    Typeface typeface = Typeface::sans;
    float border = 11;     // in 250ths of the card's width
    float shading = 0.35F; // how much darker the foot of the frame is
    float corner = 0.05F;  // of the card's width
    float foil = 0;
    std::string back = "art/back.svg"; // relative to a cards folder
    FrameColours colours;
    FrameInks inks;
    std::vector<TagMark> marks = usual_marks();

    bool operator==(const CardFrame&) const = default;
};

void describe(Fields& fields, FrameColours& colours);
void describe(Fields& fields, FrameInks& inks);
void describe(Fields& fields, TagMark& mark);
void describe(Fields& fields, CardFrame& frame);

} // namespace baize
