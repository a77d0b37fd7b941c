#include "core/games/solitaire/lab/measured_odds.hpp"

#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "core/data/write.hpp"
#include "core/games/solitaire/coach/hint.hpp"
#include "core/games/solitaire/solve/guesses.hpp"

#include <fmt/core.h>

namespace baize {
namespace {

constexpr int odds_format = 1;
constexpr Range any_count{0, INT32_MAX};
constexpr std::int64_t nodes_to_lay_out = 200;

// Its winning moves leave out draws, which take no thought.
Tally tally_of(const std::vector<Gesture>& line, bool won) {
    if (!won) return {.games = 1, .moves = count_of(line)};
    return {.games = 1,
            .wins = 1,
            .moves = count_of(line),
            .winning_moves = count_of(line) - std::ranges::count(line, draw_gesture)};
}

Tally solved_deal(const Solitaire& game, const Budget& budget) {
    const Solution solution = solve(game, budget);
    Tally tally = tally_of(solution.line, solution.verdict == Verdict::winnable);
    tally.unknown = solution.verdict == Verdict::unknown ? 1 : 0;
    tally.nodes = solution.nodes;
    return tally;
}

Tally hinted_game(Solitaire game, const ShouldStop& should_stop) {
    // Rules with a huge stock and many passes can keep it going all but for ever.
    constexpr int longest_game = 2000;
    std::vector<Gesture> line;
    for (Coach coach(Coach::Pace::hasty); count_of(line) < longest_game && !says_stop(should_stop);) {
        const auto hint = coach.hint(game, should_stop);
        if (!hint || game.play(*hint, 0)) break;
        line.push_back(*hint);
    }
    return tally_of(line, game.won());
}

} // namespace

std::optional<Estimate> MeasuredOdds::blind_share() const {
    const WinRate open = win_rate(winnable + unknown, 0, deals);
    if (winnable + unknown == 0) return estimate_of(open);
    if (hint_games == 0) return std::nullopt;
    const WinRate won = win_rate(hint_wins, 0, hint_games);
    return Estimate{open.share * won.share, open.low * won.low, open.high * won.high};
}

bool MeasuredOdds::are_proofs_rare() const {
    constexpr int telling_sample = 200;
    constexpr std::int64_t nodes_worth_waiting_for = 5'000'000;
    if (winnable == 0 && deals >= telling_sample) return true;
    return deals * (mean_nodes + nodes_to_lay_out) / (winnable + 1) > nodes_worth_waiting_for;
}

std::string odds_key(const SolitaireRules& rules) { return fmt::format("{:016x}", fingerprint(rules)); }

void describe(Fields& fields, MeasuredOdds& odds) {
    fields.text("ruleset", odds.ruleset);
    fields.text("rules", odds.rules);
    fields.integer("deals", odds.deals, {0, 1'000'000});
    fields.integer("winnable", odds.winnable, {0, 1'000'000});
    fields.integer("unknown", odds.unknown, {0, 1'000'000});
    fields.integer("node_limit", odds.node_limit, any_count);
    fields.integer("mean_nodes", odds.mean_nodes, any_count);
    fields.integer("hint_games", odds.hint_games, any_count);
    fields.integer("hint_wins", odds.hint_wins, any_count);
    fields.integer("moves", odds.moves, any_count);
}

void check(const MeasuredOdds& odds, Problems& problems) {
    if (odds.deals == 0 || odds.winnable + odds.unknown > odds.deals || odds.hint_wins > odds.hint_games)
        problems.push_back(problem_with("games", message("odds.inconsistent", odds.ruleset)));
}

const MeasuredOdds* OddsList::find(std::string_view key) const {
    const auto found = std::ranges::find(games, key, &MeasuredOdds::rules);
    return found == games.end() ? nullptr : &*found;
}

void OddsList::put(MeasuredOdds odds) {
    std::erase_if(games,
                  [&](const MeasuredOdds& old) { return old.rules == odds.rules || old.ruleset == odds.ruleset; });
    games.push_back(std::move(odds));
}

void describe(Fields& fields, OddsList& list) {
    fields.version(odds_format);
    fields.list("games", list.games, {0, 100'000});
}

void check(const OddsList& list, Problems& problems) {
    for (const MeasuredOdds& odds : list.games) check(odds, problems);
}

std::string to_text(const OddsList& list) {
    std::vector<std::string> lines;
    lines.reserve(list.games.size());
    for (const MeasuredOdds& odds : list.games) lines.push_back(to_json(write(odds)));
    std::ranges::sort(lines);
    return fmt::format("{{\"format\":{},\"games\":[\n{}\n]}}\n", odds_format, joined(lines, ",\n"));
}

OddsSurvey::OddsSurvey(Variant variant, const OddsPlan& plan) : variant_(std::move(variant)), plan_(plan) {}

std::int64_t OddsSurvey::spent() const {
    return solver_.nodes + solver_.games * nodes_to_lay_out + hint_.moves * OddsPlan::nodes_a_hint;
}

float OddsSurvey::progress() const {
    if (solver_.games >= plan_.deals || (spent() >= plan_.budget && has_a_sample())) return 1;
    return std::min(
        std::max(to_float(solver_.games) / to_float(plan_.deals), to_float(spent()) / to_float(plan_.budget)), 0.99F);
}

void OddsSurvey::take_next_deal(const ShouldStop& should_stop) {
    const auto seed = static_cast<std::uint64_t>(solver_.games + 1);
    const Solitaire game = *Solitaire::start(variant_, Seed{seed});
    Tally solved = solved_deal(game, {plan_.node_limit, should_stop});
    const bool hint_has_time = hint_.games < plan_.hint_games &&
                               static_cast<double>(spent()) < OddsPlan::hints_part * static_cast<double>(plan_.budget);
    Tally hinted;
    if (hint_has_time && solved.wins + solved.unknown > 0) hinted = hinted_game(game, should_stop);
    if (says_stop(should_stop)) return;
    // The hint's win is a proof too.
    if (hinted.wins > solved.wins)
        solved = {.games = 1, .wins = 1, .winning_moves = hinted.winning_moves, .nodes = solved.nodes};
    solver_ += solved;
    hint_ += hinted;
}

MeasuredOdds OddsSurvey::odds() const {
    // The hint plays as people do, where the solver may wander.
    constexpr int fewest_telling_wins = 3;
    const Tally& winner = hint_.wins >= fewest_telling_wins ? hint_ : solver_;
    const auto narrow = [](std::int64_t count) { return static_cast<int>(std::min<std::int64_t>(count, INT32_MAX)); };
    return {.ruleset = variant_.id,
            .rules = odds_key(variant_.ruleset.rules),
            .deals = narrow(solver_.games),
            .winnable = narrow(solver_.wins),
            .unknown = narrow(solver_.unknown),
            .node_limit = plan_.node_limit,
            .mean_nodes = narrow(solver_.nodes / solver_.games),
            .hint_games = narrow(hint_.games),
            .hint_wins = narrow(hint_.wins),
            .moves = narrow(winner.winning_moves / std::max<std::int64_t>(winner.wins, 1))};
}

} // namespace baize
