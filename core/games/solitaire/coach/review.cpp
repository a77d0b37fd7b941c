#include "core/games/solitaire/coach/review.hpp"

#include "core/games/solitaire/coach/dead_end.hpp"
#include "core/games/solitaire/coach/hint.hpp"
#include "core/games/solitaire/solve/search.hpp"

namespace baize {
namespace {

struct Round {
    std::int64_t nodes;
    std::size_t most_undecided;
};

// Small searches decide most, and narrow down what is left for the large ones.
constexpr std::array review_rounds{Round{20'000, 12}, Round{300'000, 6}, Round{default_nodes, 2}};

// Tries both moves on the same guesses at what the player had not seen.
template <class G>
void weigh_blame(const Match<G>& match, Gesture played, Lesson& lesson, const ShouldStop& should_stop) {
    constexpr int most_guesses = 40;
    constexpr std::int64_t nodes_a_guess = 50'000;
    const auto& rules = match.rules();
    const solver::Guesses<G> guesses(rules, view_of(match.state()));
    if (guesses.certain() && !G::shuffle_to_come(rules, match.state())) {
        lesson.blame = Blame::mistake;
        return;
    }
    const auto verdict_after = [&](TableState state, Gesture move) {
        solver::advance<G>(rules, state, move);
        solver::Effort effort({nodes_a_guess, should_stop});
        return solver::search(rules, state, solver::costs_for(rules, solver::Sight::all), effort).verdict;
    };
    int disagreements = 0;
    for (int i = 0; i < most_guesses && !says_stop(should_stop); ++i) {
        const Verdict as_played = verdict_after(guesses[i], played);
        const Verdict if_better = as_played == Verdict::unknown ? as_played : verdict_after(guesses[i], lesson.better);
        if (if_better == Verdict::unknown) continue;
        ++lesson.guesses;
        lesson.wins_as_played += as_played == Verdict::winnable ? 1 : 0;
        lesson.wins_if_better += if_better == Verdict::winnable ? 1 : 0;
        disagreements += as_played == if_better ? 0 : 1;
    }
    // A lead of two standard errors is no longer the luck of the guesses.
    const int lead = lesson.wins_if_better - lesson.wins_as_played;
    if (lead > 0 && lead * lead >= 4 * disagreements) {
        lesson.blame = Blame::mistake;
    } else if (2 * lesson.guesses >= most_guesses) {
        lesson.blame = Blame::bad_luck;
    }
}

} // namespace

Names names_of(Blame /*blame*/) { return words<"unknown", "mistake", "bad_luck">; }

Review::Review(Solitaire game) : game_(std::move(game)), moves_(game_.moves_made()), lost_(moves_ + 1) {
    if (game_.won()) winnable_ = moves_;
    if (is_dead_end(game_)) lost_ = moves_;
}

Verdict Review::verdict(int moves) const {
    if (moves <= winnable_) return Verdict::winnable;
    return moves >= lost_ ? Verdict::unwinnable : Verdict::unknown;
}

std::optional<int> Review::lost_at() const {
    return winnable_ >= 0 && lost_ <= moves_ && lost_ == winnable_ + 1 ? std::optional(lost_) : std::nullopt;
}

Solitaire Review::after(int moves) const {
    Solitaire game = game_;
    game.seek(moves);
    return game;
}

Gesture Review::move(int number) const {
    return game_.with_match([&]<class G>(const Match<G>& match) {
        return G::gesture_for(match.rules(), match.turns().all()[number].move);
    });
}

// The middle of the wider stretch that lies between a known position and an undecided one.
std::optional<int> Review::next_probe() const {
    if (round_ == review_rounds.size() || lost_ - winnable_ < 2) return std::nullopt;
    const auto first = undecided_.upper_bound(winnable_);
    if (first == undecided_.end() || *first >= lost_) return (winnable_ + lost_) / 2;
    const int last = *std::prev(undecided_.lower_bound(lost_));
    if (std::max(*first - winnable_, lost_ - last) < 2) return std::nullopt;
    return *first - winnable_ >= lost_ - last ? (winnable_ + *first) / 2 : (last + lost_) / 2;
}

void Review::probe(int moves, const ShouldStop& should_stop) {
    const Solution solution = solve(after(moves), {review_rounds[round_].nodes, should_stop});
    if (says_stop(should_stop)) return;
    switch (solution.verdict) {
    case Verdict::winnable:
        winnable_ = moves;
        way_on_ = solution.line.front();
        break;
    case Verdict::unwinnable: lost_ = moves; break;
    case Verdict::unknown: undecided_.insert(moves); break;
    }
    if (next_probe() && undecided_.size() < review_rounds[round_].most_undecided) return;
    undecided_.clear();
    ++round_;
}

Lesson Review::learn(const ShouldStop& should_stop) const {
    const Solitaire before = after(winnable_);
    const Gesture played = move(lost_);
    Lesson lesson{way_on_};
    // A move that a player could have found teaches more than the solver's.
    const auto hint = Coach().hint(before, should_stop);
    if (hint && hint != played && hint != way_on_) {
        Solitaire hinted = before;
        hinted.play(*hint, 0);
        if (solve(hinted, {review_rounds[1].nodes, should_stop}).verdict == Verdict::winnable) lesson.better = *hint;
    }
    // The guesses are tried for a win, which says nothing of another goal.
    if (before.has_own_goal()) return lesson;
    before.with_match([&](const auto& match) { weigh_blame(match, played, lesson, should_stop); });
    return lesson;
}

void Review::think(const ShouldStop& should_stop) {
    if (const auto moves = next_probe()) return probe(*moves, should_stop);
    if (done()) return;
    const Lesson lesson = learn(should_stop);
    if (!says_stop(should_stop)) lesson_ = lesson;
}

void Review::find_verdicts(const ShouldStop& should_stop) {
    while (next_probe() && !says_stop(should_stop)) think(should_stop);
}

} // namespace baize
