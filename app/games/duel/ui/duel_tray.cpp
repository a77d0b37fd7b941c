// A pile spread out, to be read or chosen from.

#include "app/games/duel/ui/duel_marks.hpp"
#include "app/games/duel/ui/duel_prompt.hpp"
#include "widgets/buttons.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
using duel::no_card;

constexpr float header_height = 54;

// The cards on offer and those already picked, wherever they lie; or else all of this pile, the top card first.
std::vector<duel::CardId> cards_to_spread(const DuelLook& look, duel::Place pile, bool choosing) {
    std::vector<duel::CardId> cards;
    if (choosing) {
        const duel::State& table = look.table();
        cards.assign(table.task.picked.begin(), table.task.picked.end());
        for (const duel::Move& move : look.play.choices()) {
            if (move.card != no_card) cards.push_back(move.card);
        }
        std::ranges::sort(cards, {}, [&](duel::CardId id) {
            return std::tuple(table.pieces[id].controller != look.play.viewer(), table.pieces[id].zone, id);
        });
        return cards;
    }
    const duel::CardList& all = look.table().sides[pile.seat][pile.zone];
    cards.assign(all.begin(), all.end());
    std::ranges::reverse(cards);
    return cards;
}

} // namespace

std::string pile_title(const DuelLook& look, duel::Place pile) {
    return look.words(path_to("duelling.pile", name_of(pile.zone)), look.names[pile.seat],
                      look.table().sides[pile.seat][pile.zone].size());
}

duel::CardId show_tray(const DuelLook& look, DuelPlay& play, DuelHand& hand, Rect area, bool takes_keys) {
    const duel::Place pile = *hand.browsing;
    const bool choosing = is_picked_from(play, pile);
    const std::vector<duel::CardId> cards = cards_to_spread(look, pile, choosing);
    const int count = std::max(count_of(cards), 1);

    // All are in view at once, as large as that allows.
    const Vec2 room = area.size() - px(48, 40 + header_height);
    const float spacing = px(10);
    const float caption = choosing ? px(18) : 0; // says where the card lies
    float width = px(150);
    const auto columns = [&] { return std::clamp(static_cast<int>((room.x + spacing) / (width + spacing)), 1, count); };
    const auto rows = [&] { return (count + columns() - 1) / columns(); };
    while (width > px(20) && to_float(rows()) * (width * card_aspect + caption + spacing) > room.y) width -= px(10);
    const Vec2 card = rounded({width, width * card_aspect});
    const Vec2 grid{to_float(columns()) * (card.x + spacing) - spacing,
                    to_float(rows()) * (card.y + caption + spacing) - spacing};
    const Vec2 size = Vec2{std::max(grid.x, std::min(px(560), room.x)), grid.y} + px(28, header_height + 16);
    const Rect tray = Rect::at(rounded(area.centre() - size * 0.5F), size);
    fill(area, palette::veil, 0, 0.45F);
    draw_card_surface(tray, palette::panel, px(14));

    const duel::Move done{play.viewer(), duel::Act::done};
    const bool may_stop = choosing && std::ranges::count(play.choices(), done) > 0;
    const Button done_look{look.words("duel.act.done"), Icon::check};
    const float right = tray.max.x - px(50) - (may_stop ? width_of(done_look) + px(6) : 0);
    draw_wrapped({tray.min + px(16, choosing ? 9 : 18), {right, tray.min.y + px(header_height)}},
                 choosing ? prompt_text(look.words, play.rules(), play.view()) : pile_title(look, pile),
                 {Font::body, choosing ? palette::accent_hovered : palette::text});
    move_to({right, tray.min.y + px(10)});
    const bool stopped = may_stop && (button("act.done", done_look) || (takes_keys && pressed(Key::d)));
    move_to({tray.max.x - px(46), tray.min.y + px(10)});
    const bool closed = button("tray.close", {.icon = Icon::close, .emphasis = Emphasis::quiet}) ||
                        (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                         !tray.contains(vec(ImGui::GetMousePos())));

    for (const auto& [key, step] :
         {std::pair(Key::left, -1), {Key::right, 1}, {Key::tab, 1}, {Key::up, -columns()}, {Key::down, columns()}}) {
        if (!takes_keys || !pressed(key, true)) continue;
        hand.item += step + count;
        hand.cursor = pile;
    }
    hand.item %= count;
    duel::CardId pointed = no_card;
    duel::CardId touched = no_card;
    for (int i = 0; i < count_of(cards); ++i) {
        const int row = i / columns();
        move_to({tray.centre().x - grid.x / 2 + to_float(i % columns()) * (card.x + spacing),
                 tray.min.y + px(header_height) + to_float(row) * (card.y + caption + spacing)});
        const Pressable item = pressable(path_to("tray", std::to_string(cards[i])), card);
        const bool at_cursor = hand.cursor && i == hand.item;
        const duel::Piece& piece = look.table().pieces[cards[i]];
        look.draw_card(piece.face, item.rect);
        if (choosing) {
            draw_name(Rect::at({item.rect.min.x - spacing / 2, item.rect.max.y + px(3)}, {card.x + spacing, caption}),
                      look.words(path_to("duelling.lies_in", name_of(area_of(piece.zone)))),
                      {Font::small, look.colour_of(piece.controller), 0.5F});
            if (look.table().task.picked.contains(cards[i])) draw_picked(item.rect);
        }
        if (!menu_for(play, cards[i]).empty())
            outline(item.rect.grown(px(1)), palette::accent, px(7), px(item.hovered ? 4 : 2));
        if (at_cursor) outline(item.rect.grown(px(4)), palette::cursor, px(9), px(3));
        if (hand.cursor ? at_cursor : item.hovered) pointed = cards[i];
        if (item.pressed || (at_cursor && takes_keys && (pressed(Key::enter) || pressed(Key::space))))
            touched = cards[i];
    }
    if (stopped) hand.make(play, done);
    if (closed) hand.let_go();
    if (touched != no_card && !menu_for(play, touched).empty()) hand.touch_card(play, touched);
    return pointed;
}

} // namespace baize::ui
