#include "core/games/duel/content/duel_text.hpp"
#include "editor/games/duel/upkeep.hpp"
#include "tests/driver/duelling.hpp"
#include "tests/ui/cards_support.hpp"

using namespace baize;
using namespace baize::test;
namespace fs = std::filesystem;

TEST_CASE("a designer invents a card, tries it, builds a deck with it and carries it to an empty data folder") {
    const ScratchFolder home;
    duel::Card invented;
    {
        Driver d(home.path);
        open_cards(d);
        new_card(d, "monster", "Powder Imp");
        d.fill_in("card.atk", "1300");
        d.click("card.effect.add");
        d.choose("card.effect.1.do.1.op", "damage");
        d.click("card.effect.1.do.1.amount.plus.more");
        CHECK(d.shows("eal 600 damage to your opponent"));

        write_file(home.path / "imp.svg", wide_picture);
        d.shell.take_dropped(home.path / "imp.svg");
        d.settle();
        const Vec2 face = d.rect_of("cards.face").centre();
        d.drag(face, face + Vec2{40, 0});
        CHECK(card_in(d, "powder-imp").crop.across < 0.4F);

        d.click("cards.try");
        d.settle();
        by_pointer(d, choice(d, duel::Act::summon, "powder-imp"));
        CHECK(duel_table(d).sides[1].life == 7400);

        d.click("editor.save");
        invented = card_in(d, "powder-imp");
        CHECK(invented.atk == 1300);
        d.click("cards.decks");
        d.choose("decks.deck", "ember");
        add_to_deck(d, "powder-imp", 2);
        from_deck_menu(d, "decks.rename");
        give_name(d, "Imps");
        from_deck_menu(d, "decks.export");
        d.fill_in("file.name", "imps.zip");
        d.click("file.confirm");
        CHECK(d.content.problems().empty());
    }
    FirstStart other;
    other.shell.take_dropped(home.path / "imps.zip");
    other.settle();
    CHECK(other.says("pack.arrived"));
    CHECK(card_in(other, "powder-imp") == invented);
    CHECK(text_of(other.path / "content/cards" / invented.art) == wide_picture);
    const auto& decks = other.content.catalog().all<duel::Deck>().entries;
    const auto deck = std::ranges::find_if(decks, [](const auto& each) { return !each.second.source.shipped; });
    REQUIRE(deck != decks.end());
    CHECK(deck->second.value.name.at("en") == "Imps");
    CHECK(deck->second.value.copies_of("powder-imp") == 2);
    CHECK(other.content.problems().empty());
}

TEST_CASE("the form shows only what applies, and any effect or step can be removed") {
    FirstStart d;
    open_cards(d);
    new_card(d, "spell", "Three Wishes");
    CHECK_FALSE(d.has("card.atk"));
    CHECK_FALSE(d.has("card.effect.1.do.1.what"));
    for (const auto& [step, op] : {std::pair("2", "heal"), {"3", "mill"}}) {
        d.click("card.effect.1.do.add");
        d.choose("card.effect.1.do." + std::string(step) + ".op", op);
    }
    const auto ops = [&] {
        std::vector<duel::Op> listed;
        std::ranges::transform(card_in(d, "three-wishes").effects.at(0).steps, std::back_inserter(listed),
                               &duel::Operation::op);
        return listed;
    };
    d.click("card.effect.1.do.2.remove");
    CHECK(ops() == std::vector{duel::Op::draw, duel::Op::mill});
    d.click("card.effect.1.do.1.down");
    CHECK(ops() == std::vector{duel::Op::mill, duel::Op::draw});
    d.click("editor.undo");
    CHECK(ops() == std::vector{duel::Op::draw, duel::Op::mill});

    d.click("card.effect.1.remove");
    CHECK(d.says("cards.warning.no_effect"));
    d.choose("card.kind", "monster");
    CHECK(d.has("card.atk"));
    CHECK_FALSE(d.says("cards.warning.no_effect"));
}

TEST_CASE("every kind, mode and operation that the form offers leaves a valid card") {
    const duel::Library& library = all_cards(shipped());
    for (const duel::Kind kind : {duel::Kind::monster, duel::Kind::spell, duel::Kind::trap}) {
        for (int mode = 0; mode < count_of(names_of(duel::Mode{})); ++mode) {
            duel::Card card{.id = "any", .kind = kind, .effects = {{.mode = static_cast<duel::Mode>(mode)}}};
            for (int op = 0; op < count_of(names_of(duel::Op{})); ++op) {
                card.effects[0].steps.resize(1);
                card.effects[0].steps[0].op = static_cast<duel::Op>(op);
                editor::prune(card);
                editor::complete(card, library);
                editor::prune(card);
                Problems problems;
                check_card(card, "", problems);
                check_tokens(card, library, "", problems);
                CAPTURE(card_file(card));
                CHECK(problems.empty());
            }
        }
    }
}

TEST_CASE("the form hides nothing that a shipped card relies on") {
    for (const auto& [id, card] : all_cards(shipped())) {
        duel::Card pruned = card;
        editor::prune(pruned);
        CHECK(card_file(pruned) == card_file(card));
    }
}

TEST_CASE("a filter that nothing passes is warned of, and a fault shows at its field") {
    FirstStart d;
    open_cards(d);
    new_card(d, "spell", "Smite");
    d.choose("card.effect.1.do.1.op", "destroy");
    d.choose("card.effect.1.do.1.what.others", "tag");
    d.fill_in("card.effect.1.do.1.what.tag", "unicorn");
    CHECK(d.says(message("cards.warning.unknown_tag", "smite", "unicorn")));

    d.click("card.effect.1.do.1.remove");
    CHECK(d.says(message("duel.problem.needs_key", "smite", "do")));
    d.click("editor.save");
    CHECK(d.says("filing.mend_first"));
}

TEST_CASE("a shipped card is overridden by itself, and can be reverted or copied") {
    FirstStart d;
    open_cards(d);
    select_card(d, "coal-sprite");
    const int printed = card_in(d, "coal-sprite").atk;
    d.click("card.atk.more");
    CHECK(card_in(d, "coal-sprite").atk == printed + 100);
    d.click("editor.save");
    if (GENERATE(false, true)) {
        d.click("answer.2");
        CHECK(split_cards(text_of(d.path / "content/cards/coal-sprite.toml")).size() == 1);
        CHECK(d.says("editor.overridden"));
        from_menu(d, "editor.revert");
        d.click("answer.2");
    } else {
        d.click("answer.3");
        give_name(d, "큰 숯덩이");
        CHECK(card_in(d, card_id_for("큰 숯덩이", {})).atk == printed + 100);
    }
    CHECK(card_in(d, "coal-sprite").atk == printed);
    CHECK(d.content.unsaved().empty());
    CHECK(d.content.problems().empty());
}

TEST_CASE("editing one card of a user's set keeps the others' lines and every comment") {
    FirstStart d;
    const std::string first = "# My cards\n\n[[card]]\nid = \"one\"   # the first\natk = 100\n\n# About two\n";
    const std::string last = "\n[[card]]\nid   = \"three\"\n";
    const Path file = d.path / "content/cards/mine.toml";
    write_file(file, first + "[[card]]\nid = \"two\"\nname = \"Two\"\natk = 200 # too weak?\n" + last);
    write_file(d.path / "content/decks/few.toml", "ruleset = \"\"\ncards = [\"one\"]\n");
    d.shell.poll_files();
    open_cards(d);
    select_card(d, "two");
    d.click("card.atk.more");
    d.click("editor.save");
    CHECK(text_of(file) == first + "[[card]]\nid = \"two\"\nname = \"Two\"\natk = 300 # too weak?\n" + last);
    d.click("card.effect.add");
    d.click("editor.save");
    CHECK_THAT(text_of(file), Catch::StartsWith(first) && Catch::EndsWith(last) && Catch::Contains("# too weak?"));
    CHECK(card_in(d, "two").effects.size() == 1);

    d.click("cards.remove");
    d.click("answer.2");
    CHECK(text_of(file) == first + last);
    CHECK_THAT(text_of(d.path / "trash/cards/mine.toml"), Catch::Contains("id = \"two\""));

    select_card(d, "one");
    d.click("cards.remove");
    CHECK(d.says(message("filing.used_by", "few")));
    CHECK_FALSE(d.has("answer.2"));
}

TEST_CASE("a card that a rival or a scenario needs is not deleted") {
    FirstStart d;
    write_file(d.path / "content/cards/one.toml", "[[card]]\nid = \"one\"\n");
    write_file(d.path / "content/rules/few.toml", "engine = \"duel\"\nopening_hand = 1\ndeck = { least = 1 }\n");
    write_file(d.path / "content/rivals/mine.toml",
               "ruleset = \"few\"\n[[rival]]\nid = \"ann\"\nname = \"Ann\"\ncards = [\"one\"]\n");
    write_file(d.path / "content/scenarios/alone.toml", "name = \"Alone\"\n[a]\nmonsters = [\"one\"]\n");
    d.shell.poll_files();
    open_cards(d);
    select_card(d, "one");
    d.click("cards.remove");
    CHECK(d.says(message("filing.used_by", "Ann, Alone")));
    CHECK_FALSE(d.has("answer.2"));
}

TEST_CASE("a file that is no picture is refused, and leaves the card as it was") {
    FirstStart d;
    open_cards(d);
    write_file(d.path / "notes.png", "not a picture");
    d.shell.take_dropped(d.path / "notes.png");
    d.settle();
    CHECK(d.shows("notes.png"));
    CHECK(d.content.unsaved().empty());
    CHECK_FALSE(fs::exists(d.path / "content/cards"));
}

TEST_CASE("the duel's rules, layout and frame are edited live") {
    FirstStart d(Painting::done);
    open_cards(d);
    d.click("editor.tab.0");
    d.fill_in("duel.life", "4000");
    d.settle();
    CHECK(duel_table(d).sides[1].life == 4000);

    d.click("editor.tab.2");
    d.settle();
    const Rect before = d.shell.picture().clip;
    const auto deck = [&] { return duel_screen(d).arrangement().find({0, duel::Zone::deck})->rect.min.x; };
    const float place = deck();
    d.choose("duel_layout.decks", "left");
    d.settle();
    CHECK(d.shell.picture().clip == before);
    CHECK(deck() < place);

    d.click("editor.tab.3");
    d.settle();
    const std::uint64_t atlas = atlas_of(d);
    d.fill_in("frame.colours.effect_monster", "#112233");
    d.settle();
    CHECK(atlas_of(d) != atlas);
    from_menu(d, "editor.copy");
    give_name(d, "Night");
    CHECK(d.content.catalog().find<duel::Ruleset>("duel")->frame == "night");
}

TEST_CASE("the balance lab plays the games that the command line would, and exports them", "[threads]") {
    FirstStart d;
    open_cards(d);
    d.click("editor.tab.4");
    d.flush();
    d.choose("lab.bot", "easy");
    d.choose("lab.games", "20");
    const std::vector<std::string> legal =
        decks_for(d.content.catalog(), *d.content.catalog().find<duel::Ruleset>("duel"));
    // All the shipped decks play at first.
    CHECK(d.shows(widgets::number_text(count_of(legal) * (count_of(legal) - 1) * 10) + " duels"));
    for (const std::string& id : legal) {
        if (id != "ember" && id != "tide") d.click("lab.deck." + id);
    }
    d.wait_until([&] { return d.says(message("duel_lab.done", 20)); });

    const Catalog& catalog = d.content.catalog();
    const auto pairing =
        make_pairing(*catalog.find<duel::Ruleset>("duel"), all_cards(catalog),
                     {*catalog.find<duel::Deck>("ember"), Bot::easy}, {*catalog.find<duel::Deck>("tide"), Bot::easy});
    const duel::Tally tally = play_games(*pairing, 1, 0, 20);
    CHECK(d.shows(std::to_string(tally.wins[0] * 5) + "%"));
    CHECK(d.shows(std::to_string(tally.first_player_wins * 5) + ".0%"));

    d.click("lab.export");
    d.click("file.confirm");
    const std::string csv = text_of(d.path / "duel-balance.csv");
    CHECK_THAT(csv,
               Catch::Contains("deck_wins,ember,tide,20," + to_toml_value(static_cast<double>(tally.wins[0]) / 20)));
    CHECK_THAT(csv,
               Catch::Contains("wins_when_drawn,coal-sprite,," + std::to_string(tally.cards.at("coal-sprite").drawn)));
}

TEST_CASE("unasked, the balance lab plays fewer games a pair the more decks there are", "[threads]") {
    FirstStart d;
    open_cards(d);
    d.click("editor.tab.4");
    d.flush();
    d.choose("lab.bot", "random");
    const std::vector<std::string> legal =
        decks_for(d.content.catalog(), *d.content.catalog().find<duel::Ruleset>("duel"));
    REQUIRE(legal.size() == 8);
    CHECK(d.shows(widgets::number_text(28 * 50) + " duels"));
    for (const std::string& id : legal) {
        if (id != "ember" && id != "tide" && id != "gale") d.click("lab.deck." + id);
    }
    d.flush();
    CHECK(d.shows(widgets::number_text(3 * 400) + " duels"));
}

TEST_CASE("a ruleset with a misspelt engine is told of every engine") {
    FirstStart d;
    write_file(d.path / "content/rules/mine.toml", "engine = \"dual\"\n");
    d.shell.poll_files();
    CHECK_THAT(d.content.words()(d.content.problems().at(0)), Catch::Contains("piles, boards, duel, race"));
}

TEST_CASE("a trap is tried under the usual rules when the open ones have no zone for it") {
    FirstStart d;
    start_duel(d, 0, "duel-basic");
    open_cards(d);
    select_card(d, "powder-keg");
    d.click("cards.try");
    d.settle();
    CHECK(d.says(message("cards.trial", "Powder Keg")));
    CHECK(duel_table(d).sides[0][duel::Zone::spells].size() == 1);
}
