#include "core/data/json.hpp"
#include "core/games/duel/room/duel_sight.hpp"
#include "core/room/update.hpp"
#include "tests/core/room/png_shape.hpp"
#include "tests/core/room/venue.hpp"

#include "tests/core/games/duel/support.hpp"
#include "tests/support/tables.hpp"
#include <set>

using namespace baize;
using namespace baize::room;
using namespace baize::test;

namespace {

// It sorts straight after the card, so a shuffle puts it where the card would have gone.
std::string twin_of(const std::string& id) { return id + "-0"; }

// Gives each card a twin that is another card altogether, but can be set wherever it can.
SharedContent with_twins() {
    room::DuelContent duel = *duel_content()->as<room::DuelContent>();
    const auto sets_alike = [&](const duel::Card& one, const duel::Card& other) {
        if (one.is_monster() != other.is_monster() || one.summon != other.summon) return false;
        if (!one.is_monster()) return (one.subtype == duel::Subtype::field) == (other.subtype == duel::Subtype::field);
        return duel.rules.tributes_for(one.level) == duel.rules.tributes_for(other.level);
    };
    Rng rng(1);
    for (const auto& [id, card] : all_cards(shipped())) {
        std::vector<const duel::Card*> others;
        for (const auto& [other_id, other] : all_cards(shipped())) {
            if (other_id != id && sets_alike(card, other)) others.push_back(&other);
        }
        duel::Card& twin = duel.cards[twin_of(id)] = others.empty() ? card : *rng.pick(others);
        twin.id = twin_of(id);
    }
    duel.rules = duel::Rules(duel.rules, duel.cards);
    return shared(duel);
}

struct SeatedPair {
    SeatedPair(const SharedContent& content, std::uint64_t seed, const duel::Deck& deck)
        : venue({}, seed), players{&venue.open(content)} {
        players.push_back(&venue.join(*players[0], "Bo"));
        eye = &venue.watch(*players[0]);
        REQUIRE(venue.attempt(*players[0], PickDeck{"ember"}).empty());
        REQUIRE(venue.attempt(*players[1], BringDeck{deck.cards}).empty());
        REQUIRE(venue.attempt(*players[0], Start{}).empty());
    }

    Venue venue;
    std::vector<Visitor*> players;
    Visitor* eye = nullptr;
};

// Keeps a deck of its own, whose cards are those of `model` under other ids. `disguise` may change any of them.
SharedContent keeping(const std::string& model, const std::string& deck_id,
                      const std::function<void(duel::Card&)>& disguise) {
    room::DuelContent duel = *duel_content()->as<room::DuelContent>();
    duel::Deck deck{.cards = duel.decks.at(model).cards};
    for (DeckLine& line : deck.cards) {
        duel::Card card = duel.cards.at(line.card);
        card.art = card.id = "own-" + card.id;
        disguise(card);
        line.card = card.id;
        duel.pictures[card.art] = shaped_as_png(card.id);
        duel.kept.cards[card.id] = card;
    }
    duel.kept.decks[deck_id] = deck;
    return shared(duel);
}

struct Hosting {
    Hosting(const SharedContent& content, std::uint64_t seed, const std::string& deck, bool for_a_bot)
        : venue({}, seed), host(venue.open(duel_content())), guest(venue.join(host, "Bo")), eye(venue.watch(host)) {
        if (for_a_bot) {
            venue.send(host, Sit{false});
            venue.send(host, AddBot{});
        }
        venue.send(host, Edit{content});
        REQUIRE(venue.attempt(host, PickDeck{deck, for_a_bot ? host.room().seats[1].id : 0}).empty());
        REQUIRE(venue.attempt(host, Start{}).empty());
    }

    Venue venue;
    Visitor& host;
    Visitor& guest;
    Visitor& eye;
};

} // namespace

TEST_CASE("two duels that differ only in what a seat cannot see send it, and a spectator, the same bytes") {
    const SharedContent content = with_twins();
    int hidden_on_field = 0;
    for (int seed = 1; seed <= 9; ++seed) {
        CAPTURE(seed);
        duel::Deck deck = *shipped().find<duel::Deck>(std::array{"tide", "gale", "grove"}[seed % 3]);
        SeatedPair first(content, seed, deck);
        Rng rng(seed);
        std::set<std::string> seen;
        for (int move = 0; move < 90 && first.venue.play_one(first.players, rng); ++move)
            seen.merge(ids_shown(*first.players[0]->latest));

        for (DeckLine& line : deck.cards) {
            if (!seen.contains(line.card)) line.card = twin_of(line.card);
        }
        SeatedPair second(content, seed, deck);
        for (const std::string& move : first.venue.stored.begin()->second.moves) {
            CAPTURE(move);
            Visitor& mover = *second.players[duel::parse_move(move)->seat];
            REQUIRE(second.venue.attempt(mover, Answer{1, mover.latest->decision, move}).empty());
        }
        CHECK((second.players[0]->heard == first.players[0]->heard));
        CHECK((second.eye->heard == first.eye->heard));

        const DuelUpdate& one = *first.players[1]->latest->as<room::DuelUpdate>();
        const DuelUpdate& twin = *second.players[1]->latest->as<room::DuelUpdate>();
        CHECK(ids_shown(*first.players[1]->latest) != ids_shown(*second.players[1]->latest));
        for (int id = 0; id < count_of(one.view.table.pieces); ++id) {
            const duel::Piece& piece = one.view.table.pieces[id];
            if (!on_field(piece.zone) || piece.face == duel::unknown_face) continue;
            const duel::Face other = twin.view.table.pieces[id].face;
            hidden_on_field += one.seen->rules.card(piece.face).id != twin.seen->rules.card(other).id ? 1 : 0;
        }
    }
    CHECK(hidden_on_field >= 6);
}

TEST_CASE("at every point of a duel, an update is the same however the unseen cards lie") {
    const SharedContent content = duel_content();
    const duel::Rules& rules = content->as<room::DuelContent>()->rules;
    const auto bytes = [&](const duel::State& state, std::optional<Seat> seat) {
        return write_update({content, 1, true, seat, 1, std::make_shared<DuelUpdate>(sight_of(rules, state, {}, seat))})
            .frame;
    };
    const auto [one, another] = GENERATE(std::pair{"ember", "tide"}, std::pair{"gale", "grove"});
    Rng rng(7);
    duel::State state =
        duel::Engine::start(rules, {7, 0, {*shipped().find<duel::Deck>(one), *shipped().find<duel::Deck>(another)}});
    int differing = 0;
    for (int move = 0; !state.outcome; ++move) {
        CAPTURE(move);
        for (const Seat seat : {0, 1}) {
            const duel::State other = sample_from(rules, view_of(rules, state, seat), rng);
            differing += other.pieces != state.pieces ? 1 : 0;
            // What a player is offered from their own deck depends on where those cards are.
            if (seat != state.to_move || state.prompt != duel::Prompt::cards)
                REQUIRE(bytes(other, seat) == bytes(state, seat));
            if (move % 2 == seat) REQUIRE(bytes(other, std::nullopt) == bytes(state, std::nullopt));
        }
        const duel::Move chosen = rng.pick(sight_of(rules, state, {}, state.to_move).choices);
        state = duel::Engine::play(rules, state, chosen)->state;
    }
    CHECK(differing > 100);
}

TEST_CASE("two hosts that differ only in what they keep send a guest, and a spectator, the same bytes") {
    int differing = 0;
    for (int seed = 1; seed <= 6; ++seed) {
        CAPTURE(seed);
        const std::string model = std::array{"tide", "gale", "grove"}[seed % 3];
        Hosting first(keeping(model, "/mine", [](duel::Card& /*card*/) {}), seed, "/mine", false);
        Rng rng(seed);
        std::set<std::string> seen;
        for (int move = 0; move < 120 && first.venue.play_one({&first.host, &first.guest}, rng); ++move)
            seen.merge(ids_shown(*first.guest.latest));

        // Each card that was never shown becomes another, which sorts to the same place.
        const SharedContent unedited = keeping(model, "/unreleased", [&](duel::Card& card) {
            if (seen.contains(card.id)) return;
            card.art = card.id = twin_of(card.id);
            card.name = {{"en", "Unreleased"}};
            card.atk = card.is_monster() ? card.atk + 1 : 0;
            ++differing;
        });
        // And there are more of them, which could respond to things that no offered card can.
        DuelContent other = *unedited->as<DuelContent>();
        Kept& kept = other.kept;
        for (const std::string event : {"moved", "drew", "damaged", "set", "phase"}) {
            std::string set = R"({"format":1,"card":[{"kind":"trap","id":"a-)";
            set.append(event).append(R"(","effect":[{"on":{"event":")").append(event);
            const auto trap = read_cards(*parse_json(set + R"("},"do":[{"op":"heal","amount":1}]}]}]})"));
            REQUIRE(trap);
            kept.cards.insert(*trap->begin());
        }
        kept.decks["/spare"] = *shipped().find<duel::Deck>("ember");

        Hosting second(shared(other), seed, "/unreleased", false);
        for (const std::string& move : first.venue.stored.begin()->second.moves) {
            CAPTURE(move);
            Visitor& mover = duel::parse_move(move)->seat == 0 ? second.host : second.guest;
            REQUIRE(second.venue.attempt(mover, Answer{1, mover.latest->decision, move}).empty());
        }
        second.venue.send(second.host, Edit{keeping("ember", "/next", [](duel::Card& /*card*/) {})});
        for (Hosting* each : {&first, &second}) {
            each->venue.drop(each->guest);
            each->venue.reconnect(each->guest);
        }
        CHECK((second.guest.heard == first.guest.heard));
        CHECK((second.eye.heard == first.eye.heard));
        CHECK((second.host.heard != first.host.heard));
        CHECK(first.guest.heard.find(R"({"type":"picture")") != std::string::npos);
    }
    CHECK(differing > 30);
}

TEST_CASE("a bot's kept deck is no more told than the host's") {
    const auto as_it_is = [](duel::Card& /*card*/) {};
    const Hosting first(keeping("tide", "/one", as_it_is), 1, "/one", true);
    const Hosting second(keeping("gale", "/another", as_it_is), 1, "/another", true);
    REQUIRE(first.guest.latest);
    CHECK((second.guest.heard == first.guest.heard));
    CHECK((second.eye.heard == first.eye.heard));
}

TEST_CASE("nobody else learns which of a trigger's alternatives are open") {
    const auto offered = [](const std::string& in_deck) {
        return duel::staged(R"(
            steps = ["A summon fork"]
            a = { hand = ["fork"], deck = [")" +
                            in_deck + R"("] }
            [[card]]
            id = "fork"
            level = 4
            effect = [
                { mode = "trigger", on = "summoned", optional = true, do = [{ op = "move", to = "hand", what = { zone = "deck", side = "you", card = "key" } }] },
                { mode = "or", do = [{ op = "heal", amount = 1 }] }]
            [[card]]
            id = "key"
            [[card]]
            id = "stone")");
    };
    const duel::Duel both = offered("key");
    const duel::Duel one = offered("stone");
    REQUIRE(both.match().state().prompt == duel::Prompt::option);
    REQUIRE(one.match().state().prompt == duel::Prompt::confirm);
    for (const std::optional<Seat> other : {std::optional<Seat>(1), std::optional<Seat>()}) {
        const duel::State first = sight_of(both.rules(), both.match().state(), {}, other).view.table;
        const duel::State second = sight_of(one.rules(), one.match().state(), {}, other).view.table;
        CHECK(first.prompt == second.prompt);
        CHECK(first.task.link.effect == second.task.link.effect);
    }
}
