#include "editor/games/duel/card_picker.hpp"

#include "editor/games/duel/card_summary.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

constexpr float pick_height = 30;

// Null stands for no card. Returns whether it was pressed.
bool pick_row(const CardPicker::Request& request, const duel::Card* card, bool is_chosen) {
    const Pressable row = pressable(request.id + "=" + (card ? card->id : ""), {room_across(), px(pick_height)}, px(6));
    if (is_chosen || row.hovered) fill(row.rect, is_chosen ? palette::selected : palette::control, px(6));
    const Rect text{row.rect.min + px(18, 0), row.rect.max - px(6, 0)};
    if (!card) {
        draw_text(text, request.any);
        return row.pressed;
    }
    fill(Rect::at(row.rect.min + px(6, 8), px(4, 14)), colour_of(*card), px(2));
    const std::string numbers = numbers_of(*card);
    draw_text(text, numbers, {Font::small, palette::muted, 1});
    draw_name({text.min, text.max - Vec2{text_size(numbers, Font::small).x + px(8), 0}},
              request.words.name(card->name));
    return row.pressed;
}

} // namespace

std::optional<std::string> CardPicker::menu(const Request& request, const std::string& chosen, float width) {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool entered = search_.box(request.id, request.words, width, true);
    std::vector<const duel::Card*> cards;
    if (!request.any.empty() && search_.is_blank()) cards.push_back(nullptr);
    for (const std::string& id : search_.found(request.library, request.words, request.revision)) {
        if (const duel::Card& card = request.library.at(id); request.admits(card)) cards.push_back(&card);
    }
    std::optional<std::string> picked;
    if (entered && !cards.empty() && !search_.is_blank()) picked = cards.front()->id;

    // A menu opens towards the larger part of the window, and must fit there.
    const float height = std::min(px(9 * pick_height), std::floor(window_rect().height() * 0.45F) - px(100));
    const Region region("picks", Rect::at(vec(ImGui::GetCursorScreenPos()) + px(0, 4), {width, height}), {});
    if (cards.empty()) paragraph(request.words("cards.none_found"), note);
    if (search_.take_changed()) ImGui::SetScrollY(0);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(count_of(cards), px(pick_height));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const std::string id = cards[i] ? cards[i]->id : "";
            if (pick_row(request, cards[i], id == chosen)) picked = id;
        }
    }
    ImGui::PopStyleVar();
    return picked;
}

bool CardPicker::show(const Request& request, std::string& chosen, float width) {
    const Pressable item = pressable(request.id, {width, px(control_height - 2)});
    fill(item.rect, item.hovered ? palette::control_hovered : palette::control, px(8));
    const Rect text{item.rect.min + px(10, 0), item.rect.max - px(26, 0)};
    if (const auto card = request.library.find(chosen); card != request.library.end()) {
        draw_name(text, request.words.name(card->second.name));
    } else if (chosen.empty()) {
        draw_text(text, request.any);
    } else {
        draw_name(text, chosen, {Font::body, palette::danger});
    }
    draw_icon(Icon::down, {item.rect.max.x - px(15), item.rect.centre().y}, px(15), palette::muted);
    if (item.pressed) {
        search_.clear();
        open_menu(request.id.c_str());
    }
    if (!begin_menu(request.id.c_str(), width)) return false;
    const auto picked = menu(request, chosen, std::max(width - px(12), px(280)));
    if (picked) ImGui::CloseCurrentPopup();
    end_menu();
    return picked && std::exchange(chosen, *picked) != *picked;
}

} // namespace baize::editor
