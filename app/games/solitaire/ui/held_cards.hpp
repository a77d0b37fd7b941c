#pragma once

#include "core/data/value.hpp"
#include "core/games/solitaire/table.hpp"

#include <set>

namespace baize::ui {

// The cards that the player has taken off a foundation, which auto-play leaves alone. A save has them in its notes.
class HeldCards {
public:
    explicit HeldCards(const Value& notes);

    const std::set<CardId>& ids() const { return ids_; }
    void follow(const TableView& before, const TableView& after);
    void clear() { ids_.clear(); }
    void note_in(Value& notes) const;

private:
    std::set<CardId> ids_;
};

} // namespace baize::ui
