#include "app/paint/card_painter.hpp"

#include "app/paint/back.hpp"
#include "app/paint/emblems.hpp"
#include "app/paint/marking.hpp"
#include "app/paint/rank_letters.hpp"

#include <numbers>

namespace baize {
namespace {

using std::numbers::pi;
constexpr Vec2 court_margin{35, 49};
// Half as tall as the smallest pip, so that it is never counted among them.
constexpr float corner_suit = 25;

// Across from -1 to 1 and down from -1 to 1.
std::vector<Vec2> pip_places(int rank) {
    constexpr float third = 1.0F / 3;
    std::vector<Vec2> places;
    const auto pair = [&](float y) { places.insert(places.end(), {{-1, y}, {1, y}}); };
    if (rank <= 3) places = {{0, -1}, {0, 1}};
    if (rank >= 4) {
        pair(-1);
        pair(1);
    }
    if (rank >= 6 && rank <= 8) pair(0);
    if (rank >= 9) {
        pair(-third);
        pair(third);
    }
    if (rank == 3 || rank == 5 || rank == 9) places.push_back({0, 0});
    if (rank == 7 || rank == 8) places.push_back({0, -0.5F});
    if (rank == 8) places.push_back({0, 0.5F});
    if (rank == 10) places.insert(places.end(), {{0, -2 * third}, {0, 2 * third}});
    return places;
}

// Other proportions add room to the usual card, so that nothing on it is squeezed.
Vec2 box_of(float aspect) {
    if (aspect == card_aspect) return card_box;
    return aspect > card_aspect ? Vec2{card_box.x, card_box.x * aspect} : Vec2{card_box.y / aspect, card_box.y};
}

void turn_about(cairo_t* cr, Vec2 box) {
    cairo_translate(cr, box.x, box.y);
    cairo_rotate(cr, pi);
}

} // namespace

CardPainter::CardPainter(Skin skin, SkinArt art)
    : skin_(std::move(skin)), art_(std::move(art)), box_(box_of(skin_.card.aspect)), middle_(box_ * 0.5F) {
    // One surface for all of a suit's pips, so that a PDF holds it once a card.
    for (auto& [suit, image] : art_.symbols) symbols_[suit] = surface_of(image);
}

void CardPainter::paint(cairo_t* cr, Picture picture, float bleed) const {
    const Saved saved(cr);
    cairo_scale(cr, card_box.x / box_.x, card_box.y / box_.y);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (is_marking(picture))
        return draw_marking(cr, static_cast<Marking>(picture - back_picture - 1), skin_, art_.font, box_);
    // Paper is opaque whatever the skin says, since covered cards are not drawn.
    Colour paper = skin_.card.paper;
    paper.alpha = 255;
    set_colour(cr, paper);
    const Rect outer = Rect{{}, box_}.grown(bleed * box_.x);
    cairo_rectangle(cr, outer.min.x, outer.min.y, outer.width(), outer.height());
    cairo_fill(cr);
    if (const auto card = card_shown(picture)) {
        face(cr, *card, outer);
    } else if (art_.back) {
        draw_back_picture(cr, *art_.back, {{}, box_}, skin_.back.crop, bleed * box_.x);
    } else {
        draw_back_lattice(cr, skin_, box_);
    }
}

Colour CardPainter::suit_colour(Suit suit) const {
    const SuitLook& suits = skin_.suits;
    return std::array{suits.clubs, suits.diamonds, suits.hearts, suits.spades}[static_cast<int>(suit)];
}

Colour CardPainter::ink(Suit suit) const {
    return skin_.face.ground == Ground::solid ? skin_.card.paper : suit_colour(suit);
}

bool CardPainter::has_edge_pattern() const {
    return skin_.suits.mark == SuitMark::edge_pattern || skin_.suits.mark == SuitMark::both;
}

bool CardPainter::pips_reach_top() const {
    return skin_.face.pips == PipStyle::counted && skin_.face.index_size <= 1.15F;
}

void CardPainter::ground(cairo_t* cr, Card card, Rect outer) const {
    const Colour colour = suit_colour(card.suit);
    if (skin_.face.ground == Ground::ruled) {
        set_colour(cr, colour, 0.55);
        rounded_rectangle(cr, Rect{{}, box_}.grown(-5.5F), std::max(skin_.card.corner * box_.x - 5, 1.0F));
        cairo_set_line_width(cr, 1.8);
        return cairo_stroke(cr);
    }
    // A joker is of no suit.
    if (skin_.face.ground == Ground::plain || card == joker) return;
    set_colour(cr, colour, skin_.face.ground == Ground::solid ? 1 : 0.12);
    cairo_rectangle(cr, outer.min.x, outer.min.y, outer.width(), outer.height());
    cairo_fill(cr);
}

// A picture of nearly the card's proportions fills it; another is not distorted.
void CardPainter::whole(cairo_t* cr, const Art& art) const {
    const float ratio = art.size.y / art.size.x / skin_.card.aspect;
    if (std::abs(ratio - 1) < 0.1F) {
        art.draw_stretched(cr, {{}, box_});
    } else {
        art.draw_within(cr, {{}, box_});
    }
}

void CardPainter::face(cairo_t* cr, Card card, Rect outer) const {
    if (const auto given = art_.faces.find(card); given != art_.faces.end()) return whole(cr, given->second);
    const auto court = art_.courts.find(card);
    const bool counted = skin_.face.pips == PipStyle::counted;
    const bool two_ended = counted || court != art_.courts.end();
    ground(cr, card, outer);
    if (court != art_.courts.end()) {
        court->second.draw_within(
            cr, Rect{court_margin, box_ - court_margin}.grown(-40 * std::max(skin_.face.index_size - 1, 0.0F)));
    } else if (card == joker) {
        jester(cr);
    } else if (counted && card.rank < jack) {
        pips(cr, card);
    } else {
        large_middle(cr, card);
    }
    index(cr, card);
    if (!two_ended) return;
    turn_about(cr, box_);
    index(cr, card);
}

// In both inks, since a joker is of neither colour.
void CardPainter::jester(cairo_t* cr) const {
    const Colour red = suit_colour(Suit::hearts);
    const Colour black = suit_colour(Suit::spades);
    const Colour paper = skin_.card.paper;
    const bool two_ended = skin_.face.pips == PipStyle::counted;
    const float size = 190 - 90 * std::max(skin_.face.index_size - 1, 0.0F);
    const Vec2 centre = middle_ + (two_ended ? Vec2{} : Vec2{6, 42});
    using Part = JesterPart;
    cairo_set_line_width(cr, 3);
    for (const auto& [part, colour] : {std::pair(Part::collar, red),
                                       {Part::face, paper},
                                       {Part::features, black},
                                       {Part::side_horns, black},
                                       {Part::middle_horn, red},
                                       {Part::band, paper},
                                       {Part::bells, paper}}) {
        jester_outline(cr, part, centre, size);
        set_colour(cr, colour);
        cairo_fill_preserve(cr);
        set_colour(cr, colour == paper ? black : colour);
        cairo_stroke(cr);
    }
}

// The word shows in the top strip of a column, and the stars in the left strip of a sideways fan.
void CardPainter::joker_index(cairo_t* cr) const {
    const float tall = 41 * skin_.face.index_size;
    const float left = 10 + tall * 0.56F;
    set_colour(cr, suit_colour(Suit::hearts));
    star_outline(cr, {left, 14 + tall / 2}, tall * 1.08F);
    cairo_fill(cr);
    set_colour(cr, suit_colour(Suit::spades));
    star_outline(cr, {left, 35 + tall}, 24);
    cairo_fill(cr);
    draw_rank_letters(cr, skin_.face, art_.font, "JOKER",
                      {{2 * left, 14 + tall * 0.1F}, {box_.x - 16, 14 + tall * 0.92F}});
}

// Rank and suit show in the left strip of a sideways fan. In the top strip of a column the suit shows by the
// first pips, or on a card that has none there by a sign of its own.
void CardPainter::index(cairo_t* cr, Card card) const {
    if (card == joker) return joker_index(cr);
    const float size = skin_.face.index_size;
    const float tall = 41 * size;
    const float column = pips_reach_top() ? 47 : 48 * size;
    const float wide = card.rank == 10 ? (pips_reach_top() ? column : 56 * size) : column * 0.86F;
    const float centre = 9 + std::max(column, wide) / 2;
    set_colour(cr, ink(card.suit));
    draw_rank_letters(cr, skin_.face, art_.font, rank_label(card.rank),
                      Rect::at({centre - wide / 2, 14}, {wide, tall}));
    const bool is_counted = skin_.face.pips == PipStyle::counted && card.rank < jack;
    const float small = is_counted ? corner_suit * std::min(skin_.face.pip_size, 1.0F) : 30 * std::sqrt(size);
    pip(cr, card.suit, {centre, 23 + tall + small / 2}, small);
    if (!is_counted) {
        pip(cr, card.suit, {box_.x - 13 - tall * 0.52F, 14 + tall / 2}, tall * 1.08F);
    } else if (card.rank == ace) {
        pip(cr, card.suit, {box_.x - centre, 14 + tall / 2}, 32);
    } else if (!pips_reach_top()) {
        pip(cr, card.suit, {centre + wide / 2 + 6 + small / 2, 14 + tall / 2}, small);
    }
    if (has_edge_pattern()) edge_pattern(cr, card.suit);
}

// Two lines, a zigzag, dots, a bar.
void CardPainter::edge_pattern(cairo_t* cr, Suit suit) const {
    const double left = 30 + 50 * skin_.face.index_size;
    const double right = box_.x - left;
    constexpr double y = 10;
    set_colour(cr, ink(suit));
    if (suit == Suit::diamonds || suit == Suit::hearts) {
        const int steps = suit == Suit::hearts ? 4 : 6;
        for (int i = 0; i <= steps; ++i) {
            const double x = left + (right - left) * i / steps;
            if (suit == Suit::hearts) cairo_move_to(cr, x, y);
            cairo_line_to(cr, x, suit == Suit::hearts ? y : y + (i % 2 == 0 ? 3.5 : -3.5));
        }
    } else {
        for (const double offset : {-3.2, 3.2}) {
            cairo_move_to(cr, left, y + (suit == Suit::clubs ? offset : 0));
            cairo_line_to(cr, right, y + (suit == Suit::clubs ? offset : 0));
        }
    }
    cairo_set_line_width(cr, suit == Suit::hearts || suit == Suit::spades ? 7.5 : 3);
    cairo_stroke(cr);
}

void CardPainter::pips(cairo_t* cr, Card card) const {
    const float size = skin_.face.pip_size;
    if (card.rank == ace) {
        set_colour(cr, ink(card.suit), 0.3);
        for (const auto& [radius, width] : {std::pair(88.0, 2.5), std::pair(80.0, 1.2)}) {
            cairo_new_sub_path(cr);
            cairo_arc(cr, middle_.x, middle_.y, radius * size, 0, 2 * pi);
            cairo_set_line_width(cr, width);
            cairo_stroke(cr);
        }
        return pip(cr, card.suit, middle_ + Vec2{0, card.suit == Suit::hearts ? 5.0F : 0.0F}, 108 * size);
    }
    // They keep between the corners' columns, or where those are too wide for that, between the corners' rows.
    const float margin = has_edge_pattern() ? 21 : 18;
    const float top = pips_reach_top() ? margin : 20 + 41 * skin_.face.index_size;
    const float usual = !pips_reach_top() || card.rank > 8 ? 48.0F : card.rank <= 3 ? 62.0F : 54.0F;
    const float tall = usual * (card.rank <= 3 ? size : std::min(size, 1.05F));
    const Vec2 reach{middle_.x - (card.rank > 8 ? 86.0F : 88.0F), middle_.y - top - tall / 2};
    for (const Vec2 place : pip_places(card.rank))
        pip(cr, card.suit, middle_ + Vec2{place.x * reach.x, place.y * reach.y}, place.y > 0 ? -tall : tall);
}

void CardPainter::large_middle(cairo_t* cr, Card card) const {
    const float size = skin_.face.pip_size;
    const Vec2 centre{middle_.x, skin_.face.pips == PipStyle::single ? middle_.y + 53 : middle_.y};
    if (card.rank < jack) return pip(cr, card.suit, centre, 156 * size);
    set_colour(cr, ink(card.suit));
    headwear_outline(cr, card.rank, centre + Vec2{0, -52} * size, 84 * size);
    cairo_fill(cr);
    pip(cr, card.suit, centre + Vec2{0, 47} * size, 94 * size);
}

void CardPainter::pip(cairo_t* cr, Suit suit, Vec2 centre, float size) const {
    if (symbols_.contains(suit)) return own_symbol(cr, suit, centre, size);
    const SuitMark mark = skin_.suits.mark;
    const bool hollow = is_red(suit) && (mark == SuitMark::hollow_reds || mark == SuitMark::both);
    suit_outline(cr, suit, centre, hollow ? size * 0.9F : size);
    set_colour(cr, ink(suit), hollow ? 0.16 : 1);
    if (!hollow) return cairo_fill(cr);
    cairo_fill_preserve(cr);
    set_colour(cr, ink(suit));
    cairo_set_line_width(cr, 2.5 + std::abs(size) * 0.07);
    cairo_stroke(cr);
}

void CardPainter::own_symbol(cairo_t* cr, Suit suit, Vec2 centre, float size) const {
    const Vec2 pixels = art_.symbols.at(suit).size();
    const float scale = size * 1.04F / std::max(pixels.x, pixels.y);
    const Saved saved(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -pixels.x / 2, -pixels.y / 2);
    cairo_rectangle(cr, -2, -2, pixels.x + 4, pixels.y + 4);
    cairo_clip(cr);
    if (skin_.suits.symbols.inked) {
        set_colour(cr, ink(suit));
        return cairo_mask_surface(cr, symbols_.at(suit).get(), 0, 0);
    }
    cairo_set_source_surface(cr, symbols_.at(suit).get(), 0, 0);
    cairo_paint(cr);
}

} // namespace baize
