#include "core/games/duel/effect.hpp"

#include "core/data/value.hpp"

namespace baize::duel {
namespace {

constexpr Range few{0, 6};

bool is_among(Op op, std::initializer_list<Op> ops) { return std::ranges::find(ops, op) != ops.end(); }

struct SelectorWalk {
    const SelectorVisit& visit;

    void operator()(Amount& amount, const std::string& path) const {
        visit(amount.count, path_to(path, "count"));
        visit(amount.of, path_to(path, "of"));
        visit(amount.counters, path_to(path, "counters"));
    }

    void operator()(Condition& condition, const std::string& path) const {
        (*this)(condition.left, path_to(path, "left"));
        (*this)(condition.right, path_to(path, "right"));
    }

    void operator()(Modifier& modifier, const std::string& path) const {
        (*this)(modifier.add, path_to(path, "add"));
        each(modifier.conditions, path, "if");
    }

    void operator()(Operation& operation, const std::string& path) const {
        visit(operation.what, path_to(path, "what"));
        (*this)(operation.amount, path_to(path, "amount"));
        each(operation.conditions, path, "if");
        each(operation.grant, path, "grant");
        each(operation.then, path, "do");
    }

    template <class T> void each(std::vector<T>& items, const std::string& path, std::string_view key) const {
        for (int i = 0; i < count_of(items); ++i) (*this)(items[i], item_path(path, key, i));
    }
};

void note_doings(const Effect& effect, const Operation& step, EnumSet<Doing>& doings) {
    const auto note = [&](Doing doing, bool so) {
        if (so) doings.bits |= EnumSet<Doing>{doing}.bits;
    };
    const Selector& what = step.what.is == Subject::target ? effect.target : step.what;
    const bool takes_away = step.op == Op::move || summons(step.op);
    const auto takes_from = [&](Area area) {
        return (takes_away && what.is_filter() && what.looks_in(area)) ||
               (takes_materials(step.op) && step.materials_from.has(area));
    };
    note(Doing::search, takes_from(Area::deck) && what.pick != Pick::top);
    note(Doing::use_grave,
         takes_from(Area::grave) || (takes_away && what.is == Subject::self && effect.from == Area::grave));
    note(Doing::summon, summons(step.op));
    note(Doing::draw, step.op == Op::draw);
    note(Doing::destroy, step.op == Op::destroy);
    note(Doing::damage, step.op == Op::damage);
    note(Doing::heal, step.op == Op::heal);
    note(Doing::discard, step.op == Op::discard);
    note(Doing::control, step.op == Op::control);
    note(Doing::negate, step.op == Op::negate);
    for (const Operation& later : step.then) note_doings(effect, later, doings);
}

} // namespace

Names names_of(Kind /*kind*/) { return words<"monster", "spell", "trap">; }
Names names_of(Subtype /*subtype*/) { return words<"normal", "quick", "continuous", "equip", "field", "counter">; }
Names names_of(Phase /*phase*/) { return words<"draw", "standby", "main1", "battle", "main2", "end">; }
Names names_of(BattleStep /*step*/) { return words<"start", "before_damage", "after_damage", "end">; }
Names names_of(Area /*area*/) { return words<"field", "hand", "deck", "grave", "exile", "extra">; }
Names names_of(Stance /*stance*/) { return words<"attack", "defence", "face_down">; }
Names names_of(Who /*who*/) { return words<"you", "foe", "both">; }
Names names_of(KindFilter /*kind*/) { return words<"monster", "spell", "trap", "spell_or_trap">; }
Names names_of(Facing /*facing*/) { return words<"up", "down">; }
Names names_of(Arrival /*arrival*/) { return words<"this_turn", "earlier">; }
Names names_of(Pick /*pick*/) { return words<"you", "foe", "random", "top", "highest_atk", "lowest_atk">; }
Names names_of(Stat /*stat*/) { return words<"atk", "def", "level">; }
Names names_of(Comparison /*comparison*/) { return words<"=", "!=", "<", "<=", ">", ">=">; }
Names names_of(Harm /*harm*/) { return words<"battle", "effect">; }
Names names_of(How /*how*/) { return words<"normal", "tribute", "flip", "special", "destroyed", "fusion", "ritual">; }
Names names_of(Cause /*cause*/) { return words<"battle", "effect", "cost", "tribute", "discard", "rule", "material">; }
Names names_of(Doing /*doing*/) {
    return words<"search", "draw", "destroy", "summon", "damage", "heal", "discard", "control", "negate", "use_grave">;
}
Names names_of(Mode /*mode*/) { return words<"activate", "ignition", "quick", "trigger", "static", "procedure", "or">; }
Names names_of(Limit /*limit*/) { return words<"none", "once_per_turn", "once_per_turn_by_name", "once_per_duel">; }

Names names_of(Subject /*subject*/) {
    return words<"nothing", "filter", "self", "target", "host", "attacker", "defender", "event_card", "previous", "you",
                 "foe", "activation", "effect", "attack", "summon">;
}

Names names_of(Mod /*mod*/) {
    return words<"atk", "def", "level", "pierce", "direct_attack", "extra_attacks", "must_attack", "survives",
                 "no_battle_damage", "silenced", "immune", "self_destruct", "cannot">;
}

Names names_of(Deed /*deed*/) {
    return words<"attack", "attack_directly", "be_attacked", "be_targeted", "be_tributed", "change_position",
                 "activate", "summon", "set">;
}

Names names_of(Op /*op*/) {
    return words<"destroy", "move", "discard", "tribute", "summon", "token", "draw", "mill", "damage", "heal",
                 "pay_life", "position", "apply", "control", "attach", "negate", "reveal", "shuffle", "counter", "roll",
                 "later", "fuse", "ritual">;
}

Names names_of(To /*to*/) {
    return words<"hand", "deck_top", "deck_bottom", "deck_shuffle", "grave", "exile", "attack", "defence", "face_down">;
}

Names names_of(Until /*until*/) {
    return words<"forever", "battle_end", "turn_end", "next_turn_end", "your_next_standby", "source_leaves">;
}

Names names_of(Occasion /*occasion*/) {
    return words<"phase", "summoning", "summoned", "set", "flipped", "position_changed", "moved", "drew", "activated",
                 "targeted", "attack_declared", "battle_step", "won_battle", "damaged", "healed">;
}

bool takes_cards(Op op) {
    using enum Op;
    return is_among(
        op, {destroy, move, discard, tribute, summon, position, apply, control, attach, reveal, counter, fuse, ritual});
}

bool takes_player(Op op) {
    using enum Op;
    return is_among(op, {discard, token, draw, mill, damage, heal, shuffle});
}

bool takes_amount(Op op) {
    using enum Op;
    return is_among(op, {discard, token, draw, mill, damage, heal, pay_life, counter, roll});
}

bool can_be_cost(Op op) {
    using enum Op;
    return is_among(op, {pay_life, discard, tribute, move, reveal, counter});
}

bool acts_on_the_field(Op op) {
    using enum Op;
    return is_among(op, {destroy, tribute, position, apply, control, attach, counter});
}

Operation spelled_out(Operation step) {
    Selector& what = step.what;
    for (Operation& later : step.then) later = spelled_out(std::move(later));
    if (step.op == Op::token && !step.amount.given()) step.amount.plus = 1;
    if (step.op == Op::discard && !what.given()) {
        what = {Subject::filter, Area::hand, step.who};
        what.pick = step.who == Who::foe ? Pick::foe : Pick::you;
    } else if (step.op == Op::discard && what.is_filter()) {
        what.zone = Area::hand;
        what.also_in = {};
    } else if (takes_materials(step.op)) {
        what.is = Subject::filter;
        what.side = Who::you;
        what.kind = KindFilter::monster;
        if (step.op == Op::fuse) what.also_in = {};
        if (step.op == Op::fuse || what.zone == Area::field) what.zone = step.op == Op::fuse ? Area::extra : Area::hand;
    }
    return step;
}

EnumSet<Doing> doings_of(const Effect& effect) {
    EnumSet<Doing> doings;
    for (const Operation& step : effect.steps) note_doings(effect, step, doings);
    return doings;
}

void describe(Fields& fields, Selector& selector) {
    const bool filter = selector.is_filter();
    const bool monster = filter && (!selector.kind || selector.kind == KindFilter::monster);
    fields.choice("is", selector.is).stands_alone = true;
    fields.choice("zone", selector.zone).applies = filter;
    fields.choices("also_in", selector.also_in).applies = filter;
    fields.choice("side", selector.side).applies = filter;
    fields.choice("kind", selector.kind).applies = filter;
    fields.choice("subtype", selector.subtype).applies = filter && selector.kind != KindFilter::monster;
    fields.choice("face", selector.face).applies = filter && selector.looks_in(Area::field);
    fields.choice("position", selector.position).applies = monster && selector.looks_in(Area::field);
    fields.text("tag", selector.tag).applies = filter;
    fields.text("card", selector.card).applies = filter;
    fields.limit("level_min", selector.level_min, level_range, "any").applies = monster;
    fields.limit("level_max", selector.level_max, level_range, "any").applies = monster;
    fields.limit("atk_min", selector.atk_min, stat_range, "any").applies = monster;
    fields.limit("atk_max", selector.atk_max, stat_range, "any").applies = monster;
    fields.limit("def_min", selector.def_min, stat_range, "any").applies = monster;
    fields.limit("def_max", selector.def_max, stat_range, "any").applies = monster;
    fields.choice("arrived", selector.arrived).applies = filter;
    fields.flag("not_self", selector.not_self).applies = filter;
    fields.limit("count", selector.count, {1, 9}, "all").applies = filter;
    fields.flag("up_to", selector.up_to).applies = filter && selector.count;
    fields.choice("pick", selector.pick).applies = filter && selector.count;
}

void describe(Fields& fields, Amount& amount) {
    const bool open = amount.sources() == 0;
    fields.choice("life", amount.life).applies = open || amount.life;
    fields.group("count", amount.count).applies = open || amount.count.given();
    fields.choice("stat", amount.stat).applies = open || amount.stat;
    fields.group("of", amount.of).applies = amount.stat.has_value();
    fields.group("counters", amount.counters).applies = open || amount.counters.given();
    fields.flag("event_amount", amount.event_amount).applies = open || amount.event_amount;
    fields.flag("roll", amount.roll).applies = open || amount.roll;
    fields.integer("times", amount.times, {-9999, 9999}).applies = !open;
    fields.integer("divide", amount.divide, {1, 9999}).applies = !open;
    fields.integer("plus", amount.plus, {-99999, 99999}).stands_alone = true;
}

void describe(Fields& fields, Condition& condition) {
    fields.group("left", condition.left);
    fields.choice("is", condition.is);
    fields.group("right", condition.right);
}

void describe(Fields& fields, Modifier& modifier) {
    fields.choice("mod", modifier.mod);
    fields.group("add", modifier.add).applies = modifier.changes_stat();
    fields.limit("set", modifier.set, stat_range, "none").applies = modifier.changes_stat();
    fields.integer("amount", modifier.amount, {1, 9}).applies = modifier.mod == Mod::extra_attacks;
    fields.choice("against", modifier.against).applies = modifier.mod == Mod::survives;
    fields.choice("kind", modifier.kind).applies = modifier.mod == Mod::immune;
    fields.choice("act", modifier.act).applies = modifier.mod == Mod::cannot;
    fields.list("if", modifier.conditions, few);
}

void describe(Fields& fields, Operation& operation) {
    const Op op = operation.op;
    fields.choice("op", operation.op);
    fields.group("what", operation.what).applies = takes_cards(op) || op == Op::negate;
    fields.choice("who", operation.who).applies = takes_player(op);
    fields.text("card", operation.card).applies = op == Op::token;
    fields.group("amount", operation.amount).applies = takes_amount(op);
    fields.choice("to", operation.to).applies = op == Op::move || op == Op::position || summons(op);
    fields.choices("materials_from", operation.materials_from).applies = takes_materials(op);
    fields.list("grant", operation.grant, few).applies = op == Op::apply;
    fields.choice("until", operation.until).applies = op == Op::apply || op == Op::control;
    fields.choice("phase", operation.phase).applies = op == Op::later;
    fields.choice("player", operation.player).applies = op == Op::later;
    fields.list("do", operation.then, few).applies = op == Op::later;
    fields.list("if", operation.conditions, few);
    fields.flag("needs_previous", operation.needs_previous);
    fields.flag("may", operation.may);
}

void describe(Fields& fields, Cue& cue) {
    const auto event = cue.event;
    const bool moved = event == Occasion::moved;
    fields.choice("event", cue.event).stands_alone = true;
    fields.group("card", cue.card).applies = event && event != Occasion::phase && event != Occasion::drew;
    fields.choice("player", cue.player).applies = event.has_value();
    fields.choice("does", cue.does).applies = event == Occasion::activated;
    fields.choice("how", cue.how).applies = moved || event == Occasion::summoning || event == Occasion::summoned;
    fields.choice("cause", cue.cause).applies = moved || event == Occasion::damaged;
    fields.choice("from", cue.from).applies = moved;
    fields.choice("to", cue.to).applies = moved;
    fields.choice("phase", cue.phase).applies = event == Occasion::phase;
    fields.choice("step", cue.step).applies = event == Occasion::battle_step;
}

void describe(Fields& fields, Effect& effect) {
    const Mode mode = effect.mode;
    const bool standing = mode == Mode::standing;
    const bool chained = !standing && mode != Mode::procedure;
    const bool timed = mode != Mode::alternative;
    fields.choice("mode", effect.mode);
    fields.choice("from", effect.from).applies = timed && !standing && mode != Mode::activate;
    fields.group("on", effect.on).applies = timed && chained && mode != Mode::ignition;
    fields.flag("optional", effect.optional).applies = mode == Mode::trigger;
    fields.list("if", effect.conditions, few).applies = timed;
    fields.choice("limit", effect.limit).applies = timed && !standing;
    fields.list("cost", effect.cost, few).applies = !standing;
    fields.group("target", effect.target).applies = chained;
    fields.list("do", effect.steps, few).applies = chained;
    fields.group("affects", effect.affects).applies = standing;
    fields.list("grant", effect.grant, few).applies = standing;
}

void for_each_selector(Effect& effect, const std::string& path, const SelectorVisit& visit) {
    visit(effect.on.card, path_to(path, "on.card"));
    visit(effect.target, path_to(path, "target"));
    visit(effect.affects, path_to(path, "affects"));
    const SelectorWalk walk{visit};
    walk.each(effect.conditions, path, "if");
    walk.each(effect.cost, path, "cost");
    walk.each(effect.steps, path, "do");
    walk.each(effect.grant, path, "grant");
}

std::string item_path(std::string_view parent, std::string_view list, int index) {
    return path_to(path_to(parent, list), std::to_string(index + 1));
}

} // namespace baize::duel
