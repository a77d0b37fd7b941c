#pragma once

#include "app/paint/image.hpp"

#include <functional>

namespace baize {

// Pixels of our own to draw on. The window's cannot be read back: they are undefined where it is covered.
class Offscreen {
public:
    Offscreen() = default;
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;
    ~Offscreen();

    // What `paint` draws comes here, instead of where it would have gone.
    void draw(Vec2 size, const std::function<void()>& paint);
    // Copies it to whatever is being drawn on.
    void show() const;
    Image image() const;

private:
    unsigned frame_ = 0;
    unsigned pixels_ = 0;
    Vec2 size_;
};

} // namespace baize
