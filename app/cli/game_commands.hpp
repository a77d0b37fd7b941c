#pragma once

#include "app/cli/invocation.hpp"
#include "app/io/named_file.hpp"
#include "core/base/text.hpp"
#include "core/midend/any_game.hpp"
#include "core/room/classic_rooms.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): CLI11's name
namespace CLI {
class App;
}

namespace baize::cli {

// The command that was asked for, ready to run once the content has loaded.
using Action = std::function<Exit(const Invocation&)>;

struct SimulateOptions {
    NamedRuleset ruleset;
    std::optional<std::int64_t> games;
    std::vector<std::string> bots;
    std::vector<std::string> decks;
    std::optional<std::uint64_t> seed;
    std::optional<std::int64_t> nodes;
    std::optional<int> jobs;
};

// A kind of game's part of the command line. A kind without one still has plain `simulate` and `replay`.
struct GameCommands {
    const GameKind& kind;
    // The ruleset is of that kind, and valid.
    Exit (*simulate)(const Invocation&, const SimulateOptions&);
    Exit (*replay)(const Invocation&, const AnyGame&, Millis elapsed);
    // Its rows of `bench`, which it prints unless the answer is JSON. It adds the work done to `signature`.
    const char* bench_key;
    Value (*bench)(const Invocation&, std::int64_t& signature);
    void (*add_commands)(CLI::App&, Action&);
    // If it is the game of the classic port. The error is ready to print.
    Result<room::MakeClassicRooms, std::string> (*classic_rooms)(const Invocation&) = nullptr;
    // For `check`: what only painting the wanted files would show.
    Problems (*examine)(const Catalog&, const ContentFolders&,
                        const std::function<bool(const Source&)>& wanted) = nullptr;
    // For `hint --record`, if that is not its own command.
    Exit (*hint)(const Invocation&, const AnyGame&) = nullptr;
};

// The list, in app/games/all_commands.cpp.
const std::vector<GameCommands>& game_commands();

Exit simulate(const Invocation& run, const SimulateOptions& options);
Exit replay(const Invocation& run, const std::string& file);
Exit bench(const Invocation& run);
// Null if it has none.
const GameCommands* commands_of(const GameKind& kind);
// The move is empty if there is none to advise.
Exit print_hint(const Invocation& run, const std::string& move, const std::string& why);

// Prints what is wrong with the ruleset, or with decks for a game that has none.
Result<NamedGame, Exit> open_game(const Invocation& run, const NamedRuleset& ruleset,
                                  const std::vector<std::string>& decks);
struct RecordedGame {
    std::unique_ptr<AnyGame> game;
    Record record;
};
// Prints what is wrong, if anything.
Result<RecordedGame, Exit> open_record(const Invocation& run, const std::string& file);
// A number, or text where it is too large for one.
Value seed_value(std::uint64_t seed);

// Prints what is wrong, if anything.
template <class Bot> std::optional<Bot> bot_named(const Invocation& run, const std::string& name) {
    const auto bot = named<Bot>(lower_case(trimmed(name)));
    if (!bot) run.fail(message("solver.no_such_bot", name, joined(names_of(Bot{}), ", ")));
    return bot;
}

} // namespace baize::cli
