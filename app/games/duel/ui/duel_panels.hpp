#pragma once

#include "app/games/duel/ui/duel_look.hpp"

namespace baize::ui {

// What stands beside and above the table.

// A card to be read. `piece` is the one on the table, while it is still where it was.
struct Reading {
    std::string card;
    duel::Ref piece;
};
// In a wide `rect` the text stands beside the picture.
void draw_reading(const DuelLook& look, const Reading& reading, Rect rect);

// A puzzle's task or a tutorial's step. It keeps one height throughout, which is 0 for other duels.
float briefing_height(const Words& words, const LocalDuel& play, float width);
void draw_briefing(const Words& words, const LocalDuel& play, Rect rect);

} // namespace baize::ui
