#include "core/games/duel/state.hpp"

namespace baize::duel {

Names names_of(Zone /*zone*/) {
    return words<"monsters", "spells", "field_spell", "hand", "deck", "grave", "exile", "extra", "nowhere">;
}
Names names_of(Prompt /*prompt*/) {
    return words<"none", "action", "response", "cards", "confirm", "stance", "replay", "option", "order">;
}
Names names_of(Ending /*ending*/) { return words<"life", "deck_out", "conceded", "loop", "turn_limit">; }

const Operation* current_step(const Rules& rules, const State& state) {
    const Job job = state.task.job;
    if (job != Job::cost && job != Job::resolve && job != Job::procedure) return nullptr;
    const Link& link = state.working();
    const std::vector<Operation>& steps = job == Job::cost ? effect_of(rules, link).cost : steps_of(rules, link);
    return state.task.step < count_of(steps) ? &steps[state.task.step] : nullptr;
}

Link option_of(const State& state, int number) {
    if (state.prompt == Prompt::order) return state.joining[state.joining.size() - 1 - number];
    Link link = state.task.link;
    link.effect = number;
    return link;
}

int free_places(const Rules& rules, const State& state, Seat seat, Zone zone) {
    return (zone == Zone::monsters ? rules.zones.monsters : rules.zones.spells) - state.sides[seat][zone].size();
}

} // namespace baize::duel
