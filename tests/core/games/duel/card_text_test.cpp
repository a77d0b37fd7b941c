#include "core/base/text.hpp"
#include "core/games/duel/brief.hpp"
#include "core/games/duel/content/duel_text.hpp"
#include "tests/core/games/duel/random_cards.hpp"
#include "tests/core/games/duel/support.hpp"

#include <iostream>

namespace baize::duel {
namespace {

std::string english_of(const std::string& keys) {
    const Card card = valid(read_card_set(toml("[[card]]\nid = \"x\"\n" + keys))).cards.front();
    return joined(rules_text(english(), card, all_cards(shipped())), "\n");
}

} // namespace

TEST_CASE("a card's text says when only one of its effects happens") {
    CHECK(english_of(R"(kind = "spell"
        effect = [{ do = [{ op = "draw", amount = 1 }] }, { do = [{ op = "heal", amount = 900 }] }])") ==
          "Choose one:\n• Draw 1 card.\n• Gain 900 life.");
    CHECK(english_of(R"(effect = [
        { mode = "trigger", on = { event = "summoned", card = "self" }, do = [{ op = "draw", amount = 1 }] },
        { mode = "or", cost = [{ op = "pay_life", amount = 500 }], do = [{ op = "draw", amount = 2 }] }])") ==
          "When this card is summoned, choose one:\n• Draw 1 card.\n• Cost: pay 500 life. Draw 2 cards.");
}

TEST_CASE("the pseudo-language gives a card no text of its own that it lacks") {
    const Words pseudo(shipped().languages, std::string(Words::pseudo));
    const Library& library = all_cards(shipped());
    const Card card{.id = "x", .kind = Kind::spell, .effects = {{.steps = {{.op = Op::draw, .amount = {1}}}}}};
    CHECK(own_text_note(pseudo, card).empty());
    CHECK(face_text(pseudo, card, library, Medium::screen) == rules_text(pseudo, card, library));
}

TEST_CASE("a card's text counts the cards that an amount is read from") {
    const std::string step = R"(do = [{ op = "heal", amount = { stat = "level", of = "previous" } }] }])";
    CHECK(english_of(R"(effect = [{ mode = "quick", cost = [{ op = "tribute", what = { count = 2 } }], )" + step)
              .ends_with(
                  "Cost: tribute 2 monsters on your field. Gain life equal to the total level of the tributed cards."));
    CHECK(english_of(R"(effect = [{ mode = "quick", cost = [{ op = "discard", amount = 1 }], )" + step)
              .ends_with("Gain life equal to the discarded card's level."));
    CHECK(english_of(R"(kind = "spell"
        effect = [{ target = { count = 2 }, do = [{ op = "heal", amount = { stat = "atk", of = "target" } }] }])")
              .ends_with("the total ATK of the targets."));
}

TEST_CASE("a card's text promises no more and no less than the referee does") {
    CHECK(english_of(R"(kind = "spell"
        effect = [{ cost = [{ op = "discard", who = "foe", amount = 1 }], do = [{ op = "draw", amount = 1 }] }])") ==
          "Cost: have your opponent discard 1 card. Draw 1 card.");
    CHECK(
        english_of(
            R"(effect = [{ mode = "static", limit = "once_per_turn", affects = { kind = "monster" }, grant = [{ mod = "atk", add = 100 }] }])") ==
        "Each monster on the field gains 100 ATK.");
    CHECK(english_of(R"(kind = "spell"
        effect = [{ do = [{ op = "destroy", what = { kind = "trap", up_to = true }, needs_previous = true }] }])") ==
          "Destroy 1 face-up trap on the field.");
    CHECK(english_of(R"(kind = "spell"
        effect = [{ do = [{ op = "discard", what = { kind = "monster", side = "you" }, amount = 2 }] }])") ==
          "Discard 2 monsters in your hand.");
    CHECK(
        english_of(
            R"(effect = [{ mode = "trigger", on = { event = "moved", card = "self", cause = "cost", from = "hand" }, do = [{ op = "draw", amount = 1 }] }])") ==
        "When this card is sent from the hand as a cost, draw 1 card.");
}

TEST_CASE("a coin shows heads or tails") {
    CHECK(english_of(R"(kind = "spell"
        effect = [{ do = [{ op = "roll", amount = 2 }, { op = "draw", amount = 1, if = [{ left = { roll = true }, right = 2 }] }] }])") ==
          "Toss a coin. If it shows tails, draw 1 card.");
}

TEST_CASE("a trap's text leaves its use to its player") {
    CHECK(english_of(R"(kind = "trap"
        subtype = "counter"
        effect = [{ on = { event = "activated", player = "foe", does = "search" }, do = [{ op = "negate", what = "activation" }] }])") ==
          "When a card of your opponent's is activated with an effect that would search a deck, you may negate that "
          "activation.");
}

TEST_CASE("the text of fusions and rituals names the materials and their zones") {
    CHECK(english_of(R"(summon = "fusion"
        materials = [{ card = "ashtail-fox" }, { tag = "tide", count = 2, level_max = 4 }])") ==
          "Materials: “Ashtail Fox” + 2 Tide monsters with level 4 or less.");
    CHECK(english_of(R"(kind = "spell"
        effect = [{ do = [{ op = "fuse" }] }])") ==
          "Fusion summon 1 monster in your extra deck, using its materials in your hand or on your field.");
}

TEST_CASE("random cards beside their text, to be read", "[.reading]") {
    Rng rng(Catch::rngSeed());
    const Library library = random_cards(rng, 1500);
    for (const auto& [id, card] : library) {
        if (card.effects.empty() || !warnings(card, library).empty()) continue;
        const Value tree = brief(card);
        std::cout << type_line(english(), card) << ' ' << to_toml_value(*tree.find("effect")) << "\n  => "
                  << joined(rules_text(english(), card, library), " // ") << '\n';
    }
    CHECK(library.size() == 1500);
}

} // namespace baize::duel
