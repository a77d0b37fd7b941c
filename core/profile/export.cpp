#include "core/profile/export.hpp"

#include "core/base/text.hpp"
#include "core/data/csv.hpp"
#include "core/data/json.hpp"
#include "core/profile/statistics.hpp"

#include <cmath>
#include <fmt/core.h>

namespace baize {
namespace {

// The letter keeps a spreadsheet from reading "12e4…" as a number.
std::string in_hex(char letter, std::uint64_t bits) { return fmt::format("{}{:016x}", letter, bits); }

Value best_of(const Measure& measure) { return measure.count == 0 ? Value() : Value(measure.best); }
Value mean_of(const Measure& measure) { return measure.count == 0 ? Value() : Value(measure.mean()); }

Value::Table row_of(const RulesetStatistics& row, std::string_view language) {
    const Statistics& figures = row.statistics;
    return {{"ruleset", row.key.ruleset},
            {"name", in_language(row.name, language)},
            {"rules_mark", in_hex('r', row.key.mark)},
            {"as_shipped", row.as_shipped},
            {"played", figures.played},
            {"won", figures.won},
            {"win_rate", std::round(figures.win_rate() * 1e4) / 1e4},
            {"current_streak", figures.streak.current},
            {"best_streak", figures.streak.best},
            {"won_without_hints", figures.won_without_hints},
            {"won_without_undo", figures.won_without_undo},
            {"won_clean", figures.won_clean},
            {"best_ms", best_of(figures.time)},
            {"mean_ms", mean_of(figures.time)},
            {"best_moves", best_of(figures.moves)},
            {"mean_moves", mean_of(figures.moves)},
            {"best_score", best_of(figures.score)},
            {"mean_score", mean_of(figures.score)},
            {"last_played", to_text(row.last_played.date)},
            {"company", name_of(row.company)}};
}

Value::Table row_of(const GameResult& result, std::string_view language) {
    return {{"id", in_hex('g', result.id)},
            {"date", to_text(result.ended.date)},
            {"ruleset", result.key.ruleset},
            {"name", in_language(result.name, language)},
            {"rules_mark", in_hex('r', result.key.mark)},
            {"daily", result.slot.kind == SlotKind::daily ? Value(result.slot.name) : Value()},
            {"code", result.code},
            {"outcome", name_of(result.outcome)},
            {"elapsed_ms", result.elapsed},
            {"moves", result.moves},
            {"score", result.score},
            {"hints", result.conduct.hints},
            {"undos", result.conduct.undos},
            {"assisted", result.conduct.assisted},
            {"counts", result.counts()},
            {"started", to_text(result.started.at)},
            {"ended", to_text(result.ended.at)},
            {"company", name_of(company_of(result))}};
}

Value::List rows_of(const std::vector<RulesetStatistics>& rulesets, std::string_view language) {
    Value::List rows;
    rows.reserve(rulesets.size());
    for (const RulesetStatistics& row : rulesets) rows.emplace_back(row_of(row, language));
    return rows;
}

} // namespace

Value statistics_rows(std::span<const GameResult> results, std::string_view language) {
    return rows_of(statistics_by_ruleset(results), language);
}

Value friends_rows(std::span<const GameResult> results, std::string_view language) {
    return rows_of(statistics_with_friends(results), language);
}

Value history_rows(std::span<const GameResult> results, std::string_view language) {
    Value::List rows;
    for (const GameResult& result : results) rows.emplace_back(row_of(result, language));
    return rows;
}

std::string statistics_json(std::span<const GameResult> results, std::string_view language) {
    return to_json(Value::Table{{"format", export_format},
                                {"statistics", statistics_rows(results, language)},
                                {"friends", friends_rows(results, language)},
                                {"history", history_rows(results, language)}}) +
           "\n";
}

std::string statistics_csv(std::span<const GameResult> results, std::string_view language) {
    std::vector<RulesetStatistics> all = statistics_by_ruleset(results);
    std::ranges::move(statistics_with_friends(results), std::back_inserter(all));
    return to_csv(row_of(RulesetStatistics{}, language), rows_of(all, language));
}

std::string history_csv(std::span<const GameResult> results, std::string_view language) {
    return to_csv(row_of(GameResult{}, language), history_rows(results, language));
}

} // namespace baize
