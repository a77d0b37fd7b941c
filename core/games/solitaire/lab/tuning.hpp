#pragma once

#include "core/games/solitaire/lab/knobs.hpp"
#include "core/games/solitaire/lab/study.hpp"

namespace baize {

// Whose win rate is being aimed at.
enum class Yardstick : std::uint8_t { winnable, quick };
Names names_of(Yardstick);
Estimate rate_by(Yardstick yardstick, const Balance& balance);

struct Aim {
    Yardstick yardstick = Yardstick::winnable;
    double rate = 0.5;
};

// Looks for the rules whose win rate is nearest an aim. Each round turns one knob of the two best
// rulesets so far, to every value; it ends when that brings nothing new.
class Tuning {
public:
    static constexpr int most_candidates = 150;

    struct Candidate {
        Changes changes;
        Variant variant;
        Balance balance;
    };

    Tuning(const Variant& start, std::vector<Knob> knobs, Aim aim);

    const Variant& start() const { return start_; }
    const Aim& aim() const { return aim_; }
    StudyPlan plan() const;
    // The rulesets to study next. None once the search has ended.
    const std::vector<Candidate>& round() const { return round_; }
    // Takes their balances, in the same order.
    void learn(const std::vector<Balance>& balances);
    // All that have been studied, nearest first.
    const std::vector<Candidate>& nearest() const { return studied_; }

private:
    double miss(const Balance& balance) const;
    void propose(Changes changes);

    Variant start_;
    Value start_values_;
    std::vector<Knob> knobs_;
    Aim aim_;
    std::set<std::uint64_t> met_;
    std::vector<Candidate> round_;
    std::vector<Candidate> studied_;
};

} // namespace baize
