#include "app/paint/marking.hpp"

#include "app/paint/emblems.hpp"
#include "app/paint/rank_letters.hpp"

#include <numbers>

namespace baize {

void draw_marking(cairo_t* cr, Marking marking, const Skin& skin, const FontFace& font, Vec2 box) {
    using std::numbers::pi;
    const Vec2 middle = box * 0.5F;
    rounded_rectangle(cr, Rect{{}, box}.grown(-3), std::max(skin.card.corner * box.x - 3, 1.0F));
    cairo_set_source_rgba(cr, 0, 0, 0, 0.14);
    cairo_fill_preserve(cr);
    set_colour(cr, skin.felt.markings, 0.8);
    cairo_set_line_width(cr, 4);
    cairo_stroke(cr);
    cairo_push_group(cr);
    cairo_set_source_rgb(cr, skin.felt.markings.red / 255.0, skin.felt.markings.green / 255.0,
                         skin.felt.markings.blue / 255.0);
    cairo_set_line_width(cr, 13);
    switch (marking) {
    case Marking::blank: break;
    case Marking::crown:
        headwear_outline(cr, king, middle, 80);
        cairo_fill(cr);
        break;
    case Marking::cell:
        cairo_arc(cr, middle.x, middle.y, 22, 0, 2 * pi);
        cairo_stroke(cr);
        break;
    case Marking::spent:
        for (const double slope : {-30.0, 30.0}) {
            cairo_move_to(cr, middle.x - 30, middle.y - slope);
            cairo_line_to(cr, middle.x + 30, middle.y + slope);
        }
        cairo_stroke(cr);
        break;
    case Marking::recycle:
        cairo_arc(cr, middle.x, middle.y, 50, -0.08 * pi, 1.5 * pi);
        cairo_stroke(cr);
        cairo_move_to(cr, middle.x - 2, middle.y - 76);
        cairo_line_to(cr, middle.x + 34, middle.y - 50);
        cairo_line_to(cr, middle.x - 2, middle.y - 24);
        cairo_fill(cr);
        break;
    default:
        draw_rank_letters(cr, skin.face, font, rank_label(rank_shown(marking)),
                          Rect::at(middle - Vec2{55, 46}, {110, 92}));
    }
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, skin.felt.markings.alpha / 255.0 * 0.8);
}

} // namespace baize
