#include "app/games/solitaire/cli/deal_commands.hpp"

#include "core/base/text.hpp"
#include "core/data/json.hpp"

#include "app/cli/progress.hpp"
#include "app/games/solitaire/files/daily_files.hpp"
#include <fmt/core.h>

namespace baize::cli {
namespace {

void print_cards(const std::string& heading, std::span<const Card> cards) {
    std::string line = fmt::format("{:<6}", heading);
    for (const Card card : cards) line += " " + to_text(card);
    if (!cards.empty()) print_line(line);
}

void print_piles(Area area, const std::vector<Cards>& piles) {
    for (int i = 0; i < count_of(piles); ++i) print_cards(to_text(spot(area, i)), piles[i]);
}

Value score_items(const Invocation& run, const Score& score) {
    Value::List items;
    for (const auto& [what, times, points] : score.lines) {
        const std::string_view key = split(what.key, '.').back();
        items.emplace_back(
            Value::Table{{"key", key}, {"label", run.words(what)}, {"times", times}, {"points", points}});
    }
    return items;
}

std::optional<ProvenDeal> prove_deal(const Invocation& run, const SolitaireRules& rules, std::uint64_t seed,
                                     Difficulty wanted) {
    constexpr int steps = 100;
    Progress progress(run, steps);
    int done = 0;
    return find_winnable_deal(rules, seed, wanted, {}, [&](const DealSearch& search) {
        for (; to_float(done + 1) <= search.spent * steps; ++done) progress.advance();
    });
}

} // namespace

std::optional<Variant> open_variant(const Invocation& run, const NamedRuleset& ruleset) {
    const auto game = open_game(run, ruleset, {});
    if (!game) return std::nullopt;
    if (game->kind == &solitaire_kind()) return *read_variant(run.catalog, game->file.source.id(), game->file.tree);
    run.fail(message("problem.not_solitaire", ruleset.name));
    return std::nullopt;
}

std::optional<std::vector<Variant>> open_variants(const Invocation& run, const std::vector<std::string>& names) {
    std::vector<Variant> variants;
    for (const std::string& name : names) {
        auto variant = open_variant(run, {name});
        if (!variant) return std::nullopt;
        variants.push_back(*std::move(variant));
    }
    return variants;
}

std::optional<CodedDeal> choose_deal(const Invocation& run, const DealOptions& options) {
    if (options.code) {
        auto coded = open_code(run.catalog, *options.code);
        if (coded) return *std::move(coded);
        run.fail(coded.error());
        return std::nullopt;
    }
    auto variant = open_variant(run, options.ruleset);
    if (!variant) return std::nullopt;
    if (options.microsoft) return CodedDeal{*std::move(variant), {*options.microsoft, Shuffle::microsoft}};
    return CodedDeal{*std::move(variant), {options.seed ? *options.seed : random_bits() >> (64 - fresh_seed_bits)}};
}

void print_position(const Invocation& run, const SolitaireRules& rules, const Position& position) {
    print_piles(Area::tableau, position.tableau);
    if (const auto* boards = std::get_if<boards::Rules>(&rules)) {
        const std::vector<boards::Place>& places = boards->shape.places;
        std::span<const Card> rest = position.board;
        for (int first = 0, end = 0; !rest.empty(); first = end) {
            while (end < count_of(places) && places[end].at.y == places[first].at.y) ++end;
            const auto row = std::span(places).subspan(first, end - first);
            const auto dealt = std::ranges::count(row, false, &boards::Place::starts_empty);
            print_cards(to_text(spot(Area::board, first)), rest.first(dealt));
            rest = rest.subspan(dealt);
        }
    }
    print_piles(Area::reserve, position.reserve);
    for (int i = 0; i < count_of(position.cells); ++i)
        print_cards(to_text(spot(Area::cell, i)), {&position.cells[i], 1});
    print_piles(Area::foundation, position.foundation);
    print_cards(run.words("cli.stock"), position.stock);
    print_cards(run.words("cli.waste"), position.waste);
}

Exit deal(const Invocation& run, const DealOptions& options) {
    auto chosen = choose_deal(run, options);
    if (!chosen) return bad_data;
    const SolitaireRules& rules = chosen->variant.ruleset.rules;
    std::optional<ProvenDeal> proven;
    if (options.winnable) {
        proven = prove_deal(run, rules, chosen->seed.number, options.difficulty);
        if (!proven) return run.fail(message("solver.none_proved"));
        chosen->seed.number = proven->seed;
    }
    const std::string grade(proven ? name_of(proven->difficulty) : "");
    const auto position = lay_out(rules, Deal(chosen->seed));
    if (!position) return run.fail(position.error());
    const std::string code = deal_code(rules, chosen->seed);
    if (!run.json) {
        print_line(run.words("cli.deal", run.words.name(chosen->variant.ruleset.name), code));
        if (proven) print_line(run.words("solver.proved", run.words("solver." + grade)));
        print_position(run, rules, *position);
        return success;
    }
    Value answer = to_value(*position);
    answer.set("id", seed_value(chosen->seed.number));
    answer.set("ruleset", chosen->variant.id);
    answer.set("code", code);
    if (proven) answer.set("difficulty", grade);
    print_line(to_json(answer));
    return success;
}

Exit daily(const Invocation& run, Date date) {
    const auto pool = load_daily_pool(run.folders.shipped);
    if (!pool) return run.fail(pool.error());
    const auto moves = load_daily_win(run.folders.shipped, *pool, date);
    if (!moves) return run.fail(moves.error());
    const Variant& variant = pool->variant_on(date);
    const SolitaireRules& rules = variant.ruleset.rules;
    const Position position = lay_out(rules, pool->seed_on(date).number);
    const std::string code = deal_code(rules, pool->seed_on(date));
    std::vector<std::string> challenges;
    for (int number = 1; number <= daily_challenges; ++number) challenges.push_back(DailyChallenge{date, number}.id());
    if (!run.json) {
        print_line(run.words("profile_cli.daily_deal", to_text(date), run.words.name(variant.ruleset.name), code));
        print_position(run, rules, position);
        print_line(run.words("profile_cli.daily_win", joined(*moves, " ")));
        print_line(run.words("challenge.cli.daily", joined(challenges, " ")));
        return success;
    }
    Value answer = to_value(position);
    answer.set("id", pool->seed_on(date).number);
    answer.set("date", to_text(date));
    answer.set("ruleset", variant.id);
    answer.set("code", code);
    answer.set("moves", Value::List(moves->begin(), moves->end()));
    answer.set("challenges", Value::List(challenges.begin(), challenges.end()));
    print_line(to_json(answer));
    return success;
}

Exit replay_solitaire(const Invocation& run, const AnyGame& replayed, Millis elapsed) {
    const auto& game = dynamic_cast<const Solitaire&>(replayed);
    const Score score = game.score(elapsed);
    const std::string outcome = game.won() ? "won" : game.stuck() ? "stuck" : "unfinished";
    if (run.json) {
        print_line(to_json(Value::Table{{"ruleset", game.variant().id},
                                        {"outcome", outcome},
                                        {"moves", game.moves_made()},
                                        {"elapsed_ms", elapsed},
                                        {"score", score.total},
                                        {"items", score_items(run, score)}}));
        return success;
    }
    print_line(run.words("cli.replayed", run.words.name(game.variant().ruleset.name), run.words("outcome." + outcome),
                         game.moves_made(), clock_text(elapsed)));
    for (const auto& [what, times, points] : score.lines) {
        print_line(fmt::format("{:>+9}  {}{}", points, run.words(what), times > 1 ? fmt::format(" x{}", times) : ""));
    }
    print_line(fmt::format("{:>9}  {}", score.total, run.words("score.total")));
    return success;
}

} // namespace baize::cli
