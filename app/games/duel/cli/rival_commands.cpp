#include "app/games/duel/cli/rival_commands.hpp"

#include "app/cli/options.hpp"
#include "app/cli/printing.hpp"
#include "app/cli/progress.hpp"
#include "app/io/command_line.hpp"
#include "app/io/workers.hpp"
#include "app/paint/portrait.hpp"
#include "core/data/json.hpp"
#include "core/games/duel/coach/hint.hpp"
#include "core/games/duel/rivals/climb.hpp"
#include "core/play/win_rate.hpp"

#include <fmt/core.h>

namespace baize::cli {
namespace {

struct RivalsOptions {
    std::string ladder;
    std::optional<std::int64_t> games;
    std::optional<std::uint64_t> seed;
    std::optional<int> jobs;
};

void report_rung(const Invocation& run, const duel::Rung& rung, const duel::Tally& tally, Value::List& rows) {
    const duel::Rival& rival = *rung.rival;
    const WinRate rate = win_rate(tally.wins[0], 0, tally.games);
    rows.emplace_back(Value::Table{{"id", rung.id},
                                   {"name", run.words.name(rival.name)},
                                   {"deck", rival.deck.empty() ? Value() : Value(rival.deck)},
                                   {"level", name_of(rival.level)},
                                   {"careless", rival.careless},
                                   {"games", tally.games},
                                   {"wins", tally.wins[0]},
                                   {"draws", tally.draws}});
    if (run.json) return;
    print_line(run.words("rivals.cli.rung", fmt::format("{:>2}", rung.number), run.words.name(rival.name),
                         tally.wins[0], tally.games, percent(rate.share), percent(rate.low), percent(rate.high)));
}

Exit measure_rivals(const Invocation& run, const RivalsOptions& options) {
    const std::vector<duel::Rung> all = duel::all_rungs(run.catalog);
    const std::string first = all.empty() ? "" : all.front().id.substr(0, all.front().id.rfind('.'));
    const std::string id = options.ladder.empty() ? first : options.ladder;
    const std::vector<duel::Rung> rungs = duel::rungs_of(run.catalog, id);
    if (rungs.empty()) return no_such(run, Folder::rivals, id);
    const duel::Climb climb = climb_of(run.catalog, *rungs.front().ladder);
    const auto pairings = duel::pair_up(climb);
    if (!pairings) return run.fail(pairings.error().front().what);

    const std::int64_t games = options.games.value_or(100);
    const std::uint64_t seed = options.seed.value_or(1);
    if (!run.json) print_line(run.words("rivals.lab.help", climb.decks.size()));
    Value::List rows;
    for (const duel::Rung& rung : rungs) {
        duel::Tally tally;
        Progress progress(run, games);
        work_in_order(
            games, options.jobs.value_or(1),
            [&](std::int64_t number) { return play_rung((*pairings)[rung.number - 1], seed, number); },
            [&](const duel::Tally& game) {
                tally += game;
                progress.advance();
            });
        progress.hide();
        report_rung(run, rung, tally, rows);
    }
    if (run.json) print_line(to_json(Value::Table{{"ladder", id}, {"seed", seed_value(seed)}, {"rivals", rows}}));
    return success;
}

} // namespace

void add_rivals_command(CLI::App& app, Action& action) {
    CLI::App& command = *app.add_subcommand("rivals", "Measure how hard each rival of a ladder is");
    RivalsOptions& options = bind_command(command, action, measure_rivals);
    command.add_option("LADDER", options.ladder, "An id in rivals/; by default the first");
    add_number<std::int64_t>(command, "--games", options.games, 1, 1'000'000, "Against each rival (default 100)");
    add_seed(command, options.seed, "Of the deals");
    add_number(command, "--jobs", options.jobs, 1, 256, "Threads to work on; one by default");
}

Problems portrait_problems(const Catalog& catalog, const ContentFolders& folders,
                           const std::function<bool(const Source&)>& wanted) {
    Problems problems;
    for (const auto& [id, ladder] : catalog.all<duel::Ladder>().entries) {
        for (int i = 0; wanted(ladder.source) && i < count_of(ladder.value.rivals); ++i) {
            const Problems found = paint_portrait(ladder.value.rivals[i].portrait_file(), folders, 16).problems;
            std::ranges::copy(
                in_file(problems_under(found, duel::item_path("", "rival", i), ladder.tree), ladder.source.path),
                std::back_inserter(problems));
        }
    }
    return problems;
}

Exit hint_in_duel(const Invocation& run, const AnyGame& recorded) {
    const auto* game = dynamic_cast<const duel::Duel*>(&recorded);
    if (!game) return run.fail(message("seen.only_watched"));
    const Status status = game->status();
    if (status.over) return print_hint(run, "", run.words("hint.over"));
    // Its advice would tell of the bot's hand.
    if (game->players().bots[status.to_move]) return print_hint(run, "", run.words("hint.bots_move"));
    const duel::View view = game->view(status.to_move);
    const duel::Hint hint = hint_for(game->rules(), view, game->choices(status.to_move), duel::Ambition::play_well);
    return print_hint(run, notate(hint.move.value()), hint_text(run.words, game->rules(), view, hint));
}

} // namespace baize::cli
