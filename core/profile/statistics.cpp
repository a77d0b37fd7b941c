#include "core/profile/statistics.hpp"

#include <cassert>
#include <cmath>

namespace baize {
namespace {

void measure(Measure& measure, std::int64_t value, auto better) {
    if (measure.count++ == 0 || better(value, measure.best)) measure.best = value;
    measure.sum += static_cast<double>(value);
}

bool counts_in(Company company, const GameResult& result) {
    if (company == Company::none) return result.counts();
    return company_of(result) == company && !result.conduct.rules_changed;
}

} // namespace

Names names_of(Company /*company*/) { return words<"none", "room", "screen">; }

Company company_of(const GameResult& result) {
    if (result.slot.kind == SlotKind::room) return Company::room;
    return result.slot.kind == SlotKind::screen ? Company::screen : Company::none;
}

std::int64_t Measure::mean() const { return count == 0 ? 0 : std::llround(sum / count); }

void Statistics::add(const GameResult& result, Company company) {
    if (!counts_in(company, result)) return;
    ++played;
    if (result.won()) {
        ++won;
        streak.extend();
    } else {
        streak.current = 0;
    }
    const Conduct& conduct = result.conduct;
    if (conduct.assisted) return;
    measure(score, result.score, std::greater());
    if (!result.won()) return;
    measure(time, result.elapsed, std::less());
    measure(moves, result.moves, std::less());
    if (conduct.hints == 0) ++won_without_hints;
    if (conduct.undos == 0) ++won_without_undo;
    if (conduct.hints == 0 && conduct.undos == 0) ++won_clean;
}

Statistics statistics_of(std::span<const GameResult> results, Company company) {
    Statistics statistics;
    for (const GameResult& result : results) statistics.add(result, company);
    return statistics;
}

GameResults results_under(const RecordsKey& key, std::span<const GameResult> results, Company company) {
    GameResults found;
    std::ranges::copy_if(results, std::back_inserter(found),
                         [&](const GameResult& each) { return each.key == key && company_of(each) == company; });
    return found;
}

std::vector<RulesetStatistics> statistics_by_ruleset(std::span<const GameResult> results, Company company) {
    std::vector<RulesetStatistics> rows;
    for (const GameResult& result : results) {
        if (!counts_in(company, result)) continue;
        auto row = std::ranges::find(rows, result.key, &RulesetStatistics::key);
        if (row == rows.end()) row = rows.insert(row, {result.key, company});
        row->name = result.name;
        row->as_shipped = result.as_shipped;
        row->last_played = result.ended;
        row->statistics.add(result, company);
    }
    std::ranges::sort(rows, [](const RulesetStatistics& a, const RulesetStatistics& b) {
        return std::tie(a.key.ruleset, b.last_played.at) < std::tie(b.key.ruleset, a.last_played.at);
    });
    return rows;
}

std::vector<RulesetStatistics> statistics_with_friends(std::span<const GameResult> results) {
    std::vector<RulesetStatistics> rows = statistics_by_ruleset(results, Company::room);
    std::ranges::move(statistics_by_ruleset(results, Company::screen), std::back_inserter(rows));
    return rows;
}

std::vector<Period> series(std::span<const GameResult> results, Date last_day, int count, int days_each,
                           Company company) {
    assert(count >= 0 && days_each > 0);
    const std::chrono::days length(days_each);
    // Dates can run backwards for a player who travels west.
    std::vector<const GameResult*> by_date;
    for (const GameResult& result : results) by_date.push_back(&result);
    std::ranges::sort(by_date, {}, [](const GameResult* result) { return std::pair(result->ended.date, result); });

    std::vector<Period> periods;
    Statistics so_far;
    auto next = by_date.begin();
    for (Date first = last_day + std::chrono::days(1) - length * count; first <= last_day; first += length) {
        Statistics within;
        for (; next != by_date.end() && (*next)->ended.date < first + length; ++next) {
            so_far.add(**next, company);
            if ((*next)->ended.date >= first) within.add(**next, company);
        }
        periods.push_back({first, within, so_far});
    }
    return periods;
}

std::int64_t running_total(const RecordsKey& key, std::span<const GameResult> results) {
    std::int64_t total = 0;
    for (const GameResult& result : results) {
        if (result.counts() && result.key == key) total += result.score;
    }
    return total;
}

} // namespace baize
