#pragma once

#include "core/data/fields.hpp"
#include "core/data/problem.hpp"
#include "core/data/value.hpp"
#include "core/play/deck_list.hpp"

namespace baize::duel {

inline constexpr std::string_view engine_word = "duel";
inline constexpr int most_zones = 7;
inline constexpr int largest_extra_deck = 15;

struct ZoneRules {
    int monsters = 5;
    int spells = 5;
    bool shared_field = false; // a new field spell ends the other player's too
    bool operator==(const ZoneRules&) const = default;
};

struct DeckRules {
    int least = 40;
    int most = 60;
    int copies = 3;
    bool spells_and_traps = true;
    bool lose_when_empty = true;
    int extra = largest_extra_deck; // fusion monsters, which `least` and `most` do not count
    bool operator==(const DeckRules&) const = default;
};

struct SummonRules {
    int per_turn = 1;
    std::vector<int> tributes{0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 2}; // by level
    bool setting = true;
    bool operator==(const SummonRules&) const = default;
};

struct TurnRules {
    bool first_draw = false;
    bool first_battle = false;
    bool standby = true;
    bool main2_summon = true;
    bool main2_position = true;
    int limit = 200; // then it is a draw
    bool operator==(const TurnRules&) const = default;
};

struct BattleRules {
    bool defence_damage = true; // to an attacker that hits a higher DEF
    bool zero_destroys = false;
    bool replay_spends_attack = true;
    bool operator==(const BattleRules&) const = default;
};

struct ChainRules {
    bool mandatory_first = true; // or else all of the turn player's triggers first
    int loop_limit = 120;        // links in one turn; players may start only the first half
    bool choose_order = true;    // or else a player's simultaneous triggers join as they were raised
    bool whole_costs = true;     // or else each part of a cost is looked at by itself
    bool operator==(const ChainRules&) const = default;
};

// A duel's rules as their file gives them.
struct Ruleset {
    LocalText name;
    int order = 100;
    std::string layout = "standard";
    std::string frame = "standard";
    std::string arena = "colosseum";
    int life = 8000;
    int opening_hand = 5;
    std::optional<int> hand_limit = 6;
    ZoneRules zones;
    DeckRules deck;
    SummonRules summon;
    TurnRules turn;
    BattleRules battle;
    ChainRules chain;

    int tributes_for(int level) const { return summon.tributes[level - 1]; }
    bool operator==(const Ruleset&) const = default;
};

// What a stored duel was played under, where its rules lack a key: Baize 0.1 had no such choices.
Ruleset first_release_rules();

void describe(Fields& fields, ZoneRules& zones);
void describe(Fields& fields, DeckRules& deck);
void describe(Fields& fields, SummonRules& summon);
void describe(Fields& fields, TurnRules& turn);
void describe(Fields& fields, BattleRules& battle);
void describe(Fields& fields, ChainRules& chain);
void describe(Fields& fields, Ruleset& ruleset);
void check(const Ruleset& ruleset, Problems& problems);

} // namespace baize::duel
