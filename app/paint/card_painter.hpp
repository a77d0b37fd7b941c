#pragma once

#include "app/paint/skin_art.hpp"
#include "core/scene/scene.hpp"

namespace baize {

// Cards are drawn in a box of this size, with square corners: whoever shows them rounds those,
// and stretches the box to the skin's proportions.
inline constexpr Vec2 card_box{250, 350};

// Draws one skin's cards onto any cairo surface. Use each painter from one thread.
class CardPainter {
public:
    CardPainter(Skin skin, SkinArt art);

    // The card's ground, or its back's picture, runs past the box by `bleed` card widths.
    void paint(cairo_t* cr, Picture picture, float bleed = 0) const;

private:
    void whole(cairo_t* cr, const Art& art) const;
    void ground(cairo_t* cr, Card card, Rect outer) const;
    void face(cairo_t* cr, Card card, Rect outer) const;
    void jester(cairo_t* cr) const;
    void joker_index(cairo_t* cr) const;
    void index(cairo_t* cr, Card card) const;
    void edge_pattern(cairo_t* cr, Suit suit) const;
    void pips(cairo_t* cr, Card card) const;
    void large_middle(cairo_t* cr, Card card) const;
    void pip(cairo_t* cr, Suit suit, Vec2 centre, float size) const;
    void own_symbol(cairo_t* cr, Suit suit, Vec2 centre, float size) const;
    Colour suit_colour(Suit suit) const;
    // Of its marks, which on a solid ground are the paper showing through.
    Colour ink(Suit suit) const;
    bool has_edge_pattern() const;
    // Whether counted pips begin beside the rank, where they show in a column.
    bool pips_reach_top() const;

    Skin skin_;
    SkinArt art_;
    std::map<Suit, Surface> symbols_;
    Vec2 box_; // what `card_box` is stretched from
    Vec2 middle_;
};

} // namespace baize
