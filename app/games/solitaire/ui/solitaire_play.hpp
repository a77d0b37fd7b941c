#pragma once

#include "app/games/solitaire/ui/advisor.hpp"
#include "app/games/solitaire/ui/held_cards.hpp"
#include "app/ui/screen.hpp"
#include "core/profile/settings.hpp"
#include "core/scene/sounds.hpp"

#include <deque>

namespace baize::ui {

// The open game: its clock, the moves that make themselves, and the help asked for. It draws nothing.
class SolitairePlay {
public:
    // A game being watched takes no moves, and is never saved.
    SolitairePlay(Sitting& sitting, bool watching);

    const Sitting& sitting() const { return sitting_; }
    const Solitaire& game() const { return sitting_.as<Solitaire>(); }
    bool watching() const { return watching_; }
    Score score() const;

    // As of the last change, which `revision` counts.
    int revision() const { return revision_; }
    const TableView& view() const { return view_; }
    const std::vector<Gesture>& options() const { return options_; }
    bool stuck() const { return stuck_ || (!watching_ && !game().won() && game().is_out_of_time(sitting_.elapsed)); }
    bool may_undo() const;
    bool can_finish() const { return !finishing_line_.empty(); }

    std::optional<Refusal> make(Gesture gesture);
    void undo();
    void redo();
    // Takes back every move; Redo brings them again.
    void restart();
    void finish();
    // The deal must be possible under those rules.
    void follow(Variant variant);

    // Asking again shows the next hint.
    void ask_hint();
    std::optional<Gesture> hint() const;
    int hints_shown() const { return hints_shown_; }

    // These three see hidden cards, so using one makes the game assisted.
    void rescue();
    void show_how();
    std::optional<Verdict> outlook();
    // So does a review, but only once the game goes on after it.
    void note_review();
    void play_on_from(int moves);

    enum class Running : std::uint8_t { nothing, thinking, finish, solution, paused_solution, demonstration, replay };
    Running running() const { return running_; }
    // While it does, undo and redo step through it.
    bool shows_solution() const { return running_ == Running::solution || running_ == Running::paused_solution; }
    void pause_or_go_on();
    // Makes the first moves at once, and plays the others out one by one.
    void demonstrate(const std::vector<std::string>& made, const std::vector<std::string>& shown);
    void run_replay();
    void stop();
    // Puts off the next automatic move.
    void hold_back();

    // Moves the clock on and makes whatever automatic move is due. Returns how long it can wait
    // before it is called again.
    std::optional<float> advance(float dt, const Settings& settings);
    const Advisor& advisor() const { return advisor_; }

    // What has happened since this was last called.
    struct News {
        std::vector<Cue> cues;
        std::optional<Message> remark;
        std::optional<Reason> why; // of a hint
    };
    News take_news() { return std::exchange(news_, {}); }
    bool take_unsaved() { return std::exchange(unsaved_, false); }

private:
    std::optional<Refusal> play(Gesture gesture);
    void go_back_to(int moves);
    void step_back();
    void step_on();
    void changed();
    void hear(const Advisor::Hints& hints);
    void hear(const Advisor::LastWinnable& last);
    void hear(const Solution& solution);
    void assist();
    bool make_automatic_move(const PlaySettings& settings);
    bool clock_runs() const;

    Sitting& sitting_;
    bool watching_;
    int revision_ = 0;
    TableView view_;
    std::vector<Gesture> options_;
    bool stuck_ = false;
    std::vector<Gesture> finishing_line_;

    Running running_ = Running::nothing;
    std::deque<Gesture> script_;
    std::vector<Gesture> shown_; // of the script, so far
    float pause_ = 0;
    GameClock clock_;
    // Auto-play waits for a move after an undo.
    bool may_auto_play_ = false;
    HeldCards held_;

    Advisor advisor_;
    std::vector<Advisor::Hint> hints_;
    int hint_index_ = -1;
    int hints_shown_ = 0;
    News news_;
    bool unsaved_ = false;
};

} // namespace baize::ui
