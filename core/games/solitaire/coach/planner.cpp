#include "core/games/solitaire/coach/planner.hpp"

#include "core/games/solitaire/coach/foresight.hpp"
#include "core/games/solitaire/coach/track_record.hpp"
#include "core/games/solitaire/solve/models.hpp"

namespace baize::solver {
namespace {

// A guess being played. Its unseen cards come up in one order wherever they are uncovered, so that plans
// which dig in different places meet the same luck.
template <class G> class Playout {
public:
    Playout(const typename G::Rules& rules, const TableState& state, bool evens_luck) : rules_(rules), state_(state) {
        for (const Piece& piece : state.between(waste_pile, state.pile_count())) {
            if (!piece.seen && evens_luck) buried_.push_back(piece);
        }
    }

    const TableState& state() const { return state_; }

    void follow(const Plan& plan) {
        for (const Gesture gesture : plan) advance<G>(rules_, state_, gesture);
        if (!plan.empty() && plan.back() != draw_gesture && !buried_.empty()) even_luck();
    }

private:
    // Gives each card that has just come up the face of the next buried one, and that one its face.
    void even_luck() {
        std::array<Piece*, 256> with_id{};
        for (int pile = waste_pile; pile < state_.pile_count(); ++pile) {
            const bool is_home = pile >= state_.first(Area::foundation) && pile < state_.end(Area::foundation);
            for (Piece& piece : state_.edit(pile)) with_id[piece.id] = is_home ? nullptr : &piece;
        }
        std::erase_if(buried_, [&](const Piece& piece) { return !with_id[piece.id]; });
        for (int i = count_of(buried_) - 1; i >= 0; --i) {
            if (i >= count_of(buried_) || !with_id[buried_[i].id]->seen) continue;
            std::swap(with_id[buried_[i].id]->card, with_id[buried_.back().id]->card);
            buried_[i].id = buried_.back().id;
            buried_.pop_back();
        }
    }

    const typename G::Rules& rules_;
    TableState state_;
    std::vector<Piece> buried_; // only their ids count
};

// Takes the plan that looks best, again and again.
template <class Model> class HastyPlayer {
public:
    HastyPlayer(Model& model, const Costs& costs, int width) : costs_(costs), width_(width), foresight_(model, costs) {}

    // Until it is at a loss. Returns the nodes that it took.
    int play(Playout<typename Model::Engine>& playout) {
        constexpr int most_plans = 500;
        int nodes = 0;
        for (int plans = 0, idle = 0; plans < most_plans; ++plans) {
            const TableState& state = playout.state();
            nodes += nodes_a_plan + foresight_.look(state, width_);
            const auto& ends = foresight_.ends();
            const auto end = ends.empty()
                                 ? foresight_.tidiest()
                                 : std::ranges::min(ends, {}, [&](const auto& each) { return each.value(costs_); });
            Plan plan = foresight_.plan(state, end);
            const int talon = count_of(state.stock()) + count_of(state.waste());
            idle = end.draws && plan.size() == 1 ? idle + 1 : 0;
            const bool stops = idle > talon + most_redeals;
            if (stops) plan.pop_back();
            playout.follow(plan);
            if (stops || plan.empty()) break;
        }
        return nodes;
    }

private:
    static constexpr int nodes_a_plan = 12;
    static constexpr int most_redeals = 3;

    const Costs& costs_;
    int width_;
    Foresight<Model> foresight_;
};

template <class Model> class SightPlanner {
public:
    using G = typename Model::Engine;

    SightPlanner(Model& model, const Costs& costs, const Question<G>& question)
        : model_(model), costs_(costs), question_(question), state_(question.guesses[0]) {}

    Plan best_plan() {
        Foresight foresight(model_, costs_);
        std::vector<std::uint64_t> avoided;
        for (const TableState& state : question_.avoided) avoided.push_back(model_.start_of(state).key);
        // Without a race, all the time goes on looking further.
        const int width = std::max(static_cast<int>(question_.nodes / (costs_.races ? 500 : 150)), 4);
        foresight.look(state_, width, avoided);
        choose_rivals(foresight);
        if (rivals_.empty()) return foresight.plan(state_, foresight.tidiest());
        if (costs_.races) race();
        // The plan that looks best gives way only to one that has plainly done better.
        const Rival& winner = *std::ranges::min_element(rivals_, {}, &Rival::total);
        return rivals_.front().gap_beyond(winner, 1) >= 0 ? winner.plan : rivals_.front().plan;
    }

private:
    static constexpr int most_rivals = 6;
    static constexpr int most_alike = 2;
    static constexpr int fewest_rounds = 6;
    static constexpr int most_rounds = 200;
    static constexpr int cost_of_a_win = -2000;

    struct Rival : TrackRecord {
        Plan plan;
        int value;
    };

    // Plans of one value mostly differ in nothing that matters. A few that begin alike are enough, too.
    void choose_rivals(Foresight<Model>& foresight) {
        auto ends = foresight.ends();
        std::ranges::stable_sort(ends, {}, [&](const auto& end) { return end.value(costs_); });
        for (const auto& end : std::span(ends).first(std::min<std::size_t>(ends.size(), 200))) {
            const int value = end.value(costs_);
            if (std::ranges::count(rivals_, value, &Rival::value) >= most_alike) continue;
            Plan plan = foresight.plan(state_, end);
            const auto begins_alike = [&](const Rival& rival) { return rival.plan.front() == plan.front(); };
            if (plan.empty() || std::ranges::count_if(rivals_, begins_alike) >= most_alike ||
                question_.comes_back(plan))
                continue;
            rivals_.push_back({{}, std::move(plan), value});
            if (count_of(rivals_) == (costs_.races ? most_rivals : 1)) return;
        }
    }

    void race() {
        HastyPlayer player(model_, costs_, 2);
        const int rounds =
            question_.guesses.certain() && !G::shuffle_to_come(question_.rules, state_) ? 1 : most_rounds;
        const int best_value = rivals_.front().value;
        std::int64_t nodes = 0;
        for (int round = 0; round < rounds && rivals_.size() > 1; ++round) {
            if (nodes > question_.nodes || says_stop(question_.should_stop)) break;
            const TableState guess = question_.guesses[round];
            for (Rival& rival : rivals_) {
                Playout<G> playout(question_.rules, guess, true);
                playout.follow(rival.plan);
                nodes += player.play(playout);
                const auto end = model_.start_of(playout.state());
                rival.add((model_.is_won(end) ? cost_of_a_win : end.cost) + (rival.value - best_value) / 4);
            }
            if (round + 1 < fewest_rounds) continue;
            const Rival leader = std::ranges::min(rivals_, {}, &Rival::total);
            std::erase_if(rivals_, [&](const Rival& rival) {
                return rival.plan != leader.plan && rival.gap_beyond(leader, 4) >= 0;
            });
        }
    }

    Model& model_;
    const Costs& costs_;
    const Question<G>& question_;
    TableState state_;
    std::vector<Rival> rivals_;
};

} // namespace

template <class G> Plan plan_by_sight(const Question<G>& question) {
    const Costs& costs = costs_for(question.rules, Sight::player);
    return with_model(question.rules, question.guesses[0], costs, Sight::player,
                      [&](auto& model) { return SightPlanner(model, costs, question).best_plan(); });
}

template <class G>
TableState played_hastily(const typename G::Rules& rules, TableState state, const Costs& costs, int width) {
    return with_model(rules, state, costs, Sight::player, [&](auto& model) {
        Playout<G> playout(rules, state, false);
        HastyPlayer(model, costs, width).play(playout);
        return playout.state();
    });
}

template Plan plan_by_sight(const Question<piles::Engine>&);
template Plan plan_by_sight(const Question<boards::Engine>&);
template TableState played_hastily<piles::Engine>(const piles::CompiledRules&, TableState, const Costs&, int);
template TableState played_hastily<boards::Engine>(const boards::CompiledRules&, TableState, const Costs&, int);

} // namespace baize::solver
