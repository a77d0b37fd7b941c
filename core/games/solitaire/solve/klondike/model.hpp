#pragma once

// Klondike and its near kin, as bit masks.
//
// A run can always hop between twin parents, so it does not matter where a face-up card lies, only
// that there are parents enough. A card is then one of:
//   hidden   face down
//   pinned   face up where it was dealt, at the foot of a run
//   loose    on a parent, or in a column that it could have filled
//   home, or in the talon.
// Cards are numbered so that twins are neighbours, and a card's parents are four bits further up.

#include "core/games/solitaire/piles/engine.hpp"
#include "core/games/solitaire/solve/bits.hpp"

#include <array>

namespace baize::solver::klondike {

// Whether these rules and this position can be modelled so.
bool applies(const piles::CompiledRules& rules, const piles::State& state);

// A position, as sets of cards.
struct Situation {
    Mask hidden = 0;
    Mask pinned = 0;
    Mask talon = 0;
    Mask home = 0;
    int spaces = 0; // columns that are empty or hold only loose cards
    int talon_size = 0;
    int waste_size = 0;
    int recycled = 0;

    Mask unmoved() const { return hidden | pinned | talon; }
};

// A move that cannot be undone. With take-backs, that leaves out loose cards going home.
struct Advance {
    int card = 0;
    bool to_home = false;
};

// The cards that can move in a position.
struct Options {
    Mask to_column = 0; // pinned, or within reach in the talon
    Mask to_home = 0;   // likewise, and loose ones if they could not come back
    Mask swings = 0;    // cards that can go home and come back again, in whichever place they are now
};

inline constexpr Mask first_twins = 0x5555555555555555ULL;

class Model {
public:
    Model(const piles::CompiledRules& rules, const piles::State& state);

    const piles::CompiledRules& rules() const { return rules_; }
    const Situation& start() const { return start_; }
    Mask deck() const { return deck_; }
    Mask fillers() const { return fillers_; }
    bool has_twins() const { return rules_.tableau.front().build != piles::Build::same_suit; }
    int number_of(Card card) const;
    Card card_numbered(int number) const;
    int cards_beneath(int card) const { return depth_[card]; }
    // How many cards the waste holds when this one is on top.
    int place_in_talon(const Situation& table, int card) const { return size_of(table.talon & drawn_by_[card]); }

    // How many cards must be turned before this one is on top.
    int distance_in_talon(const Situation& table, int card) const {
        const int distance = place_in_talon(table, card) - table.waste_size;
        return distance < 0 ? distance + table.talon_size + 1 : distance;
    }

    Mask loose(const Situation& table) const { return deck_ & ~table.unmoved() & ~table.home; }

    // Counts each pair of twins in unary, so that counts compare and subtract as sets.
    Mask counted(Mask cards) const {
        return has_twins() ? ((cards | cards >> 1) & first_twins) | (cards & cards >> 1 & first_twins) << 1 : cards;
    }
    // Both twins, wherever there is either.
    Mask either(Mask cards) const { return has_twins() ? ((cards | cards >> 1) & first_twins) * 3 : cards; }
    // The next card of each one's suit.
    Mask successors(Mask cards) const { return across(cards) << 4; }
    // These cards and all the higher ones of their suits.
    Mask upwards(Mask cards) const {
        cards |= successors(cards);
        cards |= cards << 8;
        cards |= cards << 16;
        return cards | cards << 32;
    }

    Mask suit_of(int card) const { return upwards(bit(card % 4 ^ (alternates_ && card / 4 % 2 == 1 ? 2 : 0))); }

    Options options(const Situation& table) const;
    // The cards that are never needed in a column again, once they can go home.
    Mask safe(Mask home) const;
    // An advance that can never spoil the game; of several, the one that takes the fewest draws.
    std::optional<Advance> safe_advance(const Situation& table, const Options& options) const;

    // Leaves an uncovered card face down.
    void lift(Situation& table, Advance move) const;
    void turn_up_beneath(Situation& table, int card) const;
    void play(Situation& table, Advance move) const {
        const bool was_pinned = has(table.pinned, move.card);
        lift(table, move);
        if (was_pinned) turn_up_beneath(table, move.card);
    }

    bool recycles_freely(const Situation& table) const {
        return !rules_.stock.recycles || *rules_.stock.recycles - table.recycled >= table.talon_size;
    }
    std::uint64_t key(const Situation& table) const;

private:
    // Swaps the colours' bits, which trade places from rank to rank when colours alternate.
    Mask across(Mask cards) const {
        constexpr Mask first_pairs = 0x3333333333333333ULL;
        return alternates_ ? (cards & first_pairs) << 2 | (cards >> 2 & first_pairs) : cards;
    }
    // The sizes of the waste that drawing can bring about in this pass.
    Mask waste_sizes_ahead(const Situation& table) const {
        return every_draw_ << table.waste_size | bit(table.talon_size);
    }
    Mask within_reach(const Situation& table, Mask cards) const;

    const piles::CompiledRules& rules_;
    bool alternates_;
    Mask deck_;
    Mask fillers_ = 0;
    Mask every_draw_ = 0; // the multiples of the draw
    Situation start_;
    std::array<std::int16_t, pack_size> beneath_{};
    std::array<std::int16_t, pack_size> depth_{};
    std::array<Mask, pack_size> drawn_by_{}; // the talon up to and including each of its cards
};

// A position that swings alone lead to, and the one that it is a single swing from.
struct Swing {
    Mask home = 0;
    int before = -1;
};

// Every such position, nearest first. Safe cards are never taken back.
std::vector<Swing> swings_from(const Model& model, Situation table);

} // namespace baize::solver::klondike
