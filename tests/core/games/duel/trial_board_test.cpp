#include "core/games/duel/designing/deck_review.hpp"
#include "core/games/duel/designing/summoners.hpp"
#include "core/games/duel/designing/trial_board.hpp"
#include "core/games/duel/referee/flow.hpp"
#include "tests/core/games/duel/random_cards.hpp"
#include "tests/core/games/duel/support.hpp"

#include "core/base/text.hpp"

#include <set>

namespace baize::duel {
namespace {

// A designer who pokes at the trial at random, though with an eye on the card, against the window's own opponent.
class TrialPlayer {
public:
    static constexpr int proper_arrival = -1;

    TrialPlayer(const Card& card, const Library& library)
        : setup_{.board = trial_board(card, ruleset(), library)}, rules_(valid(make_rules(ruleset(), library, setup_))),
          face_(rules_.face_of(card.id)) {
        for (int i = 0; i < count_of(card.effects); ++i) unused.insert(i);
        if (card.is_monster() && takes_materials(proper_summon(card))) unused.insert(proper_arrival);
        for (int attempt = 0; attempt < 60 && !unused.empty(); ++attempt) play();
    }

    std::set<int> unused; // effects

private:
    void play() {
        State state = Engine::start(rules_, setup_);
        std::vector<Move> moves;
        while (!state.outcome && !unused.empty() && state.turn <= setup_.board->turn + 2) {
            list_choices(rules_, state, moves);
            const Move move = moves.size() == 1 ? moves.front()
                              : state.to_move == 0
                                  ? poke(state, moves)
                                  : choose(Bot::normal, rules_, view_of(rules_, state, 1), moves, rng_);
            const bool is_procedure = move.act == Act::activate && is_tried(state, move.card) &&
                                      rules_.designs[face_].effects[move.effect].mode == Mode::procedure;
            if (is_procedure) unused.erase(move.effect);
            std::vector<Event> events;
            advance({rules_, state, &events}, move);
            for (const Event& event : events) {
                if (event.face != face_) continue;
                if (event.what == Happened::resolving) unused.erase(event.effect);
                if (event.how == How::fusion || event.how == How::ritual) unused.erase(proper_arrival);
            }
            note_statics(state);
        }
    }

    bool is_tried(const State& state, CardId id) const { return id != no_card && state.pieces[id].face == face_; }

    Move poke(const State& state, const std::vector<Move>& moves) {
        std::vector<Move> eager;
        std::ranges::copy_if(moves, std::back_inserter(eager), [&](const Move& move) {
            return move.act == Act::activate || move.act == Act::yes || move.act == Act::battle ||
                   (move.act != Act::set && is_tried(state, move.card));
        });
        return rng_.pick(!eager.empty() && rng_.below(3) > 0 ? eager : moves);
    }

    void note_statics(const State& state) {
        const std::vector<Effect>& effects = rules_.designs[face_].effects;
        for (CardId id = 0; id < count_of(state.pieces); ++id) {
            const Piece& piece = state.pieces[id];
            if (piece.face != face_ || !on_field(piece.zone) || !piece.face_up) continue;
            for (int i = 0; i < count_of(effects); ++i) {
                if (effects[i].mode != Mode::standing) continue;
                const Link link{state.ref(id), face_, i, piece.controller};
                const Scope scope{rules_, state, link, true};
                const Selector& affects = effects[i].affects;
                if (scope.holds(effects[i].conditions) && (affects.names_player() || !scope.cards(affects).empty()))
                    unused.erase(i);
            }
        }
    }

    Setup setup_;
    Rules rules_;
    Face face_;
    Rng rng_{1};
};

Library with_own_cards(const std::string& text, Library library = all_cards(shipped())) {
    for (const Card& card : valid(read_card_set(toml(text))).cards) library[card.id] = card;
    return library;
}

constexpr const char* summoned_cards = R"(
card = [
{ id = "ash", level = 4 },
{ id = "mist", level = 3, tags = ["wet"] },
{ id = "steam", level = 6, summon = "fusion", materials = [{ card = "ash" }, { tag = "wet", count = 2 }] },
{ id = "idol", level = 9, summon = "ritual" },
{ id = "boil", kind = "spell", effect = [{ mode = "activate", do = [{ op = "fuse", what = { card = "steam" } }] }] },
{ id = "rite", kind = "spell", effect = [{ mode = "activate", do = [{ op = "ritual", what = { card = "idol" } }] }] },
])";

} // namespace

TEST_CASE("nearly every effect of the shipped cards can be used on its trial board") {
    const Library& library = all_cards(shipped());
    int effects = 0;
    std::vector<std::string> unused;
    for (const auto& [id, card] : library) {
        effects += count_of(card.effects);
        for (const int effect : TrialPlayer(card, library).unused)
            unused.push_back(id + " " + std::to_string(effect + 1));
    }
    CAPTURE(effects, joined(unused, ", "));
    CHECK(count_of(unused) * 50 <= effects);
}

TEST_CASE("a trial supplies materials, matches, costs, conditions and something to answer") {
    const Library library = with_own_cards(R"(
[[card]]
id = "hush"
kind = "trap"
subtype = "counter"
effect = [{ mode = "activate", on = { event = "activated", player = "foe", does = "search" }, do = [{ op = "negate", what = "activation" }] }]
[[card]]
id = "last-gasp"
kind = "spell"
[[card.effect]]
mode = "activate"
if = [{ left = { life = "you" }, is = "<=", right = 2000 }, { left = { count = { side = "you" } }, is = "=", right = 0 }]
cost = [{ op = "move", what = { zone = "grave", side = "you", kind = "trap", count = 3 }, to = "exile" }]
do = [{ op = "summon", what = { zone = "deck", side = "you", card = "mist" } }]
[[card]]
id = "kindling"
effect = [{ mode = "trigger", on = { event = "moved", card = "self", cause = "material" }, do = [{ op = "draw", amount = 1 }] }]
[[card]]
id = "battery"
effect = [{ mode = "ignition", cost = [{ op = "counter", what = "self", amount = -3 }], do = [{ op = "draw", amount = 1 }] }]
)",
                                           with_own_cards(summoned_cards));
    for (const char* id : {"steam", "idol", "boil", "rite", "hush", "last-gasp", "kindling", "battery"}) {
        CAPTURE(id);
        CHECK(TrialPlayer(library.at(id), library).unused.empty());
    }
}

TEST_CASE("any card has a valid trial board, under any rules") {
    Rng rng(19);
    for (int round = 0; round < 8; ++round) {
        const Library library = random_cards(rng, round == 0 ? 2 : 40);
        const Ruleset rules = random_ruleset(rng);
        for (const auto& [id, card] : library) {
            CAPTURE(round, id);
            const Rules made = valid(make_rules(rules, library, {.board = trial_board(card, rules, library)}));
            CHECK(made.face_of(id) != unknown_face);
        }
    }
}

TEST_CASE("a deck's review names the cards that it can never put to use") {
    using Lacks = DeadCard::Lacks;
    const Library library = with_own_cards(summoned_cards, {});
    const auto dead = [&](DeckList cards) { return dead_cards({.cards = std::move(cards)}, library); };
    CHECK(dead({{"steam"}, {"ash"}, {"mist", 2}}) == std::vector<DeadCard>{{"steam", Lacks::fuser}});
    CHECK(dead({{"steam"}, {"boil"}, {"ash"}, {"mist", 1}}) == std::vector<DeadCard>{{"steam", Lacks::materials}});
    CHECK(dead({{"steam"}, {"boil"}, {"ash"}, {"mist", 2}}).empty());
    CHECK(dead({{"idol"}, {"boil"}}) == std::vector<DeadCard>{{"boil", Lacks::monster}, {"idol", Lacks::ritual}});
    CHECK(dead({{"idol"}, {"rite"}, {"gone"}}).empty());
    for (const auto& [id, deck] : shipped().all<Deck>().shipped) {
        CAPTURE(id);
        CHECK(dead_cards(deck, all_cards(shipped())).empty());
    }
}

} // namespace baize::duel
