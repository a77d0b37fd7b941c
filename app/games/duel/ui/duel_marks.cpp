#include "app/games/duel/ui/duel_marks.hpp"

#include "app/games/duel/ui/duel_prompt.hpp"
#include "core/base/text.hpp"
#include "core/games/duel/retelling.hpp"
#include "widgets/icons.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
using duel::no_card;
using duel::Place;
using duel::Zone;

constexpr Colour chip_colour = rgb(0x0b1014, 0xE6);
constexpr Colour attack_colour = rgb(0xff6a55);

ImDrawList& pen() { return *ImGui::GetWindowDrawList(); }

// Over a card's printed numbers, so that only what is written here can be read.
Rect foot_chip(const DuelLook& look, const duel::Lot& lot, float least_width) {
    const Vec2 card = lot.rect.height() > lot.rect.width() ? lot.rect.size() : look.arrangement.card_size;
    const Vec2 size = rounded({std::max(least_width, 0.93F * card.x), std::max(px(18), 0.235F * card.y)});
    const Rect chip = Rect::at(rounded(lot.rect.centre() + Vec2{0, 0.475F * card.y} - Vec2{size.x / 2, size.y}), size);
    fill(chip, rgb(0x10171d), px(4));
    return chip;
}

// The number that counts in this position is bright. A changed one has a colour, and an arrow too.
void draw_strengths(const DuelLook& look, const duel::Lot& lot) {
    const duel::Piece& piece = look.table().pieces[lot.place.card];
    if (piece.face == duel::unknown_face) return;
    const duel::Card& card = look.play.rules().card(piece.face);
    struct Figure {
        int value, printed;
        bool counts;
    };
    std::vector<Figure> figures{{piece.face_up ? piece.atk : card.atk, card.atk, !piece.defence},
                                {piece.face_up ? piece.def : card.def, card.def, piece.defence}};
    const Font font = look.arrangement.card_size.y > px(120) ? Font::strong : Font::small;
    const auto width_of = [font](const Figure& figure) {
        return text_size(std::to_string(figure.value), font).x + px(figure.value == figure.printed ? 6 : 15);
    };
    const float height = look.arrangement.card_size.y;
    if (width_of(figures[0]) + width_of(figures[1]) + px(2) > height * (1 + look.layout.gap))
        std::erase_if(figures, [](const Figure& figure) { return !figure.counts; });
    float width = px(2);
    for (const Figure& figure : figures) width += width_of(figure);
    Rect chip = foot_chip(look, lot, width);
    chip.min.x = chip.centre().x - width / 2 + px(1);
    for (const Figure& figure : figures) {
        const int change = figure.value - figure.printed;
        const Colour colour = change > 0      ? palette::good
                              : change < 0    ? palette::danger
                              : figure.counts ? palette::text
                                              : rgb(0xf2f0e9, 0x98);
        draw_text(Rect::at(chip.min + px(3, 0), {width_of(figure), chip.height()}), std::to_string(figure.value),
                  {font, colour});
        chip.min.x += width_of(figure);
        if (change == 0) continue;
        const Vec2 middle{chip.min.x - px(7), chip.centre().y};
        const float up = change > 0 ? px(4) : -px(4);
        pen().AddTriangleFilled(im(middle - Vec2{0, up}), im(middle + Vec2{up, up}), im(middle + Vec2{-up, up}),
                                ink(colour));
    }
}

void draw_pile_count(const DuelLook& look, const duel::Lot& lot) {
    const int count = look.table().sides[lot.place.seat][lot.place.zone].size();
    if (count == 0) return;
    std::string text = look.words(path_to("duelling.count", name_of(lot.place.zone)), count);
    if (text_size(text, Font::small).x + px(4) > 0.98F * lot.rect.width()) text = std::to_string(count);
    const Rect chip = foot_chip(look, lot, text_size(text, Font::small).x + px(2));
    draw_text(chip, text, {Font::small, palette::text, 0.5F});
}

void draw_arrow(Vec2 from, Vec2 to, Colour colour) {
    const float distance = length(to - from);
    if (distance < px(24)) return;
    const Vec2 along = (to - from) * (1 / distance);
    const Vec2 across{-along.y, along.x};
    for (const auto& [paint, grown] : {std::pair(rgb(0x000000, 0xA0), px(2)), {colour, 0.0F}}) {
        const Vec2 neck = to - along * (px(22) + grown / 2);
        const Vec2 barb = across * (px(13) + 2 * grown);
        pen().AddLine(im(from), im(neck + along), ink(paint), px(7) + 2 * grown);
        pen().AddTriangleFilled(im(to + along * (2 * grown)), im(neck + barb), im(neck - barb), ink(paint));
    }
}

Rect target_of(const DuelLook& look, Seat attacker, duel::CardId card) {
    return card == no_card ? look.rect_of(Place{duel::other(attacker)}) : look.rect_of(card);
}

// Only a legal one.
std::optional<duel::Move> aimed_attack(const DuelLook& look, const DuelHand& hand) {
    const auto attack = hand.pointed ? attack_on(look.play, hand.aiming, *hand.pointed) : std::nullopt;
    return attack && can_attack(look.play, *attack) ? attack : std::nullopt;
}

std::string forecast(const DuelLook& look, const duel::Move& attack) {
    const Words& words = look.words;
    const auto clash = expected_clash(look.play.rules(), look.play.view(), attack.card, attack.target);
    if (!clash) return words("duelling.forecast.unknown");
    std::vector<std::string> lines;
    if (attack.target != no_card) lines.push_back(words("duelling.forecast.against", clash->attack, clash->against));
    if (clash->defender_destroyed) lines.push_back(words("duelling.forecast.destroys"));
    if (clash->attacker_destroyed) lines.push_back(words("duelling.forecast.destroyed"));
    if (clash->damage_to_defender > 0) lines.push_back(words("duelling.forecast.deals", clash->damage_to_defender));
    if (clash->damage_to_attacker > 0) lines.push_back(words("duelling.forecast.takes", clash->damage_to_attacker));
    if (count_of(lines) == (attack.target == no_card ? 0 : 1)) lines.push_back(words("duelling.forecast.nothing"));
    return joined(lines, "\n");
}

} // namespace

void draw_bubble(const std::string& text, Rect about, Rect area) {
    const Vec2 size = text_size(text, Font::small, px(230)) + px(22, 16);
    Vec2 corner{about.centre().x - size.x / 2, about.min.y - size.y - px(6)};
    if (corner.y < area.min.y) corner = {about.max.x + px(8), about.min.y};
    if (corner.x + size.x > area.max.x && corner.y == about.min.y) corner.x = about.min.x - px(8) - size.x;
    corner.x = std::max(std::min(corner.x, area.max.x - size.x - px(4)), area.min.x + px(4));
    const Rect bubble = Rect::at(rounded(corner), size);
    draw_card_surface(bubble, palette::raised, px(9));
    draw_wrapped({bubble.min + px(10, 8), bubble.max - px(10, 7)}, text, {Font::small, palette::text, 0.5F});
}

void draw_picked(Rect card) {
    fill(card, palette::good, px(5), 0.22F);
    outline(card.grown(px(1)), palette::good, px(6), px(3));
    const float radius = std::min(px(20), 0.26F * card.width());
    pen().AddCircleFilled(im(card.centre()), radius + px(2), ink(chip_colour), 24);
    pen().AddCircleFilled(im(card.centre()), radius, ink(palette::good), 24);
    draw_icon(Icon::check, card.centre(), 1.4F * radius, palette::on_accent);
}

void draw_landing(const DuelLook& look, const DuelHand& hand) {
    if (hand.carried == no_card) return;
    if (const duel::Lot* zone = landing_zone(look.play, look.arrangement, hand.carried, vec(ImGui::GetMousePos())))
        outline(zone->rect.grown(px(5)), palette::accent, px(9), px(3));
}

void draw_badge(Vec2 centre, int number, Colour colour) {
    pen().AddCircleFilled(im(centre), px(11), ink(chip_colour), 20);
    pen().AddCircleFilled(im(centre), px(9), ink(colour), 20);
    draw_text(Rect{centre, centre}.grown(px(16)), std::to_string(number), {Font::small, palette::on_accent, 0.5F});
}

void draw_marks(const DuelLook& look, const DuelHand& hand) {
    const duel::State& table = look.table();
    const bool choosing = table.prompt == duel::Prompt::cards && !look.play.choices().empty();
    for (const duel::Lot& lot : look.arrangement.lots) {
        if (is_pile(lot.place.zone)) draw_pile_count(look, lot);
        if (choosing && lot.place.card != no_card && table.task.picked.contains(lot.place.card)) draw_picked(lot.rect);
        if (!on_field(lot.place.zone)) continue;
        const duel::Piece& piece = table.pieces[lot.place.card];
        if (piece.zone == Zone::monsters) draw_strengths(look, lot);
        if (piece.counters > 0)
            draw_badge({lot.rect.max.x - px(4), lot.rect.centre().y}, piece.counters, palette::good);
        if (!table.still_there(piece.host)) continue;
        // An equipped pair is joined by a thread, which shows more plainly when either is pointed at.
        const bool pointed =
            hand.pointed && (hand.pointed->card == lot.place.card || hand.pointed->card == piece.host.id);
        const Rect host = look.rect_of(piece.host.id);
        const bool below = lot.rect.min.y > host.min.y;
        const Vec2 from{lot.rect.centre().x, below ? lot.rect.min.y + px(3) : lot.rect.max.y - px(3)};
        const Vec2 to{host.centre().x, below ? host.max.y : host.min.y};
        pen().AddLine(im(from), im(to), ink(palette::accent, pointed ? 1 : 0.6F), px(2));
        for (const Vec2 end : {from, to}) pen().AddCircleFilled(im(end), px(3), ink(palette::accent), 10);
    }
    int number = 0;
    for (const duel::Link& link : chain_so_far(table)) {
        ++number;
        if (table.still_there(link.source) && table.pieces[link.source.id].zone != Zone::nowhere)
            draw_badge(look.rect_of(link.source.id).min + px(3, 3), number, look.colour_of(link.seat));
        for (const duel::Ref target : link.targets) {
            if (table.still_there(target))
                outline(look.rect_of(target.id).grown(px(3)), look.colour_of(link.seat), px(7), px(3));
        }
    }
}

void draw_attack(const DuelLook& look, const DuelHand& hand, Rect area) {
    const duel::State& table = look.table();
    if (hand.aiming == no_card) {
        const auto& attack = table.attack;
        if (!attack || table.outcome || !table.still_there(attack->attacker) ||
            (attack->defender.id != no_card && !table.still_there(attack->defender)))
            return;
        return draw_arrow(look.rect_of(attack->attacker.id).centre(),
                          target_of(look, table.turn_player, attack->defender.id).centre(), attack_colour);
    }
    const Vec2 from = look.rect_of(hand.aiming).centre();
    const auto attack = aimed_attack(look, hand);
    if (!attack) {
        const Vec2 to = hand.cursor ? look.rect_of(*hand.cursor).centre() : vec(ImGui::GetMousePos());
        if (area.contains(to)) draw_arrow(from, to, palette::accent);
        return;
    }
    const Rect target = target_of(look, attack->seat, attack->target);
    draw_arrow(from, attack->target == no_card ? Vec2{target.centre().x, target.max.y} : target.centre(),
               attack_colour);
}

void draw_remark(const DuelLook& look, const DuelHand& hand, Rect area) {
    if (const auto attack = aimed_attack(look, hand))
        draw_bubble(forecast(look, *attack), target_of(look, attack->seat, attack->target), area);
    if (hand.pointed && is_pile(hand.pointed->zone) && hand.aiming == no_card)
        draw_bubble(pile_title(look, *hand.pointed), look.rect_of(*hand.pointed), area);
}

void draw_cursor(const DuelLook& look, const DuelHand& hand) {
    if (!hand.cursor || !look.arrangement.find(*hand.cursor)) return;
    Rect rect = look.rect_of(*hand.cursor).grown(px(5));
    if (hand.cursor->zone == Zone::hand && hand.cursor->seat == look.play.viewer()) {
        const float raised = std::round(0.1F * look.arrangement.card_size.y);
        rect = Rect::at(rect.min - Vec2{0, raised}, rect.size());
    }
    outline(rect, rgb(0x000000, 0x90), px(8), px(6));
    outline(rect, palette::cursor, px(8), px(3));
}

} // namespace baize::ui
