#include "core/games/duel/bots/judge.hpp"
#include "core/games/duel/bots/sure_win.hpp"
#include "tests/core/games/duel/support.hpp"

namespace baize::duel {
namespace {

using Chooser = std::function<Move(const Rules&, const State&)>;

Chooser honest(Bot bot) {
    return [bot](const Rules& rules, const State& state) {
        Rng rng(7);
        return choose(bot, rules, Engine::view(rules, state, state.to_move), Engine::moves(rules, state), rng, 400);
    };
}

// How often a choice changes when all that its seat cannot see is dealt anew.
int peeks(const Chooser& chooser) {
    int changes = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Duel duel = new_duel(full_decks[seed], full_decks[seed + 4], seed);
        for (Rng rng(seed); !duel.status().over; play_one(duel, Bot::normal, rng)) {
            const State& state = duel.match().state();
            const View view = duel.view(state.to_move);
            const State redealt = Engine::sample(duel.rules(), view, rng);
            REQUIRE((Engine::view(duel.rules(), redealt, view.seat) == view));
            REQUIRE((redealt != state));
            changes += chooser(duel.rules(), state) == chooser(duel.rules(), redealt) ? 0 : 1;
        }
    }
    return changes;
}

Pairing pairing(const Contender& one, const Contender& another) {
    return valid(make_pairing(ruleset(), all_cards(shipped()), one, another));
}

// Of 400 games with mirrored decks and seats swapped.
std::int64_t wins(Bot bot, Bot against) {
    Tally tally;
    for (int i = 0; i < 8; ++i)
        tally += play_games(pairing({deck(full_decks[i]), bot}, {deck(full_decks[i]), against}), 1, 50 * i, 50);
    return tally.wins[0];
}

} // namespace

TEST_CASE("no duel bot peeks, and one that does is caught") {
    for (const Bot bot : {Bot::random, Bot::easy, Bot::normal, Bot::hard}) CHECK(peeks(honest(bot)) == 0);
    CHECK(peeks([](const Rules& rules, const State& state) { return Judge(rules).favourite(state); }) > 0);
}

TEST_CASE("normal beats random in 95% of duels, and easy in 80%") {
    CHECK(wins(Bot::normal, Bot::random) >= 380);
    CHECK(wins(Bot::normal, Bot::easy) >= 320);
}

TEST_CASE("hard beats normal in 58% of duels", "[.long]") { CHECK(wins(Bot::hard, Bot::normal) >= 232); }

TEST_CASE("hard takes every sure win that a far longer search finds") {
    int chances = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Duel duel = new_duel(full_decks[seed % 4], full_decks[seed / 3], seed);
        for (Rng rng(seed); !duel.status().over; play_one(duel, Bot::normal, rng)) {
            const State& state = duel.match().state();
            const Side& foe = state.sides[other(state.to_move)];
            const auto is_hidden = [&](CardId id) { return !state.pieces[id].face_up; };
            if (state.prompt != Prompt::action || foe.life > 5000 || std::ranges::any_of(foe[Zone::spells], is_hidden))
                continue;
            std::vector<State> worlds{state};
            while (worlds.size() < 40) worlds.push_back(Engine::sample(duel.rules(), duel.view(state.to_move), rng));
            if (!find_sure_win(duel.rules(), worlds, 300'000).move) continue;
            ++chances;
            Duel taken = duel;
            while (!taken.status().over && taken.match().state().turn == state.turn) {
                play_one(taken, taken.status().to_move == state.to_move ? Bot::hard : Bot::normal, rng);
            }
            CHECK(taken.status().winner == state.to_move);
            break;
        }
    }
    CHECK(chances >= 4);
}

TEST_CASE("duel tallies add up exactly however the games are split") {
    const Pairing decks = pairing({deck("ember")}, {deck("grove"), Bot::easy});
    const Tally whole = play_games(decks, 9, 0, 21);
    Tally parts = play_games(decks, 9, 8, 13);
    parts += play_games(decks, 9, 0, 5);
    parts += play_games(decks, 9, 5, 3);
    CHECK(parts == whole);
    CHECK(whole.wins[0] + whole.wins[1] + whole.draws == 21);
    CHECK(whole.cards.at("ashtail-fox").drawn > whole.cards.at("caldera-wyrm").drawn);
    CHECK(play_games(decks, 10, 0, 21) != whole);
}

} // namespace baize::duel
