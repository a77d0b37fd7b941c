// What lies around the floors of arenas.

#include "app/games/duel/paint/arena_easel.hpp"
#include "app/games/duel/paint/duel_emblem.hpp"

namespace baize {
namespace {

constexpr Colour soot = rgb(0x000000);
constexpr Colour chalk = rgb(0xffffff);

void mottle(Easel& easel, Colour colour, float radius, float opacity) {
    easel.scatter(1.3F * radius, -5, [&](Vec2 at) {
        easel.glow(at, radius * easel.any(0.6F, 1.2F) * easel.unit, colour, opacity * easel.any(0.3F, 1));
    });
}

void motes(Easel& easel, float spacing, Colour colour) {
    easel.scatter(spacing, -7, [&](Vec2 at) {
        const float size = easel.any(0.15F, 0.42F) * easel.unit;
        easel.glow(at, 8 * size, colour, 0.55F);
        easel.circle(at, size);
        easel.fill(lighter(colour, 0.6F));
    });
}

// Tiers full of people, with banners along the lowest.
void paint_stands(Easel& easel) {
    const Arena& arena = easel.arena;
    constexpr float tier = 4.6F;
    constexpr float first = 7;
    const int tiers = to_int(length(easel.window.size()) / 2 / easel.unit / tier);
    for (int i = tiers; i >= 0; --i) {
        easel.floor_outline(first + tier * to_float(i));
        set_colour(easel.cr, i == 0 ? darker(arena.ground, 0.5F) : lighter(arena.ground, i % 2 == 0 ? 0.1F : 0.04F));
        cairo_fill_preserve(easel.cr);
        easel.stroke(soot, 0.9F, 0.4F);
    }
    const std::array clothes{arena.growth, rgb(0xd9cdb0), rgb(0x3f6fa0), rgb(0xd09a3a), rgb(0x5d7f4a), rgb(0x7a4f86)};
    const std::array heads{rgb(0x2a1c14), rgb(0x5a3a22), rgb(0xc79a6a), rgb(0x8a5a36)};
    const auto seat = [&](Vec2 at) {
        if (!easel.window.contains(at) || easel.rng.below(7) == 0) return;
        at = at + Vec2{easel.any(-0.3F, 0.3F), easel.any(-0.3F, 0.3F)} * easel.unit;
        easel.circle(at + Vec2{0, 0.4F * easel.unit}, 1.25F * easel.unit);
        easel.fill(darker(easel.rng.pick(clothes), easel.any(0.2F, 0.55F)));
        easel.circle(at - Vec2{0, 0.4F * easel.unit}, 0.68F * easel.unit);
        easel.fill(easel.rng.pick(heads));
    };
    for (int i = 0; i < tiers; ++i) {
        const float outward = first + tier * (to_float(i) + 0.5F);
        const std::array<Vec2, 4> corners = easel.corners(outward);
        for (int side = 0; side < 4; ++side) {
            const Vec2 way = corners[(side + 1) % 4] - corners[side];
            const Vec2 step = way * (2.9F * easel.unit / length(way));
            const int seats = to_int((length(way) / 2 / easel.unit - 0.586F * outward - 4) / 2.9F);
            for (int place = -seats; place <= seats; ++place) {
                if (std::abs(place) % 11 != 5) seat(corners[side] + way * 0.5F + step * to_float(place));
            }
        }
    }
    easel.floor_outline(first - 0.8F);
    easel.stroke(darker(arena.growth, 0.2F), 1.7F);
    easel.floor_outline(first + 0.2F);
    easel.stroke(arena.rim, 0.4F);
}

void paint_gear(Easel& easel, Vec2 centre, float radius) {
    constexpr int teeth = 12;
    std::vector<Vec2> points(std::size_t{4} * teeth);
    for (int i = 0; i < 4 * teeth; ++i)
        points[i] =
            centre + direction_at(whole_turn * to_float(i) / (4 * teeth)) * (i % 4 < 2 ? radius : 0.82F * radius);
    easel.slab(points, darker(easel.arena.rim, 0.25F), 1);
    for (int i = 0; i < 6; ++i)
        easel.circle(centre + direction_at(whole_turn * to_float(i) / 6) * (0.5F * radius), 0.15F * radius);
    easel.fill(darker(easel.arena.growth, 0.35F));
}

// A crust of rock, broken by what flows beneath it.
void paint_lava(Easel& easel) {
    const Arena& arena = easel.arena;
    set_colour(easel.cr, darker(arena.growth, 0.3F));
    cairo_paint(easel.cr);
    mottle(easel, lighter(arena.light, 0.25F), 20, 1);
    easel.scatter(8.5F, 4, [&](Vec2 at) {
        if (easel.rng.below(12) > 0)
            easel.slab(easel.lump(at, easel.any(4.2F, 6.6F) * easel.unit, 7, 0.22F), easel.about(arena.ground, 0.2F),
                       0.6F);
    });
    for (const Vec2 corner : easel.corners(1)) paint_gear(easel, corner, 13 * easel.unit);
    mottle(easel, arena.growth, 24, 0.3F);
}

void paint_branch(Easel& easel, Vec2 from, float angle, float reach, int forks, Colour colour) {
    const Vec2 to = from + direction_at(angle) * (reach * easel.unit);
    easel.line(from, to, colour, 0.36F * reach);
    for (const float turn : {-0.55F, 0.55F}) {
        if (forks > 0)
            paint_branch(easel, to, angle + turn + easel.any(-0.2F, 0.2F), reach * easel.any(0.62F, 0.82F), forks - 1,
                         lighter(colour, 0.12F));
    }
}

void paint_coral(Easel& easel) {
    const Arena& arena = easel.arena;
    mottle(easel, lighter(arena.floor, 0.1F), 26, 0.7F);
    easel.scatter(13, 2, [&](Vec2 at) {
        easel.slab(easel.lump(at, easel.any(3, 7) * easel.unit, 9, 0.2F), easel.about(darker(arena.ground, 0.2F), 0.2F),
                   0.7F);
    });
    const std::array kinds{arena.growth, mixed(arena.growth, rgb(0xffc24a), 0.7F),
                           mixed(arena.growth, rgb(0x7a5cff), 0.7F), rgb(0x3fd6a8)};
    easel.scatter(11, 4, [&](Vec2 at) {
        const Colour colour = mixed(easel.rng.pick(kinds), arena.ground, easel.any(0.1F, 0.5F));
        const int kind = easel.rng.below(4);
        if (kind < 2)
            return paint_branch(easel, at + Vec2{0, 4 * easel.unit}, -whole_turn / 4 + easel.any(-0.4F, 0.4F),
                                easel.any(2.4F, 3.6F), 3, darker(colour, 0.2F));
        if (kind == 2) {
            for (int i = 0; i < 22; ++i)
                easel.line(at, at + direction_at(whole_turn * to_float(i) / 22) * (easel.any(2, 3.6F) * easel.unit),
                           easel.about(colour, 0.3F), 0.55F);
            return easel.ball(at, 1.1F * easel.unit, lighter(colour, 0.4F), darker(colour, 0.4F));
        }
        for (int i = 0; i < 4; ++i)
            easel.ball(easel.any_in(Rect{at, at}.grown(2.2F * easel.unit)), easel.any(1, 2.1F) * easel.unit, colour,
                       darker(colour, 0.55F));
    });
}

void paint_shoals(Easel& easel) {
    easel.scatter(42, 6, [&](Vec2 middle) {
        const Vec2 along = direction_at(easel.any(0, whole_turn)) * easel.unit;
        const Vec2 across{-along.y, along.x};
        for (int i = 0; i < 7; ++i) {
            const Vec2 at = easel.any_in(Rect{middle, middle}.grown(5 * easel.unit));
            easel.polygon({at + along * 1.4F, at + across * 0.55F, at - along * 1.8F - across * 0.55F,
                           at - along * 1.8F + across * 0.55F, at - across * 0.55F});
            easel.fill(rgb(0xffd75e), 0.9F);
        }
    });
    easel.scatter(13, -4, [&](Vec2 at) {
        easel.circle(at, easel.any(0.3F, 1.1F) * easel.unit);
        easel.stroke(easel.arena.light, 0.16F, 0.55F);
    });
}

void paint_puffs(Easel& easel, Vec2 middle, float size, Colour lit, Colour dim) {
    for (int i = 0; i < 9; ++i) {
        const float across = easel.any(-1.5F, 1.5F);
        const Vec2 at = middle + Vec2{across, to_float(i) / 10 - 0.5F} * (size * easel.unit);
        easel.ball(at, (0.78F - 0.24F * std::abs(across)) * size * easel.unit, lit, dim);
    }
}

void paint_clouds(Easel& easel) {
    const Arena& arena = easel.arena;
    mottle(easel, lighter(arena.ground, 0.5F), 34, 0.7F);
    easel.scatter(25, 0, [&](Vec2 at) {
        paint_puffs(easel, at, easel.any(3, 6), mixed(arena.ground, arena.growth, 0.5F),
                    mixed(arena.ground, arena.growth, 0.18F));
    });
    easel.scatter(31, 0, [&](Vec2 at) {
        paint_puffs(easel, at, easel.any(6, 10), arena.growth, mixed(arena.ground, arena.growth, 0.55F));
    });
}

void paint_crown(Easel& easel, Vec2 middle, float size) {
    const Colour leaves = mixed(easel.about(easel.arena.growth, 0.3F), easel.arena.light, easel.any(0, 0.18F));
    easel.glow(middle + Vec2{0.3F, 0.5F} * (size * easel.unit), 1.8F * size * easel.unit, soot, 0.9F);
    for (int layer = 0; layer < 3; ++layer) {
        const float spread = size * (0.68F - 0.24F * to_float(layer)) * easel.unit;
        const Colour colour = darker(leaves, 0.5F - 0.24F * to_float(layer));
        for (const Vec2 at :
             easel.lump(middle - Vec2{0.3F, 0.6F} * (to_float(layer) * easel.unit), spread, 9 - 2 * layer, 0.25F))
            easel.ball(at, size * easel.any(0.26F, 0.38F) * easel.unit, colour, darker(colour, 0.35F));
    }
}

void paint_trees(Easel& easel) {
    mottle(easel, easel.arena.floor, 18, 0.7F);
    easel.scatter(7, 3, [&](Vec2 at) {
        const bool is_toadstool = easel.rng.below(3) == 0;
        const Colour colour = is_toadstool ? rgb(0xd9483a) : easel.arena.rim;
        easel.ball(at, easel.any(0.6F, 1.3F) * easel.unit, colour, darker(colour, 0.5F));
    });
    easel.scatter(14, 11, [&](Vec2 at) { paint_crown(easel, at, easel.any(7.5F, 11)); });
}

void paint_tombs(Easel& easel) {
    const Arena& arena = easel.arena;
    easel.scatter(5, 1, [&](Vec2 at) {
        easel.slab(easel.lump(at, 2.5F * easel.unit, 6, 0.25F), easel.about(lighter(arena.ground, 0.04F), 0.15F), 0.2F);
    });
    easel.scatter(14, 7, [&](Vec2 at) {
        const Vec2 across = direction_at(easel.any(-0.2F, 0.2F)) * (easel.any(2.4F, 3.2F) * easel.unit);
        const Vec2 up{across.y, -across.x};
        std::vector<Vec2> stone{at - across - up * 1.3F, at + across - up * 1.3F};
        for (int i = 0; i <= 8; ++i) {
            const Vec2 arch = direction_at(whole_turn * to_float(i) / 16);
            stone.push_back(at + across * arch.x + up * (0.6F + arch.y));
        }
        const Colour colour = darker(arena.growth, easel.any(0.15F, 0.5F));
        easel.slab(stone, colour, 1);
        easel.circle(at + up * 0.6F, 0.9F * easel.unit);
        easel.stroke(darker(colour, 0.5F), 0.3F);
        for (const float row : {-0.25F, -0.7F})
            easel.line(at + up * row - across * 0.55F, at + up * row + across * 0.55F, darker(colour, 0.5F), 0.3F);
        if (easel.rng.below(2) == 0) return;
        const Vec2 wick = at + across * 1.5F - up * 0.8F;
        easel.line(wick, wick - up * 0.6F, rgb(0xe8dfc8), 0.8F);
        easel.glow(wick + up * 0.25F, 7 * easel.unit, rgb(0xffb050), 0.55F);
        easel.ball(wick + up * 0.25F, 0.42F * easel.unit, chalk, rgb(0xffb050));
    });
    mottle(easel, arena.light, 24, 0.16F);
}

void paint_ice(Easel& easel) {
    const Arena& arena = easel.arena;
    mottle(easel, arena.floor, 24, 0.6F);
    easel.scatter(12, 3, [&](Vec2 at) {
        easel.slab(easel.lump(at, easel.any(3, 7.5F) * easel.unit, 6, 0.3F),
                   mixed(arena.growth, arena.floor, easel.any(0.1F, 0.7F)), 1);
    });
    easel.scatter(24, 6, [&](Vec2 root) {
        for (const float lean : {-0.9F, 0.8F, -0.4F, 0.35F, 0.0F}) {
            const Vec2 along =
                direction_at(lean - whole_turn / 4) * (easel.any(6, 10) * (1 - 0.4F * std::abs(lean)) * easel.unit);
            for (const float side : {-0.16F, 0.16F}) {
                easel.polygon({root, root + along * 0.7F + Vec2{-along.y, along.x} * side, root + along});
                easel.fill(side < 0 ? lighter(arena.growth, 0.6F) : mixed(arena.growth, arena.ground, 0.45F));
            }
        }
    });
}

void paint_stars(Easel& easel) {
    const Arena& arena = easel.arena;
    mottle(easel, arena.growth, 36, 0.6F);
    mottle(easel, rgb(0x2fa8d8), 26, 0.3F);
    easel.scatter(3.4F, 0, [&](Vec2 at) {
        easel.circle(at, easel.any(0.06F, 0.22F) * easel.unit);
        easel.fill(chalk, easel.any(0.2F, 0.9F));
    });
    easel.scatter(30, 8, [&](Vec2 at) {
        for (int i = 0; i < 4; ++i) {
            const Vec2 next = at + direction_at(easel.any(0, whole_turn)) * (easel.any(5, 9) * easel.unit);
            if (i < 3) easel.line(at, next, arena.light, 0.12F, 0.4F);
            star_outline(easel.cr, at, easel.any(0.8F, 1.7F) * easel.unit, 4, 0.25F);
            easel.fill(arena.light);
            at = next;
        }
    });
}

} // namespace

void paint_surroundings(Easel& easel) {
    set_colour(easel.cr, easel.arena.ground);
    cairo_paint(easel.cr);
    constexpr std::array painters{paint_stands, paint_lava,  paint_coral, paint_clouds,
                                  paint_trees,  paint_tombs, paint_ice,   paint_stars};
    painters[static_cast<int>(easel.arena.scenery)](easel);
}

void paint_foreground(Easel& easel) {
    switch (easel.arena.scenery) {
    case Scenery::coral: return paint_shoals(easel);
    case Scenery::lava: return motes(easel, 12, easel.arena.light);
    case Scenery::trees:
    case Scenery::ice: return motes(easel, 15, easel.arena.light);
    case Scenery::tombs: return motes(easel, 26, easel.arena.light);
    default: break;
    }
}

} // namespace baize
