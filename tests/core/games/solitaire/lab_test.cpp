#include "core/data/toml.hpp"
#include "core/games/solitaire/lab/report.hpp"
#include "core/games/solitaire/position_key.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shipped.hpp"

using namespace baize;
using namespace baize::test;

namespace {

Study finished(const Variant& studied, const StudyPlan& plan) {
    Study study(plan);
    while (!study.done()) {
        for (const Task& task : study.tasks()) study.learn(perform(studied, task).value());
    }
    return study;
}

Variant scored(const std::string& id, Deed deed, int points) {
    Variant edited = variant(id);
    edited.scoring.points.by_deed[static_cast<int>(deed)] = {points};
    return edited;
}

} // namespace

TEST_CASE("studies of separate seed ranges add up exactly") {
    const auto row = [](std::uint64_t first, int deals) {
        return Value(balance_row(finished(variant("klondike-3"), {first, deals, 20'000, 15}).balance()));
    };
    const Value whole = row(1, 40);
    const Value start = row(1, 17);
    const Value rest = row(18, 23);
    for (const auto& [key, value] : *whole.as<Value::Table>()) {
        CAPTURE(key);
        if (const auto* count = value.as<std::int64_t>())
            CHECK(*count == *start.find(key)->as<std::int64_t>() + *rest.find(key)->as<std::int64_t>());
    }
    CHECK(*whole.find("strong_games") == Value(2));
}

TEST_CASE("figures sharpen stage by stage, and unknown deals are counted, not dropped") {
    Study study({.deals = 60, .nodes = 200'000, .strong_every = 0});
    std::vector<std::int64_t> unknown;
    for (; !study.done(); unknown.push_back(study.balance().unknown)) {
        for (const Task& task : study.tasks()) study.learn(perform(variant("klondike-3"), task).value());
        const Balance balance = study.balance();
        CHECK(balance.deals() == 60);
        CHECK(balance.winnable_share().high >= static_cast<double>(balance.winnable + balance.unknown) / 60);
    }
    CHECK(unknown.front() > unknown.back());
    CHECK(study.progress() == 1);
}

TEST_CASE("a task that was stopped finds nothing") {
    CHECK_FALSE(perform(variant("spider-4"), {StudyStage::search, 1'000'000, {1}}, [] { return true; }));
}

TEST_CASE("a mean's interval is 1.96 standard errors each way") {
    Moments moments;
    for (const int value : {2, 4, 4, 4, 5, 5, 7, 9}) moments.add(value);
    CHECK(moments.mean().value == 5);
    CHECK(moments.mean().high == Approx(5 + 1.96 * std::sqrt(32.0 / 7 / 8)));
}

TEST_CASE("no shipped game has a loop that earns points") {
    for (const std::string& id : shipped_ids()) {
        CAPTURE(id);
        const auto loop = find_score_loop(variant(id));
        CHECK_THAT(loop ? loop_text(*loop) : "", Catch::Equals(""));
    }
}

TEST_CASE("each kind of loop is found, comes back to its start, and pays") {
    Variant streaky = variant("klondike-1");
    streaky.scoring.streak = 1;
    for (const Variant& faulty :
         {scored("klondike-1", Deed::foundation_to_column, -9), scored("klondike-3", Deed::recycle, 1),
          scored("freecell", Deed::to_cell, 1), scored("spider-1", Deed::column_to_column, 2), streaky}) {
        CAPTURE(faulty.id);
        const auto loop = find_score_loop(faulty);
        REQUIRE(loop);
        Solitaire game = *Solitaire::start(faulty, Seed{loop->seed});
        for (const std::string& move : loop->lead_in) REQUIRE_FALSE(game.play(move, 0));
        const std::uint64_t start = position_key(game.state());
        const std::int64_t before = game.score(0).total;
        for (int round = 0; round < 30; ++round) {
            for (const std::string& move : loop->moves) REQUIRE_FALSE(game.play(move, 0));
        }
        CHECK(position_key(game.state()) == start);
        CHECK(game.score(0).total >= before + 30);
    }
}

TEST_CASE("limited recycles are no loop") { CHECK_FALSE(find_score_loop(scored("klondike-vegas", Deed::recycle, 50))); }

TEST_CASE("tuning turns only the knobs it is given, and finds a pair that neither reaches alone") {
    const Variant start = variant("klondike-3");
    std::vector<Knob> knobs = knobs_of(start.ruleset.rules);
    std::erase_if(knobs, [](const Knob& knob) { return knob.key != "stock.draw" && knob.key != "cells.count"; });
    for (Knob& knob : knobs) knob.values.resize(knob.key == "cells.count" ? 11 : 13);
    Tuning tuning(start, knobs, {Yardstick::winnable, 0.371});
    while (!tuning.round().empty()) {
        std::vector<Balance> balances;
        for (const Tuning::Candidate& candidate : tuning.round()) {
            const auto& rules = std::get<piles::Rules>(candidate.variant.ruleset.rules);
            balances.push_back(
                {.winnable = 1000 - 70 * rules.stock.draw + rules.cells.front().count, .quick = {.moves = {1000}}});
        }
        tuning.learn(balances);
    }
    CHECK(to_text(tuning.nearest().front().changes) == "stock.draw=9 cells.count=1");
    CHECK(count_of(tuning.nearest()) < 60);
}

TEST_CASE("the winnable share is a range while many deals are unknown") {
    CHECK(winnable_text({.winnable = 170, .unknown = 34, .quick = {.moves = {300}}}) == "57–68%");
    CHECK(winnable_text({.winnable = 170, .unknown = 2, .quick = {.moves = {300}}}) == "56.7%");
}
