#include "core/games/duel/bots/sure_win.hpp"
#include "core/profile/achievements.hpp"
#include "tests/core/games/duel/support.hpp"

#include <set>

namespace baize::duel {

TEST_CASE("each of the duel's 79 rule cases plays as its file says") {
    std::set<int> numbers;
    for (const auto& file :
         std::filesystem::directory_iterator(test::source_folder() / "tests/core/games/duel/cases")) {
        CAPTURE(file.path().filename());
        const Scenario scenario = valid(read_scenario(toml(test::text_of(file.path()))));
        Duel duel = valid(start_scenario(shipped(), scenario));
        if (const auto wrong = run_script(scenario, duel)) FAIL_CHECK(english()(*wrong));
        numbers.insert(scenario.order);
    }
    CHECK(numbers.size() == 79);
    CHECK(*numbers.rbegin() == 79);
}

TEST_CASE("a duel's script fails at the step that is wrong") {
    const auto complaint = [](const std::string& step) {
        const Scenario scenario =
            valid(read_scenario(toml("steps = [\"A battle\", " + step + "]\na.monsters = [\"ashtail-fox\"]")));
        Duel duel = valid(start_scenario(shipped(), scenario));
        const Problem wrong = run_script(scenario, duel).value();
        return wrong.key + ": " + english()(wrong.what);
    };
    CHECK(complaint(R"({ expect = "B life 1" })") == R"(steps.2: expected "B life 1", but found 8000)");
    CHECK(complaint(R"({ refused = "A attack ashtail-fox" })") ==
          R"(steps.2: "A attack ashtail-fox" should be refused, but is allowed)");
    CHECK(complaint(R"("A turn ashtail-fox")").ends_with("only in your main phase."));
    CHECK(complaint(R"({ expect = "wolf zone grave" })").find("is not a fact") != std::string::npos);
}

TEST_CASE("the shipped puzzles and the tutorial follow their scripts to a win") {
    CHECK(scenarios_for(shipped(), Purpose::puzzle).size() == 20);
    CHECK(scenarios_for(shipped(), Purpose::tutorial).size() == 1);
    for (const auto& [id, scenario] : shipped().all<duel::Scenario>().entries) {
        for (const Problem& problem : script_problems(shipped(), scenario)) FAIL_CHECK(english()(problem));
        CHECK(scenario.value.steps.back().expect.starts_with("game result A"));
        CHECK(scenario.value.text.contains("ko"));
        for (const ScriptStep& step : scenario.value.steps) CHECK(step.text.contains("ko") == step.text.contains("en"));
    }
}

TEST_CASE("a puzzle whose steps do not win is at fault") {
    auto puzzle = shipped().all<duel::Scenario>().entries.at(scenarios_for(shipped(), Purpose::puzzle).front());
    puzzle.value.steps.resize(1);
    const Problems problems = script_problems(shipped(), puzzle);
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().what.key == "duel.problem.steps_do_not_win");
}

TEST_CASE("the puzzles have one place each on the map, and the last achievement asks for all of them") {
    int place = 0;
    for (const std::string& id : scenarios_for(shipped(), Purpose::puzzle))
        CHECK(shipped().find<duel::Scenario>(id)->order == ++place);
    CHECK(shipped().find<Achievement>("duel-puzzles-20")->need == place);
}

TEST_CASE("each puzzle is won against any defence, and hard solves it but easy does not") {
    for (const std::string& id : scenarios_for(shipped(), Purpose::puzzle)) {
        CAPTURE(id);
        const Duel start = valid(start_scenario(shipped(), *shipped().find<duel::Scenario>(id)));
        CHECK(find_sure_win(start.rules(), std::span(&start.match().state(), 1), 1'000'000).move);
        for (const Bot bot : {Bot::hard, Bot::easy}) {
            Duel duel = start;
            Rng rng(1);
            while (!duel.status().over && duel.match().state().turn == 3)
                play_one(duel, duel.status().to_move == 0 ? bot : Bot::normal, rng);
            CHECK((duel.status().winner == 0 && duel.match().state().turn == 3) == (bot == Bot::hard));
        }
    }
}

} // namespace baize::duel
