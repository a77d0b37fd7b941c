// The floors of arenas. They are quiet, since cards lie on them.

#include "app/games/duel/paint/arena_easel.hpp"

namespace baize {
namespace {

// Calls `lay` with the middle of each tile, every other row being shifted by half of one.
void for_each_tile(const Easel& easel, Vec2 pitch, const std::function<void(Vec2)>& lay) {
    const int columns = to_int(easel.floor.width() / pitch.x / 2) + 1;
    const int rows = to_int(easel.floor.height() / pitch.y / 2) + 1;
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column)
            lay(easel.floor.centre() +
                Vec2{(to_float(column) + (row % 2 == 0 ? 0 : 0.5F)) * pitch.x, to_float(row) * pitch.y});
    }
}

void crack(Easel& easel, Vec2 from, Colour colour, float width, float opacity) {
    float angle = easel.any(0, whole_turn);
    cairo_move_to(easel.cr, from.x, from.y);
    for (int step = 0; step < 5; ++step) {
        angle += easel.any(-0.9F, 0.9F);
        from = from + direction_at(angle) * (easel.any(0.8F, 2.2F) * easel.unit);
        cairo_line_to(easel.cr, from.x, from.y);
    }
    easel.stroke(colour, width, opacity);
}

void lay_flagstones(Easel& easel) {
    const Vec2 pitch = Vec2{15, 8.4F} * easel.unit;
    for_each_tile(easel, pitch, [&](Vec2 centre) {
        const Vec2 half = pitch * 0.5F - Vec2{0.2F, 0.2F} * easel.unit;
        const auto corner = [&](float x, float y) {
            return centre + Vec2{x * half.x, y * half.y} +
                   Vec2{easel.any(-0.2F, 0.2F), easel.any(-0.2F, 0.2F)} * easel.unit;
        };
        easel.slab({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)}, easel.about(easel.arena.floor, 0.13F),
                   0.15F);
        if (easel.rng.below(4) == 0) crack(easel, centre, rgb(0x000000), 0.16F, 0.28F);
    });
}

void lay_plates(Easel& easel) {
    const Vec2 pitch = Vec2{25, 16.7F} * easel.unit;
    // Heat shows through the seams.
    for (int i = 0; i < 14; ++i) easel.glow(easel.any_in(easel.floor), 26 * easel.unit, easel.arena.growth, 1);
    for_each_tile(easel, pitch, [&](Vec2 centre) {
        const Rect plate = Rect{centre - pitch * 0.5F, centre + pitch * 0.5F}.grown(-0.3F * easel.unit);
        const Colour metal = easel.about(easel.arena.floor, 0.16F);
        easel.slab({plate.min, {plate.max.x, plate.min.y}, plate.max, {plate.min.x, plate.max.y}}, metal, 0);
        const Rect studs = plate.grown(-1.4F * easel.unit);
        for (int i = 0; i < 8; ++i) {
            const Vec2 at{studs.min.x + studs.width() * to_float(i % 4) / 3, i < 4 ? studs.min.y : studs.max.y};
            easel.ball(at, 0.5F * easel.unit, lighter(metal, 0.3F), darker(metal, 0.6F));
        }
        for (int i = 0; i < 5; ++i) {
            const Vec2 from = easel.any_in(studs.grown(-3 * easel.unit));
            easel.line(from, from + direction_at(easel.any(-0.6F, 0.2F)) * (3 * easel.unit), rgb(0xffffff), 0.12F,
                       0.08F);
        }
    });
}

void lay_ripples(Easel& easel) {
    const Rect floor = easel.floor;
    easel.floor_outline();
    easel.fill(easel.arena.floor);
    for (int row = -2; to_float(row - 2) * 3.4F * easel.unit < floor.height(); ++row) {
        const float phase = to_float(row) * 0.5F + easel.any(0, 0.6F);
        for (const float shift : {0.5F, 0.0F}) {
            for (int step = 0; step <= 80; ++step) {
                const float along = to_float(step) / 80;
                const float wave = 1.6F * std::sin(along * 21 + phase) + 2.2F * std::sin(along * 8 - phase / 3);
                cairo_line_to(easel.cr, floor.min.x + along * floor.width(),
                              floor.min.y + (to_float(row) * 3.4F + wave + shift) * easel.unit);
            }
            easel.stroke(rgb(shift > 0 ? 0x000000 : 0xffffff), 0.5F, shift > 0 ? 0.1F : 0.06F);
        }
    }
    // The net of light that waves throw.
    for_each_tile(easel, Vec2{13, 11} * easel.unit, [&](Vec2 centre) {
        easel.polygon(easel.lump(centre, 7.6F * easel.unit, 7, 0.25F));
        easel.stroke(easel.arena.light, easel.any(0.2F, 0.6F), 0.08F);
    });
}

void lay_hexagons(Easel& easel) {
    const float radius = 6.2F * easel.unit;
    for_each_tile(easel, {radius * 1.732F, radius * 1.5F}, [&](Vec2 centre) {
        std::vector<Vec2> points(6);
        for (int i = 0; i < 6; ++i)
            points[i] = centre + direction_at(whole_turn * (to_float(i) + 0.5F) / 6) * (radius - 0.22F * easel.unit);
        easel.slab(points, easel.about(easel.arena.floor, 0.12F), 0.1F);
    });
}

void lay_turf(Easel& easel) {
    const Colour grass = easel.arena.floor;
    easel.floor_outline();
    easel.fill(grass);
    for (int i = 0; i < 50; ++i)
        easel.glow(easel.any_in(easel.floor), easel.any(8, 20) * easel.unit,
                   i % 3 == 0 ? lighter(grass, 0.25F) : darker(grass, 0.45F), 0.5F);
    for (const Colour blade : {darker(grass, 0.3F), lighter(grass, 0.14F)}) {
        for_each_tile(easel, Vec2{6, 4.5F} * easel.unit, [&](Vec2 centre) {
            const Vec2 root = easel.any_in(Rect{centre, centre}.grown(3 * easel.unit));
            for (const float lean : {-0.7F, 0.0F, 0.7F}) {
                cairo_move_to(easel.cr, root.x + 0.4F * lean * easel.unit, root.y);
                cairo_rel_line_to(easel.cr, lean * easel.unit, -easel.any(0.8F, 1.7F) * easel.unit);
            }
            easel.stroke(blade, 0.22F, 0.7F);
        });
    }
    for (int i = 0; i < 70; ++i) {
        easel.circle(easel.any_in(easel.floor), easel.any(0.2F, 0.42F) * easel.unit);
        easel.fill(i % 2 == 0 ? rgb(0xffffff) : easel.arena.light, 0.6F);
    }
}

void lay_rings(Easel& easel) {
    const Vec2 centre = easel.floor.centre();
    const float breadth = 9 * easel.unit;
    for (int ring = to_int(length(easel.floor.size()) / 2 / breadth) + 1; ring > 0; --ring) {
        const float radius = to_float(ring) * breadth;
        const int stones = 4 * ring + 2;
        for (int stone = 0; stone < stones; ++stone) {
            const float from = whole_turn * to_float(stone) / to_float(stones);
            const float to = from + whole_turn / to_float(stones) - 0.3F * easel.unit / radius;
            cairo_arc(easel.cr, centre.x, centre.y, radius - 0.3F * easel.unit, from, to);
            cairo_arc_negative(easel.cr, centre.x, centre.y, radius - breadth, to, from);
            easel.fill(easel.about(easel.arena.floor, 0.13F));
        }
        easel.circle(centre, radius);
        easel.stroke(easel.arena.rim, 0.2F, ring % 2 == 0 ? 0.45F : 0);
    }
}

} // namespace

void paint_paving(Easel& easel) {
    set_colour(easel.cr, darker(easel.arena.floor, 0.45F));
    cairo_paint(easel.cr);
    constexpr std::array layers{lay_flagstones, lay_plates, lay_ripples, lay_hexagons, lay_turf, lay_rings};
    layers[static_cast<int>(easel.arena.paving)](easel);
}

} // namespace baize
