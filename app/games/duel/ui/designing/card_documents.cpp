#include "app/games/duel/ui/designing/card_documents.hpp"

#include "app/ui/sheets/file_sheet.hpp"
#include "app/ui/sheets/name_sheet.hpp"
#include "core/base/text.hpp"
#include "core/games/duel/content/card_file.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/rivals/ladder.hpp"
#include "core/games/duel/room/duel_content.hpp"

namespace baize::ui {
namespace {

// The names of all that would be at fault without it.
std::vector<std::string> users_of_card(const std::string& id, const Catalog& catalog, const Words& words) {
    std::vector<std::string> users;
    for (const auto& [deck_id, deck] : catalog.all<duel::Deck>().entries) {
        if (deck.value.copies_of(id) > 0) users.push_back(words.name(deck.value.name));
    }
    for (const auto& [other, card] : all_cards(catalog)) {
        if (other != id && std::ranges::count(room::cards_named(card), id) > 0) users.push_back(words.name(card.name));
    }
    for (const duel::Rung& rung : duel::all_rungs(catalog)) {
        if (std::ranges::count(rung.rival->cards, id, &DeckLine::card) > 0)
            users.push_back(words.name(rung.rival->name));
    }
    for (const auto& [scenario_id, scenario] : catalog.all<duel::Scenario>().entries) {
        bool is_placed = false;
        for_each_placement(scenario.value.board,
                           [&](const duel::Placement& placed, Seat, duel::Zone, const std::string&) {
                               is_placed = is_placed || placed.card == id;
                           });
        const bool has_its_own = std::ranges::count(scenario.value.cards, id, &duel::Card::id) > 0;
        if (is_placed && !has_its_own) users.push_back(words.name(scenario.value.name));
    }
    return users;
}

} // namespace

using editor::Origin;
using widgets::Emphasis;

std::optional<std::string> CardDocuments::name_of(const FileId& file) const {
    const duel::Library& cards = all_cards(content_.catalog());
    const auto card = cards.find(file.id);
    return card == cards.end() ? std::nullopt : std::optional(words_.name(card->second.name));
}

void CardDocuments::run(editor::FileAction action, const FileId& file) {
    using editor::FileAction;
    SheetContext& context = around_.exchange.context();
    const auto open_table = [this](const Path& path) {
        import_table(path);
        return std::nullopt;
    };
    switch (action) {
    case FileAction::copy: return copy_card(file);
    case FileAction::remove: return remove_card(file);
    case FileAction::import_other:
        return around_.overlays.push(file_sheet(words_, context.player, {words_("table.choose"), "", "", open_table}));
    case FileAction::export_other: return export_cards(file);
    case FileAction::linked_tables: return around_.overlays.push(links_sheet(context, links_, open_table));
    default: return;
    }
}

std::optional<Message> CardDocuments::save_as_copy(const FileId& file, const std::string& name) {
    const auto written = find_card(content_.document(file).value_or(editor::Document{}).text, file.id);
    return written ? make_card(written->card, name, {}) : message("editor.mend_outside");
}

void CardDocuments::copy_card(const FileId& file) {
    const auto found = all_cards(content_.catalog()).find(selected());
    if (found == all_cards(content_.catalog()).end()) return;
    const duel::Card card = found->second;
    // The edits of a shipped card go to the copy; the user's own keeps them too.
    const bool shipped = content_.document(file).value_or(editor::Document{}).origin == Origin::shipped;
    const auto saved = find_card(content_.saved_text(file), card.id);
    const std::string name = words_.name(card.name);
    const auto make = [this, card, file, shipped](const std::string& given, const std::string&) {
        auto failure = make_card(card, given, {});
        if (!failure && shipped) content_.discard(file);
        return failure;
    };
    const bool renamed = shipped && saved && saved->card.name != card.name;
    around_.overlays.push(name_sheet(words_, {words_("cards.copy"), words_("cards.copy_text"),
                                              renamed ? name : words_("filing.copy_name", name), make}));
}

void CardDocuments::remove_card(const FileId& file) {
    const Catalog& catalog = content_.catalog();
    const std::string id = selected();
    const duel::CardSet* set = catalog.find<duel::CardSet>(file.id);
    if (!set || !all_cards(catalog).contains(id)) return;
    const std::string title = words_("filing.remove_title", words_.name(all_cards(catalog).at(id).name));

    const std::vector<std::string> users = users_of_card(id, catalog, words_);
    if (!users.empty() && !comes_shipped(catalog, id)) {
        return around_.overlays.push(
            question(title, words_("filing.used_by", joined(users, ", ")) + "\n" + words_("cards.still_needed"),
                     {{words_("dialog.cancel")}}));
    }

    const bool alone = set->cards.size() == 1;
    const auto remove = [this, file, id, alone] {
        if (alone) return around_.documents.move_to_trash(file);
        const auto document = content_.document(file);
        if (!document) return around_.toasts.warn(words_("filing.gone", file.name()));
        // The set as it was goes to the trash, like a file of its own would.
        const auto kept = content_.folders().move_to_trash(document->path);
        const auto failure = !kept ? kept.error() : content_.rewrite(file, [&](const std::string& text) {
            const auto written = find_card(text, id);
            return written ? without_card(text, written->index) : text;
        });
        if (failure) return around_.toasts.warn(words_(*failure));
        around_.toasts.tell(words_("filing.in_trash", kept->string()));
    };
    around_.overlays.push(
        question(title, words_("filing.trash_text"),
                 {{words_("dialog.cancel"), {}, Emphasis::primary}, {words_("editor.remove"), remove}}));
}

} // namespace baize::ui
