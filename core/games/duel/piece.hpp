#pragma once

#include "core/games/duel/rules.hpp"
#include "core/play/game.hpp"

#include <cassert>
#include <cstring>

namespace baize::duel {

// A piece of cardboard: an index into `State::pieces`, the same for the whole duel. It tells nothing
// of a hidden face, since shuffling deals the faces out anew among the same ids.
using CardId = int;
inline constexpr CardId no_card = -1;

constexpr Seat other(Seat seat) { return 1 - seat; }

// Tokens that have left the field are `nowhere`.
enum class Zone : std::uint8_t { monsters, spells, field_spell, hand, deck, grave, exile, extra, nowhere };
Names names_of(Zone);

constexpr bool on_field(Zone zone) { return zone <= Zone::field_spell; }

constexpr Area area_of(Zone zone) {
    if (on_field(zone)) return Area::field;
    if (zone == Zone::hand) return Area::hand;
    if (zone == Zone::deck) return Area::deck;
    if (zone == Zone::extra) return Area::extra;
    return zone == Zone::grave ? Area::grave : Area::exile;
}

inline constexpr int most_pieces = 2 * (largest_deck + largest_extra_deck + most_zones) + 2;
inline constexpr int any_place = -1;

// A list with room for every card of a duel. It is built at nearly every step, so it stays off the heap.
class CardList {
public:
    // Not defaulted: zeroing the unused places was a tenth of a duel's time.
    CardList() {}

    const std::uint8_t* begin() const { return ids_.data(); }
    const std::uint8_t* end() const { return ids_.data() + size_; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    CardId operator[](int index) const { return ids_[index]; }
    CardId back() const { return ids_[size_ - 1]; }
    bool contains(CardId id) const { return std::find(begin(), end(), id) != end(); }

    void push_back(CardId id) {
        assert(size_ < count_of(ids_));
        ids_[size_++] = static_cast<std::uint8_t>(id);
    }

    // Without a branch, which the processor would guess wrongly half the time.
    void push_back_if(bool wanted, CardId id) {
        assert(size_ < count_of(ids_));
        ids_[size_] = static_cast<std::uint8_t>(id);
        size_ += wanted ? 1 : 0;
    }

    // Of a row of the field. Copying its widest form takes one instruction, and no loop.
    void append_row(const CardList& row) {
        assert(row.size_ <= most_zones + 1 && size_ + most_zones + 1 <= count_of(ids_));
        std::memcpy(ids_.data() + size_, row.ids_.data(), most_zones + 1);
        size_ += row.size_;
    }

    void push_front(CardId id) {
        push_back(id);
        std::rotate(ids_.begin(), ids_.begin() + size_ - 1, ids_.begin() + size_);
    }

    void erase_if(auto unwanted) {
        size_ = static_cast<int>(std::remove_if(ids_.begin(), ids_.begin() + size_, unwanted) - ids_.begin());
    }

    void erase(CardId id) {
        erase_if([id](CardId each) { return each == id; });
    }
    void clear() { size_ = 0; }
    void sort() { std::sort(ids_.begin(), ids_.begin() + size_); }
    void sort_by(auto key) { std::ranges::stable_sort(ids_.begin(), ids_.begin() + size_, {}, key); }
    bool operator==(const CardList& list) const { return std::ranges::equal(*this, list); }

private:
    std::array<std::uint8_t, most_pieces + 1> ids_;
    int size_ = 0;
};

// A card as long as it stays in its zone: one that left and came back has another stamp.
struct Ref {
    CardId id = no_card;
    int stamp = 0;
    bool operator==(const Ref&) const = default;
};

// The modifiers without a number that are in force on a card or a player.
struct Abilities {
    unsigned bits = 0;

    static constexpr unsigned bit_of(Mod mod) { return bit(mod); }
    static constexpr unsigned bit_of(Harm survived) { return bit(survived) << 13; }
    static constexpr unsigned bit_of(Kind immune_to) { return bit(immune_to) << 15; }
    static constexpr unsigned bit_of(Deed forbidden) { return bit(forbidden) << 18; }

    bool has(Mod mod) const { return (bits & bit_of(mod)) != 0; }
    bool survives(Harm harm) const { return (bits & bit_of(harm)) != 0; }
    bool immune_to(Kind kind) const { return (bits & bit_of(kind)) != 0; }
    bool cannot(Deed deed) const { return (bits & bit_of(deed)) != 0; }
    bool operator==(const Abilities&) const = default;
};

struct Piece {
    Face face = unknown_face;
    Seat owner = 0;
    Seat controller = 0;
    Zone zone = Zone::nowhere;
    bool face_up = false;
    bool defence = false;
    bool known = false;  // not face up, but both players have seen it
    bool turned = false; // its player changed its position this turn
    int place = 0;       // among the monster or the spell zones, from its controller's left
    int stamp = 0;
    int arrived = 0;  // the turn on which it came to this zone
    int attacks = 0;  // made this turn
    int tributes = 0; // paid to set it, which hints at its level
    int counters = 0;
    Ref host;

    // On the field: as changed by everything in force.
    int atk = 0;
    int def = 0;
    int level = 0;
    int extra_attacks = 0;
    Abilities abilities;

    Stance stance() const { return !face_up ? Stance::face_down : defence ? Stance::defence : Stance::attack; }
    bool is_public() const { return face_up || known; }
    bool visible_to(Seat seat) const { return is_public() || (controller == seat && zone != Zone::deck); }
    bool operator==(const Piece&) const = default;
};

} // namespace baize::duel
