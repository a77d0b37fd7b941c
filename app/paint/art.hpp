#pragma once

#include "app/io/files.hpp"
#include "app/paint/bitmap.hpp"
#include "app/paint/canvas.hpp"
#include "app/paint/png.hpp"

#include <functional>

namespace baize {

// A picture from a file, vector or not, to be drawn at any size.
struct Art {
    Vec2 size;
    std::function<void(cairo_t*)> draw; // from the origin, at `size`

    // Keeps the proportions, in the middle of `box`.
    void draw_within(cairo_t* cr, Rect box) const;
    void draw_stretched(cairo_t* cr, Rect box) const;
    // Stretched over that many pixels.
    Image image(Vec2 pixels) const;
};

// How a bitmap is going to be shown.
struct Showing {
    int widest = largest_image_side; // what is much finer is not kept in memory
    bool pixel_art = false;
};

Art art_of(Image image, Showing showing = {});
bool is_svg_name(std::string_view name);
// SVG if its name says so, and otherwise any format of stb_image's.
Result<Art, Message> load_art(const Path& path, Showing showing = {});

} // namespace baize
