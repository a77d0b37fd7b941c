#pragma once

#include "app/games/duel/files/card_rows.hpp"
#include "app/io/content_folders.hpp"
#include "core/catalog/references.hpp"
#include "core/games/duel/deck.hpp"

namespace baize {

enum class Fate : std::uint8_t { added, changed, same };

struct ImportedCard {
    duel::Card card;
    Fate fate = Fate::added;
    std::string set; // the one to write it to, unless it is there as it should be
};

// What importing a table into a set would do. Nothing has been written yet.
struct CardImport {
    std::string set;
    std::vector<ImportedCard> cards;      // of the rows without faults
    std::map<std::string, Path> pictures; // the table's own, by their names in the cards folder
    std::vector<Path> awaited;            // named, but not there
    Findings findings;
    int skippable = 0;   // rows and pictures with faults, which may be left out by choice
    std::string deck_id; // empty unless there are quantities
    duel::Deck deck;

    int count(Fate fate) const;
    // What there is to say beyond the counts: of the deck, and of what was skipped.
    std::vector<Message> outcome() const;
};

CardImport plan_import(const CardTable& table, const std::string& set, const Catalog& catalog,
                       const ContentFolders& folders);

// Gives a set's or a deck's file the text that `change` makes of it.
using SetChange = std::function<std::string(const std::string&)>;
using Rewrite = std::function<std::optional<Message>(const FileId&, const SetChange&)>;
// For a plan without faults. By default it writes straight to the content folder.
std::optional<Message> carry_out(const CardImport& plan, const Catalog& catalog, const ContentFolders& folders,
                                 const Rewrite& rewrite = {});

} // namespace baize
