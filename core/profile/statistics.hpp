#pragma once

// Everything here is folded from results, and passes over those that do not count in the company asked for.

#include "core/profile/result.hpp"

namespace baize {

// Each has statistics of its own. At one screen, a win is the first person's.
enum class Company : std::uint8_t { none, room, screen };
Names names_of(Company);
Company company_of(const GameResult& result);

struct Streak {
    int current = 0;
    int best = 0;

    void extend() { best = std::max(best, ++current); }
    bool operator==(const Streak&) const = default;
};

// The best and the mean of some numbers. Both are 0 while `count` is.
struct Measure {
    int count = 0;
    std::int64_t best = 0;
    double sum = 0;

    std::int64_t mean() const;
};

struct Statistics {
    int played = 0;
    int won = 0; // assisted wins too
    Streak streak;
    // No assisted game is in any of the rest.
    int won_without_hints = 0;
    int won_without_undo = 0;
    int won_clean = 0; // with neither
    Measure time;      // of wins, in milliseconds; the least is best
    Measure moves;     // of wins; the least is best
    Measure score;     // of games won or not, since in some a win is rare; the most is best

    void add(const GameResult& result, Company company = Company::none);
    // From 0 to 1.
    double win_rate() const { return played == 0 ? 0 : static_cast<double>(won) / played; }
};

// Over all rulesets.
Statistics statistics_of(std::span<const GameResult> results, Company company = Company::none);

GameResults results_under(const RecordsKey& key, std::span<const GameResult> results, Company company = Company::none);

struct RulesetStatistics {
    RecordsKey key;
    Company company = Company::none;
    // As of its latest game.
    LocalText name;
    bool as_shipped = false;
    LocalMoment last_played;
    Statistics statistics;
};

// One for each key that has a game, by ruleset id and then the latest played first.
std::vector<RulesetStatistics> statistics_by_ruleset(std::span<const GameResult> results,
                                                     Company company = Company::none);
// Likewise, for rooms and then for one screen.
std::vector<RulesetStatistics> statistics_with_friends(std::span<const GameResult> results);

// One point of a chart.
struct Period {
    Date first_day;
    Statistics within; // the games that ended in it
    Statistics so_far; // those and all before
};

// `count` periods of `days_each`, oldest first, the last of which ends with `last_day`.
std::vector<Period> series(std::span<const GameResult> results, Date last_day, int count, int days_each,
                           Company company = Company::none);

// The scores of all games under that key, won or abandoned. Where the scoring table has
// `carry_over`, this is the next game's `Conduct::carried_score`.
std::int64_t running_total(const RecordsKey& key, std::span<const GameResult> results);

} // namespace baize
