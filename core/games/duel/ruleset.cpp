#include "core/games/duel/ruleset.hpp"

#include "core/base/text.hpp"

namespace baize::duel {

Ruleset first_release_rules() {
    Ruleset ruleset;
    ruleset.chain.choose_order = ruleset.chain.whole_costs = false;
    return ruleset;
}

void describe(Fields& fields, ZoneRules& zones) {
    fields.integer("monsters", zones.monsters, {1, most_zones});
    fields.integer("spells", zones.spells, {0, most_zones});
    fields.flag("shared_field", zones.shared_field);
}

void describe(Fields& fields, DeckRules& deck) {
    fields.integer("least", deck.least, {1, largest_deck});
    fields.integer("most", deck.most, {1, largest_deck});
    fields.integer("extra", deck.extra, {0, largest_extra_deck});
    fields.integer("copies", deck.copies, {1, largest_deck});
    fields.flag("spells_and_traps", deck.spells_and_traps);
    fields.flag("lose_when_empty", deck.lose_when_empty);
}

void describe(Fields& fields, SummonRules& summon) {
    fields.integer("per_turn", summon.per_turn, {1, 9});
    fields.integers("tributes", summon.tributes, {0, most_zones}, {12, 12});
    fields.flag("setting", summon.setting);
}

void describe(Fields& fields, TurnRules& turn) {
    fields.flag("first_draw", turn.first_draw);
    fields.flag("first_battle", turn.first_battle);
    fields.flag("standby", turn.standby);
    fields.flag("main2_summon", turn.main2_summon);
    fields.flag("main2_position", turn.main2_position);
    fields.integer("limit", turn.limit, {2, 999});
}

void describe(Fields& fields, BattleRules& battle) {
    fields.flag("defence_damage", battle.defence_damage);
    fields.flag("zero_destroys", battle.zero_destroys);
    fields.flag("replay_spends_attack", battle.replay_spends_attack);
}

void describe(Fields& fields, ChainRules& chain) {
    fields.flag("mandatory_first", chain.mandatory_first);
    fields.flag("choose_order", chain.choose_order);
    fields.flag("whole_costs", chain.whole_costs);
    fields.integer("loop_limit", chain.loop_limit, {20, 999});
}

void describe(Fields& fields, Ruleset& ruleset) {
    fields.version(1);
    fields.constant("engine", engine_word);
    fields.name("name", ruleset.name);
    fields.integer("order", ruleset.order, {0, 999});
    fields.reference("layout", ruleset.layout, "duel_layouts");
    fields.reference("frame", ruleset.frame, "frames");
    fields.reference("arena", ruleset.arena, "arenas");
    fields.integer("life", ruleset.life, {1, 99999});
    fields.integer("opening_hand", ruleset.opening_hand, {0, 20});
    fields.limit("hand_limit", ruleset.hand_limit, {0, 20});
    fields.group("zones", ruleset.zones);
    fields.group("deck", ruleset.deck);
    fields.group("summon", ruleset.summon);
    fields.group("turn", ruleset.turn);
    fields.group("battle", ruleset.battle);
    fields.group("chain", ruleset.chain);
}

void check(const Ruleset& ruleset, Problems& problems) {
    const DeckRules& deck = ruleset.deck;
    if (deck.least > deck.most) {
        problems.push_back(problem_with("deck.least", message("duel.problem.deck_bounds", deck.least, deck.most)));
    }
    if (ruleset.opening_hand > deck.least) {
        problems.push_back(
            problem_with("opening_hand", message("duel.problem.opening_hand", ruleset.opening_hand, deck.least)));
    }
}

} // namespace baize::duel
