#pragma once

#include "app/games/duel/ui/duel_frontend.hpp"
#include "core/games/duel/rivals/ladder.hpp"

namespace baize::ui {

// Those of every ladder for that ruleset.
std::vector<duel::Rung> rivals_under(const Catalog& catalog, const std::string& ruleset_id);

// Across a sheet: the portrait, and beside it a caption and what the rival says.
void show_rival(const Surroundings& around, const duel::Rival& rival, std::string_view caption, const LocalText& line);

// How the open duel with a rival on its ladder ended, and the way on to the next.
Overlay rival_result_sheet(DuelFrontend& frontend);

// For the lobby. Nothing if there is no ladder.
std::optional<Tile> rivals_tile(const Surroundings& around);

} // namespace baize::ui
