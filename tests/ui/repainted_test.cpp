#include "app/ui/repainted.hpp"
#include "tests/ui/ui_test.hpp"

using namespace baize;
using namespace baize::test;

TEST_CASE("a picture stays until its successor is painted, and one that nobody asks for is not waited for") {
    FirstStart d;
    ui::Repainted<int> picture(d.textures, [](int side, const ShouldStop&) { return PaintedCards{Image(side, side)}; });
    picture.want(1, false);
    CHECK(picture.shown() == 1);
    picture.want(2, false);
    CHECK(picture.shown() == 1);
    CHECK(picture.busy());

    d.frame();
    d.frame();
    CHECK_FALSE(picture.busy());

    d.wait_until([&] {
        picture.want(2, false);
        return !picture.busy();
    });
    CHECK(picture.shown() == 2);
}
