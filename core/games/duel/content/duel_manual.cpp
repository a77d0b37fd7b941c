#include "core/catalog/reference_manual.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/rivals/ladder.hpp"

namespace baize {

std::string duel_manual(const Words& words) {
    static constexpr std::array<ManualPart, 10> parts{{{"flavour", "manual.card"},
                                                       {"mode", "manual.effect"},
                                                       {"event", "manual.event"},
                                                       {"not_self", "manual.selector"},
                                                       {"plus", "manual.amount"},
                                                       {"left", "manual.condition"},
                                                       {"op", "manual.operation"},
                                                       {"mod", "manual.modifier"},
                                                       {"grave", "manual.side"},
                                                       {"known", "manual.placement"}}};
    const auto of_cards = [&](const char* heading, auto value) {
        return chapter(words, heading, "card", std::move(value), parts);
    };
    const auto of_scenarios = [&](const char* heading, auto value) {
        return chapter(words, heading, "scenario", std::move(value), parts);
    };
    return chapter(words, "manual.duel", "duel", duel::Ruleset{}) +
           chapter(words, "manual.duel_layout", "duel_layout", DuelLayout{}) +
           chapter(words, "manual.arena", "arena", Arena{}) + chapter(words, "manual.frame", "frame", CardFrame{}) +
           chapter(words, "manual.deck", "deck", duel::Deck{}) +
           chapter(words, "manual.card_set", "card_set", duel::CardSet{}, parts) +
           of_cards("manual.card", duel::Card{}) + of_cards("manual.effect", duel::Effect{}) +
           of_cards("manual.event", duel::Cue{}) + of_cards("manual.selector", duel::Selector{}) +
           of_cards("manual.amount", duel::Amount{}) + of_cards("manual.condition", duel::Condition{}) +
           of_cards("manual.operation", duel::Operation{}) + of_cards("manual.modifier", duel::Modifier{}) +
           of_scenarios("manual.scenario", duel::Scenario{}) + of_scenarios("manual.side", duel::BoardSide{}) +
           of_scenarios("manual.placement", duel::Placement{}) +
           chapter(words, "manual.ladder", "ladder", duel::Ladder{});
}

} // namespace baize
