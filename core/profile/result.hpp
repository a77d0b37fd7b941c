#pragma once

// What is remembered of a game of any engine: plain facts, with no cards in them.

#include "core/data/fields.hpp"
#include "core/play/game.hpp"
#include "core/profile/date.hpp"

namespace baize {

// Names one game from its deal to its result. Take it from `random_bits()`, so that games from
// different computers can be merged. Dealing the same cards again is another game.
using GameId = std::uint64_t;

// The last two are only in results: of games with friends, over the network or at one screen.
enum class SlotKind : std::uint8_t { game, daily, playtest, puzzle, challenge, rival, room, screen };
Names names_of(SlotKind);

// Where a game in play is kept. A slot holds one game, and no slot displaces another.
struct Slot {
    SlotKind kind = SlotKind::game;
    std::string name; // a ruleset's id, a daily's date, or a scenario's, a challenge's or a rival's id

    static Slot game(std::string ruleset) { return {SlotKind::game, std::move(ruleset)}; }
    static Slot daily(Date date) { return {SlotKind::daily, to_text(date)}; }
    static Slot playtest(std::string ruleset) { return {SlotKind::playtest, std::move(ruleset)}; }
    static Slot challenge(std::string id) { return {SlotKind::challenge, std::move(id)}; }

    // Whether its game is one to be won or lost, with no other person in it.
    bool counts() const { return kind == SlotKind::game || kind == SlotKind::daily || kind == SlotKind::rival; }
    // Only a daily has one.
    std::optional<Date> date() const;
    auto operator<=>(const Slot&) const = default;
};

// How a game was played, beyond its moves. Undo takes none of it back.
struct Conduct {
    int hints = 0;
    int undos = 0;
    bool assisted = false;          // the solver played or showed the way
    bool rules_changed = false;     // in mid-play
    std::int64_t carried_score = 0; // the running total when it was dealt

    bool operator==(const Conduct&) const = default;
};

// Statistics are kept apart by this, so that edited rules or scoring have records of their own,
// and undoing the edit brings the old ones back.
struct RecordsKey {
    std::string ruleset;
    std::uint64_t mark = 0; // stands for what decides play and score

    auto operator<=>(const RecordsKey&) const = default;
};

enum class Outcome : std::uint8_t { won, abandoned, lost, drawn };
Names names_of(Outcome);

struct GameResult {
    GameId id = 0;
    Slot slot;
    RecordsKey key;
    std::string engine;
    std::string family;
    LocalText name;
    bool as_shipped = false; // neither rules nor scoring were edited
    std::string code;        // of the deal; empty for a given position
    Outcome outcome = Outcome::abandoned;
    LocalMoment started;
    LocalMoment ended;
    Millis elapsed = 0;
    int moves = 0;
    std::int64_t score = 0; // of this game alone
    Conduct conduct;
    // Whatever else its engine counts, by the names of `Fact`.
    std::map<std::string, std::int64_t, std::less<>> tallies;

    bool won() const { return outcome == Outcome::won; }
    // Whether statistics, streaks and achievements see it. Only achievements for puzzles see a puzzle.
    bool counts() const { return slot.counts() && !conduct.rules_changed; }
    bool operator==(const GameResult&) const = default;
};

// Oldest first, wherever a function takes or returns several.
using GameResults = std::vector<GameResult>;

// A number that can be asked of a result. Those from `recycles` on are an engine's own tallies.
enum class Fact : std::uint8_t {
    seconds,
    moves,
    score,
    hints,
    undos,
    recycles,
    longest_run,
    turns,
    life,
    opponent,
    players,
    catches,
    caught
};
Names names_of(Fact);

// Empty if the game's engine does not count it. Seconds are whole, as the clock shows them.
std::optional<std::int64_t> fact_of(const GameResult& result, Fact fact);

} // namespace baize
