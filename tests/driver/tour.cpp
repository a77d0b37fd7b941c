#include "tests/driver/tour.hpp"

namespace baize::test {
namespace {

void tabs_of(Driver& d, const std::string& tabs, int count, const Look& look) {
    for (int tab = 0; tab < count; ++tab) {
        d.click(tabs + "." + std::to_string(tab));
        look(tabs + "." + std::to_string(tab));
    }
}

void follow_hints(Driver& d, int moves) {
    for (int i = 0; i < moves && !d.game().quick_hints().empty(); ++i) d.by_mouse(d.game().quick_hints().front());
}

void the_table(Driver& d, const Look& look) {
    d.start("klondike-3", 5);
    follow_hints(d, 22);
    d.press(Key::h);
    look("hint");
    d.press(Key::right);
    d.press(Key::space);
    d.click(d.point_on({spot(Area::tableau, 6), 6}));
    look("refusal");
    d.press(Key::escape);
    if (!d.in_game()) d.click("game.klondike-3");
    d.set([](Settings& settings) { settings.deals.show_outlook = true; });
    d.press(Key::n, Key::shift);
    look("difficulty");
    d.press(Key::escape);
    d.click("bar.menu");
    look("menu");
    d.set([](Settings& settings) { settings.deals.show_outlook = false; });
    d.click("menu.bar.help");
    tabs_of(d, "help.tab", 3, look);
    d.press(Key::escape);
    for (const auto& [key, name] : {std::pair(Key::p, "pause"), {Key::n, "abandon"}}) {
        d.press(key);
        look(name);
        d.press(Key::escape);
    }
    d.click("bar.menu");
    d.click("menu.bar.save_replay");
    look("file");
    d.press(Key::escape);
}

void the_editor(Driver& d, const Look& look) {
    d.press(Key::f2);
    tabs_of(d, "editor.tab", 5, look);
    d.click("rules.stock.draw.less");
    tabs_of(d, "lab.page", 4, look);
    d.click("lab.vary.stock.draw");
    d.click("lab.start");
    d.wait_until([&] { return d.has("lab.take.1"); });
    look("lab.tuning");
    d.click("editor.tab.3");
    tabs_of(d, "skin.view", 4, look);
    d.click("editor.choose_font");
    look("fonts");
    d.click("fonts.done");
    d.click("editor.tab.0");
    d.click("editor.save");
    look("editor.save");
    d.click("answer.3");
    look("editor.name");
    d.press(Key::escape);
    d.click("editor.tab.0");
    d.choose("rules.tableau.build", "same_suit");
    d.fill_in("rules.tableau.cards.7", "70");
    look("editor.problems");
    d.shell.request_quit();
    look("quit");
    d.press(Key::escape);
    d.click("editor.menu");
    look("editor.menu");
    d.click("editor.discard");
    d.click("answer.2");
    d.start("tripeaks", 1);
    d.click("editor.tab.2");
    look("editor.shape");
    d.click("editor.page.1");
    look("editor.piles");
    d.press(Key::f2);
}

void the_ends_of_games(Driver& d, const Look& look) {
    d.start("golf", 2);
    follow_hints(d, 100);
    look("dead_end");
    d.click("dead_end.review");
    d.wait_until([&] { return !d.says("review.thinking"); });
    look("review");
    d.press(Key::escape);
    look("stuck");
    d.click("offer.bar.new_game");
    d.click("answer.2");
    d.settle();
    d.start("tripeaks", winnable_seed("tripeaks"));
    d.win();
    look("won");
    d.click("won.details");
    look("won.details");
    d.click("won.lobby");
    d.click("game.daily");
    d.win();
    d.click("won.lobby");
    d.wait(40);
}

void the_lobby(Driver& d, const Path& data_folder, const Look& look) {
    look("lobby.played");
    d.type("demon");
    look("lobby.search");
    d.click("game.canfield.star");
    d.type("zzzzzzzzzz");
    look("lobby.nothing");
    d.click("lobby.show_all");
    d.choose("lobby.length", "middling");
    look("lobby.filtered");
    d.click("lobby.clear");
    look("lobby.favourites");
    for (const std::string door : {"editor.new_game", "lobby.calendar", "lobby.achievements", "bar.enter_code"}) {
        d.click(door);
        look(door);
        d.click("sheet.close");
    }
    d.click("bar.settings");
    tabs_of(d, "settings.tab", 3, look);
    d.press(Key::escape);
    d.click("gallery.title");
    tabs_of(d, "gallery.tab", 4, look);
    for (const auto& [tab, reward] :
         {std::pair("gallery.tab.1", "back.back-dragon"), {"gallery.tab.2", "table.table-aurora"}}) {
        d.click(tab);
        d.click(reward);
        look(std::string("gallery.") + reward);
    }
    d.press(Key::escape);
    d.click("bar.statistics");
    tabs_of(d, "stats.tab", 3, look);
    d.click("history.1.watch");
    d.click("offer.banner.stop");
    look("replay");
    d.press(Key::escape);
    write_file(data_folder / "content/rules/mine.toml", "engine = \"piles\"\n[stock]\ndrawn = 3\n");
    d.shell.poll_files();
    d.flush();
    d.click("lobby.problems");
    look("problems");
    d.press(Key::escape);
    std::filesystem::remove(data_folder / "content/rules/mine.toml");
    d.shell.poll_files();
}

} // namespace

void tour_tables(Driver& driver, const std::vector<std::string>& ids, int moves, const Look& look) {
    driver.set([](Settings& settings) { settings.display.reduced_motion = true; });
    for (const std::string& id : ids) {
        driver.start(id, 1);
        for (int i = 0; i < moves && !driver.game().quick_hints().empty(); ++i)
            driver.screen().play().make(driver.game().quick_hints().front());
        driver.settle();
        look(id);
    }
}

void tour(Driver& driver, const Path& data_folder, const Look& look) {
    driver.dice = Rng(1);
    const Look settled_look = [&](const std::string& name) {
        driver.send(widgets::PointerMoved{{-100, -100}});
        driver.settle();
        look(name);
    };
    settled_look("lobby");
    the_table(driver, settled_look);
    the_editor(driver, settled_look);
    the_ends_of_games(driver, settled_look);
    the_lobby(driver, data_folder, settled_look);
    tour_challenges(driver, settled_look);
    // Before any duel is left unfinished, which its tile would resume.
    tour_rivals(driver, settled_look);
    tour_duel(driver, settled_look);
    tour_race(driver, settled_look);
    tour_friends(driver, settled_look);
    tour_exchange(driver, data_folder, settled_look);
}

} // namespace baize::test
