#include "app/games/duel/paint/zone_painter.hpp"

#include "app/games/duel/paint/duel_emblem.hpp"
#include "app/paint/card_painter.hpp"

#include <numbers>

namespace baize {

void paint_zone(cairo_t* cr, const PrintedZone& printed) {
    using duel::Zone;
    constexpr Vec2 middle = card_box * 0.5F;
    const auto& [zone, rect, colour] = printed;
    if (rect.width() < 1) return;
    const Saved saved(cr);
    cairo_translate(cr, rect.min.x, rect.min.y);
    cairo_scale(cr, rect.width() / card_box.x, rect.height() / card_box.y);
    rounded_rectangle(cr, Rect{{}, card_box}.grown(-4), 12);
    // The exile pile lies off the floor, on the scenery.
    cairo_set_source_rgba(cr, 0, 0, 0, zone == Zone::exile ? 0.66 : 0.3);
    cairo_fill_preserve(cr);
    set_colour(cr, colour, 0.55);
    cairo_set_line_width(cr, 4);
    cairo_stroke(cr);
    switch (zone) {
    case Zone::monsters: star_outline(cr, middle, 58, 8, 0.72F); break;
    case Zone::spells: star_outline(cr, middle, 62, 4, 0.34F); break;
    case Zone::field_spell:
        for (const Vec2 point : {Vec2{-66, 36}, {-22, -44}, {8, 8}, {28, -18}, {66, 36}})
            cairo_line_to(cr, middle.x + point.x, middle.y + point.y);
        break;
    case Zone::deck: rounded_rectangle(cr, {middle - Vec2{36, 50}, middle + Vec2{36, 50}}, 8); break;
    case Zone::exile:
    case Zone::extra:
        // A ring, and two discs that overlap.
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        for (const float way : {-1.0F, 1.0F}) {
            cairo_new_sub_path(cr);
            cairo_arc(cr, middle.x + (zone == Zone::extra ? 24 * way : 0), middle.y,
                      zone == Zone::extra ? 44 : 44 + 12 * way, 0, 2 * std::numbers::pi);
        }
        break;
    default:
        cairo_arc(cr, middle.x, middle.y - 14, 38, std::numbers::pi, 0);
        for (const Vec2 point : {Vec2{38, 36}, {52, 36}, {52, 52}, {-52, 52}, {-52, 36}, {-38, 36}})
            cairo_line_to(cr, middle.x + point.x, middle.y + point.y);
    }
    set_colour(cr, colour, 0.3);
    cairo_fill(cr);
}

} // namespace baize
