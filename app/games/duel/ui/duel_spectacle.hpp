#pragma once

#include "app/games/duel/ui/duel_look.hpp"
#include "app/games/duel/ui/fleck_pen.hpp"
#include "app/games/duel/ui/headlines.hpp"

namespace baize::ui {

// Banners, reveals, coins and dice. Each is a function of the narrator's shot and its time alone, so skipping
// that skips them. While `calm` they stand still.

// The band of `field` that it darkens, if any.
std::optional<Rect> ribbon_of(const DuelLook& look, Rect field);
void draw_spectacle(const DuelLook& look, Rect field, FleckPen& pen, Headlines& headlines, bool calm);

} // namespace baize::ui
