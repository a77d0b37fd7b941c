#pragma once

#include "app/games/duel/files/card_table.hpp"
#include "app/games/duel/files/material_words.hpp"

namespace baize {

// The cards that a row may be about.
struct KnownCards {
    const duel::Library& library;
    std::multimap<std::string, std::string> ids_by_name; // folded, in every language
    IdsByWord materials;

    void add_names(const duel::Card& card);
    // A material may be any card, or one that a later row makes. The table's own come before others of their name.
    void list_materials(const CardTable& table);
};

// By name, those of `set`, which may be null.
// A list that cannot make new cards, such as a deck's names and quantities, may name any card.
KnownCards cards_known_to(const CardTable& table, const duel::CardSet* set, const duel::Library& library);

} // namespace baize
