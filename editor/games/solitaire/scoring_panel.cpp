#include "editor/games/solitaire/lab/odds.hpp"
#include "editor/games/solitaire/panels.hpp"
#include "widgets/chart.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

constexpr StudyPlan scoring_plan{.nodes = 0, .strong_every = 0, .seeks_loop = true};
constexpr int most_bars = 12;

void show_score(const Host& host) {
    const Words& words = host.words();
    const Score score = host.game<Solitaire>().score(host.sitting().elapsed);
    fact(words("editor.score_so_far"), number_text(score.total), Font::strong);
    for (const auto& [what, times, points] : score.lines)
        fact(words(what) + (times > 1 ? " × " + std::to_string(times) : ""), number_text(points, true), Font::small);
}

std::int64_t floor_to(std::int64_t number, std::int64_t step) { return number - (number % step + step) % step; }

std::vector<Bar> spread_of(const std::vector<Played>& games, const Words& words) {
    const auto [least, most] = std::ranges::minmax(games, {}, &Played::score);
    // Steps of 1, 2, 5, 10, 20, ...
    std::int64_t step = 1;
    for (int turn = 0; (most.score - floor_to(least.score, step)) / step >= most_bars; ++turn)
        step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    const std::int64_t first = floor_to(least.score, step);

    std::vector<Bar> bars((most.score - first) / step + 1);
    for (const Played& game : games) {
        Bar& bar = bars[(game.score - first) / step];
        bar.whole += 1;
        bar.part += game.won ? 1.0F : 0.0F;
    }
    for (int i = 0; i < count_of(bars); ++i) {
        bars[i].label = number_text(first + i * step);
        bars[i].tip = words("lab.score_bar", bars[i].label, number_text(first + (i + 1) * step - 1),
                            to_int(bars[i].whole), to_int(bars[i].part));
    }
    return bars;
}

void show_spread(const Study& study, const Words& words) {
    std::vector<Played> games;
    for (const Sample& sample : study.samples()) {
        if (sample.quick) games.push_back(*sample.quick);
    }
    if (games.empty()) return paragraph(words("lab.waiting"), note);
    const std::string mean = number_text(std::llround(study.balance().quick.score.mean().value));
    paragraph(words("lab.spread", number_text(count_of(games)), mean), note);
    bar_chart("scoring.spread", spread_of(games, words), std::max(ImGui::GetContentRegionAvail().y, px(110)));
}

class ScoringPanel final : public Panel {
public:
    std::optional<float> share() const override { return 0.3F; }

    void lower(Host& host) override {
        const Study& study = study_of(host, host.game<Solitaire>().variant(), scoring_plan);
        show_loop(study, host);
        side_by_side(
            px(280), px(340), [&] { show_score(host); }, [&] { show_spread(study, host.words()); });
    }
};

} // namespace

std::unique_ptr<Panel> scoring_panel() { return std::make_unique<ScoringPanel>(); }

} // namespace baize::editor
