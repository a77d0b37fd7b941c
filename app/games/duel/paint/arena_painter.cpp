#include "app/games/duel/paint/arena_painter.hpp"

#include "app/games/duel/paint/arena_easel.hpp"
#include "app/games/duel/paint/duel_emblem.hpp"

namespace baize {
namespace {

constexpr float rim_width = 2.2F;

void paint_sigil(const Easel& easel) {
    const Vec2 centre = easel.floor.centre();
    const float radius = 0.41F * std::min(easel.floor.height(), easel.floor.width());
    const int points = easel.arena.sigil;
    easel.circle(centre, radius * 0.94F);
    easel.stroke(rgb(0x000000), 0.12F * radius / easel.unit, 0.16F);
    for (const float share : {1.0F, 0.88F, 0.4F}) easel.circle(centre, radius * share);
    star_outline(easel.cr, centre, radius * 0.88F, points, 0.46F);
    for (int i = 0; i < 6 * points; ++i) {
        const Vec2 way = direction_at(whole_turn * (to_float(i) / to_float(6 * points) - 0.25F)) * radius;
        if (i % 3 == 0) {
            star_outline(easel.cr, centre + way * 0.94F, 0.034F * radius, 2, 0.6F);
        } else {
            easel.circle(centre + way * 0.94F, 0.006F * radius);
        }
    }
    set_colour(easel.cr, easel.arena.light, 0.07);
    cairo_set_line_width(easel.cr, 1.5F * easel.unit);
    cairo_stroke_preserve(easel.cr);
    easel.stroke(easel.arena.light, 0.36F, 0.36F);
}

void light_floor(const Easel& easel, std::array<Colour, 2> sides) {
    const Rect floor = easel.floor;
    easel.glow(floor.centre(), 0.6F * floor.width(), easel.arena.light, 0.2F);
    const Gradient halves(cairo_pattern_create_linear(0, floor.max.y, 0, floor.min.y));
    add_stop(halves, 0, sides[0], 0.2);
    add_stop(halves, 0.22, sides[0], 0);
    add_stop(halves, 0.78, sides[1], 0);
    add_stop(halves, 1, sides[1], 0.2);
    cairo_set_source(easel.cr, halves.get());
    cairo_paint(easel.cr);
    for (const float width : {9.0F, 6.0F, 3.6F, 1.6F}) {
        easel.floor_outline();
        easel.stroke(rgb(0x000000), width, 0.09F);
    }
}

void paint_rim(Easel& easel) {
    const Colour rim = easel.arena.rim;
    for (const float grown : {5.5F, 4.2F, 3.2F}) {
        easel.floor_outline(grown);
        easel.fill(rgb(0x000000), 0.18F);
    }
    easel.floor_outline(rim_width);
    easel.fill(darker(rim, 0.55F));
    easel.floor_outline(rim_width / 2);
    easel.stroke(darker(rim, 0.3F), rim_width - 0.6F);
    const std::array blocks{7.0 * easel.unit, 0.4 * easel.unit};
    cairo_set_line_cap(easel.cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(easel.cr, blocks.data(), blocks.size(), 0);
    easel.floor_outline(rim_width / 2);
    easel.stroke(rim, rim_width - 0.9F);
    cairo_set_dash(easel.cr, nullptr, 0, 0);
    cairo_set_line_cap(easel.cr, CAIRO_LINE_CAP_ROUND);
    easel.floor_outline(rim_width - 0.4F);
    easel.stroke(lighter(rim, 0.4F), 0.18F, 0.7F);
}

void paint_lamp(Easel& easel, Vec2 at) {
    const Arena& arena = easel.arena;
    easel.slab(easel.lump(at, 3.3F * easel.unit, 8, 0), arena.rim, 0.6F);
    easel.ball(at, 2.3F * easel.unit, darker(arena.rim, 0.8F), darker(arena.rim, 0.4F));
    easel.glow(at, 20 * easel.unit, arena.light, 0.6F);
    easel.polygon(easel.lump(at, 2 * easel.unit, 14, 0.45F));
    easel.fill(arena.light);
    easel.glow(at, 2.6F * easel.unit, rgb(0xffffff), 1);
}

void darken_edges(const Easel& easel) {
    const Vec2 centre = easel.floor.centre();
    const Saved saved(easel.cr);
    cairo_translate(easel.cr, centre.x, centre.y);
    cairo_scale(easel.cr, easel.window.width() / 2, easel.window.height() / 2);
    const Gradient edges(cairo_pattern_create_radial(0, 0, 0.55, 0, 0, 1.45));
    add_stop(edges, 0, rgb(0x000000), 0);
    add_stop(edges, 1, rgb(0x000000), easel.arena.shade);
    cairo_set_source(easel.cr, edges.get());
    cairo_paint(easel.cr);
}

} // namespace

Image paint_arena(const Arena& arena, Vec2 window, Rect floor, std::array<Colour, 2> sides) {
    Image image(std::max(to_int(window.x), 1), std::max(to_int(window.y), 1));
    const Canvas canvas = canvas_on(image);
    cairo_t* cr = canvas.get();
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    Easel easel{cr, arena, {{}, image.size()}, floor};
    paint_surroundings(easel);
    paint_rim(easel);
    {
        const Saved saved(cr);
        easel.floor_outline();
        cairo_clip(cr);
        paint_paving(easel);
        paint_sigil(easel);
        light_floor(easel, sides);
    }
    paint_foreground(easel);
    darken_edges(easel);
    for (const Vec2 corner : easel.corners(1.2F)) paint_lamp(easel, corner);
    return image;
}

} // namespace baize
