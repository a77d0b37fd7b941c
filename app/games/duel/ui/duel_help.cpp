#include "app/games/duel/ui/duel_help.hpp"

#include "core/base/text.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

void explain_rules(const Words& words, const duel::Ruleset& rules) {
    const auto say = [&](const std::string& text, bool applies = true) {
        if (applies) paragraph(text);
    };
    paragraph(words.name(rules.name), {Font::strong});
    say(words("duelling.help.goal", number_text(rules.life), rules.opening_hand));
    say(words("duelling.help.deck_out"), rules.deck.lose_when_empty);

    section(words("duelling.help.turn"));
    say(words("duelling.help.phases"));
    say(words("duelling.help.no_first_battle"), !rules.turn.first_battle);
    say(words("duelling.help.hand_limit", rules.hand_limit.value_or(0)), rules.hand_limit.has_value());

    section(words("duelling.help.monsters"));
    say(words("duelling.help.summon", rules.summon.per_turn));
    for (int level = 1; level <= count_of(rules.summon.tributes); ++level) {
        const int tributes = rules.tributes_for(level);
        say(words("duelling.help.tributes", level, tributes),
            tributes != (level == 1 ? 0 : rules.tributes_for(level - 1)));
    }
    say(words("duelling.help.set"), rules.summon.setting);

    section(words("duelling.help.battle"));
    say(words("duelling.help.attack"));
    say(words("duelling.help.against_attack"));
    say(words(rules.battle.defence_damage ? "duelling.help.against_defence_hurts" : "duelling.help.against_defence"));

    if (rules.deck.spells_and_traps && rules.zones.spells > 0) {
        section(words("duelling.help.spells"));
        say(words("duelling.help.spell"));
        say(words("duelling.help.chain"));
    }
    section(words("duelling.against"));
    say(words("duelling.bot_knows"));
}

} // namespace

GameHelp duel_help(const Words& words, const duel::Ruleset& ruleset) {
    return {[&words, ruleset] { explain_rules(words, ruleset); },
            {{words("keys.click"), "duelling.keys.click"},
             {words("keys.right_button"), "duelling.keys.cancel"},
             {"← → ↑ ↓", "duelling.keys.arrows"},
             {"Tab", "duelling.keys.tab"},
             {"Enter", "duelling.keys.enter"},
             {"B", "duelling.keys.battle"},
             {"E", "duel.act.end"},
             {"P", "duel.act.pass"},
             {"Y, N", "duelling.keys.answer"},
             {"A, D", "duelling.keys.stance"},
             {"H", "bar.hint"},
             {"H", "duelling.keys.take_screen"},
             {"G, V, X", "duelling.keys.grave"},
             {"1 … 9, O", "duelling.keys.option"},
             {"L", "duelling.log"},
             {"Ctrl+Z, U", "bar.undo"},
             {"Ctrl+N", "duelling.new_duel"},
             {"R", "bar.restart"},
             {"M", "bar.menu"},
             {"F1", "bar.help"},
             {"F2", "keys.editor"},
             {"F11", "field.settings.display.full_screen"},
             {"Esc", "keys.back"}}};
}

} // namespace baize::ui
