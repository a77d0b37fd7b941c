#include "app/games/solitaire/cli/challenge_commands.hpp"

#include "app/cli/options.hpp"
#include "app/games/solitaire/cli/deal_commands.hpp"
#include "app/games/solitaire/files/daily_files.hpp"
#include "core/data/json.hpp"
#include "core/data/toml.hpp"
#include "core/games/solitaire/challenge/challenge_text.hpp"
#include "core/games/solitaire/challenge/finder.hpp"
#include "core/games/solitaire/challenge/goal_search.hpp"

#include <fmt/core.h>

namespace baize::cli {
namespace {

struct ChallengeOptions {
    std::string id;
    std::vector<std::string> rulesets;
    std::vector<std::string> aims;
    std::optional<int> count;
    std::optional<std::uint64_t> seed;
    std::optional<std::int64_t> nodes;
};

Value row_of(const ChallengeSeries& series, const ChallengeStep& step) {
    return Value::Table{{"id", step.id()},
                        {"series", series.id.empty() ? Value() : Value(series.id)},
                        {"ruleset", step.ruleset},
                        {"goal", step.goal},
                        {"name", step.name}};
}

// Or such a file would only seem to be missing.
void tell_of_broken_files(const Invocation& run) {
    Problems problems = run.catalog.problems;
    std::erase_if(problems, [](const Problem& problem) {
        return Path(problem.file).parent_path().filename() != name_of(Folder::challenges);
    });
    run.tell(problems);
}

Exit list_challenges(const Invocation& run, const ChallengeOptions& /*options*/) {
    tell_of_broken_files(run);
    Value::List rows;
    for (const ChallengeSeries& series : all_series(run.catalog, run.words)) {
        if (!run.json) print_line(series.name);
        for (const ChallengeStep& step : series.steps) {
            rows.push_back(row_of(series, step));
            if (!run.json)
                print_line(on_one_line(fmt::format("  {:<26} {:<20} {}", step.id(), step.ruleset, step.goal)));
        }
    }
    if (run.json) print_line(to_json(rows));
    return success;
}

// `answer` has what all kinds of game have.
Exit show_solitaire(const Invocation& run, Value answer, const Challenge& challenge, const Solitaire& game) {
    const Position position = *lay_out(game.rules(), game.deal());
    const Terms& terms = challenge.terms;
    const std::string solution = !is_solution(game, challenge.solution)
                                     ? line_text(game, solve_goal_briefly(game, {default_nodes / 5}).line)
                                     : challenge.solution;
    const auto listed = [](const std::string& line) {
        const std::vector<std::string> moves = words_in(line);
        return Value::List(moves.begin(), moves.end());
    };
    if (!run.json) {
        print_position(run, game.rules(), position);
        if (!terms.opening.empty()) print_line(run.words("challenge.cli.opening", terms.opening));
        print_line(solution.empty() ? run.words("challenge.cli.unsolved")
                                    : run.words("profile_cli.daily_win", solution));
        return success;
    }
    const Value cards = to_value(position);
    for (const auto& [key, value] : *cards.as<Value::Table>()) answer.set(key, value);
    answer.set("changes", Value::List(challenge.changes.begin(), challenge.changes.end()));
    answer.set("aim", without_defaults(write(terms.goal), write(Objective{})));
    answer.set_path("aim.aim", name_of(terms.goal.aim));
    answer.set("limits", write(terms.limits));
    answer.set("par", terms.par ? Value(*terms.par) : Value());
    answer.set("difficulty", challenge.difficulty);
    answer.set("opening", listed(terms.opening));
    answer.set("moves", solution.empty() ? Value() : Value(listed(solution)));
    print_line(to_json(answer));
    return success;
}

void print_heading(const Invocation& run, const ChallengeStep& step) {
    if (!run.json) print_line(step.name + ": " + step.goal + "\n" + step.details);
}

Exit show_daily(const Invocation& run, DailyChallenge daily) {
    const auto pool = load_daily_challenges(run.folders.shipped);
    const auto dealt = pool ? pool->deal(daily) : pool.error();
    if (!dealt) return run.fail(dealt.error());
    const ChallengeStep step = step_of(daily.id(), dealt->challenge.terms, dealt->game.variant(), run.words);
    print_heading(run, step);
    return show_solitaire(run, row_of({"daily"}, step), dealt->challenge, dealt->game);
}

Exit show_challenge(const Invocation& run, const ChallengeOptions& options) {
    if (const auto daily = parse_daily_challenge(options.id)) return show_daily(run, *daily);
    for (const ChallengeSeries& series : all_series(run.catalog, run.words)) {
        const auto step = std::ranges::find(series.steps, options.id, &ChallengeStep::id);
        if (step == series.steps.end()) continue;
        const auto filed = find_challenge(run.catalog, options.id);
        if (!filed) {
            print_heading(run, *step);
            if (run.json) print_line(to_json(row_of(series, *step)));
            return success;
        }
        const auto game = start_challenge(run.catalog, filed->challenge, filed->shipped);
        const Filed& file = *look_up(run.catalog, {Folder::challenges, filed->file});
        if (!game) return run.fail(in_file(with_lines(game.error(), *file.tree), file.source->path));
        print_heading(run, *step);
        return show_solitaire(run, row_of(series, *step), filed->challenge, *game);
    }
    tell_of_broken_files(run);
    return run.fail(message("challenge.no_such", options.id));
}

// Other seeds bring other goals, where the first choice could not be proved.
std::optional<Challenge> challenge_for(const Variant& variant, const ChallengeOptions& options, int step, int steps,
                                       std::uint64_t seed) {
    constexpr int rounds = 4;
    std::vector<GoalKind> aims(options.aims.size());
    std::ranges::transform(options.aims, aims.begin(),
                           [](const std::string& word) { return named<GoalKind>(lower_case(word)).value(); });
    for (int round = 0; round < rounds; ++round) {
        ChallengeOrder order = order_for_step(variant, aims, step, steps + round, seed + scramble(round));
        order.nodes = options.nodes.value_or(order.nodes);
        if (auto challenge = make_challenge(variant, order)) return challenge;
    }
    return std::nullopt;
}

Exit find_series(const Invocation& run, const ChallengeOptions& options) {
    const auto variants = open_variants(run, options.rulesets);
    if (!variants) return bad_data;
    const int count = options.count.value_or(12);
    std::vector<Challenge> found;
    for (int step = 0; step < count; ++step) {
        const Variant& variant = (*variants)[step % variants->size()];
        auto challenge = challenge_for(variant, options, step, count, options.seed.value_or(1));
        if (!challenge) return run.fail(message("challenge.cli.none_found", variant.id));
        found.push_back(*std::move(challenge));
    }
    const Value tree = brief_tree(series_of(std::move(found)));
    print_line(run.json ? to_json(tree) : std::string(trimmed(to_toml(tree))));
    return success;
}

Exit make_pool(const Invocation& run, const ChallengeOptions& options) {
    // The lowest and the highest steps are left out: too slight for a day, and too slow to prove.
    constexpr int steps = 3 * daily_challenges + 1;
    const auto variants = open_variants(run, options.rulesets);
    if (!variants) return bad_data;
    Rng rng(options.seed.value_or(1));
    std::vector<Challenge> pool;
    for (int day = 0; day < options.count.value_or(1); ++day) {
        std::vector<Variant> games = *variants;
        rng.shuffle(games);
        std::vector<Challenge> found;
        for (auto game = games.begin(); game != games.end() && found.size() < daily_challenges; ++game) {
            if (auto challenge = challenge_for(*game, options, 2 * count_of(found) + 1, steps, rng.next()))
                found.push_back(*std::move(challenge));
        }
        if (found.size() < daily_challenges)
            return run.fail(message("challenge.cli.none_found", joined(options.rulesets, ", ")));
        std::ranges::move(series_of(std::move(found)).challenges, std::back_inserter(pool));
    }
    print_line(DailyChallenges::text_of(*variants, pool));
    return success;
}

ChallengeOptions& add_finding(CLI::App& command, Action& action,
                              Exit (*work)(const Invocation&, const ChallengeOptions&)) {
    ChallengeOptions& options = bind_command(command, action, work);
    command.add_option("RULESET", options.rulesets, "The games")->required();
    command.add_option("--goal", options.aims, "The goals to choose among; any that suit by default")
        ->type_name("AIM[,AIM...]")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(any_case_of(names_of(GoalKind{})));
    add_seed(command, options.seed, "Another seed gives other challenges; 1 by default");
    add_number<std::int64_t>(command, "--nodes", options.nodes, 100, INT32_MAX, "The most positions for one deal");
    return options;
}

} // namespace

void add_challenge(CLI::App& app, Action& action) {
    CLI::App& command = *app.add_subcommand("challenge", "List, show and find challenges");
    command.require_subcommand(1);
    bind_command(*command.add_subcommand("list", "List the challenges of every series"), action, list_challenges);
    CLI::App& showing = *command.add_subcommand("show", "Print a challenge and a way to meet its goal");
    showing.add_option("ID", bind_command(showing, action, show_challenge).id, "From `challenge list` or `daily`")
        ->required();
    CLI::App& finding = *command.add_subcommand("find", "Print a proved series of rising difficulty, as a file");
    add_number(finding, "--count", add_finding(finding, action, find_series).count, 1, longest_series,
               "How many; 12 by default");
    CLI::App& pooling =
        *command.add_subcommand("pool", "Print a pool of daily challenges, as the shipped one was made");
    add_number(pooling, "--days", add_finding(pooling, action, make_pool).count, 1, 3660, "How many days")->required();
}

} // namespace baize::cli
