#pragma once

// For a paragraph whose parts differ in colour, or can be pointed at. The text must be `composed`.

#include "widgets/text.hpp"

namespace baize::widgets {

// As `draw_wrapped` would break it. Each is a part of `text`.
std::vector<std::string_view> wrapped_lines(std::string_view text, Font font, float width);
// From its upper left corner. It is not noted among the texts that are shown.
void draw_run(Vec2 at, std::string_view text, TextStyle style);

} // namespace baize::widgets
