#pragma once

#include "core/games/duel/state.hpp"

namespace baize::duel {

// In the comments: the members of Event that each one fills, besides `seat`.
enum class Happened : std::uint8_t {
    turn,       // amount: its number
    phase,      // phase
    moved,      // card, from, to, place, stance, cause, how (destroyed); before a summon or set
    drew,       // card; as `moved`, from deck to hand
    shuffled,   // from: the deck or the hand, whose faces now lie under other ids
    summoning,  // card, how, stance; it is on the field, and can be negated
    summoned,   // card, how
    set,        // card
    turned,     // card, stance
    revealed,   // card
    activated,  // card, effect, amount: its link number, from 1
    targeted,   // card; other: the effect's source
    resolving,  // card, effect, amount: its link number
    fizzled,    // as `resolving`, in its place, for a link that does nothing
    negated,    // card: whose activation, effect, attack or summon it was
    attacked,   // card; other: the target, or no card
    replayed,   // card
    clashed,    // card, other; amount and other_amount: the two strengths
    damaged,    // amount, cause; other_amount: the life left
    healed,     // likewise
    paid,       // likewise
    modified,   // card (or none, for a player); other: the source
    attached,   // card; other: its host
    controlled, // card, place: now on the side of `seat`
    counters,   // card, amount: how many it now has
    rolled,     // amount; other_amount: the die's sides, and 2 for a coin
    ended,      // the state has the outcome
};
Names names_of(Happened);

struct Event {
    Happened what = Happened::turn;
    Seat seat = 0;
    CardId card = no_card;
    CardId other = no_card;
    int amount = 0;
    int other_amount = 0;
    int effect = 0;
    int place = 0;
    Zone from = Zone::nowhere;
    Zone to = Zone::nowhere;
    Stance stance = Stance::attack;
    Phase phase = Phase::draw;
    Cause cause = Cause::rule;
    std::optional<How> how;
    // The faces of `card` and `other` at that moment, and the seats (a bit each) that may not know them.
    Face face = unknown_face;
    Face other_face = unknown_face;
    unsigned secret = 0;
    unsigned other_secret = 0;
    bool operator==(const Event&) const = default;
};

// The event without the faces that this seat may not know.
inline Event seen_by(Event event, Seat seat) {
    if ((event.secret & bit(seat)) != 0) event.face = unknown_face;
    if ((event.other_secret & bit(seat)) != 0) event.other_face = unknown_face;
    return event;
}

} // namespace baize::duel
