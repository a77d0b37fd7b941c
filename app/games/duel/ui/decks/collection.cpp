#include "app/games/duel/ui/decks/collection.hpp"

#include "core/games/duel/content/duel_kind.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr float least_face_width = 104;
constexpr float face_spacing = 10;

bool has_keyboard() { return ImGui::IsItemFocused() && kit().region_flags == 0; }

void draw_copies(Rect face, int copies, bool full) {
    const Rect badge = Rect::at({face.max.x - px(34), face.min.y + face.height() * 0.17F}, px(38, 24));
    fill(badge, full ? palette::accent : palette::panel, px(12));
    outline(badge, palette::accent, px(12), px(1.5F));
    draw_text(badge, "×" + std::to_string(copies), {Font::strong, full ? palette::on_accent : palette::accent, 0.5F});
}

} // namespace

bool is_pointed_at() { return ImGui::GetIO().NavVisible ? has_keyboard() : ImGui::IsItemHovered(); }

bool asks_for_one_less() {
    return ImGui::IsItemClicked(ImGuiMouseButton_Right) ||
           (has_keyboard() && (pressed(Key::erase) || pressed(Key::backspace)));
}

void Collection::grid(Rect rect, DeckBox& box, DuelFaces& faces, std::string& pointed) {
    const duel::Library& library = all_cards(box.catalog());
    const std::vector<std::string>& ids = search_.found(library, box.words(), box.revision());
    const Region region("grid", rect, px(12, 6));
    if (ids.empty()) return paragraph(box.words()("cards.none_found"), {Font::body, palette::muted});

    if (search_.take_changed()) ImGui::SetScrollY(0);
    // With or without a scroll bar, so that a search does not have every face painted again.
    const float room = rect.width() - px(24) - ImGui::GetStyle().ScrollbarSize + px(face_spacing);
    const int columns = std::max(static_cast<int>(room / px(least_face_width + face_spacing)), 1);
    const float width = std::floor(room / to_float(columns)) - px(face_spacing);
    const Vec2 size = rounded({width, width * card_aspect});
    std::optional<std::pair<std::string, int>> change;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(face_spacing, face_spacing)));
    ImGuiListClipper clipper;
    clipper.Begin((count_of(ids) + columns - 1) / columns, size.y + px(face_spacing));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart * columns; i < std::min(clipper.DisplayEnd * columns, count_of(ids)); ++i) {
            const duel::Card& card = library.at(ids[i]);
            if (i % columns > 0) ImGui::SameLine();
            const Pressable face = pressable("decks.card=" + card.id, size, px(6));
            if (std::exchange(enters_grid_, false)) {
                compat::focus_last_item();
                pointed = card.id;
            }
            if (is_pointed_at()) pointed = card.id;
            if (face.pressed || asks_for_one_less()) change = {card.id, face.pressed ? 1 : -1};
            faces.draw(card, faces.frame_for(box.ruleset()), face.rect);
            const duel::DeckRules& rules = box.ruleset().deck;
            if (card.is_fusion() ? rules.extra == 0 : !card.is_monster() && !rules.spells_and_traps)
                fill(face.rect, palette::panel, px(5), 0.7F);
            if (face.hovered) outline(face.rect.grown(px(1)), palette::accent, px(6), px(2));
            if (const int copies = box.deck().copies_of(card.id); copies > 0)
                draw_copies(face.rect, copies, copies >= rules.copies);
        }
    }
    ImGui::PopStyleVar();
    if (change) box.add(change->first, change->second);
}

void Collection::show(Rect rect, DeckBox& box, DuelFaces& faces, std::string& pointed) {
    const Region region("collection", rect, px(12, 10));
    const bool entered = search_.box("decks", box.words(), std::clamp(room_across() - px(460), px(150), px(260)),
                                     kit().region_flags == 0);
    search_.kinds("decks", box.words(), Font::body);
    search_.filters("decks", box.words());
    grid({{rect.min.x, ImGui::GetCursorScreenPos().y}, rect.max - px(0, 11)}, box, faces, pointed);
    // On the next frame, or the same Enter would add the card.
    enters_grid_ = entered;
    if (entered) kit().wake_in(0);
}

} // namespace baize::ui
