#include "app/io/profile_schema.hpp"
#include "core/profile/series.hpp"
#include "core/profile/statistics.hpp"
#include "tests/io/profile_support.hpp"

using namespace baize;
using namespace baize::test;

TEST_CASE("a saved game resumes with its undo history, clock and conduct") {
    const ScratchFolder folder;
    Sitting before = sitting(GENERATE("klondike-1", "spider-1", "tripeaks"), UINT64_MAX - 5, 20);
    before.as<Solitaire>().seek(14);
    before.elapsed += 4321;
    before.conduct = {2, 6, true, true, -104};
    ProfileStore(folder.path).save(before);

    ProfileStore store(folder.path);
    CHECK_FALSE(store.warning());
    const Sitting after = loaded(store, before.slot);
    CHECK(json_of(after) == json_of(before));
    CHECK(after.as<Solitaire>().moves_to_redo() == 6);
    CHECK(after.id == before.id);
    CHECK(after.conduct == before.conduct);
    CHECK(after.started == before.started);
    CHECK_FALSE(after.recorded);
}

TEST_CASE("a clock that ran backwards loses no game") {
    const ScratchFolder folder;
    ProfileStore store(folder.path);
    Sitting golf = sitting("golf", 1, 5);
    golf.elapsed = 0;
    play_to(golf, 6);
    store.save(golf);
    CHECK(loaded(store, golf.slot).elapsed == 5000);
    REQUIRE(store.conclude(golf, shipped(), noon("2026-03-02")));
    CHECK(Solitaire::from_record(*store.record_of(1)));
}

TEST_CASE("games, dailies and playtests never displace each other") {
    const ScratchFolder folder;
    ProfileStore store(folder.path);
    const std::vector slots{Slot::game("golf"), Slot::playtest("golf"), Slot::daily(day("2026-03-01")),
                            Slot::daily(day("2026-03-02")), Slot::game("2026-03-01")};
    for (int i = 0; i < count_of(slots); ++i) {
        Sitting each = sitting("golf", i, i + 1);
        each.slot = slots[i];
        store.save(each);
    }
    for (int i = 0; i < count_of(slots); ++i) CHECK(loaded(store, slots[i]).as<Solitaire>().moves_made() == i + 1);
    store.discard(slots[1], 1);
    CHECK_FALSE(store.load(slots[1])->has_value());
    CHECK(store.unfinished().size() == 4);
}

TEST_CASE("the lobby's list has begun, unfinished games, even of rulesets that are gone") {
    const ScratchFolder folder;
    ProfileStore store(folder.path);
    store.save(sitting("freecell", 1));
    win_a_game(store, 2);
    Variant mine = variant("klondike-1", {{"stock.draw", 2}});
    mine.id = "deleted";
    mine.ruleset.name = {{"ko", "내 게임"}};
    Sitting orphan{3, Slot::game("deleted"), held(*Solitaire::start(mine, Seed{7})), {}, 9000};
    REQUIRE_FALSE(orphan.as<Solitaire>().play("draw", 500));
    store.save(orphan);

    const std::vector<SaveSummary> list = store.unfinished();
    REQUIRE(list.size() == 1);
    CHECK(list[0].slot == orphan.slot);
    CHECK(list[0].name == mine.ruleset.name);
    CHECK(list[0].moves == 1);
    CHECK(list[0].elapsed == 9000);
    CHECK(store.last_played().at("deleted") == list[0].last_played);
    CHECK(store.last_played().size() == 3);
    CHECK(loaded(store, orphan.slot).as<Solitaire>().variant() == mine);
}

TEST_CASE("one more move in a game of thousands writes only a few pages") {
    const ScratchFolder folder;
    ProfileStore store(folder.path);
    Sitting marathon{1, Slot::game("klondike-1"), held(game("klondike-1", 1))};
    const auto draw = [&] { return marathon.as<Solitaire>().play("draw", marathon.elapsed += 1000); };
    for (int i = 0; i < 5000; ++i) draw();
    store.save(marathon);
    const Path log = log_of(folder.path / "profile.db");
    const std::uintmax_t before = std::filesystem::file_size(log);
    REQUIRE_FALSE(draw());
    store.save(marathon);
    CHECK(std::filesystem::file_size(log) - before < 6 * 4096);
    CHECK(loaded(store, marathon.slot).as<Solitaire>().moves_made() == 5001);

    marathon.as<Solitaire>().seek(130);
    REQUIRE_FALSE(draw());
    store.save(marathon);
    CHECK(json_of(loaded(store, marathon.slot)) == json_of(marathon));
}

TEST_CASE("a win counts once, however it is undone, won again, abandoned or reloaded") {
    const ScratchFolder folder;
    ProfileStore store(folder.path);
    Sitting golf = sitting("golf", 9, to_the_win);
    Sitting stale = copy_of(golf);
    const auto conclusion = store.conclude(golf, shipped(), noon("2026-03-02"));
    REQUIRE(conclusion);
    CHECK(std::ranges::count(conclusion->unlocked, "first-win") == 1);
    CHECK(store.history() == GameResults{conclusion->result});
    CHECK(Solitaire::from_record(*store.record_of(9))->won());

    golf.as<Solitaire>().seek(3);
    store.save(golf);
    golf = loaded(store, golf.slot);
    CHECK_FALSE(golf.at_stake());
    CHECK_FALSE(store.conclude(golf, shipped(), noon("2026-03-03")));
    play_to(golf, to_the_win);
    CHECK_FALSE(store.conclude(golf, shipped(), noon("2026-03-03")));
    // As another running copy would have it.
    stale.as<Solitaire>().seek(3);
    CHECK_FALSE(store.conclude(stale, shipped(), noon("2026-03-03")));
    CHECK(store.history() == GameResults{conclusion->result});
}

TEST_CASE("abandoning is a loss that can be watched, and a win of the same game replaces it") {
    const ScratchFolder folder;
    ProfileStore store(folder.path);
    Sitting golf = sitting("golf", 4, 5);
    Sitting elsewhere = copy_of(golf);
    store.save(golf);
    CHECK(store.history().empty());
    REQUIRE(store.conclude(golf, shipped(), noon("2026-03-02")));
    CHECK(store.saves().empty());
    CHECK(Solitaire::from_record(*store.record_of(4))->moves_made() == 5);
    CHECK(statistics_of(store.history()).won == 0);

    play_to(elsewhere, to_the_win);
    REQUIRE(store.conclude(elsewhere, shipped(), noon("2026-03-02")));
    CHECK(statistics_of(store.history()).played == 1);
    CHECK(statistics_of(store.history()).won == 1);
    CHECK(store.record_of(5).error().front().what.key == "profile.no_record");
}

TEST_CASE("settings and unlocks are remembered") {
    const ScratchFolder folder;
    {
        ProfileStore store(folder.path);
        store.set_setting("name", "x");
        store.set_setting("name", "'; DROP TABLE settings; -- 민지");
        store.set_setting("empty", "");
        win_a_game(store, 1);
    }
    ProfileStore store(folder.path);
    CHECK(store.settings() == SettingTexts{{"name", "'; DROP TABLE settings; -- 민지"}, {"empty", ""}});
    CHECK(store.unlocks().at("first-win") == noon("2026-03-02").at);
    CHECK(store.unlock_earned(all_achievements(shipped()), {}).empty());
}

TEST_CASE("a save that cannot be replayed is reported once, and kept") {
    const ScratchFolder folder;
    const Path file = folder.path / "profile.db";
    ProfileStore(folder.path).save(sitting("golf", 1, 5));
    run_sql(file, GENERATE("UPDATE save_parts SET text = replace(text, '1000 ', '1000 x') WHERE part = 1",
                           "UPDATE save_parts SET text = '{' WHERE part = 0", "UPDATE saves SET moves = 6"));
    ProfileStore store(folder.path);
    const auto first = store.load(Slot::game("golf"));
    REQUIRE_FALSE(first);
    CHECK(first.error().front().file == file.string());
    CHECK_FALSE(store.load(Slot::game("golf"))->has_value());
    store.save(sitting("golf", 2, 1));
    CHECK(Database(file, Database::Access::read).number("SELECT count(*) FROM save_parts") == 4);
}

TEST_CASE("concluding a win again leaves its save") {
    const ScratchFolder folder;
    ProfileStore store(folder.path);
    Sitting golf = sitting("golf", 1);
    while (!golf.as<Solitaire>().won()) play_to(golf, golf.as<Solitaire>().moves_made() + 1);
    CHECK(store.conclude(golf, shipped(), noon("2026-03-02")));
    CHECK_FALSE(store.conclude(golf, shipped(), noon("2026-03-02")));
    CHECK(loaded(store, golf.slot).recorded);
}

TEST_CASE("a profile of version 1 keeps opening") {
    const ScratchFolder folder;
    run_sql(folder.path / "profile.db", text_of(source_folder() / "tests/data/profile-v1.sql"));
    ProfileStore store(folder.path);
    REQUIRE_FALSE(store.warning());
    const Sitting klondike = loaded(store, Slot::game("klondike-1"));
    CHECK(klondike.as<Solitaire>().moves_made() == 8);
    CHECK(klondike.as<Solitaire>().moves_to_redo() == 2);
    CHECK(klondike.elapsed == 10'000);
    CHECK(klondike.conduct == Conduct{1, 2});
    const GameResults history = store.history();
    REQUIRE(history.size() == 1);
    CHECK(history[0].slot.date() == day("2026-03-01"));
    const Solitaire won = *Solitaire::from_record(*store.record_of(history[0].id));
    CHECK(won.won());
    // If this changes, every player's records are orphaned.
    CHECK(records_key(won.variant()) == history[0].key);
    CHECK(store.unlocks().contains("daily-1"));
    CHECK(store.settings().at("name") == "민지");
}

TEST_CASE("a profile of version 2 keeps opening") {
    const ScratchFolder folder;
    run_sql(folder.path / "profile.db", text_of(source_folder() / "tests/data/profile-v2.sql"));
    ProfileStore store(folder.path);
    REQUIRE_FALSE(store.warning());
    const Sitting golf = loaded(store, Slot::game("golf"));
    CHECK(golf.game->ruleset_id() == "golf");
    REQUIRE(golf.notes.find_path("label"));
    CHECK(*golf.notes.find_path("label") == Value("label.winnable.easy"));
}

TEST_CASE("puzzles that were solved under version 2 get their stars") {
    const ScratchFolder folder;
    run_sql(folder.path / "profile.db", text_of(source_folder() / "tests/data/profile-v2.sql") + R"(
        INSERT INTO results VALUES(1,'puzzle','one','one',0,'duel','puzzle','{}',1,'','won',0,0,0,0,9,5,0,0,0,0,0,0,'{"turns":3}');
        INSERT INTO results VALUES(2,'puzzle','two','two',0,'duel','puzzle','{}',1,'','won',0,0,1,0,9,5,0,0,4,0,0,0,'{}');
        INSERT INTO results VALUES(3,'game','golf','golf',0,'boards','golf','{}',1,'','won',0,0,2,0,9,5,0,0,0,0,0,0,'{}');)");
    const GameResults history = ProfileStore(folder.path).history();
    CHECK(Stars(history).of(Slot{SlotKind::puzzle, "one"}) == 3);
    CHECK(Stars(history).total() == 5);
    CHECK(fact_of(history.at(0), Fact::turns) == 3);
}

TEST_CASE("a profile of version 3 keeps opening") {
    const ScratchFolder folder;
    run_sql(folder.path / "profile.db", text_of(source_folder() / "tests/data/profile-v3.sql"));
    ProfileStore store(folder.path);
    REQUIRE_FALSE(store.warning());
    CHECK(Stars(store.history()).of(Slot::challenge("first-steps-1")) == 3);
    const Sitting second = loaded(store, Slot::challenge("first-steps-2"));
    CHECK(second.as<Solitaire>().terms().value().goal.aim == GoalKind::turn_up);
    CHECK(second.as<Solitaire>().moves_made() == 1);
}

TEST_CASE("a profile of version 4 keeps opening", "[rivals]") {
    const ScratchFolder folder;
    run_sql(folder.path / "profile.db", text_of(source_folder() / "tests/data/profile-v4.sql"));
    ProfileStore store(folder.path);
    REQUIRE_FALSE(store.warning());
    const GameResults history = store.history();
    CHECK(Stars(history).of(Slot{SlotKind::rival, "mine.ann"}) == 3);
    for (const Company company : {Company::none, Company::room, Company::screen})
        CHECK(statistics_of(history, company).played == 1);
    for (const GameResult& result : history) CHECK((*game_from_record(*store.record_of(result.id)))->status().over);
    CHECK(loaded(store, {SlotKind::rival, "mine.bo"}).as<duel::Duel>().players().rival == "mine.bo");
}

TEST_CASE("migration takes all its steps or none") {
    const ScratchFolder folder;
    ProfileStore(folder.path).set_setting("name", "Min");
    Database database(folder.path / "profile.db", Database::Access::write);
    std::vector steps(profile_migrations().begin(), profile_migrations().end());
    const int current = count_of(steps);
    steps.emplace_back("ALTER TABLE settings ADD COLUMN note TEXT DEFAULT 'none'");
    steps.emplace_back("DELETE FROM no_such_table");
    CHECK_THROWS_AS(migrate(database, steps), DatabaseError);
    CHECK(checked_version(database) == current);

    steps.pop_back();
    migrate(database, steps);
    CHECK(checked_version(database, steps) == current + 1);
    CHECK(database.number("SELECT count(*) FROM settings WHERE value = 'Min' AND note = 'none'") == 1);
}
