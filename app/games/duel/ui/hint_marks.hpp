#pragma once

#include "app/games/duel/ui/duel_screen.hpp"

namespace baize::ui {

// Over the table: a bulb on the card that a hint names, and a ring around its target.
void draw_hint_marks(const DuelScreen& table, const duel::Move& move);

} // namespace baize::ui
