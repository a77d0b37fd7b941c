#pragma once

#include "core/base/rng.hpp"
#include "core/games/duel/deck.hpp"

namespace baize::duel {

// The size that players mean, and that the rules limit: without the extra deck.
int main_deck_size(const Deck& deck, const Library& library);

// A card that a legal deck can never put to use.
struct DeadCard {
    enum class Lacks : std::uint8_t { fuser, ritual, materials, monster };
    std::string id;
    Lacks lacks = Lacks::fuser;
    bool operator==(const DeadCard&) const = default;
};

std::vector<DeadCard> dead_cards(const Deck& deck, const Library& library);

// The ids of the installed cards that can be drawn, each copy by itself.
std::vector<std::string> shuffled_main_deck(const Deck& deck, const Library& library, Rng& rng);

} // namespace baize::duel
