#include "core/games/duel/referee/flow.hpp"
#include "tests/core/games/duel/random_cards.hpp"
#include "tests/core/games/duel/support.hpp"

namespace baize::duel {
namespace {

constexpr int games_a_library = 10;
constexpr int most_moves = 500'000;

// Each card lies in just the pile that it names, and no two share a place.
bool is_orderly(const Rules& rules, const State& state) {
    int listed = 0;
    for (const Seat seat : {0, 1}) {
        for (std::size_t pile = 0; pile < state.sides[seat].piles.size(); ++pile) {
            const auto zone = static_cast<Zone>(pile);
            unsigned places = 0;
            for (const CardId id : state.sides[seat][zone]) {
                const Piece& piece = state.pieces[id];
                if (piece.zone != zone || piece.controller != seat) return false;
                const bool fits = on_field(zone) ? (places & bit(piece.place)) == 0 &&
                                                       rules.card(piece.face).is_monster() == (zone == Zone::monsters)
                                                 : piece.owner == seat;
                const bool is_held = zone == Zone::hand || zone == Zone::deck || zone == Zone::extra;
                if (!fits || (is_held && rules.card(piece.face).is_fusion() != (zone == Zone::extra))) return false;
                places |= bit(piece.place);
                ++listed;
            }
        }
    }
    return listed + std::ranges::count(state.pieces, Zone::nowhere, &Piece::zone) == count_of(state.pieces);
}

std::vector<int> cards_owned(const Rules& rules, const State& state) {
    std::vector<int> counts(2 * rules.designs.size());
    for (const Piece& piece : state.pieces) {
        if (piece.zone != Zone::nowhere && !rules.card(piece.face).is_token()) ++counts[2 * piece.face + piece.owner];
    }
    return counts;
}

// What the duels came to, and which of the rarer questions they asked.
struct Met {
    std::map<Ending, int> endings;
    std::map<Prompt, int> prompts;
    std::map<Op, int> materials;
};

// Now and then `normal` moves, since it has to cope with any card too.
Outcome play_through(const Rules& rules, const Setup& setup, Rng& rng, Met& met) {
    State state = Engine::start(rules, setup);
    const std::vector<int> dealt = cards_owned(rules, state);
    std::vector<Move> moves;
    for (int made = 0; !state.outcome; ++made) {
        list_choices(rules, state, moves);
        if (moves.empty() || made == most_moves) FAIL("the duel hangs");
        ++met.prompts[state.prompt];
        if (state.task.assembling != no_card) ++met.materials[current_step(rules, state)->op];
        const bool thinks = moves.size() > 1 && rng.below(200) == 0;
        const Move move =
            thinks ? choose(Bot::normal, rules, view_of(rules, state, state.to_move), moves, rng) : rng.pick(moves);
        if (check_move(rules, state, move)) FAIL("a listed move is refused: " << notate(move));
        advance({rules, state, nullptr, setup.seed % 8 != 0}, move);
        if (made % 32 == 0 && !is_orderly(rules, state)) FAIL("a card is out of place");
    }
    REQUIRE(is_orderly(rules, state));
    REQUIRE(cards_owned(rules, state) == dealt);
    return *state.outcome;
}

Met play_with_random_cards(int games) {
    Met met;
    for (int seed = 0; seed < games / games_a_library; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        const Library library = random_cards(rng, 24);
        const Ruleset ruleset = random_ruleset(rng);
        Setup setup{0, seed % 2, {random_deck(rng, ruleset, library), random_deck(rng, ruleset, library)}};
        const Rules rules = valid(make_rules(ruleset, library, setup));
        for (int game = 0; game < games_a_library; ++game) {
            setup.seed = rng.next();
            ++met.endings[play_through(rules, setup, rng, met).why];
        }
    }
    return met;
}

} // namespace

TEST_CASE("duels with random cards neither crash, hang nor lose a card") {
    Met met = play_with_random_cards(1000);
    for (const Ending why : {Ending::life, Ending::deck_out, Ending::loop, Ending::turn_limit})
        CHECK(met.endings[why] > 0);
    for (const Prompt prompt : {Prompt::option, Prompt::order}) CHECK(met.prompts[prompt] > 0);
    for (const Op op : {Op::fuse, Op::ritual}) CHECK(met.materials[op] > 0);
}

TEST_CASE("100,000 duels with random cards", "[.long]") {
    int games = 0;
    for (const auto& [why, count] : play_with_random_cards(100'000).endings) {
        WARN(name_of(why) << ": " << count);
        games += count;
    }
    CHECK(games == 100'000);
}

} // namespace baize::duel
