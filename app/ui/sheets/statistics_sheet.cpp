#include "app/ui/sheets/statistics_sheet.hpp"

#include "core/base/text.hpp"
#include "core/profile/export.hpp"
#include "core/profile/statistics.hpp"
#include "widgets/chart.hpp"

#include <fmt/core.h>

namespace baize::ui {
namespace {

using namespace widgets;

std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

class StatisticsSheet {
public:
    StatisticsSheet(const Content& content, Player& player, Midend& midend, const std::optional<RecordsKey>& first,
                    SaveText save)
        : words_(content.words()), player_(player), midend_(midend), save_(std::move(save)),
          rulesets_(statistics_by_ruleset(player.history())) {
        const auto found =
            std::ranges::find_if(rulesets_, [&](const RulesetStatistics& each) { return each.key == first; });
        if (found != rulesets_.end()) chosen_ = std::to_string(found - rulesets_.begin());
        std::ranges::move(statistics_with_friends(player.history()), std::back_inserter(rulesets_));
        for (const ChallengeSeries& each : all_series(content.catalog(), words_)) {
            for (const ChallengeStep& step : each.steps) {
                if (step.slot.counts()) opponents_[step.slot] = step.name;
            }
        }
        select();
    }

    bool operator()() {
        const Sheet sheet("statistics", words_("bar.statistics"), 760, Sheet::usual_dimming, Sheet::Height::full);
        tabs("stats.tab", {words_("stats.records"), words_("stats.over_time"), words_("stats.history")}, tab_);
        chooser();
        if (results_.empty()) {
            gap(40);
            draw_icon(Icon::chart, reserve(px(0, 48)).centre(), px(44), palette::muted);
            paragraph(words_("stats.empty"), {Font::body, palette::muted, 0.5F});
        } else if (tab_ == 0) {
            records();
        } else if (tab_ == 1) {
            charts();
        } else {
            history();
        }
        return !sheet.dismissed();
    }

private:
    void select() {
        const auto index = parse_number<int>(chosen_);
        company_ = index ? rulesets_[*index].company : Company::none;
        results_ = index ? results_under(rulesets_[*index].key, player_.history(), company_) : player_.history();
        statistics_ = statistics_of(results_, company_);
        constexpr std::array<std::pair<int, int>, 3> spans{{{14, 1}, {13, 7}, {12, 30}}};
        periods_ = series(results_, player_.world().now().date, spans[span_].first, spans[span_].second, company_);
    }

    std::string name_in(Company company, const LocalText& game) const {
        const std::string name = words_.name(game);
        return company == Company::none ? name : name + " · " + words_(path_to("company", name_of(company)));
    }

    void chooser() {
        std::vector<Option> options{{"all", words_("stats.all_games")}};
        for (int i = 0; i < count_of(rulesets_); ++i) {
            const RulesetStatistics& each = rulesets_[i];
            const std::string name = name_in(each.company, each.name);
            options.push_back({std::to_string(i),
                               each.as_shipped ? name : words_("stats.edited", name, to_text(each.last_played.date))});
        }
        const Button export_look{words_("stats.export"), Icon::save, Emphasis::normal, !results_.empty()};
        if (dropdown("stats.game", options, chosen_, room_across() - width_of(export_look) - px(8))) select();
        ImGui::SameLine();
        if (button("stats.export", export_look)) open_menu("export");
        if (!begin_menu("export", 0)) return;
        const std::string& language = words_.language();
        if (menu_item("stats.records_csv", words_("stats.records_csv")))
            save_("baize-statistics.csv", statistics_csv(results_, language));
        if (menu_item("stats.history_csv", words_("stats.history_csv")))
            save_("baize-history.csv", history_csv(results_, language));
        if (menu_item("stats.json", words_("stats.json")))
            save_("baize-statistics.json", statistics_json(results_, language));
        end_menu();
    }

    void records() const {
        const Statistics& all = statistics_;
        if (company_ == Company::screen) paragraph(words_("company.first_person"), note);
        if (chosen_ == "all" && !rulesets_.empty() && rulesets_.back().company != Company::none)
            paragraph(words_("company.apart"), note);
        figures({{words_("stats.played"), number_text(all.played)},
                 {words_("stats.won"), number_text(all.won)},
                 {words_("stats.win_rate"), percent(all.win_rate())}});
        figures({{words_("stats.streak"), number_text(all.streak.current)},
                 {words_("stats.best_streak"), number_text(all.streak.best)}});
        const auto measure = [&](const char* key, const Measure& values, const auto& text) {
            fact(words_(key),
                 values.count == 0 ? "–" : words_("stats.best_and_mean", text(values.best), text(values.mean())));
        };
        const auto plain = [](std::int64_t number) { return number_text(number); };
        section(words_("stats.bests"));
        measure("bar.time", all.time, clock_text);
        measure("bar.moves", all.moves, plain);
        measure("bar.score", all.score, plain);
        section(words_("stats.unaided"));
        fact(words_("stats.without_hints"), number_text(all.won_without_hints));
        fact(words_("stats.without_undo"), number_text(all.won_without_undo));
        fact(words_("stats.clean"), number_text(all.won_clean));
    }

    void charts() {
        if (tabs("stats.span", {words_("stats.by_day"), words_("stats.by_week"), words_("stats.by_month")}, span_))
            select();
        std::vector<Bar> games;
        std::vector<Bar> rates;
        for (const Period& period : periods_) {
            const std::string date = to_text(period.first_day);
            const Statistics& within = period.within;
            games.push_back({date.substr(5), to_float(within.played), to_float(within.won),
                             date + "\n" + words_("lobby.record", within.won, within.played)});
            const double rate = period.so_far.win_rate();
            rates.push_back({date.substr(5), 0, to_float(100 * rate), date + "\n" + percent(rate)});
        }
        section(words_("stats.games_chart"));
        bar_chart("stats.games", games, px(124));
        section(words_("stats.rate_chart"));
        bar_chart("stats.rates", rates, px(124), 100, "%");
    }

    void history() {
        std::optional<std::pair<GameId, bool>> chosen;
        ImGuiListClipper clipper;
        clipper.Begin(count_of(results_), px(48) + ImGui::GetStyle().ItemSpacing.y);
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const GameResult& result = results_[count_of(results_) - 1 - i];
                const Rect row = Rect::at(vec(ImGui::GetCursorScreenPos()), {room_across(), px(48)});
                fill(row, palette::raised, px(8));
                const Button watch{words_("banner.watch"), Icon::play, Emphasis::quiet};
                const Button retry{words_("stats.retry"), Icon::restart, Emphasis::quiet};
                const float right = row.max.x - width_of(watch) - width_of(retry) - px(10);
                summary(result, {row.min, {right, row.max.y}});
                move_to({right, row.min.y + px(7)});
                if (button(fmt::format("history.{}.watch", i + 1), watch)) chosen = {result.id, true};
                // A room's deal was the server's secret.
                if (company_of(result) != Company::room) {
                    ImGui::SameLine(0, px(2));
                    if (button(fmt::format("history.{}.retry", i + 1), retry)) chosen = {result.id, false};
                }
                move_to(row.min);
                reserve(row.size());
            }
        }
        if (!chosen) return;
        const auto record = player_.store().record_of(chosen->first);
        if (chosen->second) {
            midend_.watch(record, "");
        } else {
            midend_.retry(record);
        }
    }

    void summary(const GameResult& result, Rect rect) const {
        draw_icon(result.won() ? Icon::crown : Icon::close, rect.min + px(22, 24), px(18),
                  result.won() ? palette::accent : palette::muted);
        std::string title = name_in(company_of(result), result.name);
        if (const auto opponent = opponents_.find(result.slot); opponent != opponents_.end())
            title += " · " + opponent->second;
        if (result.slot.kind == SlotKind::daily) title += " · " + words_("lobby.daily");
        if (result.conduct.assisted) title += " · " + words_("label.assisted");
        draw_text({rect.min + px(44, 4), {rect.max.x, rect.min.y + px(25)}}, title);
        draw_text({rect.min + px(44, 25), rect.max - px(0, 5)},
                  words_("stats.summary", to_text(result.ended.date), clock_text(result.elapsed), result.moves,
                         number_text(result.score)),
                  note);
    }

    const Words& words_;
    Player& player_;
    Midend& midend_;
    SaveText save_;
    std::vector<RulesetStatistics> rulesets_;
    std::string chosen_ = "all"; // or an index into `rulesets_`
    Company company_ = Company::none;
    std::map<Slot, std::string> opponents_;
    int tab_ = 0;
    int span_ = 0;
    GameResults results_;
    Statistics statistics_;
    std::vector<Period> periods_;
};

} // namespace

Overlay statistics_sheet(const Content& content, Player& player, Midend& midend, const std::optional<RecordsKey>& first,
                         SaveText save) {
    return StatisticsSheet(content, player, midend, first, std::move(save));
}

} // namespace baize::ui
