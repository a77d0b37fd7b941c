#include "editor/games/duel/duel_pages.hpp"

#include "core/games/duel/content/duel_kind.hpp"
#include "editor/games/duel/panels.hpp"

namespace baize::editor {

DuelPages::DuelPages(CardTools given) : tools(std::move(given)) {
    all.push_back({Tab::rules, Folder::rules, "duel", duel_rules_panel(plan_)});
    all.push_back({Tab::cards, Folder::cards, "card", cards_panel()});
    all.push_back({Tab::arena, Folder::arenas, "arena", field_panel(), "tab.field"});
    all.push_back(
        {Tab::layout, Folder::duel_layouts, "duel_layout", field_panel(), "tab.layout", Tab::arena, "tab.arena"});
    all.push_back({Tab::skin, Folder::frames, "frame", frame_panel(), "tab.frame"});
    all.push_back({Tab::balance, Folder::rules, "duel", duel_balance_panel(plan_)});
}

std::string DuelPages::selected(const Catalog& catalog) const {
    const duel::Library& cards = all_cards(catalog);
    return cards.empty() || cards.contains(selected_) ? selected_ : cards.begin()->first;
}

FileId DuelPages::document_of(const Page& page, const Host& host) const {
    if (page.folder != Folder::cards) return Pages::document_of(page, host);
    return baize::document_of(host.catalog(), selected(host.catalog()));
}

} // namespace baize::editor
