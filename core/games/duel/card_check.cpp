#include "core/games/duel/card.hpp"

namespace baize::duel {
namespace {

bool is_hidden(const Selector& filter) {
    return filter.looks_in(Area::hand) || filter.looks_in(Area::deck) || filter.looks_in(Area::extra);
}

// Its player picks so many of their own, wherever the summoning card says.
bool is_plain_choice(const Selector& filter) {
    return filter.is_filter() && filter.side != Who::foe && filter.count && !filter.up_to && filter.pick == Pick::you &&
           (!filter.kind || filter.kind == KindFilter::monster);
}

struct CardCheck {
    const Card& card;
    Problems& problems;

    // Every message names the card first.
    void unless(bool fine, const std::string& path, std::string_view key, std::string_view complaint,
                std::string_view word = "") const {
        if (!fine) problems.push_back(problem_with(path_to(path, key), message(complaint, card.id, word)));
    }

    void amount(const Amount& amount, const std::string& path, std::string_view key) const {
        unless(amount.sources() <= 1, path, key, "duel.problem.two_sources");
        unless(!amount.stat || amount.of.names_cards(), path, key, "duel.problem.stat_of");
    }

    void conditions(const std::vector<Condition>& list, const std::string& path) const {
        for (int i = 0; i < count_of(list); ++i) {
            amount(list[i].left, item_path(path, "if", i), "left");
            amount(list[i].right, item_path(path, "if", i), "right");
        }
    }

    void grant(const std::vector<Modifier>& list, const std::string& path) const {
        unless(!list.empty(), path, "grant", "duel.problem.needs_key", "grant");
        for (int i = 0; i < count_of(list); ++i) {
            const std::string inner = item_path(path, "grant", i);
            const bool has_number = list[i].add.given() || list[i].set;
            unless(!list[i].changes_stat() || has_number, inner, "add", "duel.problem.needs_key", "add");
            amount(list[i].add, inner, "add");
            conditions(list[i].conditions, inner);
        }
    }

    void subject(const Operation& step, const std::string& path) const {
        const Selector& what = step.what;
        if (step.op == Op::negate)
            return unless(what.is >= Subject::activation, path, "what", "duel.problem.negate_what");
        if (!takes_cards(step.op))
            return unless(!what.given(), path, "what", "duel.problem.idle_key", name_of(step.op));
        if (takes_materials(step.op)) {
            const bool one_monster = !what.given() || (is_plain_choice(what) && what.count == 1);
            unless(one_monster, path, "what", "duel.problem.one_monster", name_of(step.op));
            const EnumSet<Area> from = step.materials_from;
            return unless(!from.empty() && !from.has(Area::exile) && !from.has(Area::extra), path, "materials_from",
                          "duel.problem.materials_from");
        }
        const bool fine = what.names_cards() || (step.op == Op::apply && what.names_player()) ||
                          (step.op == Op::discard && !what.given());
        unless(fine, path, "what", "duel.problem.needs_cards", name_of(step.op));
    }

    void operation(const Operation& step, const std::string& path, bool nested) const {
        const Op op = step.op;
        subject(step, path);
        const bool needs_amount = takes_amount(op) && op != Op::token && (op != Op::discard || !step.what.given());
        unless(!needs_amount || step.amount.given(), path, "amount", "duel.problem.needs_key", "amount");
        amount(step.amount, path, "amount");
        conditions(step.conditions, path);
        if (op == Op::move) unless(step.to && !step.stance(), path, "to", "duel.problem.move_to");
        if (op == Op::position || (summons(op) && step.to)) {
            unless(step.stance().has_value(), path, "to", "duel.problem.stance_to");
        }
        if (op == Op::token) unless(!step.card.empty(), path, "card", "duel.problem.needs_key", "card");
        if (op == Op::apply) grant(step.grant, path);
        if (op != Op::later) return unless(step.then.empty(), path, "do", "duel.problem.idle_key", name_of(op));
        unless(!nested, path, "op", "duel.problem.nested_later");
        unless(!step.then.empty(), path, "do", "duel.problem.needs_key", "do");
        for (int i = 0; i < count_of(step.then) && !nested; ++i)
            operation(step.then[i], item_path(path, "do", i), true);
    }

    void materials(const std::string& path) const {
        if (!card.is_fusion())
            return unless(card.materials.empty(), path, "materials", "duel.problem.idle_key", name_of(card.summon));
        int total = 0;
        for (int i = 0; i < count_of(card.materials); ++i) {
            const Selector& each = card.materials[i];
            const bool fine = is_plain_choice(each) && each.zone == Area::field && each.also_in.empty();
            unless(fine, path, item_path("", "materials", i), "duel.problem.material");
            total += each.count.value_or(1);
        }
        unless(total >= 2, path, "materials", "duel.problem.two_materials");
    }

    void alternative(int index, const std::string& path) const {
        const Mode head = card.effects[head_of(card, index)].mode;
        const bool follows = head != Mode::alternative && head != Mode::standing && head != Mode::procedure;
        unless(follows, path, "mode", "duel.problem.lone_or");
        const Effect& own = card.effects[index];
        for (const auto& [key, unsaid] : {std::pair("from", own.from == Area::field),
                                          {"on", own.on == Cue{}},
                                          {"optional", !own.optional},
                                          {"if", own.conditions.empty()},
                                          {"limit", own.limit == Limit::none}})
            unless(unsaid, path, key, "duel.problem.timed_or");
    }

    void effect(const Effect& effect, const std::string& path) const {
        const Mode mode = effect.mode;
        const std::string_view word = name_of(mode);
        const Mode foreign = card.is_monster() ? Mode::activate : Mode::procedure;
        unless(mode != foreign, path, "mode", "duel.problem.mode_kind", word);
        unless(effect.from == Area::field || effect.from == Area::hand || effect.from == Area::grave, path, "from",
               "duel.problem.from");
        conditions(effect.conditions, path);
        if (mode == Mode::standing) {
            unless(effect.affects.names_cards() || effect.affects.names_player(), path, "affects",
                   "duel.problem.needs_key", "affects");
            unless(effect.from == Area::field, path, "from", "duel.problem.idle_key", word);
            unless(effect.cost.empty(), path, "cost", "duel.problem.idle_key", word);
            grant(effect.grant, path);
        } else {
            unless(effect.grant.empty(), path, "grant", "duel.problem.idle_key", word);
        }
        if (mode == Mode::standing || mode == Mode::procedure) {
            unless(effect.steps.empty(), path, "do", "duel.problem.idle_key", word);
            unless(!effect.target.given(), path, "target", "duel.problem.idle_key", word);
        } else {
            unless(!effect.steps.empty() || (mode == Mode::activate && card.stays()), path, "do",
                   "duel.problem.needs_key", "do");
        }
        unless(mode != Mode::trigger || effect.on.event, path, "on", "duel.problem.needs_key", "on");
        const Selector& target = effect.target;
        unless(!target.given() || (target.is_filter() && target.count && !is_hidden(target)), path, "target",
               "duel.problem.target");
        for (int i = 0; i < count_of(effect.cost); ++i) {
            const std::string inner = item_path(path, "cost", i);
            unless(can_be_cost(effect.cost[i].op), inner, "op", "duel.problem.not_a_cost", name_of(effect.cost[i].op));
            operation(effect.cost[i], inner, true);
        }
        for (int i = 0; i < count_of(effect.steps); ++i) operation(effect.steps[i], item_path(path, "do", i), false);
    }
};

} // namespace

bool has_subtype(Kind kind, Subtype subtype) {
    if (kind == Kind::spell) return subtype != Subtype::counter;
    return subtype == Subtype::normal ||
           (kind == Kind::trap && (subtype == Subtype::continuous || subtype == Subtype::counter));
}

bool is_plain_id(std::string_view id) {
    return !id.empty() && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

void check_card(const Card& card, const std::string& path, Problems& problems) {
    const CardCheck check{card, problems};
    check.unless(is_plain_id(card.id), path, "id", "duel.problem.card_id");
    check.unless(has_subtype(card.kind, card.subtype), path, "subtype", "duel.problem.subtype", name_of(card.subtype));
    const bool fair_host = card.equip.is_filter() && card.equip.zone == Area::field && card.equip.also_in.empty();
    check.unless(!card.equip.given() || (card.subtype == Subtype::equip && fair_host), path, "equip",
                 "duel.problem.equip");
    check.materials(path);
    for (int i = 0; i < count_of(card.effects); ++i) {
        check.effect(card.effects[i], item_path(path, "effect", i));
        if (card.effects[i].mode == Mode::alternative) check.alternative(i, item_path(path, "effect", i));
    }
}

} // namespace baize::duel
