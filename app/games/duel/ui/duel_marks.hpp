#pragma once

#include "app/games/duel/ui/duel_look.hpp"

namespace baize::ui {

// What is written and drawn over the cards.

// Strengths, counts, chain links and targets.
void draw_marks(const DuelLook& look, const DuelHand& hand);
// The attack that is under way, or being aimed. It stays within `area`.
void draw_attack(const DuelLook& look, const DuelHand& hand, Rect area);
// On what is pointed at: what an attack on it would come to, or which pile it is.
void draw_remark(const DuelLook& look, const DuelHand& hand, Rect area);
void draw_cursor(const DuelLook& look, const DuelHand& hand);

// Where the carried card would land.
void draw_landing(const DuelLook& look, const DuelHand& hand);
// Marks a card as one of those that have been chosen.
void draw_picked(Rect card);
// Above `about` or else beside it, within `area`.
void draw_bubble(const std::string& text, Rect about, Rect area);
// A number in a disc.
void draw_badge(Vec2 centre, int number, Colour colour);

} // namespace baize::ui
