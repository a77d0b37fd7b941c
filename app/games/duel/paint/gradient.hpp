#pragma once

#include "app/paint/canvas.hpp"

namespace baize {

using Gradient = std::unique_ptr<cairo_pattern_t, Destroy<cairo_pattern_destroy>>;

inline void add_stop(const Gradient& gradient, double at, Colour colour, double opacity = 1) {
    cairo_pattern_add_color_stop_rgba(gradient.get(), at, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                                      opacity);
}

} // namespace baize
