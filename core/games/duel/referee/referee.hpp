#pragma once

#include "core/games/duel/event.hpp"

namespace baize::duel {

struct Setup;

struct Destination {
    Zone zone = Zone::grave;
    Seat seat = 0; // on the field; everywhere else a card goes to its owner
    Stance stance = Stance::attack;
    bool bottom = false;
    int place = any_place; // on the field, if it is free
};

// Changes a duel. These are the only ways in which cards and life move, so each change is
// reported once and raises its triggers.
struct Referee {
    const Rules& rules;
    State& state;
    std::vector<Event>* events = nullptr;
    // Skips the windows in which a player could only pass. That gives hidden cards away, so it is for searches.
    bool hurried = false;
    // If there is one, all luck comes from it and none from the state, which a player might work out.
    const std::function<std::uint64_t()>* secret_luck = nullptr;

    // Fills in the faces.
    void report(Event event) const;
    void raise(const Happening& happening) const;
    // Good for one roll or choice.
    Rng luck() const;
    void shuffle(std::vector<int>& items) const;

    void send(CardId id, Destination to, Cause cause, std::optional<How> how = {}) const;
    void destroy(CardId id, Cause cause) const { send(id, {}, cause, How::destroyed); }
    // Into a spell zone, or for a field spell in place of the old one.
    void lay_spell(CardId id, Seat seat, Stance stance, int place) const;
    CardId make_token(Face face, Seat seat) const;
    void hand_over(CardId id, Seat seat) const;
    void turn(CardId id, Stance stance) const;
    void reveal(CardId id) const;
    // How many were drawn.
    int draw(Seat seat, int count) const;
    void shuffle_deck(Seat seat, const CardList& kept = {}) const;
    // Before a card is set, so that nobody can tell whether it is one that they saw. Returns its new id.
    CardId mix_hand(Seat seat, CardId id) const;

    void damage(Seat seat, int amount, Cause cause, Ref source) const;
    void heal(Seat seat, int amount, Ref source) const;
    void pay(Seat seat, int amount) const;

    void expire(const std::function<bool(const Lasting&)>& is_over) const;
    // Brings numbers up to date, clears away what can no longer stay, and sees whether someone has lost.
    void settle() const;
    void finish(Outcome outcome) const;
};

// Deals or places the cards of a state that is still empty.
void lay_out(const Referee& referee, const Setup& setup);

// The one that is wished for if it is free, or else the free place nearest to the middle.
int first_free_place(const Rules& rules, const State& state, Seat seat, Zone zone, int wished = any_place);

} // namespace baize::duel
