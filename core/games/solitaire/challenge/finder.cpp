#include "core/games/solitaire/challenge/finder.hpp"

#include "core/games/solitaire/challenge/goal_search.hpp"

namespace baize {
namespace {

constexpr int deals_to_try = 14;
constexpr int tries_to_grade = 10;
constexpr int longest_solution = 160;

int scaled(int least, int most, float level) { return least + to_int(to_float(most - least) * level); }

bool collects_runs(const Variant& variant) {
    const auto* rules = std::get_if<piles::Rules>(&variant.ruleset.rules);
    return rules && rules->foundations.front().collect != piles::Collect::cards;
}

template <class T> std::vector<T> some_of(std::vector<T> items, int count, Rng& rng) {
    rng.shuffle(items);
    items.resize(std::min(count, count_of(items)));
    std::ranges::sort(items);
    return items;
}

// On a board, any that can be seen. Otherwise some of one rank, which is higher the more is asked.
std::vector<std::string> cards_to_ask(const TableState& state, float level, Rng& rng) {
    const bool is_board = state.count(Area::board) > 0;
    const int height = scaled(0, 5, level);
    const int rank = (std::max<int>(state.base, ace) - 1 + height) % king + 1;
    std::set<std::string> fitting;
    for (const Piece& piece : is_board ? state.all_in(Area::board) : state.all()) {
        if (is_board ? piece.face_up : piece.card.rank == rank) fitting.insert(to_text(piece.card));
    }
    const int count = is_board ? scaled(2, 5, level) : height == 0 ? rng.between(2, 3) : rng.between(1, 2);
    return some_of(std::vector(fitting.begin(), fitting.end()), count, rng);
}

std::vector<std::string> places_to_ask(const TableState& state, float level, Rng& rng) {
    const Area area = state.count(Area::board) > 0 ? Area::board : Area::tableau;
    std::vector<Spot> filled;
    for (const int pile : state.indices(area)) {
        if (!state[pile].empty()) filled.push_back(state.spot_of(pile));
    }
    std::vector<std::string> names;
    for (const Spot place : some_of(filled, area == Area::board ? scaled(2, 5, level) : scaled(1, 3, level), rng))
        names.push_back(to_text(place));
    return names;
}

int cards_to_send(const Solitaire& game, float level) {
    const TableState& state = game.state();
    if (collects_runs(game.variant())) return king * scaled(1, 2, level);
    const int on_board = count_of(state.all_in(Area::board));
    if (on_board == 0) return count_of(state.all_in(Area::foundation)) + scaled(3, 22, level);
    return 2 * scaled(on_board / 7 + 1, std::max(on_board * 4 / 9, 16 * 4 / 9), level);
}

// What sending that many cards home scores, rounded down.
int score_to_ask(const Solitaire& game, float level, const Budget& budget) {
    auto trial = Solitaire::start(game.variant(), game.deal(), {.goal = {GoalKind::home, cards_to_send(game, level)}});
    if (!trial) return 0;
    for (const Gesture move : solve_goal(*trial, budget).line) trial->play(move, 0);
    const std::int64_t total = std::clamp<std::int64_t>(trial->scorer().so_far().total, 0, 1'000'000);
    return static_cast<int>(total - total % (total > 500 ? 50 : 5));
}

Objective goal_to_ask(const Solitaire& game, GoalKind aim, float level, Rng& rng, const Budget& budget) {
    const int face_down = cards_face_down(game.state());
    switch (aim) {
    case GoalKind::home: return {aim, cards_to_send(game, level)};
    case GoalKind::cards: return {aim, 0, cards_to_ask(game.state(), level, rng)};
    case GoalKind::clear: return {aim, 0, {}, places_to_ask(game.state(), level, rng)};
    case GoalKind::turn_up: {
        const int count = scaled(3, 24, level);
        return {aim, count < face_down ? count : 0};
    }
    case GoalKind::score: return {aim, score_to_ask(game, level, budget)};
    case GoalKind::streak: return {aim, scaled(4, 11, level)};
    case GoalKind::win: break;
    }
    return {};
}

// Now and then one limit, where it is fair: the clock and the lack of undo only if care alone will do.
Allowance limits_to_set(const Grade& grade, float level, Rng& rng) {
    constexpr int seconds_a_move = 8;
    const int pick = level < 0.25F ? -1 : rng.below(6);
    if (pick == 0 || pick == 1) return {.moves = (2 * grade.par + 4) / 5 * 5};
    if (pick == 2 && grade.blind_percent >= 50) return {.seconds = (grade.par * seconds_a_move / 60 + 1) * 60};
    return {.undo = pick != 3 || grade.blind_percent < 70};
}

} // namespace

Grade grade_of(const Solitaire& game, const Budget& budget, int tries) {
    Solution solution = solve_goal_briefly(game, budget);
    if (solution.verdict != Verdict::winnable) return {solution.verdict};
    const int moves = count_of(solution.line);
    const bool hides = cards_seen(game.state()) < count_of(game.state().all());
    const std::vector<int> blind = blind_successes(game, tries, budget.should_stop);
    int par = moves + (hides ? moves / 4 + 2 : moves / 8 + 1);
    // The solver knew where to look, which is not to be asked of a player.
    if (hides && !blind.empty()) par = std::clamp(blind[blind.size() / 2], par, 2 * moves + 4);
    par = std::min(par, game.terms()->limits.moves.value_or(par));
    return {solution.verdict, std::move(solution.line), 100 * count_of(blind) / tries, par};
}

void apply_grade(const Grade& grade, const Solitaire& game, Challenge& challenge) {
    challenge.terms.par = grade.par;
    challenge.difficulty = grade.difficulty();
    challenge.solution = line_text(game, grade.line);
}

std::vector<GoalKind> aims_for(const Variant& variant) {
    const TableState state = Solitaire::start(variant, Seed{1})->state();
    const auto* board = std::get_if<boards::Rules>(&variant.ruleset.rules);
    const auto* columns = std::get_if<piles::Rules>(&variant.ruleset.rules);
    const bool sorts = board ? board->match.kind == boards::MatchKind::gaps : columns->win.goal == piles::Goal::sorted;
    const bool runs_on = board && board->match.kind == boards::MatchKind::neighbour;
    const bool stays_put = board && board->holes() == boards::Holes::stay;
    std::vector<GoalKind> aims{GoalKind::win};
    if (sorts) return aims;
    aims.push_back(GoalKind::home);
    if (board && board->slides()) return aims;
    if (!collects_runs(variant)) aims.push_back(GoalKind::cards);
    if (columns || stays_put) aims.push_back(GoalKind::clear);
    if (cards_face_down(state) >= 3) aims.push_back(GoalKind::turn_up);
    if (!collects_runs(variant)) aims.push_back(GoalKind::score);
    if (runs_on && !state.stock().empty()) aims.push_back(GoalKind::streak);
    return aims;
}

std::optional<Challenge> make_challenge(const Variant& variant, const ChallengeOrder& order,
                                        const ShouldStop& should_stop) {
    const Budget budget{order.nodes, should_stop};
    Rng rng(order.seed);
    float level = order.level;
    for (int i = 0; i < deals_to_try && !says_stop(should_stop); ++i) {
        const int seed = rng.between(1, 999'999);
        const Solitaire plain = *Solitaire::start(variant, Seed{static_cast<std::uint64_t>(seed)});
        Challenge challenge{{.goal = goal_to_ask(plain, order.aim, level, rng, budget)}, variant.id, {}, seed};
        Problems problems;
        check(challenge, problems);
        const auto game = problems.empty() ? start_challenge(variant, challenge) : problems;
        Grade grade = game ? grade_of(*game, budget, tries_to_grade) : Grade();
        if (grade.line.empty() ||
            count_of(grade.line) > (order.aim == GoalKind::win ? longest_solution : scaled(26, 100, order.level))) {
            level *= 0.9F;
            continue;
        }
        if (count_of(grade.line) < scaled(3, 16, level)) continue;
        challenge.terms.limits = limits_to_set(grade, order.level, rng);
        if (challenge.terms.limits.moves)
            grade.blind_percent =
                100 * count_of(blind_successes(*start_challenge(variant, challenge), tries_to_grade)) / tries_to_grade;
        apply_grade(grade, *game, challenge);
        return challenge;
    }
    return std::nullopt;
}

ChallengeOrder order_for_step(const Variant& variant, std::vector<GoalKind> aims, int step, int count,
                              std::uint64_t seed) {
    const float level = to_float(step) / to_float(std::max(count - 1, 1));
    const std::vector<GoalKind> suitable = aims_for(variant);
    const bool is_free = aims.empty();
    if (is_free) aims = suitable;
    const auto misfits = [&](GoalKind aim) {
        return std::ranges::count(suitable, aim) == 0 || (is_free && (aim == GoalKind::win) != (step + 1 == count));
    };
    std::erase_if(aims, misfits);
    Rng rng(scramble(seed) + step);
    return {aims.empty() ? GoalKind::win : rng.pick(aims), level, rng.next()};
}

ChallengeFile series_of(std::vector<Challenge> challenges) {
    std::ranges::stable_sort(challenges, {}, &Challenge::difficulty);
    return {.is_series = true, .challenges = std::move(challenges)};
}

} // namespace baize
