#include "tests/driver/duelling.hpp"
#include "tests/ui/cards_support.hpp"

using namespace baize;
using namespace baize::test;
namespace fs = std::filesystem;

namespace {

struct Building : FirstStart {
    Building() {
        open_deck_builder(*this);
        choose("decks.deck", "ember");
    }

    void new_deck(std::string_view name) {
        click("decks.new");
        give_name(*this, name);
    }

    // Once the builder has had time to save it.
    duel::Deck saved(const std::string& id) {
        wait(2);
        return content.catalog().all<duel::Deck>().entries.at(id).value;
    }
};

int cards_listed() {
    return static_cast<int>(std::ranges::count_if(
        widgets::kit().shown.controls, [](const auto& each) { return each.first.starts_with("decks.card="); }));
}

} // namespace

TEST_CASE("changing a shipped deck builds a copy, which is saved unasked and can be undone") {
    Building d;
    const duel::Deck ember = *d.content.catalog().find<duel::Deck>("ember");
    d.click("decks.less=coal-sprite");
    CHECK(d.says("decks.illegal"));
    CHECK(d.says(message("decks.fault.deck_size", 39, 40, 60)));
    const std::string copy = id_for(d.content.words()("filing.copy_name", "Ember"), {});
    CHECK(d.saved(copy).size() == 39);
    CHECK(d.content.problems().empty());
    CHECK(*d.content.catalog().find<duel::Deck>("ember") == ember);

    d.press(Key::z, Key::control);
    CHECK(d.says("decks.legal"));
    CHECK(d.saved(copy).cards == ember.cards);
    CHECK(d.saved(copy).ruleset == "duel");
}

TEST_CASE("a card that the rules forbid is refused by name") {
    Building d;
    d.new_deck("Sprites");
    add_to_deck(d, "coal-sprite", 4);
    CHECK(d.says(message("decks.fault.copies", "Coal Sprite", 4, 3)));
    add_to_deck(d, "stoke-the-flames");
    CHECK(d.saved("sprites").size() == 4);
    d.choose("decks.rules", "duel-basic");
    CHECK(d.says(message("decks.fault.monsters_only", card_in(d, "stoke-the-flames").name.at("en"))));
}

TEST_CASE("the search reads rules text, and the filters narrow it") {
    Building d;
    d.fill_in("decks.search", "DIRECTLY");
    CHECK(d.has("decks.card=wick-mouse"));
    CHECK_FALSE(d.has("decks.card=coal-sprite"));
    d.choose("decks.level", "2");
    d.choose("decks.tag", "ember");
    CHECK(cards_listed() == 1);
    d.click("decks.trap");
    CHECK(d.says("cards.none_found"));
}

TEST_CASE("a deck travels as a code, and a mistyped one makes nothing") {
    Building d;
    d.click("decks.copy_code");
    const std::string code = d.clipboard.text;
    d.clipboard.text.pop_back();
    d.click("decks.paste_code");
    CHECK(d.says("duel.problem.deck_code_typo"));
    CHECK_FALSE(fs::exists(d.path / "content/decks"));
    d.clipboard.text = " " + code + "\n";
    d.press(Key::v, Key::control);
    CHECK(deck_code(d.saved("pasted-deck")) == code);
}

TEST_CASE("decks are copied, renamed and deleted, and keep their comments") {
    Building d;
    from_deck_menu(d, "decks.copy");
    give_name(d, "Mine");
    const Path file = d.path / "content/decks/mine.toml";
    write_file(file, "# Needs more draw.\n" + text_of(file));
    d.shell.poll_files();
    from_deck_menu(d, "decks.rename");
    give_name(d, "50% ##mine {0}");
    CHECK(d.shows("50% ##mine {0}"));
    d.click("decks.more=coal-sprite");
    d.press(Key::escape);
    CHECK_FALSE(d.has("decks.deck"));
    CHECK(d.content.catalog().find<duel::Deck>("mine")->size() == 41);
    CHECK_THAT(text_of(file), Catch::StartsWith("# Needs more draw."));

    d.click("cards.decks");
    d.choose("decks.deck", "mine");
    from_deck_menu(d, "decks.remove");
    d.click("answer.2");
    CHECK_FALSE(fs::exists(file));
    CHECK(fs::exists(d.path / "trash/decks/mine.toml"));
}

TEST_CASE("a deck that names a missing card can be mended") {
    Building d;
    write_file(d.path / "content/decks/old.toml", "cards = [\"gone\", \"coal-sprite\"]\n");
    d.shell.poll_files();
    d.flush();
    d.choose("decks.deck", "old");
    CHECK(d.says(message("decks.missing", 1)));
    d.click("decks.less=gone");
    CHECK(d.saved("old").size() == 1);
    CHECK(d.content.problems().empty());
}

TEST_CASE("a deck is built by keyboard alone") {
    Building d;
    d.press(Key::n, Key::control);
    d.settle();
    d.type("Keys");
    d.press(Key::enter);
    d.settle();
    d.press(Key::f, Key::control);
    d.type("wick");
    d.press(Key::enter);
    for (int i = 0; i < 3; ++i) d.press(Key::enter);
    d.press(Key::erase);
    CHECK(d.saved("keys").cards == std::vector<DeckLine>{{"wick-mouse", 2}});
}

TEST_CASE("with thousands of cards, only those in view are laid out and painted") {
    Building d;
    for (const std::string set : {"a", "b"}) {
        std::string text;
        for (int i = 0; i < 1500; ++i) text += "[[card]]\nid = \"" + set + std::to_string(i) + "z\"\n";
        write_file(d.path / "content/cards" / (set + ".toml"), text);
    }
    d.shell.poll_files();
    const TextureId before = d.textures.last;
    d.settle();
    CHECK(cards_listed() < 60);
    CHECK(d.textures.last - before < 60);
    add_to_deck(d, "b1499z");
    CHECK(d.says(message("decks.size", 41)));
}

TEST_CASE("the extra deck is counted and limited apart, and its dead cards are named") {
    Building d;
    write_file(d.path / "content/cards/mine.toml", R"(card = [
{ id = "zz-steam", summon = "fusion", materials = [{ card = "coal-sprite" }, { card = "pearl-clam" }] },
{ id = "zz-boil", kind = "spell", effect = [{ mode = "activate", do = [{ op = "fuse" }] }] },
{ id = "zz-idol", summon = "ritual" }])");
    write_file(d.path / "content/rules/small.toml", "engine = \"duel\"\n[deck]\nextra = 2\n");
    d.shell.poll_files();
    d.flush();
    d.new_deck("Steam");
    d.choose("decks.rules", "small");
    d.fill_in("decks.search", "zz-");
    d.click("decks.fusion");
    CHECK((cards_listed() == 2 && d.has("decks.card=zz-boil")));
    d.click("decks.ritual");
    CHECK(cards_listed() == 3);

    add_to_deck(d, "zz-steam", 3);
    CHECK(d.says(message("decks.fault.extra_size", 3, 2)));
    CHECK(d.says(message("decks.extra", 2, 2)));
    CHECK(d.says(message("decks.size", 0)));
    CHECK(d.says(message("decks.no_fuser", "zz-steam")));
    add_to_deck(d, "zz-boil");
    CHECK(d.says(message("decks.no_materials", "zz-steam")));
    d.click("decks.copy_code");
    d.click("decks.paste_code");
    CHECK(d.says(message("decks.pasted", 1)));
}

TEST_CASE("a test hand is dealt, drawn to and dealt again") {
    Building d;
    d.click("decks.test_hand");
    d.settle();
    CHECK(d.says(message("decks.hand_count", 5, 35)));
    d.click("decks.draw");
    CHECK((d.has("decks.held.6") && d.says(message("decks.hand_count", 6, 34))));
    d.click("decks.deal_again");
    CHECK_FALSE(d.has("decks.held.6"));
    d.press(Key::escape);
    CHECK(d.has("decks.deck"));
}

TEST_CASE("a deck goes from the builder into a duel, with its latest change") {
    Building d;
    add_to_deck(d, "pearl-clam");
    d.click("decks.duel");
    d.settle();
    d.click("duel.start");
    d.settle();
    const duel::Deck dealt = local_duel(d).game().setup().decks[0];
    CHECK(dealt.copies_of("pearl-clam") == 1);
    CHECK_FALSE(d.has("cards.new"));
}

TEST_CASE("faces stay sharp while the deck is saved") {
    Building d;
    d.choose("decks.order", "name");
    const auto grid = std::ranges::find_if(widgets::kit().shown.controls, [](const auto& each) {
        return each.first.starts_with("decks.card=a") && each.second.visible.contains(each.second.rect.centre());
    });
    REQUIRE(grid != widgets::kit().shown.controls.end());
    // The card pointed at is on show twice, small and large.
    const std::string card = grid->first;
    d.click(card);
    const auto pictures = [&] {
        std::set<std::uint64_t> digests;
        for (const auto& [texture, digest] : d.textures.alive) digests.insert(digest);
        return digests;
    };
    d.wait(2);
    d.settle();
    const std::set<std::uint64_t> sharp = pictures();
    d.press(Key::z, Key::control);
    d.after_frame = [&] { REQUIRE(std::ranges::includes(pictures(), sharp)); };
    d.wait(3);
}
