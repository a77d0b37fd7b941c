#include "tests/driver/staged_duels.hpp"
#include "tests/driver/tour.hpp"

namespace baize::test {
namespace {

using duel::Act;

void the_tutorial(Driver& d, const Look& look) {
    d.click("game.tutorial");
    look("duel.tutorial");
    d.click(point_on(d, duel_play(d).choices().at(0).card));
    look("duel.card_menu");
    d.press(Key::escape);
    while (duel_play(d).awaits() == Awaits::viewer) {
        const duel::Move move = duel_play(d).choices().at(0);
        if (duel_table(d).prompt == duel::Prompt::response) look("duel.response");
        if (move.act == Act::attack && move.target != duel::no_card) {
            d.press(Key::tab);
            d.press(Key::enter);
            look("duel.aim");
            d.press(Key::escape);
        }
        by_pointer(d, move);
    }
    look("duel.taught");
    d.click("won.lobby");
}

void the_puzzles(Driver& d, const Look& look) {
    d.click("game.puzzles");
    look("duel.puzzles");
    d.click("step.puzzle-up-from-the-roots");
    if (d.has("map.play")) d.click("map.play");
    look("duel.puzzle");
    d.click("bar.lobby");
}

void a_duel(Driver& d, const Look& look) {
    d.click("game.duel");
    d.choose("duel.own_deck", "tide");
    d.choose("duel.other_deck", "gale");
    look("duel.new");
    d.click("duel.start");
    d.settle();
    duel_until(d, [&] { return !duel_table(d).chain.empty() || duel_table(d).turn >= 6; });
    look("duel.chain");
    duel_until(d, [&] { return duel_table(d).turn >= 6 && duel_table(d).prompt == duel::Prompt::action; });
    d.press(Key::tab);
    look("duel");
    for (const auto& [key, name] : {std::pair(Key::g, "duel.grave"), {Key::l, "duel.log"}, {Key::f1, "duel.help"}}) {
        d.press(key);
        look(name);
        if (key == Key::f1) {
            d.click("help.tab.1");
            look("duel.keys");
        }
        d.press(Key::escape);
    }
    d.click("bar.menu");
    look("duel.menu");
    d.click("menu.duel.act.concede");
    look("duel.concede");
    d.click("answer.2");
    look("duel.lost");
    d.click("won.lobby");
}

void the_prompts(Driver& d, const Look& look) {
    open_staged(d, Staged::fusion);
    d.press(Key::x);
    look("duel.extra");
    d.press(Key::escape);
    d.click(point_on(d, piece_of(d, "tea")));
    look("duel.effects");
    by_pointer(d, choice(d, Act::activate, "weld"));
    look("duel.fusion");
    for (const char* card : {"wyrm", "crab"}) by_pointer(d, choice(d, Act::choose, card));
    look("duel.materials");
    open_staged(d, Staged::triggers);
    by_pointer(d, choice(d, Act::summon, "owl"));
    look("duel.order");
    by_pointer(d, duel_play(d).choices().at(0));
    look("duel.option");
    d.click("bar.lobby");
}

void two_people(Driver& d, const Look& look) {
    start_duel(d, 3, "duel-basic");
    look("duel.curtain");
    duel_until(d, [&] { return duel_table(d).turn >= 4 && duel_play(d).awaits() == Awaits::viewer; });
    look("duel.basic");
    d.click("bar.lobby");
    start_duel(d, 3);
    duel_until(d, [&] { return duel_play(d).awaits() == Awaits::offer; });
    look("duel.offer");
    d.click("bar.lobby");
}

void fusions_and_rituals(Driver& d, const Look& look) {
    const auto make = [&](const std::string& sort, std::string_view name) {
        d.click("cards.new");
        d.choose("name.base", sort);
        d.fill_in("name.field", name);
        d.press(Key::enter);
    };
    d.click("cards.page.0");
    make("ritual-spell", "Rite");
    d.choose("card.effect.1.do.1.what.others", "also_in");
    d.click("card.effect.add");
    d.choose("card.effect.2.mode", "or");
    d.choose("card.effect.2.do.1.op", "fuse");
    look("cards.ritual");
    d.click("editor.save");
    make("fusion", "Golem");
    d.click("card.materials.1.card");
    look("cards.materials");
    d.type("coal-s");
    d.click("card.materials.1.card=coal-sprite");
    d.choose("card.materials.2.others", "tag");
    d.fill_in("card.materials.2.tag", "tide");
    d.click("editor.save");
    d.wait(10);
    look("cards.fusion");
    d.click("cards.try");
    look("cards.try_fusion");
}

void the_duel_editor(Driver& d, const Look& look) {
    d.shell.open_editor(editor::Tab::cards);
    look("cards.shipped");
    d.click("cards.new");
    d.choose("cards.set", "/new");
    look("cards.new");
    d.choose("cards.set", "");
    d.fill_in("name.field", "Imp");
    d.press(Key::enter);
    d.click("card.effect.add");
    d.choose("card.effect.1.do.1.op", "destroy");
    d.choose("card.effect.1.do.1.what.others", "tag");
    d.fill_in("card.effect.1.do.1.what.tag", "imp");
    look("cards.effect");
    d.click("card.effect.1.do.add");
    d.choose("card.effect.1.do.2.op", "apply");
    d.choose("card.effect.1.do.2.grant.1.add", "count");
    d.click("card.effect.1.do.2.grant.1.add.count.others");
    look("cards.nested");
    d.press(Key::escape);
    d.click("cards.try");
    look("cards.try");
    d.click("editor.save");
    fusions_and_rituals(d, look);
    d.wait(10);
    for (const std::string tab : {"0", "2", "3", "4"}) {
        d.click("editor.tab." + tab);
        look("duel.editor." + tab);
    }
    for (const std::string page : {"1", "2", "3"}) {
        d.click("lab.page." + page);
        look("duel.lab." + page);
    }
    d.click("editor.tab.2");
    d.click("editor.page.1");
    look("duel.editor.arena");

    d.click("editor.tab.1");
    d.click("cards.decks");
    d.choose("decks.deck", "ember");
    look("decks");
    d.click("decks.test_hand");
    d.click("decks.draw");
    look("decks.test_hand");
    d.press(Key::escape);
    d.click("decks.fusion");
    d.fill_in("decks.search", "golem");
    d.click("decks.card=golem");
    d.fill_in("decks.search", " ");
    d.click("decks.more=golem");
    d.wait(10);
    look("decks.extra");
    d.choose("decks.rules", "duel-basic");
    d.click("decks.less=coal-sprite");
    d.click("decks.menu");
    look("decks.illegal");
    d.click("decks.rename");
    look("decks.rename");
    d.press(Key::escape);
    d.click("decks.back");
    d.press(Key::f2);
    d.click("bar.lobby");
}

} // namespace

void tour_duel(Driver& d, const Look& look) {
    d.dice = Rng(2);
    the_tutorial(d, look);
    the_puzzles(d, look);
    a_duel(d, look);
    the_duel_editor(d, look);
    two_people(d, look);
    the_prompts(d, look);
}

} // namespace baize::test
