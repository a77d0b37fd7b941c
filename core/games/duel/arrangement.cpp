#include "core/games/duel/arrangement.hpp"

#include "core/scene/skin.hpp"

#include <ranges>

namespace baize::duel {
namespace {

constexpr float smallest_card = 20;
// From one column to the next, in card heights and without the gap. Below 1, a defender shrinks to fit.
constexpr float tightest_pitch = 0.86F;
constexpr float loosest_pitch = 1.25F;

float columns_of(const Rules& rules) { return to_float(std::max(rules.zones.monsters, rules.zones.spells)); }

// One side's zones with the gaps around them, in card heights.
float depth_of(const Rules& rules, const DuelLayout& layout) {
    return 1 + 2 * layout.gap + (rules.zones.spells > 0 ? layout.back_row + layout.gap : 0);
}

// What both sides share, in pixels.
struct Measures {
    Vec2 card;
    Vec2 small; // of the back row and the piles
    float gap = 0;
    float pitch = 0;
    float depth = 0;
    float flank = 0;           // from the middle to the piles beside the zones
    std::optional<float> wing; // and to those beyond them, where there is room
};

Measures measure(const Rules& rules, const DuelLayout& layout, float width, float height) {
    const auto sized = [](float tall) { return rounded({tall / card_aspect, tall}); };
    Measures all{sized(height), sized(layout.back_row * height), layout.gap * height};
    const float columns = columns_of(rules);
    const float pile = all.small.x + 2 * all.gap;
    const bool wide = width >= columns * (height + all.gap) + 4 * pile + all.gap;
    all.pitch = std::clamp((width - (wide ? 4.0F : 2.0F) * pile - all.gap) / columns, tightest_pitch * height + all.gap,
                           loosest_pitch * height + all.gap);
    all.depth = depth_of(rules, layout) * height;
    all.flank = (columns * all.pitch + pile) / 2 - all.gap / 2;
    if (wide) all.wing = all.flank + pile;
    return all;
}

// Lays one side out. Both are measured from the middle of the table, as their own players see them.
struct Half {
    const Rules& rules;
    const State& table;
    const DuelLayout& layout;
    const Measures& size;
    Arrangement& out;
    Seat seat;
    float facing; // 1 for the near side, -1 for the far one
    Rect area;

    bool has_back_row() const { return rules.zones.spells > 0; }
    float deck_side() const { return layout.decks == Flank::right ? 1 : -1; }
    float front_row() const { return out.strip.height() / 2 + size.gap + size.card.y / 2; }
    float back_row() const { return front_row() + (size.card.y + size.small.y) / 2 + size.gap; }
    float hand_line() const { return out.strip.height() / 2 + size.depth + size.gap; }
    float outermost() const {
        return std::min(size.wing.value_or(size.flank) + size.small.x / 2 + 4 * size.gap, area.width() / 2 - size.gap);
    }

    Rect box(Vec2 centre, Vec2 extent) const {
        return Rect::at(rounded(out.strip.centre() + centre * facing - extent * 0.5F), extent);
    }

    Vec2 zone_centre(Zone zone, int slot) const {
        const auto across = [&](int count) { return (to_float(slot) - to_float(count - 1) / 2) * size.pitch; };
        if (zone == Zone::field_spell) return {-deck_side() * size.flank, front_row()};
        return zone == Zone::monsters ? Vec2{across(rules.zones.monsters), front_row()}
                                      : Vec2{across(rules.zones.spells), back_row()};
    }

    void field() const {
        const Vec2 defender =
            rounded(Vec2{size.card.y, size.card.x} * std::min((size.pitch - size.gap) / size.card.y, 1.0F));
        for (const auto& [zone, count] : {std::pair(Zone::monsters, rules.zones.monsters),
                                          {Zone::spells, rules.zones.spells},
                                          {Zone::field_spell, std::min(rules.zones.spells, 1)}}) {
            const Vec2 upright = zone == Zone::monsters ? size.card : size.small;
            for (int slot = 0; slot < count; ++slot)
                out.zones.push_back({{seat, zone}, box(zone_centre(zone, slot), upright), slot});
            for (const CardId id : table.sides[seat][zone]) {
                const Piece& piece = table.pieces[id];
                out.lots.push_back(
                    {{seat, zone, id}, box(zone_centre(zone, piece.place), piece.defence ? defender : upright)});
            }
        }
    }

    // Nothing for one that has to go beside the hand.
    std::optional<Vec2> pile_centre(Zone zone) const {
        const float flank = deck_side() * size.flank;
        if (zone == Zone::deck) return Vec2{flank, has_back_row() ? back_row() : front_row()};
        if (zone == Zone::grave) return Vec2{has_back_row() ? flank : -flank, front_row()};
        if (zone == Zone::extra && has_back_row()) return Vec2{-flank, back_row()};
        if (!size.wing) return std::nullopt;
        return Vec2{(zone == Zone::exile ? deck_side() : -deck_side()) * *size.wing, front_row()};
    }

    // Returns how far the hand may reach on the deck's side.
    float piles() const {
        const float edge = facing > 0 ? area.max.y - out.strip.centre().y : out.strip.centre().y - area.min.y;
        const Vec2 fitted = rounded(size.small * std::clamp((edge - hand_line() - 2) / size.small.y, 0.2F, 1.0F));
        float reach = outermost();
        for (const Zone zone : {Zone::deck, Zone::grave, Zone::exile, Zone::extra}) {
            const bool is_expected =
                zone < Zone::exile || (has_back_row() && (zone == Zone::exile || rules.deck.extra > 0));
            if (!is_expected && table.sides[seat][zone].empty()) continue;
            const auto centre = pile_centre(zone);
            out.zones.push_back(
                {{seat, zone},
                 centre ? box(*centre, size.small)
                        : box({deck_side() * (reach - fitted.x / 2), hand_line() + fitted.y / 2}, fitted)});
            out.lots.push_back(out.zones.back());
            if (!centre) reach -= fitted.x + 2 * size.gap;
        }
        return reach;
    }

    void hand_and_plate(Vec2 plate, float by_deck) const {
        const Vec2 card = facing > 0 ? size.card : size.small;
        const float plate_line = hand_line() + (facing > 0 ? std::max((card.y - plate.y) / 2, 0.0F) : 0);
        out.lots.push_back(
            {{seat}, box({-deck_side() * (outermost() - plate.x / 2), plate_line + plate.y / 2}, plate)});

        const CardList& hand = table.sides[seat][Zone::hand];
        const float by_plate = outermost() - plate.x - 2 * size.gap;
        const float steps = to_float(std::max(hand.size() - 1, 1));
        const float pitch = std::clamp((by_plate + by_deck - card.x) / steps, 0.0F, layout.hand_spread * card.x);
        const float reach = (pitch * to_float(hand.size() - 1) + card.x) / 2;
        const float left = deck_side() * std::max(reach - by_plate, 0.0F) - reach + card.x / 2;
        for (int i = 0; i < hand.size(); ++i) {
            out.lots.push_back(
                {{seat, Zone::hand, hand[i]}, box({left + pitch * to_float(i), hand_line() + card.y / 2}, card)});
        }
    }

    // Beside the zones where there is room, and otherwise over the piles that matter least.
    Rect chain() const {
        const float foot = hand_line() - size.gap;
        return box({-deck_side() * size.wing.value_or(size.flank), (foot + front_row() - size.card.y / 2) / 2},
                   {size.small.x, std::floor(foot - front_row() + size.card.y / 2)});
    }
};

} // namespace

Place place_of(const State& table, CardId id) {
    const Piece& piece = table.pieces[id];
    return {piece.controller, piece.zone, is_pile(piece.zone) ? no_card : id};
}

const Lot* Arrangement::find(Place place) const {
    const auto found = std::ranges::find(lots, place, &Lot::place);
    return found == lots.end() ? nullptr : &*found;
}

const Lot* Arrangement::lot_at(Vec2 point) const {
    for (const Lot& lot : std::views::reverse(lots)) {
        if (lot.rect.contains(point)) return &lot;
    }
    return nullptr;
}

Place Arrangement::beside(Place from, Vec2 direction) const {
    const Lot* start = find(from);
    Place best = from;
    float least = HUGE_VALF;
    for (const Lot& lot : lots) {
        const Vec2 way = start ? lot.rect.centre() - start->rect.centre() : Vec2{};
        const float along = way.x * direction.x + way.y * direction.y;
        const float aside = std::abs(way.x * direction.y + way.y * direction.x);
        // Left and right keep to their row; up and down go to the next one.
        const bool fits = direction.y == 0 ? along > 0 && aside < card_size.y * 0.6F : along > card_size.y * 0.6F;
        const float cost = direction.y == 0 ? along : 8 * along + aside;
        if (!fits || cost >= least) continue;
        least = cost;
        best = lot.place;
    }
    return best;
}

float card_height_in(const Rules& rules, const DuelLayout& layout, Vec2 size, Fixtures fixtures) {
    const float room = size.y - fixtures.strip_height;
    const float down = 2 * depth_of(rules, layout) + 1 + 3 * layout.gap; // without the far hand
    const float by_height =
        std::min(room / (down + layout.far_hand * layout.back_row), (room - fixtures.plate_size.y - 2) / down);
    const float across =
        columns_of(rules) * (tightest_pitch + layout.gap) + 2 * layout.back_row / card_aspect + 5 * layout.gap;
    return std::floor(std::max(std::min(by_height, size.x / across), smallest_card));
}

Arrangement arrange(const Rules& rules, const View& view, const DuelLayout& layout, Rect area, Fixtures fixtures) {
    const Measures size = measure(rules, layout, area.width(), card_height_in(rules, layout, area.size(), fixtures));
    const float near_depth = size.depth + size.card.y + 2 * size.gap;
    // With height to spare, the far hand comes fully into view before any margin is left.
    const float far_depth = size.depth + std::max(size.small.y, fixtures.plate_size.y) + 2 * size.gap;
    const float spare = std::max(area.height() - fixtures.strip_height - near_depth - far_depth, 0.0F);
    const float foot = std::floor(area.max.y - spare / 2 - near_depth);
    const float reach = size.flank + size.small.x / 2 + size.gap;

    Arrangement out;
    out.card_size = size.card;
    out.strip = {{area.min.x, foot - fixtures.strip_height}, {area.max.x, foot}};
    out.floor = {rounded({area.centre().x - reach, out.strip.min.y - size.depth}),
                 rounded({area.centre().x + reach, foot + size.depth})};
    out.near_hand = {{area.min.x, foot + size.depth + size.gap}, area.max};
    for (const Seat seat : {other(view.seat), view.seat}) {
        const Half half{rules, view.table, layout, size, out, seat, seat == view.seat ? 1.0F : -1.0F, area};
        half.field();
        half.hand_and_plate(fixtures.plate_size, half.piles());
        out.chain = half.chain();
    }
    return out;
}

} // namespace baize::duel
