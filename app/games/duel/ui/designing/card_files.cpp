// Cards' pictures and spreadsheets, in and out.
#include "app/games/duel/files/card_csv.hpp"
#include "app/games/duel/paint/card_list.hpp"
#include "app/games/duel/paint/duel_painter.hpp"
#include "app/games/duel/ui/designing/card_documents.hpp"
#include "app/io/own_pictures.hpp"
#include "app/ui/exchange/sheets.hpp"
#include "app/ui/file_actions.hpp"
#include "core/base/text.hpp"
#include "core/games/duel/content/card_file.hpp"
#include "core/games/duel/content/duel_kind.hpp"

namespace baize::ui {
namespace {

// The set that a card is in, for a document that may be one shipped card alone.
FileId set_around(const std::string& card, const FileId& document, const Catalog& catalog) {
    if (catalog.find<duel::CardSet>(document.id)) return document;
    for (const auto& [id, set] : catalog.all<duel::CardSet>().entries) {
        if (std::ranges::count(set.value.cards, card, &duel::Card::id) > 0) return {Folder::cards, id};
    }
    return document;
}

PrintSubject cards_to_print(const FileId& file, const Content& content) {
    const auto list = card_list(file, content.catalog(), content.words());
    if (!list) return {};
    return {printable_cards(*list, all_cards(content.catalog()), content.folders(), content.words()),
            print_warnings(*list, content.folders()),
            [cards = list->cards, copies = list->quantities(), folders = content.folders()](
                const Path& path, Export& out) { return export_table(cards, copies, path, folders, out); }};
}

} // namespace

std::optional<Message> CardDocuments::take_art(const std::string& card, const Path& picture) {
    const FileId file = document_of(content_.catalog(), card);
    const std::string text = content_.document(file).value_or(editor::Document{}).text;
    auto written = find_card(text, card);
    if (!written) return message("editor.mend_outside");
    const auto kept = read_picture(picture);
    if (!kept) return kept.error();
    written->card.art = unused_name(content_.folders(), Folder::cards, "art/" + card, kept->ending);
    written->card.crop = {};
    if (auto failure = write_file(content_.folders().user / in_cards(written->card.art), kept->bytes)) return failure;
    content_.edit(file, with_card(text, written->index, written->card));
    return std::nullopt;
}

void CardDocuments::choose_art() {
    around_.file_actions.choose_file(words_("cards.choose_picture"),
                                     [this, card = selected()](const Path& path) { return take_art(card, path); });
}

Result<Vec2, Message> CardDocuments::hidden_picture(const duel::Card& card) {
    if (card.art.empty()) return Vec2{};
    if (const std::pair now(card.art, content_.disk_revision()); std::exchange(measured_, now) != now) {
        const auto art = load_card_art(content_.folders(), card.art);
        picture_size_ = art ? Result<Vec2, Message>(art->size) : art.error();
    }
    if (!picture_size_) return picture_size_;
    return hidden_by_crop(*picture_size_, art_shape, card.crop);
}

bool CardDocuments::take_dropped(const Path& file, std::optional<editor::Tab> tab) {
    if (is_table_name(file.string())) {
        import_table(file);
        return true;
    }
    if (tab != editor::Tab::cards) return false;
    if (const auto failure = take_art(selected(), file))
        around_.toasts.warn(words_(Problem{file.string(), 1, {}, *failure}));
    return true;
}

void CardDocuments::import_table(const Path& file) {
    const auto select = [this](const std::string& card) { pages_.select(card); };
    around_.overlays.push(table_sheet(around_.exchange.context(), links_, file, select));
}

void CardDocuments::export_cards(const FileId& document) {
    const Catalog& catalog = content_.catalog();
    PrintSubjects lists{.gather = [this](const FileId& file) { return cards_to_print(file, content_); }};
    for (const auto& [folder, key] : {std::pair(Folder::cards, "export.of_set"), {Folder::decks, "export.of_deck"}}) {
        for (const std::string& id : catalog.ids(folder))
            lists.names.emplace_back(FileId{folder, id},
                                     words_(key, words_.name(look_up(catalog, {folder, id})->name)));
    }
    around_.overlays.push(
        export_sheet(around_.exchange.context(), std::move(lists), set_around(selected(), document, catalog)));
}

} // namespace baize::ui
