#include "app/games/duel/paint/duel_atlas.hpp"

#include "app/games/duel/paint/duel_emblem.hpp"
#include "app/paint/card_painter.hpp"

#include <numbers>

namespace baize {
namespace {

enum class Sign : std::uint8_t { monster, spell, field, deck, grave, exile, extra };
constexpr int signs = 7;
// Cells hold the back, the light, each side's signs, then the faces.
constexpr int first_sign_cell = 2;
constexpr int first_face_cell = first_sign_cell + 2 * signs;
static_assert(back_picture + first_face_cell <= joker_picture);
constexpr float largest_atlas = 8192;

struct Grid {
    int columns;
    int rows;

    explicit Grid(int cells)
        : columns(to_int(std::ceil(std::sqrt(to_float(cells) * card_aspect)))), rows((cells + columns - 1) / columns) {}
};

Image zone_image(Sign sign, Colour colour, float corner, int width, int height) {
    constexpr Vec2 middle = card_box * 0.5F;
    Image image(width, height);
    const Canvas canvas = canvas_on(image);
    cairo_t* cr = canvas.get();
    cairo_scale(cr, to_float(width) / card_box.x, to_float(height) / card_box.y);
    rounded_rectangle(cr, Rect{{}, card_box}.grown(-4), std::max(corner * card_box.x, 1.0F));
    // The exile pile lies off the floor, on the scenery.
    cairo_set_source_rgba(cr, 0, 0, 0, sign == Sign::exile ? 0.72 : 0.3);
    cairo_fill_preserve(cr);
    set_colour(cr, colour, 0.55);
    cairo_set_line_width(cr, 4);
    cairo_stroke(cr);
    switch (sign) {
    case Sign::monster: star_outline(cr, middle, 58, 8, 0.72F); break;
    case Sign::spell: star_outline(cr, middle, 62, 4, 0.34F); break;
    case Sign::field:
        for (const Vec2 point : {Vec2{-66, 36}, {-22, -44}, {8, 8}, {28, -18}, {66, 36}})
            cairo_line_to(cr, middle.x + point.x, middle.y + point.y);
        break;
    case Sign::deck: rounded_rectangle(cr, {middle - Vec2{36, 50}, middle + Vec2{36, 50}}, 8); break;
    case Sign::exile:
    case Sign::extra:
        // A ring, and two discs that overlap.
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        for (const float way : {-1.0F, 1.0F}) {
            cairo_new_sub_path(cr);
            cairo_arc(cr, middle.x + (sign == Sign::extra ? 24 * way : 0), middle.y,
                      sign == Sign::extra ? 44 : 44 + 12 * way, 0, 2 * std::numbers::pi);
        }
        break;
    case Sign::grave:
        cairo_arc(cr, middle.x, middle.y - 14, 38, std::numbers::pi, 0);
        for (const Vec2 point : {Vec2{38, 36}, {52, 36}, {52, 52}, {-52, 52}, {-52, 36}, {-38, 36}})
            cairo_line_to(cr, middle.x + point.x, middle.y + point.y);
    }
    set_colour(cr, colour, 0.3);
    cairo_fill(cr);
    return image;
}

Image light_image(int width, int height) {
    Image image(width, height);
    const Vec2 middle = image.size() * 0.5F;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const float away = length({(to_float(x) + 0.5F) / middle.x - 1, (to_float(y) + 0.5F) / middle.y - 1});
            const float near = std::clamp((0.94F - away) / 0.82F, 0.0F, 1.0F);
            image.pixels[static_cast<std::size_t>(y) * width + x] = 0x01010101U * to_int(255 * near * near);
        }
    }
    return image;
}

} // namespace

Picture zone_picture(bool near_side, duel::Zone zone) {
    const int sign = static_cast<int>(zone) - (zone > duel::Zone::hand ? 1 : 0);
    return back_picture + first_sign_cell + (near_side ? 0 : signs) + sign;
}

std::vector<Rect> duel_atlas_cells(int faces) {
    const Grid grid(first_face_cell + faces);
    const Vec2 size{1 / to_float(grid.columns), 1 / to_float(grid.rows)};
    std::vector<Rect> cells(first_own_picture + faces, Rect{{}, size});
    for (int cell = 0; cell < first_face_cell + faces; ++cell) {
        const int row = cell / grid.columns;
        cells[cell < first_face_cell ? back_picture + cell : first_own_picture + cell - first_face_cell] =
            Rect::at({size.x * to_float(cell % grid.columns), size.y * to_float(row)}, size);
    }
    return cells;
}

PaintedCards paint_duel_atlas(const CardFrame& frame, std::array<Colour, 2> sides, const ArtSource& art,
                              const std::vector<DuelFace>& faces, Vec2 card_size, std::vector<Image>& cells,
                              const std::function<bool()>& should_stop) {
    const int count = first_face_cell + count_of(faces);
    const Grid grid(count);
    const float room = std::min(largest_atlas / to_float(grid.columns) / card_size.x,
                                largest_atlas / to_float(grid.rows) / card_size.y);
    const Vec2 fitted = card_size * std::min(room, 1.0F);
    const int width = std::max(static_cast<int>(fitted.x), 1);
    const int height = std::max(static_cast<int>(fitted.y), 1);
    PaintedCards atlas{Image(width * grid.columns, height * grid.rows)};
    const Vec2 size{to_float(width), to_float(height)};
    if (!cells.empty() && cells.front().size() != size) cells.clear();
    DuelPainter painter(frame, art);
    const auto paint_cell = [&](int cell) {
        if (cell == 0) return painter.image(nullptr, size);
        if (cell >= first_face_cell) return painter.image(&faces[cell - first_face_cell], size);
        if (cell < first_sign_cell) return light_image(width, height);
        const int sign = cell - first_sign_cell;
        return zone_image(static_cast<Sign>(sign % signs), sides[sign / signs], frame.corner, width, height);
    };
    for (int cell = 0; cell < count && !(should_stop && should_stop()); ++cell) {
        if (cell == count_of(cells)) cells.push_back(paint_cell(cell));
        const Image& card = cells[cell];
        const std::ptrdiff_t top = std::ptrdiff_t{cell / grid.columns} * height;
        const std::ptrdiff_t left = std::ptrdiff_t{cell % grid.columns} * width;
        for (std::ptrdiff_t y = 0; y < height; ++y) {
            std::copy_n(card.pixels.begin() + y * width, width,
                        atlas.image.pixels.begin() + (top + y) * atlas.image.width + left);
        }
    }
    return atlas;
}

} // namespace baize
