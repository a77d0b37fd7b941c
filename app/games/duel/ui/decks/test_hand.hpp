#pragma once

#include "app/games/duel/ui/decks/deck_box.hpp"
#include "app/games/duel/ui/faces.hpp"
#include "app/ui/overlays.hpp"

namespace baize::ui {

// A sheet that deals opening hands of the deck being built, and draws on from them.
Overlay test_hand(const DeckBox& box, DuelFaces& faces, std::uint64_t seed);

} // namespace baize::ui
