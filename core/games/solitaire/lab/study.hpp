#pragma once

#include "core/base/should_stop.hpp"
#include "core/games/solitaire/lab/score_loop.hpp"
#include "core/games/solitaire/solve/solve.hpp"
#include "core/play/estimate.hpp"

namespace baize {

// Which deals to look at, and how hard. What is found for a seed depends on no other, so studies
// of separate ranges add up to that of the whole.
struct StudyPlan {
    std::uint64_t first_seed = 1;
    int deals = 1000;
    std::int64_t nodes = 2'000'000; // the solver's most for a deal; 0 leaves it out
    int strong_every = 10;          // the strong player takes seeds divisible by this; 0 leaves it out
    bool seeks_loop = false;

    bool operator==(const StudyPlan&) const = default;
};

// For each of the many rulesets of a sweep or a tuning.
inline constexpr StudyPlan sweep_plan{.deals = 1000, .nodes = 500'000, .strong_every = 0};
inline constexpr StudyPlan tuning_plan{.deals = 300, .nodes = 100'000, .strong_every = 0};

// One game by a player who sees no hidden card.
struct Played {
    bool won = false;
    int moves = 0;
    std::int64_t score = 0; // with no time passing
};

struct Sample {
    std::uint64_t seed = 0;
    Verdict verdict = Verdict::unknown;
    std::int64_t searched = 0; // the largest budget so far
    std::optional<Played> quick;
    std::optional<Played> strong;

    bool looked_at() const { return quick.has_value(); }
};

struct PlayerTally {
    std::int64_t wins = 0;
    Moments moves;
    Moments score;

    std::int64_t games() const { return moves.count; }
    Estimate rate() const { return estimate_of(win_rate(wins, 0, games())); }
};

// Of the deals looked at so far.
struct Balance {
    std::int64_t winnable = 0;
    std::int64_t unknown = 0;
    PlayerTally quick;
    PlayerTally strong;

    std::int64_t deals() const { return quick.games(); }
    // Unknown deals count as lost in the figure, and as won in the interval's upper end.
    Estimate winnable_share() const { return estimate_of(win_rate(winnable, unknown, deals())); }
};

// In the order done: cheap and rough first, so that figures come at once and then sharpen.
enum class StudyStage : std::uint8_t { loop, first_look, search, strong_player, deep_search, done };

// A piece of a study that can be done on any thread.
struct Task {
    StudyStage stage = StudyStage::first_look;
    std::int64_t nodes = 0;
    Sample sample;
    std::optional<ScoreLoop> loop;
};

// Returns the task with its findings, or nothing if it was stopped.
std::optional<Task> perform(const Variant& variant, Task task, const ShouldStop& should_stop = {});

// What is known so far of one variant's balance.
class Study {
public:
    explicit Study(const StudyPlan& plan);

    const StudyPlan& plan() const { return plan_; }
    const std::vector<Sample>& samples() const { return samples_; }
    const std::optional<ScoreLoop>& loop() const { return loop_; }
    Balance balance() const;

    // The earliest that has work left.
    StudyStage stage() const;
    bool done() const { return stage() == StudyStage::done; }
    float progress() const;

    // All that the present stage still needs.
    std::vector<Task> tasks() const;
    void learn(const Task& performed);

private:
    std::int64_t nodes_for(StudyStage stage) const;
    bool needs(StudyStage stage, const Sample& sample) const;

    StudyPlan plan_;
    std::vector<Sample> samples_;
    bool loop_sought_ = false;
    std::optional<ScoreLoop> loop_;
};

} // namespace baize
