#include "app/games/duel/ui/hint_marks.hpp"

#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {

using namespace widgets;

void draw_hint_marks(const DuelScreen& table, const duel::Move& move) {
    const DuelHand& hand = table.hand();
    if (move.card == duel::no_card || hand.browsing || hand.listing || hand.chosen != duel::no_card ||
        hand.carried != duel::no_card)
        return;
    const Pane pane("hint marks", window_rect(), ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
    const auto mark = [&](duel::Place place, Icon icon) {
        const duel::Lot* lot = table.arrangement().find(place);
        if (!lot) return;
        // A card in the hand rises under the pointer.
        if (place.zone != duel::Zone::hand) outline(lot->rect.grown(px(4)), palette::good, px(9), px(3));
        if (icon == Icon::none) return;
        const Vec2 centre = Vec2{lot->rect.centre().x, lot->rect.min.y - px(14)};
        ImGui::GetWindowDrawList()->AddCircleFilled(im(centre), px(17), ink(palette::panel));
        ImGui::GetWindowDrawList()->AddCircleFilled(im(centre), px(15), ink(palette::good));
        draw_icon(icon, centre, px(20), palette::on_accent);
    };
    const duel::State& state = table.play().view().table;
    mark(place_of(state, move.card), Icon::bulb);
    if (move.act != duel::Act::attack) return;
    mark(move.target == duel::no_card ? duel::Place{duel::other(move.seat)} : place_of(state, move.target), Icon::none);
}

} // namespace baize::ui
