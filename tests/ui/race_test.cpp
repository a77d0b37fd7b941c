#include "app/games/race/ui/local_race_screen.hpp"
#include "core/games/race/track.hpp"
#include "core/profile/statistics.hpp"
#include "tests/ui/editing.hpp"

using namespace baize;
using namespace baize::test;

namespace {

const ui::RaceScreen& table_of(Driver& d) { return d.shell.midend().screen_as<ui::LocalRaceScreen>()->table(); }
const race::Race& race_of(Driver& d) { return d.sitting().as<race::Race>(); }

void start_race(Driver& d, const std::string& id = "race") {
    d.click("game." + id);
    d.click("race.start");
    d.settle();
}

void roll(Driver& d, int times) {
    for (int i = 0; i < times && !race_of(d).view().over; ++i) {
        d.click("racing.roll");
        d.settle();
    }
}

struct EditingRace : FirstStart {
    explicit EditingRace(const char* tab) {
        start_race(*this);
        roll(*this, 2);
        press(Key::f2);
        click(tab);
        settle();
    }
    const race::Rules& rules() { return race_of(*this).rules(); }
    Vec2 point(Vec2 place) { return race::Fit(rules().board, rect_of("track.board")).on_screen(place); }
    Vec2 square(int number) { return point(rules().place_of(number)); }
};

} // namespace

TEST_CASE("a race against bots is played to its end by mouse, counted, and watched again") {
    FirstStart d;
    start_race(d);
    CHECK(d.shows("Player 1 to roll"));
    roll(d, 200);
    REQUIRE(d.has("won.again"));
    const race::View end = race_of(d).view();
    CHECK(d.says(message("racing.winner", race_of(d).racers()[end.winner.value()].name)));
    for (const Cue cue : {Cue::dice, Cue::hop, Cue::win}) CHECK(std::ranges::count(d.ear.heard, cue) > 0);
    REQUIRE(d.player.history().size() == 1);
    CHECK(d.player.history().front().won() == (end.winner == 0));
    CHECK(d.player.store().unlocks().contains("race-first") == (end.winner == 0));

    d.click("won.lobby");
    d.click("bar.statistics");
    d.click("stats.tab.2");
    d.click("history.1.watch");
    d.wait_until([&] { return table_of(d).retelling.view().over; });
    CHECK(race_of(d).view() == end);
    CHECK(d.player.history().size() == 1);
}

TEST_CASE("six people race by keyboard, under names that stay text, and one leaves") {
    FirstStart d;
    d.click("game.race-snakes");
    for (int i = 0; i < 3; ++i) d.click("race.add");
    for (int seat = 2; seat <= 6; ++seat) d.choose("racer." + std::to_string(seat) + ".kind", "person");
    d.fill_in("racer.2.name", "%s##{0}민");
    d.click("race.start");
    d.press(Key::space);
    d.settle();
    CHECK(d.shows("%s##{0}민 to roll"));
    d.click("bar.menu");
    d.click("menu.racing.leave");
    d.click("answer.2");
    d.settle();
    CHECK(race_of(d).view().pieces[1].gone);
    d.set([](Settings& settings) { settings.display.reduced_motion = true; });
    while (!race_of(d).view().over) d.press(Key::space);
    d.settle();
    CHECK(d.has("won.again"));
    CHECK(statistics_of(d.player.history()).played == 0);
    CHECK(statistics_of(d.player.history(), Company::screen).played == 1);
    const Value replay = *d.player.store().record_of(d.player.history().at(0).id);
    CHECK((*game_from_record(replay))->status().over);
}

TEST_CASE("pointing at a special square says what it does, and at a plain one nothing") {
    FirstStart d;
    start_race(d, "race-long");
    const race::Rules& rules = race_of(d).rules();
    const race::Fit board(rules.board, table_of(d).free_area());
    const auto point_at = [&](int square) {
        d.send(widgets::PointerMoved{board.on_screen(rules.place_of(square))});
        d.settle();
    };
    const std::map<int, const char*> tips{
        {5, "Jump (5): move the same roll again."},        {7, "Star (7): roll again."},
        {9, "Back (9): move the same roll backwards."},    {13, "Ladder (13): climb to square 42."},
        {14, "Island (14): miss your next turn."},         {56, "Snake (56): slide down to square 33."},
        {60, "The first to reach or pass square 60 wins."}};
    for (const auto& [square, tip] : tips) {
        point_at(square);
        CHECK(d.shows(tip));
    }
    for (const int plain : {0, 6}) {
        point_at(plain);
        CHECK_FALSE(d.shows("):"));
        CHECK_FALSE(d.shows("The first to reach"));
    }
}

TEST_CASE("a race resumes after a restart, and a new one asks first") {
    const ScratchFolder folder;
    race::State left;
    {
        Driver d(folder.path);
        start_race(d, "race-long");
        roll(d, 1);
        left = race_of(d).match().state();
    }
    Driver d(folder.path);
    d.click("game.race-long");
    CHECK(race_of(d).match().state() == left);
    d.press(Key::n);
    d.click("race.start");
    d.click("answer.1");
    CHECK(race_of(d).match().state() == left);
    d.press(Key::n);
    d.click("race.start");
    d.click("answer.2");
    CHECK(race_of(d).moves_made() == 0);
    CHECK(d.player.history().at(0).outcome == Outcome::abandoned);
}

TEST_CASE("a changed die replays the race at once, moves the odds, and leaves the real race alone") {
    EditingRace d("editor.tab.0");
    const race::State before = race_of(d).match().state();
    CHECK_FALSE(d.shows("was"));
    d.click("race.dice.count.more");
    d.settle();
    CHECK(d.rules().dice.count == 2);
    CHECK(table_of(d).retelling.roll()->dice[1] > 0);
    CHECK(d.says("racing.playtest"));
    CHECK(d.shows(english()("lab.before", "")));
    d.press(Key::f2);
    from_menu((d.press(Key::f2), d), "editor.discard");
    d.click("answer.2");
    d.click("bar.lobby");
    d.click("game.race");
    CHECK(race_of(d).match().state() == before);
}

TEST_CASE("squares are dragged, painted, linked, added and removed, and saved as a game of one's own") {
    EditingRace d("editor.tab.1");
    const race::Rules shipped_rules = d.rules();
    d.drag(d.square(7), d.point({9, 5.5F}));
    CHECK(length(d.rules().place_of(7) - Vec2{9, 5.5F}) < 0.06F);
    d.click("editor.undo");
    CHECK(d.rules() == shipped_rules);

    d.click("track.paint.again");
    d.click(d.square(1));
    CHECK(d.rules().kind_of(1) == race::Kind::again);
    d.click("track.paint.go_to");
    d.drag(d.square(2), d.square(14));
    CHECK(d.rules().squares[1].to == 14);
    d.click("track.remove");
    d.click(d.square(11));
    CHECK(d.rules().finish() == 24);
    CHECK(d.rules().squares[1].to == 13);
    d.click("track.add");
    d.click(d.point({11.3F, 2.9F}));
    CHECK(d.rules().finish() == 25);

    const race::Rules edited = essence_of(d.rules());
    d.click("editor.save");
    d.click("answer.3");
    give_name(d, "Mine");
    CHECK(race_of(d).ruleset_id() == "mine");
    CHECK(essence_of(*d.content.catalog().find<race::Rules>("mine")) == edited);
    CHECK(*d.content.catalog().find<race::Rules>("race") == shipped_rules);
    d.click("bar.lobby");
    CHECK(d.search_for("mine"));
}

TEST_CASE("the race's lab shows every seat and every square", "[threads]") {
    EditingRace d("editor.tab.2");
    d.choose("lab.players", "6");
    d.settle();
    CHECK(d.says(message("race_lab.seat", 6)));
    CHECK(d.shows("From 40,000 races"));
    d.click("lab.page.1");
    CHECK(d.shows("1.00")); // every race ends on the finish
}
