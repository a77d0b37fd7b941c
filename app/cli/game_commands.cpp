#include "app/cli/game_commands.hpp"

#include "app/cli/progress.hpp"
#include "app/io/workers.hpp"
#include "core/catalog/game_kind.hpp"
#include "core/data/json.hpp"
#include "core/play/win_rate.hpp"

namespace baize::cli {
namespace {

// It counts the first seat's wins.
Exit simulate_at_random(const Invocation& run, const SimulateOptions& options, const NamedGame& game) {
    constexpr std::string_view bot = "random";
    for (const std::string& name : options.bots) {
        if (lower_case(trimmed(name)) != bot) return run.misused(message("solver.no_such_bot", name, bot));
    }
    const std::uint64_t first_seed = options.seed.value_or(1);
    const double started = process_cpu_ms();
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    Progress progress(run, *options.games);
    work_in_order(
        *options.games, options.jobs.value_or(1),
        [&](std::int64_t number) {
            return game.kind->play_at_random(run.catalog, game.file.tree, first_seed + number);
        },
        [&](const Status& end) {
            wins += end.winner == 0 ? 1 : 0;
            draws += end.winner ? 0 : 1;
            progress.advance();
        });
    progress.hide();
    const WinRate rate = win_rate(wins, 0, *options.games);
    if (run.json) {
        print_line(to_json(Value::Table{{"ruleset", game.file.source.id()},
                                        {"seed", seed_value(first_seed)},
                                        {"games", *options.games},
                                        {"bots", Value::List{bot}},
                                        {"wins", Value::List{wins}},
                                        {"unknown", 0},
                                        {"draws", draws},
                                        {"cpu_ms", in_thousandths(process_cpu_ms() - started)}}));
    } else {
        print_line(run.words("solver.won", bot, wins, *options.games, percent(rate.share), percent(rate.low),
                             percent(rate.high), 0));
    }
    return success;
}

Exit replay_plainly(const Invocation& run, const AnyGame& game, const Record& record) {
    const Status status = game.status();
    const std::string outcome = !status.over ? "unfinished" : status.winner == 0 ? "won" : "stuck";
    const int moves = count_of(record.moves) - record.undone;
    if (run.json) {
        print_line(to_json(Value::Table{
            {"ruleset", game.ruleset_id()}, {"outcome", outcome}, {"moves", moves}, {"elapsed_ms", record.elapsed}}));
    } else {
        print_line(run.words("cli.replayed", run.words.name(game.name()), run.words("outcome." + outcome), moves,
                             clock_text(record.elapsed)));
    }
    return success;
}

} // namespace

const GameCommands* commands_of(const GameKind& kind) {
    const auto found = std::ranges::find(game_commands(), &kind, [](const GameCommands& each) { return &each.kind; });
    return found == game_commands().end() ? nullptr : &*found;
}

Exit print_hint(const Invocation& run, const std::string& move, const std::string& why) {
    if (run.json) {
        print_line(to_json(Value::Table{{"move", move.empty() ? Value() : Value(move)}, {"why", why}}));
    } else {
        print_line(move.empty() ? why : move + "  " + why);
    }
    return success;
}

Value seed_value(std::uint64_t seed) { return seed <= INT64_MAX ? Value(seed) : Value(std::to_string(seed)); }

Result<NamedGame, Exit> open_game(const Invocation& run, const NamedRuleset& ruleset,
                                  const std::vector<std::string>& decks) {
    auto game = open_ruleset(run.catalog, run.words, ruleset);
    if (!game) return print_error(game.error());
    if (!decks.empty() && !game->kind->files_in(Folder::decks)) return run.misused(message("duel.cli.only_duels"));
    return *std::move(game);
}

Exit simulate(const Invocation& run, const SimulateOptions& options) {
    const auto game = open_game(run, options.ruleset, options.decks);
    if (!game) return game.error();
    const GameCommands* own = commands_of(*game->kind);
    return own ? own->simulate(run, options) : simulate_at_random(run, options, *game);
}

Result<RecordedGame, Exit> open_record(const Invocation& run, const std::string& file) {
    const auto text = read_file(file, largest_record);
    if (!text) return run.fail({Problem{file, 1, {}, text.error()}});
    const auto tree = parse_json(*text);
    if (!tree) return run.fail(in_file({tree.error()}, file));
    auto game = game_from_record(*tree);
    if (!game) return run.fail(in_file(game.error(), file));
    return RecordedGame{*std::move(game), *read_record(*tree)};
}

Exit replay(const Invocation& run, const std::string& file) {
    const auto opened = open_record(run, file);
    if (!opened) return opened.error();
    const auto& [game, record] = *opened;
    const GameCommands* own = commands_of(game->kind());
    return own ? own->replay(run, *game, record.elapsed) : replay_plainly(run, *game, record);
}

Exit bench(const Invocation& run) {
    Value answer;
    std::int64_t signature = 0;
    for (const GameCommands& game : game_commands()) answer.set(game.bench_key, game.bench(run, signature));
    answer.set("signature", signature);
    print_line(run.json ? to_json(answer) : run.words("solver.signature", signature));
    return success;
}

} // namespace baize::cli
