#include "tests/core/room/png_shape.hpp"
#include "tests/core/room/venue.hpp"
#include "tests/support/tables.hpp"

using namespace baize;
using namespace baize::room;
using namespace baize::test;

namespace {

SharedContent edited(const SharedContent& content, const std::function<void(DuelContent&)>& edit) {
    DuelContent copy = *content->as<DuelContent>();
    edit(copy);
    return shared(copy);
}

} // namespace

TEST_CASE("six players and a spectator see one race, and play again when all have asked") {
    Venue venue;
    const auto players = venue.seat(race_content(), 6);
    Visitor& eye = venue.watch(*players[0]);
    CHECK(venue.join(*players[0], "Late").goodbye() == "room.refusal.started");
    CHECK(venue.attempt(eye, Answer{1, 1, "1 roll"}) == "room.refusal.spectating");
    venue.play_out(players);
    REQUIRE(eye.latest->status().winner);
    for (Visitor* player : players) {
        CHECK(player->latest->as<room::RaceUpdate>()->view == eye.latest->as<room::RaceUpdate>()->view);
        CHECK(eye.room().progress == GameProgress::over);
        venue.send(*player, Rematch{});
    }
    CHECK(eye.room().round == 2);
    CHECK(eye.latest->fresh);
    CHECK(players[0]->is_asked());
}

TEST_CASE("a duel is played out between two guests, and another against a bot") {
    Venue venue;
    const auto players = venue.seat(duel_content());
    const Visitor& eye = venue.watch(*players[0]);
    venue.play_out(players);
    CHECK(players[1]->latest->as<room::DuelUpdate>()->view.table.outcome ==
          players[0]->latest->as<room::DuelUpdate>()->view.table.outcome);
    CHECK(eye.latest->status().over);

    Visitor& host = venue.open(duel_content("duel-basic"));
    CHECK(venue.attempt(host, Start{}) == "room.refusal.too_few");
    venue.send(host, AddBot{Bot::easy});
    CHECK(venue.attempt(host, AddBot{}) == "room.refusal.full");
    venue.send(host, Start{});
    venue.play_out({&host});
    CHECK(host.latest->status().winner);
}

TEST_CASE("a room is entered by its code and password, and guessing is cut short") {
    Venue venue({.wrong_guesses = 3});
    const Visitor& host = venue.open(race_content(), "비밀");
    const std::string code = host.room().code;
    CHECK(venue.enter({"", code, "비밀"}).goodbye() == "room.refusal.name");
    CHECK(venue.enter({"Bo", code, "비밀", false, "duel"}).goodbye() == "room.refusal.other_game");
    CHECK(venue.enter({"Bo", code}).goodbye() == "room.refusal.password");
    CHECK(venue.enter({"Bo", code, "비"}).goodbye() == "room.refusal.password");
    CHECK(venue.enter({"Bo", "222222"}).goodbye() == "room.refusal.no_such_room");
    CHECK(venue.enter({"Bo", code, "비밀"}).goodbye() == "room.refusal.guesses");
    CHECK(venue.enter({"Cy"}, "10.0.0.2").goodbye() == "room.refusal.password");
    CHECK(venue.enter({"Cy", "", "비밀"}, "10.0.0.2").guest->link() == Link::waiting);
    CHECK(venue.enter({"Cy", code, "비밀"}, "10.0.0.2").room().code == code);
    venue.pass(61'000);
    CHECK(venue.enter({"Ann", code, "비밀"}).room().seats.back().name == "Ann (2)");
}

TEST_CASE("two who open a room at once meet, and a window's server opens rooms only for its key") {
    Venue venue;
    const room::Entry entry{
        .name = "Ann", .opening = Opening{.content = race_content(), .unless_one_is_open = true, .open_to_all = true}};
    const Visitor& first = venue.enter(entry);
    CHECK(venue.enter(entry).room().code == first.room().code);

    Venue window({}, 1, "key");
    CHECK(window.enter(entry).goodbye() == "room.refusal.no_new_rooms");
    const Opening unlisted{.content = race_content(), .listed = false, .key = "key"};
    CHECK(window.enter({.name = "Ann", .opening = unlisted}).room().you_host());
    CHECK(window.house().listings(10).empty());
    CHECK(window.enter({"Bo"}).goodbye() == "room.refusal.no_open_room");
}

TEST_CASE("looking for any room and finding no seat is not logged, and a wrong code is") {
    Venue venue;
    CHECK(venue.enter({"Bo"}).goodbye() == "room.refusal.no_open_room");
    CHECK(venue.log.empty());

    venue.seat(race_content());
    venue.log.clear();
    CHECK(venue.enter({"Bo"}).goodbye() == "room.refusal.started");
    CHECK(venue.log.empty());
    venue.enter({"Bo", "222222"});
    CHECK(venue.log == std::vector<std::string>{"10.0.0.1 disconnected: room.refusal.no_such_room"});
}

TEST_CASE("only the host rules the room, and someone removed stays out") {
    Venue venue;
    Visitor& host = venue.open(race_content());
    Visitor& guest = venue.join(host, "Bo", "10.0.0.2");
    for (const Command& command : std::vector<Command>{Start{}, AddBot{}, Remove{host.room().you}, SetTimer{5},
                                                       Reopen{}, Decide{}, Edit{race_content("race-long")}})
        CHECK(venue.attempt(guest, command) == "room.refusal.host_only");
    venue.send(guest, Sit{false});
    CHECK(host.room().spectators.size() == 1);
    venue.send(host, Remove{guest.room().you});
    CHECK(guest.goodbye() == "room.refusal.removed");
    CHECK(venue.join(host, "Bo again", "10.0.0.2").goodbye() == "room.refusal.removed");

    const Visitor& heir = venue.join(host, "Cy", "10.0.0.3");
    venue.send(host, Leave{});
    CHECK(heir.room().you_host());
}

TEST_CASE("a guest picks or brings a deck, which must be legal and is not told to the other side") {
    Venue venue;
    Visitor& host = venue.open(duel_content());
    Visitor& guest = venue.join(host, "Bo");
    const std::string heard = host.heard;
    CHECK(venue.attempt(guest, PickDeck{"none"}) == "room.refusal.no_such_deck");
    venue.send(guest, PickDeck{"tide"});
    CHECK(guest.room().seats[1].deck == "tide");
    duel::Deck deck = *shipped().find<duel::Deck>("gale");
    CHECK(venue.attempt(guest, BringDeck{{{"no-such-card"}}}) == "room.refusal.no_such_card");
    CHECK_FALSE(venue.attempt(guest, BringDeck{{deck.cards[0]}}).empty());
    CHECK(venue.attempt(guest, BringDeck{deck.cards}).empty());
    CHECK(host.heard == heard);

    venue.send(host, Start{});
    const duel::State& table = guest.latest->as<room::DuelUpdate>()->view.table;
    REQUIRE_FALSE(table.sides[1][duel::Zone::hand].empty());
    for (const duel::CardId id : table.sides[1][duel::Zone::hand])
        CHECK(deck.copies_of(guest.latest->as<room::DuelUpdate>()->seen->rules.card(table.pieces[id].face).id) > 0);
}

TEST_CASE("the host's edits reach the guests at once while waiting, and otherwise at the rematch") {
    const SharedContent first = edited(duel_content(), [](DuelContent& duel) {
        duel.rules.life = 1234;
        duel.cards.begin()->second.name["ko"] = "새 이름";
        duel.pictures[duel.cards.begin()->second.art] = shaped_as_png(std::string("\0\xff\x01", 3));
    });
    const SharedContent second = edited(first, [](DuelContent& duel) { duel.rules.life = 4321; });
    Venue venue;
    Visitor& host = venue.open(duel_content());
    Visitor& guest = venue.join(host, "Bo");
    CHECK(venue.attempt(host, Edit{race_content()}) == "room.refusal.other_game");
    venue.send(host, Edit{first});
    CHECK(guest.guest->content()->as<room::DuelContent>()->cards == first->as<room::DuelContent>()->cards);
    CHECK(guest.guest->content()->as<room::DuelContent>()->pictures == first->as<room::DuelContent>()->pictures);

    venue.send(host, Start{});
    venue.send(host, Edit{second});
    CHECK(guest.room().edits_waiting);
    venue.restart();
    venue.reconnect(host);
    venue.reconnect(guest);
    CHECK(guest.heard.find("4321") == std::string::npos);
    CHECK(guest.latest->as<room::DuelUpdate>()->view.table.sides[0].life == 1234);
    venue.send(guest, Concede{});
    CHECK(host.latest->status().winner == 0);
    venue.send(host, Rematch{});
    venue.send(guest, Rematch{});
    CHECK(guest.latest->as<room::DuelUpdate>()->view.table.sides[0].life == 4321);
}

TEST_CASE("a turn timer moves for whoever is too slow") {
    Venue venue;
    const auto players = venue.seat(GENERATE(race_content(), duel_content()));
    const Visitor& slow = **std::ranges::find_if(players, &Visitor::is_asked);
    venue.send(*players[0], SetTimer{10});
    venue.pass(9900);
    CHECK(players[1]->guest->time_left() == 100);
    CHECK(slow.latest->decision == 1);
    venue.pass(100);
    CHECK(slow.latest->decision == 2);
    CHECK(players[1]->was_told("room.notice.out_of_time"));
}

TEST_CASE("after the grace period the host chooses: wait, a bot, or a forfeit") {
    Venue venue;
    const auto players = venue.seat(race_content());
    Visitor& host = *players[0];
    Visitor& guest = *players[1];
    const MemberId id = guest.room().you;
    venue.drop(guest);
    venue.send(host, host.answer());
    CHECK(venue.attempt(host, Decide{id, Ruling::forfeit}) == "room.refusal.not_now");
    venue.pass(Limits().grace);
    CHECK(host.room().seats[1].presence == Presence::overdue);

    SECTION("wait") {
        venue.send(host, Decide{id, Ruling::wait});
        CHECK(host.room().seats[1].presence == Presence::away);
        venue.pass(Limits().grace);
        CHECK(host.room().seats[1].presence == Presence::overdue);
    }
    SECTION("a bot, until they are back") {
        venue.send(host, Decide{id, Ruling::bot});
        venue.pass(Limits().bot_pause);
        venue.reconnect(guest);
        CHECK(guest.latest->decision == 2);
        CHECK_FALSE(host.room().seats[1].bot);
    }
    SECTION("a forfeit") {
        venue.send(host, Decide{id, Ruling::forfeit});
        CHECK(host.latest->status().winner == 0);
        venue.reconnect(guest);
        CHECK(guest.goodbye() == "room.refusal.seat_gone");
    }
}

TEST_CASE("guests are told when the server stops, and know whether to keep trying") {
    const bool for_good = GENERATE(false, true);
    Venue venue;
    const auto players = venue.seat(race_content());
    venue.shut(message("room.link.closed"), for_good);
    CHECK(players[1]->guest->why().key == "room.link.closed");
    CHECK(players[1]->guest->link() == (for_good ? Link::closed : Link::reconnecting));
    CHECK(venue.stored.empty() == for_good);
}

TEST_CASE("a room that everyone has left is closed, and one that they dropped from waits") {
    Venue venue({.empty_game = 100'000});
    for (Visitor* player : venue.seat(race_content())) venue.send(*player, Leave{});
    CHECK(venue.stored.empty());
    for (Visitor* player : venue.seat(race_content())) venue.drop(*player);
    venue.pass(99'000);
    CHECK(venue.house().rooms() == 1);
    venue.pass(2000);
    CHECK(venue.stored.empty());
}
