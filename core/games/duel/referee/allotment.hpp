#pragma once

#include "core/games/duel/piece.hpp"

namespace baize::duel {

// Shares cards out among needs that overlap, such as "1 monster" and "1 Ember monster", so that none serves twice.
class Allotment {
public:
    // Unless it `rearranges`, a need keeps the first cards that it was given.
    explicit Allotment(bool rearranges = true) : rearranges_(rearranges) { holders_.fill(nobody); }

    // Adds a need, and returns how many of `count` cards it got.
    int want(const CardList& options, int count);
    // Keeps a card from every need. False if one of them cannot do without it.
    bool withhold(CardId id);
    bool is_free(CardId id) const { return holders_[id] == nobody; }

private:
    static constexpr std::int8_t nobody = -1;
    static constexpr std::int8_t withheld = -2;

    bool fill(int need, unsigned& visited);

    bool rearranges_;
    std::vector<CardList> needs_;
    std::array<std::int8_t, most_pieces> holders_{};
};

} // namespace baize::duel
