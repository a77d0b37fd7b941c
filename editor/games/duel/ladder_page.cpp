#include "editor/games/duel/ladder_page.hpp"

#include "core/base/text.hpp"
#include "core/games/duel/series.hpp"
#include "widgets/buttons.hpp"
#include "widgets/chart.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

// The games are those of `baize-cli rivals --games 400`.
class Ascent final : public Experiment {
public:
    static constexpr std::int64_t games_a_rival = 400;

    explicit Ascent(duel::Climb climb) : climb_(std::move(climb)), latest_(climb_.rivals.size()), shown_(latest_) {
        if (auto pairings = pair_up(climb_)) pairings_ = *std::move(pairings);
    }

    bool is_for(const duel::Climb& climb) const { return climb == climb_; }
    const std::vector<duel::Tally>& shown() const { return shown_; }
    std::int64_t planned() const { return games_a_rival * count_of(pairings_); }
    std::int64_t played() const {
        std::int64_t games = 0;
        for (const duel::Tally& tally : shown_) games += tally.games;
        return games;
    }

    std::optional<Urgency> urgency(bool /*trials_are_running*/) override {
        return started_ < planned() ? std::optional(Urgency(0, started_)) : std::nullopt;
    }
    // The rivals take turns, so that the whole ladder sharpens together.
    Trial take_trial() override {
        return [this, number = started_++](const ShouldStop& /*stop*/) -> Finding {
            const std::int64_t rung = number % count_of(pairings_);
            return [this, rung, game = play_rung(pairings_[rung], 1, number / count_of(pairings_))] {
                latest_[rung] += game;
            };
        };
    }
    void publish() override { shown_ = latest_; }
    bool is_done() const override { return played() >= planned(); }
    bool is_too_rough_to_read() const override { return played() < std::min<std::int64_t>(planned(), 2); }

private:
    duel::Climb climb_;
    std::vector<std::vector<duel::Pairing>> pairings_;
    std::vector<duel::Tally> latest_;
    std::vector<duel::Tally> shown_;
    std::int64_t started_ = 0;
};

// It is marked once it is clearly easier than one before it.
void show_rung(std::string_view name, const std::vector<duel::Tally>& tallies, int index) {
    const auto share_of = [](const duel::Tally& tally) { return duel::win_share(tally.wins[0], tally.games); };
    const Estimate share = share_of(tallies[index]);
    const bool is_out_of_order = std::ranges::any_of(std::span(tallies).first(index), [&](const duel::Tally& earlier) {
        return share_of(earlier).high < share.low;
    });
    const Colour colour = is_out_of_order ? palette::danger : palette::accent;
    const Rect row = reserve(px(0, 20));
    const float names = std::floor(std::min(0.34F * row.width(), px(190)));
    draw_name(Rect::at(row.min, {names, row.height()}), std::to_string(index + 1) + ". " + std::string(name));
    if (tallies[index].games == 0) return;
    interval_bar({row.min + Vec2{names + px(8), 0}, row.max - px(68, 0)}, share, 0, 1, colour);
    draw_text(row, percent_text(share.value), {Font::body, colour, 1});
}

} // namespace

void LadderPage::follow(const Host& host) {
    const std::pair now(host.revision(), host.in_use(Folder::rules).id);
    if (std::exchange(seen_, now) == now) return;
    ladders_.clear();
    for (const auto& [id, ladder] : host.catalog().all<duel::Ladder>().entries) {
        // The user's own come first: they are what is being measured.
        if (ladder.value.ruleset == now.second)
            ladders_.insert(ladder.source.shipped ? ladders_.end() : ladders_.begin(), id);
    }
    if (ladders_.empty()) return;
    if (std::ranges::count(ladders_, chosen_) == 0) chosen_ = ladders_.front();
    climb_ = climb_of(host.catalog(), *host.catalog().find<duel::Ladder>(chosen_));
}

void LadderPage::show(Host& host) {
    const Words& words = host.words();
    follow(host);
    if (ladders_.empty()) return paragraph(words("rivals.lab.none"), {Font::body, palette::muted});
    std::vector<Option> options;
    options.reserve(ladders_.size());
    for (const std::string& id : ladders_)
        options.push_back({id, words.name(host.catalog().find<duel::Ladder>(id)->name)});
    if (options.size() > 1 && dropdown("lab.ladder", options, chosen_, std::min(room_across(), px(300)))) {
        seen_ = {};
        follow(host);
    }
    const auto& ascent = host.lab<Ascent>(climb_);
    if (ascent.planned() == 0) return paragraph(words("duelling.no_decks"), {Font::body, palette::muted});
    paragraph(words("rivals.lab.help", climb_.decks.size()), note);
    paragraph(ascent.is_done() ? words("duel_lab.done", number_text(ascent.planned()))
                               : words("duel_lab.playing", number_text(ascent.played()), number_text(ascent.planned())),
              note);
    const std::vector<duel::Rival>& rivals = host.catalog().find<duel::Ladder>(chosen_)->rivals;
    for (int i = 0; i < count_of(rivals); ++i) show_rung(words.name(rivals[i].name), ascent.shown(), i);
    paragraph(words("rivals.lab.order"), note);
}

} // namespace baize::editor
