#include "editor/games/solitaire/lab/deal_study.hpp"

#include <deque>

namespace baize::editor {
namespace {

constexpr std::int64_t deals_for_a_first_figure = 100;

class DealStudy final : public Experiment {
public:
    DealStudy(Variant variant, const StudyPlan& plan) : variant_(std::move(variant)), shown_(plan), latest_(plan) {}

    bool is_for(const Variant& other, const StudyPlan& plan) const {
        return shown_.plan() == plan && variant_.ruleset.rules == other.ruleset.rules &&
               variant_.ruleset.hints == other.ruleset.hints && variant_.scoring == other.scoring;
    }
    const Study& shown() const { return shown_; }

    // The roughest stage comes first.
    std::optional<Urgency> urgency(bool trials_are_running) override {
        if (waiting_.empty() && !trials_are_running && !finished_) {
            const std::vector<Task> tasks = latest_.tasks();
            waiting_.assign(tasks.begin(), tasks.end());
            finished_ = tasks.empty();
        }
        if (waiting_.empty()) return std::nullopt;
        return Urgency(static_cast<int>(waiting_.front().stage), waiting_.front().sample.seed);
    }

    Trial take_trial() override {
        Task task = std::move(waiting_.front());
        waiting_.pop_front();
        return [this, task = std::move(task)](const ShouldStop& stop) -> Finding {
            return [this, performed = perform(variant_, task, stop)] {
                if (performed) latest_.learn(*performed);
            };
        };
    }

    void publish() override { shown_ = latest_; }
    bool is_done() const override { return shown_.done(); }
    bool is_too_rough_to_read() const override {
        return shown_.balance().deals() < std::min<std::int64_t>(deals_for_a_first_figure, shown_.plan().deals);
    }

private:
    const Variant variant_;
    Study shown_;
    Study latest_;
    std::deque<Task> waiting_;
    bool finished_ = false;
};

} // namespace

const Study& study_of(Host& host, const Variant& variant, const StudyPlan& plan) {
    return host.lab<DealStudy>(variant, plan).shown();
}

} // namespace baize::editor
