#include "app/games/duel/ui/narrator.hpp"

#include "core/games/duel/retelling.hpp"

namespace baize::ui {

void Narrator::jump(duel::View view, std::vector<duel::Event> told) {
    *this = {};
    shown_ = std::move(view);
    told_ = std::move(told);
    fresh_.cut_short = true;
}

void Narrator::hear(const duel::Rules& rules, duel::View after, std::span<const duel::Event> events) {
    finish(rules);
    std::ranges::move(shots_for(rules, events, after), std::back_inserter(untold_));
    after_ = std::move(after);
    advance(rules, 0);
}

void Narrator::preface(const std::vector<Shot>& shots) {
    if (!after_) after_ = shown_;
    untold_.insert(untold_.begin(), shots.begin(), shots.end());
}

void Narrator::finish(const duel::Rules& rules) {
    fresh_.cut_short = fresh_.cut_short || telling();
    advance(rules, HUGE_VALF);
}

void Narrator::advance(const duel::Rules& rules, float seconds) {
    if (!after_) return;
    pause_ -= seconds;
    while (pause_ <= 0 && !untold_.empty()) {
        now_ = std::move(untold_.front());
        untold_.pop_front();
        if (now_->is_news) {
            retell(rules, shown_, now_->event, *after_);
            told_.push_back(now_->event);
        }
        fresh_.shots.push_back(*now_);
        pause_ += now_->seconds;
    }
    if (pause_ > 0) return;
    shown_ = *std::move(after_);
    after_.reset();
    now_.reset();
    pause_ = 0;
}

} // namespace baize::ui
