#include "app/io/pack_files.hpp"
#include "app/io/zip.hpp"
#include "core/base/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"

using namespace baize;
using namespace baize::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* game_text = "engine = \"piles\"\nscoring = \"mine\"\n";

struct Recipient : ScratchFolder {
    ContentFolders folders{source_folder() / "assets", path / "content"};
    Path zip = path / "팩.zip";
    Archive files{{"pack.toml", "format = 1\ngame = \"game\"\n"},
                  {"rules/game.toml", game_text},
                  {"scoring/mine.toml", "start = 7\n"}};

    Result<Arrival, Problems> open() const {
        REQUIRE_FALSE(write_file(zip, zipped(files)));
        return open_pack(zip, folders);
    }
    std::string refusal() const {
        const auto arrival = open();
        REQUIRE_FALSE(arrival);
        return english()(arrival.error().front());
    }
};

} // namespace

TEST_CASE("a pack carries a game's skin and pictures, and a second import adds nothing") {
    const Recipient maker;
    write_file(maker.folders.user / "rules/game.toml", "# mine\nengine = \"piles\"\nskin = \"내 스킨\"\n");
    write_file(maker.folders.user / "skins/내 스킨.toml", "[back]\nimage = \"그림/뒤.svg\"\n[face]\ncourts = \"" +
                                                              shipped().find<Skin>("classic")->face.courts + "\"\n");
    write_file(maker.folders.user / "skins/그림/뒤.svg", "<svg/>");
    const Catalog catalog = load_content(maker.folders);
    const auto pack = gather_pack(catalog, maker.folders, "game", text_of(maker.folders.user / "rules/game.toml"));
    REQUIRE(pack);
    REQUIRE_FALSE(write_file(maker.zip, zipped_pack(*pack)));

    const Recipient player;
    const auto arrival = open_pack(maker.zip, player.folders);
    REQUIRE(arrival);
    CHECK(arrival->added == std::vector<std::string>{"rules/game.toml", "skins/그림/뒤.svg", "skins/내 스킨.toml"});
    CHECK(arrival->identical.size() == 12 + 2);
    REQUIRE_FALSE(install(*arrival, player.folders));
    CHECK(find_variant(load_content(player.folders), "game") == find_variant(catalog, "game"));
    CHECK(text_of(player.folders.user / "rules/game.toml").starts_with("# mine"));
    CHECK(open_pack(maker.zip, player.folders)->identical.size() == pack->files.size());
}

TEST_CASE("a duel's pack carries the user's rivals, with their portraits and rules", "[rivals]") {
    const Recipient maker;
    const std::string rules = "engine = \"duel\"\n";
    write_file(maker.folders.user / "rules/game.toml", rules);
    write_file(maker.folders.user / "rivals/앤.svg",
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)");
    write_file(maker.folders.user / "rivals/mine.toml",
               "ruleset = \"game\"\nrival = [{ id = \"ann\", deck = \"tide\", portrait = \"앤.svg\" }, "
               "{ id = \"bo\", deck = \"gale\" }]\n");
    const auto pack = gather_pack(load_content(maker.folders), maker.folders, "game", rules);
    REQUIRE(pack);
    REQUIRE_FALSE(write_file(maker.zip, zipped_pack(*pack)));

    const Recipient player;
    const auto arrival = open_pack(maker.zip, player.folders);
    REQUIRE(arrival);
    CHECK(arrival->added == std::vector<std::string>{"rivals/mine.toml", "rivals/앤.svg", "rules/game.toml"});
}

TEST_CASE("a pack of format 1 still opens, and sets back no shipped file that it carries") {
    const Recipient player;
    const auto arrival = open_pack(source_folder() / "tests/data/pack-v1.zip", player.folders);
    REQUIRE(arrival);
    CHECK(arrival->to_agree_to(english()).empty());
    REQUIRE_FALSE(install(*arrival, player.folders));
    CHECK(find_variant(load_content(player.folders), arrival->pack.manifest.game));
}

TEST_CASE("a file that differs is told apart from one that is only saved otherwise, and is kept when replaced") {
    Recipient player;
    write_file(player.folders.user / "rules/game.toml",
               "\xEF\xBB\xBF# note\r\nengine = 'piles'\r\nscoring = 'mine'\r\n");
    write_file(player.folders.user / "scoring/mine.toml", "start = 8\n");
    player.files["scoring/standard.toml"] = "start = 1\n";
    const auto arrival = player.open();
    REQUIRE(arrival);
    CHECK(arrival->identical == std::vector<std::string>{"rules/game.toml"});
    CHECK(arrival->different == std::vector<std::string>{"scoring/mine.toml", "scoring/standard.toml"});
    REQUIRE_FALSE(install(*arrival, player.folders));
    CHECK(text_of(player.path / "trash/scoring/mine.toml") == "start = 8\n");
}

TEST_CASE("a pack zipped again by a file manager opens alike") {
    Recipient player;
    Archive wrapped{{"__MACOSX/._x", "junk"}, {"My game/.DS_Store", "junk"}, {"My game/rules/", ""}};
    for (const auto& [name, bytes] : player.files) wrapped["My game\\" + joined(split(name, '/'), "\\")] = bytes;
    player.files = wrapped;
    CHECK(player.open()->added == std::vector<std::string>{"rules/game.toml", "scoring/mine.toml"});
}

TEST_CASE("names that leave the content folder, or are not data, are refused") {
    const std::string name = GENERATE("../evil.toml", "rules/../../evil.toml", "/tmp/evil.toml", "C:/evil.toml",
                                      "skins\\..\\..\\evil.png", "rules/.hidden.toml", "skins/run.sh", "lang/en.toml",
                                      "evil.toml", "skins/a/b/c/d/e.png", "\xB0\xA1/../../evil.png");
    CAPTURE(name);
    Recipient player;
    player.files[name] = "";
    CHECK_THAT(player.refusal(), Catch::Contains("팩.zip/"));
    CHECK_FALSE(fs::exists(player.folders.user));
}

TEST_CASE("a pack is not written through a link") {
    const ScratchFolder outside;
    const Recipient player;
    fs::create_directories(player.folders.user);
    fs::create_directory_symlink(outside.path, player.folders.user / "scoring");
    CHECK_THAT(player.refusal(), Catch::Contains(english()("pack.through_link")));
}

TEST_CASE("a pack past a limit, or with a broken file, is refused by name") {
    Recipient player;
    SECTION("too many files") {
        for (int i = 0; i < most_pack_files; ++i) player.files["skins/" + std::to_string(i) + ".png"] = "";
        CHECK_THAT(player.refusal(), Catch::Contains("limit of 2000 files"));
    }
    SECTION("too large unpacked") {
        for (int i = 0; i < 5; ++i)
            player.files["skins/" + std::to_string(i) + ".png"] = std::string(15 * megabyte, 'x');
        CHECK_THAT(player.refusal(), Catch::Contains("limit of 64 MB"));
    }
    SECTION("a broken file") {
        player.files["scoring/mine.toml"] = "\nstrat = 7\n";
        CHECK_THAT(player.refusal(), Catch::Contains("팩.zip/scoring/mine.toml:2: strat: unknown key"));
    }
    SECTION("a newer format") {
        player.files["pack.toml"] = "format = 2\n";
        CHECK_THAT(player.refusal(), Catch::Contains("newer Baize"));
    }
}

TEST_CASE("a cut or damaged zip is refused, or else gives what was packed") {
    const Recipient player;
    REQUIRE(player.open());
    const std::string whole = text_of(player.zip);
    Rng rng(3);
    for (int round = 0; round < 200; ++round) {
        std::string bytes = whole;
        const int at = rng.below(count_of(bytes));
        if (round % 4 == 0) {
            bytes.resize(at);
        } else {
            bytes[at] = static_cast<char>(rng.below(256));
        }
        write_file(player.zip, bytes);
        if (const auto arrival = open_pack(player.zip, player.folders))
            CHECK(arrival->pack.files.at("rules/game.toml") == game_text);
    }
}

TEST_CASE("an import that cannot be finished leaves everything as it was") {
    Recipient player;
    write_file(player.folders.user / "rules/game.toml", "engine = \"piles\"\n");
    write_file(player.folders.user / "skins/folder", "a file where a folder is wanted");
    player.files["skins/folder/back.png"] = "";
    const auto arrival = player.open();
    REQUIRE(arrival);
    CHECK(install(*arrival, player.folders));
    CHECK(text_of(player.folders.user / "rules/game.toml") == "engine = \"piles\"\n");
    CHECK_FALSE(fs::exists(player.folders.user / "scoring/mine.toml"));
}

TEST_CASE("whatever a pack would override by its id is named") {
    Recipient user;
    std::string named;
    SECTION("a shipped card, from a set of another name") {
        const auto& [id, card] = *all_cards(shipped()).begin();
        user.files["cards/other.toml"] = "[[card]]\nid = '" + id + "'\nname = 'Giant'\nlevel = 1\natk = 9000\n";
        named = english()("pack.card", english().name(card.name), id);
    }
    SECTION("a ruleset, from another folder") {
        user.files["scoring/freecell.toml"] = game_text;
        named = "rules/freecell.toml";
    }
    SECTION("a skin, from a subfolder") {
        user.files["skins/deep/classic.toml"] = "";
        named = "skins/classic.toml";
    }
    SECTION("a picture, by one that is tried before it") {
        write_file(user.folders.user / "skins/mine/QH.png", "png");
        user.files["skins/mine/QH.svg"] = "<svg/>";
        named = "skins/mine/QH.png";
    }
    const auto arrival = user.open();
    REQUIRE(arrival);
    CHECK(arrival->to_agree_to(english()) == std::vector{named});
}

TEST_CASE("a pack's solitaire cannot take the id of a race") {
    Recipient user;
    user.files["rules/deep/race.toml"] = game_text;
    const auto arrival = user.open();
    REQUIRE_FALSE(arrival);
    CHECK(arrival.error().front().what.key == "problem.id_of_other_game");
}

TEST_CASE("a duel's pack carries the user's puzzles, and any pack its game's achievements") {
    const Recipient maker;
    const auto& puzzle = shipped().all<duel::Scenario>().entries.begin()->second.source.text;
    write_file(maker.folders.user / "scenarios/mine.toml", puzzle);
    write_file(maker.folders.user / "achievements/proud.toml", "name = 'Proud'\nruleset = 'duel'\n");
    write_file(maker.folders.user / "achievements/elsewhere.toml", "name = 'Not here'\nruleset = 'golf'\n");
    const Catalog catalog = load_content(maker.folders);
    const Entry<duel::Ruleset>& rules = catalog.all<duel::Ruleset>().entries.at("duel");
    const auto pack = gather_pack(catalog, maker.folders, "duel", rules.source.text);
    REQUIRE_FALSE(write_file(maker.zip, zipped_pack(*pack)));

    const Recipient user;
    const auto arrival = open_pack(maker.zip, user.folders);
    REQUIRE(arrival);
    CHECK(arrival->added == std::vector<std::string>{"achievements/proud.toml", "scenarios/mine.toml"});
    CHECK(arrival->to_agree_to(english()).empty());
}
