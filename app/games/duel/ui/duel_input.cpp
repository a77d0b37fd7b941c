// How the pointer and the keys work a duel's table.

#include "app/games/duel/ui/duel_hand.hpp"
#include "widgets/kit.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
using duel::no_card;
using duel::Place;

constexpr float least_drag = 8;

void drag(DuelHand& hand, const DuelPlay& play, Vec2 pointer) {
    DuelHand::Press& press = *hand.press;
    press.dragged = press.dragged || length(pointer - press.at) > px(least_drag);
    if (!press.dragged || press.place.seat != play.viewer()) return;
    const bool acts_freely =
        play.awaits() == DuelPlay::Awaits::viewer && play.view().table.prompt == duel::Prompt::action;
    if (press.place.zone == duel::Zone::monsters && acts_freely && !press.began_aiming) {
        press.aims_by_dragging = true;
        hand.chosen = no_card;
        hand.aiming = press.place.card;
    }
    if (press.place.zone != duel::Zone::hand || menu_for(play, press.place.card).empty()) return;
    hand.carried = press.place.card;
    hand.chosen = hand.aiming = no_card;
}

// A monster is summoned if it can be. Of several effects, the player has to say which.
void drop(DuelHand& hand, DuelPlay& play, duel::CardId card, const duel::Lot* zone) {
    const std::vector<duel::Move> menu = menu_for(play, card);
    hand.slot = zone ? zone->slot : duel::any_place;
    if (const auto summon = std::ranges::find(menu, duel::Act::summon, &duel::Move::act); summon != menu.end())
        return hand.pick(play, *summon);
    if (std::ranges::count(menu, duel::Act::activate, &duel::Move::act) < 2) return hand.pick(play, menu.front());
    hand.chosen = card;
}

void release(DuelHand& hand, DuelPlay& play, const duel::Arrangement& table, Vec2 pointer) {
    const DuelHand::Press press = *std::exchange(hand.press, std::nullopt);
    const bool at_foe = press.dragged && hand.pointed && hand.pointed->seat != play.viewer();
    if (const duel::CardId card = std::exchange(hand.carried, no_card); card != no_card) {
        if (pointer.y < table.near_hand.min.y) drop(hand, play, card, landing_zone(play, table, card, pointer));
    } else if (press.began_aiming) {
        if (at_foe) hand.touch(play, *hand.pointed);
    } else if (press.aims_by_dragging) {
        const bool came_back = hand.pointed == press.place;
        if (at_foe) hand.touch(play, *hand.pointed);
        hand.aiming = no_card;
        if (came_back) hand.touch(play, press.place);
    } else if (hand.pointed == press.place || (press.dragged && press.place.seat == play.viewer())) {
        // A card that would not be dragged says why.
        hand.touch(play, press.place);
    }
}

void use_menu_keys(DuelHand& hand, DuelPlay& play) {
    const std::vector<duel::Move> menu = menu_for(play, hand.chosen);
    const int count = count_of(menu);
    if (pressed(Key::down, true) || pressed(Key::right, true) || pressed(Key::tab, true))
        hand.item = (hand.item + 1) % count;
    if (pressed(Key::up, true) || pressed(Key::left, true)) hand.item = (hand.item + count - 1) % count;
    if (pressed(Key::enter) || pressed(Key::space)) hand.pick(play, menu[hand.item]);
}

} // namespace

void use_pointer(DuelHand& hand, DuelPlay& play, const duel::Arrangement& table, bool hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 pointer = vec(io.MousePos);
    if (vec(io.MouseDelta) != Vec2{} || ImGui::IsMouseClicked(ImGuiMouseButton_Left)) hand.cursor.reset();
    if (hand.cursor) return;
    const duel::Lot* lot = hovered ? table.lot_at(pointer) : nullptr;
    hand.pointed = lot ? std::optional(lot->place) : std::nullopt;
    // Anywhere on the other side that is not a monster stands for its player.
    if (hovered && hand.aiming != no_card && pointer.y < table.strip.min.y &&
        (!lot || lot->place.zone != duel::Zone::monsters))
        hand.pointed = Place{duel::other(play.viewer())};

    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) hand.let_go();
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        if (!hand.pointed) return void(hand.let_go());
        const Place place = *hand.pointed;
        const std::vector<duel::Move> menu =
            place.card == no_card ? std::vector<duel::Move>() : menu_for(play, place.card);
        // An attacker takes aim on the way down, so that its arrow can be dragged.
        const bool aims = menu.size() == 1 && menu.front().act == duel::Act::attack && hand.aiming != place.card;
        if (aims) hand.touch(play, place);
        hand.press = {place, pointer, aims};
    }
    if (!hand.press) return;
    drag(hand, play, pointer);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) release(hand, play, table, pointer);
}

void use_keyboard(DuelHand& hand, DuelPlay& play, const duel::Arrangement& table) {
    if (hand.chosen != no_card) return use_menu_keys(hand, play);
    const std::vector<Place> places = inviting(hand, play);
    if (hand.cursor && !table.find(*hand.cursor)) hand.pointed = hand.cursor = Place{play.viewer()};
    const Place first = places.empty() ? Place{play.viewer()} : places.front();
    const auto go = [&](Place place) { hand.pointed = hand.cursor = hand.cursor ? place : first; };

    for (const auto& [key, way] :
         {std::pair(Key::left, Vec2{-1, 0}), {Key::right, {1, 0}}, {Key::up, {0, -1}}, {Key::down, {0, 1}}}) {
        if (pressed(key, true)) go(table.beside(hand.cursor.value_or(first), way));
    }
    if (pressed(Key::tab, true) && !places.empty()) {
        const int count = count_of(places);
        const int at = static_cast<int>(std::ranges::find(places, hand.cursor.value_or(first)) - places.begin());
        go(places[at == count ? 0 : (at + (ImGui::GetIO().KeyShift ? count - 1 : 1)) % count]);
    }
    for (const auto& [key, zone] :
         {std::pair(Key::g, duel::Zone::grave), {Key::v, duel::Zone::exile}, {Key::x, duel::Zone::extra}}) {
        if (!pressed(key)) continue;
        hand.let_go();
        hand.touch(play, {ImGui::GetIO().KeyShift ? duel::other(play.viewer()) : play.viewer(), zone});
    }
    if (!play.sits_here(play.viewer()) || (!pressed(Key::enter) && !pressed(Key::space))) return;
    if (hand.cursor) {
        hand.touch(play, *hand.cursor);
    } else {
        go(first);
    }
}

} // namespace baize::ui
