#include "core/games/duel/designing/trial_board.hpp"

#include "core/games/duel/designing/summoners.hpp"
#include "core/games/duel/designing/trial_maker.hpp"

namespace baize::duel {
namespace {

constexpr int most_supplied = 9;

std::optional<Area> material_area(const Operation& step, const Card& material) {
    for (const Area area : {Area::hand, Area::field, Area::grave, Area::deck}) {
        if (step.materials_from.has(area) && BoardDraft::can_lie_in(area, material)) return area;
    }
    return std::nullopt;
}

} // namespace

Board TrialMaker::make() {
    const Area home = tried_.is_token() ? Area::field : tried_.is_fusion() ? Area::extra : Area::hand;
    draft_.place(0, home, tried_);
    if (tried_.kind == Kind::trap) draft_.place(0, Area::field, tried_);
    if (tried_.is_monster() && tried_.summon != Summoning::normal && !has_procedure() && !tried_.is_token() &&
        !have_summoned(tried_, proper_summon(tried_), 0, 1))
        draft_.place(0, Area::field, tried_);
    supply_host(tried_, 0);
    for (int i = 0; i < count_of(tried_.effects); ++i) prepare({tried_, with_timing(tried_, i)});
    draft_.fill_up();
    // Where two disagree, the earlier prevails.
    for (auto each = conditions_.rbegin(); each != conditions_.rend(); ++each)
        draft_.satisfy(each->condition, *each->card, each->seat);
    return draft_.board();
}

bool TrialMaker::has_procedure() const {
    return std::ranges::count(tried_.effects, Mode::procedure, &Effect::mode) > 0;
}

void TrialMaker::prepare(const Role& role) {
    lay(role);
    Effect effect = role.effect;
    want(effect.conditions, role);
    for (const Operation& cost : effect.cost) supply_cost(cost, role);
    for (const Operation& step : effect.steps) {
        supply_step(step, role);
        for (const Operation& later : step.then) supply_step(later, role);
    }
    for (const Modifier& modifier : effect.grant) want(modifier.conditions, role);
    supply(effect.target, role.seat);
    supply(effect.affects, role.seat);
    // What is counted should come to more than nothing.
    for_each_selector(effect, "", [&](const Selector& selector, const std::string& path) {
        const bool is_amount = path.ends_with("amount.count") || path.ends_with("add.count");
        if (is_amount || path.ends_with(".of")) supply(selector, role.seat);
    });
    if (effect.on.event) provoke(role);
}

void TrialMaker::want(const std::vector<Condition>& conditions, const Role& role) {
    for (const Condition& condition : conditions) conditions_.push_back({condition, &role.card, role.seat});
}

void TrialMaker::lay(const Role& role) {
    const Card& card = role.card;
    const Effect& effect = role.effect;
    const Area from = role.waits_for(Occasion::moved) ? effect.on.from.value_or(Area::field) : effect.from;
    const bool is_flipped =
        role.waits_for(Occasion::flipped) || (role.follows_own_summon() && effect.on.how == How::flip);
    if (from != Area::field) {
        draft_.place_once(role.seat, from, card);
    } else if (!card.is_monster()) {
        const bool is_set = card.kind == Kind::trap || (card.subtype == Subtype::quick && effect.on.event);
        draft_.place_once(role.seat, is_set ? Area::field : Area::hand, card);
    } else if (role.follows_own_summon() && !is_flipped) {
        draft_.place_once(role.seat, Area::hand, card);
    } else {
        draft_.place_once(role.seat, Area::field, card, is_flipped ? Stance::face_down : Stance::attack);
    }
}

void TrialMaker::supply(const Selector& filter, Seat seat) {
    if (!filter.is_filter()) return;
    if (filter.side == Who::both) {
        for (const Who side : {Who::foe, Who::you}) supply(on_side(filter, side), seat);
        return;
    }
    for (int held = draft_.count(filter, seat); held < filter.count.value_or(2); ++held) draft_.add(filter, seat);
}

void TrialMaker::supply_host(const Card& card, Seat seat) {
    if (card.subtype != Subtype::equip) return;
    Selector host = on_side(card.equip, card.equip.side);
    host.kind = KindFilter::monster;
    host.face = Facing::up;
    supply(host, seat);
}

void TrialMaker::supply_cost(const Operation& cost, const Role& role) {
    Selector what = subject_of(cost, role.effect);
    if (what.side == Who::both) what.side = Who::you;
    if (cost.op == Op::tribute) what.kind = KindFilter::monster;
    const int wanted = cost.op == Op::discard && cost.amount.plus > 0 ? cost.amount.plus : what.count.value_or(1);
    for (int i = 0; what.is_filter() && i < std::min(wanted, most_supplied); ++i) draft_.add(what, role.seat);
    supply_counters(cost, role);
}

void TrialMaker::supply_counters(const Operation& step, const Role& role) {
    if (step.op == Op::counter && step.amount.plus < 0)
        draft_.add_counters(step.what, role.card, role.seat, -step.amount.plus);
}

void TrialMaker::supply_step(const Operation& step, const Role& role) {
    want(step.conditions, role);
    Selector what = subject_of(step, role.effect);
    const Card* monster = role.summoned && can_summon(role.effect, step, *role.summoned) ? role.summoned : nullptr;
    if (!monster && takes_materials(step.op))
        monster = draft_.pick([&](const Card& each) { return can_summon(role.effect, step, each); });
    if (monster) draft_.place_once(role.seat, what.zone, *monster);
    if (takes_materials(step.op)) return monster ? supply_materials(step, *monster, role.seat) : void();
    if (step.op == Op::summon || step.op == Op::control) what.kind = KindFilter::monster;
    if (step.op == Op::position && !what.position)
        what.position = step.to == To::attack ? Stance::defence : Stance::attack;
    if (!monster) supply(what, role.seat);
    supply_counters(step, role);
}

void TrialMaker::supply_materials(const Operation& step, const Card& monster, Seat seat) {
    // Returns its level.
    const auto add = [&](const Selector& material) {
        const auto serves = [&](const Card& each) {
            return each.is_monster() && fits_as_printed(material, each) && material_area(step, each);
        };
        const Card* card = draft_.pick(serves);
        if (!card && serves(tried_)) card = &tried_;
        return card && draft_.place(seat, *material_area(step, *card), *card) ? card->level : 0;
    };
    for (const Selector& material : monster.materials) {
        for (int i = 0; i < material.count.value_or(1); ++i) add(material);
    }
    for (int lacking = step.op == Op::ritual ? monster.level : 0; lacking > 0;)
        lacking -= std::max(add({.level_min = std::min(lacking, 4)}), 1);
}

Board trial_board(const Card& card, const Ruleset& ruleset, const Library& library) {
    return TrialMaker(card, ruleset, library).make();
}

} // namespace baize::duel
