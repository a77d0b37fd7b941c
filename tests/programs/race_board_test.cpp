#include "app/games/race/paint/race_board.hpp"
#include "core/games/race/track.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shipped.hpp"

using namespace baize;
using namespace baize::test;

namespace {

// The squares whose numbers and emblems are not exactly as they would be with no other square's ladder or snake.
std::vector<int> spoilt_squares(const race::Rules& rules) {
    constexpr float unit = 40;
    const auto painted = [](const race::Rules& track) {
        const Vec2 size = Vec2{to_float(track.board.width), to_float(track.board.height)} * unit;
        return paint_board(track, {source_folder() / "assets", "/nonexistent"}, size);
    };
    race::Rules bare = rules;
    bare.board.scenery = rules.board.scenery == race::Scenery::sea ? race::Scenery::meadow : race::Scenery::sea;
    for (race::Square& square : bare.squares) {
        if (square.kind == race::Kind::go_to) square = {square.at};
    }
    const Image with = painted(rules);
    const Image without = painted(bare);
    std::vector<int> spoilt;
    for (int square = 1; square < rules.finish(); ++square) {
        // A link's own square has another colour, but is as dark only where its number is.
        const auto same = [&](int x, int y) {
            if (rules.kind_of(square) != race::Kind::go_to) return with.at(x, y) == without.at(x, y);
            return std::abs(rgb(with.at(x, y)).red - rgb(without.at(x, y)).red) < 12;
        };
        const Vec2 middle = (rules.place_of(square) + Vec2{0, has_emblem(rules, square) ? 0.22F : 0}) * unit;
        const Vec2 half = has_emblem(rules, square) ? Vec2{0.14F, 0.1F} * unit : Vec2{0.2F, 0.12F} * unit;
        bool whole = true;
        for (int y = to_int(middle.y - half.y); y < to_int(middle.y + half.y); ++y) {
            for (int x = to_int(middle.x - half.x); x < to_int(middle.x + half.x); ++x) whole = whole && same(x, y);
        }
        if (!whole) spoilt.push_back(square);
    }
    return spoilt;
}

} // namespace

TEST_CASE("no ladder, snake or scenery touches a number on a shipped board") {
    const auto& boards = shipped().all<race::Rules>().entries;
    REQUIRE(boards.size() >= 3);
    for (const auto& [id, entry] : boards) {
        CAPTURE(id);
        CHECK_THAT(spoilt_squares(entry.value), Catch::Equals(std::vector<int>()));
    }
}

TEST_CASE("nor on a board so crowded that its links have no way round") {
    race::Rules rules = *shipped().find<race::Rules>("race-snakes");
    for (int square = 1; square < rules.finish(); square += 5)
        rules.squares[square - 1] = {rules.place_of(square), race::Kind::go_to, rules.finish() - square};
    CHECK_THAT(spoilt_squares(rules), Catch::Equals(std::vector<int>()));
}

TEST_CASE("on shipped boards, links go round the numbers between their ends") {
    for (const auto& [id, entry] : shipped().all<race::Rules>().entries) {
        const race::Rules& rules = entry.value;
        for (int from = 1; from < rules.finish(); ++from) {
            if (rules.kind_of(from) != race::Kind::go_to) continue;
            const int to = rules.squares[from - 1].to;
            const race::LinkLine link = link_between(rules, from, to);
            CAPTURE(id, from);
            CHECK(length(link.at(0) - rules.place_of(from)) < 0.001F);
            CHECK(length(link.at(1) - rules.place_of(to)) < 0.001F);
            float room = 1;
            for (int square = 1; square < rules.finish(); ++square) {
                for (int step = 0; step <= 50 && square != from && square != to; ++step) {
                    const float away = length(link.at(to_float(step) / 50) - rules.place_of(square));
                    room = std::min(room, away - reach_of_marks(rules, square));
                }
            }
            CHECK(room > 0.15F);
        }
    }
}
