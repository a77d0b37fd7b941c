#include "app/games/solitaire/files/odds_files.hpp"
#include "core/games/solitaire/lab/odds_text.hpp"
#include "tests/ui/editing.hpp"

using namespace baize;
using namespace baize::test;

namespace {

// The games in view, and perhaps some beyond, in reading order.
std::vector<std::string> tiles_in(const std::string& place = "game.") {
    std::map<std::pair<float, float>, std::string> placed;
    for (const auto& [id, control] : widgets::kit().shown.controls) {
        if (id.starts_with(place) && !id.ends_with(".star"))
            placed[{control.rect.min.y, control.rect.min.x}] = id.substr(place.size());
    }
    std::vector<std::string> ids;
    ids.reserve(placed.size());
    for (const auto& each : placed) ids.push_back(each.second);
    return ids;
}

void add_game(FirstStart& d, const std::string& id, const std::string& text) {
    write_file(d.path / "content/rules" / (id + ".toml"), text);
    d.shell.poll_files();
    d.flush();
}

// Small enough for the lab to measure in a moment.
constexpr std::string_view twelve_cards = "[deck]\nranks = 3\n[tableau]\ncards = [3, 3, 3]\nface_down = [0, 0, 0]\n";

// As if the lobby had measured them in an earlier run.
void write_own_odds(const Path& data, const std::string& id, MeasuredOdds odds) {
    const ContentFolders folders = ContentFolders::under(data);
    OddsList list = *load_odds(own_odds_file(folders));
    odds.ruleset = id;
    odds.rules = odds_key(load_content(folders).find<Ruleset>(id)->rules);
    list.put(odds);
    write_file(own_odds_file(folders), to_text(list));
}

} // namespace

TEST_CASE("the lobby keeps its order, and each family starts a row") {
    FirstStart d;
    d.size.y = 1000;
    d.flush();
    const std::vector<std::string> before = tiles_in();
    REQUIRE(d.has("suggested.klondike-1"));
    for (const char* first : {"game.duel", "game.race", "game.klondike-1"})
        CHECK(d.rect_of(first).min.x == d.rect_of("game.daily").min.x);
    for (const char* id : {"golf", "pyramid"}) {
        d.start(id, 1);
        d.press(Key::d);
        d.press(Key::escape);
    }
    CHECK(tiles_in() == before);
    CHECK(tiles_in("recent.") == std::vector<std::string>{"pyramid", "golf"});
    d.click("recent.golf");
    CHECK(d.game().moves_made() == 1);
}

TEST_CASE("a game whose part is deleted outside stays in the lobby, and can be played") {
    const auto [key, folder] = GENERATE(std::pair{"scoring", "scoring"}, std::pair{"layout", "layouts"});
    FirstStart d;
    const Path part = d.path / "content" / folder / "own.toml";
    write_file(part, "name = 'Own'\n");
    add_game(d, "mine", "engine = 'piles'\n" + std::string(key) + " = 'own'\n" + std::string(twelve_cards));
    REQUIRE(d.content.problems().empty());
    std::filesystem::remove(part);
    d.shell.poll_files();
    d.flush();
    CHECK(d.content.problems().size() == 1);
    d.click("game.mine");
    d.settle();
    CHECK(d.game().variant().id == "mine");
}

TEST_CASE("pasting in the lobby searches if the search box has the keyboard, and otherwise takes a deal's code") {
    FirstStart d;
    d.clipboard.text = "La Belle Lucie\n";
    d.press(Key::v, Key::control);
    CHECK(d.has("code.field"));
    d.press(Key::escape);
    d.click("lobby.search");
    d.press(Key::v, Key::control);
    CHECK_FALSE(d.has("code.field"));
    CHECK(tiles_in().front() == "la-belle-lucie");
}

TEST_CASE("typing in the lobby finds a game by any of its names") {
    FirstStart d;
    add_game(d, "mine",
             "engine = 'piles'\nname = { en = \"Zoë's Wheel\", ko = '물레바퀴' }\n"
             "also_called = ['Quern-Stone', 'Große Mühle']\n" +
                 std::string(twelve_cards));
    for (const char* typed : {"ZOËS", "zoë’s wh", "wheel zoë", "물레", "quernstone", "quern stone", "grosse"}) {
        CAPTURE(typed);
        d.type(typed);
        CHECK(tiles_in() == std::vector<std::string>{"mine"});
        d.press(Key::escape);
        CHECK(d.has("game.daily"));
    }
    d.type("quern");
    CHECK(d.says(message("lobby.found_as", "Quern-Stone")));
    d.press(Key::escape);

    d.type("freecel");
    CHECK(tiles_in().front() == "freecell");
    d.type("k");
    CHECK(d.says("lobby.nearest"));
    d.type("qqqqqqqqqqqq");
    CHECK(d.says("lobby.nothing"));
    d.press(Key::enter);
    CHECK_FALSE(d.shell.midend().is_starting());
    d.click("lobby.show_all");

    d.type("golfx");
    d.press(Key::backspace);
    d.press(Key::enter);
    d.settle();
    CHECK(d.game().variant().id == "golf");
    d.press(Key::escape);
    CHECK(d.has("recent.golf"));
}

TEST_CASE("the lobby filters by family, and by measured length and difficulty") {
    const ScratchFolder data;
    const auto add = [&](const std::string& id, int draw, int hint_wins, int moves) {
        write_file(data.path / "content/rules" / (id + ".toml"),
                   "engine = 'piles'\nstock.draw = " + std::to_string(draw));
        write_own_odds(data.path, id,
                       {.deals = 100, .winnable = 100, .hint_games = 100, .hint_wins = hint_wins, .moves = moves});
    };
    add("quick-easy", 9, 90, 40);
    add("quick-hard", 10, 5, 40);
    add("slow-hard", 11, 5, 400);
    Driver d(data.path);
    const auto own = [] {
        std::vector<std::string> ids = tiles_in();
        std::erase_if(ids, [](const std::string& id) { return shipped().find<Ruleset>(id); });
        return ids;
    };
    d.choose("lobby.family", "other");
    CHECK_FALSE(d.has("game.daily"));
    d.choose("lobby.length", "short");
    CHECK(own() == std::vector<std::string>{"quick-easy", "quick-hard"});
    d.choose("lobby.difficulty", "hard");
    CHECK(own() == std::vector<std::string>{"quick-hard"});
    d.choose("lobby.length", "any");
    CHECK(own() == std::vector<std::string>{"quick-hard", "slow-hard"});
    d.type("slow-");
    CHECK(own() == std::vector<std::string>{"slow-hard"});
    d.click("lobby.clear");
    CHECK(d.has("game.daily"));
}

TEST_CASE("a star is kept, exported and renamed, and a copy does not take other names") {
    const ScratchFolder elsewhere;
    const Path parcel = elsewhere.path / "parcel.db";
    {
        Editing d("canfield");
        REQUIRE_FALSE(d.game().variant().ruleset.also_called.empty());
        from_menu(d, "editor.copy");
        give_name(d, "Mine");
        CHECK(d.game().variant().ruleset.also_called.empty());
        d.click("bar.lobby");
        d.click("game.duel.star");
        REQUIRE(d.search_for("mine"));
        d.press(Key::down);
        d.press(Key::d, Key::control);
        d.press(Key::escape);
        CHECK(tiles_in("favourite.") == std::vector<std::string>{"duel", "mine"});
        d.click("favourite.duel.star");
        d.start("mine", 1);
        d.press(Key::f2);
        from_menu(d, "editor.rename");
        give_name(d, "Ours");
        Export out(d.content.folders());
        REQUIRE_FALSE(d.player.store().export_to(parcel, out));
        REQUIRE_FALSE(out.finish(Existing::keep));
    }
    REQUIRE(ProfileStore(elsewhere.path / "data").import_from(parcel));
    const Driver d(elsewhere.path / "data");
    CHECK(tiles_in("favourite.") == std::vector<std::string>{"ours"});
}

TEST_CASE("the lobby stays where it was left") {
    FirstStart d;
    d.click("index.golf");
    const Rect left = d.rect_of("game.golf");
    d.click("game.golf.star");
    CHECK(d.rect_of("game.golf").min == left.min);
    d.type("pyramid");
    d.press(Key::escape);
    CHECK(d.rect_of("game.golf").min == left.min);
    d.click(left.centre());
    d.settle();
    d.press(Key::escape);
    CHECK(d.rect_of("game.golf").min == left.min);
    d.press(Key::enter);
    CHECK(d.game().variant().id == "golf");
}

TEST_CASE("the lobby can be worked by keyboard") {
    FirstStart d;
    for (int i = 0; i < 5; ++i) d.press(Key::down);
    for (int i = 0; i < 2; ++i) d.press(Key::up);
    d.press(Key::d, Key::control);
    CHECK(d.player.favourites() == std::set<std::string>{"race"});
    d.press(Key::f, Key::control);
    d.press(Key::right);
    d.press(Key::enter);
    for (const Key key : {Key::down, Key::enter}) d.press(key);
    CHECK(tiles_in().front() == "duel");
    CHECK_FALSE(d.has("game.race"));
    d.press(Key::escape);
    d.type("spider");
    for (const Key key : {Key::down, Key::right}) d.press(key);
    const std::string second = tiles_in().at(1);
    d.press(Key::enter);
    d.settle();
    CHECK(d.game().variant().id == second);
}

TEST_CASE("a shipped game shows its odds, and a user's gets them from the lab, once") {
    const ScratchFolder data;
    const ContentFolders folders = ContentFolders::under(data.path);
    const Path file = data.path / "content/rules/mine.toml";
    write_file(file, "engine = 'piles'\n" + std::string(twelve_cards));
    {
        Driver d(data.path);
        const OddsList list = *load_odds(shipped_odds_file(folders));
        const MeasuredOdds* odds = list.find(odds_key(variant("klondike-1").ruleset.rules));
        REQUIRE(odds);
        CHECK(d.shows(winnable_text(*odds)));
        CHECK(d.shows(blind_text(*odds)));
        const Rect tile = d.rect_of("suggested.klondike-1");
        d.send(widgets::PointerMoved{{tile.centre().x, tile.max.y - 20}});
        d.flush();
        CHECK(d.says(odds_details(*odds).front()));
        // It is out of view.
        CHECK(load_odds(own_odds_file(folders))->games.empty());

        REQUIRE(d.search_for("mine"));
        d.wait_until([&] { return !d.says("odds.measuring"); });
        CHECK(load_odds(own_odds_file(folders))->games.at(0).deals > 100);
    }
    Driver d(data.path);
    bool measured_again = false;
    d.after_frame = [&] { measured_again = measured_again || d.says("odds.measuring"); };
    REQUIRE(d.search_for("mine"));
    CHECK_FALSE(measured_again);
    write_file(file, "engine = 'piles'\nstock.draw = 2\n" + std::string(twelve_cards));
    d.shell.poll_files();
    d.flush();
    CHECK(measured_again);
}

TEST_CASE("where proofs are rare a random deal comes at once, and otherwise within two seconds") {
    const ScratchFolder data;
    for (const int draw : {12, 13})
        write_file(data.path / "content/rules" / ("vast-" + std::to_string(draw) + ".toml"),
                   "engine = 'piles'\ndeck.packs = 4\ntableau = { cards = [0, 0], face_down = [0, 0] }\n"
                   "stock = { recycles = 99, draw = " +
                       std::to_string(draw) + " }\n");
    write_own_odds(data.path, "vast-12", {.deals = 500});
    Driver d(data.path);
    d.click("game.vast-12");
    CHECK(d.says("dealing.hopeless"));
    CHECK(d.says("label.unproven"));
    d.press(Key::escape);
    d.click("game.vast-13");
    d.wait(2);
    d.flush();
    CHECK(d.says("dealing.failed"));
    CHECK(d.game().variant().id == "vast-13");
}

TEST_CASE("New game offers the difficulties, and a Microsoft deal is headed by its number") {
    FirstStart d;
    d.start(variant("freecell"), Seed{11982, Shuffle::microsoft});
    CHECK(d.shows("FreeCell #11982"));
    d.click("bar.choose_deal");
    d.click("deal.easy");
    d.settle();
    CHECK(d.says("label.winnable.easy"));
    CHECK(d.player.settings().deals.difficulty == Difficulty::easy);
    d.press(Key::n, Key::shift);
    d.click("deal.random");
    CHECK_FALSE(d.player.settings().deals.winnable_only);
    CHECK_FALSE(d.says("label.winnable.any"));
}
