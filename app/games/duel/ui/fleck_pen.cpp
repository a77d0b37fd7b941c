#include "app/games/duel/ui/fleck_pen.hpp"

#include "app/games/duel/paint/turns_and_tones.hpp"

namespace baize::ui {
namespace {

// Where fleck.frag has its round light, of radius 1, beside the atlas.
constexpr Vec2 light_centre{-2, 0};
constexpr Colour no_tint = rgb(0, 0);

Fleck solid(Vec2 at, Colour tint) { return {at, light_centre, tint}; }

} // namespace

Colour shining(Colour colour, float strength) {
    Colour tint = mixed(rgb(0), colour, std::clamp(strength, 0.0F, 1.0F));
    tint.alpha = 0;
    return tint;
}

Colour covering(Colour colour, float opacity) {
    Colour tint = shining(colour, opacity);
    tint.alpha = static_cast<std::uint8_t>(to_int(255 * std::clamp(opacity, 0.0F, 1.0F)));
    return tint;
}

void FleckPen::quad(const std::array<Fleck, 4>& corners) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) picture_.flecks.push_back(corners[corner]);
}

// An octagon, since the corners of a square would be filled for nothing.
void FleckPen::glow(Vec2 centre, Vec2 along, float girth, Colour tint) {
    constexpr int sides = 8;
    if (length(along) <= 0 || tint == no_tint) return;
    const Vec2 across = Vec2{-along.y, along.x} * (girth / length(along));
    const auto corner = [&](int number) {
        const Vec2 way = direction_at(whole_turn * to_float(number) / sides) * 0.95F;
        return Fleck{centre + along * way.x + across * way.y, light_centre + way, tint};
    };
    for (int i = 1; i + 2 < sides; i += 2) quad({corner(0), corner(i), corner(i + 1), corner(i + 2)});
}

void FleckPen::ring(Vec2 centre, float radius, float width, Colour tint) {
    constexpr int segments = 36;
    for (int i = 0; i < segments; ++i) {
        const Vec2 from = direction_at(whole_turn * to_float(i) / segments);
        const Vec2 to = direction_at(whole_turn * to_float(i + 1) / segments);
        for (const float edge : {std::max(radius - width, 0.0F), radius + width / 3}) {
            quad({solid(centre + from * radius, tint), solid(centre + to * radius, tint),
                  solid(centre + to * edge, no_tint), solid(centre + from * edge, no_tint)});
        }
    }
}

void FleckPen::rays(Vec2 centre, float reach, int count, float turn, Colour tint) {
    for (int i = 0; i < count; ++i) {
        const float angle = turn + whole_turn * to_float(i) / to_float(count);
        const float far = reach * (i % 2 == 0 ? 1 : 0.75F);
        picture_.flecks.push_back(solid(centre, tint));
        for (const float side : {-1.0F, 1.0F})
            picture_.flecks.push_back(solid(centre + direction_at(angle + side / to_float(count)) * far, no_tint));
    }
}

void FleckPen::panel(Rect rect, std::array<Colour, 4> tints) {
    quad({solid(rect.min, tints[0]), solid({rect.max.x, rect.min.y}, tints[1]), solid(rect.max, tints[2]),
          solid({rect.min.x, rect.max.y}, tints[3])});
}

void FleckPen::shard(Picture picture, std::array<Vec2, 3> corners, std::array<Vec2, 3> part, Colour tint) {
    if (picture >= count_of(picture_.cells)) return;
    const Rect cell = picture_.cells[picture];
    for (int i = 0; i < 3; ++i)
        picture_.flecks.push_back(
            {corners[i], cell.min + Vec2{part[i].x * cell.width(), part[i].y * cell.height()}, tint});
}

} // namespace baize::ui
