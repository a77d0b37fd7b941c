#include "core/profile/result.hpp"
#include "tests/core/games/duel/support.hpp"

#include <set>

namespace baize::duel {
namespace {

constexpr int deck_count = full_decks.size();

Matrix every_pairing(std::int64_t games) {
    Matrix matrix;
    for (int i = 0; i < deck_count; ++i) {
        for (int j = i + 1; j < deck_count; ++j) {
            const Pairing pairing =
                valid(make_pairing(ruleset(), all_cards(shipped()), {deck(full_decks[i])}, {deck(full_decks[j])}));
            matrix.pairs[{i, j}] = play_games(pairing, 1, 0, games);
        }
    }
    return matrix;
}

// In how many of `duels` against itself the deck's first seat made such a summon.
int duels_with(How how, const std::string& id, int duels) {
    int count = 0;
    for (int seed = 0; seed < duels; ++seed) {
        Duel duel = new_duel(id, id, seed);
        const auto is_wanted = [&](const Event& event) {
            return event.what == Happened::summoned && event.seat == 0 && event.how == how;
        };
        bool seen = false;
        for (Rng rng(seed); !duel.status().over && !seen; seen = std::ranges::any_of(duel.last_events(0), is_wanted))
            play_one(duel, Bot::normal, rng);
        count += seen ? 1 : 0;
    }
    return count;
}

} // namespace

TEST_CASE("every shipped card has a picture of its own") {
    std::set<std::string> drawings;
    for (const auto& [id, card] : all_cards(shipped())) {
        CAPTURE(id);
        CHECK(drawings.insert(test::text_of(test::source_folder() / "assets/cards" / card.art)).second);
    }
}

TEST_CASE("under normal bots no deck wins or loses two duels in three against the rest") {
    constexpr int games = 14;
    const Matrix matrix = every_pairing(games);
    for (int i = 0; i < deck_count; ++i) {
        CAPTURE(full_decks[i]);
        Tally tally;
        for (int j = 0; j < deck_count; ++j) tally += i == j ? Tally() : matrix.between(i, j);
        REQUIRE(tally.games == std::int64_t{games} * (deck_count - 1));
        CHECK(3 * tally.wins[0] > tally.games);
        CHECK(3 * tally.wins[1] > tally.games);
    }
}

// With fewer games, chance alone would put one of the 28 pairings out of bounds.
TEST_CASE("under normal bots every pairing of the full decks lies between 40% and 60%", "[.long]") {
    for (const auto& [pair, tally] : every_pairing(2000).pairs) {
        CAPTURE(full_decks[pair.first], full_decks[pair.second]);
        CHECK(tally.wins[0] >= 800);
        CHECK(tally.wins[1] >= 800);
    }
}

TEST_CASE("the normal bot fuses and performs rituals with the decks that are built for it") {
    CHECK(duels_with(How::fusion, "forge", 12) >= 8);
    CHECK(duels_with(How::ritual, "star", 12) >= 8);
    CHECK(duels_with(How::fusion, "hollow", 12) >= 5);
}

TEST_CASE("a duel saved before a card was redrawn still counts as played with the shipped cards") {
    const auto counts_after = [](const std::function<void(Card&)>& change) {
        Library cards = all_cards(shipped());
        change(cards.at("fledgling"));
        const Duel duel = valid(Duel::start("duel", ruleset(), cards, {1, 0, {deck("gale"), deck("grove")}},
                                            {{std::nullopt, Bot::normal}}));
        return duel.completed({}, shipped()).value_or(GameResult()).as_shipped;
    };
    CHECK(counts_after([](Card& card) { card.art = "art/hatching-day.svg"; }));
    CHECK_FALSE(counts_after([](Card& card) { card.atk += 100; }));
}

} // namespace baize::duel
