#include "core/data/json.hpp"
#include "core/games/duel/rivals/climb.hpp"
#include "core/midend/sitting.hpp"
#include "core/profile/series.hpp"
#include "core/profile/statistics.hpp"
#include "tests/core/games/duel/support.hpp"

using namespace baize;
using namespace baize::duel;

namespace {

const Ladder& circuit() { return *shipped().find<Ladder>("circuit"); }

std::string fault_in_ladder(const std::string& text) {
    std::vector<Source> sources = test::shipped_sources();
    sources.push_back({"mine.toml", "rivals/mine.toml", text});
    const Catalog catalog = load_catalog(sources, &shipped());
    return catalog.problems.empty() ? "" : english()(catalog.problems.front());
}

GameResult beating(const std::string& rival, Conduct conduct = {}) {
    Duel duel = new_duel("ember", "tide", 2, against(find_rung(shipped(), rival).value()));
    Rng rng(1);
    while (!duel.begun()) play_one(duel, Bot::easy, rng);
    REQUIRE_FALSE(duel.play({1, Act::concede}, 0));
    const Sitting sitting{
        .slot = {SlotKind::rival, rival}, .game = std::make_unique<Duel>(std::move(duel)), .conduct = conduct};
    return result_of(sitting, {}, shipped()).value();
}

} // namespace

TEST_CASE("each shipped rival has a portrait of its own, an arena, and every line in both languages", "[rivals]") {
    std::set<std::string> portraits;
    for (Rival rival : circuit().rivals) {
        CAPTURE(rival.id);
        portraits.insert(test::text_of(test::source_folder() / "assets" / rival.portrait_file()));
        CHECK_FALSE(rival.arena.empty());
        for_each_field(Fields::of(rival), [](const Field& field, const std::string& path) {
            CAPTURE(path);
            if (const auto* text = std::get_if<Field::Name>(&field.kind)) CHECK(text->value->size() == 2);
        });
    }
    CHECK(portraits.size() == 12);
    CHECK_FALSE(portraits.contains(""));
    // Stars are kept by these.
    std::vector<std::string> ids;
    for (const Rung& rung : all_rungs(shipped())) ids.push_back(rung.rival->id);
    CHECK(ids == std::vector<std::string>{"pip", "nettle", "brine", "tavi", "scorch", "hush", "brunna", "orrery",
                                          "rime", "maraya", "tock", "aurex"});
}

TEST_CASE("a ladder of format 1 still opens", "[rivals]") {
    const Catalog catalog = load_catalog(test::sources_under(test::source_folder() / "tests/data/content-v1"));
    CHECK(deck_of(*find_rung(catalog, "pair.ann").value().rival, catalog).size() == 8);
    CHECK(against(find_rung(catalog, "pair.bo").value()) ==
          Players{.bots = {std::nullopt, Bot::hard}, .thought = 3000, .rival = "pair.bo"});
    CHECK_FALSE(find_rung(catalog, "pair"));
}

TEST_CASE("a faulty ladder is refused with the line and the cause", "[rivals]") {
    const std::string ann = "[[rival]]\nid = \"ann\"\n";
    const std::string with_deck = ann + "deck = \"ember\"\n";
    CHECK(fault_in_ladder(with_deck).empty());
    for (const auto& [text, start] : std::vector<std::pair<std::string, std::string>>{
             {"name = \"Nobody\"\n", "mine.toml:1: rival: "},
             {ann, "mine.toml:1: rival.1.deck: a rival has either"},
             {ann + "deck = \"embre\"\n", "mine.toml:3: rival.1.deck: "},
             {ann + "deck = \"first-sparks\"\n", "mine.toml:3: rival.1.deck: "},
             {ann + "cards = [\"ashtail-fax\"]\n", "mine.toml:3: rival.1.cards.1: "},
             {with_deck + with_deck, "mine.toml:5: rival.2.id: an earlier rival"},
             {with_deck + "careless = 101\n", "mine.toml:4: rival.1.careless: "},
             {with_deck + "portrait = \"../../me.png\"\n", "mine.toml:4: rival.1.portrait: "},
             {with_deck + "lines.won = \"" + std::string(161, 'x') + "\"\n", "mine.toml:4: rival.1.lines.won: "},
             {"format = 2\n" + with_deck, "mine.toml:1: format: "}}) {
        CHECK_THAT(fault_in_ladder(text), Catch::StartsWith(start));
    }
}

TEST_CASE("a record keeps its rival, and a win counts and earns stars", "[rivals]") {
    const Players players = against(find_rung(shipped(), "circuit.nettle").value());
    const Value record = *parse_json(to_json(to_value(new_duel("ember", "grove", 1, players).record(0))));
    CHECK(valid(Duel::from_record(record)).players() == players);

    const GameResults results{beating("circuit.pip"), beating("circuit.nettle", {.hints = 1, .assisted = true})};
    CHECK(Stars(results).of(results[0].slot) == 3);
    CHECK(Stars(results).of(results[1].slot) == 1);
    CHECK(statistics_by_ruleset(results).at(0).statistics.won == 2);
    // One that is held back is not the `hard` of an achievement.
    CHECK(fact_of(beating("circuit.maraya"), Fact::opponent) == static_cast<int>(Bot::normal));
    CHECK(fact_of(beating("circuit.aurex"), Fact::opponent) == static_cast<int>(Bot::hard));
}

TEST_CASE("a rival speaks as the duel stands", "[rivals]") {
    const Rival& rival = circuit().rivals.front();
    const auto line = [&](int turn, int own_life, int rivals_life, std::optional<duel::Outcome> end = {}) {
        State table;
        table.turn = turn;
        table.sides[0].life = own_life;
        table.sides[1].life = rivals_life;
        table.outcome = end;
        return line_for(rival, ruleset(), table);
    };
    CHECK(line(1, 8000, 8000) == &rival.lines.greeting);
    CHECK(line(4, 6001, 8000) == nullptr);
    CHECK(line(4, 6000, 8000) == &rival.lines.ahead);
    CHECK(line(4, 5000, 100) == &rival.lines.behind);
    CHECK(line(9, 100, 8000, duel::Outcome{Ending::deck_out, 0}) == &rival.lines.lost);
    CHECK(line(9, 0, 100, duel::Outcome{Ending::life, 1}) == &rival.lines.won);
}

TEST_CASE("the ladder's foot is clearly easier than its last `normal` rival", "[rivals]") {
    const auto pairings = valid(pair_up(climb_of(shipped(), circuit())));
    const auto wins_against = [&](int rung) {
        Tally tally;
        for (int game = 0; game < 32; ++game) tally += play_rung(pairings.at(rung), 1, game);
        return tally.wins[0];
    };
    CHECK(wins_against(0) >= 30);
    CHECK(wins_against(1) >= wins_against(8) + 5);
}
