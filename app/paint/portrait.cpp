#include "app/paint/portrait.hpp"

#include "app/paint/art.hpp"

namespace baize {

PaintedCards paint_portrait(const std::string& name, const ContentFolders& folders, int side) {
    PaintedCards portrait{Image(side, side), {}};
    const Rect whole{{}, portrait.image.size()};
    const auto path = folders.find(name);
    const auto art =
        path ? load_art(*path, Showing::covering(whole.size(), {})) : message("problem.no_such_picture", name);
    if (!art) portrait.problems.push_back(problem_with("portrait", art.error()));

    const Canvas canvas = canvas_on(portrait.image);
    rounded_rectangle(canvas.get(), whole, whole.width() / 2);
    cairo_clip(canvas.get());
    set_colour(canvas.get(), rgb(0x3a4654));
    cairo_paint(canvas.get());
    if (art) art->draw_cropped(canvas.get(), whole, {});
    cairo_surface_flush(cairo_get_target(canvas.get()));
    return portrait;
}

} // namespace baize
