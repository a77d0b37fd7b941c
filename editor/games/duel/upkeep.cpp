#include "editor/games/duel/upkeep.hpp"

#include "core/data/read.hpp"
#include "core/data/write.hpp"
#include "core/games/duel/designing/summoners.hpp"

namespace baize::editor {
namespace {

using duel::Mode;
using duel::Op;
using duel::Subject;

constexpr int usual_points = 500;
constexpr int fewest_materials = 2;

void prune_fields(const std::vector<Field>& fields, const std::vector<Field>& blanks) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Field& field = fields[i];
        if (!field.applies) {
            read_fields({field}, Value::Table{{std::string(field.key), write_field(blanks[i])}});
        } else if (const auto* group = std::get_if<Field::Group>(&field.kind)) {
            prune_fields(group->fields, std::get<Field::Group>(blanks[i].kind).fields);
        } else if (const auto* list = std::get_if<Field::List>(&field.kind)) {
            const auto& blank = std::get<Field::List>(blanks[i].kind);
            blank.resize(1);
            for (int item = 0; item < list->size(); ++item) prune_fields(list->item(item), blank.item(0));
            blank.resize(0);
        }
    }
}

duel::Selector monster_of(duel::Who side, duel::Area zone = duel::Area::field) {
    return {.is = Subject::filter, .zone = zone, .side = side, .kind = duel::KindFilter::monster};
}

bool fits_subject(Op op, Subject subject) {
    const duel::Selector what{subject};
    if (op == Op::negate) return subject >= Subject::activation;
    if (takes_materials(op)) return subject <= Subject::filter;
    return what.names_cards() || (op == Op::apply && what.names_player()) || (op == Op::discard && !what.given());
}

bool fits_destination(Op op, std::optional<duel::To> to) {
    if (!to) return op != Op::move && op != Op::position;
    return (*to < duel::To::attack) == (op == Op::move);
}

duel::Selector usual_subject(Op op, const duel::Card& card, const duel::Effect& effect, bool as_cost) {
    if (op == Op::discard || takes_materials(op)) return {};
    if (op == Op::negate) {
        if (effect.on.event == duel::Occasion::activated) return {Subject::activation};
        return {effect.on.event == duel::Occasion::summoning ? Subject::summon : Subject::attack};
    }
    if (effect.target.given() && !as_cost) return {Subject::target};
    if (op == Op::summon) return monster_of(duel::Who::you, duel::Area::grave);
    if (op == Op::counter || (op == Op::apply && card.is_monster())) return {Subject::self};
    return monster_of(as_cost || op == Op::apply || op == Op::tribute ? duel::Who::you : duel::Who::foe);
}

void complete_grant(std::vector<duel::Modifier>& grant) {
    if (grant.empty()) grant.emplace_back();
    for (duel::Modifier& each : grant) {
        if (each.changes_stat() && !each.add.given() && !each.set)
            each.add.plus = each.mod == duel::Mod::level ? 1 : usual_points;
    }
}

void complete_step(duel::Operation& step, const duel::Card& card, const duel::Effect& effect, bool as_cost) {
    if (as_cost && !can_be_cost(step.op)) step.op = Op::pay_life;
    const Op op = step.op;
    if ((takes_cards(op) || op == Op::negate) && !fits_subject(op, step.what.is))
        step.what = usual_subject(op, card, effect, as_cost);
    if (takes_amount(op) && !step.amount.given() && op != Op::token && (op != Op::discard || !step.what.given())) {
        const bool in_points = op == Op::damage || op == Op::heal || op == Op::pay_life;
        step.amount.plus = in_points ? usual_points : op == Op::roll ? 6 : 1;
        if (op == Op::damage) step.who = duel::Who::foe;
    }
    if (!fits_destination(op, step.to)) step.to = op == Op::move ? duel::To::hand : duel::To::defence;
    if (step.materials_from.empty()) step.materials_from = duel::Operation().materials_from;
    if (op == Op::apply) complete_grant(step.grant);
    if (op == Op::later && step.then.empty()) step.then.push_back({.op = Op::draw});
    for (duel::Operation& later : step.then) complete_step(later, card, effect, false);
}

bool takes_alternatives(const duel::Card& card, int index) {
    if (index < 0) return false;
    const Mode head = card.effects[head_of(card, index)].mode;
    return head != Mode::alternative && head != Mode::standing && head != Mode::procedure;
}

bool needs_event(const duel::Card& card, const duel::Effect& effect) {
    return effect.mode == Mode::trigger || (effect.mode == Mode::activate && card.subtype == duel::Subtype::counter);
}

duel::Cue usual_cue(const duel::Card& card) {
    if (card.is_monster()) return {.event = duel::Occasion::summoned, .card = {Subject::self}};
    if (card.subtype == duel::Subtype::counter) return {duel::Occasion::activated, duel::Who::foe};
    return {duel::Occasion::attack_declared};
}

void complete_effect(duel::Card& card, int index) {
    duel::Effect& effect = card.effects[index];
    if (effect.mode == Mode::alternative && !takes_alternatives(card, index - 1)) effect.mode = Mode::activate;
    const bool equips = card.subtype == duel::Subtype::equip;
    if (card.is_monster() && effect.mode == Mode::activate) effect.mode = Mode::trigger;
    if (!card.is_monster() && effect.mode == Mode::procedure) effect.mode = Mode::activate;
    if (needs_event(card, effect) && !effect.on.event) effect.on = usual_cue(card);
    if (effect.mode == Mode::standing) {
        if (!effect.affects.given()) {
            effect.affects = {card.is_monster() ? Subject::self : Subject::host};
            if (!card.is_monster() && !equips) {
                effect.affects = monster_of(duel::Who::you);
                effect.affects.count.reset();
            }
        }
        return complete_grant(effect.grant);
    }
    const bool may_be_idle = effect.mode == Mode::procedure || (effect.mode == Mode::activate && card.stays());
    if (effect.steps.empty() && !may_be_idle) effect.steps.push_back({.op = Op::draw});
    const duel::Effect timed = with_timing(card, index);
    for (duel::Operation& step : effect.cost) complete_step(step, card, timed, true);
    for (duel::Operation& step : effect.steps) complete_step(step, card, timed, false);
}

void complete_materials(duel::Card& card) {
    while (card.is_fusion() && spare_materials(card) < 0) card.materials.push_back({Subject::filter});
    // Or its file would call it "filter".
    for (duel::Selector& material : card.materials) {
        if (material == duel::Selector{Subject::filter}) material.kind = duel::KindFilter::monster;
    }
}

void for_each_summon(duel::Card& card, const std::function<void(duel::Operation&)>& visit) {
    for (duel::Effect& effect : card.effects) {
        for (duel::Operation& step : effect.steps) {
            if (takes_materials(step.op)) visit(step);
            for (duel::Operation& later : step.then) {
                if (takes_materials(later.op)) visit(later);
            }
        }
    }
}

duel::Selector implied_monster(Op op) {
    return {Subject::filter, op == Op::ritual ? duel::Area::hand : duel::Area::field};
}

bool suits_zone(const KeyPlace& place, std::string_view word) {
    if (place.is_summoned()) return !among(word, words<"field", "extra">);
    if (place.owner == "target") return !among(word, words<"hand", "deck", "extra">);
    return place.owner != "equip" || word == "field";
}

void name_tokens(std::vector<duel::Operation>& steps, const std::string& token) {
    for (duel::Operation& step : steps) {
        if (step.op == Op::token && step.card.empty()) step.card = token;
        name_tokens(step.then, token);
    }
}

bool suits_subject(std::string_view owner, std::optional<Op> op, Subject subject) {
    const duel::Selector selector{subject};
    if (owner == "target" || owner == "equip") return subject <= Subject::filter;
    if (owner == "what" && op) return fits_subject(*op, subject);
    return selector.names_cards() || (owner == "affects" && selector.names_player()) ||
           (owner == "card" && !selector.given());
}

} // namespace

void prune(duel::Card& card) {
    // One key's default can leave another without effect.
    for (std::optional<duel::Card> before; before != card;) {
        before = card;
        duel::Card blank;
        prune_fields(Fields::of(card), Fields::of(blank));
    }
    tidy(card);
}

void complete(duel::Card& card, const duel::Library& library) {
    if (!has_subtype(card.kind, card.subtype)) card.subtype = duel::Subtype::normal;
    complete_materials(card);
    for (int i = 0; i < count_of(card.effects); ++i) {
        complete_effect(card, i);
        for_each_selector(card.effects[i], "", [](duel::Selector& selector, const std::string& /*path*/) {
            selector.also_in.bits &= ~EnumSet<duel::Area>{selector.zone}.bits;
        });
    }
    const auto token = std::ranges::find_if(library, [](const auto& each) { return each.second.is_token(); });
    if (token == library.end()) return;
    for (duel::Effect& effect : card.effects) name_tokens(effect.steps, token->first);
}

void spell_out_summons(duel::Card& card) {
    for_each_summon(card, [](duel::Operation& step) {
        if (!step.what.given()) step.what.is = Subject::filter;
        if (step.what.is_filter() && step.what.zone == duel::Area::field)
            step.what.zone = implied_monster(step.op).zone;
    });
}

void abridge_summons(duel::Card& card) {
    for_each_summon(card, [](duel::Operation& step) {
        if (step.what == implied_monster(step.op)) step.what = {};
    });
}

void remove_effect(duel::Card& card, int index) {
    if (index + 1 < count_of(card.effects) && head_of(card, index + 1) == index)
        card.effects[index + 1] = with_timing(card, index + 1);
    card.effects.erase(card.effects.begin() + index);
}

void move_effect_down(duel::Card& card, int index) {
    duel::Effect& upper = card.effects[index];
    duel::Effect& lower = card.effects[index + 1];
    if (lower.mode != Mode::alternative) return std::swap(upper, lower);
    std::swap(upper.cost, lower.cost);
    std::swap(upper.target, lower.target);
    std::swap(upper.steps, lower.steps);
}

bool belongs(const KeyPlace& place, std::string_view key) {
    if (!place.is_material() && !place.is_summoned()) return place.owner != "equip" || key != "also_in";
    if (key == "zone" || key == "also_in") return place.op == Op::ritual;
    if (key == "count") return place.is_material();
    return key == "card" || key == "tag" || key.ends_with("_min") || key.ends_with("_max");
}

bool suits(const duel::Card& card, const KeyPlace& place, std::string_view key, std::string_view word) {
    const std::string_view owner = place.owner;
    if (key == "mode" && word == "or") return takes_alternatives(card, place.effect - 1);
    if (key == "mode") return word != (card.is_monster() ? "activate" : "procedure");
    if (key == "subtype" && owner.empty()) return has_subtype(card.kind, named<duel::Subtype>(word).value());
    if (key == "op")
        return owner == "cost" ? can_be_cost(named<Op>(word).value()) : !place.is_delayed || word != "later";
    if (key == "event") return word != "any" || !needs_event(card, card.effects[place.effect]);
    if (key == "from" && owner == "effect")
        return word == "field" ? card.effects[place.effect].mode != Mode::procedure : word == "hand" || word == "grave";
    if (key == "zone" || key == "also_in") return suits_zone(place, word);
    if (key == "materials_from") return !among(word, words<"exile", "extra">);
    if (key == "to" && place.op && owner != "on") return fits_destination(*place.op, named<duel::To>(word));
    if (key == "life" || key == "stat") return word != "any";
    const auto subject = key == "is" ? named<Subject>(word) : std::nullopt;
    return !subject || suits_subject(owner, place.op, *subject);
}

bool can_name(const duel::Card& card, const KeyPlace& place, const duel::Card& named) {
    if (place.owner == "do") return named.is_token();
    if (place.is_material()) return named.is_monster() && named.id != card.id;
    if (place.is_summoned()) return named.is_monster() && proper_summon(named) == place.op;
    return place.owner != "equip" || named.is_monster();
}

int spare_materials(const duel::Card& card) {
    int total = 0;
    for (const duel::Selector& material : card.materials) total += material.count.value_or(1);
    return total - fewest_materials;
}

duel::Amount amount_from(std::string_view source) {
    duel::Amount amount;
    if (source == "plus") amount.plus = 1;
    if (source == "life") amount.life = duel::Who::you;
    if (source == "count") {
        amount.count = monster_of(duel::Who::you);
        amount.count.count.reset();
    }
    if (source == "stat") {
        amount.stat = duel::Stat::atk;
        amount.of.is = Subject::self;
    }
    if (source == "counters") amount.counters.is = Subject::self;
    amount.event_amount = source == "event_amount";
    amount.roll = source == "roll";
    return amount;
}

} // namespace baize::editor
