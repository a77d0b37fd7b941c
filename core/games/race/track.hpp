#pragma once

// The track as a drawing: where things lie on it, and edits that keep its numbers in order.
#include "core/games/race/rules.hpp"

namespace baize::race {

// A board, as large as fits in the middle of some area.
struct Fit {
    Fit() = default;
    Fit(const Board& board, Rect area);

    Rect rect;
    float unit = 1; // pixels to a square's width

    Vec2 on_screen(Vec2 place) const { return rect.min + place * unit; }
    Vec2 on_board(Vec2 point) const { return (point - rect.min) * (1 / unit); }
};

// A point of the road, which bends smoothly through every square. `along` is 3.5 halfway from 3 to 4.
Vec2 on_road(const Rules& rules, float along);

// The line of a ladder or a snake.
struct LinkLine {
    Vec2 from;
    Vec2 to;
    float bow = 0;  // how far to the side its middle lies
    float sway = 0; // a snake's

    // `along` is from 0 to 1.
    Vec2 at(float along) const;
};
// It bends, as little as it can, around what is written on other squares.
LinkLine link_between(const Rules& rules, int from, int to);
// Whether it has a picture as well as its number.
bool has_emblem(const Rules& rules, int square);
// The radius of what is written on it.
float reach_of_marks(const Rules& rules, int square);

std::optional<int> square_at(const Rules& rules, Vec2 place);

// Into the stretch of road that it lengthens least, or as the new finish. Returns its number.
int insert_square(Rules& rules, Vec2 place);
// Links that led there lead to the square that takes its number.
void remove_square(Rules& rules, int square);

} // namespace baize::race
