#include "tests/io/profile_support.hpp"

using namespace baize;
using namespace baize::test;

namespace {

struct TwoWindows : ScratchFolder {
    Slot slot = Slot::game("golf");
    ProfileStore one{path};
    ProfileStore other{path};

    // The moves of each game that a player gets by opening the slot and ending its game, until it is empty.
    std::vector<int> games_left() const {
        ProfileStore store(path);
        std::vector<int> moves;
        for (store.call_next_in_line(slot); !store.unfinished().empty(); store.call_next_in_line(slot)) {
            Sitting game = loaded(store, slot);
            moves.push_back(game.as<Solitaire>().moves_made());
            store.conclude(game, shipped(), noon("2026-03-02"));
        }
        return moves;
    }
};

void play_and_save(ProfileStore& store, Sitting& game, int moves) {
    play_to(game, moves);
    store.save(game);
}

} // namespace

TEST_CASE_METHOD(TwoWindows, "two games in one slot are both kept, each once and as it was last played") {
    Sitting first = sitting("golf", 1);
    Sitting second = sitting("golf", 2);
    for (int moves = 1; moves <= 4; ++moves) {
        play_and_save(one, first, moves);
        play_and_save(other, second, 2 * moves);
    }
    CHECK(one.take_news() == std::vector{message("profile.slot_shared")});
    SECTION("they come back in turn") { CHECK(games_left() == std::vector{8, 4}); }
    SECTION("giving one up leaves the other") {
        one.conclude(first, shipped(), noon("2026-03-02"));
        CHECK(games_left() == std::vector{8});
    }
    SECTION("a fresh deal displaces neither") {
        ProfileStore(path).save(sitting("golf", 3));
        CHECK(games_left() == std::vector{8, 4});
    }
    SECTION("an export carries both") {
        const TwoWindows elsewhere;
        REQUIRE_FALSE(export_profile(one, path / "parcel"));
        CHECK(ProfileStore(elsewhere.path).import_from(path / "parcel")->saves == 2);
        CHECK(ProfileStore(elsewhere.path).import_from(path / "parcel")->saves == 0);
        CHECK(elsewhere.games_left() == std::vector{8, 4});
    }
}

TEST_CASE_METHOD(TwoWindows, "a window that was left open takes no moves from the same game in another") {
    Sitting stale = sitting("golf", 1, 2);
    one.save(stale);
    Sitting fresh = loaded(other, slot);
    play_and_save(other, fresh, 9);
    SECTION("when only its clock runs") {
        stale.elapsed += 5000;
        one.save(stale);
        CHECK(games_left() == std::vector{9});
    }
    SECTION("when it moves too") {
        play_and_save(one, stale, 3);
        play_and_save(other, fresh, 10);
        play_and_save(one, stale, 4);
        CHECK(games_left() == std::vector{4, 10});
    }
    SECTION("when it gives the game up, and the other plays on") {
        one.conclude(stale, shipped(), noon("2026-03-02"));
        play_and_save(other, fresh, 10);
        CHECK(one.history().empty());
        CHECK(games_left() == std::vector{10});
    }
}

TEST_CASE_METHOD(TwoWindows, "a game against a rival stays in its slot, under its ruleset's new id") {
    Sitting begun = sitting("golf", 1, 5);
    begun.slot = {SlotKind::rival, "mine.ann"};
    one.save(begun);
    one.rename_ruleset("golf", "putt", {{"en", "Putt"}});

    CHECK(other.saves().at(0).ruleset == "putt");
    const Sitting game = loaded(other, begun.slot);
    CHECK(game.game->key().ruleset == "putt");
    CHECK(game.as<Solitaire>().moves_made() == 5);
}

TEST_CASE_METHOD(TwoWindows, "a renamed ruleset keeps its save, its results and their replays") {
    win_a_game(one, 1);
    one.save(sitting("golf", 2, 5));
    one.save(sitting("freecell", 3, 5));
    const LocalText name{{"en", "Putt"}};
    one.rename_ruleset("golf", "putt", name);

    CHECK_FALSE(other.load(slot)->has_value());
    const Sitting game = loaded(other, Slot::game("putt"));
    CHECK(game.as<Solitaire>().moves_made() == 5);
    CHECK(game.as<Solitaire>().variant().id == "putt");
    CHECK(game.as<Solitaire>().variant().ruleset.name == name);
    CHECK(other.history().at(0).key == records_key(game.as<Solitaire>().variant()));
    CHECK(Solitaire::from_record(*other.record_of(1))->variant().id == "putt");
    CHECK(other.last_played().contains("putt"));
    CHECK(loaded(other, Slot::game("freecell")).id == 3);
}
