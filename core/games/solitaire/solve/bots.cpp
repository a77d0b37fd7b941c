#include "core/games/solitaire/solve/bots.hpp"

#include "core/games/solitaire/coach/hint.hpp"
#include "core/games/solitaire/position_key.hpp"
#include "core/games/solitaire/solve/guesses.hpp"

namespace baize {
namespace {

// Aimless play seldom runs out of moves, so it has to be cut short.
constexpr int most_moves = 1000;

void play_at_random(Solitaire& game, std::uint64_t seed) {
    Rng rng(scramble(seed) + 1);
    while (game.moves_made() < most_moves) {
        const std::vector<Gesture> options = game.options();
        if (options.empty()) return;
        game.play(rng.pick(options), 0);
    }
}

} // namespace

Names names_of(SolitaireBot /*bot*/) { return words<"solver", "hint", "random", "quick">; }

void follow_quick_hints(Solitaire& game) {
    std::set<std::uint64_t> met{position_key(game.state())};
    const auto leads_on = [&](Gesture hint) {
        if (hint.from.area == Area::foundation && hint.to.area == Area::tableau) return false;
        game.play(hint, 0);
        if (met.insert(position_key(game.state())).second) return true;
        game.seek(game.moves_made() - 1);
        return false;
    };
    while (game.moves_made() < most_moves && std::ranges::any_of(game.quick_hints(), leads_on)) {
    }
}

void follow_strong_hints(Solitaire& game, const ShouldStop& should_stop) {
    for (Coach coach; const auto hint = coach.hint(game, should_stop);) {
        if (says_stop(should_stop)) return;
        [[maybe_unused]] const auto refusal = game.play(*hint, 0);
        assert(!refusal);
    }
}

Tally& Tally::operator+=(const Tally& other) {
    games += other.games;
    wins += other.wins;
    unknown += other.unknown;
    moves += other.moves;
    winning_moves += other.winning_moves;
    winning_score += other.winning_score;
    nodes += other.nodes;
    return *this;
}

Tally play_deal(const Variant& variant, std::uint64_t seed, SolitaireBot bot, const Budget& budget) {
    Solitaire game = *Solitaire::start(variant, Seed{seed});
    Tally tally{.games = 1};
    switch (bot) {
    case SolitaireBot::solver: {
        const Solution solution = solve(game, budget);
        for (const Gesture gesture : solution.line) game.play(gesture, 0);
        tally.unknown = solution.verdict == Verdict::unknown ? 1 : 0;
        tally.nodes = solution.nodes;
        break;
    }
    case SolitaireBot::hint:
        follow_strong_hints(game, budget.should_stop);
        if (says_stop(budget.should_stop)) return {.games = 1, .unknown = 1};
        break;
    case SolitaireBot::quick: follow_quick_hints(game); break;
    case SolitaireBot::random: play_at_random(game, seed);
    }
    tally.moves = game.moves_made();
    if (!game.won()) return tally;
    tally.wins = 1;
    tally.winning_moves = tally.moves;
    tally.winning_score = game.score(0).total;
    return tally;
}

} // namespace baize
