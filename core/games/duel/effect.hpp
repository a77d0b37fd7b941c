#pragma once

#include "core/data/fields.hpp"

#include <cstdint>

// The closed vocabulary in which cards are written. docs/duel-files.md explains each word.
namespace baize::duel {

inline constexpr Range level_range{1, 12};
inline constexpr Range stat_range{0, 9999}; // of ATK and DEF, as printed
inline constexpr int most_counters = 99;

enum class Kind : std::uint8_t { monster, spell, trap };
enum class Subtype : std::uint8_t { normal, quick, continuous, equip, field, counter };
enum class Phase : std::uint8_t { draw, standby, main1, battle, main2, end };
enum class BattleStep : std::uint8_t { start, before_damage, after_damage, end };
enum class Area : std::uint8_t { field, hand, deck, grave, exile, extra };
enum class Stance : std::uint8_t { attack, defence, face_down };
// Seen from whoever controls the effect.
enum class Who : std::uint8_t { you, foe, both };
Names names_of(Kind);
Names names_of(Subtype);
Names names_of(Phase);
Names names_of(BattleStep);
Names names_of(Area);
Names names_of(Stance);
Names names_of(Who);

// What a selector stands for: cards, then players, then the things that can be negated.
enum class Subject : std::uint8_t {
    nothing,
    filter,
    self,
    target,
    host,
    attacker,
    defender,
    event_card,
    previous,
    you,
    foe,
    activation,
    effect,
    attack,
    summon
};
enum class KindFilter : std::uint8_t { monster, spell, trap, spell_or_trap };
enum class Facing : std::uint8_t { up, down };
enum class Arrival : std::uint8_t { this_turn, earlier };
enum class Pick : std::uint8_t { you, foe, random, top, highest_atk, lowest_atk };
Names names_of(Subject);
Names names_of(KindFilter);
Names names_of(Facing);
Names names_of(Arrival);
Names names_of(Pick);

struct Selector {
    Subject is = Subject::nothing; // `tidy` makes it a filter once any other key is given
    Area zone = Area::field;
    Who side = Who::both;
    std::optional<KindFilter> kind;
    std::optional<Subtype> subtype;
    std::optional<Facing> face;
    std::optional<Stance> position;
    std::optional<Arrival> arrived;
    bool not_self = false;
    bool up_to = false;
    Pick pick = Pick::you;
    std::optional<int> count = 1; // or all
    std::optional<int> level_min, level_max, atk_min, atk_max, def_min, def_max;
    std::string tag;
    std::string card;
    EnumSet<Area> also_in; // besides `zone`

    bool given() const { return is != Subject::nothing; }
    bool looks_in(Area area) const { return zone == area || also_in.has(area); }
    bool is_filter() const { return is == Subject::filter; }
    bool names_cards() const { return given() && is < Subject::you; }
    bool names_player() const { return is == Subject::you || is == Subject::foe; }
    bool reads_stats() const { return level_min || level_max || atk_min || atk_max || def_min || def_max; }
    bool admits_stats(int level, int atk, int def) const {
        const auto within = [](int number, std::optional<int> least, std::optional<int> most) {
            return number >= least.value_or(number) && number <= most.value_or(number);
        };
        return within(level, level_min, level_max) && within(atk, atk_min, atk_max) && within(def, def_min, def_max);
    }
    // Whether it asks for something that only the card's face tells.
    bool reads_face() const {
        return subtype || kind == KindFilter::spell || kind == KindFilter::trap || !tag.empty() || !card.empty() ||
               reads_stats();
    }
    bool operator==(const Selector&) const = default;
};

enum class Stat : std::uint8_t { atk, def, level };
Names names_of(Stat);

// At most one source, then `times`, `divide` and `plus`. A plain number is only `plus`.
struct Amount {
    int plus = 0;
    int times = 1;
    int divide = 1;
    std::optional<Who> life;
    std::optional<Stat> stat;
    bool event_amount = false;
    bool roll = false;
    Selector count;
    Selector of;
    Selector counters;

    int sources() const {
        return int{life.has_value()} + int{stat.has_value()} + int{event_amount} + int{roll} + int{count.given()} +
               int{counters.given()};
    }
    bool given() const { return plus != 0 || sources() > 0; }
    bool operator==(const Amount&) const = default;
};

enum class Comparison : std::uint8_t { equal, unequal, less, at_most, more, at_least };
Names names_of(Comparison);

struct Condition {
    Amount left;
    Comparison is = Comparison::equal;
    Amount right;
    bool operator==(const Condition&) const = default;
};

enum class Mod : std::uint8_t {
    atk,
    def,
    level,
    pierce,
    direct_attack,
    extra_attacks,
    must_attack,
    survives,
    no_battle_damage,
    silenced,
    immune,
    self_destruct,
    cannot
};
enum class Harm : std::uint8_t { battle, effect };
enum class Deed : std::uint8_t {
    attack,
    attack_directly,
    be_attacked,
    be_targeted,
    be_tributed,
    change_position,
    activate,
    summon,
    set
};
Names names_of(Mod);
Names names_of(Harm);
Names names_of(Deed);

struct Modifier {
    Mod mod = Mod::atk;
    Amount add;
    std::optional<int> set;
    int amount = 1;
    Harm against = Harm::battle;
    Kind kind = Kind::spell;
    Deed act = Deed::attack;
    std::vector<Condition> conditions;

    bool changes_stat() const { return mod <= Mod::level; }
    bool operator==(const Modifier&) const = default;
};

enum class Op : std::uint8_t {
    destroy,
    move,
    discard,
    tribute,
    summon,
    token,
    draw,
    mill,
    damage,
    heal,
    pay_life,
    position,
    apply,
    control,
    attach,
    negate,
    reveal,
    shuffle,
    counter,
    roll,
    later,
    fuse,
    ritual
};
// Where `move` sends a card, then how `summon`, `token` and `position` leave a monster.
enum class To : std::uint8_t { hand, deck_top, deck_bottom, deck_shuffle, grave, exile, attack, defence, face_down };
enum class Until : std::uint8_t { forever, battle_end, turn_end, next_turn_end, your_next_standby, source_leaves };
Names names_of(Op);
Names names_of(To);
Names names_of(Until);

struct Operation {
    Op op = Op::destroy;
    Who who = Who::you;
    std::optional<To> to;
    Until until = Until::forever;
    Phase phase = Phase::end;
    Who player = Who::both;
    bool needs_previous = false;
    bool may = false;
    std::vector<Condition> conditions;
    std::vector<Modifier> grant;
    std::vector<Operation> then;
    std::string card;
    Selector what;
    Amount amount;
    EnumSet<Area> materials_from{Area::hand, Area::field};

    std::optional<Stance> stance() const {
        if (!to || *to < To::attack) return std::nullopt;
        return static_cast<Stance>(static_cast<int>(*to) - static_cast<int>(To::attack));
    }
    bool operator==(const Operation&) const = default;
};

// The keys that an operation reads.
bool takes_cards(Op op);
bool takes_player(Op op);
bool takes_amount(Op op);
bool acts_on_the_field(Op op);
bool can_be_cost(Op op);
constexpr bool takes_materials(Op op) { return op == Op::fuse || op == Op::ritual; }
constexpr bool summons(Op op) { return op == Op::summon || op == Op::token || takes_materials(op); }

// The step with what its operation implies written into `what`: "discard 2" chooses from a hand, and so on.
Operation spelled_out(Operation step);

enum class Occasion : std::uint8_t {
    phase,
    summoning,
    summoned,
    set,
    flipped,
    position_changed,
    moved,
    drew,
    activated,
    targeted,
    attack_declared,
    battle_step,
    won_battle,
    damaged,
    healed
};
enum class How : std::uint8_t { normal, tribute, flip, special, destroyed, fusion, ritual };
enum class Cause : std::uint8_t { battle, effect, cost, tribute, discard, rule, material };
// The kinds of effect that a card can answer.
enum class Doing : std::uint8_t { search, draw, destroy, summon, damage, heal, discard, control, negate, use_grave };
Names names_of(Occasion);
Names names_of(How);
Names names_of(Cause);
Names names_of(Doing);

// What an effect waits for.
struct Cue {
    std::optional<Occasion> event;
    Who player = Who::both;
    std::optional<How> how;
    std::optional<Cause> cause;
    std::optional<Area> from;
    std::optional<Area> to;
    std::optional<Phase> phase;
    std::optional<BattleStep> step;
    Selector card;
    std::optional<Doing> does;
    bool operator==(const Cue&) const = default;
};

// An `alternative` is another choice for the effect before it, whose timing and limit it shares.
enum class Mode : std::uint8_t { activate, ignition, quick, trigger, standing, procedure, alternative };
enum class Limit : std::uint8_t { none, once_per_turn, once_per_turn_by_name, once_per_duel };
Names names_of(Mode);
Names names_of(Limit);

struct Effect {
    Mode mode = Mode::activate;
    Area from = Area::field;
    bool optional = false;
    Limit limit = Limit::none;
    std::vector<Condition> conditions;
    std::vector<Operation> cost;
    std::vector<Operation> steps;
    std::vector<Modifier> grant;
    Cue on;
    Selector target;
    Selector affects;
    bool operator==(const Effect&) const = default;
};

// What its steps might do, whether or not they would as things stand.
EnumSet<Doing> doings_of(const Effect& effect);

void describe(Fields& fields, Selector& selector);
void describe(Fields& fields, Amount& amount);
void describe(Fields& fields, Condition& condition);
void describe(Fields& fields, Modifier& modifier);
void describe(Fields& fields, Operation& operation);
void describe(Fields& fields, Cue& cue);
void describe(Fields& fields, Effect& effect);

// Calls `visit` with each of an effect's selectors, wherever it stands, and its path from `path`.
using SelectorVisit = std::function<void(Selector&, const std::string&)>;
void for_each_selector(Effect& effect, const std::string& path, const SelectorVisit& visit);

// The path of a list's item, counted from 1.
std::string item_path(std::string_view parent, std::string_view list, int index);

} // namespace baize::duel
