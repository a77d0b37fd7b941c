// Fusion and ritual monsters in spreadsheets and in print.
#include "app/games/duel/files/card_csv.hpp"
#include "app/games/duel/paint/duel_painter.hpp"
#include "core/games/duel/content/card_file.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "tests/exchange/tables.hpp"

using namespace baize;
using namespace baize::test;

namespace {

duel::Selector named_material(const char* card, int count = 1) {
    return {.is = duel::Subject::filter, .count = count, .card = card};
}

} // namespace

TEST_CASE("materials and ways of summoning go through a spreadsheet unchanged, and onto paper") {
    const duel::Selector any{duel::Subject::filter};
    const duel::Selector tide{.is = duel::Subject::filter, .count = 2, .level_max = 4, .tag = "tide"};
    std::vector<duel::Card> cards{
        {.id = "steam", .summon = duel::Summoning::fusion, .materials = {named_material("coal-sprite"), tide}},
        {.id = "mud", .summon = duel::Summoning::fusion, .materials = {any, any}},
        {.id = "idol", .summon = duel::Summoning::ritual}};
    for (duel::Card& card : cards) tidy(card);
    CHECK(cards_in_table(to_csv(cards)) == cards);

    const DuelFace face = face_of(cards[0], english(), all_cards(shipped()), duel::Medium::paper);
    CHECK_THAT(face.type_line, Catch::Contains("fusion"));
    CHECK_THAT(face.text.at(0), Catch::StartsWith("Materials") && Catch::Contains("Coal Sprite"));
}

TEST_CASE("materials are read by name, from the sheet's own rows or any card") {
    const auto cards = cards_in_table("name,level,summon,Materials\n"
                                      "Golem,6,Fusion,\"“coal sprite” + 2 × Bog\u00A0\nOx+3x pearl-clam + 7 Seas\"\n"
                                      "Bog Ox,4,,\n7 Seas,4,,\n");
    CHECK(cards.at(0).materials == std::vector{named_material("coal-sprite"), named_material("bog-ox", 2),
                                               named_material("pearl-clam", 3), named_material("7-seas")});
    const User user;
    user.check_refused(user.import_cards("name,level,summon,materials\nGolem,6,fusion,Coal Sprite + Nobody\n"),
                       {"D2 (materials)", "\"Nobody\""});
    user.check_refused(user.import_cards("name,level,summon\nGolem,6,fusion\n"), {"C2 (summon)", "two materials"});
}

TEST_CASE("another game's list of materials imports as it did, and spares what the editor has made of a card") {
    const char* list = "name,type,level,materials\nGolem,[Rock / Fusion],6,1 Rock monster + 1 Tuner\n";
    duel::Card golem = cards_in_table(list).at(0);
    CHECK((golem.summon == duel::Summoning::special_only && golem.materials.empty() && golem.has_tag("fusion")));

    const User user;
    golem.summon = duel::Summoning::fusion;
    golem.materials = {named_material("coal-sprite", 2)};
    REQUIRE_FALSE(write_file(user.folders.user / "cards/mine.toml", card_file(golem)));
    succeeds(user.import_cards(list));
    CHECK(user.catalog().find<duel::CardSet>("mine")->cards.at(0) == golem);
}

TEST_CASE("an imported deck's size leaves out its extra deck") {
    const User user;
    const Finished done = user.import_cards("name,level,summon,materials,quantity\nOx,4,,,3\nGolem,6,fusion,2 Ox,2\n");
    succeeds(done);
    CHECK_THAT(done.out, Catch::Contains("\"mine\": 3.") && Catch::Contains("2 in the extra deck"));
}
