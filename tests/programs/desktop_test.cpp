#include "app/paint/art.hpp"
#include "core/data/json.hpp"
#include "core/games/solitaire/arrangement.hpp"
#include "tests/programs/desktop.hpp"

using namespace baize;
using namespace baize::test;

namespace {

bool is_felt(Colour colour) { return colour.green > colour.red + 25 && colour.green > colour.blue + 10; }
bool is_paper(Colour colour) { return colour.red > 240 && colour.green > 240 && colour.blue > 230; }

} // namespace

TEST_CASE("the real program plays by pointer and keys, follows a file, and survives a kill") {
    const Desktop desktop;
    const Solitaire dealt = game("klondike-3", 5);
    const Arrangement table =
        arrange(dealt.rules(), dealt.view(), *shipped().find<Layout>("columns"), {{0, 52}, {1000, 700}});
    const Vec2 margin{table.card_size.x * 0.06F, table.card_size.y * 0.55F};
    const Vec2 waste = table.find(spot(Area::waste))->slot + margin;
    const auto point_at = [&](Vec2 at) {
        desktop.xdotool({"mousemove", std::to_string(to_int(at.x)), std::to_string(to_int(at.y)), "sleep", "0.1"});
    };

    Child window(desktop.baize({"--game", "klondike-3", "--seed", "5", "--size", "1000x700"}));
    REQUIRE(eventually([&] {
        return is_paper(desktop.pixel(table.rect_of({spot(Area::tableau, 6), 1}).min + margin));
    }));
    CHECK(is_felt(desktop.pixel(waste)));

    point_at(table.rect_of({spot(Area::tableau, 0), 1}).centre());
    desktop.xdotool({"mousedown", "1"});
    point_at(table.rect_of({spot(Area::tableau, 2), 1}).centre());
    desktop.xdotool({"mouseup", "1", "key", "d"});
    CHECK(eventually([&] { return is_paper(desktop.pixel(waste)); }));
    CHECK(eventually([&] { return desktop.saved_moves() == Value(Value::List{"t1-t3", "draw"}); }));

    desktop.xdotool({"key", "F2"});
    CHECK(eventually([&] { return desktop.pixel({995, 56}) == rgb(0x161c22); }));
    write_file(desktop.path / "content/skins/classic.toml", "[felt]\ncentre = \"#0000ff\"\nedge = \"#0000ff\"\n");
    CHECK(eventually([&] { return desktop.pixel({300, 530}).blue > 230; }));

    window.end(SIGKILL);
    std::filesystem::remove(desktop.path / "content/skins/classic.toml");
    Child again(desktop.baize({"--game", "klondike-3", "--size", "1000x700"}));
    CHECK(eventually([&] { return is_paper(desktop.pixel(waste)) && is_felt(desktop.pixel({990, 690})); }));
    CHECK(again.end(SIGTERM) == 0);
}

TEST_CASE("a screenshot is of the settled window, its panels without holes") {
    const Desktop desktop;
    const Path file = desktop.path / "editor.png";
    REQUIRE(run(desktop.baize({"--game", "golf", "--editor", "skin", "--lang", "ko", "--size", "1366x768",
                               "--screenshot", file.string()}))
                .exit == 0);
    const auto art = load_art(file);
    REQUIRE(art);
    REQUIRE(art->size == Vec2{1366, 768});
    Image image(1366, 768);
    art->draw(canvas_on(image).get());
    for (int y = 500; y < 768; y += 8) CHECK(rgb(image.at(20, y)) == rgb(0x161c22));
    CHECK(is_felt(rgb(image.at(20, 200))));
}

TEST_CASE("the window's size follows the desktop's scale, as far as the screen has room") {
    const Desktop desktop;
    // Returns the size that it opened with, and leaves it at another.
    const auto open_at = [&](const std::string& dpi, const std::string& width, const std::string& height) {
        const std::string settings = "RESOURCE_MANAGER";
        REQUIRE(
            run(desktop.on_it({"xprop", "-root", "-f", settings, "8s", "-set", settings, "Xft.dpi: " + dpi})).exit ==
            0);
        const auto is_blank = [&] { return desktop.pixel({300, 20}) == rgb(0x000000); };
        REQUIRE(eventually(is_blank));
        Child window(desktop.baize({}));
        REQUIRE(eventually(std::not_fn(is_blank)));
        const Finished asked =
            run(desktop.on_it({"xdotool", "search", "--onlyvisible", "--class", "baize", "getwindowgeometry", "%1",
                               "windowsize", "--sync", "%1", width, height}));
        CHECK(window.end(SIGTERM) == 0);
        return std::string(trimmed(split(asked.out, ':').back()));
    };
    CHECK(open_at("120", "900", "650") == "1000x700");
    CHECK(open_at("96", "680", "500") == "720x520");
    CHECK(open_at("120", "800", "600") == "850x625");
}

TEST_CASE("the frame benchmark reports its figures, and the table takes at most four draw calls") {
    const Desktop desktop;
    const Value figures =
        *parse_json(run(desktop.baize({"--game", "spider-4", "--seed", "1", "--bench-frames", "3"})).out);
    CHECK(*figures.find("table_draw_calls")->as<std::int64_t>() <= 4);
    CHECK(*figures.find("frame_ms")->as<double>() > 0);
    CHECK(*figures.find("cpu_ms")->as<double>() > 0);
}

TEST_CASE("no display, or no OpenGL, gives one sentence") {
    const Desktop without_gl({"-extension", "GLX"});
    const Finished no_gl = run(without_gl.baize({}));
    CHECK(no_gl.exit == 1);
    CHECK(no_gl.errors == english()("start.no_opengl") + "\n");
    const Finished no_display = run(without_gl.on_it({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "LANGUAGE=ko",
                                                      program("baize"), "--data-dir", without_gl.path.string()}));
    CHECK(no_display.exit == 1);
    CHECK(no_display.errors == Words(shipped().languages, "ko")("start.no_display") + "\n");
}
