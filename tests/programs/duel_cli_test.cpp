#include "core/games/duel/duel.hpp"
#include "tests/programs/cli.hpp"
#include <fstream>

using namespace baize;
using namespace baize::test;

TEST_CASE("simulated duels count the same on any number of threads") {
    const Cli cli;
    const auto counts = [&](const char* jobs) {
        const Finished done =
            cli({"simulate", "duel", "--games", "21", "--bots", "normal,random", "--jobs", jobs, "--json"});
        REQUIRE(done.exit == 0);
        Value answer = *parse_json(done.out);
        answer.erase("cpu_ms");
        return answer;
    };
    const Value alone = counts("1");
    CHECK(alone == counts("3"));
    CHECK(*alone.find("games") == Value(21));
    CHECK(*alone.find_path("wins.1")->as<std::int64_t>() >= 18);
}

TEST_CASE("simulate says what is wrong with a duel's decks, bots or keys") {
    const Cli cli;
    const Finished illegal = cli({"simulate", "duel-basic", "--games", "2", "--decks", "ember"});
    CHECK(illegal.exit == 1);
    CHECK(illegal.errors.find("\"powder-keg\" is not a monster") != std::string::npos);
    CHECK(cli({"simulate", "duel", "--games", "2", "--bots", "solver"}).exit == 2);
    CHECK(cli({"simulate", "duel", "--games", "2", "--set", "life=0"}).errors.starts_with("--set:1: life: "));
    CHECK(cli({"simulate", "duel", "--games", "2", "--decks", "tide," + deck_code(*shipped().find<duel::Deck>("gale"))})
              .exit == 0);
}

TEST_CASE("a ruleset's own fault comes before any complaint about --decks") {
    const Cli cli;
    const Path file = cli.path / "content/rules/mine.toml";
    const std::string zip = (cli.path / "mine.zip").string();
    for (const auto& [text, key] : {std::pair("engine = \"duel\"\nlife = 0\n", "life"),
                                    {"engine = \"duel\"\nlife =\n", "life"},
                                    {"engine = \"dual\"\n", "engine"},
                                    {"life = 10\n", "engine"}}) {
        REQUIRE_FALSE(write_file(file, text));
        for (const std::string& name : {std::string("mine"), file.string()}) {
            for (const Finished& done : {cli({"simulate", name, "--games", "2", "--decks", "ember"}),
                                         cli({"pack", "export", name, zip, "--decks", "ember"})}) {
                CAPTURE(text, name, done.errors);
                CHECK(done.exit == 1);
                CHECK(done.errors.find(std::string(": ") + key + ": ") != std::string::npos);
            }
        }
    }
}

TEST_CASE("replay plays a duel's record") {
    const Cli cli;
    const Catalog& catalog = shipped();
    const duel::Setup setup{1, 0, {*catalog.find<duel::Deck>("ember"), *catalog.find<duel::Deck>("tide")}};
    auto game = duel::Duel::start("duel", *catalog.find<duel::Ruleset>("duel"), all_cards(catalog), setup);
    REQUIRE_FALSE(game->play({0, duel::Act::concede}, 0));
    write_file(cli.path / "record.json", to_json(to_value(game->record(0))));
    CHECK(cli({"replay", (cli.path / "record.json").string()}).out ==
          "Monster Duel: turn 1, 1 moves, life 8000 to 8000. B won. A conceded.\n");
}

TEST_CASE("a duel's pack holds a deck with the user's cards, tokens and pictures that it needs") {
    const Cli maker;
    const auto put = [](const Cli& cli, const std::string& name, const std::string& text) {
        std::filesystem::create_directories((cli.path / "content" / name).parent_path());
        std::ofstream(cli.path / "content" / name) << text;
    };
    put(maker, "cards/hen.toml",
        "[[card]]\nid = \"hen\"\nart = \"art/hen.svg\"\n[[card.effect]]\nmode = \"ignition\"\n"
        "do = [{ op = \"token\", card = \"egg\" }]\n");
    put(maker, "cards/egg.toml", "[[card]]\nid = \"egg\"\nsummon = \"token\"\nart = \"art/token.svg\"\n");
    put(maker, "cards/spare.toml", "[[card]]\nid = \"spare\"\n");
    put(maker, "cards/art/hen.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
    put(maker, "decks/farm.toml", "ruleset = \"\"\ncards = [\"hen\", \"coal-sprite\"]\n");
    const std::string zip = (maker.path / "farm.zip").string();
    CHECK_THAT(maker({"pack", "export", "duel", zip, "--json"}).out, Catch::Contains("cards/spare.toml"));
    CHECK(maker({"pack", "export", "duel", zip, "--decks", "barn", "--overwrite"}).exit == 1);
    CHECK(maker({"pack", "export", "golf", zip, "--decks", "farm"}).exit == 2);
    REQUIRE(maker({"pack", "export", "duel", zip, "--decks", "farm", "--overwrite"}).exit == 0);

    const Cli other;
    const Finished imported = other({"pack", "import", zip, "--json"});
    REQUIRE(imported.exit == 0);
    CHECK(*parse_json(imported.out)->find("added") ==
          Value(Value::List{"cards/art/hen.svg", "cards/egg.toml", "cards/hen.toml", "decks/farm.toml"}));
    CHECK(other({"check"}).exit == 0);

    const Cli with_a_hen;
    put(with_a_hen, "cards/poultry.toml", "[[card]]\nid = \"hen\"\n");
    const Finished clash = with_a_hen({"pack", "import", zip});
    CHECK(clash.exit == 1);
    CHECK_THAT(clash.errors, Catch::Contains("poultry.toml"));
}
