#pragma once

#include "core/data/toml.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/lab.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shipped.hpp"

namespace baize::duel {

using test::english;
using test::shipped;

inline constexpr std::array full_decks{"ember", "tide", "gale", "grove", "forge", "star", "hollow", "frost"};

inline const Ruleset& ruleset(const std::string& id = "duel") { return *shipped().find<duel::Ruleset>(id); }
inline const Deck& deck(const std::string& id) { return *shipped().find<duel::Deck>(id); }

template <class T> T valid(Result<T, Problems> result) {
    if (!result) FAIL(english()(result.error().front()));
    return *std::move(result);
}

inline Value toml(const std::string& text) {
    const auto tree = parse_toml(text);
    if (!tree) FAIL(english()(tree.error()));
    return *tree;
}

inline Duel new_duel(const std::string& one, const std::string& another, std::uint64_t seed,
                     const Players& players = {}) {
    const Setup setup{seed, static_cast<Seat>(seed % 2), {deck(one), deck(another)}};
    return valid(Duel::start(deck(one).ruleset, ruleset(deck(one).ruleset), all_cards(shipped()), setup, players));
}

// Sets a scenario up, and plays its script.
inline Duel staged(const std::string& text) {
    const Scenario scenario = valid(read_scenario(toml(text)));
    Duel duel = valid(start_scenario(shipped(), scenario));
    if (const auto wrong = run_script(scenario, duel)) FAIL(english()(*wrong));
    return duel;
}

inline void play_one(Duel& duel, Bot bot, Rng& rng) {
    const Seat seat = duel.status().to_move;
    REQUIRE_FALSE(duel.play(choose(bot, duel.rules(), duel.view(seat), duel.choices(seat), rng), 0));
}

} // namespace baize::duel
