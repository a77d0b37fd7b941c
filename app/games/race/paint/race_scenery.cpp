#include "app/games/race/paint/race_scenery.hpp"

#include "core/base/rng.hpp"

#include <numbers>

namespace baize {
namespace {

struct Look {
    Colour middle, rim; // of the ground
    Colour marks;       // ripples or tufts
    Colour verge, kerb, road;
    std::array<const char*, 4> large; // props
    std::array<const char*, 2> small;
};

// By Scenery.
constexpr std::array<Look, 3> looks{{
    {rgb(0x35b0cf),
     rgb(0x176a9c),
     rgb(0xffffff, 0x55),
     rgb(0x9ff0ec, 0x4a),
     rgb(0xd5b06e),
     rgb(0xf3dca4),
     {"boat", "whale", "lighthouse", "boat"},
     {"fish", "rock"}},
    {rgb(0xa4d46a),
     rgb(0x5ea34a),
     rgb(0x2f7436, 0x70),
     rgb(0xe6f5a6, 0x48),
     rgb(0xb48d57),
     rgb(0xe3c691),
     {"tree", "pine", "cottage", "tree"},
     {"flowers", "mushroom"}},
    {rgb(0x3f9460),
     rgb(0x174f3c),
     rgb(0x9fe08a, 0x50),
     rgb(0x0b3324, 0x30),
     rgb(0x5f4a2c),
     rgb(0x9a7b4a),
     {"palm", "fern", "palm", "fern"},
     {"fern", "flowers"}},
}};

constexpr int road_steps = 8; // to a square

std::vector<Vec2> road_of(const race::Rules& rules) {
    std::vector<Vec2> points(rules.finish() * road_steps + 1);
    for (int i = 0; i < count_of(points); ++i) points[i] = on_road(rules, to_float(i) / road_steps);
    return points;
}

void paint_ground(cairo_t* cr, Vec2 size, const Look& look, bool watery) {
    cairo_pattern_t* light =
        cairo_pattern_create_radial(size.x / 2, size.y * 0.45, 0, size.x / 2, size.y / 2, length(size) * 0.55);
    for (const auto& [stop, colour] : {std::pair(0.2, look.middle), {1.0, look.rim}})
        cairo_pattern_add_color_stop_rgb(light, stop, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
    cairo_set_source(cr, light);
    cairo_paint(cr);
    cairo_pattern_destroy(light);

    Rng rng(7);
    for (int mark = 0; mark < to_int(size.x * size.y * 1.5F); ++mark) {
        const float x = rng.fraction() * size.x;
        cairo_move_to(cr, x, rng.fraction() * size.y);
        for (int part = 0; part < 2; ++part) {
            if (watery) {
                cairo_rel_curve_to(cr, 0.04, 0.06, 0.12, 0.06, 0.16, 0);
            } else {
                cairo_rel_line_to(cr, 0.035, 0.09);
                cairo_rel_line_to(cr, 0.035, -0.09 - 0.03 * (1 - 2 * part));
            }
        }
    }
    set_colour(cr, look.marks);
    cairo_set_line_width(cr, 0.025);
    cairo_stroke(cr);
}

void stroke_road(cairo_t* cr, const std::vector<Vec2>& road, Colour colour, double width, float drop = 0) {
    for (const Vec2 point : road) cairo_line_to(cr, point.x, point.y + drop);
    set_colour(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

// The same darts are thrown for every track, so that an edit moves only what was in its way.
void scatter_props(cairo_t* cr, Vec2 size, const std::vector<Vec2>& ways, const Look& look, RaceProps& props) {
    struct Prop {
        Vec2 at;
        float size;
        const char* name;
    };
    std::vector<Prop> placed;
    Rng rng(11);
    for (const float side : {1.5F, 1.15F, 0.85F, 0.5F}) {
        for (int dart = 0; dart < to_int(size.x * size.y * (side > 0.6F ? 6.0F : 0.9F)); ++dart) {
            const float x = rng.fraction() * size.x;
            const Vec2 at{x, rng.fraction() * size.y};
            const auto kind = placed.size();
            const bool fits =
                Rect{{}, size}.grown(-side / 2 - 0.1F).contains(at) &&
                std::ranges::none_of(
                    placed,
                    [&](const Prop& other) { return length(other.at - at) < (other.size + side) * 0.5F + 0.9F; }) &&
                std::ranges::none_of(ways, [&](Vec2 point) { return length(point - at) < 0.62F + side * 0.46F; });
            if (fits) placed.push_back({at, side, side > 0.6F ? look.large[kind % 4] : look.small[kind % 2]});
        }
    }
    for (const Prop& prop : placed) props.draw(cr, prop.name, prop.at, prop.size);
}

} // namespace

void RaceProps::draw(cairo_t* cr, const std::string& name, Vec2 centre, float size) {
    const auto [entry, is_new] = loaded_.try_emplace(name);
    if (const auto path = is_new ? folders_.find(Path("race") / (name + ".svg")) : std::nullopt) {
        if (auto art = load_art(*path)) entry->second = *std::move(art);
    }
    if (entry->second) entry->second->draw_within(cr, Rect{centre, centre}.grown(size / 2));
}

void paint_scenery(cairo_t* cr, const race::Rules& rules, const std::map<int, race::LinkLine>& links,
                   RaceProps& props) {
    const Look& look = looks[static_cast<std::size_t>(rules.board.scenery)];
    const Vec2 size{to_float(rules.board.width), to_float(rules.board.height)};
    const std::vector<Vec2> road = road_of(rules);
    paint_ground(cr, size, look, rules.board.scenery == race::Scenery::sea);
    for (const double width : {1.75, 1.42}) stroke_road(cr, road, look.verge, width);
    std::vector<Vec2> ways = road;
    for (const auto& [square, link] : links) {
        const int steps = to_int(length(link.to - link.from) * 2);
        for (int step = 1; step < steps; ++step) ways.push_back(link.at(to_float(step) / to_float(steps)));
    }
    scatter_props(cr, size, ways, look, props);
    stroke_road(cr, road, look.kerb, 1.12, 0.07F);
    stroke_road(cr, road, look.road, 1.12);
    // Stitches lead from each square to the next.
    const std::array dashes{0.001, 0.11};
    cairo_set_dash(cr, dashes.data(), 2, 0);
    stroke_road(cr, road, rgb(0x4a3014, 0x90), 0.065);
    cairo_set_dash(cr, nullptr, 0, 0);
}

} // namespace baize
