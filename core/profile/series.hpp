#pragma once

// Challenges of any kind of game, as far as stars and series are concerned.

#include "core/profile/result.hpp"

namespace baize {

inline constexpr int most_stars = 3;
// The tally of a result that has earned some.
inline constexpr std::string_view stars_tally = "stars";

// Its texts are in the player's language.
struct ChallengeStep {
    Slot slot; // whose name is the challenge's id
    std::string ruleset;
    std::string name;
    std::string goal;
    std::string details;  // its game, limits and par
    std::string portrait; // of its opponent, if it has one: a picture within a content folder

    const std::string& id() const { return slot.name; }
};

struct ChallengeSeries {
    std::string id;
    std::string name;
    std::string text;
    int order = 0;
    int opens_at = 0; // stars, won anywhere
    bool all_open = false;
    Colour colour;
    std::vector<ChallengeStep> steps;
};

// The most that each challenge has earned. Results are all that is stored, so profiles merge by themselves.
class Stars {
public:
    explicit Stars(std::span<const GameResult> results);

    int of(const Slot& slot) const;
    int of(const ChallengeSeries& series) const;
    int total() const;

    // Stars that are still to be won before it opens: anywhere for a series, and in its series for a step.
    int lacking(const ChallengeSeries& series) const;
    int lacking(const ChallengeSeries& series, int step) const;
    // The first open step without a star, from that one on and then from the start.
    std::optional<int> next_in(const ChallengeSeries& series, int from = 0) const;

private:
    std::map<Slot, int> best_;
};

// Each day has these besides its deal. Their ids are like "daily-2027-03-10-1".
inline constexpr int daily_challenges = 4;

struct DailyChallenge {
    Date date;
    int number = 1;

    std::string id() const;
};
std::optional<DailyChallenge> parse_daily_challenge(std::string_view id);

enum class Badge : std::uint8_t { none, bronze, silver, gold, perfect };
Names names_of(Badge);

// A month's deals and challenges that have been won, on whichever day.
class MonthTally {
public:
    MonthTally(std::span<const GameResult> results, std::chrono::year_month month);

    // 0 is the deal, and the challenges count from 1.
    bool has(Date date, int number) const;
    int won() const { return count_of(won_); }
    int needed_for(Badge badge) const;
    Badge badge() const;

private:
    int days_;
    std::vector<std::pair<Date, int>> won_;
};

} // namespace baize
