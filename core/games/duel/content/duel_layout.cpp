#include "core/games/duel/content/duel_layout.hpp"

namespace baize {

Names names_of(Flank /*flank*/) { return words<"left", "right">; }

void describe(Fields& fields, DuelLayout& layout) {
    fields.version(1);
    fields.name("name", layout.name);
    fields.number("gap", layout.gap, 0.02F, 0.4F);
    fields.number("hand_spread", layout.hand_spread, 0.4F, 1.4F);
    fields.number("far_hand", layout.far_hand, 0.3F, 1);
    fields.number("back_row", layout.back_row, 0.6F, 1);
    fields.choice("decks", layout.decks);
    fields.choice("panel", layout.panel);
    fields.number("panel_width", layout.panel_width, 0.15F, 0.35F);
    fields.flag("log", layout.log);
    fields.colour("near_side", layout.near_side);
    fields.colour("far_side", layout.far_side);
}

} // namespace baize
