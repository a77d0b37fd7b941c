#pragma once

#include "core/games/duel/card.hpp"
#include "core/games/duel/ruleset.hpp"

namespace baize::duel {

struct Deck {
    LocalText name;
    LocalText about;
    std::string ruleset{engine_word}; // the rules that it is built for and checked against
    std::string cover;                // the card that stands for it
    DeckList cards;

    // With the extra deck.
    int size() const;
    int copies_of(std::string_view card) const;
    // One for each line.
    std::vector<std::string> card_ids() const;
    // Adds copies, or with a negative number removes them.
    void add(const std::string& card, int copies);
    bool operator==(const Deck&) const = default;
};

void describe(Fields& fields, Deck& deck);

// How many of its cards are fusion monsters, which are listed with the rest and lie apart in play.
int extra_deck_size(const Deck& deck, const Library& library);

// Each problem names the card and the rule.
Problems check_deck(const Deck& deck, const Ruleset& ruleset, const Library& library);

inline constexpr std::string_view deck_code_prefix = "DECK1-";

// Names cards by a hash of their id, so it outlives additions to the library. Order does not matter.
std::string deck_code(const Deck& deck);
Result<Deck, Message> open_deck_code(std::string_view code, const Library& library);

} // namespace baize::duel
