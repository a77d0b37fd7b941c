#include "core/games/race/track.hpp"

#include <numbers>

namespace baize::race {
namespace {

constexpr float half_a_link = 0.21F;

// How badly it lies over other squares' marks, or off the board.
float clash_of(const Rules& rules, const LinkLine& link) {
    const Rect board = Rect{{}, {to_float(rules.board.width), to_float(rules.board.height)}}.grown(-half_a_link);
    const int steps = to_int(length(link.to - link.from) * 6);
    float clash = 0;
    for (int step = 1; step < steps; ++step) {
        const Vec2 point = link.at(to_float(step) / to_float(steps));
        if (!board.contains(point)) clash += 1;
        for (int square = 0; square <= rules.finish(); ++square) {
            const Vec2 place = rules.place_of(square);
            const bool is_close = std::abs(place.x - point.x) < 1 && std::abs(place.y - point.y) < 1;
            if (!is_close || place == link.from || place == link.to) continue;
            clash += std::max(reach_of_marks(rules, square) + half_a_link - length(place - point), 0.0F);
        }
    }
    return clash;
}

} // namespace

Fit::Fit(const Board& board, Rect area) {
    const Vec2 size{to_float(board.width), to_float(board.height)};
    unit = std::max(std::min(area.width() / size.x, area.height() / size.y), 1.0F);
    rect = Rect::at(rounded(area.centre() - size * (unit / 2)), rounded(size * unit));
}

// A Catmull-Rom spline.
Vec2 on_road(const Rules& rules, float along) {
    const int from = std::clamp(static_cast<int>(along), 0, rules.finish() - 1);
    const float t = along - to_float(from);
    const auto at = [&](int offset) { return rules.place_of(std::clamp(from + offset, 0, rules.finish())); };
    return at(0) + (at(1) - at(-1)) * (t / 2) + (at(-1) * 2 - at(0) * 5 + at(1) * 4 - at(2)) * (t * t / 2) +
           ((at(0) - at(1)) * 3 + at(2) - at(-1)) * (t * t * t / 2);
}

Vec2 LinkLine::at(float along) const {
    const Vec2 line = to - from;
    const float span = std::max(length(line), 0.01F);
    const float bends = std::max(std::round(span / 1.15F), 2.0F);
    const float aside = bow * 4 * along * (1 - along) + sway * std::sin(along * bends * std::numbers::pi_v<float>);
    return from + line * along + Vec2{-line.y, line.x} * (aside / span);
}

LinkLine link_between(const Rules& rules, int from, int to) {
    const float sway = to > from ? 0 : 0.27F;
    LinkLine best{rules.place_of(from), rules.place_of(to), 0, sway};
    float least = clash_of(rules, best);
    const float widest = std::min(length(best.to - best.from) / 4, 1.2F);
    for (int tenths = 0; to_float(tenths) / 10 <= widest && least > 0; ++tenths) {
        for (const float side : {1.0F, -1.0F}) {
            for (const float swayed : {sway, -sway, sway * 0.6F, -sway * 0.6F}) {
                const LinkLine link{best.from, best.to, side * to_float(tenths) / 10, swayed};
                const float clash = clash_of(rules, link);
                if (clash < least) {
                    least = clash;
                    best = link;
                }
            }
        }
    }
    return best;
}

bool has_emblem(const Rules& rules, int square) {
    const Kind kind = rules.kind_of(square);
    return square == 0 || square == rules.finish() || (kind != Kind::plain && kind != Kind::go_to);
}

float reach_of_marks(const Rules& rules, int square) {
    if (has_emblem(rules, square)) return 0.41F;
    return square < 100 ? 0.27F : 0.35F;
}

std::optional<int> square_at(const Rules& rules, Vec2 place) {
    std::optional<int> nearest;
    float least = 0.55F;
    for (int square = 0; square <= rules.finish(); ++square) {
        const float distance = length(rules.place_of(square) - place);
        if (distance <= least) {
            least = distance;
            nearest = square;
        }
    }
    return nearest;
}

int insert_square(Rules& rules, Vec2 place) {
    int after = rules.finish();
    float least = length(rules.place_of(after) - place);
    for (int square = 0; square < rules.finish(); ++square) {
        const Vec2 from = rules.place_of(square);
        const Vec2 to = rules.place_of(square + 1);
        const float added = length(from - place) + length(to - place) - length(to - from);
        if (added < least) {
            least = added;
            after = square;
        }
    }
    for (Square& square : rules.squares) square.to += square.to > after ? 1 : 0;
    rules.squares.insert(rules.squares.begin() + after, {place});
    return after + 1;
}

void remove_square(Rules& rules, int square) {
    rules.squares.erase(rules.squares.begin() + square - 1);
    for (int number = 1; number <= rules.finish(); ++number) {
        Square& each = rules.squares[number - 1];
        each.to = std::min(each.to - (each.to > square ? 1 : 0), rules.finish());
        if (each.kind == Kind::go_to && each.to == number) each = {each.at};
    }
}

} // namespace baize::race
