#include "tests/driver/duelling.hpp"
#include "tests/driver/tour.hpp"

namespace baize::test {

void tour_rivals(Driver& d, const Look& look) {
    d.dice = Rng(3);
    d.click("game.rivals");
    look("rivals.map");
    d.click("map.play");
    look("rivals.meeting");
    d.click("duel.start");
    d.settle();
    duel_until(d, [&] { return duel_table(d).turn >= 3 && duel_table(d).prompt == duel::Prompt::action; });
    d.click("bar.hint");
    d.wait_until([&] { return local_duel(d).hint().has_value(); });
    look("rivals.hint");
    d.click("bar.menu");
    d.click("menu.duel.act.concede");
    d.click("answer.2");
    look("rivals.lost");
    d.click("won.lobby");

    d.click("game.duel-basic");
    d.choose("duel.other_deck", std::string(ui::DuelOrder::at_random));
    look("rivals.any_deck");
    d.click("duel.cancel");
    d.shell.midend().watch_file(source_folder() / "tests/data/duel-seen-v1.json");
    d.flush();
    d.click("replay.track");
    d.click("replay.back");
    look("rivals.seen");
    d.click("bar.lobby");
}

} // namespace baize::test
