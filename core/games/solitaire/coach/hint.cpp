#include "core/games/solitaire/coach/hint.hpp"

#include "core/games/solitaire/challenge/goal_search.hpp"
#include "core/games/solitaire/coach/board_planner.hpp"
#include "core/games/solitaire/coach/dead_end.hpp"
#include "core/games/solitaire/coach/klondike_planner.hpp"
#include "core/games/solitaire/solve/piles/basic_rules.hpp"
#include "core/games/solitaire/solve/search.hpp"

namespace baize {
namespace {

using namespace solver;

// A node of the general search takes about this many times as long as one of the others.
constexpr int general_slowness = 4;
constexpr std::int64_t nodes_to_solve = 3'000'000;
constexpr std::int64_t nodes_to_plan = 200'000;
constexpr int haste = 20;
constexpr int positions_to_find_a_way = 20'000;

// Guesses at the positions not to come back to: those that the player has been in as often as in this one.
// So hints that are followed never repeat a position, and a player who has gone round in a circle may do so once more.
template <class G> std::vector<TableState> positions_to_avoid(const Match<G>& match) {
    const auto turns = match.turns().all().first(match.turns().cursor() + 1);
    const int seen = cards_seen(match.state());
    std::vector<std::pair<const TableState*, std::uint64_t>> recent; // with their keys, this one first
    std::map<std::uint64_t, int> visits;
    // No position from before a card was last shown can come again.
    for (auto turn = turns.rbegin(); turn != turns.rend() && cards_seen(turn->state) == seen; ++turn) {
        recent.emplace_back(&turn->state, position_key(turn->state));
        ++visits[recent.back().second];
    }
    const int visits_here = visits[recent.front().second];
    std::vector<TableState> avoided;
    for (const auto& [state, key] : recent) {
        if (std::exchange(visits[key], 0) >= visits_here)
            avoided.push_back(Guesses<G>(match.rules(), view_of(*state))[0]);
    }
    return avoided;
}

bool is_fast(const piles::CompiledRules& rules) { return basic_form(rules).has_value(); }
bool is_fast(const boards::CompiledRules& rules) { return has_board_search(rules); }

// Tries one way of planning after another.
template <class G> class Deliberation {
public:
    Deliberation(const Match<G>& match, Coach::Pace pace, const ShouldStop& should_stop)
        : rules_(match.rules()), guesses_(rules_, view_of(match.state())), state_(guesses_[0]),
          avoided_(positions_to_avoid(match)),
          slowness_((is_fast(rules_) ? 1 : general_slowness) * (pace == Coach::Pace::hasty ? haste : 1)),
          question_{rules_, guesses_, avoided_, nodes_to_plan / slowness_, should_stop} {}

    Plan best_plan(const HintPriorities& priorities, bool& solver_has_failed) {
        if (is_dead_end_here()) return {};
        if (Plan plan = by_special_planner(priorities); is_sound(plan)) return plan;
        if (guesses_.certain() && !G::shuffle_to_come(rules_, state_)) {
            if (Plan plan = by_solver(nodes_to_solve / slowness_ / (solver_has_failed ? haste : 1)); !plan.empty())
                return plan;
            solver_has_failed = true;
        }
        Plan plan = plan_by_sight(question_);
        if (!is_sound(plan)) plan.clear();
        const int positions = positions_to_find_a_way / slowness_;
        if (!plan.empty() && leads_on(plan, positions)) return plan;
        const WayForward way = way_forward<G>(rules_, state_, avoided_, positions);
        if (!way.plan.empty()) return way.plan;
        // The player may have strayed, and have to go back.
        if (way.is_ruled_out) return way_forward<G>(rules_, state_, {}, positions).plan;
        // Tidying comes to an end by itself, but idle draws would not.
        return plan.empty() || plan.back() == draw_gesture ? Plan() : plan;
    }

private:
    bool is_dead_end_here() const { return solver::is_dead_end<G>(rules_, state_); }

    Plan by_special_planner(const HintPriorities& priorities) const {
        if constexpr (std::same_as<G, piles::Engine>) {
            return klondike::applies(rules_, state_) ? klondike::best_plan(question_, priorities) : Plan();
        } else {
            return has_board_search(rules_) ? best_board_plan(question_) : Plan();
        }
    }

    Plan by_solver(std::int64_t nodes) const {
        Effort effort({nodes, question_.should_stop});
        const Solution any = search(rules_, state_, costs_for(rules_, Sight::all), effort);
        if (any.line.empty() || is_sound(any.line)) return any.line;
        Effort more({nodes / general_slowness, question_.should_stop});
        const Solution fresh = search_avoiding(rules_, state_, avoided_, more);
        if (is_sound(fresh.line)) return fresh.line;
        return fresh.verdict == Verdict::unwinnable ? any.line : Plan();
    }

    bool is_sound(const Plan& plan) const { return !plan.empty() && !question_.comes_back(plan); }

    // Where the stock can go round for ever, a draw that shows nothing must leave a way forward that does not come
    // back.
    bool leads_on(const Plan& plan, int positions) const {
        std::vector<TableState> behind = avoided_;
        TableState end = state_;
        for (const Gesture gesture : plan) {
            behind.push_back(end);
            advance<G>(rules_, end, gesture);
        }
        if (G::status(rules_, end).over || is_progress(state_, end)) return true;
        if (plan.back() != draw_gesture) return false;
        return (rules_.stock.recycles && only_stock_turned(behind.back(), end)) ||
               !way_forward<G>(rules_, end, behind, positions).plan.empty();
    }

    const typename G::Rules& rules_;
    Guesses<G> guesses_;
    TableState state_;
    std::vector<TableState> avoided_;
    int slowness_;
    Question<G> question_;
};

} // namespace

std::vector<Gesture> Coach::plan(const Solitaire& game, const ShouldStop& should_stop) {
    if (game.won() || game.is_out_of_moves()) return {};
    const TableView view = game.view();
    const auto reached = std::ranges::find(views_, view);
    if (reached != views_.end()) return {plan_.begin() + (reached - views_.begin()), plan_.end()};
    const auto toward_goal = game.has_own_goal() ? plan_for_goal(game, should_stop) : std::nullopt;
    game.with_match([&]<class G>(const Match<G>& match) {
        plan_ = toward_goal ? *toward_goal
                            : Deliberation<G>(match, pace_, should_stop)
                                  .best_plan(game.variant().ruleset.hints, solver_has_failed_);
        views_.clear();
        TableState guess = Guesses<G>(match.rules(), view)[0];
        for (const Gesture gesture : plan_) {
            views_.push_back(view_of(guess));
            advance<G>(match.rules(), guess, gesture);
        }
    });
    return plan_;
}

std::optional<Gesture> Coach::hint(const Solitaire& game, const ShouldStop& should_stop) {
    const std::vector<Gesture> moves = plan(game, should_stop);
    return moves.empty() ? std::nullopt : std::optional(moves.front());
}

} // namespace baize
