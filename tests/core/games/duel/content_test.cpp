#include "core/base/text.hpp"
#include "core/catalog/grammar.hpp"
#include "core/data/write.hpp"
#include "core/games/duel/brief.hpp"
#include "core/games/duel/content/duel_text.hpp"
#include "tests/core/games/duel/random_cards.hpp"
#include "tests/core/games/duel/support.hpp"

namespace baize::duel {
namespace {

const Words& korean() {
    static const Words words(shipped().languages, "ko");
    return words;
}

std::string problems_with(const std::string& relative, const std::string& text) {
    std::vector<Source> sources = test::shipped_sources();
    sources.push_back({"mine.toml", relative, text});
    std::string lines;
    for (const Problem& problem : load_catalog(sources).problems) lines += english()(problem) + "\n";
    return lines;
}

std::string text_of(const Words& words, const std::string& id) {
    return joined(rules_text(words, all_cards(shipped()).at(id), all_cards(shipped())), "\n");
}

void check_finished(const std::string& text) {
    CAPTURE(text);
    CHECK_FALSE(text.empty());
    CHECK(text.find_first_of("{}<|/") == std::string::npos);
    // A key with no text stands for itself.
    for (const std::string_view word : split(text, ' '))
        CHECK((word.ends_with("uel.") || word.find("uel.") == word.npos));
}

} // namespace

TEST_CASE("the shipped cards are named in both languages, free of warnings, and all in a deck") {
    CHECK(all_cards(shipped()).size() >= 160);
    CHECK(decks_for(shipped(), ruleset()).size() == full_decks.size());
    CHECK(decks_for(shipped(), ruleset("duel-basic")).size() == 2);
    for (const auto& [id, card] : all_cards(shipped())) {
        CAPTURE(id);
        CHECK(card.name.contains("ko"));
        CHECK(warnings(card, all_cards(shipped())).empty());
        CHECK(card.is_token() != std::ranges::any_of(full_decks, [&, id = id](const std::string& each) {
                  return deck(each).copies_of(id) > 0;
              }));
    }
    for (const auto& [id, entry] : shipped().all<duel::Ruleset>().entries) CHECK(write(entry.value) == entry.tree);
}

TEST_CASE("an illegal deck names the card and the rule") {
    CHECK(problems_with("decks/mine.toml", "ruleset = \"duel-basic\"\ncards = [\n{ card = \"ashtail-fox\", copies = 4 "
                                           "},\n\"powder-keg\",\n\"fledgling\",\n\"anvil-rum\"]") ==
          "mine.toml:2: cards: the deck has 7 cards, but these rules ask for 20 to 20 (deck.least, deck.most)\n"
          "mine.toml:3: cards.1: \"ashtail-fox\" is in the deck 4 times, but these rules allow 3 (deck.copies)\n"
          "mine.toml:4: cards.2: \"powder-keg\" is not a monster, and these rules allow only monsters "
          "(deck.spells_and_traps)\n"
          "mine.toml:5: cards.3: \"fledgling\" is a token, and tokens cannot be in a deck\n"
          "mine.toml:6: cards.4: there is no card \"anvil-rum\"; did you mean \"anvil-ram\"?\n");
}

TEST_CASE("a faulty card is reported with its line and key") {
    const std::string head = "[[card]]\nid = \"dud\"\nkind = \"spell\"\n[[card.effect]]\n";
    CHECK(problems_with("cards/mine.toml", head + "do = [{ op = \"draw\", amuont = 1 }]") ==
          "mine.toml:5: card.1.effect.1.do.1.amuont: unknown key; did you mean \"amount\"?\n");
    CHECK(problems_with("cards/mine.toml", head + "do = [{ op = \"destroy\" }]") ==
          "mine.toml:5: card.1.effect.1.do.1.what: \"dud\": \"destroy\" needs cards to act on\n");
    CHECK(problems_with("cards/mine.toml", head + "do = [{ op = \"token\", card = \"elf\" }]")
              .find("\"dud\" makes \"elf\"") != std::string::npos);
    CHECK(problems_with("cards/mine.toml", "format = 2").find("newer Baize") != std::string::npos);
}

TEST_CASE("effects that can never work are warned of") {
    const auto warning = [](const std::string& keys) {
        const Problems found =
            warnings(valid(read_card_set(toml("[[card]]\nid = \"dud\"\n" + keys))).cards.front(), all_cards(shipped()));
        REQUIRE(found.size() == 1);
        return found.front().what.key;
    };
    CHECK(warning(R"(effect = [{ mode = "ignition", do = [{ op = "destroy", what = "target" }] }])") ==
          "duel.warning.no_source");
    CHECK(warning(R"(effect = [{ mode = "static", affects = "host", grant = [{ mod = "pierce" }] }])") ==
          "duel.warning.no_source");
    CHECK(warning(R"(effect = [{ mode = "ignition", do = [{ op = "destroy", what = { tag = "embre" } }] }])") ==
          "duel.warning.unknown_tag");
    CHECK(
        warning(
            R"(effect = [{ mode = "ignition", do = [{ op = "destroy", what = { face = "down", atk_min = 1 } }] }])") ==
        "duel.warning.impossible");
    CHECK(warning(R"(effect = [{ mode = "ignition", do = [{ op = "destroy", what = { zone = "hand" } }] }])") ==
          "duel.warning.wrong_cards");
    CHECK(warning(R"(effect = [{ mode = "static", affects = "you", grant = [{ mod = "pierce" }] }])") ==
          "duel.warning.wrong_holder");
    CHECK(warning(R"(effect = [{ mode = "ignition", do = [{ op = "heal", amount = -1 }] }])") ==
          "duel.warning.negative");
    CHECK(warning("kind = \"trap\"\nsubtype = \"counter\"\n"
                  R"(effect = [{ do = [{ op = "draw", amount = 1 }] }])") == "duel.warning.counter_without_on");
    CHECK(warning("kind = \"spell\"\n"
                  R"(effect = [{ mode = "static", affects = "you", grant = [{ mod = "no_battle_damage" }] }])") ==
          "duel.warning.one_shot");
}

TEST_CASE("a deck code gives the deck back, and a slip is noticed") {
    for (const auto& [id, entry] : shipped().all<duel::Deck>().entries) {
        std::string code = deck_code(entry.value);
        const auto opened = open_deck_code(" " + lower_case(code) + "\n", all_cards(shipped()));
        REQUIRE(opened);
        CHECK(std::ranges::is_permutation(opened->cards, entry.value.cards));
        CHECK(open_deck_code(code, {}).error().key == "duel.problem.deck_code_cards");
        code[10] = code[10] == '2' ? '3' : '2';
        CHECK(open_deck_code(code, all_cards(shipped())).error().key == "duel.problem.deck_code_typo");
    }
}

TEST_CASE("any valid card is written and read back unchanged, and has finished text in both languages") {
    Rng rng(5);
    Library library = random_cards(rng, 300);
    library.insert(all_cards(shipped()).begin(), all_cards(shipped()).end());
    CardSet set;
    for (const auto& [id, card] : library) {
        set.cards.push_back(card);
        for (const Words* words : {&english(), &korean()}) {
            std::ranges::for_each(rules_text(*words, card, library), check_finished);
            check_finished(type_line(*words, card));
        }
    }
    CHECK((valid(read_card_set(toml(to_card_toml(brief(set))))) == set));
}

TEST_CASE("rules text reads as it should") {
    CHECK(text_of(english(), "second-spring") ==
          "Cost: discard 1 card. Target: 1 monster in your grave. Special summon the target.");
    CHECK(text_of(english(), "great-foundry") == "Each Ember monster on the field gains 300 ATK and loses 200 DEF.");
    CHECK(text_of(korean(), "great-foundry") ==
          "필드의 모든 “불씨” 몬스터는 공격력이 300 오르고, 수비력이 200 내려간다.");
    CHECK(text_of(korean(), "coal-sprite") == "이 카드가 파괴되었을 때, 상대에게 700 데미지를 준다.");
    CHECK(inflected("“여우”(이/가) 숫양(을/를) 전갈(으로/로) 덱(으로/로) 2(은/는) 1000(과/와)") ==
          "“여우”가 숫양을 전갈로 덱으로 2는 1000과");
    CHECK(inflected("a(n) Ember card, a(n) trap") == "an Ember card, a trap");
}

TEST_CASE("a duel's log, prompts and buttons are finished text in both languages") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Duel duel = new_duel(full_decks[seed], full_decks[7 - seed], seed);
        const Words& words = seed % 2 == 0 ? english() : korean();
        for (Rng rng(seed); !duel.status().over; play_one(duel, Bot::normal, rng)) {
            const View view = duel.view(duel.status().to_move);
            check_finished(prompt_text(words, duel.rules(), view));
            check_finished(move_text(words, duel.rules(), view, duel.choices(view.seat).front()));
            for (const Event& event : duel.last_events(0)) {
                if (const auto line = log_line(words, duel.rules(), event, {"Ann", "Bo"})) check_finished(*line);
            }
        }
        check_finished(outcome_text(words, duel.rules(), duel.view(0), {"Ann", "Bo"}));
    }
}

} // namespace baize::duel
