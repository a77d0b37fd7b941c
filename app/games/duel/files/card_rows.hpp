#pragma once

#include "app/games/duel/files/card_table.hpp"
#include "app/games/duel/files/material_words.hpp"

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

// The cards that a row may be about.
struct KnownCards {
    const duel::Library& library;
    std::multimap<std::string, std::string> ids_by_name; // folded, in every language
    IdsByWord materials;

    void add_names(const duel::Card& card);
    // A material may be any card, or one that a later row makes. The table's own come before others of their name.
    void list_materials(const CardTable& table);
};

// Whether the headings allow any row to be read.
Problems check_columns(const CardTable& table);
RowCard card_of_row(const CardTable& table, const CsvRow& row, const KnownCards& known, Findings& findings);

} // namespace baize
