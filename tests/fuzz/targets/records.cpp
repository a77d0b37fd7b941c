// An input is a record of any of the three games.
#include "core/data/json.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/room/seen_duel.hpp"
#include "tests/fuzz/targets/playing.hpp"
#include "tests/fuzz/targets/promises.hpp"
#include "tests/fuzz/targets/target.hpp"

namespace baize::fuzz {
namespace {

template <class Game> bool try_record(const Value& tree, std::string_view text) {
    auto game = Game::from_record(tree);
    if (!game) {
        require_explained(game.error(), text);
        return false;
    }
    const Record given = *read_record(tree);
    require(game->moves_made() == count_of(given.moves) - given.undone, "a record opens where it was left");
    show(*game);
    Rng rng(hash_text(text));
    play_on(*game, rng.below(12), rng);
    show(*game);
    require_replay(*game);
    return true;
}

bool try_seen_duel(const Value& tree, std::string_view text) {
    const auto seen = room::SeenDuel::from_record(tree);
    if (!seen) {
        require_explained(seen.error(), text);
        return false;
    }
    for (const auto& moment : seen->moments) show(seen->cards->rules, moment.view, moment.events, {}, seen->layout);
    return true;
}

bool run_record(std::string_view input) {
    const auto tree = parse_json(input);
    if (!tree) {
        require_explained({tree.error()}, input);
        return false;
    }
    if (room::SeenDuel::is_in(*tree)) return try_seen_duel(*tree, input);
    const Value* ruleset = tree->find_path("rules.ruleset");
    const GameKind* kind = ruleset ? kind_of_engine(engine_of(*ruleset)) : nullptr;
    if (kind == &duel_kind()) return try_record<duel::Duel>(*tree, input);
    if (kind == &race_kind()) return try_record<race::Race>(*tree, input);
    return try_record<Solitaire>(*tree, input);
}

Inputs record_seeds() {
    const Catalog& catalog = test::shipped();
    Inputs seeds;
    Rng rng(1);
    const auto add = [&](auto game, int moves) {
        play_on(game, moves, rng);
        seeds.push_back(to_json(to_value(game.record(0))));
    };
    for (const std::string& id : test::shipped_ids()) {
        const Variant variant = find_variant(catalog, id).value();
        add(*Solitaire::start(variant, Seed{1, rng.below(2) == 0 ? Shuffle::baize : Shuffle::mobile}), 5);
        add(*Solitaire::start(variant, lay_out(variant.ruleset.rules, 2)), 0);
    }
    add(*Solitaire::start(test::variant("freecell"), Seed{617, Shuffle::microsoft}), 2);
    for (const auto& [id, entry] : catalog.all<race::Rules>().entries) {
        for (const bool given_rolls : {false, true})
            add(race::Race(id, entry.value, {{"Ann"}, {"", true}, {"민지"}}, 3, given_rolls), 6);
    }
    for (const auto& [id, entry] : catalog.all<duel::Scenario>().entries) add(*start_scenario(catalog, entry.value), 3);
    for (const char* name : {"record-v1.json", "duel-record-v1.json", "race-record-v1.json", "duel-seen-v1.json"})
        seeds.push_back(test::text_of(test::source_folder() / "tests/data" / name));
    return seeds;
}

} // namespace

const Target records_target{"records", run_record, record_seeds, 48000};

} // namespace baize::fuzz
