#include "app/games/duel/ui/designing/table_preview.hpp"

#include "app/games/duel/paint/duel_painter.hpp"
#include "app/ui/exchange/sheets.hpp"
#include "core/catalog/field_words.hpp"
#include "core/games/duel/content/duel_kind.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr float row_height = 26;

// In the order of Fate.
constexpr std::array fate_keys{"table.added", "table.changed", "table.same"};
constexpr std::array fate_colours{palette::good, palette::accent, palette::muted};

// Its state, name and kind, then three numbers.
void cells(Rect row, const std::array<std::string, 6>& texts, const std::array<TextStyle, 6>& styles) {
    const std::array<float, 6> widths{px(92), row.width() - px(92 + 96 + 3 * 62 + 16), px(96), px(62), px(62), px(62)};
    float left = row.min.x + px(8);
    for (std::size_t i = 0; i < texts.size(); left += widths[i++]) {
        draw_text(Rect::at({left, row.min.y}, {widths[i] - px(4), row.height()}), texts[i],
                  {styles[i].font, styles[i].colour, i < 3 ? 0.0F : 1.0F});
    }
}

} // namespace

void TablePreview::follow(const CardImport& plan) {
    chosen_ = std::clamp(chosen_, 0, std::max(count_of(plan.cards) - 1, 0));
    face_.reset();
}

void TablePreview::card_row(const CardImport& plan, int index) {
    const ImportedCard& imported = plan.cards[index];
    const duel::Card& card = imported.card;
    const Pressable row = pressable("table.card=" + card.id, {room_across(), px(row_height)}, px(6));
    if (index == chosen_ || row.hovered) fill(row.rect, index == chosen_ ? palette::selected : palette::control, px(6));
    if (row.pressed) {
        chosen_ = index;
        face_.reset();
    }
    const duel::Library& library = all_cards(context_.content.catalog());
    const auto known = library.find(card.id);
    const auto number = [&](int duel::Card::*member) { return card.is_monster() ? std::to_string(card.*member) : ""; };
    const auto style = [&](int duel::Card::*member) {
        return known != library.end() && known->second.*member != card.*member
                   ? TextStyle{Font::strong, palette::accent}
                   : TextStyle{};
    };
    const auto fate = static_cast<int>(imported.fate);
    cells(row.rect,
          {words_(fate_keys[fate]), words_.name(card.name), words_(choice_key("kind", name_of(card.kind))),
           number(&duel::Card::level), number(&duel::Card::atk), number(&duel::Card::def)},
          {TextStyle{Font::small, fate_colours[fate]}, TextStyle{}, note, style(&duel::Card::level),
           style(&duel::Card::atk), style(&duel::Card::def)});
}

void TablePreview::show(Rect body, const CardImport& plan) {
    const float face_width = std::floor(std::min(body.height() / card_aspect, body.width() * 0.28F));
    const Rect list{body.min, body.max - Vec2{face_width + px(12), 0}};
    draw_well(list);
    {
        const Region region("rows", {list.min + px(0, 28), list.max}, px(6, 2));
        const Rect head = Rect::at(list.min + px(6, 2), {room_across(), px(row_height)});
        ImGui::GetWindowDrawList()->PushClipRect(im(head.min), im(head.max));
        cells(head,
              {"", words_("field.rules.name"), words_("table.column.kind"), words_("table.column.level"), "ATK", "DEF"},
              {note, note, note, note, note, note});
        ImGui::GetWindowDrawList()->PopClipRect();
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        ImGuiListClipper clipper;
        clipper.Begin(count_of(plan.cards), px(row_height));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) card_row(plan, i);
        }
        ImGui::PopStyleVar();
    }
    if (plan.cards.empty()) return;
    if (!face_) face_ = paint_face(plan);
    context_.previews.draw(face_, {{body.max.x - face_width, body.min.y}, body.max}, face_width * 0.05F);
}

SharedImage TablePreview::paint_face(const CardImport& plan) const {
    const duel::Card& card = plan.cards[chosen_].card;
    const Catalog& catalog = context_.content.catalog();
    const CardFrame* frame = catalog.find<CardFrame>(CardFrame::standard);
    DuelPainter painter(frame ? *frame : CardFrame{}, context_.content.folders());
    if (const auto own = plan.pictures.find(card.art); own != plan.pictures.end()) {
        if (auto art = load_art(own->second)) painter.lend(card.art, *std::move(art));
    }
    const DuelFace face = face_of(card, words_, all_cards(catalog));
    return std::make_shared<const Image>(painter.image(&face, px(450, 630)));
}

} // namespace baize::ui
