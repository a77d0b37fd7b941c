#pragma once

#include "app/games/duel/ui/duel_look.hpp"
#include "app/ui/overlays.hpp"

namespace baize::ui {

// What has happened, in the colour of the player whom it concerns. The names of cards can be pointed at.

std::string latest_line(const DuelLook& look);
// As many of the last lines as fit. Returns the card whose name is pointed at.
duel::Face draw_log(const DuelLook& look, Rect rect);
// All of it, and it follows a duel that goes on beneath. It closes when the duel does.
Overlay log_sheet(const DuelLook& look, std::weak_ptr<const DuelPlay> source);

} // namespace baize::ui
