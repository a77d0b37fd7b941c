#pragma once

#include "core/games/solitaire/challenge/finder.hpp"
#include "core/play/experiment.hpp"

namespace baize::editor {

// So many pieces of work, each with one answer.
template <class Answer> class Batch : public Experiment {
public:
    explicit Batch(int size) : size_(size) {}

    // By the number of the piece, as last published.
    const std::map<int, Answer>& answers() const { return shown_; }
    float share_done() const { return to_float(shown_.size()) / to_float(size_); }

    std::optional<Urgency> urgency(bool trials_are_running) override {
        // Those that were stopped are still to do.
        if (!trials_are_running) next_ = 0;
        while (found_.contains(next_)) ++next_;
        return next_ < size_ ? std::optional(Urgency{0, next_}) : std::nullopt;
    }
    Trial take_trial() override {
        return [this, piece = next_++](const ShouldStop& stop) -> Finding {
            Answer answer = work(piece, stop);
            if (says_stop(stop)) return [] {};
            return [this, piece, answer = std::move(answer)] { found_.emplace(piece, answer); };
        };
    }
    void publish() override { shown_ = found_; }
    bool is_done() const override { return count_of(shown_) == size_; }
    bool is_too_rough_to_read() const override { return false; }

private:
    virtual Answer work(int piece, const ShouldStop& stop) const = 0;

    int size_;
    int next_ = 0;
    std::map<int, Answer> found_;
    std::map<int, Answer> shown_;
};

// A quick grade, and then a thorough one.
class Grading final : public Batch<Grade> {
public:
    explicit Grading(Solitaire game) : Batch(2), game_(std::move(game)) {}

    bool is_for(const Solitaire& game) const {
        const Terms& one = *game.terms();
        const Terms& other = *game_.terms();
        return game.variant() == game_.variant() && game.deal() == game_.deal() && one.goal == other.goal &&
               one.limits == other.limits && one.opening == other.opening;
    }

private:
    Grade work(int piece, const ShouldStop& stop) const override {
        return piece == 0 ? grade_of(game_, {30'000, stop}, 10) : grade_of(game_, {1'500'000, stop}, 100);
    }

    Solitaire game_;
};

class SeriesSearch final : public Batch<std::optional<Challenge>> {
public:
    static constexpr int steps = 12;

    SeriesSearch(Variant variant, std::vector<GoalKind> aims, std::uint64_t seed)
        : Batch(steps), variant_(std::move(variant)), aims_(std::move(aims)), seed_(seed) {}

    bool is_for(const Variant& variant, const std::vector<GoalKind>& aims, std::uint64_t seed) const {
        return variant == variant_ && aims == aims_ && seed == seed_;
    }

private:
    std::optional<Challenge> work(int piece, const ShouldStop& stop) const override {
        return make_challenge(variant_, order_for_step(variant_, aims_, piece, steps, seed_), stop);
    }

    Variant variant_;
    std::vector<GoalKind> aims_;
    std::uint64_t seed_;
};

} // namespace baize::editor
