#include "app/games/race/cli/race_commands.hpp"

#include "app/cli/progress.hpp"
#include "app/io/workers.hpp"
#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "core/games/race/lab.hpp"
#include "core/games/race/race_kind.hpp"
#include "core/games/race/race_text.hpp"

#include "core/games/race/room/classic_hall.hpp"
#include <fmt/format.h>

namespace baize::cli {
namespace {

constexpr std::string_view only_bot = "random";

Value::List list_of(const std::vector<std::int64_t>& counts) { return {counts.begin(), counts.end()}; }

Exit simulate_races(const Invocation& run, const SimulateOptions& options) {
    for (const std::string& bot : options.bots) {
        if (lower_case(trimmed(bot)) != only_bot) return run.misused(message("solver.no_such_bot", bot, only_bot));
    }
    if (count_of(options.bots) > race::player_counts.most)
        return run.misused(message("race.cli.too_many", race::player_counts.most));
    const auto rules = open_named_rules<race::Rules>(run.catalog, run.words, options.ruleset);
    if (!rules) return print_error(rules.error());

    const int players = std::max(count_of(options.bots), race::player_counts.least);
    const std::uint64_t first_seed = options.seed.value_or(1);
    const double started = thread_cpu_ms();
    race::Tally tally(*rules, players);
    std::vector<std::int64_t> bots_wins(players);
    Progress progress(run, *options.games);
    // A race takes a microsecond or two, which more threads would not better.
    for (std::int64_t game = 0; game < *options.games; ++game, progress.advance()) {
        if (const auto winner = tally.add(*rules, first_seed + game)) ++bots_wins[(*winner + game) % players];
    }
    progress.hide();
    if (run.json) {
        print_line(to_json(Value::Table{{"ruleset", id_of_named(run.catalog, options.ruleset.name)},
                                        {"seed", seed_value(first_seed)},
                                        {"games", tally.games},
                                        {"bots", Value::List(players, only_bot)},
                                        {"wins", list_of(bots_wins)},
                                        {"unknown", 0},
                                        {"draws", tally.draws},
                                        {"seat_wins", list_of(tally.wins)},
                                        {"mean_rounds", in_thousandths(tally.rounds.mean().value)},
                                        {"landings", list_of(tally.landings)},
                                        {"cpu_ms", in_thousandths(thread_cpu_ms() - started)}}));
        return success;
    }
    const auto tenths = [](double number) { return fmt::format("{:.1f}", number); };
    for (Seat seat = 0; seat < players; ++seat) {
        const auto [share, low, high] = tally.win_share(seat);
        print_line(run.words("race.cli.seat_won", seat + 1, tally.wins[seat], tally.games, percent(share), percent(low),
                             percent(high)));
    }
    print_line(run.words("race.cli.length", tenths(tally.rounds.mean().value), tenths(tally.catches.mean().value),
                         tally.draws));
    return success;
}

Exit replay_race(const Invocation& run, const AnyGame& game, Millis elapsed) {
    const auto& race = dynamic_cast<const race::Race&>(game);
    const race::View& view = race.view();
    if (run.json) {
        Value::List squares(view.pieces.size());
        std::ranges::transform(view.pieces, squares.begin(), &race::Piece::square);
        print_line(to_json(Value::Table{{"ruleset", race.ruleset_id()},
                                        {"outcome", view.winner ? "won"
                                                    : view.over ? "drawn"
                                                                : "unfinished"},
                                        {"winner", view.winner ? Value(*view.winner + 1) : Value()},
                                        {"moves", race.moves_made()},
                                        {"elapsed_ms", elapsed},
                                        {"squares", squares}}));
        return success;
    }
    std::vector<std::string> names(race.racers().size());
    std::ranges::transform(race.racers(), names.begin(),
                           [](const race::Racer& racer) { return on_one_line(racer.name); });
    for (const auto& turn : race.match().turns().all().first(race.moves_made() + 1)) {
        for (const race::Event& event : turn.events) print_line(race_log(run.words, names, event));
    }
    if (!view.over) print_line(run.words("race.cli.unfinished"));
    return success;
}

Value bench_races(const Invocation& run, std::int64_t& signature) {
    constexpr int games = 20'000;
    constexpr int players = 4;
    Value::List rows;
    for (const auto& [id, rules] : run.catalog.all<race::Rules>().shipped) {
        const double started = thread_cpu_ms();
        race::Tally tally(rules, players);
        while (tally.games < games) tally.add(rules, tally.games + 1);
        const double cpu_ms = std::max(in_thousandths(thread_cpu_ms() - started), 0.001);
        const std::int64_t a_second = std::llround(games * 1000 / cpu_ms);
        signature += tally.rolls;
        rows.emplace_back(Value::Table{{"ruleset", id},
                                       {"games", games},
                                       {"rolls", tally.rolls},
                                       {"cpu_ms", cpu_ms},
                                       {"games_per_second", a_second}});
        if (!run.json)
            print_line(run.words("race.cli.bench_row", fmt::format("{:<20}", id), games, tally.rolls, a_second));
    }
    return rows;
}

Result<room::MakeClassicRooms, std::string> classic_rooms(const Invocation& run) {
    auto rules = open_named_rules<race::Rules>(run.catalog, run.words, {std::string(race::engine_word)});
    if (!rules) return rules.error();
    return room::classic_races(*std::move(rules), Words(run.catalog.languages, "ko"));
}

} // namespace

GameCommands race_commands() {
    return {race_kind(), simulate_races, replay_race, "race", bench_races, add_join, classic_rooms};
}

} // namespace baize::cli
