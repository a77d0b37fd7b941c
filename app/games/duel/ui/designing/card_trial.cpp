#include "app/games/duel/ui/designing/card_trial.hpp"

#include "app/ui/midend.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/designing/summoners.hpp"
#include "core/games/duel/designing/trial_board.hpp"

namespace baize::ui {

duel::Scenario CardTrial::scenario_for(const duel::Card& card) const {
    const Catalog& catalog = around_.content.catalog();
    const bool needs_spells = !card.is_monster() || takes_materials(proper_summon(card));
    duel::Scenario trial;
    // It is tried under the usual rules, if the open ones have no place for it.
    const auto* open = catalog.find<duel::Ruleset>(around_.midend.ruleset_id());
    if (open && (!needs_spells || open->zones.spells > 0)) trial.ruleset = around_.midend.ruleset_id();
    const auto* ruleset = catalog.find<duel::Ruleset>(trial.ruleset);
    trial.name = {{"en", around_.words("cards.trial", around_.words.name(card.name))}};
    trial.board = trial_board(card, ruleset ? *ruleset : duel::Ruleset(), all_cards(catalog));
    return trial;
}

void CardTrial::begin(const std::string& card) {
    const duel::Library& library = all_cards(around_.content.catalog());
    if (!library.contains(card)) return;
    tried_ = library.at(card);
    const duel::Scenario trial = scenario_for(tried_);
    board_ = trial.board;
    start_(trial);
}

void CardTrial::follow_edits() {
    const Sitting* sitting = around_.midend.sitting();
    const auto* open = sitting ? dynamic_cast<const duel::Duel*>(sitting->game.get()) : nullptr;
    const duel::Library& library = all_cards(around_.content.catalog());
    const auto card = library.find(tried_.id);
    // Beginning a game would close the sheets.
    if (!open || open->setup().board != board_ || card == library.end() || !around_.overlays.empty()) return;
    const bool is_edited = std::exchange(tried_, card->second) != card->second;
    if (!is_edited && around_.midend.edit_refused().empty()) return;
    if (scenario_for(tried_).board != board_) begin(card->first);
}

} // namespace baize::ui
