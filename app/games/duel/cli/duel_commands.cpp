#include "app/games/duel/cli/duel_commands.hpp"

#include "app/cli/progress.hpp"
#include "app/games/duel/cli/rival_commands.hpp"
#include "app/games/duel/files/named_deck.hpp"
#include "app/games/duel/paint/duel_painter.hpp"
#include "app/io/workers.hpp"
#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/content/duel_text.hpp"
#include "core/games/duel/lab.hpp"
#include "core/games/duel/room/seen_duel.hpp"
#include "core/play/win_rate.hpp"

#include <fmt/core.h>

namespace baize::cli {
namespace {

constexpr int bench_games = 2000;

double rounded_ms(double ms) { return std::max(in_thousandths(ms), 0.001); }

std::optional<std::array<Bot, 2>> bots_named(const Invocation& run, const std::vector<std::string>& given) {
    std::array bots{Bot::normal, Bot::normal};
    for (int i = 0; i < count_of(given); ++i) {
        const auto bot = bot_named<Bot>(run, given[i]);
        if (!bot) return std::nullopt;
        std::fill(bots.begin() + i, bots.end(), *bot);
    }
    return bots;
}

// The named decks against each other; by default, each shipped deck against itself.
Result<std::vector<duel::Pairing>, std::string> pair_up(const Invocation& run, const duel::Ruleset& ruleset,
                                                        const std::vector<std::string>& names,
                                                        std::array<Bot, 2> bots) {
    std::vector<duel::Deck> decks;
    for (const std::string& name : names) {
        auto deck = open_deck(run.catalog, run.words, name, ruleset);
        if (!deck) return deck.error();
        decks.push_back(*std::move(deck));
    }
    for (const auto& [id, deck] : run.catalog.all<duel::Deck>().shipped) {
        if (names.empty() && check_deck(deck, ruleset, all_cards(run.catalog)).empty()) decks.push_back(deck);
    }
    if (decks.empty()) return run.words("duel.cli.no_decks");
    std::vector<duel::Pairing> pairings;
    for (int i = 0; i < (names.empty() ? count_of(decks) : 1); ++i) {
        auto pairing = make_pairing(ruleset, all_cards(run.catalog), {decks[i], bots[0]},
                                    {names.empty() ? decks[i] : decks.back(), bots[1]});
        if (!pairing) return run.words(pairing.error().front().what);
        pairings.push_back(*std::move(pairing));
    }
    return pairings;
}

// The two games of a deal share a pairing.
duel::Tally play_deal(const std::vector<duel::Pairing>& pairings, std::uint64_t seed, std::int64_t deal,
                      std::int64_t games) {
    return play_games(pairings[deal % count_of(pairings)], seed, 2 * deal, std::min<std::int64_t>(2, games - 2 * deal));
}

Value card_rows(const duel::Tally& tally) {
    Value::List rows;
    for (const auto& [id, card] : tally.cards)
        rows.emplace_back(Value::Table{{"id", id}, {"drawn", card.drawn}, {"won", card.won}});
    return rows;
}

Exit simulate_duels(const Invocation& run, const SimulateOptions& options) {
    if (options.bots.size() > 2 || options.decks.size() > 2)
        return run.misused(message("duel.cli.two_at_most", options.bots.size() > 2 ? "--bots" : "--decks"));
    const auto bots = bots_named(run, options.bots);
    if (!bots) return bad_usage;
    const auto ruleset = open_named_rules<duel::Ruleset>(run.catalog, run.words, options.ruleset);
    auto pairings = ruleset ? pair_up(run, *ruleset, options.decks, *bots) : ruleset.error();
    if (!pairings) return print_error(pairings.error());
    for (duel::Pairing& pairing : *pairings) pairing.thought = options.nodes.value_or(duel::default_thought);
    const std::uint64_t seed = options.seed.value_or(1);
    const std::int64_t deals = (*options.games + 1) / 2;
    duel::Tally tally;
    double cpu_ms = 0;
    Progress progress(run, *options.games);
    const auto play = [&](std::int64_t deal) {
        const double started = thread_cpu_ms();
        duel::Tally part = play_deal(*pairings, seed, deal, *options.games);
        return std::pair(std::move(part), thread_cpu_ms() - started);
    };
    work_in_order(deals, options.jobs.value_or(1), play, [&](const std::pair<duel::Tally, double>& part) {
        tally += part.first;
        cpu_ms += part.second;
        for (int i = 0; i < part.first.games; ++i) progress.advance();
    });
    progress.hide();
    if (run.json) {
        print_line(to_json(Value::Table{{"ruleset", Path(options.ruleset.name).stem().string()},
                                        {"seed", seed_value(seed)},
                                        {"games", tally.games},
                                        {"bots", Value::List{name_of((*bots)[0]), name_of((*bots)[1])}},
                                        {"wins", Value::List{tally.wins[0], tally.wins[1]}},
                                        {"unknown", 0},
                                        {"draws", tally.draws},
                                        {"first_player_wins", tally.first_player_wins},
                                        {"turns", tally.turns},
                                        {"moves", tally.moves},
                                        {"cpu_ms", rounded_ms(cpu_ms)},
                                        {"cards", card_rows(tally)}}));
        return success;
    }
    for (const Seat seat : {0, 1}) {
        const duel::Contender& contender = pairings->front().contenders[seat];
        const std::string deck = options.decks.empty() ? "" : " (" + run.words.name(contender.deck.name) + ")";
        const WinRate rate = win_rate(tally.wins[seat], 0, tally.games);
        print_line(run.words("duel.cli.won", std::string(name_of(contender.bot)) + deck, tally.wins[seat], tally.games,
                             percent(rate.share), percent(rate.low), percent(rate.high)));
    }
    const auto games = static_cast<double>(tally.games);
    print_line(run.words("duel.cli.summary", tally.draws, percent(static_cast<double>(tally.first_player_wins) / games),
                         fmt::format("{:.1f}", static_cast<double>(tally.turns) / games),
                         fmt::format("{:.2f}", cpu_ms / games)));
    return success;
}

Exit replay_duel(const Invocation& run, const AnyGame& replayed, Millis elapsed) {
    const auto* game = dynamic_cast<const duel::Duel*>(&replayed);
    const auto* seen = dynamic_cast<const room::SeenDuel*>(&replayed);
    const duel::Rules& rules = game ? game->rules() : seen->cards->rules;
    const duel::View view = game ? game->view(0) : seen->moments.back().view;
    const int moves = game ? game->moves_made() : count_of(seen->moments) - 1;
    const duel::State& table = view.table;
    const auto [over, winner, to_move] = replayed.status();
    if (!run.json) {
        const std::string outcome =
            over ? outcome_text(run.words, rules, view, {"A", "B"}) : run.words("duel.cli.unfinished");
        print_line(run.words("duel.cli.replayed", run.words.name(rules.name), table.turn, moves, table.sides[0].life,
                             table.sides[1].life, outcome));
        return success;
    }
    Value::List looping;
    for (const duel::Face face : table.looping) looping.emplace_back(rules.card(face).id);
    print_line(to_json(Value::Table{{"ruleset", replayed.ruleset_id()},
                                    {"outcome", winner ? "won"
                                                : over ? "draw"
                                                       : "unfinished"},
                                    {"winner", winner ? Value(*winner == 0 ? "A" : "B") : Value()},
                                    {"ending", over ? Value(name_of(table.outcome->why)) : Value()},
                                    {"looping", looping},
                                    {"turns", table.turn},
                                    {"moves", moves},
                                    {"elapsed_ms", elapsed},
                                    {"life", Value::List{table.sides[0].life, table.sides[1].life}}}));
    return success;
}

Value bench_duels(const Invocation& run, std::int64_t& signature) {
    Value::List rows;
    for (const auto& [id, ruleset] : run.catalog.all<duel::Ruleset>().shipped) {
        auto pairings = pair_up(run, ruleset, {}, {Bot::random, Bot::random});
        if (!pairings) continue;
        const double started = thread_cpu_ms();
        const int each = bench_games / count_of(*pairings);
        duel::Tally tally;
        for (duel::Pairing& pairing : *pairings) {
            pairing.count_cards = false;
            tally += play_games(pairing, 1, tally.games, each);
        }
        const double cpu_ms = rounded_ms(thread_cpu_ms() - started);
        const std::int64_t a_second = std::llround(static_cast<double>(tally.games) * 1000 / cpu_ms);
        signature += tally.moves;
        rows.emplace_back(Value::Table{{"ruleset", id},
                                       {"games", tally.games},
                                       {"moves", tally.moves},
                                       {"cpu_ms", cpu_ms},
                                       {"games_per_second", a_second}});
        if (!run.json)
            print_line(run.words("duel.cli.bench", fmt::format("{:<20}", id), tally.games, tally.moves,
                                 fmt::format("{:.1f}", cpu_ms), a_second));
    }
    return rows;
}

Problems unlettered_cards(const Catalog& catalog, const std::function<bool(const Source&)>& wanted) {
    Problems problems;
    for (const auto& [id, set] : catalog.all<duel::CardSet>().entries) {
        for (int i = 0; wanted(set.source) && i < count_of(set.value.cards); ++i) {
            const std::string key = duel::item_path("", "card", i);
            if (auto warning = missing_letters_of(set.value.cards[i]))
                problems.push_back({set.source.path, set.tree.line_of(key), key, *std::move(warning)});
        }
    }
    return problems;
}

Problems examine_duel_files(const Catalog& catalog, const ContentFolders& folders,
                            const std::function<bool(const Source&)>& wanted) {
    Problems problems = unlettered_cards(catalog, wanted);
    std::ranges::copy(portrait_problems(catalog, folders, wanted), std::back_inserter(problems));
    return problems;
}

void add_duel_commands(CLI::App& app, Action& action) {
    add_card_commands(app, action);
    add_rivals_command(app, action);
}

} // namespace

GameCommands duel_commands() {
    return {duel_kind(),       simulate_duels, replay_duel,        "duel",      bench_duels,
            add_duel_commands, nullptr,        examine_duel_files, hint_in_duel};
}

} // namespace baize::cli
