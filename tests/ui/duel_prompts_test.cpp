// Fusions, rituals and choices among effects at the table, and the gestures that play cards.

#include "core/games/duel/room/duel_sight.hpp"
#include "tests/driver/staged_duels.hpp"
#include "tests/ui/ui_test.hpp"

using namespace baize;
using namespace baize::test;

namespace {

const duel::Piece& staged_piece(Driver& d, const char* card) { return duel_table(d).pieces[piece_of(d, card)]; }
std::string tray_item(Driver& d, const char* card) { return "tray." + std::to_string(piece_of(d, card)); }

Vec2 zone_point(Driver& d, duel::Zone zone, int slot) {
    for (const duel::Lot& lot : duel_screen(d).arrangement().zones) {
        if (lot.place == duel::Place{0, zone} && lot.slot == slot) return lot.rect.centre();
    }
    throw std::runtime_error("no such zone");
}

void drag_card(Driver& d, const char* card, Vec2 to) {
    d.drag(point_on(d, piece_of(d, card)), to);
    d.settle();
}

// The screen gets only what a server would send, and its moves travel as text. The other seat passes.
struct ServedBoard {
    ServedBoard(Driver& driver, Staged board) : d(driver), game(*start_scenario(shipped(), staged_scenario(board))) {
        ui::RemoteTable table{
            std::make_shared<room::SeenCards>(room::SeenCards{game.rules(), ui::cards_of(game.rules())})};
        table.seat = 0;
        table.answer = [this](const duel::Move& move) {
            make(duel::parse_move(notate(move)).value());
            while (game.status().to_move == 1 && !game.status().over) make({1, duel::Act::pass});
        };
        ui::Midend& midend = d.shell.midend();
        midend.begin_unasked(midend.sit_down(std::make_unique<duel::Duel>(game)), [&](Sitting& /*sitting*/) {
            return std::make_unique<StandInScreen>(duel_frontend(d), table, moment());
        });
        d.settle();
    }

    ui::RemoteMoment moment() const {
        const room::DuelUpdate sight = room::sight_of(game.rules(), game.match().state(), game.last_events(0), 0);
        return {sight.view, sight.events, sight.choices, sight.idle};
    }

    void make(const duel::Move& move) {
        REQUIRE_FALSE(game.play(move, 0));
        d.shell.midend().screen_as<StandInScreen>()->remote.hear(moment());
    }

    Driver& d;
    duel::Duel game;
};

// Here, or as in a room.
std::unique_ptr<ServedBoard> open_either(Driver& d, Staged board, bool remote) {
    if (remote) return std::make_unique<ServedBoard>(d, board);
    open_staged(d, board);
    return nullptr;
}

} // namespace

TEST_CASE("fusions, rituals and choices of effects are played by pointer and by keys, here and in a room") {
    const bool remote = GENERATE(false, true);
    const auto make = GENERATE(&by_pointer, &by_keys);
    FirstStart d;
    auto served = open_either(d, Staged::fusion, remote);
    act_out(d, Staged::fusion, make);
    CHECK(staged_piece(d, "wyrm").zone == duel::Zone::monsters);
    CHECK(duel_table(d).sides[0][duel::Zone::exile].size() == 1);

    served = open_either(d, Staged::ritual, remote);
    act_out(d, Staged::ritual, make);
    CHECK(staged_piece(d, "stag").stance() == duel::Stance::defence);

    served = open_either(d, Staged::triggers, remote);
    act_out(d, Staged::triggers, make);
    CHECK(duel_table(d).sides[0].life == 8100);
    CHECK(duel_table(d).sides[1].life == 8000 - 200 - 400);
}

TEST_CASE("materials from several zones share one tray, where those that are picked stay") {
    FirstStart d;
    open_staged(d, Staged::fusion);
    by_pointer(d, choice(d, duel::Act::activate, "weld"));
    by_pointer(d, choice(d, duel::Act::choose, "wyrm"));
    for (const char* zone : {"field", "hand", "grave"}) CHECK(d.says(message(path_to("duelling.lies_in", zone))));
    const Rect boar = d.rect_of(tray_item(d, "boar"));
    d.click(tray_item(d, "boar"));
    d.settle();
    CHECK(d.rect_of(tray_item(d, "boar")) == boar);
    d.click(tray_item(d, "boar"));
    CHECK(duel_table(d).task.picked.size() == 1);
}

TEST_CASE("only its owner looks through an extra deck") {
    FirstStart d;
    open_staged(d, Staged::fusion);
    d.press(Key::x, Key::shift);
    CHECK_FALSE(d.has("tray.close"));
    d.click(point_on(d, piece_of(d, "wyrm")));
    CHECK(d.has(tray_item(d, "wyrm")));
    CHECK(d.has(tray_item(d, "knight")));
}

TEST_CASE("effects are told apart by what they do") {
    FirstStart d;
    open_staged(d, Staged::triggers);
    const auto deeds = [&](const char* card, int effect) {
        const duel::Rules& rules = duel_play(d).rules();
        return deeds_text(english(), rules, {.face = rules.face_of(card), .effect = effect}, {});
    };
    const auto listed = [&](const std::string& text) {
        return std::ranges::count(widgets::kit().shown.texts, text) > 0;
    };
    d.click(point_on(d, piece_of(d, "tea")));
    CHECK(listed(deeds("tea", 0)));
    CHECK(listed(deeds("tea", 1)));
    d.click("card.menu.1");
    d.settle();
    CHECK(duel_table(d).sides[1].life == 8000 - 600);

    by_pointer(d, choice(d, duel::Act::summon, "owl"));
    CHECK(listed(deeds("wren", 0)));
    CHECK(listed(deeds("newt", 0)));
    d.click("options.hide");
    CHECK_FALSE(d.has("option.0"));
    d.press(Key::o);
    d.press(Key::n2);
    d.settle();
    CHECK(listed(deeds("owl", 1)));
    d.press(Key::n);
    d.settle();
    CHECK(duel_table(d).sides[0].life == 8100);
    CHECK(duel_table(d).sides[1].life == 8000 - 600 - 200);
}

TEST_CASE("a card lands in the zone that it is dropped on, or the nearest free one") {
    FirstStart d;
    const auto served = open_either(d, Staged::attack, GENERATE(false, true));
    drag_card(d, "tea", zone_point(d, duel::Zone::spells, 4));
    d.click("card.menu.2");
    d.settle();
    CHECK(staged_piece(d, "tea").place == 4);

    const int taken = staged_piece(d, "fox").place;
    const int free = staged_piece(d, "crab").place < taken ? taken + 1 : taken - 1;
    const int wanted = GENERATE_COPY(0, 4, taken);
    drag_card(d, "owl", zone_point(d, duel::Zone::monsters, wanted));
    CHECK(staged_piece(d, "owl").place == (wanted == taken ? free : wanted));
}

TEST_CASE("a monster that is dragged at a foe in the main phase goes to battle and attacks, or says why not") {
    FirstStart d;
    const auto served = open_either(d, Staged::attack, GENERATE(false, true));
    const Vec2 boar = point_on(d, piece_of(d, "boar"));
    drag_card(d, "crab", boar);
    CHECK(d.says(explain(duel::Refusal::in_defence)));
    drag_card(d, "fox", duel_screen(d).arrangement().find({1})->rect.centre());
    CHECK(d.says(explain(duel::Refusal::monsters_in_the_way)));
    REQUIRE(duel_table(d).phase == duel::Phase::main1);

    by_pointer(d, choice(d, duel::Act::summon, "owl"));
    by_pointer(d, {0, duel::Act::no});
    drag_card(d, "owl", boar);
    CHECK(duel_table(d).phase == duel::Phase::battle);
    CHECK(staged_piece(d, "boar").zone == duel::Zone::grave);
    CHECK(duel_table(d).sides[1].life == 8000 + 100 - 300); // the wren heals on the summon
}

TEST_CASE("on the first turn, a dragged monster says that there is no battle") {
    FirstStart d;
    duel::Scenario scenario = staged_scenario(Staged::attack);
    scenario.board.turn = 1;
    duel_frontend(d).start_scenario(scenario);
    d.settle();
    drag_card(d, "fox", point_on(d, piece_of(d, "boar")));
    CHECK(d.says(explain(duel::Refusal::no_first_battle)));
    CHECK(duel_screen(d).hand().aiming == duel::no_card);
}
