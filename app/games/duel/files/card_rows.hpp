#pragma once

#include "app/games/duel/files/known_cards.hpp"

namespace baize {

// A row laid over the card with its id or name, or over a new one. What the table has no column for stays as it was.
struct RowCard {
    duel::Card card;
    std::string art; // as the cell has it
    int copies = 0;  // in the deck
};

// What stops an import, and what the user should only know of.
struct Findings {
    Problems faults;
    Problems notes;
    bool lacks_levels = false; // there are new monsters, and no column for their level
};

RowCard card_of_row(const CardTable& table, const CsvRow& row, const KnownCards& known, Findings& findings);

} // namespace baize
