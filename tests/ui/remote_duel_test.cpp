#include "app/games/duel/ui/remote_duel.hpp"
#include "tests/driver/duelling.hpp"
#include "tests/ui/cards_support.hpp"

using namespace baize;
using namespace baize::test;
using duel::Act;
using duel::Move;

namespace {

duel::Duel served_duel(const duel::Library& cards) {
    const Catalog& catalog = shipped();
    return *duel::Duel::start("duel", *catalog.find<duel::Ruleset>("duel"), cards,
                              {3, 0, {*catalog.find<duel::Deck>("ember"), *catalog.find<duel::Deck>("tide")}});
}

// A duel stands in for the server. The screen has the second seat, and a bot the first.
struct Guest : FirstStart {
    Guest() : FirstStart(Painting::done) {}

    duel::Duel served = served_duel(all_cards(shipped()));
    std::optional<Seat> seat = 1;
    std::vector<std::string> sent;
    Rng rng{5};

    StandInScreen* remote() { return shell.midend().screen_as<StandInScreen>(); }
    void open_remote(ui::RemoteTable given, const ui::RemoteMoment& first) {
        ui::Midend& midend = shell.midend();
        midend.close();
        frame();
        midend.begin_unasked(
            midend.sit_down(std::make_unique<duel::Duel>(served_duel(all_cards(shipped())))),
            [&](Sitting&) { return std::make_unique<StandInScreen>(duel_frontend(*this), std::move(given), first); });
    }

    ui::RemoteTable table() {
        const auto note = [this](const char* what) { return [this, what] { sent.emplace_back(what); }; };
        return {.cards = std::make_shared<room::SeenCards>(room::SeenCards{served.rules(), all_cards(shipped())}),
                .frame = *shipped().find<CardFrame>(served.rules().frame),
                .names = {"Ada ##%s", "Bo"},
                .seat = seat,
                .answer =
                    [this](const Move& move) {
                        sent.push_back(notate(move));
                        make(move);
                    },
                .concede =
                    [this] {
                        make({*seat, Act::concede});
                    },
                .rematch = note("rematch"),
                .leave =
                    [this] {
                        sent.emplace_back("leave");
                        shell.midend().close();
                    }};
    }

    ui::RemoteMoment moment(bool fresh = false) const {
        ui::RemoteMoment now{served.view(seat.value_or(0)), served.last_events(seat.value_or(0)), {}, {}, fresh};
        now.view.unseen = {};
        if (!seat) {
            for (duel::Piece& piece : now.view.table.pieces)
                piece.face = piece.is_public() ? piece.face : duel::unknown_face;
            for (duel::Event& event : now.events) event = seen_by(event, 1);
            return now;
        }
        now.choices = served.choices(*seat);
        for (const duel::CardId card : now.view.table.sides[*seat][duel::Zone::hand]) {
            if (const auto why = served.why_idle(*seat, card)) now.idle[card] = *why;
        }
        return now;
    }

    void join() { open_remote(table(), moment(true)); }
    void make(const Move& move) {
        REQUIRE_FALSE(served.play(move, 0));
        remote()->remote.hear(moment());
    }
    Move thought() {
        const Seat mover = served.status().to_move;
        return duel::choose(Bot::normal, served.rules(), served.view(mover), served.choices(mover), rng);
    }
    bool over() const { return served.status().over; }

    // Until the screen asks for a move.
    void let_others_play() {
        do {
            while (!over() && served.status().to_move != seat) make(thought());
            settle();
        } while (!over() && served.status().to_move != seat);
    }
};

} // namespace

TEST_CASE("a remote duel is played to its end through the table's callbacks, and nothing is stored") {
    Guest d;
    d.join();
    d.settle();
    CHECK(d.shows("Waiting for Ada ##%s"));
    for (d.let_others_play(); !d.over(); d.let_others_play()) {
        const Move move = d.thought();
        const std::size_t number = d.sent.size();
        by_pointer(d, move);
        REQUIRE(d.sent.at(number) == notate(move));
    }
    CHECK(d.says(d.served.status().winner == 1 ? "won.title" : "duelling.lost"));
    d.click("won.again");
    CHECK(d.sent.back() == "rematch");
    d.click("duel.result");
    d.click("won.lobby");
    CHECK(d.sent.back() == "leave");
    CHECK_FALSE(d.remote());
    CHECK(d.player.history().empty());
    CHECK_FALSE(d.player.unfinished(Slot::game("duel")));
}

TEST_CASE("a remote duel has no undo, restart or editor, but explains, chats and concedes") {
    Guest d;
    d.join();
    d.let_others_play();
    for (const Key key : {Key::u, Key::r}) d.press(key);
    d.press(Key::n, Key::control);
    d.settle();
    CHECK(d.remote());
    for (const char* control : {"bar.undo", "bar.editor", "editor.tab.0", "duel.start"}) CHECK_FALSE(d.has(control));

    while (d.moment().idle.empty() || duel_table(d).prompt != duel::Prompt::action) {
        by_pointer(d, d.thought());
        d.let_others_play();
    }
    const auto [card, why] = std::pair(*d.moment().idle.begin());
    d.click(point_on(d, card));
    CHECK(d.says(explain(why)));

    d.click("bar.menu");
    CHECK(d.has("menu.duelling.chat"));
    CHECK_FALSE(d.has("menu.bar.save_replay"));
    d.click("menu.duel.act.concede");
    d.click("answer.2");
    d.settle();
    CHECK(d.says("duelling.lost"));

    // The next round puts the result away.
    d.served = served_duel(all_cards(shipped()));
    d.remote()->remote.hear(d.moment(true));
    d.flush();
    CHECK_FALSE(d.has("won.again"));
    const std::size_t sent = d.sent.size();
    d.shell.midend().close();
    CHECK(d.sent.size() == sent);
}

TEST_CASE("under a sheet, a remote duel goes on and passes as the setting says") {
    Guest d;
    const bool always = GENERATE(false, true);
    d.set([&](Settings& settings) { settings.play.responses = always ? Responses::always : Responses::never; });
    d.join();
    while (d.served.status().to_move != 1 || d.served.match().state().prompt != duel::Prompt::response)
        d.make(d.thought());
    d.press(Key::f1);
    d.settle();
    REQUIRE(d.has("help.tab.0"));
    CHECK(duel_table(d) == d.moment().view.table);
    CHECK(d.sent.empty() == always);
}

TEST_CASE("a spectator who falls behind catches up, and is asked nothing") {
    Guest d;
    d.seat.reset();
    d.join();
    d.settle();
    CHECK(d.says("duelling.spectating"));
    while (!d.over()) d.make(d.thought());
    d.frame();
    CHECK(duel_table(d).turn >= d.served.view(0).table.turn - 2);
    d.settle();
    CHECK(duel_table(d) == d.moment().view.table);
    CHECK(d.shows(d.served.status().winner == 0 ? "Ada ##%s won!" : "Bo won!"));
    CHECK(d.sent.empty());
}

TEST_CASE("a remote duel is painted with its own cards, frame and pictures") {
    Guest d;
    const auto atlas_with = [&](const ui::RemoteTable& table) {
        d.open_remote(table, d.moment(true));
        d.settle();
        return atlas_of(d);
    };
    const std::uint64_t usual = atlas_with(d.table());
    ui::RemoteTable table = d.table();
    table.frame.border /= 2;
    CHECK(atlas_with(table) != usual);

    table = d.table();
    const std::string& art = all_cards(shipped()).at("coal-sprite").art;
    write_file(d.path / "content/cards" / art, wide_picture);
    CHECK(atlas_with(table) == usual);
    room::SeenCards seen = *table.cards;
    seen.pictures[art] = std::make_shared<const std::string>(encode_png(Image(12, 10)));
    table.cards = std::make_shared<room::SeenCards>(seen);
    CHECK(atlas_with(table) != usual);

    duel::Library cards = all_cards(shipped());
    for (auto& [id, card] : cards) card.name = {{"en", "Theirs"}};
    d.served = served_duel(cards);
    atlas_with(d.table());
    d.send(widgets::PointerMoved{point_on(d, duel_table(d).sides[1][duel::Zone::hand][0])});
    d.flush();
    CHECK(d.shows("Theirs"));
}

TEST_CASE("a card that is met in mid-duel is painted as if it had been there from the start", "[threads]") {
    Guest d;
    d.join();
    d.settle();
    const std::uint64_t before = atlas_of(d);
    ui::RemoteTable table = d.table();
    const auto seen = std::make_shared<room::SeenCards>(*table.cards);
    table.cards = seen;
    d.open_remote(table, d.moment(true));
    d.settle();
    seen->rules.designs.push_back({.card = {.id = "a-newcomer", .art = "new"}});
    seen->pictures["new"] = std::make_shared<const std::string>(encode_png(Image(12, 10)));
    d.flush();
    const std::uint64_t grown = atlas_of(d);
    CHECK(grown != before);
    d.open_remote(table, d.moment(true));
    d.settle();
    CHECK(atlas_of(d) == grown);
}
