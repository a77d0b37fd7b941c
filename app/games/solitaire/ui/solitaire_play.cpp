#include "app/games/solitaire/ui/solitaire_play.hpp"

#include "core/games/solitaire/coach/dead_end.hpp"

namespace baize::ui {
namespace {

constexpr float auto_play_pause = 0.2F;
constexpr float finish_pause = 0.07F;
constexpr float watching_pause = 0.5F;

constexpr std::string_view reviewed_note = "reviewed";

bool recycles_in(Solitaire game, const std::vector<Gesture>& line) {
    return std::ranges::any_of(line, [&](Gesture gesture) {
        game.play(gesture, 0);
        return std::ranges::count(game.last_events(), Deed::recycle, &TableEvent::deed) > 0;
    });
}

Cue cue_for(const TableEvents& events) {
    const auto has = [&](Deed deed) { return std::ranges::count(events, deed, &TableEvent::deed) > 0; };
    if (has(Deed::win)) return Cue::win;
    if (has(Deed::to_foundation) || has(Deed::run_finished) || has(Deed::card_taken)) return Cue::foundation;
    if (has(Deed::recycle)) return Cue::shuffle;
    return has(Deed::draw) || has(Deed::turned_up) ? Cue::flip : Cue::place;
}

} // namespace

SolitairePlay::SolitairePlay(Sitting& sitting, bool watching)
    : sitting_(sitting), watching_(watching), held_(sitting.notes) {
    if (watching) sitting_.as<Solitaire>().seek(0);
    may_auto_play_ = !sitting_.begun();
    pause_ = 1.2F; // for the deal to be seen
    changed();
    unsaved_ = false;
}

Score SolitairePlay::score() const { return game().score(sitting_.elapsed); }

void SolitairePlay::changed() {
    const TableView before = std::exchange(view_, game().view());
    held_.follow(before, view_);
    if (game().moves_made() == 0) held_.clear();
    held_.note_in(sitting_.notes);

    options_ = watching_ ? std::vector<Gesture>() : game().options();
    stuck_ = !watching_ && is_dead_end(game());
    finishing_line_ = watching_ ? std::vector<Gesture>() : game().finishing_line();
    if (watching_) sitting_.elapsed = game().last_move_time();
    advisor_.position_changed();
    hints_.clear();
    hint_index_ = -1;
    ++revision_;
    unsaved_ = !watching_;
}

std::optional<Refusal> SolitairePlay::play(Gesture gesture) {
    if (const auto refusal = sitting_.as<Solitaire>().play(gesture, sitting_.elapsed)) return refusal;
    changed();
    news_.cues.push_back(game().won() ? Cue::win : cue_for(game().last_events()));
    return std::nullopt;
}

std::optional<Refusal> SolitairePlay::make(Gesture gesture) {
    if (watching_) return std::nullopt;
    stop();
    const auto refusal = play(gesture);
    if (!refusal) {
        if (sitting_.notes.find(reviewed_note)) assist();
        may_auto_play_ = true;
        pause_ = auto_play_pause;
    }
    return refusal;
}

void SolitairePlay::go_back_to(int moves) {
    stop();
    if (moves < 0 || moves >= game().moves_made()) return;
    sitting_.as<Solitaire>().seek(moves);
    ++sitting_.conduct.undos;
    may_auto_play_ = false;
    changed();
    news_.cues.push_back(Cue::undo);
}

void SolitairePlay::note_review() {
    if (watching_ || game().won()) return;
    sitting_.notes.set(std::string(reviewed_note), true);
    unsaved_ = true;
}

void SolitairePlay::play_on_from(int moves) {
    assist();
    go_back_to(moves);
}

bool SolitairePlay::may_undo() const {
    const bool is_allowed =
        !game().terms() || (game().terms()->limits.undo && !game().is_out_of_time(sitting_.elapsed));
    return game().moves_made() > 0 && (is_allowed || watching_);
}

void SolitairePlay::undo() {
    if (shows_solution()) return step_back();
    if (game().moves_made() > 0 && !may_undo()) {
        news_.remark = message("challenge.undo_refused");
        return;
    }
    go_back_to(game().moves_made() - 1);
}

void SolitairePlay::step_back() {
    running_ = Running::paused_solution;
    if (shown_.empty()) return;
    script_.push_front(shown_.back());
    shown_.pop_back();
    sitting_.as<Solitaire>().seek(game().moves_made() - 1);
    changed();
    news_.cues.push_back(Cue::undo);
}

void SolitairePlay::step_on() {
    play(script_.front());
    shown_.push_back(script_.front());
    script_.pop_front();
    if (script_.empty()) running_ = Running::nothing;
}

void SolitairePlay::restart() { go_back_to(0); }

void SolitairePlay::redo() {
    if (shows_solution()) {
        running_ = Running::paused_solution;
        return step_on();
    }
    if (running_ != Running::replay) stop();
    if (game().moves_to_redo() == 0) return;
    sitting_.as<Solitaire>().seek(game().moves_made() + 1);
    may_auto_play_ = false;
    changed();
    news_.cues.push_back(cue_for(game().last_events()));
}

void SolitairePlay::finish() {
    if (!can_finish()) return;
    script_.assign(finishing_line_.begin(), finishing_line_.end());
    running_ = Running::finish;
    pause_ = 0;
}

void SolitairePlay::demonstrate(const std::vector<std::string>& made, const std::vector<std::string>& shown) {
    for (const std::string& move : made) sitting_.as<Solitaire>().play(move, 0);
    for (const std::string& move : shown) script_.push_back(game().parse_move(move).value());
    if (!shown.empty()) running_ = Running::demonstration;
    may_auto_play_ = false;
    changed();
}

void SolitairePlay::pause_or_go_on() {
    if (shows_solution()) running_ = running_ == Running::solution ? Running::paused_solution : Running::solution;
}

void SolitairePlay::run_replay() {
    if (game().moves_to_redo() == 0) restart();
    running_ = Running::replay;
    pause_ = std::max(pause_, watching_pause);
}

void SolitairePlay::stop() {
    if (running_ == Running::thinking) advisor_.position_changed();
    if (running_ == Running::finish) may_auto_play_ = false;
    running_ = Running::nothing;
    script_.clear();
    shown_.clear();
}

void SolitairePlay::hold_back() { pause_ = std::max(pause_, auto_play_pause); }

void SolitairePlay::follow(Variant variant) {
    stop();
    advisor_.rules_changed();
    sitting_.as<Solitaire>().follow(std::move(variant));
    may_auto_play_ = false;
    view_ = {};
    held_.clear();
    changed();
}

void SolitairePlay::ask_hint() {
    if (watching_ || game().won()) return;
    stop();
    if (hints_.empty()) {
        if (!advisor_.thinking()) advisor_.ask_for_hints(game());
        return;
    }
    hint_index_ = (hint_index_ + 1) % count_of(hints_);
    ++hints_shown_;
    news_.why = hints_[hint_index_].why;
}

std::optional<Gesture> SolitairePlay::hint() const {
    return hint_index_ < 0 ? std::nullopt : std::optional(hints_[hint_index_].move);
}

void SolitairePlay::assist() {
    unsaved_ = unsaved_ || !sitting_.conduct.assisted;
    sitting_.conduct.assisted = true;
}

void SolitairePlay::rescue() {
    stop();
    running_ = Running::thinking;
    advisor_.ask_for_last_winnable(game());
}

void SolitairePlay::show_how() {
    stop();
    running_ = Running::thinking;
    advisor_.ask_for_solution(game());
}

std::optional<Verdict> SolitairePlay::outlook() {
    const auto verdict = advisor_.outlook(game());
    // That the deal itself can be won is no secret.
    if (verdict && verdict != Verdict::unknown && sitting_.begun() && !watching_) assist();
    return verdict;
}

void SolitairePlay::hear(const Advisor::Hints& hints) {
    hints_ = hints.list;
    if (hints_.empty()) {
        news_.remark = message("advice.no_hint");
        return;
    }
    ++sitting_.conduct.hints;
    unsaved_ = true;
    ask_hint();
}

void SolitairePlay::hear(const Advisor::LastWinnable& last) {
    assist();
    if (!last.moves) {
        news_.remark = message(last.never ? "advice.never_winnable" : "advice.unknown");
        return;
    }
    const int back = game().moves_made() - *last.moves;
    go_back_to(*last.moves);
    news_.remark = back == 0 ? message("advice.still_winnable") : message("advice.went_back", back);
}

void SolitairePlay::hear(const Solution& solution) {
    assist();
    if (solution.verdict != Verdict::winnable) {
        news_.remark = message(solution.verdict == Verdict::unwinnable ? "advice.lost" : "advice.unknown");
        return;
    }
    script_.assign(solution.line.begin(), solution.line.end());
    may_auto_play_ = false;
    running_ = Running::solution;
}

// Says whether one was made; it sets the pause before the next.
bool SolitairePlay::make_automatic_move(const PlaySettings& settings) {
    if (running_ == Running::replay) {
        redo();
        if (game().moves_to_redo() == 0) stop();
        pause_ = watching_pause;
        return true;
    }
    if (game().is_out_of_time(sitting_.elapsed)) {
        stop();
        return false;
    }
    if (!script_.empty() && running_ != Running::paused_solution) {
        pause_ = running_ == Running::finish ? finish_pause : watching_pause;
        step_on();
        return true;
    }
    if (!may_auto_play_ || watching_ || running_ != Running::nothing) return false;
    // A finish that turns the waste over may cost points, so that one is left to the player.
    if (settings.auto_finish && can_finish() && held_.ids().empty() && !recycles_in(game(), finishing_line_)) {
        finish();
        return true;
    }
    const auto safe = settings.auto_play ? game().safe_move(held_.ids()) : std::nullopt;
    if (safe) {
        play(*safe);
        pause_ = auto_play_pause;
    }
    // Nothing more can come of this position.
    may_auto_play_ = safe.has_value();
    return safe.has_value();
}

bool SolitairePlay::clock_runs() const {
    return !watching_ && sitting_.begun() && !game().won() && !game().is_out_of_time(sitting_.elapsed);
}

std::optional<float> SolitairePlay::advance(float dt, const Settings& settings) {
    if (clock_runs()) clock_.advance(sitting_, dt);
    if (!settings.deals.show_outlook) advisor_.stop_outlook();
    if (const auto advice = advisor_.take_advice()) {
        running_ = Running::nothing;
        std::visit([this](const auto& answer) { hear(answer); }, *advice);
    }
    const float speed = settings.display.animation_speed;
    pause_ = std::max(pause_ - dt * speed, 0.0F);
    if (pause_ > 0 || make_automatic_move(settings.play)) return pause_ / speed;
    if (!clock_runs()) return std::nullopt;
    return to_float(1000 - sitting_.elapsed % 1000) / 1000;
}

} // namespace baize::ui
