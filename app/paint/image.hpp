#pragma once

#include "core/base/geometry.hpp"

#include <cstdint>
#include <vector>

namespace baize {

// 0xAARRGGBB with premultiplied alpha, as cairo draws it; rows from the top.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;

    Image() = default;
    Image(int across, int down) : width(across), height(down), pixels(static_cast<std::size_t>(across) * down) {}

    Vec2 size() const { return {to_float(width), to_float(height)}; }
    std::uint32_t at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

} // namespace baize
