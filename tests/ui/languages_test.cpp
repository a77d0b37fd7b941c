#include "app/io/system_fonts.hpp"
#include "tests/driver/tour.hpp"
#include "tests/ui/ui_test.hpp"

#include <regex>

using namespace baize;
using namespace baize::test;

TEST_CASE("on no screen is text clipped, a key shown for its text, or a control outside the window") {
    const std::string language = GENERATE("en", "ko", "pseudo");
    // Only the letters on the duel's cards differ by language, and those of pseudo are English ones.
    FirstStart d(language == "pseudo" ? Painting::skipped : Painting::done);
    d.size = {800, 600};
    d.set([&](Settings& settings) { settings.player.language = language; });
    const std::regex key("^[a-z_]+(\\.[a-z_]+)+( \\(.*)?$");
    // Text that the pseudo-language has not touched: the program's name, keys, a search, an invitation, and data's
    // values.
    const std::regex untranslated("[^[]*[A-Za-z][a-z]{2}[^[]*");
    const std::regex exempt("Baize.*|Ctrl.*|Shift.*|demon.*|puzzles|Enter|Space|Tab|Esc|.*/.*|\\+[0-9a-f]+|.*\\.json");
    const std::vector<std::string> font_names = system_font_families("");
    int screens = 0;
    tour(d, d.path, [&](const std::string& name) {
        ++screens;
        CAPTURE(language, name);
        const auto& shown = widgets::kit().shown;
        CHECK_THAT(shown.clipped, Catch::Equals(std::vector<std::string>()));
        for (const std::string& text : shown.texts) {
            CAPTURE(text);
            CHECK_FALSE(std::regex_match(text, key));
            if (language != "pseudo" || std::ranges::count(font_names, text) > 0) continue;
            if (std::regex_match(text, untranslated)) CHECK(std::regex_match(text, exempt));
        }
        for (const auto& [id, control] : shown.controls) {
            CAPTURE(id);
            CHECK(control.rect.min.x >= control.visible.min.x - 1);
            CHECK(control.rect.max.x <= control.visible.max.x + 1);
        }
    });
    CHECK(screens >= 30);
}
