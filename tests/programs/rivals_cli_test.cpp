#include "core/games/duel/duel.hpp"
#include "tests/programs/cli.hpp"

using namespace baize;
using namespace baize::test;

TEST_CASE("rivals measures a user's ladder alike on any number of threads, and check opens its portraits", "[rivals]") {
    const Cli cli;
    const Path file = cli.path / "content/rivals/mine.toml";
    REQUIRE_FALSE(write_file(file, "ruleset = \"duel-basic\"\n[[rival]]\nid = \"ann\"\ndeck = \"first-roots\"\n"
                                   "careless = 100\nportrait = \"ann.png\"\n"));
    const Value answer = cli.json({"rivals", "mine", "--games", "12"});
    CHECK(answer == cli.json({"rivals", "mine", "--games", "12", "--jobs", "3"}));
    CHECK(*answer.find_path("rivals.1.id") == Value("mine.ann"));
    CHECK(*answer.find_path("rivals.1.wins")->as<std::int64_t>() >= 10);
    CHECK(cli({"rivals", "nobody"}).exit == 1);
    CHECK_THAT(cli({"check", file.string()}).errors, Catch::Contains(":6: rival.1.portrait: "));
}

TEST_CASE("hint advises the person to move in a duel's record, and never the bot", "[rivals]") {
    const Cli cli;
    const auto hint_with = [&](Seat first) {
        const duel::Deck& deck = *shipped().find<duel::Deck>("first-sparks");
        const auto game =
            duel::Duel::start("duel-basic", *shipped().find<duel::Ruleset>("duel-basic"), all_cards(shipped()),
                              {1, first, {deck, deck}}, {{std::nullopt, Bot::easy}});
        REQUIRE_FALSE(write_file(cli.path / "duel.json", to_json(to_value(game->record(0)))));
        return cli.json({"hint", "--record", (cli.path / "duel.json").string()});
    };
    CHECK_THAT(*hint_with(0).find("why")->as<std::string>(), Catch::StartsWith("Summon "));
    CHECK(*hint_with(1).find("move") == Value());

    const std::string seen = (source_folder() / "tests/data/duel-seen-v1.json").string();
    CHECK(*cli.json({"replay", seen}).find("winner") == Value("B"));
    CHECK(cli({"hint", "--record", seen}).exit == 1);
}
