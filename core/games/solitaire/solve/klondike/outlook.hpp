#pragma once

#include "core/games/solitaire/solve/effort.hpp"
#include "core/games/solitaire/solve/key_table.hpp"
#include "core/games/solitaire/solve/klondike/model.hpp"

namespace baize::solver::klondike {

// Plays a kinder game, which is far smaller: any card of the talon is at hand, and a card that could
// be home may be there or in a column, as suits each move. All that counts is the order in which
// the pinned cards go, and which cards of the talon that uses up for certain.
// A position that is lost even so is lost.
class Outlook {
public:
    Outlook(const Model& model, Effort& effort) : model_(model), effort_(effort) {}

    bool is_hopeless(const Situation& table);

private:
    bool wins(const Situation& table);
    std::optional<Mask> cards_needed(const Situation& table, Mask must_lie, Mask may_lie, Mask pinned) const;

    const Model& model_;
    Effort& effort_;
    KeyTable<bool> winnable_{32 * megabytes};
};

} // namespace baize::solver::klondike
