// Lists of things to do, each named by what it does: a card's menu, and the effects that a prompt offers.

#include "app/games/duel/ui/duel_prompt.hpp"
#include "widgets/buttons.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
using duel::Act;
using duel::Move;

constexpr float row_spacing = 4;
constexpr Vec2 row_card{50, 70};

struct ChoiceRow {
    std::string id;
    Move move;
    std::string title;
    std::string deeds; // without any, it is a plain button
    std::optional<duel::Face> card;
    std::string tip;

    float indent() const { return px(card ? row_card.x + 18 : 10); }
    float height(float width) const {
        if (deeds.empty()) return px(control_height);
        return std::max(text_size(deeds, Font::small, width - indent() - px(10)).y + px(38),
                        card ? px(row_card.y + 12) : 0);
    }
};

float height_of_rows(const std::vector<ChoiceRow>& rows, float width) {
    float height = -px(row_spacing);
    for (const ChoiceRow& row : rows) height += row.height(width) + px(row_spacing);
    return height;
}

Pressable show_row(const DuelLook& look, const ChoiceRow& row, float width, bool current) {
    if (row.deeds.empty()) {
        const bool taken = button(
            row.id, {row.title, Icon::none, current ? Emphasis::primary : Emphasis::normal, true, row.tip, width});
        return {last_item(), false, taken};
    }
    const Pressable item = pressable(row.id, {width, row.height(width)});
    fill(item.rect, item.hovered ? palette::control_hovered : palette::control, px(8));
    if (current) outline(item.rect.grown(-1), palette::accent, px(8), px(2));
    if (row.card) look.draw_card(*row.card, Rect::at(item.rect.min + px(8, 6), px(row_card.x, row_card.y)));
    const Rect text{item.rect.min + Vec2{row.indent(), px(7)}, item.rect.max - px(10, 4)};
    draw_name(Rect::at(text.min, {text.width(), px(20)}), row.title,
              {Font::strong, current ? palette::accent : palette::text});
    draw_wrapped({text.min + px(0, 23), text.max}, row.deeds, {Font::small});
    return item;
}

struct RowsShown {
    std::optional<int> hovered;
    std::optional<Move> taken;
};

// They scroll if `rect` is too short.
RowsShown show_rows(const DuelLook& look, const std::vector<ChoiceRow>& rows, Rect rect, int current, bool by_keys) {
    const Region region("choices", rect, {});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(0, row_spacing)));
    compat::skip_keyboard(true);
    RowsShown shown;
    const float width = room_across();
    for (int i = 0; i < count_of(rows); ++i) {
        const Pressable item = show_row(look, rows[i], width, i == current);
        if (i == current && by_keys) ImGui::SetScrollHereY();
        if (item.hovered) shown.hovered = i;
        if (item.pressed) shown.taken = rows[i].move;
    }
    compat::skip_keyboard(false);
    ImGui::PopStyleVar();
    return shown;
}

std::vector<ChoiceRow> menu_rows(const DuelLook& look, duel::CardId card) {
    const DuelPlay& play = look.play;
    const duel::Face face = look.table().pieces[card].face;
    // Even if only one can be used now, the player needs to know which.
    const bool several = play.rules().designs[face].has_several_actions();
    std::vector<ChoiceRow> rows;
    for (const Move& move : menu_for(play, card)) {
        ChoiceRow row{path_to("card.menu", std::to_string(rows.size())), move,
                      move.act == Act::attack ? look.words("duel.act.attack")
                                              : move_text(look.words, play.rules(), play.view(), move)};
        if (move.act == Act::activate && several)
            row.deeds = deeds_text(look.words, play.rules(), {.face = face, .effect = move.effect}, look.library);
        if (move.act == Act::set) row.tip = look.words("duelling.set_tip");
        rows.push_back(std::move(row));
    }
    return rows;
}

std::vector<ChoiceRow> option_rows(const DuelLook& look) {
    std::vector<ChoiceRow> rows;
    for (const Move& move : look.play.choices()) {
        if (move.act != Act::option) continue;
        const duel::Link link = option_of(look.table(), move.effect);
        const std::string name = look.words.name(look.play.rules().card(link.face).name);
        rows.push_back({path_to("option", std::to_string(rows.size())), move,
                        look.words("duelling.numbered", rows.size() + 1, name),
                        deeds_text(look.words, look.play.rules(), link, look.library), link.face});
    }
    if (const Move none{look.play.viewer(), Act::no}; std::ranges::count(look.play.choices(), none) > 0)
        rows.push_back({"act.no", none, look.words("duelling.no_option")});
    return rows;
}

std::optional<Move> option_by_keys(const std::vector<ChoiceRow>& rows, DuelHand& hand, Seat viewer) {
    const int count = count_of(rows);
    for (const auto& [key, step] :
         {std::pair(Key::up, -1), {Key::left, -1}, {Key::down, 1}, {Key::right, 1}, {Key::tab, 1}}) {
        if (!pressed(key, true)) continue;
        hand.item = (hand.item + step + count) % count;
        hand.cursor = duel::Place{viewer};
    }
    for (int i = 0; i < count; ++i) {
        if (rows[i].move.act == Act::no ? pressed(Key::n) : i < 9 && pressed(Key::n1 + i)) return rows[i].move;
    }
    return pressed(Key::enter) || pressed(Key::space) ? std::optional(rows[hand.item].move) : std::nullopt;
}

} // namespace

void show_card_menu(const DuelLook& look, DuelPlay& play, DuelHand& hand, Rect area) {
    if (hand.chosen == duel::no_card) return;
    const std::vector<ChoiceRow> rows = menu_rows(look, hand.chosen);
    if (rows.empty()) return;
    float width = px(110);
    for (const ChoiceRow& row : rows)
        width = std::max(width, row.deeds.empty() ? width_of({row.title, Icon::none, Emphasis::primary}) : px(330));
    const Vec2 size{width + 2 * px(6), std::min(height_of_rows(rows, width) + 2 * px(6), area.height())};
    const Rect card = look.rect_of(hand.chosen);
    const Vec2 corner{std::max(std::min(card.centre().x - size.x / 2, area.max.x - size.x), area.min.x),
                      std::max(card.min.y - 0.14F * look.arrangement.card_size.y - size.y, area.min.y)};
    const Rect box = Rect::at(rounded(corner), size);
    // A pane of its own, so that nothing beneath it takes the click.
    const Pane pane("card menu", box,
                    ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing | kit().region_flags);
    draw_card_surface(box, palette::panel, px(12));
    if (const auto taken = show_rows(look, rows, box.grown(-px(6)), hand.item, hand.cursor.has_value()).taken)
        hand.pick(play, *taken);
}

std::optional<duel::Link> show_options(const DuelLook& look, DuelPlay& play, DuelHand& hand, Rect area,
                                       bool takes_keys) {
    const std::vector<ChoiceRow> rows = option_rows(look);
    if (rows.empty()) return std::nullopt;
    const std::string question = prompt_text(look.words, play.rules(), play.view());
    const float width = std::min(px(500), area.width() - px(48));
    const float header = std::max(text_size(question, Font::body, width - px(44)).y, px(24)) + px(26);
    const Vec2 size{width + 2 * px(12),
                    std::min(header + height_of_rows(rows, width) + px(12), area.height() - px(16))};
    const Rect sheet = Rect::at(rounded(area.centre() - size * 0.5F), size);
    fill(area, palette::veil, 0, 0.3F);
    draw_card_surface(sheet, palette::panel, px(14));
    draw_wrapped(Rect::at(sheet.min + px(14, 16), {width - px(44), header}), question,
                 {Font::body, palette::accent_hovered});
    move_to({sheet.max.x - px(46), sheet.min.y + px(8)});
    const bool hidden = button(
        "options.hide", {.icon = Icon::eye, .emphasis = Emphasis::quiet, .tip = look.words("duelling.see_table")});

    const RowsShown shown = show_rows(look, rows, {sheet.min + Vec2{px(12), header}, sheet.max - px(12, 12)}, hand.item,
                                      hand.cursor.has_value());
    if (shown.hovered && !hand.cursor) hand.item = *shown.hovered;
    const auto taken = shown.taken || !takes_keys ? shown.taken : option_by_keys(rows, hand, play.viewer());
    const Move current = rows[hand.item].move;
    auto link = current.act == Act::option ? std::optional(option_of(look.table(), current.effect)) : std::nullopt;
    if (hidden) hand.let_go();
    if (taken) hand.make(play, *taken);
    return link;
}

} // namespace baize::ui
