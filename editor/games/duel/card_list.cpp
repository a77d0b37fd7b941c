#include "editor/games/duel/card_list.hpp"

#include "core/games/duel/content/duel_kind.hpp"
#include "editor/games/duel/card_summary.hpp"
#include "editor/games/duel/duel_pages.hpp"
#include "widgets/buttons.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

constexpr float row_height = 34;

// Returns whether it was pressed.
bool card_row(const duel::Card& card, Host& host) {
    const Pressable row = pressable("cards.card=" + card.id, {room_across(), px(row_height)}, px(6));
    const bool selected = card.id == selected_card(host);
    if (selected || row.hovered) fill(row.rect, selected ? palette::selected : palette::control, px(6));
    fill(Rect::at(row.rect.min + px(6, 10), px(4, 14)), colour_of(card), px(2));
    const auto document = host.document(document_of(host.catalog(), card.id));
    const bool is_users = document && document->origin != Origin::shipped;
    const bool marked = is_users || (document && document->unsaved);
    draw_listed_name({row.rect.min + px(18, 0), row.rect.max - px(marked ? 22 : 2, 0)}, host.words().name(card.name),
                     selected ? palette::accent_hovered : palette::text);
    const Rect mark{{row.rect.max.x - px(22), row.rect.min.y}, row.rect.max};
    if (document && document->unsaved) {
        draw_text(mark, "•", {Font::strong, palette::accent, 0.5F});
        tooltip(host.words()("editor.unsaved"));
    } else if (is_users) {
        draw_icon(Icon::star, mark.centre(), px(13), palette::muted);
        tooltip(host.words()(document->origin == Origin::own ? "editor.own" : "editor.overridden"));
    }
    return row.pressed;
}

} // namespace

void CardList::rows(Rect rect, Host& host) {
    const duel::Library& library = all_cards(host.catalog());
    const std::string selected = selected_card(host);
    const auto found = [&]() -> const auto& { return search_.found(library, host.words(), host.revision()); };
    // A card that was just made must not be hidden by a search.
    const bool arrives = std::exchange(seen_selected_, selected) != selected;
    if (arrives && std::ranges::count(found(), selected) == 0) search_.clear();
    const std::vector<std::string>& ids = found();

    const Region region("rows", rect, px(8, 3));
    if (ids.empty()) return paragraph(host.words()("cards.none_found"), note);
    if (search_.take_changed()) ImGui::SetScrollY(0);
    if (arrives) {
        const float top = px(row_height) * to_float(std::ranges::find(ids, selected) - ids.begin());
        ImGui::SetScrollY(std::max(top - rect.height() / 2, 0.0F));
        kit().wake_in(0);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(count_of(ids), px(row_height));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            if (card_row(library.at(ids[i]), host)) DuelPages::of(host).select(seen_selected_ = ids[i]);
        }
    }
    ImGui::PopStyleVar();
}

void CardList::show(Rect rect, Host& host) {
    const Words& words = host.words();
    const Region region("list", rect, px(10, 12));
    const FileId file = card_document(host);
    const auto document = host.document(file);
    const float width = room_across() - 2 * (width_of({}) + px(4));
    if (button("cards.new", {words("cards.new"), Icon::plus, Emphasis::normal, true, {}, width}))
        host.later(card_tools(host).new_card);
    ImGui::SameLine(0, px(4));
    if (button("cards.copy", {{}, Icon::copy, Emphasis::normal, document.has_value(), words("cards.copy")}))
        host.run(FileAction::copy, file);
    ImGui::SameLine(0, px(4));
    const bool removable = document && document->origin == Origin::own;
    if (button("cards.remove", {{}, Icon::close, Emphasis::normal, removable, words("cards.remove")}))
        host.run(FileAction::remove, file);
    search_.box("cards", words, room_across(), kit().region_flags == 0);
    search_.kinds("cards", words);
    rows({{rect.min.x + px(2), ImGui::GetCursorScreenPos().y}, rect.max - px(2, 13)}, host);
}

} // namespace baize::editor
