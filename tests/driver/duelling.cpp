#include "tests/driver/duelling.hpp"

#include <stdexcept>

namespace baize::test {
namespace {

using duel::Act;
using duel::Move;
using duel::no_card;

std::string in_tray(duel::CardId card) { return "tray." + std::to_string(card); }

int place_in_menu(Driver& d, const Move& move) {
    const std::vector<Move> menu = ui::menu_for(duel_play(d), move.card);
    const auto entry =
        move.act == Act::attack ? std::ranges::find(menu, Act::attack, &Move::act) : std::ranges::find(menu, move);
    return static_cast<int>(entry - menu.begin());
}

// In reading order.
int place_in_tray(Driver& d, duel::CardId card) {
    const Vec2 own = d.rect_of(in_tray(card)).min;
    return static_cast<int>(std::ranges::count_if(widgets::kit().shown.controls, [&](const auto& each) {
        const Vec2 other = each.second.rect.min;
        return each.first.starts_with("tray.") && each.first != "tray.close" &&
               std::pair(other.y, other.x) < std::pair(own.y, own.x);
    }));
}

void press_until(Driver& d, Key key, const std::function<bool()>& done) {
    for (int presses = 0; !done(); ++presses) {
        if (presses > 80) throw std::runtime_error("the cursor never gets there");
        d.press(key);
    }
}

void tab_to(Driver& d, duel::Place place) {
    press_until(d, Key::tab, [&] { return duel_screen(d).hand().cursor == place; });
}

Key key_for(Act act) {
    switch (act) {
    case Act::battle:
    case Act::main2: return Key::b;
    case Act::end: return Key::e;
    case Act::pass: return Key::p;
    case Act::yes: return Key::y;
    case Act::no: return Key::n;
    case Act::in_attack: return Key::a;
    default: return Key::d;
    }
}

// Its row in the list of effects.
int place_among_options(Driver& d, const Move& move) {
    return static_cast<int>(std::ranges::find(duel_play(d).choices(), move) - duel_play(d).choices().begin());
}

void expect_made(Driver& d, const Move& move, int revision) {
    if (duel_play(d).revision() == revision) throw std::runtime_error(notate(move) + " was not played");
    d.settle();
}

} // namespace

ui::DuelScreen& duel_screen(Driver& d) {
    ui::Screen* shown = d.shell.screen();
    ui::DuelScreen* screen = nullptr;
    if (auto* local = dynamic_cast<ui::LocalDuelScreen*>(shown)) screen = &local->table;
    if (auto* remote = dynamic_cast<ui::RemoteDuelScreen*>(shown)) screen = &remote->table();
    if (auto* stand_in = dynamic_cast<StandInScreen*>(shown)) screen = &stand_in->remote.table();
    if (!screen) throw std::runtime_error("no duel is open");
    return *screen;
}

ui::LocalDuel& local_duel(Driver& d) {
    ui::LocalDuel* local = duel_screen(d).play().local();
    if (!local) throw std::runtime_error("the duel is played elsewhere");
    return *local;
}

void start_duel(Driver& d, int opponent, const std::string& ruleset) {
    d.click("game." + ruleset);
    d.click("duel.opponent." + std::to_string(opponent));
    d.click("duel.first.0");
    d.click("duel.start");
    d.settle();
}

Vec2 point_on(Driver& d, duel::CardId card) {
    const duel::Arrangement& table = duel_screen(d).arrangement();
    const duel::Lot* lot = table.find(place_of(duel_table(d), card));
    for (const float across : {0.5F, 0.2F, 0.05F, 0.95F}) {
        if (!lot) break;
        const Vec2 point{lot->rect.min.x + across * lot->rect.width(), lot->rect.centre().y};
        if (table.lot_at(point) == lot) return point;
    }
    throw std::runtime_error("that card does not show");
}

Move choice(Driver& d, Act act, const std::string& card) {
    for (const Move& move : duel_play(d).choices()) {
        if (move.act == act && duel_table(d).pieces[move.card].face == duel_play(d).rules().face_of(card)) return move;
    }
    throw std::runtime_error("there is no such move with " + card);
}

Move advice(Driver& d, Bot bot) {
    const ui::LocalDuel& play = local_duel(d);
    if (play.choices().empty()) throw std::runtime_error("the viewer has no move");
    Rng rng(play.game().moves_made());
    return duel::choose(bot, play.rules(), play.view(), play.choices(), rng);
}

void by_pointer(Driver& d, Move move) {
    const int revision = duel_play(d).revision();
    const ui::DuelHand& hand = duel_screen(d).hand();
    const std::string button = path_to("act", name_of(move.act));
    if (hand.browsing && !d.has(takes_card(move.act) ? in_tray(move.card) : button)) d.click("tray.close");
    if (move.act == Act::option) {
        if (!hand.listing) d.click("options.show");
        d.click(path_to("option", std::to_string(place_among_options(d, move))));
        return expect_made(d, move, revision);
    }
    if (!takes_card(move.act)) {
        d.click(button);
        return expect_made(d, move, revision);
    }
    const bool piled = hand.browsing || is_pile(duel_table(d).pieces[move.card].zone);
    if (!hand.browsing && hand.aiming != move.card) d.click(point_on(d, move.card));
    if (piled) d.click(in_tray(move.card));
    if (hand.chosen == move.card) d.click("card.menu." + std::to_string(place_in_menu(d, move)));
    if (move.act == Act::attack) {
        if (move.target == no_card) {
            d.click(button);
        } else {
            d.click(point_on(d, move.target));
        }
    }
    expect_made(d, move, revision);
}

void by_keys(Driver& d, Move move) {
    const int revision = duel_play(d).revision();
    const ui::DuelHand& hand = duel_screen(d).hand();
    const std::string button = path_to("act", name_of(move.act));
    if (hand.browsing && !d.has(takes_card(move.act) ? in_tray(move.card) : button)) d.press(Key::escape);
    if (move.act == Act::option) {
        if (!hand.listing) d.press(Key::o);
        press_until(d, Key::down, [&] { return hand.item == place_among_options(d, move); });
        d.press(Key::enter);
        return expect_made(d, move, revision);
    }
    if (!takes_card(move.act)) {
        d.press(key_for(move.act));
        return expect_made(d, move, revision);
    }
    const duel::Place place = place_of(duel_table(d), move.card);
    if (!hand.browsing && hand.aiming != move.card) {
        tab_to(d, place);
        d.press(Key::enter);
    }
    if (hand.browsing) {
        press_until(d, Key::right, [&] { return hand.cursor && hand.item == place_in_tray(d, move.card); });
        d.press(Key::enter);
    }
    if (hand.chosen == move.card) {
        press_until(d, Key::down, [&] { return hand.item == place_in_menu(d, move); });
        d.press(Key::enter);
    }
    if (move.act == Act::attack) {
        tab_to(d, move.target == no_card ? duel::Place{duel::other(move.seat)} : place_of(duel_table(d), move.target));
        d.press(Key::enter);
    }
    expect_made(d, move, revision);
}

void duel_until(Driver& d, const std::function<bool()>& done) {
    while (duel_play(d).awaits() != Awaits::nobody && !done()) {
        if (duel_play(d).awaits() == Awaits::viewer) {
            by_pointer(d, advice(d));
        } else {
            d.click(d.has("curtain.lift") ? "curtain.lift" : "offer.take");
            d.settle();
        }
    }
}

} // namespace baize::test
