#pragma once

#include "app/ui/midend.hpp"
#include "app/ui/sheets/name_sheet.hpp"

namespace baize::ui {

// Asks for a name, and the id of the game to start from. Empty if there is no game at all.
std::optional<Overlay> new_game_sheet(const Content& content, Player& player, const Midend& midend,
                                      NameRequest::Use make);

} // namespace baize::ui
