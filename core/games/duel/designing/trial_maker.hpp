#pragma once

#include "core/games/duel/designing/board_draft.hpp"

namespace baize::duel {

// Lays out a `trial_board`. A card that brings an event about is prepared in turn, like the one that is tried.
class TrialMaker {
public:
    // One effect of one player's card.
    struct Role {
        const Card& card;
        Effect effect; // with its timing
        Seat seat = 0;
        int depth = 0;
        const Card* summoned = nullptr; // the monster that it is there to summon

        bool waits_for(Occasion event) const { return effect.on.event == event && effect.on.card.is == Subject::self; }
        bool follows_own_summon() const { return waits_for(Occasion::summoned) || waits_for(Occasion::summoning); }
    };

    TrialMaker(const Card& card, const Ruleset& ruleset, const Library& library)
        : tried_(card), ruleset_(ruleset), draft_(card, ruleset, library) {}

    Board make();

private:
    struct Wanted {
        Condition condition;
        const Card* card;
        Seat seat;
    };

    struct Lying {
        const Card& card;
        Seat holder;
        Area area;
    };

    using EffectTest = std::function<bool(const Card&, const Effect&)>;

    static Selector on_side(Selector filter, Who side) {
        filter.is = Subject::filter;
        filter.side = side;
        return filter;
    }

    // trial_board.cpp: what an effect needs.
    bool has_procedure() const;
    void prepare(const Role& role);
    void want(const std::vector<Condition>& conditions, const Role& role);
    // Puts the card where its effect starts from.
    void lay(const Role& role);
    // Until there are as many as the filter takes. One that looks at both sides gets them on each.
    void supply(const Selector& filter, Seat seat);
    void supply_host(const Card& card, Seat seat);
    // Always anew, so that paying does not use up a target.
    void supply_cost(const Operation& cost, const Role& role);
    void supply_counters(const Operation& step, const Role& role);
    void supply_step(const Operation& step, const Role& role);
    void supply_materials(const Operation& step, const Card& monster, Seat seat);

    // trial_events.cpp: what brings about the event that it waits for.
    // Gives a player the handiest card with such an effect, ready to use. Null if there is none.
    const Card* give(Seat seat, int depth, const EffectTest& test, const Card* summoned = nullptr);
    bool have_summoned(const Card& monster, Op op, Seat seat, int depth);
    void provoke(const Role& role);
    void provoke_activation(const Cue& on, const Selector& about, Seat actor, int depth);
    // The opponent will have something to attack in any case.
    void provoke_battle(Seat attacker);
    void lay_face_down(const Selector& filter, Seat seat);
    void provoke_summon(const Role& role, const Selector& about, Seat actor);
    void provoke_move(const Role& role, Selector party);
    bool have_moved(const Lying& mover, const Cue& on, Seat seat, int depth);
    void use_as_material(const Card& material, Seat seat, int depth);

    const Card& tried_;
    const Ruleset& ruleset_;
    BoardDraft draft_;
    std::vector<Wanted> conditions_;
};

} // namespace baize::duel
