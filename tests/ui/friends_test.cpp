#include "app/games/duel/files/table_content.hpp"
#include "app/games/duel/ui/local_duel_screen.hpp"
#include "tests/driver/duelling.hpp"
#include "tests/driver/friend.hpp"
#include "tests/ui/ui_test.hpp"

#include "app/games/race/ui/race_room_table.hpp"
#include "core/profile/statistics.hpp"
#include "tests/support/tables.hpp"
#include <fstream>

using namespace baize;
using namespace baize::test;

namespace {

// A server apart from the window, with a room that someone else has opened.
struct Elsewhere : ScratchFolder {
    Elsewhere(Driver& d, const room::SharedContent& content, const std::string& password = "")
        : server(*net::Server::start({.store = path / "rooms", .port = 0, .discovery_port = 0})),
          host(d, server->own_address(),
               {.name = "Host", .password = password, .opening = room::Opening{.content = content}}) {}

    std::string invitation() const { return to_text(room::Invitation{server->own_address(), host.room().code}); }

    std::unique_ptr<net::Server> server;
    Friend host;
};

room::SharedContent short_race() {
    race::Rules rules = *shipped().find<race::Rules>("race");
    rules.name = {{"en", "Short cut"}};
    rules.squares.resize(7);
    return *room::checked(room::RaceContent("short", rules));
}

void join(Driver& d, Elsewhere& there) {
    d.click("lobby.friends");
    d.fill_in("friends.invitation", there.invitation());
    d.click("friends.join");
    there.host.until([&] { return d.has("room.sit") && there.host.room().seats.size() == 2; });
    d.settle();
}

// A set of that many monsters, each with a picture of its own, and a deck of the first forty.
void write_library(const Path& data_folder, const std::string& id, int cards) {
    const Path content = data_folder / "content";
    std::filesystem::create_directories(content / "cards/art");
    std::string set;
    std::string deck = "cards = [";
    for (int at = 0; at < cards; ++at) {
        const std::string card = id + "-" + std::to_string(at);
        set.append("[[card]]\nid = \"").append(card).append("\"\nart = \"art/").append(card).append(".svg\"\n");
        if (at < 40) deck.append("\"").append(card).append("\", ");
        std::ofstream(content / "cards/art" / (card + ".svg"))
            << R"(<svg xmlns="http://www.w3.org/2000/svg" width="60" height="50"><circle r=")" << at + 1
            << R"("/></svg>)";
    }
    REQUIRE_FALSE(write_file(content / "cards" / (id + ".toml"), set));
    REQUIRE_FALSE(write_file(content / "decks" / (id + ".toml"), deck + "]\n"));
}

void offer_set(Driver& d, const std::string& id) {
    d.click("room.offer");
    d.settle();
    d.click("offer.own." + id);
    d.click("offer.apply");
}

void race_to_the_end(Driver& d, Friend& other) {
    other.until([&] {
        other.play();
        if (other.latest && !other.latest->status().over) d.press(Key::space);
        return d.has("won.again");
    });
    d.settle();
}

} // namespace

TEST_CASE("a guest finds a room, is told of a wrong password, knocks, and races under the host's rules", "[threads]") {
    FirstStart d;
    Elsewhere there(d, short_race(), "열려라");
    d.shell.room_session().reach.look_at = {{"127.0.0.1", there.server->discovery_port().value()}};
    d.click("lobby.friends");
    net::Finder finder(d.shell.room_session().reach.look_at);
    there.host.until([&] { return finder.poll(); });
    const std::string listed = "friends.room." + std::to_string(finder.rooms().at(0).listing.door);
    there.host.until([&] { return d.has(listed); });
    CHECK(d.shows("Short cut"));
    d.fill_in("friends.name", "%s ## 민");
    d.click(listed);
    there.host.until([&] { return d.says("room.refusal.password"); });
    d.fill_in("friends.password", "열려라");
    const auto knock = [&] {
        d.click(listed);
        there.host.until([&] { return d.says("room.link.waiting") && there.host.room().knocks.size() == 1; });
        return there.host.room().knocks[0].number;
    };
    knock();
    d.click("friends.cancel");
    there.host.until([&] { return there.host.room().knocks.empty() && d.has(listed); });
    there.host.client->send(room::TurnAway{knock()});
    there.host.until([&] { return d.says("room.refusal.turned_away") && there.host.room().knocks.empty(); });
    there.host.client->send(room::Admit{knock()});
    there.host.until([&] { return d.says("friends.host_starts") && there.host.room().seats.size() == 2; });
    CHECK(there.host.room().seats[1].name == "%s ## 민");
    CHECK(d.shows("%s ## 민"));

    d.settle();
    d.fill_in("chat.text", "안녕 {0} %n");
    d.press(Key::enter);
    there.host.until(
        [&] { return !there.host.client->chat().empty() && !there.host.client->chat().back().text.empty(); });
    CHECK(there.host.client->chat().back().text == "안녕 {0} %n");

    there.host.client->send(room::Start{});
    race_to_the_end(d, there.host);
    const ui::RaceScreen& screen = dynamic_cast<ui::RaceRoomTable&>(*d.shell.screen()).table();
    CHECK(screen.rules.finish() == 7);
    CHECK(screen.retelling.view() == there.host.latest->as<room::RaceUpdate>()->view);
    CHECK(statistics_of(d.player.history()).played == 0);
    CHECK(statistics_of(d.player.history(), Company::room).played == 1);
    const Value replay = *d.player.store().record_of(d.player.history().at(0).id);
    CHECK((*game_from_record(replay))->status().over);

    d.click("won.again");
    there.host.client->send(room::Rematch{});
    there.host.until([&] { return there.host.latest->round == 2 && d.has("racing.roll"); });
    there.host.client->send(room::Remove{there.host.room().seats[1].id});
    there.host.until([&] { return d.says("room.refusal.removed"); });
    d.click("answer.1");
    CHECK(d.has("lobby.search"));
    CHECK_FALSE(std::filesystem::exists(d.path / "room.ticket"));
}

TEST_CASE("a guest whose window closes comes back to the same seat") {
    const ScratchFolder folder;
    auto d = std::make_unique<Driver>(folder.path);
    const ScratchFolder servers;
    const auto server = *net::Server::start({.store = servers.path / "rooms", .port = 0});
    net::Client host(server->own_address(), {.name = "Host", .opening = room::Opening{.content = short_race()}});
    const auto until = [&](const std::function<bool()>& done) {
        d->wait_until([&] {
            host.poll();
            return done();
        });
    };
    until([&] { return host.room() != nullptr; });
    d->click("lobby.friends");
    d->fill_in("friends.invitation", to_text(room::Invitation{server->own_address(), host.room()->code}));
    d->press(Key::enter);
    until([&] { return host.room()->seats.size() == 2; });
    host.send(room::Start{});
    until([&] { return d->has("racing.roll"); });
    const room::MemberId id = d->shell.room_session().room()->you;

    d.reset();
    d = std::make_unique<Driver>(folder.path);
    until([&] { return host.room()->seats[1].presence == room::Presence::away; });
    d->shell.offer_return();
    d->settle();
    d->click("answer.2");
    until([&] { return d->has("racing.roll") && host.room()->seats[1].presence == room::Presence::here; });
    CHECK(d->shell.room_session().room()->you == id);
}

TEST_CASE("a game that ends while the window is minimised is kept, though the room then closes", "[threads]") {
    FirstStart d;
    Elsewhere there(d, short_race());
    join(d, there);
    net::Client& host = *there.host.client;
    host.send(room::Start{});
    there.host.until([&] { return there.host.latest && d.has("racing.roll"); });

    // No frame is drawn meanwhile.
    host.send(room::Concede{});
    while (host.link() == room::Link::joined && host.room()->progress != room::GameProgress::over) host.poll(10);
    there.server->stop(net::Server::Parting::for_good);
    net::Client& own = *d.shell.room_session().client();
    while (own.link() == room::Link::joined) own.poll(10);
    d.shell.poll_party();

    d.wait_until([&] { return d.says("room.link.closed"); });
    REQUIRE(d.player.history().size() == 1);
    CHECK(d.player.history().at(0).won());
}

TEST_CASE("a guest who leaves does not close the room that another window has stored meanwhile", "[threads]") {
    FirstStart d;
    Elsewhere there(d, short_race());
    join(d, there);
    const Path store = net::settings_for_host(d.content.folders().data()).store;
    {
        const auto server = *net::Server::start({.store = store, .port = 0});
        const Friend host(d, server->own_address(), {.name = "Ann", .opening = room::Opening{.content = short_race()}});
    }
    d.shell.room_session().leave();
    CHECK(net::has_rooms(store));
    // As when the player chooses not to go back to it.
    d.shell.room_session().leave();
    CHECK_FALSE(net::has_rooms(store));
}

TEST_CASE("a host's edit in mid-race is tried on a playtest, and reaches the guests at the rematch") {
    FirstStart d;
    host_room(d, "race");
    d.click("room.copy");
    CHECK(d.clipboard.text == to_text(invitation_of(d)));
    Friend guest(d, "Guest");
    d.click("room.start");
    guest.until([&] { return guest.latest && d.has("racing.roll"); });
    d.press(Key::f2);
    d.settle();
    d.click("race.dice.count.more");
    d.click("bar.lobby");
    guest.until([&] { return guest.room().edits_waiting; });
    CHECK(guest.client->content()->as<room::RaceContent>()->rules.dice.count == 1);

    race_to_the_end(d, guest);
    d.click("won.again");
    guest.client->send(room::Rematch{});
    guest.until([&] { return guest.latest->round == 2; });
    CHECK(guest.latest->content->as<room::RaceContent>()->rules.dice.count == 2);
}

TEST_CASE("a host who quits is warned, and the guests are told", "[threads]") {
    FirstStart d;
    host_room(d, "race");
    Friend guest(d, "Guest");
    d.shell.request_quit();
    d.settle();
    CHECK(d.says("friends.quit_title"));
    CHECK_FALSE(d.shell.quitting());
    d.click("answer.3");
    guest.until([&] { return guest.client->link() == room::Link::closed; });
    CHECK(d.content.words().has(guest.client->why().key));
    CHECK(d.shell.quitting());
}

TEST_CASE("a guest brings a deck to a duel, and wins when the host concedes", "[threads]") {
    FirstStart d;
    const std::string deck = d.content.catalog().all<duel::Deck>().entries.rbegin()->first;
    write_file(d.path / "content/decks/mine.toml", d.content.saved_text({Folder::decks, deck}));
    d.shell.poll_files();
    Elsewhere there(
        d, *net::checked_duel(net::gather_duel(shipped(), "duel", *shipped().find<duel::Ruleset>("duel"))->content));
    join(d, there);
    d.choose("room.deck." + std::to_string(d.shell.room_session().room()->you), "/mine");
    there.host.until([&] { return d.shell.room_session().room()->seats[1].brought_deck; });
    there.host.client->send(room::Start{});
    there.host.until([&] { return shows_remote_duel(d); });
    d.settle();
    CHECK(d.shows("Host"));
    there.host.client->send(room::Concede{});
    there.host.until([&] { return d.shell.room_session().room()->progress == room::GameProgress::over; });
    CHECK(d.shell.room()->latest()->status().winner == 1);
}

TEST_CASE("a host chats and edits in mid-duel, comes back to the same table, and plays the edit at the rematch",
          "[threads]") {
    FirstStart d;
    host_room(d, "duel");
    Friend guest(d, "Guest");
    d.click("room.start");
    guest.until([&] { return guest.latest && shows_remote_duel(d); });
    d.settle();
    d.press(Key::t);
    d.settle();
    d.type("good luck");
    d.press(Key::enter);
    guest.until([&] { return guest.client->chat().back().text == "good luck"; });
    d.settle();
    d.press(Key::escape);
    d.settle();
    CHECK_FALSE(d.has("chat.text"));

    d.press(Key::f2);
    d.settle();
    REQUIRE(d.shell.midend().screen_as<ui::LocalDuelScreen>());
    d.fill_in("duel.life", "4000");
    d.click("bar.lobby");
    guest.until([&] { return guest.room().edits_waiting && shows_remote_duel(d); });
    CHECK(guest.latest->as<room::DuelUpdate>()->view.table.sides[0].life == 8000);

    guest.client->send(room::Concede{});
    guest.client->send(room::Rematch{});
    guest.until([&] { return d.has("won.again"); });
    d.settle();
    d.click("won.again");
    guest.until([&] { return guest.latest->round == 2 && d.shows("4,000"); });
    CHECK(guest.latest->as<room::DuelUpdate>()->view.table.sides[0].life == 4000);
}

TEST_CASE("a host admits or turns away those who come without the code, before a game and during it") {
    FirstStart d;
    host_room(d, "race");
    Friend pest(d, invitation_of(d).address, {.name = "Pest"});
    Friend guest(d, invitation_of(d).address, {.name = "Guest"});
    guest.until([&] { return d.has("room.admit.2"); });
    d.click("room.turn_away.1");
    pest.until([&] { return pest.client->why().key == "room.refusal.turned_away" && !d.has("room.admit.1"); });
    d.click("room.admit.2");
    guest.until([&] { return guest.client->room() && !d.has("room.admit.2"); });
    d.click("room.start");
    guest.until([&] { return d.has("room.chat"); });

    Friend late(d, invitation_of(d).address, {.name = "Late", .spectate = true});
    late.until([&] { return d.has("room.knocks") && d.says(message("friends.knocks", "Late")); });
    d.click("room.knocks");
    d.settle();
    d.click("room.admit.3");
    late.until([&] { return late.latest.has_value(); });
    CHECK(late.room().spectators.size() == 1);
}

TEST_CASE("a room that is opened to all from the window needs no admitting") {
    FirstStart d;
    d.shell.room_session().reach.port = 0;
    for (const char* control : {"lobby.friends", "friends.tab.1", "friends.open_to_all", "friends.host"}) {
        d.click(control);
        d.flush();
    }
    d.wait_until([&] { return d.has("room.start"); });
    CHECK(Friend(d, invitation_of(d).address, {.name = "Guest"}).client->link() == room::Link::joined);
}

TEST_CASE("a host with 10,000 pictured cards plays a deck of them, and is told that they do not all fit on offer") {
    const ScratchFolder folder;
    write_library(folder.path, "vast", 10'000);
    Driver d(folder.path);
    host_room(d, "duel");
    Friend guest(d, "Guest");
    const room::SharedContent offered = guest.client->content();
    CHECK(offered->as<room::DuelContent>()->cards == all_cards(shipped()));
    offer_set(d, "vast");
    guest.until([&] { return d.says(message("room.refusal.offer_pictures", 10'000, room::most_offered_pictures)); });

    d.choose("room.deck.1", "/vast");
    guest.until([&] { return d.shell.room_session().room()->seats[0].deck == "/vast"; });
    d.click("room.start");
    guest.until([&] { return guest.latest && shows_remote_duel(d); });
    d.settle();
    CHECK(guest.client->content() == offered);
    CHECK(guest.latest->as<room::DuelUpdate>()->seen->pictures.empty());
    const room::SeenCards& hand = *d.shell.room()->latest()->as<room::DuelUpdate>()->seen;
    CHECK(hand.pictures.size() == 5);
    for (const duel::Design& design : hand.rules.designs) CHECK(design.card.id.starts_with("vast-"));
}

TEST_CASE("what a host offers reaches the guests, and outlasts a crash with the deck that a bot was given") {
    const ScratchFolder folder;
    write_library(folder.path, "public", 40);
    write_library(folder.path, "secret", 40);
    auto d = std::make_unique<Driver>(folder.path);
    host_room(*d, "duel");
    const auto room_here = [&]() -> const room::RoomView& { return *d->shell.room_session().room(); };
    d->click("room.add_bot");
    d->wait_until([&] { return d->has("room.deck.2"); });
    d->choose("room.deck.2", "/secret");
    d->wait_until([&] { return room_here().seats[1].deck == "/secret"; });
    offer_set(*d, "public");
    d->wait_until([&] {
        return d->shell.room_session().client()->content()->as<room::DuelContent>()->cards.contains("public-0");
    });

    d.reset();
    d = std::make_unique<Driver>(folder.path);
    d->shell.room_session().reach.port = 0;
    REQUIRE_FALSE(d->shell.room_session().come_back());
    d->wait_until([&] { return d->has("room.start"); });
    d->settle();
    Friend eye(*d, "Eye", true);
    CHECK(eye.client->content()->as<room::DuelContent>()->pictures.size() == 40);
    CHECK_FALSE(eye.client->content()->as<room::DuelContent>()->cards.contains("secret-0"));
    offer_set(*d, "public");
    eye.until([&] { return eye.client->content()->as<room::DuelContent>()->cards == all_cards(shipped()); });
    CHECK(room_here().seats[1].deck == "/secret");
}
