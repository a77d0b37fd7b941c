#include "editor/games/duel/panels.hpp"

#include "core/games/duel/content/duel_kind.hpp"
#include "editor/games/duel/duel_pages.hpp"
#include "editor/games/duel/ladder_page.hpp"
#include "editor/games/duel/standings.hpp"
#include "widgets/buttons.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

StandingsView view_of(LabPlan& plan, Host& host) {
    const duel::Standings& now = plan.standings(host);
    return {host.words(), plan.series(host), now, plan.before()};
}

// What each edit of a rule does to the game.
class DuelRulesPanel final : public Panel {
public:
    explicit DuelRulesPanel(LabPlan& plan) : plan_(plan) {}

    void lower(Host& host) override {
        const StandingsView view = view_of(plan_, host);
        view.progress();
        if (view.now.planned > 0) view.headlines();
    }

private:
    LabPlan& plan_;
};

class FieldPanel final : public Panel {
public:
    void lower(Host& host) override { paragraph(host.words()("cards.field_help"), note); }
};

// A card of each sort, large enough to judge the frame by.
class FramePanel final : public Panel {
public:
    std::optional<float> share() const override { return 0.42F; }

    void lower(Host& host) override {
        std::map<std::pair<duel::Summoning, duel::Kind>, const duel::Card*> samples;
        for (const auto& [id, card] : all_cards(host.catalog())) {
            if (card.summon == duel::Summoning::special_only && id != selected_card(host)) continue;
            const duel::Card*& sample = samples[{card.summon, card.kind}];
            if (!sample || id == selected_card(host)) sample = &card;
        }
        const float across = (room_across() + px(10)) / to_float(std::max(count_of(samples), 1)) - px(10);
        const float width = std::floor(std::min(across, ImGui::GetContentRegionAvail().y / card_aspect));
        for (const auto& [sort, card] : samples) {
            card_tools(host).draw_face(
                *card, reserve(rounded({std::max(width, px(40)), std::max(width, px(40)) * card_aspect})));
            ImGui::SameLine(0, px(10));
        }
    }
};

class DuelBalancePanel final : public Panel {
public:
    explicit DuelBalancePanel(LabPlan& plan) : plan_(plan) {}

    bool takes_table() const override { return true; }
    bool has_lists() const override { return true; }

    Showcase table(Rect area, Host& host) override {
        const Words& words = host.words();
        fill(area, palette::panel);
        const Region region("standings", area, px(14, 12));
        tabs("lab.page",
             {words("duel_lab.decks"), words("duel_lab.cards"), words("duel_lab.length"), words("rivals.title")}, page_,
             px(480));
        if (page_ == rivals_page) {
            ladder_.show(host);
            return {.instead = Exhibit{area}};
        }
        const StandingsView view = view_of(plan_, host);
        view.progress();
        if (view.now.planned == 0) return {.instead = Exhibit{area}};
        if (page_ != 1) view.headlines();
        if (page_ == 0) view.matrix();
        if (page_ == 1) view.cards();
        if (page_ == 2) view.lengths();
        return {.instead = Exhibit{area}};
    }

    void lower(Host& host) override {
        if (page_ == rivals_page) return paragraph(host.words()("rivals.lab.files"), note);
        const StandingsView view = view_of(plan_, host);
        if (button("lab.export", {host.words()("lab.export"), Icon::save, Emphasis::normal, view.now.total.games > 0}))
            host.save_text(host.in_use(Folder::rules).id + "-balance.csv", standings_csv(view.series, view.now));
        plan_.controls(host);
    }

private:
    static constexpr int rivals_page = 3;

    LabPlan& plan_;
    LadderPage ladder_;
    int page_ = 0;
};

} // namespace

std::unique_ptr<Panel> duel_rules_panel(LabPlan& plan) { return std::make_unique<DuelRulesPanel>(plan); }
std::unique_ptr<Panel> field_panel() { return std::make_unique<FieldPanel>(); }
std::unique_ptr<Panel> frame_panel() { return std::make_unique<FramePanel>(); }
std::unique_ptr<Panel> duel_balance_panel(LabPlan& plan) { return std::make_unique<DuelBalancePanel>(plan); }

} // namespace baize::editor
