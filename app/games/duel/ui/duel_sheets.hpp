#pragma once

#include "app/games/duel/ui/duel_frontend.hpp"
#include "app/games/duel/ui/duel_panels.hpp"

namespace baize::ui {

class DuelScreen;

// Both decks, the opponent, and who goes first.
Overlay start_sheet(DuelFrontend& frontend, DuelOrder order);
// How the open duel ended, and what to do next.
Overlay result_sheet(DuelFrontend& frontend);
Overlay remote_result_sheet(const Words& words, std::weak_ptr<const DuelScreen> table_shown);

// The key of an opponent's name.
const char* opponent_key(std::optional<Bot> bot);
// The deck must be legal.
const duel::Card& cover_of(const duel::Deck& deck, const duel::Library& cards);
bool is_solved(Player& player, const std::string& scenario_id);

} // namespace baize::ui
