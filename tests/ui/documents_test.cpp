#include "app/io/pack_files.hpp"
#include "core/data/toml.hpp"
#include "core/profile/series.hpp"
#include "tests/support/sittings.hpp"
#include "tests/ui/editing.hpp"

using namespace baize;
using namespace baize::test;
namespace fs = std::filesystem;

TEST_CASE("one drag is one step to undo, and the game's own undo is left alone") {
    Editing d;
    d.click("editor.tab.2");
    const auto gap = [&] { return d.content.catalog().find<Layout>(d.game().variant().ruleset.layout)->spacing.gap; };
    const float before = gap();
    const Rect slider = d.rect_of("layout.spacing.gap");
    d.drag(slider.centre(), slider.max - Vec2{20, 10});
    const float after = gap();
    REQUIRE(after > before);

    d.press(Key::z, Key::control);
    CHECK(gap() == before);
    CHECK(d.content.unsaved().empty());
    CHECK(d.game().moves_made() == 2);
    d.click("editor.redo");
    CHECK(gap() == after);
    CHECK(d.shows("Layout•"));
}

TEST_CASE("drafts survive a crash, invalid ones too, and go once they are discarded") {
    const ScratchFolder crashed;
    {
        Editing d;
        d.click("rules.stock.draw.more");
        d.fill_in("rules.tableau.cards.7", "70");
        d.press(Key::enter);
        // As the disk stands while the program is still running.
        fs::copy(d.path / "drafts", crashed.path / "drafts", fs::copy_options::recursive);
    }
    {
        Driver d(crashed.path);
        CHECK(d.says("editor.unsaved"));
        d.click("game.klondike-3");
        d.settle();
        d.press(Key::f2);
        d.fill_in("rules.tableau.cards.7", "7");
        CHECK(rules_of(d).stock.draw == 4);
        d.shell.request_quit();
        d.flush();
        CHECK(d.says("quit.keep"));
        d.click("answer.2");
    }
    CHECK(Driver(crashed.path).content.unsaved().empty());
}

TEST_CASE("saving a shipped game offers a copy, and the game goes on with it") {
    Editing d;
    d.click("rules.stock.draw.less");
    d.click("editor.save");
    CHECK(d.says("filing.shipped_title"));
    d.press(Key::enter);
    give_name(d, "두 장 Klondike");

    CHECK(d.game().variant().id == "두-장-klondike");
    CHECK(waste_size(d) == 4);
    CHECK(d.content.unsaved().empty());
    CHECK_FALSE(fs::exists(d.path / "content/rules/klondike-3.toml"));
    d.click("bar.lobby");
    CHECK(d.search_for("두-장-klondike"));
    CHECK(d.shows("두 장 Klondike"));
    CHECK(d.says("lobby.own"));
    CHECK_FALSE(d.says("lobby.edited"));
}

TEST_CASE("an override can be reverted, and is kept in the trash") {
    Editing d;
    d.click("rules.stock.draw.less");
    d.click("editor.save");
    d.click("answer.2");
    CHECK(d.says("editor.overridden"));
    from_menu(d, "editor.revert");
    d.click("answer.2");
    CHECK(rules_of(d).stock.draw == 3);
    CHECK(d.says("editor.shipped"));
    CHECK(text_of(d.path / "trash/rules/klondike-3.toml") == klondike_drawing("2"));
}

TEST_CASE("a part is copied, renamed and deleted, and the game that uses it follows") {
    Editing d;
    from_menu(d, "editor.copy");
    give_name(d, "Mine");
    d.click("editor.tab.1");
    d.fill_in("scoring.points.draw.1", "-1");
    from_menu(d, "editor.copy");
    give_name(d, "Stingy");
    const auto saved_game = [&] { return text_of(d.path / "content/rules/mine.toml"); };
    CHECK_THAT(saved_game(), Catch::Contains("scoring = \"stingy\""));

    from_menu(d, "editor.rename");
    give_name(d, "Mean");
    CHECK_THAT(saved_game(), Catch::Contains("scoring = \"mean\""));
    CHECK_FALSE(fs::exists(d.path / "content/scoring/stingy.toml"));
    CHECK(d.game().variant().ruleset.scoring == "mean");

    from_menu(d, "editor.remove");
    CHECK(d.says(message("filing.used_by", "Mine")));
    d.click("answer.2");
    CHECK(d.game().variant().ruleset.scoring == "standard");

    d.click("editor.tab.0");
    from_menu(d, "editor.rename");
    give_name(d, "Ours");
    CHECK(d.game().variant().id == "ours");
    from_menu(d, "editor.remove");
    d.click("answer.2");
    CHECK_FALSE(d.in_game());
    CHECK_FALSE(d.search_for("ours"));
    CHECK(d.content.problems().empty());
    CHECK(d.content.unsaved().empty());
}

TEST_CASE("renaming or deleting a part mends a game's saved text and its edits, each by what it names") {
    const ScratchFolder home;
    const auto game_with = [](const std::string& id) { return "engine = \"piles\"\nscoring = \"" + id + "\"\n"; };
    write_file(home.path / "content/scoring/kept.toml", "name = 'Kept'\n");
    write_file(home.path / "content/scoring/going.toml", "name = 'Going'\n");
    write_file(home.path / "content/rules/mine.toml", game_with("going"));
    write_file(home.path / "content/rules/leaving.toml", game_with("going"));
    write_file(home.path / "content/rules/trying.toml", game_with("kept"));
    const FileId leaving{Folder::rules, "leaving"};
    const FileId trying{Folder::rules, "trying"};
    Driver d(home.path);
    d.content.edit(leaving, game_with("kept"));
    d.content.edit(trying, game_with("going"));
    d.start("mine", 1);
    d.press(Key::f2);
    d.settle();
    d.click("editor.tab.1");

    const bool renames = GENERATE(false, true);
    if (renames) {
        from_menu(d, "editor.rename");
        give_name(d, "Gone");
    } else {
        from_menu(d, "editor.remove");
        d.click("answer.2");
    }
    const std::string mended = game_with(renames ? "gone" : "standard");
    CHECK(d.content.saved_text(leaving) == mended);
    CHECK(d.content.document(leaving)->text == game_with("kept"));
    CHECK(d.content.saved_text(trying) == game_with("kept"));
    CHECK(d.content.document(trying)->text == mended);
}

TEST_CASE("a problem leads to its field, and keeps the file from being saved") {
    Editing d;
    d.size = {800, 600};
    d.flush();
    d.fill_in("rules.tableau.cards.7", "70");
    d.click("editor.save");
    CHECK(d.says("filing.mend_first"));
    d.fill_in("rules.hints.stock", "11");
    d.click("editor.tab.3");
    d.click("notice.1");
    const auto [rect, visible] = widgets::kit().shown.controls.at("rules.tableau.cards.7");
    CHECK(visible.contains(rect.centre()));
}

TEST_CASE("the panes are resized by their edges, and the table takes what is left") {
    Editing d;
    const Rect before = d.shell.picture().clip;
    for (const auto& [edge, by] : {std::pair("editor.side_edge", Vec2{-120, 0}), {"editor.lower_edge", {0, -90}}})
        d.drag(d.rect_of(edge).centre(), d.rect_of(edge).centre() + by);
    CHECK(d.shell.picture().clip.max == before.max - Vec2{120, 90});
}

TEST_CASE("a dropped pack asks before it replaces anything") {
    const ScratchFolder elsewhere;
    const Path file = elsewhere.path / "Klondike.ZIP";
    Editing d;
    REQUIRE_FALSE(write_file(file, zipped_pack({{"klondike-3"}, {{"rules/klondike-3.toml", klondike_drawing("5")}}})));
    d.shell.take_dropped(file);
    d.flush();
    CHECK(d.says(message("pack.conflict_title", 1)));
    const bool replaces = GENERATE(false, true);
    d.click(replaces ? "answer.2" : "answer.1");
    CHECK(rules_of(d).stock.draw == (replaces ? 5 : 3));
}

TEST_CASE("a new game's file has neither its base's other names nor its place in the lobby") {
    Editing d("canfield");
    from_menu(d, "editor.new_game");
    give_name(d, "Mine");
    const auto made = parse_toml(text_of(d.path / "content/rules/mine.toml"));
    REQUIRE(made);
    CHECK(made->find("family"));
    CHECK_FALSE(made->find("also_called"));
    CHECK_FALSE(made->find("order"));
}

TEST_CASE("the game to start from is found by a search") {
    FirstStart d;
    d.click("editor.new_game");
    d.fill_in("name.search", "zzz");
    CHECK(d.says("lobby.nothing"));
    d.fill_in("name.search", "tri peaks");
    CHECK_FALSE(d.says("lobby.nothing"));
    give_name(d, "Mine");
    CHECK(d.game().rules() == variant("tripeaks").ruleset.rules);
}

TEST_CASE("a renamed challenge or series keeps its stars and its saved game") {
    const bool is_series = GENERATE(false, true);
    const std::string challenge = "ruleset = 'golf'\nseed = 1\n";
    const std::string step = "[[challenges]]\n" + challenge;
    const Slot before = Slot::challenge(is_series ? "mine-2" : "mine");
    const Slot after = Slot::challenge(is_series ? "ours-2" : "ours");
    Editing d("golf");
    d.change_outside("challenges/mine.toml", is_series ? step + step : challenge);
    Sitting begun = sitting("golf", 1, 5);
    begun.slot = before;
    d.player.store().save(begun);
    const GameResult won{.id = 2, .slot = before, .outcome = Outcome::won, .tallies = {{std::string(stars_tally), 2}}};
    REQUIRE(d.player.store().record(won, begun.game->record(begun.elapsed)));

    d.click("editor.tab.5");
    from_menu(d, "editor.rename");
    give_name(d, "Ours");
    const Stars stars(d.player.history());
    CHECK(stars.of(after) == 2);
    CHECK(stars.total() == 2);
    CHECK(d.player.unfinished(after));
    CHECK_FALSE(d.player.unfinished(before));
}

TEST_CASE("a new challenge does not get the stars of a deleted one") {
    Editing d("golf");
    const Slot gone = Slot::challenge("my-golf-challenge");
    const GameResult won{.id = 2, .slot = gone, .outcome = Outcome::won, .tallies = {{std::string(stars_tally), 2}}};
    REQUIRE(d.player.store().record(won, d.game().record(0)));
    d.player.forget();
    d.click("editor.tab.5");
    d.click("challenge.new");
    d.settle();
    CHECK_FALSE(look_up(d.content.catalog(), {Folder::challenges, gone.name}));
    CHECK(look_up(d.content.catalog(), {Folder::challenges, gone.name + "-2"}));
}

TEST_CASE("a challenge that is named like a series' step gets an id of its own") {
    Editing d("golf");
    d.change_outside("challenges/mine.toml", "ruleset = 'golf'\nseed = 1\n");
    d.click("editor.tab.5");
    from_menu(d, GENERATE("editor.rename", "editor.copy"));
    give_name(d, "Gold Rush 2");
    CHECK(look_up(d.content.catalog(), {Folder::challenges, "gold-rush-2-2"}));
    CHECK(d.content.problems().empty());
}

TEST_CASE("a renamed game keeps its other names and its place in the lobby") {
    const ScratchFolder home;
    write_file(home.path / "content/rules/mine.toml", "engine = 'piles'\nalso_called = ['Quern']\norder = 7\n");
    Driver d(home.path);
    d.start("mine", 1);
    d.press(Key::f2);
    d.settle();
    from_menu(d, "editor.rename");
    give_name(d, "Ours");
    const Ruleset* renamed = d.content.catalog().find<Ruleset>("ours");
    REQUIRE(renamed);
    CHECK(renamed->also_called == std::vector<std::string>{"Quern"});
    CHECK(renamed->order == 7);
}

TEST_CASE("a designer makes a game and a shape, measures, saves, restarts, plays and shares them") {
    const ScratchFolder home;
    const Path pack = home.path / "little-hill.zip";
    const auto play_it = [](Driver& d) {
        d.click("game.little-hill");
        d.settle();
        const auto& rules = std::get<boards::Rules>(d.game().rules());
        CHECK(rules.places() == 6);
        CHECK_FALSE(rules.match.wrap);
        d.win();
        CHECK(d.says("won.title"));
        d.click("won.lobby");
    };
    {
        Driver d(home.path);
        d.click("editor.new_game");
        d.choose("name.base", "tripeaks");
        give_name(d, "Little Hill");
        d.click("rules.match.wrap");
        d.press(Key::s, Key::control);

        d.click("editor.tab.2");
        d.click("shape.clear");
        const Rect top = d.rect_of("shape.places.1");
        for (const Vec2 at : {Vec2{-0.5F, 0.5F}, {0.5F, 0.5F}, {-1, 1}, {0, 1}, {1, 1}})
            d.click(top.centre() + Vec2{at.x * 1.1F * top.width(), at.y * top.height()});
        CHECK(d.shows("Cards: 6, free: 3"));
        d.click("editor.save");
        CHECK(std::get<boards::Rules>(d.game().rules()).shape.places[1].covered_by == std::vector{4, 5});

        d.click("editor.tab.4");
        d.wait_until([&] { return d.says("lab.stage_done"); });
        CHECK(d.says(message("lab.unknown", 0)));
        CHECK(d.shows("was "));
        CHECK(d.content.unsaved().empty());
        from_menu(d, "editor.export_pack");
        d.click("file.confirm");
    }
    {
        Driver restarted(home.path);
        play_it(restarted);
    }
    FirstStart friend_of_theirs;
    friend_of_theirs.click("editor.import_pack");
    friend_of_theirs.fill_in("file.name", pack.string());
    friend_of_theirs.press(Key::enter);
    friend_of_theirs.click("answer.1");
    play_it(friend_of_theirs);
}
