#pragma once

#include "core/base/should_stop.hpp"
#include "core/games/duel/move.hpp"
#include "core/games/duel/state.hpp"

namespace baize::duel {

// Rates moves in one imagined world by the position that each leads to, once its choices are made
// and the other player has let it through.
class Judge {
public:
    explicit Judge(const Rules& rules, ShouldStop is_time_up = {})
        : rules_(rules), is_time_up_(std::move(is_time_up)) {}

    // For the move's own seat. The move must be legal in this world.
    int rate(const State& world, const Move& move) { return rate(world, move, move.seat, 0); }
    // The best-rated choice of the seat to move.
    Move favourite(const State& world);
    // Makes a move, and counts it.
    void make(State& world, const Move& move);
    std::int64_t nodes() const { return nodes_; }
    bool is_late() const { return says_stop(is_time_up_); }

private:
    static constexpr int deepest = 3;

    int rate(const State& world, const Move& move, Seat seat, int depth);

    const Rules& rules_;
    ShouldStop is_time_up_;
    // Kept, so that looking ahead allocates nothing.
    std::array<State, deepest> futures_;
    std::array<std::vector<Move>, deepest + 1> choices_;
    std::int64_t nodes_ = 0;
};

// Whether an earlier move in the list does the same with another copy of the same card.
bool repeats_earlier(const State& world, std::span<const Move> moves, int index);

} // namespace baize::duel
