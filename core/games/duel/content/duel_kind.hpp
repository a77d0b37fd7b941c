#pragma once

// The duel's part of the catalog: rulesets, card sets, decks, scenarios, frames, field layouts and arenas.

#include "core/catalog/game_kind.hpp"
#include "core/games/duel/content/arena.hpp"
#include "core/games/duel/content/card_frame.hpp"
#include "core/games/duel/content/duel_layout.hpp"
#include "core/games/duel/scenario.hpp"

namespace baize {

const GameKind& duel_kind();

// Of all the sets. A user's card replaces a shipped one with its id.
const duel::Library& all_cards(const Catalog& catalog);
// For each card that the user has made or overridden, the id of the set that it is in.
const std::map<std::string, std::string>& card_homes(const Catalog& catalog);
// The user's set that holds a card. A shipped card is a document by itself, so that it is overridden alone.
FileId document_of(const Catalog& catalog, const std::string& card);
bool comes_shipped(const Catalog& catalog, std::string_view card);

Result<duel::Duel, Problems> start_scenario(const Catalog& catalog, const duel::Scenario& scenario);

// The ids of the decks that are legal under these rules.
std::vector<std::string> decks_for(const Catalog& catalog, const duel::Ruleset& ruleset);
// The ids of the scenarios with this purpose, in their order.
std::vector<std::string> scenarios_for(const Catalog& catalog, duel::Purpose purpose);

// What loading leaves out, as too slow or not fatal: scripts that go wrong, and cards that can never work.
Problems script_problems(const Catalog& catalog, const Entry<duel::Scenario>& scenario);
Problems card_warnings(const Catalog& catalog, const Entry<duel::CardSet>& set);

// With no decks picked, all of the user's decks, cards, scenarios and rivals. Shipped cards stay behind.
PackExtras duel_pack_extras(const Catalog& catalog, const std::vector<FileLink>& parts,
                            const std::vector<std::string>& decks);
std::string duel_manual(const Words& words);

} // namespace baize
