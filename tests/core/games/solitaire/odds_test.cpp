#include "core/data/json.hpp"
#include "core/data/read.hpp"
#include "core/games/solitaire/lab/odds_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shipped.hpp"

namespace baize::test {
namespace {

Result<OddsList, Problems> odds_in(const std::string& file) {
    return read<OddsList>(*parse_json(text_of(source_folder() / file)));
}

MeasuredOdds surveyed(const Variant& game, const OddsPlan& plan) {
    OddsSurvey survey(game, plan);
    while (!survey.done()) survey.take_next_deal();
    return survey.odds();
}

} // namespace

TEST_CASE("every shipped game has odds for its present rules") {
    const auto list = odds_in("assets/odds/solitaire.json");
    REQUIRE(list);
    for (const std::string& id : shipped_ids()) {
        CAPTURE(id);
        CHECK(list->find(odds_key(variant(id).ruleset.rules)));
    }
    CHECK_FALSE(list->find(odds_key(variant("klondike-1", {{"stock.draw", 11}}).ruleset.rules)));
}

// Blake and Gent, arXiv 1906.12314, in percent.
TEST_CASE("the shipped odds agree with the published ones within three standard errors") {
    const std::map<std::string, double> published{{"accordion", 99.999},
                                                  {"alpha-star", 47.794},
                                                  {"beleaguered-castle", 68.170},
                                                  {"black-hole", 86.944},
                                                  {"carpet", 95.186},
                                                  {"easthaven", 82.84},
                                                  {"eight-off", 99.881},
                                                  {"fan", 48.776},
                                                  {"freecell", 99.999},
                                                  {"gaps-basic", 24.902},
                                                  {"gaps-one-deal", 85.8},
                                                  {"golf", 45.11},
                                                  {"king-albert", 68.542},
                                                  {"klondike-1", 90.48},
                                                  {"klondike-3", 81.95},
                                                  {"seahaven-towers", 89.332},
                                                  {"somerset", 53.725},
                                                  {"spanish-patience", 99.863},
                                                  {"stronghold", 97.379},
                                                  {"streets-and-alleys", 51.187},
                                                  {"thirty-six", 94.674}};
    const auto list = odds_in("assets/odds/solitaire.json");
    for (const auto& [id, percent] : published) {
        CAPTURE(id);
        const MeasuredOdds* odds = list->find(odds_key(variant(id).ruleset.rules));
        REQUIRE(odds);
        const double share = percent / 100;
        const double margin = 3 * std::sqrt(share * (1 - share) / odds->deals);
        CHECK(odds->least_winnable() <= share + margin);
        CHECK(odds->most_winnable() >= share - margin);
    }
}

TEST_CASE("an odds file of format 1 still opens, and its figures say how rough they are") {
    const auto list = odds_in("tests/data/odds-v1.json");
    REQUIRE(list);
    const MeasuredOdds& odds = list->games.at(0);
    CHECK(winnable_text(odds) == "50–80%");
    CHECK(blind_text(odds) == "~40%");
    CHECK(winnable_text({.deals = 1000, .winnable = 999}) == "99%");
    CHECK(winnable_text({.deals = 1000, .winnable = 1}) == "<1%");
    CHECK(blind_text({.deals = 10, .winnable = 5}) == "?");
    CHECK(blind_text({.deals = 100, .winnable = 100, .hint_games = 2}) == "0–66%");
    CHECK_FALSE(odds.are_proofs_rare());
    CHECK(MeasuredOdds{.deals = 100, .unknown = 100, .mean_nodes = 200'000}.are_proofs_rare());
    CHECK_FALSE(read<OddsList>(*parse_json(R"({"format":1,"games":[{"deals":1,"winnable":2}]})")));
}

TEST_CASE("a range of fair play is rounded alike in its figure and in its sentence") {
    const MeasuredOdds odds{.deals = 20, .unknown = 20, .hint_games = 1};
    CHECK(blind_text(odds) == "0–80%");
    CHECK(odds_details(odds).at(1) == message("odds.hinted", 1, 0, 0, 80));
}

TEST_CASE("odds count what the bots do, within a budget") {
    const Variant golf = variant("golf");
    Tally solver;
    Tally hint;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        solver += play_deal(golf, seed, SolitaireBot::solver, {});
        hint += play_deal(golf, seed, SolitaireBot::hint, {});
    }
    const MeasuredOdds odds = surveyed(golf, {.deals = 8, .node_limit = default_nodes});
    CHECK(odds.winnable == solver.wins);
    CHECK(odds.hint_games == solver.wins);
    CHECK(odds.blind_share()->value == Approx(static_cast<double>(hint.wins) / 8));
    CHECK(surveyed(golf, {.node_limit = 1000, .budget = 1}).deals == OddsPlan::fewest_deals);

    OddsSurvey stopped(golf, {.deals = 1});
    stopped.take_next_deal([] { return true; });
    CHECK_FALSE(stopped.done());
}

} // namespace baize::test
