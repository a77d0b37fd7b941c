#include "core/games/solitaire/lab/score_loop.hpp"
#include "core/base/text.hpp"
#include "core/games/solitaire/position_key.hpp"

namespace baize {
namespace {

constexpr int deals_tried = 6;
constexpr int moves_a_deal = 120;
constexpr int longest_round_trip = 3;
// More than any limit on recycles, and than any list of points by occurrence.
constexpr int rounds_for_ever = 101;

using Line = std::vector<Gesture>;

class LoopFinder {
public:
    explicit LoopFinder(Solitaire& game) : game_(game) {}

    // Leaves the game where it stands.
    std::optional<Line> look() {
        start_ = game_.moves_made();
        here_ = position_key(game_.state());
        const bool found = pass_through_stock() || round_trip();
        game_.seek(start_);
        return found ? std::optional(line_) : std::nullopt;
    }

private:
    bool play(Gesture gesture) {
        if (game_.play(gesture, 0)) return false;
        line_.push_back(gesture);
        return true;
    }

    void keep_only(std::size_t moves) {
        line_.resize(moves);
        game_.seek(start_ + static_cast<int>(moves));
    }

    bool is_back() const { return position_key(game_.state()) == here_; }

    bool pass_through_stock() {
        keep_only(0);
        const TableView view = game_.view();
        // Every position of a pass is on the same loop, so one of them is enough.
        if (view.find(spot(Area::stock))->cards.empty()) {
            do {
                if (!play(draw_gesture)) break;
            } while (!game_.view().find(spot(Area::stock))->cards.empty());
            if (!line_.empty() && is_back() && pays()) return true;
        }
        keep_only(0);
        return false;
    }

    bool round_trip() {
        const std::size_t made = line_.size();
        std::set<std::tuple<Spot, int, Area>> spaces_tried;
        for (const Gesture gesture : game_.options()) {
            const bool same_cards =
                made == 0 || (gesture.from == line_.back().to && gesture.count == line_.back().count);
            const bool can_close = made + 1 < longest_round_trip || gesture.to == line_.front().from;
            if (gesture == draw_gesture || !same_cards || !can_close) continue;
            // One empty pile scores as another does, and there may be twenty.
            const bool to_a_space = game_.state().has(gesture.to) && game_.state()[gesture.to].empty() &&
                                    (made == 0 || gesture.to != line_.front().from);
            if (to_a_space && !spaces_tried.emplace(gesture.from, gesture.count, gesture.to.area).second) continue;
            if (!play(gesture)) continue;
            if (is_back() ? pays() : made + 1 < longest_round_trip && round_trip()) return true;
            keep_only(made);
        }
        return false;
    }

    // Loops with the same deeds score alike, so each kind is played out only once.
    bool pays() {
        std::vector<Deed> deeds;
        for (int move = 1; move <= count_of(line_); ++move) {
            game_.seek(start_ + move);
            for (const TableEvent& event : game_.last_events()) deeds.push_back(event.deed);
        }
        if (!tried_.insert(deeds).second) return false;

        Solitaire trial = game_;
        std::vector<std::int64_t> totals;
        for (int round = 0; round < rounds_for_ever + 2; ++round) {
            if (std::ranges::any_of(line_, [&](Gesture gesture) { return trial.play(gesture, 0).has_value(); }))
                return false;
            if (round + 1 >= rounds_for_ever) totals.push_back(trial.score(0).total);
        }
        // A streak that the loop never breaks makes each round worth more than the last.
        return totals[2] > totals[1] || totals[2] - totals[1] > totals[1] - totals[0];
    }

    Solitaire& game_;
    int start_ = 0;
    std::uint64_t here_ = 0;
    Line line_;
    std::set<std::vector<Deed>> tried_;
};

} // namespace

std::string loop_text(const ScoreLoop& loop) {
    std::vector<std::string> runs;
    for (auto move = loop.moves.begin(); move != loop.moves.end();) {
        const auto next =
            std::find_if(move, loop.moves.end(), [&](const std::string& other) { return other != *move; });
        runs.push_back(next - move == 1 ? *move : *move + " × " + std::to_string(next - move));
        move = next;
    }
    return joined(runs, ", ");
}

std::optional<ScoreLoop> find_score_loop(const Variant& variant, const ShouldStop& should_stop) {
    // A floor only puts off the day when a growing streak outweighs what the loop costs.
    Variant unbounded = variant;
    unbounded.scoring.floor.reset();

    for (std::uint64_t seed = 1; seed <= deals_tried; ++seed) {
        Solitaire game = *Solitaire::start(unbounded, Seed{seed});
        LoopFinder finder(game);
        ScoreLoop loop{seed};
        Rng rng(seed);
        while (game.moves_made() < moves_a_deal && !game.options().empty()) {
            if (says_stop(should_stop)) return std::nullopt;
            if (const auto line = finder.look()) {
                for (const Gesture gesture : *line) loop.moves.push_back(game.notate(gesture));
                return loop;
            }
            const std::vector<Gesture> hints = game.quick_hints();
            const Gesture next = hints.empty() || rng.below(4) == 0 ? rng.pick(game.options()) : hints.front();
            loop.lead_in.push_back(game.notate(next));
            game.play(next, 0);
        }
    }
    return std::nullopt;
}

} // namespace baize
