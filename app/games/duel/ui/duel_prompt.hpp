#pragma once

#include "app/games/duel/ui/duel_look.hpp"

namespace baize::ui {

// What the duel asks of the player. Each of these acts on the answer itself.

// Between the fields: what is going on, and the moves that need no card.
// Returns whether the result was asked for.
bool show_strip(const DuelLook& look, DuelPlay& play, DuelHand& hand, bool takes_keys);
// The chosen card's moves, beside it and within `area`.
void show_card_menu(const DuelLook& look, DuelPlay& play, DuelHand& hand, Rect area);
// The pile being browsed or chosen from, spread over `area`. Returns the card pointed at.
duel::CardId show_tray(const DuelLook& look, DuelPlay& play, DuelHand& hand, Rect area, bool takes_keys);
// A trigger's alternatives, or the triggers to put in order, over `area`. Returns the one pointed at.
std::optional<duel::Link> show_options(const DuelLook& look, DuelPlay& play, DuelHand& hand, Rect area,
                                       bool takes_keys);
// Covers `area` while the screen changes hands. The coin for who goes first is tossed on it.
void show_curtain(const DuelLook& look, LocalDuel& play, Rect area, bool takes_keys, bool calm);

// "Grave (Player 1): 4"
std::string pile_title(const DuelLook& look, duel::Place pile);

} // namespace baize::ui
