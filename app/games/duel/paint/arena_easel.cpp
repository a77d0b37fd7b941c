#include "app/games/duel/paint/arena_easel.hpp"

namespace baize {
namespace {

constexpr float corner_cut = 3.2F; // in units

} // namespace

Colour Easel::about(Colour colour, float spread) {
    const float by = any(-spread, spread);
    return by > 0 ? lighter(colour, 0.6F * by) : darker(colour, -by);
}

void Easel::scatter(float spacing, float clearance, const std::function<void(Vec2)>& paint) {
    const float step = spacing * unit;
    const Rect kept_clear = floor.grown(clearance * unit);
    for (int row = -1; to_float(row - 1) * step < window.height(); ++row) {
        for (int column = -1; to_float(column - 1) * step < window.width(); ++column) {
            const Vec2 cell{to_float(column) + (row % 2 == 0 ? 0 : 0.5F), to_float(row)};
            const Vec2 at = (cell + Vec2{any(-0.35F, 0.35F), any(-0.35F, 0.35F)}) * step;
            if (!kept_clear.contains(at)) paint(at);
        }
    }
}

std::array<Vec2, 4> Easel::corners(float outward) const {
    const Rect box = floor.grown(outward * unit);
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

void Easel::floor_outline(float grown) const {
    const auto [min, max] = floor.grown(grown * unit);
    const float cut = std::max(corner_cut + 0.586F * grown, 0.0F) * unit;
    polygon({{min.x + cut, min.y},
             {max.x - cut, min.y},
             {max.x, min.y + cut},
             {max.x, max.y - cut},
             {max.x - cut, max.y},
             {min.x + cut, max.y},
             {min.x, max.y - cut},
             {min.x, min.y + cut}});
}

void Easel::circle(Vec2 centre, float radius) const {
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, whole_turn);
}

void Easel::polygon(const std::vector<Vec2>& points) const {
    cairo_new_sub_path(cr);
    for (const Vec2 point : points) cairo_line_to(cr, point.x, point.y);
    cairo_close_path(cr);
}

std::vector<Vec2> Easel::lump(Vec2 centre, float radius, int corners, float roughness) {
    std::vector<Vec2> points(corners);
    const float start = any(0, 1);
    for (int i = 0; i < corners; ++i) {
        const float angle = whole_turn * (start + (to_float(i) + any(-roughness, roughness)) / to_float(corners));
        points[i] = centre + direction_at(angle) * (radius * any(1 - roughness, 1));
    }
    return points;
}

void Easel::fill(Colour colour, float opacity) const {
    set_colour(cr, colour, opacity);
    cairo_fill(cr);
}

void Easel::stroke(Colour colour, float width, float opacity) const {
    set_colour(cr, colour, opacity);
    cairo_set_line_width(cr, width * unit);
    cairo_stroke(cr);
}

void Easel::line(Vec2 from, Vec2 to, Colour colour, float width, float opacity) const {
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    stroke(colour, width, opacity);
}

void Easel::glow(Vec2 centre, float radius, Colour colour, float opacity) const {
    const Gradient fade(cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius));
    for (const float at : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) add_stop(fade, at, colour, opacity * (1 - at) * (1 - at));
    cairo_set_source(cr, fade.get());
    circle(centre, radius);
    cairo_fill(cr);
}

void Easel::ball(Vec2 centre, float radius, Colour lit, Colour dim) const {
    const Vec2 reach = Vec2{0.4F, 0.9F} * radius;
    const Gradient shading(
        cairo_pattern_create_linear(centre.x - reach.x, centre.y - reach.y, centre.x + reach.x, centre.y + reach.y));
    add_stop(shading, 0, lit);
    add_stop(shading, 1, dim);
    cairo_set_source(cr, shading.get());
    circle(centre, radius);
    cairo_fill(cr);
}

void Easel::slab(const std::vector<Vec2>& points, Colour colour, float height) const {
    const auto lay = [&](Vec2 shift, Colour paint, float opacity) {
        const Saved saved(cr);
        cairo_translate(cr, shift.x * unit, shift.y * unit);
        polygon(points);
        fill(paint, opacity);
    };
    lay(Vec2{0.7F, 1.5F} * height, rgb(0x000000), 0.35F);
    lay(Vec2{0.2F, 0.8F} * height, darker(colour, 0.45F), 1);
    lay({-0.12F, -0.2F}, lighter(colour, 0.22F), 1);
    lay({}, colour, 1);
}

} // namespace baize
