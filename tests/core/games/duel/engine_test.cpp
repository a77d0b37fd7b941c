#include "core/data/json.hpp"
#include "core/games/duel/content/duel_text.hpp"
#include "tests/core/games/duel/random_cards.hpp"
#include "tests/core/games/duel/support.hpp"

namespace baize::duel {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 3> pairings{
    {{"ember", "tide"}, {"gale", "grove"}, {"first-sparks", "first-roots"}}};

void check_moves(const Duel& duel, Rng& rng) {
    const State& state = duel.match().state();
    const std::vector<Move> moves = Engine::moves(duel.rules(), state);
    for (const Move& move : moves) {
        REQUIRE(Engine::play(duel.rules(), state, move));
        REQUIRE(parse_move(notate(move)) == move);
    }
    for (int i = 0; i < 30; ++i) {
        Move move = rng.pick(moves);
        if (rng.below(3) == 0) move.act = static_cast<Act>(rng.below(count_of(names_of(Act{}))));
        if (rng.below(2) == 0) move.card = rng.between(-1, count_of(state.pieces));
        if (rng.below(8) == 0) move.target = rng.between(-1, count_of(state.pieces));
        if (rng.below(8) == 0) move.effect = rng.between(-1, 3);
        if (rng.below(8) == 0) move.seat = rng.between(-1, 2);
        REQUIRE(duel.check(move).has_value() == (std::ranges::count(moves, move) == 0));
    }
    const CardId card = rng.below(count_of(state.pieces));
    REQUIRE(duel.why_idle(state.to_move, card).has_value() == (std::ranges::count(moves, card, &Move::card) == 0));
}

void check_secrets(const Duel& duel, Seat seat, Rng& rng) {
    const View view = duel.view(seat);
    const State sampled = Engine::sample(duel.rules(), view, rng);
    REQUIRE((Engine::view(duel.rules(), sampled, seat) == view));
    for (const Event& event : duel.last_events(seat)) {
        if (event.what == Happened::drew || event.what == Happened::set)
            REQUIRE(
                (event.face == unknown_face || event.seat == seat || duel.view(seat).table.pieces[event.card].known));
    }
}

} // namespace

TEST_CASE("in random duels just the listed moves play, views keep secrets, and records replay") {
    for (const auto& [one, another] : pairings) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            Duel duel = new_duel(one, another, seed, {{std::nullopt, Bot::hard}});
            Rng rng(seed);
            while (!duel.status().over) {
                check_moves(duel, rng);
                check_secrets(duel, rng.below(2), rng);
                play_one(duel, Bot::random, rng);
            }
            const State last = duel.match().state();
            duel.seek(duel.moves_made() - 3);
            Duel copy = valid(Duel::from_record(*parse_json(to_json(to_value(duel.record(0))))));
            CHECK((copy.match().state() == duel.match().state()));
            CHECK(copy.players() == duel.players());
            copy.seek(copy.moves_made() + 3);
            CHECK((copy.match().state() == last));
        }
    }
}

TEST_CASE("with random cards too, just the listed moves play and views keep secrets") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        const Library library = random_cards(rng, 24);
        const Setup setup{seed, 0, {random_deck(rng, ruleset(), library), random_deck(rng, ruleset(), library)}};
        Duel duel = valid(Duel::start("duel", ruleset(), library, setup));
        while (!duel.status().over && duel.moves_made() < 250) {
            if (duel.match().state().prompt != Prompt::response) {
                check_moves(duel, rng);
                check_secrets(duel, rng.below(2), rng);
            }
            play_one(duel, Bot::random, rng);
        }
    }
}

TEST_CASE("a duel that was stored before triggers could be ordered replays as it was played") {
    const Duel old = staged(R"(
        set = ["chain.choose_order=false", "chain.whole_costs=false"]
        steps = ["A summon ashtail-fox", { settle = true, expect = "game activated one>two" }, "A battle"]
        a = { monsters = ["one", "two"], hand = ["ashtail-fox"] }
        [[card]]
        id = "one"
        effect = [{ mode = "trigger", on = "summoned", do = [{ op = "heal", amount = 1 }] }]
        [[card]]
        id = "two"
        effect = [{ mode = "trigger", on = "summoned", do = [{ op = "heal", amount = 2 }] }])");
    Record record = old.record(0);
    Value chain = *record.rules.find_path("ruleset.chain");
    chain.erase("choose_order");
    chain.erase("whole_costs");
    record.rules.set_path("ruleset.chain", chain);
    const Duel opened = valid(Duel::from_record(to_value(record)));
    CHECK((opened.match().state() == old.match().state()));
    CHECK(opened.key() == records_key("duel", ruleset()));
}

TEST_CASE("a card lands in the zone that its player names, if that is free") {
    const Duel duel = staged(R"(
        steps = ["A summon ashtail-fox @1", "A set powder-keg @5", "A set loose-flagstone @5"]
        a.hand = ["ashtail-fox", "powder-keg", "loose-flagstone"])");
    const Duel copy = valid(Duel::from_record(to_value(duel.record(0))));
    const std::vector<Piece>& pieces = copy.match().state().pieces;
    CHECK(std::array{pieces[0].place, pieces[1].place, pieces[2].place} == std::array{0, 4, 2});
    for (const char* text : {"A pass @1", "A set 1 @0", "A set 1 @8", "A set @1", "A option", "A option 0"})
        CHECK_FALSE(parse_move(text));
}

TEST_CASE("a duel's record says which move is wrong") {
    Record record = new_duel("ember", "tide", 2).record(0);
    record.moves = {{"B end", 0}};
    CHECK(english()(Duel::from_record(to_value(record)).error().front().what) ==
          R"("B end" is refused: The other player has to move first.)");
}

TEST_CASE("either player can concede at any time") {
    Duel duel = new_duel("ember", "tide", 2);
    REQUIRE(duel.status().to_move == 0);
    REQUIRE_FALSE(duel.play({1, Act::concede}, 0));
    CHECK(outcome_text(english(), duel.rules(), duel.view(0), {"Ann", "Bo"}) == "Ann won. Bo conceded.");
    CHECK(duel.check({0, Act::concede}) == Refusal::game_over);
}

TEST_CASE("undo marks a duel against a bot as assisted, and is not offered between people") {
    for (const bool bot : {true, false}) {
        Duel duel = new_duel("ember", "tide", 2, {{std::nullopt, bot ? std::optional(Bot::easy) : std::nullopt}});
        Rng rng(1);
        while (duel.match().state().turn == 1) play_one(duel, Bot::easy, rng);
        CHECK(duel.undo(0) == bot);
        CHECK(duel.players().assisted == bot);
        CHECK(duel.match().state().turn == (bot ? 1 : 2));
    }
}

TEST_CASE("triggers that loop end the duel as a draw that names them") {
    const Duel duel = staged(R"(
        steps = ["A activate bellows-toad", { settle = true, expect = "game result draw, game ending loop" }]
        a.monsters = ["bellows-toad", "echo", "answer"]
        [[card]]
        id = "echo"
        effect = [{ mode = "trigger", on = "damaged", do = [{ op = "heal", who = "foe", amount = 1 }] }]
        [[card]]
        id = "answer"
        effect = [{ mode = "trigger", on = "healed", do = [{ op = "damage", who = "foe", amount = 1 }] }])");
    CHECK(outcome_text(english(), duel.rules(), duel.view(1), {}) ==
          "A draw: these cards kept triggering without end: answer, echo.");
}

TEST_CASE("a set card stops the duel alike whether or not it could be used") {
    for (const std::string card : {"powder-keg", "loose-flagstone"}) {
        const Duel duel =
            staged("steps = [\"A battle\", \"A attack ashtail-fox\"]\na.monsters = [\"ashtail-fox\"]\nb.spells = [\"" +
                   card + "\"]");
        CHECK(duel.status().to_move == 1);
        CHECK(duel.is_worth_asking() == (card == "powder-keg"));
    }
}

TEST_CASE("a card that both have seen is lost track of once anything is set from that hand") {
    int kept_its_id = 0;
    for (int seed = 0; seed < 40; ++seed) {
        const Duel duel = staged("seed = " + std::to_string(seed) + R"(
            steps = ["A set powder-keg"]
            a.hand = [{ card = "powder-keg", known = true }, "ashtail-fox"])");
        const CardId set = duel.view(1).table.sides[0][Zone::spells][0];
        CHECK(duel.view(1).table.pieces[set].face == unknown_face);
        CHECK(duel.view(0).table.pieces[set].face == duel.rules().face_of("powder-keg"));
        kept_its_id += set == 0 ? 1 : 0;
    }
    CHECK((kept_its_id > 10 && kept_its_id < 30));
}

TEST_CASE("an attack's result is foretold only for face-up cards") {
    const Duel duel = staged(R"(a.monsters = ["anvil-ram"]
        b.monsters = [{ card = "stag-duelist", position = "defence" }, { card = "turret-crab", position = "face_down" }])");
    CHECK(expected_clash(duel.rules(), duel.view(0), 0, 1) == Clash{1650, 1400, false, true, 0, 250});
    CHECK_FALSE(expected_clash(duel.rules(), duel.view(0), 0, 2));
}

TEST_CASE("borrowed monsters return, delayed steps run, and changes run out") {
    const Duel duel = staged(R"(
        steps = [
            "A activate loan",
            { settle = true, expect = "ashtail-fox side A, ashtail-fox atk 600, B life 8000" },
            "A end",
            { settle = true, expect = "ashtail-fox side B, ashtail-fox atk 1800, B life 7400" },
        ]
        a.hand = ["loan"]
        b = { monsters = ["ashtail-fox"], deck = ["coal-sprite"] }
        [[card]]
        id = "loan"
        kind = "spell"
        [[card.effect]]
        target = { kind = "monster" }
        do = [
            { op = "control", what = "target", until = "turn_end" },
            { op = "apply", what = "target", grant = [{ mod = "atk", add = 100 }, { mod = "atk", set = 500 }], until = "turn_end" },
            { op = "later", phase = "end", do = [{ op = "damage", who = "foe", amount = { stat = "atk", of = "target" } }] },
        ])");
    CHECK(duel.match().state().lastings.empty());
}

} // namespace baize::duel
