#include "editor/games/solitaire/solitaire_pages.hpp"

#include "core/base/text.hpp"
#include "core/games/solitaire/table_plan.hpp"
#include "editor/games/solitaire/panels.hpp"

namespace baize::editor {
namespace {

// "t7-t3:4" as "column 7 → column 3".
std::string in_words(std::string_view move, const Words& words) {
    const bool is_pair = move.find('+') != std::string_view::npos;
    std::vector<std::string> named;
    for (const std::string_view part : split(move.substr(0, move.find(':')), is_pair ? '+' : '-')) {
        const auto at = parse_spot(part);
        named.push_back(at ? words(spot_in_words(*at)) : words("editor.spot.draw"));
    }
    return joined(named, is_pair ? " + " : " → ");
}

} // namespace

SolitairePages::SolitairePages(std::function<void(const Playtest&)> put_on_table)
    : put_on_table_(std::move(put_on_table)) {
    all.push_back({Tab::rules, Folder::rules, "rules", rules_panel(baseline_)});
    all.push_back({Tab::scoring, Folder::scoring, "scoring", scoring_panel()});
    all.push_back({Tab::layout, Folder::layouts, "layout", layout_panel()});
    all.push_back({Tab::skin, Folder::skins, "skin", skin_panel()});
    all.push_back({Tab::balance, Folder::rules, "rules", balance_panel(baseline_)});
    all.push_back({.tab = Tab::challenges,
                   .folder = Folder::challenges,
                   .fields = "challenge",
                   .panel = challenge_panel(challenge_),
                   .drawn_keys = {"position"}});
    all.push_back({.tab = Tab::shape,
                   .folder = Folder::shapes,
                   .fields = "shape",
                   .panel = shape_panel(),
                   .under = Tab::layout,
                   .second_label = "editor.piles",
                   .drawn_keys = {"places"}});
    for (Page& page : all)
        page.hides_idle_keys =
            page.folder == Folder::rules || page.folder == Folder::skins || page.folder == Folder::challenges;
}

void SolitairePages::playtest(Host& host, Playtest playtest) {
    auto& pages = dynamic_cast<SolitairePages&>(host.pages());
    host.later([&pages, playtest = std::move(playtest)] { pages.put_on_table_(playtest); });
}

std::optional<std::string> SolitairePages::take_pointed_key(const Host& host) {
    const auto spot = std::exchange(pointed_, std::nullopt);
    return spot ? std::optional(group_path(host.game<Solitaire>().rules(), *spot)) : std::nullopt;
}

bool SolitairePages::decides_play(const Field& field) const { return holds_fields(field) && field.key != "hints"; }

std::vector<std::string> SolitairePages::remarks(const Host& host) const {
    const auto& halt = host.game<Solitaire>().halt();
    if (!halt) return {};
    const Words& words = host.words();
    return {
        words("editor.halted", halt->number, in_words(halt->move, words), words(explain(halt->why)), halt->waiting)};
}

} // namespace baize::editor
