#pragma once

#include "core/games/duel/state.hpp"

namespace baize::duel {

// The duel as one effect sees it: gives meaning to selectors, amounts, conditions and cues.
struct Scope {
    const Rules& rules;
    const State& state;
    const Link& link;
    // Statics read printed numbers and no hidden faces, so that their order cannot matter.
    bool standing = false;
    // A player may use their own face-down monsters as materials, for what is printed on them.
    bool sees_face_down = false;

    bool includes(Who who, Seat seat) const { return who == Who::both || (who == Who::you) == (seat == link.seat); }

    // Whether a card passes a filter, wherever it lies and whoever has it.
    bool fits(const Selector& filter, CardId id) const;
    // The same, and in the filter's zone and on its side.
    bool admits(const Selector& filter, CardId id) const;
    // Every card that a selector could mean, before `count` and `pick`.
    CardList cards(const Selector& selector) const;

    int stat(Stat stat, CardId id) const;
    int amount(const Amount& amount) const;
    bool holds(const std::vector<Condition>& conditions) const { return conditions.empty() || all_hold(conditions); }
    bool matches(const Cue& cue, const Happening& happening) const;
    Change change(const Modifier& modifier) const;
    // False for a card that is immune to this effect's kind.
    bool reaches(CardId id) const {
        const Abilities abilities = state.pieces[id].abilities;
        return abilities.bits == 0 || id == link.source.id || !abilities.immune_to(rules.card(link.face).kind);
    }

private:
    bool can_read(const Piece& piece) const {
        return piece.face_up || sees_face_down || (!standing && !on_field(piece.zone));
    }
    void find_in(Area area, const Selector& filter, const Side& side, CardList& found) const;
    bool all_hold(const std::vector<Condition>& conditions) const;
    Ref referred(Subject subject) const;
    bool face_fits(const Selector& filter, CardId id) const;
    bool is_about(const Selector& selector, const Happening& happening) const;
    std::int64_t source_of(const Amount& amount) const;
};

// Works out every field card's numbers and abilities anew: printed, then set, then added, then at least 0.
// Returns those cards.
CardList refresh(const Rules& rules, State& state);

} // namespace baize::duel
