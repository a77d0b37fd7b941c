#include "app/ui/die.hpp"

#include "widgets/text.hpp"

#include <numbers>

namespace baize::ui {
namespace {

using namespace widgets;

constexpr float pi = std::numbers::pi_v<float>;

// x to the right, y down, z towards the player.
using Vec3 = std::array<float, 3>;

Vec3 turned(Vec3 point, int axis, float angle) {
    float& first = point[(axis + 1) % 3];
    float& second = point[(axis + 2) % 3];
    const float was = first;
    first = was * std::cos(angle) - second * std::sin(angle);
    second = was * std::sin(angle) + second * std::cos(angle);
    return point;
}

// Clockwise on the screen, as ImGui wants a filled shape. Andrew's monotone chain.
std::vector<Vec2> hull_of(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half, std::ranges::reverse(points)) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2) {
                const Vec2 edge = hull.back() - hull[hull.size() - 2];
                const Vec2 next = point - hull.back();
                if (edge.x * next.y - edge.y * next.x > 0.01F) break;
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
    }
    return hull;
}

void fill_around(const std::vector<Vec2>& points, Colour colour, Vec2 shift = {}) {
    for (const Vec2 point : hull_of(points)) ImGui::GetWindowDrawList()->PathLineTo(im(point + shift));
    ImGui::GetWindowDrawList()->PathFillConvex(ink(colour));
}

// A face's places for pips, row by row, as bits.
constexpr std::array<unsigned, 7> pips{0, 0020, 0104, 0124, 0505, 0525, 0555};

} // namespace

void draw_die(Vec2 centre, float side, int value, int sides, float progress, int spin) {
    const float left = (1 - progress) * (1 - progress);
    const float bounce = std::abs(std::sin(progress * 3 * pi)) * left;
    const Vec2 ground = centre - Vec2{1.3F * side * left, 0};
    const auto orient = [&](Vec3 point) {
        point = turned(turned(point, 0, left * to_float(5 + spin % 4)), 1, left * -11);
        return turned(turned(turned(point, 0, 0.27F), 1, -0.3F), 2, 0.09F * to_float(spin % 3 - 1) + left * 2);
    };
    // A ring about (u, v) on one face: a circle, or with `straight` a square with round corners.
    const auto ring = [&](int axis, float sign, Vec2 about, float radius, float straight) {
        constexpr int count = 24;
        std::vector<Vec2> points(count);
        for (int i = 0; i < count; ++i) {
            const float angle = 2 * pi * (to_float(i) + 0.5F) / count;
            Vec3 point{};
            point[axis] = sign;
            point[(axis + 1) % 3] = about.x + radius * std::cos(angle) + std::copysign(straight, std::cos(angle));
            point[(axis + 2) % 3] = about.y + radius * std::sin(angle) + std::copysign(straight, std::sin(angle));
            point = orient(point);
            points[i] = ground + Vec2{point[0], point[1] - 2.2F * bounce} * (side / 2);
        }
        return points;
    };
    std::vector<Vec2> body;
    for (int face = 0; face < 6; ++face)
        std::ranges::copy(ring(face / 2, face % 2 == 0 ? 1 : -1, {}, 0.4F, 0.52F), std::back_inserter(body));
    fill_around(body, rgb(0x000000, 0x48), Vec2{0.06F, 0.1F + 1.1F * bounce} * side);
    fill_around(body, rgb(0xcfc6b4));

    // Opposite faces add up to seven.
    const int shown = std::clamp(value, 1, 6);
    const int pair = std::min(shown, 7 - shown);
    const std::array by_axis{pair % 3 + 1, (pair + 1) % 3 + 1, shown};
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const float sign = face % 2 == 0 ? 1 : -1;
        Vec3 normal{};
        normal[axis] = sign;
        const float facing = orient(normal)[2];
        if (facing < 0.06F) continue;
        const auto light = [&](int dark, int bright) {
            return static_cast<std::uint8_t>(dark + to_int(to_float(bright - dark) * facing));
        };
        fill_around(ring(axis, sign, {}, 0.36F, 0.52F), {light(0xd4, 0xff), light(0xcc, 0xfc), light(0xbb, 0xf3)});
        const int count = sign > 0 ? by_axis[axis] : 7 - by_axis[axis];
        for (int place = 0; place < 9 && sides <= 6; ++place) {
            const int row = place / 3;
            if ((pips[count] >> place & 1U) == 0) continue;
            fill_around(ring(axis, sign, Vec2{to_float(place % 3 - 1), to_float(row - 1)} * 0.48F,
                             count == 1 ? 0.26F : 0.17F, 0),
                        rgb(count == 1 ? 0xd23a2c : 0x2a2622));
        }
    }
    if (sides <= 6 || progress < 0.75F) return;
    const Vec3 front = orient({0, 0, 1});
    const Vec2 middle = ground + Vec2{front[0], front[1] - 2.2F * bounce} * (side / 2);
    draw_text(Rect{middle, middle}.grown(side / 2), std::to_string(value),
              {side > px(40) ? Font::title : Font::strong, rgb(0x2a2622), 0.5F});
}

} // namespace baize::ui
