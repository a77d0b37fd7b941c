#include "core/data/json.hpp"
#include "core/data/toml.hpp"
#include "core/games/solitaire/challenge/daily_challenges.hpp"
#include "core/games/solitaire/challenge/finder.hpp"
#include "core/games/solitaire/challenge/goal_search.hpp"
#include "core/games/solitaire/coach/dead_end.hpp"
#include "core/games/solitaire/coach/hint.hpp"
#include "core/games/solitaire/coach/review.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shipped.hpp"

using namespace baize;
using namespace baize::test;

namespace {

Solitaire shipped_challenge(const std::string& id) {
    return *start_challenge(shipped(), find_challenge(shipped(), id).value().challenge, true);
}

// What `check` says of that file.
Problems faults_of(const std::string& text) {
    std::vector<Source> sources = shipped_sources();
    sources.push_back({"mine.toml", "challenges/mine.toml", text});
    const Catalog catalog = load_catalog(sources, &shipped());
    return catalog.problems.empty() ? look_up(catalog, {Folder::challenges, "mine"})->kind->examine(catalog, "mine")
                                    : catalog.problems;
}

// By trying every line.
std::optional<int> fewest_moves(Solitaire& game) {
    if (game.won()) return 0;
    std::optional<int> fewest;
    const int made = game.moves_made();
    for (const Gesture move : game.options()) {
        REQUIRE_FALSE(game.play(move, 0));
        if (const auto rest = fewest_moves(game)) fewest = std::min(fewest.value_or(*rest + 1), *rest + 1);
        game.seek(made);
    }
    return fewest;
}

} // namespace

TEST_CASE("each shipped challenge's solution earns three stars, and each series gets harder", "[challenges]") {
    const auto& files = shipped().all<ChallengeFile>().entries;
    CHECK(files.size() >= 12);
    for (const auto& [id, file] : files) {
        const std::vector<Challenge>& challenges = file.value.challenges;
        CAPTURE(id);
        CHECK(challenges.size() == 12);
        CHECK(file.value.name.contains("ko"));
        CHECK(std::ranges::is_sorted(challenges, {}, &Challenge::difficulty));
        CHECK(challenges.back().difficulty > 2 * challenges.front().difficulty);
        for (const Challenge& challenge : challenges) {
            CAPTURE(challenge.ruleset, challenge.seed);
            const auto game = start_challenge(shipped(), challenge, true);
            REQUIRE(game);
            CHECK(is_solution(*game, challenge.solution));
            CHECK(challenge.terms.stars_for(count_of(words_in(challenge.solution))) == most_stars);
        }
    }
}

TEST_CASE("two years of daily challenges are frozen, solved, and in four games a day", "[challenges]") {
    const std::string text = text_of(source_folder() / "assets/dailies/challenges.jsonl");
    CHECK(hash_text(text) == 0x51A3FADFA027E4D3ULL);
    const auto pool = DailyChallenges::read(text);
    REQUIRE(pool);
    CHECK(pool->days() > 2 * 365);
    for (int day = 0; day < pool->days(); ++day) {
        std::set<std::string> games;
        for (int number = 1; number <= daily_challenges; ++number) {
            CAPTURE(day, number);
            const auto dealt = pool->deal({Date(std::chrono::days(day)), number});
            REQUIRE(dealt);
            REQUIRE(is_solution(dealt->game, dealt->challenge.solution));
            games.insert(dealt->challenge.ruleset);
        }
        REQUIRE(games.size() == daily_challenges);
    }
}

TEST_CASE("the search for a goal agrees with trying every line", "[challenges]") {
    const Variant columns = variant(
        "klondike-1",
        {{"deck.ranks", 4}, {"tableau.cards", Value::List{2, 3, 4}}, {"tableau.face_down", Value::List{1, 1, 1}}});
    const Variant board = variant("tripeaks");
    const std::vector<std::pair<const Variant*, Objective>> cases{{&columns, {GoalKind::home, 3}},
                                                                  {&columns, {GoalKind::cards, 0, {"2S"}}},
                                                                  {&columns, {GoalKind::clear, 0, {}, {"t2"}}},
                                                                  {&columns, {GoalKind::turn_up, 2}},
                                                                  {&columns, {GoalKind::score, 25}},
                                                                  {&board, {GoalKind::streak, 3}},
                                                                  {&board, {GoalKind::home, 4}},
                                                                  {&board, {GoalKind::clear, 0, {}, {"b20", "b23"}}}};
    std::map<Verdict, int> verdicts;
    for (const auto& [rules, goal] : cases) {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            CAPTURE(rules->id, name_of(goal.aim), seed);
            Solitaire game = *Solitaire::start(*rules, Seed{seed}, {.goal = goal, .limits = {.moves = 5}});
            const auto fewest = fewest_moves(game);
            const Solution found = solve_goal_briefly(game, {300'000});
            ++verdicts[found.verdict];
            CHECK(count_of(found.line) == fewest.value_or(0));
            if (found.verdict == Verdict::unknown) CHECK(goal.aim == GoalKind::score);
            if (found.verdict != Verdict::unknown) CHECK((found.verdict == Verdict::winnable) == fewest.has_value());
        }
    }
    CHECK(verdicts[Verdict::winnable] > 15);
    CHECK(verdicts[Verdict::unwinnable] > 15);
}

TEST_CASE("hints lead to the goal, and do not depend on hidden cards", "[challenges]") {
    for (const char* id : {"first-steps-1", "first-steps-2", "open-country-1"}) {
        Solitaire game = shipped_challenge(id);
        for (Coach coach; const auto hint = coach.hint(game);) REQUIRE_FALSE(game.play(*hint, 0));
        CHECK(game.won());
    }
    // The A♦ shows, and the A♥ could be anywhere.
    const Solitaire aces =
        *Solitaire::start(variant("klondike-1"), Seed{528680}, {.goal = {GoalKind::cards, 0, {"AD", "AH"}}});
    CHECK(Coach().hint(aces).value().from == spot(Area::tableau, 6));
    const Solitaire game = shipped_challenge("first-steps-4");
    Position position = *lay_out(game.rules(), game.deal());
    std::ranges::reverse(position.stock);
    CHECK(Coach().plan(game) == Coach().plan(*Solitaire::start(game.variant(), position, *game.terms())));
}

TEST_CASE("limits refuse moves, end the game, and show in the review", "[challenges]") {
    const Solitaire first = shipped_challenge("first-steps-1");
    const std::vector<Gesture> line = solve_goal_briefly(first, {100'000}).line;
    Terms terms = *first.terms();
    terms.limits = {.moves = count_of(line), .seconds = 10};
    Solitaire game = *Solitaire::start(first.variant(), first.deal(), terms);
    CHECK(game.play(line.front(), 10'000) == Refusal::limit_reached);
    while (!game.is_out_of_moves()) {
        CHECK_FALSE(is_dead_end(game));
        REQUIRE_FALSE(game.play(draw_gesture, 0));
    }
    CHECK(game.play(draw_gesture, 0) == Refusal::limit_reached);
    CHECK(is_dead_end(game));
    CHECK_FALSE(Coach().hint(game));
    Review review(game);
    review.find_verdicts();
    CHECK(review.lost_at() == 1);
}

TEST_CASE("a challenge's record keeps its terms and its opening", "[challenges]") {
    const Terms terms{{{"en", "Mine"}}, {}, {GoalKind::home, 9}, {.undo = false}, 30, "draw draw"};
    Solitaire game = *Solitaire::start(variant("klondike-1"), Seed{3}, terms);
    CHECK(game.state().waste().size() == 2);
    CHECK_FALSE(game.begun());
    game.play(draw_gesture, 5);
    const auto again = Solitaire::from_record(*parse_json(to_json(to_value(game.record(5)))));
    REQUIRE(again);
    CHECK(again->terms() == terms);
    CHECK(again->state() == game.state());
    CHECK(again->moves_made() == 1);
}

TEST_CASE("a found challenge is proved, and reads back as it was written", "[challenges]") {
    for (const char* id : {"klondike-1", "golf", "pyramid"}) {
        std::vector<Challenge> found;
        for (const GoalKind aim : aims_for(variant(id))) {
            const auto challenge =
                aim == GoalKind::win ? std::nullopt : make_challenge(variant(id), {aim, 0.1F, 1, 3000});
            if (!challenge) continue;
            CHECK(is_solution(*start_challenge(shipped(), *challenge, true), challenge->solution));
            found.push_back(*challenge);
        }
        CHECK(found.size() >= 3);
        const ChallengeFile file = series_of(found);
        CHECK(*read(*parse_toml(to_toml(brief_tree(file))), ChallengeFile{.is_series = true}) == file);
    }
}

TEST_CASE("a faulty or impossible challenge is told by its line and cause", "[challenges]") {
    const auto [lines, line, key] = GENERATE(table<std::string, int, std::string>({
        {"seed = 1\ngoal = { aim = 'home' }", 3, "challenge.fault.count"},
        {"seed = 1\ngoal = { aim = 'cards', cards = ['1X'] }", 3, "problem.not_a_card"},
        {"seed = 1\ngoal = { aim = 'clear', places = ['t9'] }", 3, "challenge.fault.place"},
        {"seed = 1\ngoal = { aim = 'home', count = 20 }\nlimits = { moves = 4 }", 3, "challenge.fault.impossible"},
        {"seed = 1\nopening = 'draw t1-t1'", 3, "challenge.fault.move"},
        {"seed = 1\nchanges = ['stock.draw']", 3, "challenge.fault.change"},
        {"seed = 1\nchanges = ['stock.draw=99']", 3, "problem.integer"},
        {"seed = 1\nsolution = 'draw'\ngoal = { aim = 'home', count = 1 }", 3, "challenge.warning.stale"},
        {"seed = 1\n[position]\nstock = 'AS'", 2, "challenge.fault.deal"},
        {"[position]\nstock = 'AS'", 2, "problem.column_count"},
    }));
    CAPTURE(lines);
    const Problems problems = faults_of("ruleset = 'klondike-1'\n" + lines);
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().what.key == key);
    CHECK(problems.front().line == line);
}

TEST_CASE("a lone challenge cannot take the id of a series' step", "[challenges]") {
    std::vector<Source> sources = shipped_sources();
    sources.push_back({"first-steps-2.toml", "challenges/first-steps-2.toml", "ruleset = 'golf'\nseed = 1\n"});
    const Catalog catalog = load_catalog(sources, &shipped());
    REQUIRE(catalog.problems.size() == 1);
    CHECK(catalog.problems.front().file == "first-steps-2.toml");
    CHECK(catalog.problems.front().what.key == "problem.same_id");
    CHECK(find_challenge(catalog, "first-steps-2").value().challenge.ruleset == "klondike-1");
}

TEST_CASE("a challenge's changes and passes are its rules", "[challenges]") {
    const Challenge challenge{{.limits = {.passes = 2}}, "klondike-1", {"stock.draw = 3"}, 1};
    const auto game = start_challenge(shipped(), challenge, false);
    REQUIRE(game);
    CHECK(game->rules() == variant("klondike-1", {{"stock.draw", 3}, {"stock.recycles", 1}}).ruleset.rules);
}
