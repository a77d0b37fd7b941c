#include "app/paint/art.hpp"
#include "tests/driver/tour.hpp"
#include "tests/onscreen/on_screen.hpp"
#include "tests/tour/drama.hpp"

#include <fmt/core.h>

int main(int argc, char** argv) {
    using namespace baize;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const bool tables = arguments.size() > 6 && arguments[5] == "tables";
    const bool drama = arguments.size() == 6 && (arguments[5] == "drama" || arguments[5] == "drama-times");
    if (arguments.size() != 5 && !tables && !drama) {
        fmt::print(
            stderr,
            "usage: baize-tour FOLDER WIDTH HEIGHT LANGUAGE SKIN [tables MOVES [RULESET...] | drama | drama-times]\n");
        return 2;
    }
    test::OnScreen shown(std::stoi(arguments[1]), std::stoi(arguments[2]));
    shown.driver.set([&](Settings& settings) {
        settings.player.language = arguments[3];
        settings.skin = arguments[4];
    });
    const auto look = [&](const std::string& name) {
        write_file(Path(arguments[0]) / (name + ".png"), encode_png(shown.loop.screenshot()));
    };
    if (tables) {
        const std::vector<std::string> named(arguments.begin() + 7, arguments.end());
        test::tour_tables(shown.driver, named.empty() ? test::shipped_ids() : named, std::stoi(arguments[6]), look);
    } else if (drama) {
        test::film_drama(shown, arguments[5] == "drama" ? arguments[0] : "");
    } else {
        test::tour(shown.driver, shown.data.path, look);
    }
}
