// How the open game follows edits of its files.
#include "app/ui/midend.hpp"
#include "core/data/read.hpp"

namespace baize::ui {
namespace {

Value rules_of(const AnyGame& game) { return game.record(0).rules; }

} // namespace

bool Midend::has_become_other_game(const AnyGame& game) const {
    const GameKind* kind = kind_of_ruleset(content_.catalog(), game.ruleset_id());
    return kind && kind != &game.kind();
}

// A game not yet begun, or a playtest, has no claim to rules that have since changed.
bool Midend::is_outdated(const Sitting& sitting) const {
    if (sitting.slot.kind == SlotKind::daily || (sitting.begun() && sitting.slot.kind != SlotKind::playtest))
        return false;
    if (sitting.slot.kind == SlotKind::challenge) return true;
    const AnyGame& game = *sitting.game;
    const auto fresh = game.restarted(content_.catalog(), game.ruleset_id());
    return has_become_other_game(game) || !fresh || rules_of(**fresh) != rules_of(game);
}

bool Midend::plays_earlier_rules(const AnyGame& game) const {
    const auto fresh = game.restarted(content_.catalog(), game.ruleset_id());
    return has_become_other_game(game) || !fresh || (*fresh)->key() != game.key();
}

// Giving up a game whose rules the designer has since replaced is no loss.
bool Midend::is_superseded(const Sitting& sitting) const {
    return sitting.slot.kind == SlotKind::game && sitting.at_stake() && plays_earlier_rules(*sitting.game);
}

bool Midend::can_follow_edits() const {
    return open_ && !open_->watching && open_->sitting.slot.kind != SlotKind::daily &&
           open_->sitting.slot.kind != SlotKind::challenge && !has_become_other_game(*open_->sitting.game);
}

void Midend::note_files() {
    const auto filed = open_->screen->under_files(*open_->sitting.game, content_.catalog());
    open_->rules_when_seen = filed ? rules_of(**filed) : Value();
}

void Midend::catch_up_with_files() {
    const AnyGame& game = *open_->sitting.game;
    if (can_follow_edits()) {
        open_->rules_when_seen = rules_of(game);
        return follow_edits();
    }
    const std::string id = game.ruleset_id();
    if (has_become_other_game(game)) {
        Frontend& other = frontend_of(*kind_of_ruleset(content_.catalog(), id));
        return offer(other.usual_game(id, player_.world().random()), Slot::playtest(id));
    }
    offer(game.restarted(content_.catalog(), id), Slot::playtest(id));
    if (can_follow_edits()) toasts_.show({content_.words()("editor.on_a_copy"), widgets::Icon::sliders});
}

void Midend::follow_edits() {
    const Catalog& catalog = content_.catalog();
    const Sitting& sitting = open_->sitting;
    auto fresh = open_->screen->under_files(*sitting.game, catalog);
    open_->edit_refused.clear();
    if (!fresh) {
        const Filed* file = look_up(catalog, {Folder::rules, ruleset_id()});
        open_->edit_refused = file ? in_file(with_lines(fresh.error(), *file->tree), file->source->path)
                                   : in_file(fresh.error(), ruleset_id());
        return;
    }
    Value rules = rules_of(**fresh);
    if (rules == open_->rules_when_seen) return;
    open_->rules_when_seen = std::move(rules);
    const bool may_change =
        sitting.slot.kind == SlotKind::playtest || (!sitting.begun() && slot_for(**fresh) == sitting.slot);
    if (!may_change && !(*fresh)->plays_like(*sitting.game)) fork_playtest((*fresh)->ruleset_id());
    follow(*std::move(fresh));
}

// The game as it was still waits in its own slot.
void Midend::fork_playtest(const std::string& ruleset) {
    save_clock();
    Sitting& sitting = open_->sitting;
    sitting.slot = Slot::playtest(ruleset);
    sitting.id = player_.world().random();
    sitting.recorded = open_->displaces_later = false;
}

void Midend::follow(std::unique_ptr<AnyGame> fresh) {
    Sitting& sitting = open_->sitting;
    if (sitting.begun() && !fresh->plays_like(*sitting.game)) sitting.conduct.rules_changed = true;
    open_->screen->follow(std::move(fresh));
    store();
}

void Midend::go_on_as(const std::string& ruleset) {
    const GameKind* kind = kind_of_ruleset(content_.catalog(), ruleset);
    if (!open_ || !kind) return;
    const AnyGame& game = *open_->sitting.game;
    auto fresh = game.restarted(content_.catalog(), ruleset);
    if (kind != &game.kind() || !fresh) return open(ruleset);
    fork_playtest(ruleset);
    open_->rules_when_seen = rules_of(**fresh);
    open_->edit_refused.clear();
    follow(*std::move(fresh));
}

void Midend::rename(const std::string& from, const std::string& to, const LocalText& name) {
    save_clock();
    player_.forget();
    const Slot slot = open_ ? open_->sitting.slot : Slot();
    const bool is_against_rival = slot.kind == SlotKind::rival && ruleset_id() == from;
    const bool resumes = (slot == Slot::game(from) || is_against_rival) && player_.unfinished(slot);
    if (resumes) {
        close();
    } else if (ruleset_id() == from) {
        go_on_as(to);
    }
    player_.store().rename_ruleset(from, to, name);
    if (player_.favourites().contains(from)) {
        player_.set_favourite(from, false);
        player_.set_favourite(to, true);
    }
    player_.forget();
    if (!resumes) return;
    if (!is_against_rival || !resume(slot)) open(to);
}

} // namespace baize::ui
