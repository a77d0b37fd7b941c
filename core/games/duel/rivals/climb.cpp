#include "core/games/duel/rivals/climb.hpp"

#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/series.hpp"

namespace baize::duel {

Climb climb_of(const Catalog& catalog, const Ladder& ladder) {
    const Ruleset* ruleset = catalog.find<Ruleset>(ladder.ruleset);
    Climb climb{.ruleset = ruleset ? *ruleset : Ruleset()};
    std::vector<std::string> ids = decks_for(catalog, climb.ruleset);
    const auto is_own = [&](const std::string& id) { return !catalog.all<Deck>().shipped.contains(id); };
    if (!std::ranges::all_of(ids, is_own)) std::erase_if(ids, is_own);
    for (const std::string& id : ids) climb.decks.push_back(*catalog.find<Deck>(id));
    std::vector<Deck> all = climb.decks;
    for (const Rival& rival : ladder.rivals) {
        all.push_back(deck_of(rival, catalog));
        climb.rivals.push_back({{all.back(), rival.level, rival.careless}, rival.thought});
    }
    climb.cards = cards_needed(all, all_cards(catalog));
    return climb;
}

Result<std::vector<std::vector<Pairing>>, Problems> pair_up(const Climb& climb) {
    if (climb.decks.empty()) return Problems{problem_with("ruleset", message("duelling.no_decks"))};
    std::vector<std::vector<Pairing>> rungs;
    for (const auto& [rival, thought] : climb.rivals) {
        std::vector<Pairing>& pairings = rungs.emplace_back();
        for (const Deck& deck : climb.decks) {
            auto pairing = make_pairing(climb.ruleset, climb.cards, {deck, Bot::normal}, rival);
            if (!pairing) return pairing.error();
            pairing->thought = thought;
            pairing->count_cards = false;
            pairings.push_back(*std::move(pairing));
        }
    }
    return rungs;
}

// The two games of a deal share a deck.
Tally play_rung(const std::vector<Pairing>& pairings, std::uint64_t seed, std::int64_t number) {
    return play_games(pairings[number / 2 % count_of(pairings)], seed, number, 1);
}

} // namespace baize::duel
