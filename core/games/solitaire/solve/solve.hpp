#pragma once

#include "core/base/should_stop.hpp"
#include "core/games/solitaire/solitaire.hpp"

#include <functional>

namespace baize {

// "unwinnable" is said only after an exhaustive search. A search that runs out of nodes or memory,
// or is stopped, says "unknown".
enum class Verdict : std::uint8_t { winnable, unwinnable, unknown };
Names names_of(Verdict);

// A node is a position looked at. This many take about a second at worst.
inline constexpr std::int64_t default_nodes = 5'000'000;

struct Budget {
    std::int64_t nodes = default_nodes;
    ShouldStop should_stop; // may be empty; asked about every millisecond
};

struct Solution {
    Verdict verdict = Verdict::unknown;
    std::vector<Gesture> line; // a win, which the engine has replayed
    std::int64_t nodes = 0;
};

// Searches from the game's current position, seeing every card. Unless it is stopped, the same
// position and node budget always give the same solution.
Solution solve(const Solitaire& game, const Budget& budget);

// The same from the start of a deal, which must have passed `check_position`.
Solution solve(const SolitaireRules& rules, const Position& position, const Budget& budget);

} // namespace baize
