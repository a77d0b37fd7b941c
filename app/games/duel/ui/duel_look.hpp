#pragma once

#include "app/games/duel/ui/duel_hand.hpp"
#include "app/games/duel/ui/faces.hpp"
#include "core/games/duel/content/duel_text.hpp"

namespace baize::ui {

// What the parts of the duel's screen draw from, for one frame.
struct DuelLook {
    const Words& words;
    const duel::Library& library;
    const DuelLayout& layout;
    const CardFrame& frame;
    DuelFaces& faces;
    const DuelPlay& play;
    const duel::Arrangement& arrangement;
    duel::SeatNames names;

    const duel::State& table() const { return play.view().table; }
    Colour colour_of(Seat seat) const { return seat == play.viewer() ? layout.near_side : layout.far_side; }
    // What a card of that sort shines with.
    Colour light_of(duel::Face face) const {
        if (face == duel::unknown_face) return rgb(0xffffff);
        return mixed(baize::colour_of(tint_of(play.rules().card(face)), frame), rgb(0xffffff), 0.2F);
    }
    Rect rect_of(duel::Place place) const {
        const duel::Lot* lot = arrangement.find(place);
        return lot ? lot->rect : arrangement.strip;
    }
    Rect rect_of(duel::CardId card) const { return rect_of(place_of(table(), card)); }
    void draw_card(duel::Face face, Rect rect) const {
        if (face == duel::unknown_face) {
            faces.draw_back(frame, rect);
        } else {
            faces.draw(play.rules().card(face), frame, rect);
        }
    }
};

} // namespace baize::ui
