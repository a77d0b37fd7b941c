#pragma once

#include "core/base/message.hpp"
#include "core/games/duel/piece.hpp"

namespace baize::duel {

enum class Act : std::uint8_t {
    // With a card.
    summon,   // from the hand; tributes are chosen next
    set,      // a monster, spell or trap
    turn,     // change position; for a face-down monster, a flip summon
    activate, // `effect` of the card; also a monster's own special summon
    attack,   // `target`, or with none the player
    choose,
    // Without.
    option, // `effect` numbers an alternative, or a trigger among those that are to join the chain
    done,   // choose no more, or call a replayed attack off
    yes,
    no,
    in_attack,
    in_defence,
    pass,
    battle,
    main2,
    end,
    concede,
};
Names names_of(Act);

constexpr bool takes_card(Act act) { return act <= Act::choose; }
constexpr bool takes_place(Act act) { return act == Act::summon || act == Act::set || act == Act::activate; }

struct Move {
    Seat seat = 0;
    Act act = Act::pass;
    CardId card = no_card;
    CardId target = no_card;
    int effect = 0;        // an index into the design's effects
    int place = any_place; // the zone that a card from the hand takes if it is free. No listed move names one
    bool operator==(const Move&) const = default;
};

// Without the zone that it asks for.
constexpr Move as_listed(Move move) {
    move.place = any_place;
    return move;
}

// "A summon 12", "A attack 12 47", "B activate 50", "B activate 50 2" (its second effect), "A pass",
// "A option 2", "A set 12 @1" (in the leftmost zone).
std::string notate(const Move& move);
std::optional<Move> parse_move(std::string_view text);

enum class Refusal : std::uint8_t {
    game_over,
    not_your_move,
    not_now,
    not_your_card,
    wrong_place,
    main_phase_only,
    not_in_main2,
    forbidden,
    not_a_monster,
    special_only,
    summon_used,
    no_room,
    too_few_tributes,
    no_setting,
    just_arrived,
    already_turned,
    has_attacked,
    no_such_effect,
    trap_in_hand,
    set_this_turn,
    own_turn_only,
    silenced,
    too_slow,
    wrong_moment,
    damage_step,
    limit_used,
    condition_unmet,
    cannot_pay,
    no_target,
    nothing_to_do,
    too_many_links,
    battle_phase_only,
    no_first_battle,
    in_defence,
    monsters_in_the_way,
    bad_attack_target,
    must_attack,
    no_battle_no_main2,
    not_a_choice,
    choose_more,
    no_materials,
    by_fusion,
    by_ritual,
};
Names names_of(Refusal);
Message explain(Refusal refusal);

} // namespace baize::duel
