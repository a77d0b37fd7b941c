#include "app/games/race/paint/race_board.hpp"

#include "app/games/race/paint/race_scenery.hpp"
#include "app/paint/lettering.hpp"
#include "core/games/race/track.hpp"

#include <numbers>

namespace baize {
namespace {

using race::Kind;

constexpr double full_turn = 2 * std::numbers::pi;
constexpr Colour ink = rgb(0x33261a);
constexpr float square_radius = 0.45F;

void disc(cairo_t* cr, Vec2 centre, double radius, Colour colour) {
    cairo_new_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, full_turn);
    set_colour(cr, colour);
    cairo_fill(cr);
}

void line(cairo_t* cr, Vec2 from, Vec2 to, double width, Colour colour) {
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    cairo_set_line_width(cr, width);
    set_colour(cr, colour);
    cairo_stroke(cr);
}

Lettering digits() {
    const Path font = find_installation().fonts / "bold.ttf";
    return {font, font};
}

// Fonts are not made for sizes under one.
void write_number(cairo_t* cr, const Lettering& lettering, int number, Vec2 centre, float size, Colour colour) {
    const Saved saved(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, size / 100, size / 100);
    set_colour(cr, colour);
    lettering.line(cr, std::to_string(number), {{-85, -60}, {85, 60}}, 100, 0.5F);
}

Vec2 heading(Vec2 line) { return line * (1 / std::max(length(line), 0.001F)); }

void paint_ladder(cairo_t* cr, const race::LinkLine& link) {
    const float span = std::max(length(link.to - link.from), 1.0F);
    const int rungs = std::max(to_int((span + std::abs(link.bow) / 2 - 0.66F) / 0.27F), 1);
    // On one rail, that many rungs up.
    const auto on_rail = [&](float side, float rung) {
        const float along = (0.33F + (span - 0.66F) * rung / to_float(rungs)) / span;
        const Vec2 up = heading(link.at(along + 0.01F) - link.at(along));
        return link.at(along) + Vec2{-up.y, up.x} * (0.16F * side);
    };
    const auto pass = [&](Vec2 shift, double width, Colour colour) {
        for (int rung = 0; rung < rungs; ++rung) {
            const float middle = to_float(rung) + 0.5F;
            line(cr, on_rail(-1, middle) + shift, on_rail(1, middle) + shift, width * 0.75, colour);
        }
        for (const float side : {-1.0F, 1.0F}) {
            for (int half = 0; half <= 2 * rungs; ++half) {
                const Vec2 at = on_rail(side, to_float(half) / 2) + shift;
                cairo_line_to(cr, at.x, at.y);
            }
            cairo_set_line_width(cr, width);
            cairo_stroke(cr);
        }
    };
    pass({0.03F, 0.06F}, 0.1, rgb(0x000000, 0x38));
    pass({}, 0.105, rgb(0x6b3f17));
    pass({}, 0.062, rgb(0xf0b45e));
}

void paint_snake(cairo_t* cr, const race::LinkLine& link, int head) {
    constexpr std::array skins{rgb(0xe8553f), rgb(0x9a5fe0), rgb(0xf0902c), rgb(0x2fa4dc), rgb(0xe55c9c)};
    const Colour skin = skins[head % skins.size()];
    const float span = std::max(length(link.to - link.from), 1.0F);
    const int steps = to_int(span * 16);
    const auto at = [&](int step) {
        return link.at((0.47F + (span - 0.77F) * to_float(step) / to_float(steps)) / span);
    };
    const auto girth = [&](int step) { return 0.04 + 0.19 * std::min(2.2 * (steps - step) / steps, 1.0); };
    for (int step = 0; step < steps; ++step)
        line(cr, at(step), at(step + 1), girth(step) + 0.055, mixed(skin, ink, 0.7F));
    for (int step = 0; step < steps; ++step) line(cr, at(step), at(step + 1), girth(step), skin);
    for (int step = 6; step < steps; step += 4)
        disc(cr, at(step), girth(step) * 0.24, mixed(skin, rgb(0xfff3b0), 0.8F));

    const Vec2 forward = heading(at(0) - at(2));
    const Vec2 across{-forward.y, forward.x};
    for (const float side : {-0.04F, 0.04F})
        line(cr, at(0), at(0) + forward * 0.25F + across * side, 0.025, rgb(0xc2182b));
    for (const auto& [grown, colour] : {std::pair(0.028, mixed(skin, ink, 0.7F)), {0.0, skin}}) {
        disc(cr, at(0) + forward * 0.04F, 0.125 + grown, colour);
        disc(cr, at(0) - forward * 0.07F, 0.165 + grown, colour);
    }
    for (const float side : {-0.085F, 0.085F}) {
        disc(cr, at(0) + across * side - forward * 0.03F, 0.058, rgb(0xffffff));
        disc(cr, at(0) + across * side - forward * 0.01F, 0.03, ink);
    }
}

Colour face_of(const race::Rules& rules, int square) {
    if (square == 0 || square == rules.finish()) return rgb(square == 0 ? 0x7fdca4 : 0xffd75e);
    const Kind kind = rules.kind_of(square);
    return kind == Kind::go_to && rules.squares[square - 1].to < square ? rgb(0xf5a79b) : colour_of(kind);
}

void paint_square(cairo_t* cr, const race::Rules& rules, int square, RaceProps& props) {
    const Vec2 at = rules.place_of(square);
    const bool is_end = square == 0 || square == rules.finish();
    const Colour face = face_of(rules, square);
    const float radius = is_end ? 0.68F : square_radius;
    disc(cr, at + Vec2{0.01F, 0.085F}, radius + 0.015, rgb(0x000000, 0x38));
    disc(cr, at + Vec2{0, 0.055F}, radius, mixed(face, ink, 0.42F));
    disc(cr, at, radius, mixed(face, rgb(0xffffff), 0.6F));
    disc(cr, at, radius - 0.04, face);
    if (is_end) props.draw(cr, square == 0 ? "start" : "finish", at, 1.0F);
}

// On a patch of the square's own colour, under which passes any link that could find no way round.
void paint_marks(cairo_t* cr, const race::Rules& rules, int square, RaceProps& props, const Lettering& lettering) {
    const Vec2 at = rules.place_of(square);
    disc(cr, at, reach_of_marks(rules, square), face_of(rules, square));
    if (!has_emblem(rules, square)) return write_number(cr, lettering, square, at, 0.34F, ink);
    write_number(cr, lettering, square, at + Vec2{0, 0.25F}, 0.22F, ink);

    const Saved saved(cr);
    const Kind kind = rules.kind_of(square);
    cairo_translate(cr, at.x, at.y - 0.11);
    // Arrows point along the road.
    const Vec2 onward = rules.place_of(square + 1) - rules.place_of(square - 1);
    if (kind == Kind::jump || kind == Kind::back) cairo_rotate(cr, std::atan2(onward.y, onward.x));
    props.draw(cr, std::string(name_of(kind)), {}, kind == Kind::island ? 0.62F : 0.46F);
}

} // namespace

Colour colour_of(Kind kind) {
    constexpr std::array colours{rgb(0xfdf6e3), rgb(0x62cf8b), rgb(0xf58a78),
                                 rgb(0x7fd0f0), rgb(0xf7d391), rgb(0xc7a4f5)};
    return colours[static_cast<std::size_t>(kind)];
}

Image paint_board(const race::Rules& rules, const ContentFolders& folders, Vec2 size) {
    Image image(std::max(to_int(size.x), 1), std::max(to_int(size.y), 1));
    const Canvas canvas = canvas_on(image);
    cairo_t* cr = canvas.get();
    cairo_scale(cr, 1.0 * image.width / rules.board.width, 1.0 * image.height / rules.board.height);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    RaceProps props(folders);
    std::map<int, race::LinkLine> links; // by their first square
    for (int square = 1; square < rules.finish(); ++square) {
        if (rules.kind_of(square) == Kind::go_to)
            links[square] = link_between(rules, square, rules.squares[square - 1].to);
    }
    paint_scenery(cr, rules, links, props);
    for (int square = 0; square <= rules.finish(); ++square) paint_square(cr, rules, square, props);
    for (const auto& [square, link] : links) {
        if (rules.squares[square - 1].to > square) paint_ladder(cr, link);
    }
    for (const auto& [square, link] : links) {
        if (rules.squares[square - 1].to < square) paint_snake(cr, link, square);
    }
    const Lettering lettering = digits();
    for (int square = 1; square < rules.finish(); ++square) paint_marks(cr, rules, square, props, lettering);
    return image;
}

Image paint_pawns(int side) {
    Image image(side * count_of(seat_colours), side);
    const Canvas canvas = canvas_on(image);
    cairo_t* cr = canvas.get();
    cairo_scale(cr, side, side);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    const Lettering lettering = digits();
    for (int seat = 0; seat < count_of(seat_colours); ++seat, cairo_translate(cr, 1, 0)) {
        const Colour colour = seat_colours[seat];
        const auto finish_shape = [&](Vec2 lit, double reach) {
            cairo_pattern_t* shading = cairo_pattern_create_radial(lit.x, lit.y, 0, lit.x, lit.y, reach);
            for (const auto& [stop, shade] :
                 {std::pair(0.0, mixed(colour, rgb(0xffffff), 0.6F)), {0.4, colour}, {1.0, mixed(colour, ink, 0.4F)}})
                cairo_pattern_add_color_stop_rgb(shading, stop, shade.red / 255.0, shade.green / 255.0,
                                                 shade.blue / 255.0);
            cairo_set_source(cr, shading);
            cairo_fill_preserve(cr);
            cairo_pattern_destroy(shading);
            set_colour(cr, mixed(colour, rgb(0x120c06), 0.8F));
            cairo_set_line_width(cr, 0.028);
            cairo_stroke(cr);
        };
        cairo_new_path(cr);
        cairo_move_to(cr, 0.41, 0.34);
        cairo_curve_to(cr, 0.38, 0.55, 0.23, 0.68, 0.22, 0.83);
        cairo_curve_to(cr, 0.22, 0.99, 0.78, 0.99, 0.78, 0.83);
        cairo_curve_to(cr, 0.77, 0.68, 0.62, 0.55, 0.59, 0.34);
        cairo_close_path(cr);
        finish_shape({0.4F, 0.58F}, 0.46);
        cairo_arc(cr, 0.5, 0.235, 0.18, 0, full_turn);
        finish_shape({0.44F, 0.17F}, 0.27);
        const bool pale = colour.red + 2 * colour.green > 600;
        write_number(cr, lettering, seat + 1, {0.5F, 0.73F}, 0.28F, pale ? ink : rgb(0xffffff));
    }
    return image;
}

} // namespace baize
