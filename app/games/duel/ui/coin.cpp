#include "app/games/duel/ui/coin.hpp"

#include "app/games/duel/paint/turns_and_tones.hpp"
#include "widgets/text.hpp"

namespace baize::ui {

void draw_coin(Vec2 centre, float radius, bool heads, std::array<Colour, 2> colours, float progress) {
    using namespace widgets;
    const float height = std::sin(progress * whole_turn / 2);
    const float spin = whole_turn * (heads ? 4 : 4.5F) * (1 - (1 - progress) * (1 - progress));
    const float facing = std::cos(spin);
    const bool shows_heads = facing >= 0;
    const Vec2 middle = centre - Vec2{0, 0.9F * radius * height};
    const float size = radius * (1 + 0.35F * height);
    const Colour metal = darker(colours[shows_heads ? 0 : 1], 0.35F * (1 - std::abs(facing)));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto on_face = [&](Vec2 point) {
        return middle + Vec2{point.x, point.y * std::max(std::abs(facing), 0.03F)} * size;
    };
    const auto disc = [&](Vec2 about, float share, Colour colour, float drop = 0) {
        constexpr int points = 40;
        for (int i = 0; i < points; ++i)
            list.PathLineTo(
                im(on_face(about + direction_at(whole_turn * to_float(i) / points) * share) + Vec2{0, drop}));
        list.PathFillConvex(ink(colour));
    };
    const float thickness = size * (0.06F + 0.12F * std::abs(std::sin(spin)));
    for (const float share : {1.0F, 0.66F, 0.33F}) disc({}, 1, darker(metal, 0.5F), thickness * share);
    disc({}, 1, lighter(metal, 0.35F));
    disc({}, 0.9F, darker(metal, 0.35F));
    disc({0.01F, 0.025F}, 0.86F, metal);
    const Colour relief = darker(metal, 0.45F);
    if (!shows_heads) {
        disc({}, 0.58F, relief);
        return disc({0.24F, -0.14F}, 0.47F, metal);
    }
    constexpr int beams = 12;
    for (int i = 0; i < beams; ++i) {
        const float angle = whole_turn * to_float(i) / beams;
        list.AddTriangleFilled(im(on_face(direction_at(angle - 0.2F) * 0.44F)),
                               im(on_face(direction_at(angle) * 0.74F)),
                               im(on_face(direction_at(angle + 0.2F) * 0.44F)), ink(relief));
    }
    disc({}, 0.36F, relief);
    disc({}, 0.27F, lighter(metal, 0.3F));
}

} // namespace baize::ui
