#include "app/io/database.hpp"
#include "tests/driver/duelling.hpp"
#include "tests/ui/ui_test.hpp"

using namespace baize;
using namespace baize::test;

TEST_CASE("each game that release 0.1 saved goes on from where it was left, and is saved again") {
    const ScratchFolder folder;
    Database(folder.path / "profile.db", Database::Access::write)
        .run_script(text_of(source_folder() / "tests/data/profile-v1-games.sql"));
    {
        Driver d(folder.path);
        d.click("recent.klondike-3");
        CHECK(d.game().moves_made() == 3);
        CHECK(d.game().moves_to_redo() == 1);
        d.by_mouse(draw_gesture);
        d.click("bar.lobby");

        d.click("recent.race");
        CHECK(d.sitting().game->record(0).moves.size() == 6);
        while (!d.sitting().game->status().over) {
            d.press(Key::space);
            d.settle();
        }
        d.click("won.lobby");

        d.click("recent.duel");
        d.settle();
        CHECK(duel_table(d).turn == 4);
        CHECK(duel_table(d).sides[0].life == 2850);
        duel_until(d, [] { return false; });
    }
    Driver d(folder.path);
    CHECK_FALSE(d.player.store().warning());
    CHECK(d.player.history().size() == 2);
    d.click("recent.klondike-3");
    CHECK(d.game().moves_made() == 4);
}
