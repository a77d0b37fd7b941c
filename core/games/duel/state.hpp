#pragma once

#include "core/games/duel/piece.hpp"

namespace baize::duel {

struct Side {
    int life = 0;
    int summons = 0;         // normal summons and sets this turn
    int monster_changes = 0; // counts comings and goings, which make an attack replay
    bool failed_to_draw = false;
    Abilities abilities;
    std::array<CardList, 8> piles; // by Zone; the top of a deck or grave is its back

    CardList& operator[](Zone zone) { return piles[static_cast<std::size_t>(zone)]; }
    const CardList& operator[](Zone zone) const { return piles[static_cast<std::size_t>(zone)]; }
    void add_field_to(CardList& cards) const {
        for (const Zone zone : {Zone::monsters, Zone::spells, Zone::field_spell}) cards.append_row((*this)[zone]);
    }
    bool operator==(const Side&) const = default;
};

// Something that effects can wait for.
struct Happening {
    Occasion what = Occasion::phase;
    Seat player = 0;
    Ref card;
    std::optional<How> how;
    Cause cause = Cause::rule;
    Area from = Area::field;
    Area to = Area::field;
    Phase phase = Phase::draw;
    BattleStep step = BattleStep::start;
    int amount = 0;
    EnumSet<Doing> doings; // of an effect that is activated
    bool operator==(const Happening&) const = default;
};

// An effect that waits, is on the chain, or is resolving.
struct Link {
    Ref source;
    Face face = unknown_face;
    int effect = 0;
    Seat seat = 0;
    Happening event;
    std::optional<int> later; // the step whose delayed list this runs
    std::vector<Ref> targets;
    std::vector<Ref> previous; // what the last step acted on
    int roll = 0;
    bool last_step_worked = true;
    bool effect_negated = false;
    bool activation_negated = false;
    bool operator==(const Link&) const = default;
};

// What a modifier comes to, once its amounts are worked out.
struct Change {
    Mod mod = Mod::atk;
    int add = 0;
    std::optional<int> set;
    unsigned abilities = 0;
    bool operator==(const Change&) const = default;
};

// A change that an effect left behind, on a card or (with no card) on a player.
struct Lasting {
    Ref card;
    Seat player = 0;
    Change change;
    std::optional<Seat> returns_to; // for borrowed monsters
    Until until = Until::forever;
    int turn = 0; // on which it began
    Ref source;
    Seat seat = 0;
    bool operator==(const Lasting&) const = default;
};

// A limited effect that has been used.
struct Use {
    Seat seat = 0;
    Face face = unknown_face;
    int effect = 0;
    Ref source;
    bool operator==(const Use&) const = default;
};

struct Attack {
    Ref attacker;
    Ref defender; // no card for a direct attack
    int monster_changes = 0;
    bool negated = false;
    bool flipped_defender = false;
    std::optional<BattleStep> step; // once in the damage step
    bool operator==(const Attack&) const = default;
};

// A summon that can still be negated.
struct Arriving {
    Ref card;
    How how = How::normal;
    bool operator==(const Arriving&) const = default;
};

// What the duel is waiting for.
enum class Prompt : std::uint8_t {
    none,
    action,   // the turn player acts freely
    response, // activate something, or pass
    cards,    // choose a card; perhaps `done`
    confirm,  // yes or no
    stance,   // attack or defence, for a special summon
    replay,   // a new target for the attack, or `done`
    option,   // which of a trigger's alternatives; perhaps `no`
    order,    // which of one's simultaneous triggers joins the chain next
};
Names names_of(Prompt);

enum class Job : std::uint8_t { none, summon, set, hand_limit, offer, cost, target, procedure, resolve };

// Work that may stop halfway for a player's choice.
struct Task {
    Job job = Job::none;
    Link link;    // until it joins the chain; for `summon` and `set`, only the card
    int step = 0; // among the costs or operations
    int wanted = 0;
    bool may_stop = false;
    bool begun = false;
    bool agreed = false;
    bool chosen = false;
    std::optional<Stance> stance;
    CardList picked;
    CardId assembling = no_card; // the fusion or ritual monster whose materials are being picked
    int place = any_place;       // where its player would like the card to land
    bool operator==(const Task&) const = default;
};

// What comes next, once no effect is waiting and both players have passed.
enum class Beat : std::uint8_t {
    draw,
    standby,
    main1,
    act,
    to_battle,
    to_main2,
    to_end,
    hand_limit,
    next_turn,
    finish_summon,
    reach_target,
    before_damage,
    damage,
    end_damage,
    finish_attack
};

enum class Ending : std::uint8_t { life, deck_out, conceded, loop, turn_limit };
Names names_of(Ending);

struct Outcome {
    Ending why = Ending::life;
    std::optional<Seat> winner;
    bool operator==(const Outcome&) const = default;
};

struct State {
    std::vector<Piece> pieces;
    std::array<Side, 2> sides;
    std::uint64_t luck = 0; // seeds the next shuffle or roll
    int turn = 1;
    Seat turn_player = 0;
    Phase phase = Phase::draw;
    Beat next = Beat::draw;
    std::optional<Outcome> outcome;

    Prompt prompt = Prompt::none;
    Seat to_move = 0;
    Task task;

    bool window_open = false;
    Seat priority = 0;
    int passes = 0;
    std::vector<Happening> fresh;      // since the last window opened
    std::vector<Happening> answerable; // in this window

    std::vector<Link> chain;
    bool resolving = false;
    std::vector<Link> waiting; // triggers, until the chain has ended
    std::vector<Link> joining; // triggers that are forming a chain, the next one last
    std::vector<Link> delayed;
    std::vector<Lasting> lastings;
    std::vector<Use> uses;
    int links_this_turn = 0;
    std::vector<Face> looping; // whose triggers went on after the players could add no more

    std::optional<Attack> attack;
    std::optional<Arriving> arriving;

    Ref ref(CardId id) const { return {id, pieces[id].stamp}; }
    bool still_there(Ref ref) const { return ref.id != no_card && pieces[ref.id].stamp == ref.stamp; }
    bool in_main_phase() const { return phase == Phase::main1 || phase == Phase::main2; }
    // The link whose costs, targets or operations are being seen to.
    const Link& working() const { return task.job == Job::resolve ? chain.back() : task.link; }
    Link& working() { return task.job == Job::resolve ? chain.back() : task.link; }
    bool operator==(const State&) const = default;
};

inline const Effect& effect_of(const Rules& rules, const Link& link) {
    return rules.designs[link.face].effects[link.effect];
}

inline const Traits& traits_of(const Rules& rules, const Link& link) {
    return rules.designs[link.face].traits[link.effect];
}

inline const std::vector<Operation>& steps_of(const Rules& rules, const Link& link) {
    const std::vector<Operation>& steps = effect_of(rules, link).steps;
    return link.later ? steps[*link.later].then : steps;
}

// From here on only mandatory triggers join a chain, until the loop limit ends the duel.
inline bool is_runaway(const Rules& rules, const State& state) {
    return state.links_this_turn >= rules.chain.loop_limit / 2;
}

// The cost or operation that the task has come to, if any.
const Operation* current_step(const Rules& rules, const State& state);

// The effect that an `option` move with this number stands for.
Link option_of(const State& state, int number);

int free_places(const Rules& rules, const State& state, Seat seat, Zone zone);

} // namespace baize::duel
