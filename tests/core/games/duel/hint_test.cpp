#include "core/games/duel/coach/hint.hpp"
#include "tests/core/games/duel/support.hpp"

using namespace baize;
using namespace baize::duel;

namespace {

Hint hint_in(const Duel& duel, Ambition ambition = Ambition::play_well) {
    const Seat seat = duel.status().to_move;
    return hint_for(duel.rules(), duel.view(seat), duel.choices(seat), ambition);
}

std::string advice_in(const std::string& scenario) {
    const std::string cards = R"(
[[card]]
id = "ox"
name = "Ox"
atk = 2000
def = 500
[[card]]
id = "hen"
name = "Hen"
atk = 700
def = 900
[[card]]
id = "net"
name = "Net"
kind = "trap"
effect = [{ mode = "activate", on = { event = "attack_declared", player = "foe" }, do = [{ op = "negate", what = "attack" }] }]
[[card]]
id = "bolt"
name = "Bolt"
kind = "spell"
effect = [{ mode = "activate", target = { kind = "monster", side = "foe" }, do = [{ op = "destroy", what = "target" }] }]
)";
    const std::string decks = "a.deck = [\"hen\", \"hen\", \"hen\"]\nb.deck = [\"hen\", \"hen\", \"hen\"]\n";
    const Duel duel = staged(scenario + "\n" + decks + cards);
    return hint_text(english(), duel.rules(), duel.view(duel.status().to_move), hint_in(duel));
}

} // namespace

TEST_CASE("a duel's hint says what its move does", "[hint]") {
    CHECK(advice_in(R"(phase = "battle"
a.monsters = ["ox"]
b.monsters = ["hen"])") == "Attack Hen with Ox. That can destroy Hen. It can deal 1300 damage.");
    CHECK(advice_in(R"(phase = "battle"
a.monsters = ["ox"]
b.life = 2000)") == "Attack directly with Ox. It can deal 2000 damage. This is the way to a sure win this turn.");
    CHECK(advice_in(R"(a.hand = ["bolt"]
a.monsters = ["hen"]
b.monsters = ["ox"])") == "Activate Bolt. That can destroy Ox.");
    CHECK(advice_in(R"(a.hand = ["ox"]
b.monsters = ["hen"])") == "Summon Ox. You can then beat Hen in battle.");
    CHECK_THAT(advice_in(R"(phase = "battle"
a.monsters = ["hen"]
b.monsters = ["ox"])"),
               Catch::EndsWith(" None of your attacks would destroy anything or deal damage."));
    CHECK_THAT(advice_in(R"(phase = "battle"
steps = ["A attack ox prey", { until = "game mover B" }]
a.monsters = ["ox"]
b.life = 1000
b.monsters = [{ card = "hen", as = "prey" }]
b.spells = ["net"])"),
               Catch::StartsWith("Activate Net. ") && Catch::Contains("It saves Hen."));
}

TEST_CASE("a duel's hint calls no win sure while a card is hidden, and names none", "[hint]") {
    const std::string advice = advice_in(R"(phase = "battle"
a.monsters = ["ox"]
b.life = 2000
b.hand = ["bolt"])");
    CHECK_THAT(advice, Catch::Contains("in all 12 guesses") && !Catch::Contains("sure") && !Catch::Contains("Bolt"));
}

TEST_CASE("a duel's hint is the same wherever the hidden cards lie", "[hint]") {
    const auto with = [](const std::string& set, const std::string& held) {
        return advice_in("phase = \"battle\"\na.monsters = [\"ox\"]\nb.monsters = [{ card = \"" + set +
                         "\", position = \"face_down\" }]\nb.hand = [\"" + held + "\"]");
    };
    CHECK(with("ox", "hen") == with("hen", "ox"));
}

TEST_CASE("following the hints solves every puzzle", "[hint]") {
    for (const std::string& id : scenarios_for(shipped(), Purpose::puzzle)) {
        CAPTURE(id);
        Duel duel = valid(start_scenario(shipped(), *shipped().find<Scenario>(id)));
        Rng rng(1);
        while (!duel.status().over && duel.moves_made() < 300) {
            if (duel.status().to_move == 1 || duel.choices(0).size() == 1) {
                play_one(duel, Bot::normal, rng);
                continue;
            }
            const Hint hint = hint_in(duel, Ambition::win_this_turn);
            REQUIRE(hint.move);
            REQUIRE_FALSE(duel.play(*hint.move, 0));
        }
        CHECK(duel.status().winner == 0);
    }
}

TEST_CASE("through a whole duel each hint is legal, worded, and right about what an attack deals", "[hint]") {
    int attacks = 0;
    Duel duel = new_duel("ember", "grove", 3);
    Rng rng(3);
    while (!duel.status().over) {
        if (duel.status().to_move == 1 || duel.choices(0).size() == 1) {
            play_one(duel, Bot::random, rng);
            continue;
        }
        const View view = duel.view(0);
        const Hint hint = hint_in(duel);
        const std::string text = hint_text(english(), duel.rules(), view, hint);
        CAPTURE(text);
        CHECK_FALSE(hint.grounds.empty());
        CHECK_THAT(text, !Catch::Contains("hint.") && !Catch::Contains("{"));
        const Move move = hint.move.value();
        const auto deals = std::ranges::find(hint.grounds, "hint.deals", &duel::Ground::key);
        if (move.act == Act::attack && deals != hint.grounds.end()) {
            ++attacks;
            if (const auto expected = expected_clash(duel.rules(), view, move.card, move.target))
                CHECK(deals->number >= expected->damage_to_defender);
        }
        REQUIRE_FALSE(duel.play(move, 0));
    }
    CHECK(attacks > 2);
}
