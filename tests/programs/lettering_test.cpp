#include "app/paint/lettering.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/split_hangul.hpp"

using namespace baize;
using namespace baize::test;

TEST_CASE("a long line on a small picture is lettered to its end") {
    const Path fonts = find_installation().fonts;
    const Lettering lettering(fonts / "text.ttf", fonts / "korean.ttf");
    Image image(200, 12);
    lettering.line(canvas_on(image).get(), std::string(60, 'M'), {{}, {200, 12}}, 10);
    int last_inked = 0;
    for (int y = 0; y < 12; ++y) {
        for (int x = last_inked; x < 200; ++x) last_inked = image.at(x, y) == 0 ? last_inked : x;
    }
    CHECK(last_inked > 190);
}

TEST_CASE("a card shows Hangul in syllables however it is spelled") {
    const Path fonts = find_installation().fonts;
    const Lettering lettering(fonts / "text.ttf", fonts / "korean.ttf");
    const auto lettered = [&](const std::string& text) {
        Image image(60, 20);
        lettering.line(canvas_on(image).get(), text, {{}, {60, 20}}, 16);
        return image.pixels;
    };
    CHECK(lettered(as_on_a_mac("늑대")) == lettered("늑대"));
    CHECK(lettered("늑대") != lettered("여우"));
}
