#pragma once

#include "app/games/duel/paint/gradient.hpp"
#include "app/games/duel/paint/turns_and_tones.hpp"
#include "core/base/rng.hpp"
#include "core/games/duel/content/arena.hpp"

namespace baize {

// The strokes that arenas are painted with.
struct Easel {
    cairo_t* cr;
    const Arena& arena;
    Rect window;
    Rect floor;
    float unit = std::max(floor.height(), window.height() / 4) / 100;
    Rng rng{static_cast<std::uint64_t>(arena.seed)};

    float any(float least, float most) { return least + (most - least) * rng.fraction(); }
    Vec2 any_in(Rect rect) { return {any(rect.min.x, rect.max.x), any(rect.min.y, rect.max.y)}; }
    // A little lighter or darker.
    Colour about(Colour colour, float spread);
    // Calls `paint` at points about `spacing` units apart, at least `clearance` units from the floor.
    void scatter(float spacing, float clearance, const std::function<void(Vec2)>& paint);
    // The floor's four cut corners, `outward` units from it.
    std::array<Vec2, 4> corners(float outward) const;

    // These add to the path.
    void floor_outline(float grown = 0) const;
    void circle(Vec2 centre, float radius) const;
    void polygon(const std::vector<Vec2>& points) const;
    std::vector<Vec2> lump(Vec2 centre, float radius, int corners, float roughness);

    void fill(Colour colour, float opacity = 1) const;
    void stroke(Colour colour, float width, float opacity = 1) const;
    void line(Vec2 from, Vec2 to, Colour colour, float width, float opacity = 1) const;
    // Fades from the middle to nothing.
    void glow(Vec2 centre, float radius, Colour colour, float opacity) const;
    // Lit from the upper left.
    void ball(Vec2 centre, float radius, Colour lit, Colour dim) const;
    // A shape with a shadow, and its upper left edges lit.
    void slab(const std::vector<Vec2>& points, Colour colour, float height) const;
};

// Everything around the floor, and then what hangs over its rim or drifts above it.
void paint_surroundings(Easel& easel);
void paint_foreground(Easel& easel);
// Within the floor's outline, which is the clip.
void paint_paving(Easel& easel);

} // namespace baize
