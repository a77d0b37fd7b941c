#pragma once

#include "core/games/duel/bots/bots.hpp"

namespace baize {
class Words;
}

namespace baize::duel {

// One sentence of a reason. Its text is given the cards' names, and then the two numbers.
struct Ground {
    std::string_view key;
    std::vector<Face> cards; // `unknown_face` for one that the player cannot see
    int number = 0;
    int out_of = 0;

    auto operator<=>(const Ground&) const = default;
};

struct Hint {
    std::optional<Move> move; // none where only a win will do, and none is found
    std::vector<Ground> grounds;
};

enum class Ambition : std::uint8_t { play_well, win_this_turn };

// One of `moves`, and why. It has only the view, as a bot does, and the same view gives the same hint.
Hint hint_for(const Rules& rules, const View& view, std::span<const Move> moves, Ambition ambition,
              const ShouldStop& stop = {});

// The move and its reason, in sentences.
std::string hint_text(const Words& words, const Rules& rules, const View& view, const Hint& hint);

} // namespace baize::duel
