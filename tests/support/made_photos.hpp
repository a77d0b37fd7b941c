#pragma once

// Looking at pictures in tests.

#include "app/paint/art.hpp"
#include "app/paint/plain_rim.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/made_pictures.hpp"

namespace baize::test {

inline int mean_difference(const Image& one, const Image& other) {
    int sum = 0;
    for (int i = 0; i < count_of(one.pixels); ++i) sum += colour_distance(rgb(one.pixels[i]), rgb(other.pixels[i]));
    return sum / count_of(one.pixels);
}

inline Image decoded(std::string_view bytes) {
    const auto image = decode_bitmap(bytes);
    REQUIRE(image);
    return *image;
}

// The initial of the colour there, or '?'.
inline char colour_at(const Image& image, int x, int y) {
    const Colour seen = rgb(image.at(x, y));
    return "?rgyb???"[(seen.red > 110 ? 1 : 0) + (seen.green > 110 ? 2 : 0) + (seen.blue > 110 ? 4 : 0)];
}

// Of the four corners, in reading order.
inline std::string corners_of(const Image& image, int inset = 2) {
    const int right = image.width - 1 - inset;
    const int foot = image.height - 1 - inset;
    return {colour_at(image, inset, inset), colour_at(image, right, inset), colour_at(image, inset, foot),
            colour_at(image, right, foot)};
}

// A black shape on white, with wide margins: for suit 0 a square, and for each next one a flatter bar.
inline std::string made_symbol(int suit) {
    Image image(120, 120);
    const Canvas canvas = canvas_on(image);
    set_colour(canvas.get(), rgb(0xffffff));
    cairo_paint(canvas.get());
    set_colour(canvas.get(), rgb(0x000000));
    cairo_rectangle(canvas.get(), 20, 30, 60, 60 - 12 * suit);
    cairo_fill(canvas.get());
    return encode_png(image);
}

} // namespace baize::test
