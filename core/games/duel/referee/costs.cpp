#include "core/games/duel/referee/costs.hpp"

#include "core/games/duel/referee/materials.hpp"

#include <utility>

namespace baize::duel {
namespace {

bool uses_up(const Operation& cost) { return cost.op != Op::reveal && cost.op != Op::counter; }

// What is still to be paid of one effect.
struct Bill {
    const Scope& scope;
    const Effect& effect = effect_of(scope.rules, scope.link);
    bool needs_materials = traits_of(scope.rules, scope.link).needs_materials;
    Allotment allotted{scope.rules.chain.whole_costs};
    int life = scope.state.sides[scope.link.seat].life;

    int least_for(const Operation& cost) const { return cost.what.up_to ? 1 : cards_wanted(scope, cost).value_or(1); }

    bool take(const Operation& cost, int wanted) {
        if (cost.op == Op::pay_life) {
            life -= std::max(scope.amount(cost.amount), 0);
            return life > 0;
        }
        CardList options = options_for(scope, cost);
        if (options.size() < wanted) return false;
        if (!cost.what.is_filter()) return !uses_up(cost) || wanted <= 0 || allotted.withhold(options[0]);
        if (!uses_up(cost)) return Allotment(allotted).want(options, wanted) == wanted;
        // A ritual is best left the highest levels.
        if (needs_materials) options.sort_by([&](CardId id) { return level_as_material(scope, id); });
        return allotted.want(options, wanted) == wanted;
    }

    // From the cost at `first` on, of which `picked` is chosen.
    Objection check(int first, const CardList& picked) {
        const auto costs = std::span(effect.cost).subspan(first);
        if (effect.mode == Mode::activate || effect.mode == Mode::procedure) allotted.withhold(scope.link.source.id);
        for (const CardId id : picked) allotted.withhold(id);
        int paid = picked.size();
        for (const Operation& cost : costs) {
            if (!take(cost, std::max(least_for(cost) - std::exchange(paid, 0), 0))) return Refusal::cannot_pay;
        }
        if (!needs_materials) return std::nullopt;
        const bool zone_is_freed = std::ranges::count(costs, Op::tribute, &Operation::op) > 0;
        const Operation& step = effect.steps.front();
        const bool possible = std::ranges::any_of(scope.cards(step.what), [&](CardId monster) {
            return Assembly{scope, step, monster}.is_possible(allotted, zone_is_freed);
        });
        return possible ? Objection() : Refusal::no_materials;
    }
};

} // namespace

Objection check_costs(const Scope& scope) {
    if (effect_of(scope.rules, scope.link).cost.empty() && !traits_of(scope.rules, scope.link).needs_materials)
        return std::nullopt;
    return Bill{scope}.check(0, {});
}

void spare_what_is_needed(const Scope& scope, CardList& options) {
    const Task& task = scope.state.task;
    const std::vector<Operation>& costs = effect_of(scope.rules, scope.link).cost;
    const Operation& cost = costs[task.step];
    const bool more_follows = task.step + 1 < count_of(costs) || traits_of(scope.rules, scope.link).needs_materials;
    if (!scope.rules.chain.whole_costs || !more_follows || !uses_up(cost) || !cards_wanted(scope, cost)) return;
    CardList spare = options;
    spare.erase_if([&](CardId id) {
        CardList picked = task.picked;
        picked.push_back(id);
        return Bill{scope}.check(task.step, picked).has_value();
    });
    // An earlier cost may have changed the field so that nothing helps. Then this one is paid in vain.
    if (!spare.empty() || (cost.what.up_to && !task.picked.empty())) options = spare;
}

} // namespace baize::duel
