#include "app/io/files.hpp"
#include "tests/programs/cli.hpp"

using namespace baize;
using namespace baize::test;

TEST_CASE("the command line lists, shows, finds and checks challenges", "[challenges]") {
    const Cli cli;
    const Value list = cli.json({"challenge", "list"});
    CHECK(list.as<Value::List>()->size() == 12 * 12 + 12 + 20);
    CHECK(*list.find_path("1.series") == Value("first-steps"));
    const Value daily = cli.json({"daily", "2027-03-10"});
    for (const Value* id : {list.find_path("1.id"), daily.find_path("challenges.4")}) {
        const Value shown = cli.json({"challenge", "show", *id->as<std::string>()});
        for (const char* key : {"ruleset", "goal", "par", "moves.1", "stock"}) CHECK(shown.find_path(key));
    }
    CHECK(cli({"challenge", "show", "first-steps-13"}).exit == 1);

    const auto file = cli.path / "content/challenges/found.toml";
    write_file(file, cli({"challenge", "find", "golf", "--count", "3", "--goal", "home", "--nodes", "2000"}).out);
    CHECK(cli({"check", file.string()}).exit == 0);
    CHECK(*cli.json({"challenge", "show", "found-3"}).find("series") == Value("found"));
    write_file(file, "ruleset = 'golf'\nseed = 1\nlimits = { moves = 5 }");
    CHECK(cli({"check", file.string()}).exit == 1);
    write_file(file, "ruleset = 'golf'\nseed = 'one'");
    CHECK(cli({"challenge", "list"}).errors.find("found.toml:2: seed") != std::string::npos);
}
