#include "core/games/duel/content/duel_kind.hpp"
#include "core/profile/statistics.hpp"
#include "tests/driver/duelling.hpp"
#include "tests/ui/ui_test.hpp"

using namespace baize;
using namespace baize::test;
using duel::Act;
using duel::Move;

namespace {

constexpr int easy = 0;
constexpr int two_players = 3;

const duel::Duel& game_of(Driver& d) { return local_duel(d).game(); }
bool never() { return false; }
void until_turn(Driver& d, int turn) {
    duel_until(d, [&] { return duel_table(d).turn >= turn && duel_table(d).prompt == duel::Prompt::action; });
}

// Checks that each gesture makes the very move that was meant.
void play_out(Driver& d, void (*make)(Driver&, Move)) {
    while (!game_of(d).status().over) {
        const Move move = advice(d);
        const int number = game_of(d).moves_made();
        make(d, move);
        REQUIRE(game_of(d).match().script().at(number).move == notate(move));
    }
}

void concede(Driver& d) {
    d.click("bar.menu");
    d.click("menu.duel.act.concede");
    d.click("answer.2");
    d.settle();
}

// Seat A has Ashtail Fox, and B a weaker monster and one face down.
void start_skirmish(Driver& d) {
    duel::Scenario scenario;
    scenario.board.phase = duel::Phase::battle;
    scenario.board.sides[0] = {.monsters = {{"ashtail-fox"}}, .hand = {{"coal-sprite"}}, .grave = {{"wick-mouse"}}};
    scenario.board.sides[1] = {.monsters = {{"ladybird-squire"}, {"turret-crab", "", duel::Stance::face_down}}};
    duel_frontend(d).start_scenario(scenario);
    d.settle();
}

Vec2 point_on(Driver& d, const char* label) { return test::point_on(d, labelled(*game_of(d).setup().board, label)); }

void point_at(Driver& d, const char* label) {
    d.send(widgets::PointerMoved{point_on(d, label)});
    d.flush();
}

} // namespace

TEST_CASE("a whole duel is played by pointer, counted, and watched again") {
    FirstStart d;
    d.click("game.duel");
    d.choose("duel.other_deck", "gale");
    d.click("duel.opponent." + std::to_string(easy));
    d.click("duel.first.0");
    d.click("duel.start");
    d.settle();
    play_out(d, by_pointer);
    const duel::View end = duel_play(d).view();
    REQUIRE(game_of(d).status().winner == 0);
    CHECK(d.says("won.title"));
    for (const Cue cue : {Cue::shuffle, Cue::place, Cue::win}) CHECK(std::ranges::count(d.ear.heard, cue) > 0);
    REQUIRE(d.player.history().size() == 1);
    CHECK(d.player.history().front().won());

    d.press(Key::escape);
    d.click("duel.result");
    d.click("won.lobby");
    d.click("bar.statistics");
    d.click("stats.tab.2");
    d.click("history.1.watch");
    d.settle();
    CHECK(duel_play(d).view() == end);
    CHECK(d.player.history().size() == 1);
}

TEST_CASE("a whole duel is played by keyboard", "[threads]") {
    FirstStart d;
    const auto [ruleset, deck] = GENERATE(std::pair("duel", "grove"), std::pair("duel-basic", "first-roots"));
    d.click("game." + std::string(ruleset));
    d.choose("duel.own_deck", deck);
    d.click("duel.start");
    d.settle();
    play_out(d, by_keys);
    CHECK(d.has("won.again"));
    CHECK(d.player.history().size() == 1);
}

TEST_CASE("an attack shows what it would come to, and can be called off or dragged") {
    FirstStart d;
    start_skirmish(d);
    const duel::Library& cards = all_cards(d.content.catalog());
    const int damage = cards.at("ashtail-fox").atk - cards.at("ladybird-squire").atk;
    d.click(point_on(d, "ashtail-fox"));
    point_at(d, "turret-crab");
    CHECK(d.says("duelling.forecast.unknown"));
    CHECK_FALSE(d.shows("Turret Crab"));
    point_at(d, "ladybird-squire");
    CHECK(d.says(message("duelling.forecast.deals", damage)));
    d.press(Key::escape);
    CHECK(d.says("duelling.pick_attacker"));
    CHECK(game_of(d).moves_made() == 0);

    d.drag(point_on(d, "ashtail-fox"), point_on(d, "ladybird-squire"));
    d.settle();
    CHECK(duel_table(d).sides[1].life == 8000 - damage);
}

TEST_CASE("a card that cannot be played says why, and a grave can be read") {
    FirstStart d;
    start_skirmish(d);
    d.click(point_on(d, "coal-sprite"));
    CHECK(d.says(explain(duel::Refusal::main_phase_only)));
    d.click(point_on(d, "wick-mouse"));
    d.press(Key::right);
    CHECK(d.shows("Wick Mouse"));
}

TEST_CASE("with no room for a panel, the card that is pointed at can still be read") {
    FirstStart d;
    d.size = {800, 600};
    start_skirmish(d);
    d.press(Key::f2);
    d.settle();
    REQUIRE_FALSE(d.says("duelling.point_to_read"));
    point_at(d, "ladybird-squire");
    CHECK(d.shows("Ladybird Squire"));
}

TEST_CASE("a card is dragged from the hand to play it") {
    FirstStart d;
    d.click("game.tutorial");
    d.settle();
    const Vec2 card = point_on(d, "ashtail-fox");
    d.drag(card, card - Vec2{0, 20});
    CHECK(game_of(d).moves_made() == 0);
    d.drag(card, card - Vec2{0, 200});
    d.settle();
    CHECK(duel_table(d).sides[0][duel::Zone::monsters].size() == 1);
}

TEST_CASE("the tutorial leads to a win, and allows only its own moves") {
    FirstStart d;
    d.click("game.tutorial");
    d.settle();
    d.click(point_on(d, "powder-keg"));
    CHECK(d.says("duelling.follow_lesson"));
    while (duel_play(d).awaits() == Awaits::viewer) {
        CHECK(d.shows(local_duel(d).lesson()->text.at("en")));
        if (duel_table(d).prompt == duel::Prompt::response && duel_table(d).chain.empty())
            CHECK(d.shows("Slag Scorpion attacked Ashtail Fox. Activate a card"));
        const Move move = duel_play(d).choices().at(0);
        if (move.act == Act::attack && move.target == duel::no_card) {
            point_at(d, "sunmane-lion");
            CHECK(d.says(message("duelling.changed", "ATK", 3100, 2400)));
        }
        by_pointer(d, move);
    }
    CHECK(d.shows("try a whole duel"));
    d.click("won.lobby");
    CHECK(d.says("duelling.tutorial_done"));
}

TEST_CASE("a puzzle is failed, tried again and solved") {
    FirstStart d;
    const std::vector<std::string> ids = scenarios_for(d.content.catalog(), duel::Purpose::puzzle);
    d.click("game.puzzles");
    d.click("map.play");
    d.settle();
    duel_until(d, [&] { return d.has("act.end"); });
    by_pointer(d, {0, Act::end});
    duel_until(d, never);
    CHECK(d.says("duelling.unsolved"));
    d.click("won.again");
    d.settle();
    while (duel_play(d).awaits() == Awaits::viewer) by_pointer(d, advice(d, Bot::hard));
    CHECK(d.says("duelling.solved"));
    d.click("won.new");
    CHECK(local_duel(d).sitting().slot.name == ids[1]);
    d.press(Key::escape);
    d.click("game.puzzles");
    CHECK(d.says(message("duelling.puzzles_solved", 1, ids.size())));
}

TEST_CASE("a puzzle that is left midway waits, and its stars are on the map") {
    FirstStart d;
    d.click("game.puzzles");
    d.click("map.play");
    d.settle();
    while (!local_duel(d).sitting().begun()) by_pointer(d, advice(d, Bot::hard));
    const GameId id = local_duel(d).sitting().id;
    d.click("bar.lobby");
    d.click("game.puzzles");
    d.click("map.play");
    d.settle();
    CHECK(local_duel(d).sitting().id == id);
    while (duel_play(d).awaits() == Awaits::viewer) by_pointer(d, advice(d, Bot::hard));
    CHECK(d.says("duelling.solved"));
    d.click("won.lobby");
    d.click("game.puzzles");
    CHECK(d.says(message("map.title", 3)));
}

TEST_CASE("between two people a curtain hides the table whenever the screen changes hands") {
    FirstStart d;
    start_duel(d, two_players);
    int curtains = 0;
    int offers = 0;
    std::optional<Seat> holder;
    duel_until(d, [&] {
        if (d.has("curtain.lift")) {
            ++curtains;
            holder = game_of(d).status().to_move;
            CHECK(d.shell.picture().quads.empty());
            for (const auto& [id, card] : all_cards(d.content.catalog())) CHECK_FALSE(d.shows(card.name.at("en")));
        } else if (d.has("offer.take")) {
            ++offers;
            for (const duel::Piece& piece : duel_table(d).pieces)
                CHECK((piece.is_public() || piece.face == duel::unknown_face));
        } else {
            CHECK(duel_play(d).viewer() == holder);
        }
        return false;
    });
    CHECK(curtains >= duel_table(d).turn);
    CHECK(offers > 0);
    CHECK_FALSE(d.has("bar.undo"));
    CHECK(d.says(message("duelling.winner", "Player " + std::to_string(game_of(d).status().winner.value() + 1))));
    CHECK(statistics_of(d.player.history()).played == 0);
    CHECK(statistics_of(d.player.history(), Company::screen).played == 1);
    const Value replay = *d.player.store().record_of(d.player.history().at(0).id);
    CHECK((*game_from_record(replay))->status().over);
}

TEST_CASE("after both have looked at the screen, no hand shows until the curtain is lifted") {
    FirstStart d;
    start_duel(d, two_players);
    duel_until(d, [&] { return d.has("offer.take"); });
    while (d.has("offer.take")) {
        d.press(Key::p);
        d.settle();
    }
    d.click("curtain.lift");
    d.settle();
    CHECK(duel_play(d).view() == game_of(d).view(game_of(d).status().to_move));
}

TEST_CASE("conceding loses, and a rematch lets the other side go first") {
    FirstStart d;
    start_duel(d, easy);
    until_turn(d, 3);
    concede(d);
    CHECK(d.says("duelling.lost"));
    CHECK(d.player.history().at(0).outcome == Outcome::lost);
    d.click("won.again");
    CHECK(game_of(d).setup().first == 1);
    CHECK_FALSE(game_of(d).status().over);
}

TEST_CASE("a finished duel that goes on under a copy of its rules is a playtest like any other") {
    FirstStart d;
    start_duel(d, easy);
    until_turn(d, 3);
    concede(d);
    REQUIRE(local_duel(d).sitting().recorded);
    d.shell.midend().go_on_as("duel");
    CHECK(local_duel(d).sitting().slot == Slot::playtest("duel"));
    CHECK_FALSE(local_duel(d).sitting().recorded);
}

TEST_CASE("undo takes a move back, and marks the duel as assisted") {
    FirstStart d;
    start_duel(d, easy);
    const duel::View before = duel_play(d).view();
    by_pointer(d, advice(d));
    CHECK(duel_play(d).view() != before);
    CHECK_FALSE(d.says("label.assisted"));
    d.press(Key::z, Key::control);
    d.settle();
    CHECK(duel_play(d).view() == before);
    CHECK(d.says("label.assisted"));
    until_turn(d, 3);
    concede(d);
    CHECK(d.player.history().at(0).conduct.assisted);
}

TEST_CASE("a duel is saved after every move, and resumed by the next run") {
    const ScratchFolder home;
    duel::View left;
    {
        Driver d(home.path);
        d.dice = Rng(7);
        start_duel(d, easy);
        until_turn(d, 3);
        left = duel_play(d).view();
    }
    Driver d(home.path);
    d.click("game.duel");
    d.settle();
    CHECK(duel_play(d).view() == left);
    CHECK(game_of(d).players().bots[1] == Bot::easy);
    until_turn(d, 5);
    CHECK(duel_table(d).turn == 5);
}

TEST_CASE("a set trap is offered as often as the setting says") {
    std::map<Responses, int> asked;
    for (const Responses wanted : {Responses::always, Responses::when_useful, Responses::never}) {
        FirstStart d;
        d.set([&](Settings& settings) { settings.play.responses = wanted; });
        d.click("game.duel");
        d.choose("duel.own_deck", "tide");
        d.click("duel.start");
        d.settle();
        while (duel_table(d).turn < 7 && duel_play(d).awaits() == Awaits::viewer) {
            const bool responds = duel_table(d).prompt == duel::Prompt::response;
            asked[wanted] += responds ? 1 : 0;
            by_pointer(d, responds ? Move{0, Act::pass} : advice(d));
        }
    }
    CHECK(asked[Responses::never] == 0);
    CHECK(asked[Responses::when_useful] > 0);
    CHECK(asked[Responses::always] > asked[Responses::when_useful]);
}

TEST_CASE("a deck built from the start sheet is chosen there, and the lobby opens the builder too") {
    FirstStart d;
    d.click("game.decks");
    CHECK(d.says("decks.legal"));
    d.press(Key::escape);

    d.click("game.duel");
    d.click("duel.decks");
    d.click("decks.more=coal-sprite");
    d.click("decks.back");
    d.click("duel.start");
    CHECK(game_of(d).setup().decks[0].size() == 41);
}
