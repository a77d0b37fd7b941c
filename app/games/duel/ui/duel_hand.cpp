#include "app/games/duel/ui/duel_hand.hpp"

#include "core/games/duel/referee/legality.hpp"

namespace baize::ui {

using duel::Act;
using duel::Move;
using duel::no_card;
using duel::Place;

namespace {

// Of an attack in a main phase. The rules of attacking read nothing that is hidden, so the view will do.
std::optional<duel::Refusal> obstacle_to(const DuelPlay& play, const Move& attack) {
    duel::State table = play.view().table;
    if (table.phase != duel::Phase::main1) return duel::Refusal::battle_phase_only;
    if (const auto refusal = check_move(play.rules(), table, {attack.seat, Act::battle})) return refusal;
    table.phase = duel::Phase::battle;
    return check_move(play.rules(), table, attack);
}

bool is_out_of_battle(const DuelPlay& play) {
    const duel::State& table = play.view().table;
    return play.awaits() == DuelPlay::Awaits::viewer && table.prompt == duel::Prompt::action && table.in_main_phase();
}

} // namespace

std::vector<Move> menu_for(const DuelPlay& play, duel::CardId card) {
    std::vector<Move> menu;
    for (const Move& move : play.choices()) {
        const bool repeats = move.act == Act::attack && std::ranges::count(menu, Act::attack, &Move::act) > 0;
        if (move.card == card && !repeats) menu.push_back(move);
    }
    // Setting is the cautious choice, and comes last.
    std::ranges::stable_sort(menu, {}, [](const Move& move) { return move.act == Act::set; });
    return menu;
}

std::optional<Move> attack_on(const DuelPlay& play, duel::CardId attacker, Place place) {
    if (attacker == no_card || place.seat == play.viewer()) return std::nullopt;
    return Move{play.viewer(), Act::attack, attacker, place.zone == duel::Zone::monsters ? place.card : no_card};
}

bool can_attack(const DuelPlay& play, const Move& attack) {
    return is_out_of_battle(play) ? !obstacle_to(play, attack) : std::ranges::count(play.choices(), attack) > 0;
}

const duel::Lot* landing_zone(const DuelPlay& play, const duel::Arrangement& table, duel::CardId card, Vec2 pointer) {
    const duel::State& state = play.view().table;
    if (pointer.y >= table.near_hand.min.y || state.prompt == duel::Prompt::cards) return nullptr;
    const duel::Card& face = play.rules().card(state.pieces[card].face);
    const duel::Zone zone = face.is_monster()                      ? duel::Zone::monsters
                            : face.subtype == duel::Subtype::field ? duel::Zone::field_spell
                                                                   : duel::Zone::spells;
    // A tribute may leave the very zone that is wanted.
    const bool makes_room = face.is_monster() && play.rules().tributes_for(face.level) > 0;
    const auto away = [&](const duel::Lot& lot) { return std::abs(lot.rect.centre().x - pointer.x); };
    const duel::Lot* nearest = nullptr;
    for (const duel::Lot& lot : table.zones) {
        if (lot.place != Place{play.viewer(), zone}) continue;
        const bool taken = std::ranges::any_of(state.sides[play.viewer()][zone],
                                               [&](duel::CardId id) { return state.pieces[id].place == lot.slot; });
        if ((!taken || makes_room) && (!nearest || away(lot) < away(*nearest))) nearest = &lot;
    }
    return nearest;
}

bool is_picked_from(const DuelPlay& play, Place pile) {
    const duel::State& table = play.view().table;
    if (table.prompt != duel::Prompt::cards || play.choices().empty()) return false;
    const auto lies_there = [&](duel::CardId id) { return id != no_card && place_of(table, id) == pile; };
    return std::ranges::any_of(play.choices(), lies_there, &Move::card) ||
           std::ranges::any_of(table.task.picked, lies_there);
}

std::vector<Place> inviting(const DuelHand& hand, const DuelPlay& play) {
    const duel::State& table = play.view().table;
    std::vector<Place> places;
    for (const Move& move : play.choices()) {
        if (move.card == no_card) continue;
        if (hand.aiming != no_card && (move.act != Act::attack || move.card != hand.aiming)) continue;
        const duel::CardId card = hand.aiming == no_card ? move.card : move.target;
        const Place place = card == no_card ? Place{duel::other(move.seat)} : place_of(table, card);
        if (std::ranges::count(places, place) == 0) places.push_back(place);
    }
    return places;
}

bool DuelHand::let_go() {
    const bool held = chosen != no_card || aiming != no_card || covers_table() || carried != no_card;
    chosen = aiming = carried = no_card;
    browsing.reset();
    press.reset();
    listing = false;
    item = 0;
    slot = duel::any_place;
    return held;
}

void DuelHand::follow(const DuelPlay& play) {
    const duel::State& table = play.view().table;
    const bool asked = play.awaits() == DuelPlay::Awaits::viewer;
    // A grave stays open to be read while the other side plays.
    const auto reading = browsing && browsing->zone != duel::Zone::deck && !asked && !play.shares_screen() &&
                                 table.turn_player != play.viewer()
                             ? browsing
                             : std::nullopt;
    const auto held = press;
    let_go();
    browsing = reading;
    if (!asked) return;
    if (held && !held->dragged) press = held;
    if (table.prompt == duel::Prompt::replay) aiming = table.attack->attacker.id;
    listing = std::ranges::count(play.choices(), Act::option, &Move::act) > 0;
    const std::vector<Place> places = inviting(*this, play);
    if (places.empty()) return;
    for (const Seat seat : {0, 1}) {
        for (const duel::Zone zone : {duel::Zone::deck, duel::Zone::grave, duel::Zone::exile, duel::Zone::extra}) {
            if (is_picked_from(play, {seat, zone})) browsing = {seat, zone};
        }
    }
    if (cursor && std::ranges::count(places, *cursor) == 0) pointed = cursor = places.front();
}

void DuelHand::make(DuelPlay& play, Move move) {
    if (auto why = play.make(move)) {
        refused = {*std::move(why), move.card};
    } else {
        let_go();
    }
}

void DuelHand::attack(DuelPlay& play, const Move& move) {
    if (!is_out_of_battle(play)) return make(play, move);
    let_go();
    if (const auto obstacle = obstacle_to(play, move)) {
        refused = {explain(*obstacle), move.card};
        return;
    }
    const duel::State& table = play.view().table;
    const duel::Attack meant{table.ref(move.card), move.target == no_card ? duel::Ref{} : table.ref(move.target)};
    make(play, {move.seat, Act::battle});
    if (!refused) intended = meant;
}

void DuelHand::carry_on(DuelPlay& play) {
    const duel::State& table = play.view().table;
    if (!intended || play.awaits() != DuelPlay::Awaits::viewer || table.prompt != duel::Prompt::action) return;
    const duel::Attack meant = *std::exchange(intended, std::nullopt);
    if (table.phase == duel::Phase::battle && table.still_there(meant.attacker) &&
        (meant.defender.id == no_card || table.still_there(meant.defender)))
        make(play, {play.viewer(), Act::attack, meant.attacker.id, meant.defender.id});
}

void DuelHand::pick(DuelPlay& play, Move move) {
    if (takes_place(move.act)) move.place = slot;
    if (move.act != Act::attack) return make(play, move);
    chosen = no_card;
    aiming = move.card;
    if (cursor) pointed = cursor = inviting(*this, play).front();
}

void DuelHand::touch_card(DuelPlay& play, duel::CardId card) {
    const std::vector<Move> menu = menu_for(play, card);
    if (menu.empty()) {
        // The other player's cards are there to be read.
        const duel::State& table = play.view().table;
        if (table.pieces[card].controller != play.viewer() && table.prompt != duel::Prompt::cards) return;
        if (auto why = play.why_idle(card)) refused = {*std::move(why), card};
        return;
    }
    let_go();
    const bool plain = menu.size() == 1 && (menu.front().act == Act::choose || menu.front().act == Act::attack);
    if (plain) return pick(play, menu.front());
    chosen = card;
}

void DuelHand::touch(DuelPlay& play, Place place) {
    if (const auto move = attack_on(play, aiming, place)) return attack(play, *move);
    const bool again = place.card != no_card && (place.card == chosen || place.card == aiming);
    let_go();
    if (again || place.is_player()) return;
    if (place.card != no_card) return touch_card(play, place.card);
    const bool own = place.seat == play.viewer() && play.sits_here(place.seat);
    const bool secret = place.zone == duel::Zone::deck || (place.zone == duel::Zone::extra && !own);
    const bool open = !secret || is_picked_from(play, place);
    if (open && !play.view().table.sides[place.seat][place.zone].empty()) browsing = place;
}

} // namespace baize::ui
