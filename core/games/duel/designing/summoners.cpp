#include "core/games/duel/designing/summoners.hpp"

namespace baize::duel {

bool fits_as_printed(const Selector& filter, const Card& card) {
    return fits_but_for_stats(filter, card) && filter.admits_stats(card.level, card.atk, card.def);
}

Selector subject_of(const Operation& step, const Effect& effect) {
    if (step.what.is == Subject::target) return effect.target;
    return step.op == Op::discard || takes_materials(step.op) ? spelled_out(step).what : step.what;
}

bool any_step(const Effect& effect, const std::function<bool(const Operation&)>& test) {
    return std::ranges::any_of(
        effect.steps, [&](const Operation& step) { return test(step) || std::ranges::any_of(step.then, test); });
}

bool has_step(const Card& card, Op op) {
    return std::ranges::any_of(card.effects, [op](const Effect& effect) {
        return any_step(effect, [op](const Operation& step) { return step.op == op; });
    });
}

Op proper_summon(const Card& monster) {
    if (monster.summon == Summoning::fusion) return Op::fuse;
    return monster.summon == Summoning::ritual ? Op::ritual : Op::summon;
}

bool can_summon(const Effect& effect, const Operation& step, const Card& monster) {
    if (!monster.is_monster() || monster.is_token()) return false;
    if (step.op != Op::summon && step.op != proper_summon(monster)) return false;
    const Selector what = subject_of(step, effect);
    return what.is_filter() && what.side != Who::foe && fits_as_printed(what, monster);
}

bool brings_out(const Card& summoner, const Card& monster) {
    const Area home = monster.is_fusion() ? Area::extra : Area::hand;
    return std::ranges::any_of(summoner.effects, [&](const Effect& effect) {
        if (effect.mode == Mode::procedure) return summoner.id == monster.id && effect.from == home;
        return any_step(effect, [&](const Operation& step) {
            return can_summon(effect, step, monster) && (takes_materials(step.op) || step.what.looks_in(home));
        });
    });
}

} // namespace baize::duel
