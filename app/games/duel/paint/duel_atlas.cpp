#include "app/games/duel/paint/duel_atlas.hpp"

namespace baize {
namespace {

constexpr int first_face_cell = 1; // after the back
constexpr float largest_atlas = 8192;

struct Grid {
    int columns;
    int rows;

    explicit Grid(int cells)
        : columns(to_int(std::ceil(std::sqrt(to_float(cells) * card_aspect)))), rows((cells + columns - 1) / columns) {}
};

} // namespace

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

PaintedCards paint_duel_atlas(const CardFrame& frame, const ArtSource& art, const std::vector<DuelFace>& faces,
                              Vec2 card_size, std::vector<Image>& cells, const ShouldStop& should_stop) {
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
    for (int cell = 0; cell < count && !says_stop(should_stop); ++cell) {
        if (cell == count_of(cells))
            cells.push_back(painter.image(cell == 0 ? nullptr : &faces[cell - first_face_cell], size));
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
