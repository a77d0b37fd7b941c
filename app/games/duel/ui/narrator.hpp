#pragma once

#include "app/games/duel/ui/shots.hpp"

#include <cmath>
#include <deque>

namespace baize::ui {

// What one seat has been shown of a duel so far. It trails the rules by at most one move, whose
// events it tells one after another.
class Narrator {
public:
    // Shows the duel as it stands, after those events.
    void jump(duel::View view, std::vector<duel::Event> told);
    // Takes in the move that has just been made.
    void hear(const duel::Rules& rules, duel::View after, std::span<const duel::Event> events);
    // Shows these before anything else happens.
    void preface(const std::vector<Shot>& shots);
    // Tells what is due after `seconds` more.
    void advance(const duel::Rules& rules, float seconds);
    // Tells the rest at once.
    void finish(const duel::Rules& rules);

    bool telling() const { return after_.has_value(); }
    const duel::View& view() const { return shown_; }
    // What is being shown, and for how many seconds it has been.
    const std::optional<Shot>& now() const { return now_; }
    float elapsed() const { return now_ ? now_->seconds - pause_ : 0; }
    bool shows(Spectacle spectacle) const { return now_ && now_->spectacle == spectacle; }
    const std::vector<duel::Event>& told() const { return told_; }
    struct Fresh {
        std::vector<Shot> shots;
        bool cut_short = false; // the table has jumped, and nothing of them is to linger
    };
    // What was told since this was last called.
    Fresh take_fresh() { return std::exchange(fresh_, {}); }

private:
    duel::View shown_;
    std::optional<duel::View> after_;
    std::deque<Shot> untold_;
    std::vector<duel::Event> told_;
    Fresh fresh_;
    std::optional<Shot> now_;
    float pause_ = 0;
};

} // namespace baize::ui
