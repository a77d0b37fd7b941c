// Fusions, rituals and alternatives in the card form; new cards' sets; trials.
#include "core/games/duel/content/duel_text.hpp"
#include "tests/driver/duelling.hpp"
#include "tests/ui/cards_support.hpp"

using namespace baize;
using namespace baize::test;

namespace {

// Fails on any frame that has a fault to show.
struct Designing : FirstStart {
    Designing() {
        open_cards(*this);
        after_frame = [this] {
            const Problems problems = content.problems();
            if (!problems.empty()) FAIL(content.words()(problems.front()) << "\n" << edited_text());
        };
    }

    std::string edited_text() const {
        std::string text;
        for (const auto& [file, draft] : content.drafts().all()) text += draft.text;
        return text;
    }

    void pick(const std::string& control, std::string_view typed, const std::string& card) {
        click(control);
        type(typed);
        click(control + "=" + card);
    }

    bool has_on_field(const std::string& card) {
        const duel::Face face = duel_play(*this).rules().face_of(card);
        return std::ranges::any_of(duel_table(*this).pieces, [&](const duel::Piece& piece) {
            return piece.face == face && piece.zone == duel::Zone::monsters;
        });
    }

    std::vector<std::string> in_trial(const std::vector<duel::Placement> duel::BoardSide::*pile) {
        std::vector<std::string> ids;
        std::ranges::transform(local_duel(*this).game().setup().board->sides[0].*pile, std::back_inserter(ids),
                               &duel::Placement::card);
        return ids;
    }
};

// Presses the form's controls at random. Taking away the only step or change is the designer's own fault.
void poke_at_form(Designing& d, Rng& rng, int presses) {
    for (int i = 0; i < presses; ++i) {
        std::vector<std::string> controls;
        std::vector<std::string> options;
        for (const auto& [id, control] : widgets::kit().shown.controls) {
            const bool is_first_step = id.ends_with("do.1.remove") || id.ends_with("grant.1.remove");
            if (!id.starts_with("card.") || is_first_step || id.ends_with(".search")) continue;
            (id.find('=') == std::string::npos ? controls : options).push_back(id);
        }
        const std::string control = rng.pick(options.empty() ? controls : options);
        CAPTURE(i, control);
        d.click(control);
        if (d.has(control + ".search") && !d.has(control + "=")) d.click(Vec2{1, 1});
    }
}

} // namespace

TEST_CASE("a fusion monster and its spell are made by pointer, and tried") {
    Designing d;
    new_card(d, "fusion-spell", "Melting Pot");
    d.click("card.effect.1.do.1.materials_from.grave");
    for (const char* zone : {"hand", "field", "grave"})
        d.click("card.effect.1.do.1.materials_from." + std::string(zone));
    CHECK(card_in(d, "melting-pot").effects[0].steps[0].materials_from == EnumSet<duel::Area>{duel::Area::grave});
    CHECK_FALSE(d.has("card.effect.1.do.1.materials_from.exile"));
    d.click("card.effect.1.do.1.materials_from.hand");

    new_card(d, "fusion", "Steam Golem");
    for (const char* key : {"is", "zone", "side", "kind", "pick"})
        CHECK_FALSE(d.has("card.materials.1." + std::string(key)));
    d.click("card.materials.2.remove");
    d.pick("card.materials.1.card", "coal spr", "coal-sprite");
    d.choose("card.materials.2.others", "tag");
    d.fill_in("card.materials.2.tag", "tide");
    d.click("card.materials.2.count.more");
    const std::vector<duel::Selector>& materials = card_in(d, "steam-golem").materials;
    REQUIRE(materials.size() == 2);
    CHECK(materials[0] == duel::Selector{.is = duel::Subject::filter, .card = "coal-sprite"});
    CHECK((materials[1].tag == "tide" && materials[1].count == 2));

    select_card(d, "melting-pot");
    d.click("card.effect.1.do.1.what.card");
    CHECK_FALSE(d.has("card.effect.1.do.1.what.card=coal-sprite"));
    d.type("steam gol");
    d.press(Key::enter);
    CHECK(card_in(d, "melting-pot").effects[0].steps[0].what.card == "steam-golem");

    d.click("cards.try");
    d.settle();
    by_pointer(d, choice(d, duel::Act::activate, "melting-pot"));
    while (duel_table(d).prompt != duel::Prompt::action) by_pointer(d, duel_play(d).choices().at(0));
    CHECK(d.has_on_field("steam-golem"));
}

TEST_CASE("a ritual step names its monster and where that is, and says nothing of what is usual") {
    Designing d;
    new_card(d, "ritual", "Old Idol");
    new_card(d, "spell", "Rite");
    d.choose("card.effect.1.do.1.op", "destroy");
    d.choose("card.effect.1.do.1.op", "ritual");
    CHECK(card_in(d, "rite").effects[0].steps == std::vector<duel::Operation>{{duel::Op::ritual}});
    d.pick("card.effect.1.do.1.what.card", "idol", "old-idol");
    d.click("card.effect.1.do.1.what.others");
    CHECK_FALSE(d.has("card.effect.1.do.1.what.others=pick"));
    d.click("card.effect.1.do.1.what.others=also_in");
    d.click("card.effect.1.do.1.what.also_in.grave");
    const duel::Selector what = card_in(d, "rite").effects[0].steps[0].what;
    CHECK((what.card == "old-idol" && what.looks_in(duel::Area::hand) && what.looks_in(duel::Area::grave)));
    d.click("editor.save");

    select_card(d, "old-idol");
    d.click("cards.remove");
    CHECK(d.says(message("filing.used_by", "Rite")));
    const PackExtras packed = [&] {
        write_file(d.path / "content/decks/rites.toml", "ruleset = \"\"\ncards = [\"rite\"]\n");
        d.shell.poll_files();
        return duel_pack_extras(d.content.catalog(), {}, {"rites"});
    }();
    CHECK(std::ranges::count(packed.files, FileId{Folder::cards, "old-idol"}) == 1);
}

TEST_CASE("alternatives keep their timing however the effects are changed, and a counter answers a kind of effect") {
    Designing d;
    new_card(d, "trap", "Hush");
    d.choose("card.subtype", "counter");
    d.choose("card.effect.1.on.does", "search");
    d.choose("card.effect.1.do.1.op", "negate");
    d.click("card.effect.1.mode");
    CHECK_FALSE(d.has("card.effect.1.mode=or"));
    d.click("card.effect.1.mode=activate");
    d.click("card.effect.add");
    d.choose("card.effect.2.mode", "or");
    CHECK(d.shows("choose one"));
    const auto effects = [&] { return card_in(d, "hush").effects; };
    CHECK(effects()[0].steps[0].what.is == duel::Subject::activation);

    d.click("card.effect.1.down");
    CHECK((effects()[0].steps[0].op == duel::Op::draw && effects()[1].mode == duel::Mode::alternative));
    d.click("card.effect.1.remove");
    REQUIRE(effects().size() == 1);
    CHECK((effects()[0].on.does == duel::Doing::search && effects()[0].steps[0].op == duel::Op::negate));
}

TEST_CASE("nothing that the card form offers makes a fault") {
    Designing d;
    Rng rng(19);
    new_card(d, "fusion", "Anything");
    d.click("card.effect.add");
    poke_at_form(d, rng, 60);
}

TEST_CASE("nothing that the card form offers makes a fault, at length", "[.long]") {
    Designing d;
    Rng rng(Catch::rngSeed());
    for (const char* sort : {"fusion", "fusion-spell", "ritual-spell", "trap"}) {
        new_card(d, sort, sort);
        poke_at_form(d, rng, 200);
        d.click(Vec2{1, 1});
    }
}

TEST_CASE("a trial is laid anew when its card's needs change") {
    Designing d;
    new_card(d, "monster", "Changeling");
    d.click("cards.try");
    d.settle();
    by_pointer(d, choice(d, duel::Act::summon, "changeling"));
    d.click("card.atk.more");
    CHECK(d.has_on_field("changeling"));
    d.choose("card.summon", "fusion");
    d.settle();
    CHECK(d.shell.midend().edit_refused().empty());
    CHECK(d.in_trial(&duel::BoardSide::extra) == std::vector<std::string>{"changeling"});
}

TEST_CASE("a new card goes into the set that is chosen for it") {
    FirstStart d;
    open_cards(d);
    d.click("cards.new");
    d.choose("cards.set", "/new");
    give_name(d, "Imp");
    CHECK(d.says("cards.name_the_set"));
    d.fill_in("cards.set_name", "Imp");
    d.click("name.confirm");
    d.settle();
    const std::string set = card_homes(d.content.catalog()).at("imp");
    CHECK(d.content.catalog().find<duel::CardSet>(set)->name.at("en") == "Imp");

    // The set is offered again, and its unsaved edit stays unsaved.
    d.click("card.atk.more");
    new_card(d, "trap", "Snare");
    CHECK(card_homes(d.content.catalog()).at("snare") == set);
    CHECK(card_in(d, "imp").atk == 1600);
    const std::string saved = text_of(d.path / "content/cards" / (set + ".toml"));
    CHECK((find_card(saved, "imp")->card.atk == 1500 && find_card(saved, "snare")));

    d.click("card.effect.1.do.1.remove");
    new_card(d, "monster", "Loner");
    CHECK(d.says("cards.faulty_set"));
    d.choose("cards.set", "");
    d.click("name.confirm");
    CHECK(card_homes(d.content.catalog()).at("loner") == "loner");
}

TEST_CASE("a game of any kind is made from the lobby, and opens in the editor") {
    const auto [page, base, key] =
        GENERATE(std::tuple("1", "duel-basic", "duel.life"), std::tuple("2", "race", "race.name"));
    FirstStart d;
    d.click("editor.new_game");
    d.click("name.kind." + std::string(page));
    d.choose("name.base", base);
    give_name(d, "Mine");
    CHECK(d.shell.midend().ruleset_id() == "mine");
    CHECK(kind_of_ruleset(d.content.catalog(), "mine") == kind_of_ruleset(d.content.catalog(), base));
    CHECK(d.has(key));
    CHECK(d.content.problems().empty());
}
