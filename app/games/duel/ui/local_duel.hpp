#pragma once

#include "app/games/duel/ui/duel_play.hpp"
#include "app/io/job.hpp"
#include "app/ui/screen.hpp"
#include "core/games/duel/coach/hint.hpp"
#include "core/games/duel/rivals/ladder.hpp"
#include "core/games/duel/scenario.hpp"

namespace baize::ui {

// A duel played on this computer: whose eyes it is shown to, and the moves that bots, scripts and replays make.
class LocalDuel final : public DuelPlay {
public:
    // A duel being watched takes no moves.
    LocalDuel(Sitting& sitting, std::optional<duel::Scenario> scenario, bool watching,
              std::optional<duel::Rival> rival = std::nullopt, Path rivals_portrait = {});

    const Sitting& sitting() const { return sitting_; }
    const duel::Duel& game() const { return sitting_.as<duel::Duel>(); }
    const duel::Rules& rules() const override { return game().rules(); }
    duel::SeatNames names(const Words& words) const override;
    bool sits_here(Seat seat) const override { return !watching_ && !game().players().bots[seat]; }
    std::string arena() const override { return rival_ ? rival_->arena : ""; }
    Path portrait(Seat seat) const override { return seat == 1 ? rivals_portrait_ : Path(); }
    std::string spoken_line(const Words& words) const override;
    bool was_tossed() const override { return game().players().tossed; }
    const std::optional<duel::Scenario>& scenario() const { return scenario_; }
    bool is_for(duel::Purpose purpose) const { return scenario_ && scenario_->purpose == purpose; }
    // As its file had it when the table opened. How it plays is in the game itself.
    const std::optional<duel::Rival>& rival() const { return rival_; }
    bool watching() const { return watching_; }

    // The screen is between two people's hands.
    bool curtained() const { return awaits() == Awaits::hand_over || (shares_screen() && !at_screen_); }
    std::optional<Message> why_idle(duel::CardId card) const override;
    // The step that a tutorial has come to, or null.
    const duel::ScriptStep* lesson() const;

    void hand_over();
    void take_offer();
    void decline_offer();
    bool can_concede() const override { return !watching_ && !game().status().over; }
    void concede() override;
    bool can_undo() const;
    void undo();
    // Not in a tutorial, and not between people.
    bool has_hints() const { return !watching_ && !game().between_people() && !is_for(duel::Purpose::tutorial); }
    bool can_hint() const { return has_hints() && awaits() == Awaits::viewer; }
    // The answer comes from the background, and stands until the next move.
    void ask_hint();
    const std::optional<duel::Hint>& hint() const { return hint_; }
    // True once for each asking, when `hint` is ready.
    bool take_hint_news();
    Pending pending_hint() const { return {false, advice_.busy(), advice_.answered()}; }
    void run_replay(bool running);
    void seek(int moves);

    // Makes the moves so far in `fresh`, up to the first that it refuses. The rest are kept until
    // `play_on`, so that undoing the edit brings them back.
    void follow(duel::Duel fresh);
    struct Stop {
        int move = 0;
        Message why;
    };
    const std::optional<Stop>& stopped_by() const { return stop_; }
    void play_on();

    void advance(float dt, const Settings& settings) override;
    // Only a bot's answer can change anything.
    bool waits_for_bot() const { return thought_.busy() && !narrator().telling() && pause_ <= 0; }
    bool bot_answered() const { return thought_.answered(); }
    bool take_unsaved() { return std::exchange(unsaved_, false); }

private:
    std::optional<duel::Move> scripted() const;
    std::optional<duel::Refusal> apply(const duel::Move& move, Millis at);
    void play(const duel::Move& move) override;
    Message why_not(const duel::Move& move) const override;
    void tell_last_move();
    void jump_to(Seat seat);
    void show_to_both();
    void show_afresh(Seat seat);
    void changed();
    bool awaits_a_bot() const;
    void think();
    std::optional<duel::Move> due_move();
    bool asks(Seat seat) const;
    void await(Awaits what);

    Sitting& sitting_;
    std::optional<duel::Scenario> scenario_;
    std::optional<duel::Rival> rival_;
    Path rivals_portrait_;
    bool watching_;
    int last_watched_;
    bool running_ = true;
    int step_ = 0; // of a tutorial's script

    Responses responses_ = Responses::when_useful;
    std::optional<Seat> at_screen_; // between people, who last took it
    bool offer_taken_ = false;
    bool shown_to_both_ = false; // from an offer until someone takes the screen
    float pause_ = 0;
    GameClock clock_;
    bool unsaved_ = false;

    std::vector<TimedMove> kept_;
    std::optional<Stop> stop_;

    std::shared_ptr<const duel::Rules> bots_rules_; // a copy that outlives an edit
    Job<duel::Move> thought_;
    Job<duel::Hint> advice_;
    std::optional<duel::Hint> hint_;
    bool hint_is_news_ = false;
};

} // namespace baize::ui
