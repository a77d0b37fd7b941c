#include "app/games/duel/ui/room/seen_duel_screen.hpp"
#include "core/profile/statistics.hpp"
#include "tests/driver/duelling.hpp"
#include "tests/driver/friend.hpp"
#include "tests/ui/ui_test.hpp"

using namespace baize;
using namespace baize::test;

namespace {

// Two rivals who fall to one attack.
void write_short_ladder(const Path& data_folder) {
    REQUIRE_FALSE(write_file(data_folder / "content/rules/short.toml", "engine = \"duel\"\nlife = 500\n"));
    REQUIRE_FALSE(write_file(data_folder / "content/rivals/mine.toml", R"(order = 0
ruleset = "short"
[[rival]]
id = "ann"
name = "Ann %s"
deck = "tide"
level = "random"
lines = { greeting = "Hello {0}", lost = "Well played" }
[[rival]]
id = "bo"
name = "Bo"
deck = "grove"
)"));
}

duel::Hint hint_by_key(Driver& d) {
    d.press(Key::h);
    d.wait_until([&] { return local_duel(d).hint().has_value(); });
    d.flush();
    return local_duel(d).hint().value();
}

} // namespace

TEST_CASE("a rival's duel is saved, resumes as that rival, counts, and leads on to the next", "[rivals]") {
    const ScratchFolder folder;
    write_short_ladder(folder.path);
    auto d = std::make_unique<Driver>(folder.path);
    d->dice = Rng(5);
    d->click("game.rivals");
    d->click("step.mine.bo");
    CHECK(d->says(message("map.step_locked", 1)));
    d->click("step.mine.ann");
    d->click("map.play");
    d->settle();
    CHECK(d->shows("Hello {0}"));
    d->choose("duel.own_deck", "ember");
    d->click("duel.start");
    d->settle();
    duel_until(*d, [&] { return d->sitting().begun(); });
    const int moves = local_duel(*d).game().moves_made();

    d.reset();
    d = std::make_unique<Driver>(folder.path);
    d->dice = Rng(5);
    d->settle();
    d->click("game.rivals");
    d->settle();
    CHECK(d->sitting().slot == Slot{SlotKind::rival, "mine.ann"});
    CHECK(local_duel(*d).game().moves_made() == moves);
    CHECK(local_duel(*d).game().setup().decks[0] == *shipped().find<duel::Deck>("ember"));
    CHECK(duel_screen(*d).names()[1] == "Ann %s");

    duel_until(*d, [] { return false; });
    CHECK(d->shows("Well played"));
    CHECK(statistics_of(d->player.history()).won == 1);
    CHECK(Stars(d->player.history()).total() >= 2);
    d->click("won.new");
    d->settle();
    d->click("duel.start");
    d->settle();
    CHECK(d->sitting().slot == Slot{SlotKind::rival, "mine.bo"});
    CHECK(local_duel(*d).game().setup().decks[0] == *shipped().find<duel::Deck>("ember"));
}

TEST_CASE("a hint gives its reason, counts once, and marks the duel as assisted", "[rivals]") {
    FirstStart d;
    start_duel(d, 0, "duel-basic");
    const duel::Hint hint = hint_by_key(d);
    const std::string text = hint_text(d.content.words(), duel_play(d).rules(), duel_play(d).view(), hint);
    CHECK(d.shows(text));
    d.wait(20);
    d.click("bar.hint");
    d.flush();
    CHECK(d.shows(text));
    CHECK(d.sitting().conduct == Conduct{.hints = 1, .assisted = true});
    by_pointer(d, hint.move.value());
    CHECK_FALSE(local_duel(d).hint());
}

TEST_CASE("hints solve a puzzle for one star less", "[rivals]") {
    FirstStart d;
    d.click("game.puzzles");
    d.click("map.play");
    d.settle();
    while (duel_play(d).awaits() == Awaits::viewer) by_pointer(d, hint_by_key(d).move.value());
    CHECK(Stars(d.player.history()).total() == 2);
}

TEST_CASE("decks and rivals can be drawn by lot", "[rivals]") {
    FirstStart d;
    d.click("game.duel");
    d.choose("duel.own_deck", std::string(ui::DuelOrder::at_random));
    d.click("duel.opponent.4");
    d.click("duel.start");
    d.flush();
    CHECK(local_duel(d).rival());
    CHECK(d.sitting().slot == Slot::game("duel"));
    std::set<LocalText> decks;
    std::set<std::string> rivals;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const auto game = duel_frontend(d).usual_game("duel", seed);
        const auto& duel = dynamic_cast<const duel::Duel&>(**game);
        decks.insert(duel.setup().decks[0].name);
        rivals.insert(duel.players().rival);
    }
    CHECK(decks.size() > 2);
    CHECK(rivals.size() > 2);
}

TEST_CASE("a duel on a ladder leaves the choice of a random rival as it was", "[rivals]") {
    FirstStart d;
    d.click("game.duel");
    d.click("duel.opponent.4");
    d.click("duel.start");
    d.flush();
    const std::string first = duel::all_rungs(d.content.catalog()).front().id;
    REQUIRE(duel_frontend(d).open_challenge(first));
    d.settle();
    d.click("duel.start");
    d.flush();
    REQUIRE(d.sitting().slot == Slot{SlotKind::rival, first});
    const auto game = duel_frontend(d).usual_game("duel", 1);
    CHECK_FALSE(dynamic_cast<const duel::Duel&>(**game).players().rival.empty());
}

TEST_CASE("a duel in a room leaves a replay, and statistics of its own", "[rivals]") {
    FirstStart d;
    host_room(d, "duel-basic");
    Friend guest(d, "Guest");
    d.click("room.start");
    guest.until([&] { return guest.latest && shows_remote_duel(d); });
    guest.client->send(room::Concede{});
    guest.until([&] { return d.has("won.again"); });
    d.click("won.again");
    guest.client->send(room::Rematch{});
    guest.until([&] { return guest.latest->round == 2 && shows_remote_duel(d) && !duel_table(d).outcome; });
    d.click("bar.lobby");
    d.click("answer.2");
    d.settle();

    const GameResults& history = d.player.history();
    REQUIRE(history.size() == 2);
    CHECK(statistics_of(history).played == 0);
    CHECK(statistics_of(history, Company::room).won == 1);
    CHECK(history[1].outcome == Outcome::abandoned);
    CHECK(d.player.store().unlocks().empty());

    d.click("bar.statistics");
    d.settle();
    CHECK(d.says("company.apart"));
    d.click("stats.tab.2");
    CHECK_FALSE(d.has("history.2.retry"));
    d.click("history.2.watch");
    d.wait_until([&] { return d.has("won.lobby"); });
    CHECK(d.shows("Guest"));
    d.press(Key::escape);
    d.click("replay.back");
    d.settle();
    CHECK_FALSE(d.shell.midend().screen_as<ui::SeenDuelScreen>()->remote.table().play().view().table.outcome);
    d.press(Key::f2);
    d.settle();
    d.click("bar.lobby");
    CHECK(d.player.history().size() == 2);
}
