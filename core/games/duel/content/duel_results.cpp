// What the profile and the midend ask of a duel.

#include "core/data/write.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/profile/series.hpp"

namespace baize::duel {
namespace {

// Any deck will do, but only of the shipped cards. A saved duel may be older than a card's picture.
bool has_shipped_cards(const Rules& rules, const Catalog& catalog) {
    return std::ranges::all_of(rules.designs, [&](const Design& design) {
        return std::ranges::any_of(catalog.all<CardSet>().shipped, [&](const auto& set) {
            const auto found = std::ranges::find(set.second.cards, design.card.id, &Card::id);
            if (found == set.second.cards.end()) return false;
            Card redrawn = design.card;
            redrawn.art = found->art;
            return redrawn == *found;
        });
    });
}

Card without_looks(const Design& design) {
    Card card = design.card;
    card.name = card.flavour = card.text = {};
    card.art.clear();
    card.crop = {};
    return card;
}

int stars_against_rival(const Conduct& conduct, int life, const Ruleset& rules) {
    if (conduct.assisted) return 1;
    return 2 * life >= rules.life ? 3 : 2;
}

// A bot that is held back counts as the level below its own.
int opponent_level(const Players& players) {
    const int level = static_cast<int>(players.bots[1].value_or(Bot::random));
    return players.careless > 0 || players.thought < default_thought ? std::max(level - 1, 0) : level;
}

} // namespace

bool has_shipped_rules(const std::string& id, const Rules& rules, const Catalog& catalog) {
    const auto& shipped = catalog.all<Ruleset>().shipped;
    return shipped.contains(id) && records_key(id, shipped.at(id)) == records_key(id, rules);
}

RecordsKey records_key(const std::string& id, Ruleset ruleset) {
    const Ruleset plain;
    ruleset.name = plain.name;
    ruleset.order = plain.order;
    ruleset.layout = plain.layout;
    ruleset.frame = plain.frame;
    ruleset.arena = plain.arena;
    // A duel that was begun in 0.1 counts with today's.
    if (!ruleset.chain.choose_order && !ruleset.chain.whole_costs)
        ruleset.chain.choose_order = ruleset.chain.whole_costs = true;
    return {id, hash_text(differences(write(ruleset), write(plain)))};
}

const GameKind& Duel::kind() const { return duel_kind(); }
RecordsKey Duel::key() const { return records_key(ruleset_id_, rules()); }

// Passing is no move.
bool Duel::begun() const {
    return std::ranges::any_of(match_.turns().all().subspan(1), [&](const auto& turn) {
        return !players_.bots[turn.move.seat] && turn.move.act != Act::pass;
    });
}

std::optional<GameResult> Duel::completed(GameResult result, const Catalog& catalog) const {
    const bool is_puzzle = result.slot.kind == SlotKind::puzzle;
    if (is_puzzle ? status().winner != 0 : between_people() && !status().over) return std::nullopt;
    if (!is_puzzle && between_people()) result.slot = {SlotKind::screen, ruleset_id_};
    result.engine = engine_word;
    if (is_puzzle) {
        const auto* puzzle = catalog.find<Scenario>(result.slot.name);
        result.key.ruleset = result.slot.name;
        result.family = puzzle ? name_of(puzzle->purpose) : name_of(SlotKind::puzzle);
        result.tallies.emplace(stars_tally,
                               1 + (result.conduct.hints == 0 ? 1 : 0) + (result.conduct.undos == 0 ? 1 : 0));
        if (puzzle) result.name = puzzle->name;
        result.as_shipped = puzzle && look_up(catalog, {Folder::scenarios, result.slot.name})->source->shipped;
    } else {
        result.family = engine_word;
        result.as_shipped = has_shipped_rules(ruleset_id_, rules(), catalog);
    }
    const State& state = match_.state();
    result.as_shipped = result.as_shipped && has_shipped_cards(rules(), catalog);
    result.outcome = outcome_for(0, status());
    result.moves = moves_made();
    result.score = result.won() ? state.sides[0].life : 0;
    result.tallies.emplace(name_of(Fact::turns), state.turn);
    result.tallies.emplace(name_of(Fact::life), state.sides[0].life);
    if (players_.bots[1]) result.tallies.emplace(name_of(Fact::opponent), opponent_level(players_));
    if (result.slot.kind == SlotKind::rival && result.won())
        result.tallies.emplace(stars_tally, stars_against_rival(result.conduct, state.sides[0].life, rules()));
    return result;
}

GameOrProblems Duel::restarted(const Catalog& catalog, const std::string& ruleset_id) const {
    const auto* file = catalog.find<Ruleset>(ruleset_id);
    return any_game(start(ruleset_id, file ? *file : rules(), all_cards(catalog), setup_, players_));
}

bool Duel::plays_like(const AnyGame& other) const {
    return AnyGame::plays_like(other) &&
           std::ranges::equal(rules().designs, dynamic_cast<const Duel&>(other).rules().designs, {}, without_looks,
                              without_looks);
}

std::vector<FileId> Duel::files(const Catalog& catalog) const {
    std::vector<FileId> files = AnyGame::files(catalog);
    for (const Design& design : rules().designs) files.push_back(document_of(catalog, design.card.id));
    return files;
}

} // namespace baize::duel
