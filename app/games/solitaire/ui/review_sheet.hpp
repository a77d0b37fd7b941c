#pragma once

#include "app/games/solitaire/ui/solitaire_frontend.hpp"

namespace baize::ui {

// Of the open game.
Overlay review_sheet(SolitaireFrontend& frontend);

} // namespace baize::ui
