#pragma once

#include "core/games/solitaire/solve/klondike/outlook.hpp"

namespace baize::solver::klondike {

// An advance, and the cards that are home when it is made.
struct Stride {
    Mask home = 0;
    Advance move;
};

// A depth-first search over advances. They cannot be undone, so there are no circles, and a position
// whose every advance has failed is lost for good. That knowledge outlasts each fresh start.
class Search {
public:
    Search(const Model& model, Effort& effort) : model_(model), effort_(effort), outlook_(model, effort) {}

    // Starts again and again, with other move orders and more nodes, until it knows or has to end.
    bool wins(const Situation& table);
    // One try with the best move order, given up after that many nodes.
    bool wins_within(const Situation& table, std::int64_t nodes);
    // The same with a fresh mind and no outlook. For a win, says how many positions failed on the way.
    std::optional<int> glance(const Situation& table, std::int64_t nodes);
    const std::vector<Stride>& line() const { return line_; }

private:
    struct Choice {
        Advance move;
        int promise;
    };
    // A position among those that swings lead to, and the options of the one that it was reached from.
    struct Member {
        Mask home;
        Options before;
    };

    bool interrupted() const { return effort_.over() || effort_.nodes() > stop_at_; }
    Options settle(Situation& table);
    bool is_known_lost(Situation table) const;
    bool explore(Situation table);
    bool explore_swings(Situation table, Options options);
    void list_choices(const Situation& table, Options options);
    int promise_of(const Situation& table, Advance move);

    const Model& model_;
    Effort& effort_;
    Outlook outlook_;
    KeyTable<> lost_{128 * megabytes};
    std::vector<Stride> line_;
    std::vector<Choice> choices_; // these two are stacks, shared by all depths
    std::vector<Member> members_;
    std::int64_t stop_at_ = 0;
    bool consults_outlook_ = true;
    int noise_ = 0;
    Rng rng_{0};
};

// The rules and the position must pass `applies`.
Solution search(const piles::CompiledRules& rules, const piles::State& state, Effort& effort);

} // namespace baize::solver::klondike
