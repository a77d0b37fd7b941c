#include "app/games/duel/paint/tag_mark.hpp"

#include "app/games/duel/paint/duel_emblem.hpp"
#include "core/base/text.hpp"
#include "core/catalog/grammar.hpp"

#include <numbers>

namespace baize {
namespace {

// Each glyph is drawn within 100 of the origin.
void fill_corners(cairo_t* cr, std::initializer_list<Vec2> corners) {
    for (const Vec2 corner : corners) cairo_line_to(cr, corner.x, corner.y);
    cairo_fill(cr);
}

// A start, and then three points for each curve.
void fill_curves(cairo_t* cr, const std::vector<Vec2>& points) {
    cairo_move_to(cr, points[0].x, points[0].y);
    for (std::size_t i = 1; i + 2 < points.size(); i += 3)
        cairo_curve_to(cr, points[i].x, points[i].y, points[i + 1].x, points[i + 1].y, points[i + 2].x,
                       points[i + 2].y);
    cairo_fill(cr);
}

void paint_wind(cairo_t* cr) {
    constexpr double quarter = std::numbers::pi / 2;
    cairo_move_to(cr, -66, -14);
    cairo_arc_negative(cr, 14, -40, 26, quarter, -2 * quarter);
    cairo_move_to(cr, -56, 20);
    cairo_arc(cr, 36, 42, 22, -quarter, 1.7 * quarter);
    cairo_stroke(cr);
}

void paint_flake(cairo_t* cr) {
    cairo_set_line_width(cr, 14);
    for (int arm = 0; arm < 6; ++arm) {
        cairo_move_to(cr, 0, 0);
        cairo_line_to(cr, 0, -74);
        cairo_move_to(cr, -18, -62);
        cairo_line_to(cr, 0, -44);
        cairo_line_to(cr, 18, -62);
        cairo_rotate(cr, std::numbers::pi / 3);
    }
    cairo_stroke(cr);
}

void paint_glyph(cairo_t* cr, const TagMark& mark, const Lettering& lettering) {
    switch (mark.glyph) {
    case Glyph::flame:
        return fill_curves(cr, {{4, -80},
                                {14, -44},
                                {58, -24},
                                {56, 22},
                                {54, 86},
                                {-54, 86},
                                {-56, 22},
                                {-56, 0},
                                {-44, -20},
                                {-34, -32},
                                {-30, -16},
                                {-26, -8},
                                {-18, -4},
                                {-22, -34},
                                {-16, -60},
                                {4, -80}});
    case Glyph::drop:
        return fill_curves(cr, {{0, -78},
                                {18, -44},
                                {52, -12},
                                {52, 22},
                                {50, 88},
                                {-50, 88},
                                {-52, 22},
                                {-52, -12},
                                {-18, -44},
                                {0, -78}});
    case Glyph::wind: return paint_wind(cr);
    case Glyph::leaf:
        fill_curves(cr, {{58, -58}, {66, 20}, {22, 68}, {-42, 42}, {-68, -22}, {-20, -66}, {58, -58}});
        set_colour(cr, mark.colour);
        return fill_corners(cr, {{34, -34}, {-40, 50}, {-50, 40}});
    case Glyph::moon:
        return fill_curves(
            cr,
            {{14, -70}, {-86, -66}, {-90, 70}, {6, 70}, {34, 70}, {56, 54}, {66, 30}, {4, 56}, {-40, -22}, {14, -70}});
    case Glyph::anvil:
        return fill_corners(cr, {{-78, -38},
                                 {66, -46},
                                 {66, -14},
                                 {28, 0},
                                 {24, 26},
                                 {50, 52},
                                 {-42, 52},
                                 {-16, 26},
                                 {-20, 0},
                                 {-54, -12}});
    case Glyph::star: star_outline(cr, {0, 4}, 82, 5, 0.45F); return cairo_fill(cr);
    case Glyph::flake: return paint_flake(cr);
    case Glyph::bolt: return fill_corners(cr, {{22, -80}, {10, -16}, {52, -16}, {-22, 80}, {-10, 16}, {-52, 16}});
    case Glyph::heart:
        return fill_curves(cr, {{0, -32}, {30, -92}, {130, -24}, {0, 68}, {-130, -24}, {-30, -92}, {0, -32}});
    case Glyph::gem: return fill_corners(cr, {{-38, -52}, {38, -52}, {68, -14}, {0, 72}, {-68, -14}});
    case Glyph::letter:
        lettering.line(cr, capitalised(std::string(first_letters(mark.tag, 1))), Rect{}.grown(70), 135, 0.5F);
    }
}

} // namespace

void paint_tag_mark(cairo_t* cr, const TagMark& mark, const Lettering& lettering, Colour trim, Vec2 centre,
                    float radius) {
    const Saved saved(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, radius / 100, radius / 100);
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, 100, 0, 2 * std::numbers::pi);
    set_colour(cr, mark.colour);
    cairo_fill_preserve(cr);
    set_colour(cr, trim);
    cairo_set_line_width(cr, 12);
    cairo_stroke(cr);
    set_colour(cr, rgb(0xffffff));
    cairo_set_line_width(cr, 18);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    paint_glyph(cr, mark, lettering);
}

} // namespace baize
