#include "core/games/solitaire/lab/tuning.hpp"

#include "core/data/write.hpp"

namespace baize {

Names names_of(Yardstick /*yardstick*/) { return words<"winnable", "quick">; }

Estimate rate_by(Yardstick yardstick, const Balance& balance) {
    return yardstick == Yardstick::winnable ? balance.winnable_share() : balance.quick.rate();
}

Tuning::Tuning(const Variant& start, std::vector<Knob> knobs, Aim aim)
    : start_(start), start_values_(write(start.ruleset)), knobs_(std::move(knobs)), aim_(aim) {
    propose({});
}

StudyPlan Tuning::plan() const {
    StudyPlan plan = tuning_plan;
    if (aim_.yardstick == Yardstick::quick) plan.nodes = 0;
    return plan;
}

// Unknown deals are taken to fall the worse way, so that rules which baffle the solver do not look right.
double Tuning::miss(const Balance& balance) const {
    const double least = rate_by(aim_.yardstick, balance).value;
    const std::int64_t unknown = aim_.yardstick == Yardstick::winnable ? balance.unknown : 0;
    const double most = least + static_cast<double>(unknown) / static_cast<double>(balance.deals());
    return std::max(std::abs(least - aim_.rate), std::abs(most - aim_.rate));
}

void Tuning::propose(Changes changes) {
    std::erase_if(changes, [&](const Change& change) { return change.value == *start_values_.find_path(change.key); });
    auto variant = changed(start_, changes);
    if (!variant || count_of(met_) >= most_candidates || !met_.insert(fingerprint(variant->ruleset.rules)).second)
        return;
    round_.push_back({std::move(changes), *std::move(variant)});
}

void Tuning::learn(const std::vector<Balance>& balances) {
    const auto rank = [&](const Candidate& each) { return std::pair(miss(each.balance), each.changes.size()); };
    for (int i = 0; i < count_of(round_); ++i) {
        round_[i].balance = balances[i];
        const auto place = std::ranges::upper_bound(studied_, rank(round_[i]), {}, rank);
        studied_.insert(place, std::move(round_[i]));
    }
    round_.clear();

    for (int best = 0; best < std::min(count_of(studied_), 2); ++best) {
        for (const Knob& knob : knobs_) {
            for (const Value& value : knob.values) {
                Changes changes = studied_[best].changes;
                std::erase_if(changes, [&](const Change& change) { return change.key == knob.key; });
                changes.push_back({knob.key, value});
                propose(std::move(changes));
            }
        }
    }
}

} // namespace baize
