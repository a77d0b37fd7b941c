#include "tests/programs/cli.hpp"

using namespace baize;
using namespace baize::test;

TEST_CASE("list names shipped and own rulesets") {
    const Cli cli;
    write_file(cli.path / "content/anywhere/mine.toml", "engine = \"boards\"\nname = \"Mine\"");
    const Value::List rows = *cli.json({"list"}).as<Value::List>();
    CHECK(rows.size() == shipped().all<Ruleset>().entries.size() + shipped().all<duel::Ruleset>().entries.size() +
                             shipped().all<race::Rules>().entries.size() + 1);
    CHECK(std::ranges::count(rows, Value(Value::Table{{"id", "mine"}, {"engine", "boards"}, {"name", "Mine"}})) == 1);
}

TEST_CASE("check passes the shipped files, and names each problem in others") {
    const Cli cli;
    CHECK(cli({"check"}).exit == 0);
    CHECK(
        cli({"check", (source_folder() / "assets").string(), (source_folder() / "assets/skins/classic.toml").string()})
            .exit == 0);
    const std::string rules = (cli.path / "loose.toml").string();
    const std::string skin = (cli.path / "content/skins/x.toml").string();
    write_file(rules, "engine = \"piles\"\n[stock]\ndraw = 0\n");
    write_file(skin, "\n[back]\nimage = \"../../secret.png\"\n");
    const std::string skin_line = skin + ":3: back.image: ../../secret.png must lie inside the skins folder\n";
    const Finished named = cli({"check", rules, skin, "nowhere.toml"});
    CHECK(named.exit == 1);
    CHECK(named.errors == rules + ":3: stock.draw: must be a whole number from 1 to 13, not 0\n" + skin_line +
                              "nowhere.toml:1: file: cannot be read: No such file or directory\n");
    CHECK(cli({"check"}).errors == skin_line);
}

TEST_CASE("check warns of rules that are valid but unwise, and passes them") {
    const Cli cli;
    const std::string rules = (cli.path / "loose.toml").string();
    write_file(rules, "engine = 'piles'\nstock.recycles = 2\n[tableau]\ncards = [26, 26]\nface_down = [0, 0]\n");
    const Finished checked = cli({"check", rules});
    CHECK(checked.exit == 0);
    CHECK_THAT(checked.errors, Catch::Contains(rules + ":2: stock.recycles: warning: "));
}

TEST_CASE("a checked game stands in for the installed one, and not for its parts of the same id") {
    const Cli cli;
    const std::string game = "engine = 'piles'\nscoring = 'mine'\n";
    write_file(cli.path / "content/scoring/mine.toml", "name = 'Mine'\n");
    write_file(cli.path / "content/rules/mine.toml", game);
    write_file(cli.path / "elsewhere/mine.toml", game);
    const Finished checked = cli({"check", (cli.path / "elsewhere/mine.toml").string()});
    CHECK(checked.exit == 0);
    CHECK(checked.errors.empty());
}

TEST_CASE("check warns of an empty file") {
    const Cli cli;
    const std::string arena = (cli.path / "content/arenas/mine.toml").string();
    write_file(arena, "");
    CHECK_THAT(cli({"check"}).errors, Catch::Contains(arena + ":1: file: warning: the file is empty"));
}

TEST_CASE("deal takes seeds, codes, Microsoft numbers, paths and changes") {
    const Cli cli;
    const Value seeded = cli.json({"deal", "spider-2", "--seed", "42"});
    CHECK(*read_position(seeded) == lay_out(variant("spider-2").ruleset.rules, 42));
    CHECK(cli.json({"deal", "--code", *seeded.find("code")->as<std::string>()}) == seeded);
    CHECK(cli.json({"deal", (source_folder() / "assets/rules/spider-4.toml").string(), "--set", "deck.suits=2",
                    "--seed", "42"})
              .find("code")
              ->
              operator==(*seeded.find("code")));
    CHECK(*cli.json({"deal", "freecell", "--ms", "617"}).find_path("tableau.1.1") == Value("7D"));
    CHECK(*cli.json({"deal", "golf"}).find("code") != *cli.json({"deal", "golf"}).find("code"));
}

TEST_CASE("bad data exits with 1 and bad usage with 2") {
    const Cli cli;
    CHECK(cli({"deal", "golf", "--set", "match.kind=odd"}).errors ==
          "--set:1: match.kind: must be one of sum, neighbour, rank, gaps, accordion; not \"odd\"\n");
    for (const Arguments& arguments : {Arguments{"deal", "nothing"},
                                       {"deal", "golf", "--ms", "1"},
                                       {"deal", "--code", "what"},
                                       {"replay", "none"}}) {
        const Finished done = cli(arguments);
        CHECK((done.exit == 1 && done.out.empty() && !done.errors.empty()));
    }
    for (const Arguments& arguments :
         {Arguments{"deal"}, {"deal", "golf", "--seed", "-1"}, {"deal", "golf", "--set", "x"}, {"dance"}})
        CHECK(cli(arguments).exit == 2);
    for (const char* name : {"baize", "baize-cli"}) {
        CHECK(run({program(name), "--version"}).out.starts_with(name));
        CHECK(run({program(name), "--help"}).exit == 0);
    }
}

TEST_CASE("replay prints the outcome and a score whose items add up") {
    const Value replayed = Cli().json({"replay", (source_folder() / "tests/data/record-v1.json").string()});
    CHECK(*replayed.find("outcome") == Value("won"));
    std::int64_t sum = 0;
    for (const Value& item : *replayed.find("items")->as<Value::List>())
        sum += *item.find("points")->as<std::int64_t>();
    CHECK(Value(sum) == *replayed.find("score"));
    CHECK(sum > 6500);
}

TEST_CASE("a content folder is checked as one, whatever the folder above it is called") {
    const Cli cli;
    write_file(cli.path / "rules/mine/scoring/flat.toml", "start = 1\n");
    CHECK(cli({"check", (cli.path / "rules/mine").string()}).exit == 0);
}

TEST_CASE("balance gives the same counts whatever the jobs, and compares with other rules", "[threads]") {
    const Cli cli;
    const Arguments golf{"balance", "golf", "--games", "40", "--strong-every", "20"};
    const auto with = [&](Arguments more) {
        more.insert(more.begin(), golf.begin(), golf.end());
        return cli.json(more);
    };
    const Value plain = with({});
    CHECK(with({"--jobs", "3"}) == plain);
    const Value wrapped =
        with({"--set", "match.wrap=true", "--against", "golf", "--csv", (cli.path / "deals.csv").string()});
    CHECK(*wrapped.find_path("before.winnable") == *plain.find("winnable"));
    CHECK(*wrapped.find("winnable")->as<std::int64_t>() > *plain.find("winnable")->as<std::int64_t>());
    CHECK(std::ranges::count(text_of(cli.path / "deals.csv"), '\n') == 41);
}

TEST_CASE("a sweep of the draw follows the published curve, and tuning finds a point on it") {
    const Cli cli;
    const Value points =
        cli.json({"sweep", "klondike-3", "stock.draw", "--values", "1,2,3,4,5", "--games", "150", "--nodes", "100000"});
    // Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games".
    const std::array published{0.9048, 0.8862, 0.8195, 0.6934, 0.5343};
    for (int i = 0; i < 5; ++i) {
        const Value& point = points.as<Value::List>()->at(i);
        CHECK(*point.find("winnable_share_low")->as<double>() < published[i]);
        CHECK(*point.find("winnable_share_high")->as<double>() > published[i]);
    }
    const Value nearest = cli.json(
        {"tune", "klondike-3", "--target", "53", "--vary", "stock.draw", "--games", "100", "--nodes", "20000"});
    CHECK(*nearest.find_path("1.set")->find("stock.draw") == Value(5));
    CHECK(cli({"sweep", "golf", "cells.count"}).exit == 2);
    CHECK(cli({"sweep", "klondike-3", "stock.draw", "--values", "14"}).exit == 1);
}

TEST_CASE("pack import replaces a different file only when told to") {
    const Cli maker;
    const Cli player;
    const std::string file = (maker.path / "golf.zip").string();
    REQUIRE(maker({"pack", "export", "golf", file, "--set", "match.wrap=true"}).exit == 0);
    const Finished refused = player({"pack", "import", file});
    CHECK(refused.exit == 1);
    CHECK_THAT(refused.errors, Catch::Contains("rules/golf.toml") && Catch::Contains("--overwrite"));
    CHECK_FALSE(std::filesystem::exists(player.path / "content"));
    CHECK(*player.json({"pack", "import", file, "--overwrite"}).find("replaced") ==
          Value(Value::List{"rules/golf.toml"}));
    CHECK_THAT(text_of(player.path / "content/rules/golf.toml"), Catch::Contains("wrap = true"));
}

TEST_CASE("the format reference is what `baize-cli reference > docs/formats.md` would write") {
    CHECK(Cli()({"reference"}).out == text_of(source_folder() / "docs/formats.md"));
}

TEST_CASE("simulated races add up, repeat by their seed, and follow --set") {
    const Cli cli;
    const auto races = [&](const char* change) {
        Value answer =
            cli.json({"simulate", "race", "--games", "300", "--bots", "random,random,random", "--set", change});
        answer.erase("cpu_ms");
        return answer;
    };
    const Value usual = races("dice.count=1");
    std::int64_t wins = 0;
    for (const Value& count : *usual.find("wins")->as<Value::List>()) wins += *count.as<std::int64_t>();
    CHECK(wins == 300);
    CHECK(usual == races("dice.count=1"));
    CHECK(*races("dice.count=3").find("mean_rounds")->as<double>() < *usual.find("mean_rounds")->as<double>() / 2);
    const Finished refused = cli({"simulate", "race", "--games", "1", "--set", "dice.count=9"});
    CHECK(refused.exit == 1);
    CHECK(refused.errors.find("dice.count") != std::string::npos);
}
