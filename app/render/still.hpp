#pragma once

#include "app/render/offscreen.hpp"

#include <string>

namespace baize {

// A copy of the table as it was last drawn. While no card moves, putting that back is far cheaper in
// software GL than drawing it, and that is all that a tick of the clock or a hover then costs.
class Still {
public:
    // `description` is the same whenever what `paint` draws would be. Only a picture that is asked for
    // twice running is kept, so motion costs nothing.
    void draw(std::string description, Vec2 size, const std::function<void()>& paint);
    void forget() { description_.clear(); }

private:
    Offscreen copy_;
    std::string description_;
    bool held_ = false;
};

} // namespace baize
