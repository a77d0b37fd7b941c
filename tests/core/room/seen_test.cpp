#include "core/data/json.hpp"
#include "core/games/duel/room/seen_duel.hpp"
#include "core/games/race/room/race_content.hpp"
#include "core/games/race/room/race_recorder.hpp"
#include "tests/core/room/venue.hpp"

using namespace baize;
using namespace baize::test;

namespace {

Value seen_sample() { return *parse_json(text_of(source_folder() / "tests/data/duel-seen-v1.json")); }

} // namespace

TEST_CASE("a room's duel is replayed as its seat saw it, with no card that was hidden from it", "[seen]") {
    Venue venue;
    const std::vector<Visitor*> players = venue.seat(duel_content());
    Visitor& guest = *players[1];
    room::DuelRecorder recorder;
    std::set<std::string> shown;
    std::vector<std::vector<std::string>> tables;
    const auto faces_on = [](const duel::Rules& rules, const duel::View& view) {
        std::vector<std::string> ids;
        ids.reserve(view.table.pieces.size());
        for (const duel::Piece& piece : view.table.pieces)
            ids.push_back(piece.face == duel::unknown_face ? "" : rules.card(piece.face).id);
        return ids;
    };
    const auto hear = [&] {
        const room::DuelUpdate& update = *guest.latest->as<room::DuelUpdate>();
        recorder.hear(*guest.latest);
        shown.merge(ids_shown(*guest.latest));
        if (!update.events.empty() || guest.latest->fresh) tables.push_back(faces_on(update.seen->rules, update.view));
    };
    Rng rng(4);
    hear();
    for (int moves = 0; moves < 120 && venue.play_one(players, rng); ++moves) {
        hear();
        if (moves != 60) continue;
        venue.drop(guest);
        venue.reconnect(guest);
        hear();
    }
    venue.send(*players[0], room::Concede{});
    hear();

    const std::string text = to_json(to_value(recorder.record()));
    const auto game = room::SeenDuel::from_record(*parse_json(text));
    if (!game) FAIL(english()(game.error().front()));
    CHECK(game->status().winner == guest.latest->seat);
    REQUIRE(game->moments.size() == tables.size());
    for (std::size_t at = 0; at < tables.size(); ++at)
        CHECK(faces_on(game->cards->rules, game->moments[at].view) == tables[at]);
    int hidden = 0;
    for (const auto& [id, card] : all_cards(shipped())) {
        if (shown.contains(id) || game->cards->library.contains(id)) continue;
        ++hidden;
        CHECK(text.find('"' + id + '"') == std::string::npos);
    }
    CHECK(hidden > 30);
    for (const duel::Design& design : game->cards->rules.designs) CHECK(shown.contains(design.card.id));
    CHECK_FALSE(recorder.record().setup.find("seed"));
}

TEST_CASE("a seen duel of format 1 still opens, and ends as it did", "[seen]") {
    const auto game = game_from_record(seen_sample());
    REQUIRE(game);
    const auto& seen = dynamic_cast<const room::SeenDuel&>(**game);
    CHECK(seen.moments.size() > 10);
    CHECK(seen.status().winner == 1);
    CHECK(to_value(seen.record(0)) == seen_sample());
}

TEST_CASE("a damaged or newer seen duel is refused, and says where", "[seen]") {
    for (const auto& [path, value, key] : std::vector<std::tuple<std::string, Value, std::string>>{
             {"setup.seen", 2, "setup.seen"},
             {"setup.seat", 2, "setup"},
             {"setup.moments", Value::List(), "setup"},
             {"setup.faces", Value::List{"no-such-card"}, "setup.faces"},
             {"setup.moments.2.view.pieces.500", Value::Table(), "setup.moments.2"},
             {"setup.moments.3.view.turn", -1, "setup.moments.3"},
             {"setup.moments.1.fresh", false, "setup.moments.1"},
             {"rules.ruleset.life", 0, "rules.ruleset.life"},
             {"rules.cards", 7, "rules.cards"}}) {
        CAPTURE(path);
        Value tree = seen_sample();
        tree.set_path(path, value);
        const auto game = game_from_record(tree);
        REQUIRE_FALSE(game);
        CHECK(game.error().front().key == key);
    }
}

TEST_CASE("a room's race is replayed roll for roll, across a lost connection", "[seen]") {
    Venue venue;
    const std::vector<Visitor*> players = venue.seat(race_content(), 3);
    room::RaceRecorder recorder;
    const auto hear = [&] { recorder.hear(*players[2]->latest, {"A", "B", "C"}); };
    Rng rng(1);
    hear();
    venue.drop(*players[2]);
    while (venue.play_one(players, rng)) {
    }
    venue.reconnect(*players[2]);
    hear();
    while (venue.play_one(players, rng)) hear();

    const auto race = race::Race::from_record(to_value(recorder.record()));
    REQUIRE(race);
    CHECK(race->status().over);
    CHECK(race->view().pieces == players[0]->latest->as<room::RaceUpdate>()->view.pieces);
}
