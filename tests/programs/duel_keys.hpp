#pragma once

#include "core/games/duel/duel.hpp"

#include <set>

namespace baize::test {

// The duel's language keys that are put together from enums.
inline void add_duel_keys(std::set<std::string>& keys) {
    using namespace duel;
    const auto add = [&](std::initializer_list<std::string_view> tables, const auto& names) {
        for (const std::string_view table : tables) {
            for (const std::string_view name : names) keys.insert(path_to(path_to("duel", table), name));
        }
    };
    add({"refusal"}, names_of(duel::Refusal{}));
    add({"noun", "nouns"}, names_of(KindFilter{}));
    add({"stance", "position", "in_stance", "turn_to"}, names_of(Stance{}));
    add({"place.field", "place.hand", "place.deck", "place.grave", "place.exile", "place.extra"}, names_of(Who{}));
    add({"life", "during", "anyone", "player", "owned", "on_turn", "by", "under", "doer"}, names_of(Who{}));
    add({"subtype"}, names_of(Subtype{}));
    add({"facing"}, names_of(duel::Facing{}));
    add({"stat"}, names_of(Stat{}));
    add({"subject"}, names_of(Subject{}));
    add({"pick"}, names_of(duel::Pick{}));
    add({"arrived"}, names_of(Arrival{}));
    add({"comparison"}, names_of(Comparison{}));
    add({"phase"}, names_of(Phase{}));
    add({"area"}, names_of(duel::Area{}));
    add({"departure"}, names_of(Cause{}));
    add({"occasion"}, names_of(Occasion{}));
    add({"how"}, names_of(How{}));
    add({"step"}, names_of(BattleStep{}));
    add({"cannot"}, names_of(duel::Deed{}));
    add({"survives"}, names_of(Harm{}));
    add({"op"}, names_of(Op{}));
    add({"until"}, names_of(Until{}));
    add({"limit"}, names_of(Limit{}));
    add({"prompt"}, names_of(Prompt{}));
    add({"act"}, names_of(Act{}));
    add({"doing"}, names_of(Doing{}));
    add({"summoning"}, names_of(Summoning{}).subspan(1));
    add({"prompt.monster", "prompt.materials"}, words<"fuse", "ritual">);
    add({"previous"},
        words<"tribute", "discard", "destroy", "draw", "mill", "reveal", "summon", "token", "fuse", "ritual">);
    add({"send", "send_several"}, names_of(To{}).first(static_cast<std::size_t>(To::attack)));
    add({"mod"}, words<"pierce", "direct_attack", "extra_attacks", "must_attack", "no_battle_damage", "silenced",
                       "immune", "self_destruct">);
    add({"log"},
        words<"turn", "phase", "drew", "shuffled", "summoned", "set", "revealed", "targeted", "fizzled", "negated",
              "replayed", "damaged", "healed", "paid", "attached", "controlled", "counters", "rolled">);
    add({"won"}, words<"life", "deck_out", "conceded">);
    add({"drawn"}, words<"life", "deck_out", "loop", "turn_limit">);
    add({"tag"}, words<"ember", "tide", "gale", "grove", "forge", "star", "hollow", "frost">);
}

// A card with an item in every list, so that a walk over its fields meets each key.
inline duel::Card card_with_every_key() {
    duel::Card card;
    card.tags.resize(1);
    card.materials.resize(1);
    duel::Effect& effect = card.effects.emplace_back();
    effect.conditions.resize(1);
    effect.steps.resize(1);
    effect.grant.resize(1);
    return card;
}

} // namespace baize::test
