#pragma once

#include "app/paint/table_picture.hpp"

namespace baize::ui {

// A tint that adds light to what is beneath it, and one that covers it.
Colour shining(Colour colour, float strength);
Colour covering(Colour colour, float opacity);

// From 0 to 1 as `at` goes from `from` to `to`.
inline float ramp(float at, float from, float to) { return std::clamp((at - from) / (to - from), 0.0F, 1.0F); }
// Fast at first, then slowing.
inline float eased(float share) { return 1 - (1 - share) * (1 - share) * (1 - share); }
inline Vec2 between(Vec2 from, Vec2 to, float share) { return from + (to - from) * share; }

// Adds shapes to a picture whose atlas is a duel's.
class FleckPen {
public:
    explicit FleckPen(TablePicture& picture) : picture_(picture) {}

    // Soft at its edge. `along` is half of its length, and `girth` half of its width.
    void glow(Vec2 centre, Vec2 along, float girth, Colour tint);
    void glow(Vec2 centre, float radius, Colour tint) { glow(centre, {radius, 0}, radius, tint); }
    // Soft on both sides.
    void ring(Vec2 centre, float radius, float width, Colour tint);
    // Spokes that fade outward.
    void rays(Vec2 centre, float reach, int count, float turn, Colour tint);
    // Shaded between the tints of its corners, clockwise from the upper left.
    void panel(Rect rect, std::array<Colour, 4> tints);
    // A triangle of a card. `part` is on its face, from 0 to 1.
    void shard(Picture picture, std::array<Vec2, 3> corners, std::array<Vec2, 3> part, Colour tint);

private:
    void quad(const std::array<Fleck, 4>& corners);

    TablePicture& picture_;
};

} // namespace baize::ui
