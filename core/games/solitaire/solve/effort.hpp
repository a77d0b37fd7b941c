#pragma once

#include "core/games/solitaire/solve/solve.hpp"

namespace baize::solver {

// Counts a search's nodes against its budget, and now and then asks whether to stop.
class Effort {
public:
    explicit Effort(Budget budget) : budget_(std::move(budget)) {}

    // False once the search has to end.
    bool spend(std::int64_t nodes = 1) {
        nodes_ += nodes;
        if (nodes_ >= next_look_) look_up();
        return !over_;
    }

    // For long work between one node and the next.
    void pause() { over_ = over_ || asked_to_stop(); }

    // For a search that has run out of memory.
    void give_up() { over_ = true; }

    bool over() const { return over_; }
    std::int64_t nodes() const { return nodes_; }

    // What a search that found no win may say.
    Solution no_win() const { return {over_ ? Verdict::unknown : Verdict::unwinnable, {}, nodes_}; }
    Solution win(std::vector<Gesture> line) const { return {Verdict::winnable, std::move(line), nodes_}; }

private:
    static constexpr std::int64_t nodes_between_looks = 4096;

    void look_up() {
        over_ = over_ || nodes_ > budget_.nodes || (nodes_ >= nodes_between_looks && asked_to_stop());
        next_look_ = nodes_ + std::min(nodes_between_looks, budget_.nodes - nodes_);
    }

    bool asked_to_stop() const { return says_stop(budget_.should_stop); }

    Budget budget_;
    std::int64_t nodes_ = 0;
    std::int64_t next_look_ = 0;
    bool over_ = false;
};

} // namespace baize::solver
