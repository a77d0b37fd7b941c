#include "app/cli/progress.hpp"
#include "app/games/solitaire/cli/solver_commands.hpp"
#include "app/io/workers.hpp"
#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "core/games/solitaire/solve/bots.hpp"
#include "core/play/win_rate.hpp"

#include "core/games/solitaire/solve/bench.hpp"
#include <fmt/core.h>

namespace baize::cli {
namespace {

struct BotResult {
    SolitaireBot bot;
    Tally tally;
    double cpu_ms = 0;
};

void print_for_people(const Invocation& run, const BotResult& result) {
    const Tally& tally = result.tally;
    const WinRate rate = win_rate(tally.wins, tally.unknown, tally.games);
    print_line(run.words("solver.won", name_of(result.bot), tally.wins, tally.games, percent(rate.share),
                         percent(rate.low), percent(rate.high), tally.unknown));
    if (tally.wins > 0) {
        print_line(run.words("solver.mean_win", tally.winning_moves / tally.wins, tally.winning_score / tally.wins));
    }
    print_line(
        run.words("solver.time_a_game", fmt::format("{:.2f}", result.cpu_ms / static_cast<double>(tally.games))));
}

void print_json(const Variant& variant, std::uint64_t first_seed, const std::vector<BotResult>& results) {
    const auto each = [&](std::int64_t Tally::*count) {
        Value::List list;
        for (const BotResult& result : results) list.emplace_back(result.tally.*count);
        return list;
    };
    Value::List bots;
    Tally all;
    double cpu_ms = 0;
    for (const BotResult& result : results) {
        bots.emplace_back(name_of(result.bot));
        all += result.tally;
        cpu_ms += result.cpu_ms;
    }
    print_line(to_json(Value::Table{{"ruleset", variant.id},
                                    {"seed", seed_value(first_seed)},
                                    {"games", results.front().tally.games},
                                    {"bots", bots},
                                    {"wins", each(&Tally::wins)},
                                    {"unknown", all.unknown},
                                    {"draws", 0},
                                    {"moves", each(&Tally::moves)},
                                    {"winning_moves", each(&Tally::winning_moves)},
                                    {"winning_score", each(&Tally::winning_score)},
                                    {"nodes", all.nodes},
                                    {"cpu_ms", in_thousandths(cpu_ms)}}));
}

} // namespace

Exit simulate_deals(const Invocation& run, const SimulateOptions& options) {
    const auto variant = open_variant(run, options.ruleset);
    if (!variant) return bad_data;
    std::vector<BotResult> results;
    for (const std::string& name : options.bots) {
        const auto bot = bot_named<SolitaireBot>(run, name);
        if (!bot) return bad_usage;
        results.push_back({*bot});
    }
    if (results.empty()) results.push_back({SolitaireBot::solver});

    const std::uint64_t first_seed = options.seed.value_or(1);
    const Budget budget{options.nodes.value_or(default_nodes), {}};
    Progress progress(run, *options.games * count_of(results));
    for (BotResult& result : results) {
        const auto play = [&, bot = result.bot](std::int64_t game) {
            const double started = thread_cpu_ms();
            const Tally tally = play_deal(*variant, first_seed + game, bot, budget);
            return BotResult{bot, tally, thread_cpu_ms() - started};
        };
        work_in_order(*options.games, options.jobs.value_or(1), play, [&](const BotResult& game) {
            result.tally += game.tally;
            result.cpu_ms += game.cpu_ms;
            progress.advance();
        });
        progress.hide();
        if (!run.json) print_for_people(run, result);
    }
    if (run.json) print_json(*variant, first_seed, results);
    return success;
}

Value bench_solver(const Invocation& run, std::int64_t& signature) {
    Value::List rows;
    for (const auto& [id, ruleset] : run.catalog.all<Ruleset>().shipped) {
        const auto variant = shipped_variant(run.catalog, id);
        if (!variant) continue;
        const double started = thread_cpu_ms();
        const Tally tally = run_bench(*variant);
        const std::int64_t deals = tally.games;
        const double cpu_ms = std::max(in_thousandths(thread_cpu_ms() - started), 0.001);
        const std::int64_t nodes_a_second = std::llround(static_cast<double>(tally.nodes) * 1000 / cpu_ms);
        signature += tally.nodes;
        rows.emplace_back(Value::Table{{"ruleset", id},
                                       {"games", tally.games},
                                       {"wins", tally.wins},
                                       {"unknown", tally.unknown},
                                       {"nodes", tally.nodes},
                                       {"cpu_ms", cpu_ms},
                                       {"nodes_per_second", nodes_a_second}});
        if (run.json) continue;
        print_line(run.words("solver.bench_row", fmt::format("{:<20}", id), fmt::format("{:>3}", deals),
                             fmt::format("{:>8}", tally.nodes), fmt::format("{:>6.1f}", cpu_ms),
                             fmt::format("{:>5.1f}", static_cast<double>(nodes_a_second) / 1e6)));
    }
    return rows;
}

} // namespace baize::cli
