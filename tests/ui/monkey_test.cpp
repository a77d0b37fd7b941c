#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "tests/driver/duelling.hpp"
#include "tests/driver/friend.hpp"
#include "tests/driver/monkey.hpp"
#include "tests/driver/staged_duels.hpp"
#include "tests/support/made_decks.hpp"
#include "tests/ui/ui_test.hpp"

using namespace baize;
using namespace baize::test;

namespace {

// Where a monkey is let loose, and a control that shows that it is the place meant.
struct Enclosure {
    std::string name;
    std::function<void(FirstStart&)> enter;
    std::string landmark;
};

void open_game(FirstStart& d, const std::string& id) {
    if (find_variant(d.content.catalog(), id)) return d.start(id, 3);
    if (d.content.catalog().find<duel::Ruleset>(id)) return start_duel(d, 0, id);
    d.click("game." + id);
    d.click("race.start");
}

Enclosure at_table(const std::string& id) {
    return {id, [id](FirstStart& d) { open_game(d, id); }, "bar.menu"};
}

Enclosure in_editor(const std::string& id, editor::Tab tab) {
    return {id + ", " + std::string(name_of(tab)),
            [id, tab](FirstStart& d) {
                open_game(d, id);
                d.shell.open_editor(tab);
            },
            tab == editor::Tab::challenges ? "challenge.new" : "editor.save"};
}

Enclosure on_board(Staged board) {
    return {std::string(name_of(board)), [board](FirstStart& d) { open_staged(d, board); }, "bar.menu"};
}

Enclosure behind(const std::string& door, const std::string& landmark) {
    return {door, [door](FirstStart& d) { d.click(door); }, landmark};
}

Enclosure in_room(const std::string& id, bool started) {
    return {id + (started ? ", hosted" : ", waiting"),
            [id, started](FirstStart& d) {
                host_room(d, id);
                if (!started) return;
                d.click("room.add_bot");
                d.wait_until([&] { return d.shell.room_session().room()->seats.size() == 2; });
                d.flush();
                d.click("room.start");
                d.wait_until([&] { return d.has("room.chat"); });
            },
            started ? "room.chat" : "room.start"};
}

Enclosure after_dropping(const std::string& file, const std::string& bytes, const std::string& landmark) {
    return {file,
            [=](FirstStart& d) {
                write_file(d.path / file, bytes);
                d.shell.take_dropped(d.path / file);
            },
            landmark};
}

std::vector<Enclosure> enclosures() {
    using enum editor::Tab;
    std::vector<Enclosure> all{
        {"lobby", [](FirstStart&) {}, "lobby.search"},
        behind("bar.settings", "settings.tab.0"),
        behind("bar.statistics", "sheet.close"),
        behind("lobby.calendar", "sheet.close"),
        behind("lobby.friends", "friends.tab.0"),
        behind("lobby.import_skin", "import.browse"),
        behind("editor.new_game", "sheet.close"),
        behind("game.tutorial", "bar.menu"),
        behind("game.puzzles", "sheet.close"),
        behind("game.challenges", "map.play"),
        behind("game.rivals", "map.play"),
        on_board(Staged::fusion),
        on_board(Staged::triggers),
        behind("game.race", "race.start"),
        behind("game.decks", "decks.back"),
        after_dropping("sheet.png", made_sheet({.rows = 5, .back = 54}), "import.cut"),
        after_dropping("cards.csv", "id,name,level,atk\nimp,Imp,4,1800\nowl,Owl,2,?\n", "table.confirm"),
        in_room("race", false),
        in_room("race", true),
        in_room("duel", true),
        in_editor("tripeaks", shape),
        in_editor("golf", challenges),
    };
    for (const char* id : {"klondike-3", "spider-2", "pyramid", "duel", "race"}) all.push_back(at_table(id));
    for (const editor::Tab tab : {rules, scoring, layout, skin, balance}) all.push_back(in_editor("klondike-1", tab));
    all.push_back(in_editor("golf", rules));
    for (const editor::Tab tab : {rules, cards, layout, skin, balance}) all.push_back(in_editor("duel", tab));
    for (const editor::Tab tab : {rules, layout, balance}) all.push_back(in_editor("race", tab));
    return all;
}

// Whatever it did, the open game is one that its own record gives back, and every save still opens.
void check_nothing_is_lost(FirstStart& d) {
    if (d.in_game()) {
        const auto again = Solitaire::from_record(to_value(d.game().record(0)));
        REQUIRE(again);
        CHECK(again->view() == d.game().view());
    }
    ProfileStore& store = d.player.store();
    CHECK_FALSE(store.warning());
    CHECK_FALSE(store.fault());
    for (const SaveSummary& save : store.saves()) {
        CAPTURE(save.slot.name);
        CHECK(store.load(save.slot));
    }
}

void let_loose(const Enclosure& enclosure, std::uint64_t seed, int acts) {
    CAPTURE(enclosure.name, seed);
    const ScratchFolder share;
    const InstalledDecks installed(share.path);
    FirstStart d;
    // Past the lobby as it first is, which the tour paints.
    d.textures.painting = Painting::done;
    enclosure.enter(d);
    d.settle();
    REQUIRE(d.has(enclosure.landmark));
    Monkey monkey(d, d.path, seed ^ hash_text(enclosure.name));
    for (int i = 0; i < acts; ++i) monkey.act();
    CAPTURE(monkey.deeds());
    check_nothing_is_lost(d);
}

} // namespace

TEST_CASE("a monkey breaks nothing, on any screen or tab") {
    for (const Enclosure& enclosure : enclosures()) let_loose(enclosure, 1, 60);
}

// For long runs: ui_tests '[monkey]' --rng-seed N [-c ENCLOSURE]
TEST_CASE("a tireless monkey breaks nothing", "[.monkey]") {
    for (const Enclosure& enclosure : enclosures()) {
        DYNAMIC_SECTION(enclosure.name) { let_loose(enclosure, seed_of_run(), 500); }
    }
}
