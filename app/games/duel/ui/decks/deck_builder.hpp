#pragma once

#include "app/games/duel/ui/faces.hpp"
#include "app/ui/content.hpp"
#include "app/ui/overlays.hpp"
#include "app/ui/toasts.hpp"

namespace baize::ui {

struct DeckRequest {
    std::string ruleset;
    std::string deck; // the one to open first
    // Each is given a ruleset's id and a deck's. Only `closed` is for the caller of `build_decks` to give, if it likes.
    std::function<void(const std::string&, const std::string&)> export_pack;
    std::function<void(const std::string&, const std::string&)> closed;
    std::function<void(const std::string&, const std::string&)> duel; // in place of `closed`
    std::function<std::uint64_t()> random;
};

// Fills the window until it is left.
Overlay deck_builder(Content& content, DuelFaces& faces, Toasts& toasts, DeckRequest request);

} // namespace baize::ui
