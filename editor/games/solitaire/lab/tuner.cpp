#include "editor/games/solitaire/lab/tuner.hpp"

#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/data/write.hpp"
#include "editor/games/solitaire/lab/changes.hpp"
#include "editor/games/solitaire/lab/odds.hpp"
#include "editor/inspector.hpp"
#include "widgets/buttons.hpp"
#include "widgets/chart.hpp"
#include "widgets/entry.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

constexpr int results_shown = 5;

} // namespace

void Tuner::ask(Host& host) {
    const Words& words = host.words();
    const Variant& variant = host.game<Solitaire>().variant();
    std::string yardstick(name_of(yardstick_));
    flowing_dropdown("lab.yardstick", {{"winnable", words("lab.winnable")}, {"quick", words("lab.quick_wins")}},
                     yardstick);
    yardstick_ = named<Yardstick>(yardstick).value();
    flow(px(140));
    stepper("lab.target", percent_, 0, 100, px(118));
    ImGui::SameLine(0, px(4));
    draw_text(reserve(px(18, control_height - 2)), "%");

    std::vector<Knob> knobs = knobs_of(variant.ruleset.rules);
    const bool any_free = std::ranges::any_of(knobs, [&](const Knob& knob) { return free_.contains(knob.key); });
    Button start{words("lab.start"), Icon::play, Emphasis::primary, any_free};
    Button stop{words("banner.stop"), Icon::pause};
    // Or what follows would move when one becomes the other.
    start.width = stop.width = std::max(width_of(start), width_of(stop));
    const bool pressed = flowing_button("lab.start", running_ ? stop : start);
    if (const auto rare = std::ranges::count(knobs, true, &Knob::rare); rare > 0)
        chip("lab.rare", words("groups.more", rare), shows_rare_);
    choose_knobs(knobs, words);

    if (pressed) running_ = !running_;
    if (!pressed || !running_) return;
    std::erase_if(knobs, [&](const Knob& knob) { return !free_.contains(knob.key); });
    turned_.clear();
    for (const Knob& knob : knobs) turned_.insert(knob.key);
    tuning_.emplace(variant, std::move(knobs), Aim{yardstick_, percent_ / 100.0});
}

// Each group's chips follow its name.
void Tuner::choose_knobs(const std::vector<Knob>& knobs, const Words& words) {
    const auto caption = [](const std::string& text, TextStyle style) {
        draw_text(reserve({text_size(text, Font::small).x, px(chip_height)}), text, style);
    };
    caption(words("lab.may_change"), note);
    std::string last_group;
    for (const Knob& knob : knobs) {
        bool free = free_.contains(knob.key);
        if (knob.rare && !shows_rare_ && !free) continue;
        const std::string label = words(field_key(words, "field", "rules", knob.key));
        const std::string group = knob.key.substr(0, knob.key.rfind('.'));
        if (std::exchange(last_group, group) != group) {
            const std::string title = group_title(words, "rules", group);
            // Not without its first chip.
            flow(text_size(title + label, Font::small).x + px(26), px(12));
            caption(title, {Font::small, palette::accent});
        }
        if (!chip("lab.vary." + knob.key, label, free, Font::small)) continue;
        if (free) {
            free_.insert(knob.key);
        } else {
            free_.erase(knob.key);
        }
    }
}

void Tuner::work(Host& host) {
    std::vector<Balance> balances;
    float progress = 0;
    const std::size_t waiting = running_ ? tuning_->round().size() : 0;
    for (std::size_t i = 0; i < waiting; ++i) {
        const StudyPlan plan = tuning_->plan();
        const Study& study = study_of(host, tuning_->round()[i].variant, plan);
        progress += study.progress() / to_float(waiting);
        if (study.done()) balances.push_back(study.balance());
    }
    progress_line(running_ ? progress : 1, host.words()("lab.tuning", tuning_->nearest().size(), waiting));
    if (!running_ || balances.size() < waiting) return;
    tuning_->learn(balances);
    running_ = !tuning_->round().empty();
    kit().wake_in(0);
}

void Tuner::show_result(int number, const Tuning::Candidate& candidate, Host& host) const {
    const Words& words = host.words();
    const Value start = write(tuning_->start().ruleset);
    std::vector<std::string> parts;
    for (const Change& change : candidate.changes)
        parts.push_back(knob_label(change.key, words) + ": " + value_label(change, start, words));
    std::string text = parts.empty() ? words("lab.as_is") : joined(parts, " · ");
    const Yardstick yardstick = tuning_->aim().yardstick;
    if (yardstick == Yardstick::winnable && candidate.balance.unknown > 0)
        text += " · " + words("lab.unknown", candidate.balance.unknown);

    const bool in_play = candidate.variant.ruleset.rules == host.game<Solitaire>().rules();
    const Button look{words("lab.take"),
                      in_play ? Icon::check : Icon::none,
                      Emphasis::normal,
                      !in_play,
                      {},
                      width_of({words("lab.take"), Icon::check})};
    const float text_width = room_across() - look.width - px(178);
    const float height = text_size(text, Font::small, text_width).y;
    const Rect row = reserve({room_across() - look.width - px(8), std::max(height, px(control_height))});
    const Estimate rate = rate_by(yardstick, candidate.balance);
    const std::string headline =
        yardstick == Yardstick::winnable ? winnable_text(candidate.balance) : percent_text(rate.value);
    draw_text(Rect::at(row.min, {px(78), row.height()}), headline, {Font::strong, palette::accent});
    interval_bar(Rect::at({row.min.x + px(82), row.centre().y - px(3)}, px(74, 6)), rate, 0, 1, palette::accent);
    draw_wrapped(Rect::at({row.min.x + px(168), row.centre().y - height / 2}, {text_width, height}), text,
                 {Font::small});
    ImGui::SameLine();
    if (!button("lab.take." + std::to_string(number), look)) return;

    // Every rule that was free, since another result may have been taken before this one.
    const Value values = write(candidate.variant.ruleset);
    Changes changes;
    for (const std::string& key : turned_) changes.push_back({key, *values.find_path(key)});
    make_changes(changes, host);
}

std::vector<Reading> Tuner::show(Host& host) {
    // Results hold only while the rules that were not free stay as they were.
    if (tuning_) {
        const Value values = write(tuning_->start().ruleset);
        Changes back;
        for (const std::string& key : turned_) back.push_back({key, *values.find_path(key)});
        const auto unturned = changed(host.game<Solitaire>().variant(), back);
        if (!unturned || unturned->ruleset.rules != tuning_->start().ruleset.rules) {
            tuning_.reset();
            running_ = false;
        }
    }
    ask(host);
    if (tuning_) work(host);
    std::vector<Reading> readings;
    for (int i = 0; tuning_ && i < std::min(count_of(tuning_->nearest()), results_shown); ++i) {
        const Tuning::Candidate& candidate = tuning_->nearest()[i];
        show_result(i + 1, candidate, host);
        readings.push_back({candidate.changes, candidate.balance});
    }
    if (!tuning_) paragraph(host.words()("lab.tune_help"), note);
    return readings;
}

} // namespace baize::editor
