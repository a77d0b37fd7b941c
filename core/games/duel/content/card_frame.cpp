#include "core/games/duel/content/card_frame.hpp"

namespace baize {

Names names_of(Glyph /*glyph*/) {
    return words<"flame", "drop", "wind", "leaf", "moon", "anvil", "star", "flake", "bolt", "heart", "gem", "letter">;
}

std::vector<TagMark> usual_marks() {
    return {{"ember", Glyph::flame, rgb(0xe2492b)}, {"tide", Glyph::drop, rgb(0x2a7fdb)},
            {"gale", Glyph::wind, rgb(0x22a89a)},   {"grove", Glyph::leaf, rgb(0x4c9a2f)},
            {"hollow", Glyph::moon, rgb(0x6a45a8)}, {"forge", Glyph::anvil, rgb(0x8a6a4e)},
            {"star", Glyph::star, rgb(0xd9a012)},   {"frost", Glyph::flake, rgb(0x58aed6)}};
}

void describe(Fields& fields, TagMark& mark) {
    fields.text("tag", mark.tag);
    fields.choice("glyph", mark.glyph);
    fields.colour("colour", mark.colour);
}

void describe(Fields& fields, FrameColours& colours) {
    fields.colour("monster", colours.monster);
    fields.colour("effect_monster", colours.effect_monster);
    fields.colour("token", colours.token);
    fields.colour("spell", colours.spell);
    fields.colour("trap", colours.trap);
    fields.colour("fusion", colours.fusion);
    fields.colour("ritual", colours.ritual);
}

void describe(Fields& fields, FrameInks& inks) {
    fields.colour("title", inks.name);
    fields.colour("paper", inks.paper);
    fields.colour("text", inks.text);
    fields.colour("trim", inks.trim);
    fields.colour("level", inks.level);
}

void describe(Fields& fields, CardFrame& frame) {
    fields.version(1);
    fields.name("name", frame.name);
    fields.choice("typeface", frame.typeface);
    fields.number("border", frame.border, 4, 24);
    fields.number("shading", frame.shading, 0, 0.8F);
    fields.number("corner", frame.corner, 0, 0.14F);
    fields.number("foil", frame.foil, 0, 1);
    fields.text("back", frame.back);
    fields.group("colours", frame.colours);
    fields.group("inks", frame.inks);
    fields.list("marks", frame.marks, {0, 64});
}

} // namespace baize
