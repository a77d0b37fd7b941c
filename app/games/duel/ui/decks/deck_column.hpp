#pragma once

#include "app/games/duel/ui/decks/deck_box.hpp"

namespace baize::ui {

enum class DeckWish : std::uint8_t { none, test_hand, duel };

// The deck: whether it is legal, its level curve, its cards by kind, and its code.
// Sets `pointed` to the card under the pointer or the keyboard.
DeckWish deck_column(Rect rect, DeckBox& box, std::string& pointed);

} // namespace baize::ui
