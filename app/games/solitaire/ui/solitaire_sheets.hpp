#pragma once

#include "app/games/solitaire/ui/solitaire_frontend.hpp"

namespace baize::ui {

Overlay win_sheet(SolitaireFrontend& frontend);
Overlay dead_end_sheet(SolitaireFrontend& frontend);
Overlay pause_sheet(const Words& words);

// Starts with the clipboard's text if that is a code.
Overlay code_sheet(SolitaireFrontend& frontend);

// With no variant, only the shortcuts.
GameHelp solitaire_help(const Words& words, const std::optional<Variant>& variant);

void copy_daily_result(const GameResult& result, const Words& words, Player& player, Toasts& toasts);

} // namespace baize::ui
