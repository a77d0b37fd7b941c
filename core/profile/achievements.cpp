#include "core/profile/achievements.hpp"

#include "core/base/text.hpp"
#include "core/data/file_name.hpp"
#include "core/profile/daily_streak.hpp"

#include <set>

namespace baize {
namespace {

constexpr Range bound_range{-100'000'000, 100'000'000};

bool looks_at(const Achievement& achievement, const GameResult& result) {
    const bool asked_for = result.slot.kind == SlotKind::puzzle && !achievement.family.empty();
    return (result.counts() || asked_for) && (achievement.edited_rules || result.as_shipped) &&
           (achievement.ruleset.empty() || achievement.ruleset == result.key.ruleset) &&
           (achievement.family.empty() || lower_case(achievement.family) == result.family);
}

bool meets(const Achievement& achievement, const GameResult& result) {
    return std::ranges::all_of(achievement.conditions, [&](const Condition& condition) {
        const auto value = fact_of(result, condition.fact);
        return !result.conduct.assisted && value && (!condition.least || *value >= *condition.least) &&
               (!condition.most || *value <= *condition.most);
    });
}

} // namespace

Names names_of(Emblem /*emblem*/) {
    return words<"trophy", "star", "flame", "clock", "calendar", "crown", "cards", "bulb", "undo", "check">;
}

Names names_of(Metal /*metal*/) { return words<"bronze", "silver", "gold">; }

Names names_of(Goal /*goal*/) {
    return words<"games", "wins", "win_streak", "rulesets", "days", "dailies", "daily_streak">;
}

void describe(Fields& fields, Condition& condition) {
    fields.choice("fact", condition.fact);
    fields.limit("least", condition.least, bound_range, "any");
    fields.limit("most", condition.most, bound_range, "any");
}

void describe(Fields& fields, Achievement& achievement) {
    fields.version(1);
    fields.name("name", achievement.name);
    fields.name("description", achievement.description);
    fields.text("picture", achievement.picture);
    fields.choice("emblem", achievement.emblem);
    fields.choice("medal", achievement.medal);
    fields.integer("order", achievement.order, {0, 100'000});
    fields.choice("count", achievement.count);
    fields.integer("need", achievement.need, {1, 1'000'000});
    fields.text("ruleset", achievement.ruleset);
    fields.text("family", achievement.family);
    fields.flag("edited_rules", achievement.edited_rules);
    fields.list("conditions", achievement.conditions, {0, 10});
}

void check(const Achievement& achievement, Problems& problems) {
    // Or an empty file would be an achievement, unlocked by the first win.
    if (achievement.name.empty()) problems.push_back(problem_with("name", message("problem.missing")));
    const std::string& picture = achievement.picture;
    if (!stays_inside(picture))
        problems.push_back(problem_with("picture", message("achievement_problem.picture_outside", picture)));
    for (int i = 0; i < count_of(achievement.conditions); ++i) {
        const auto& [fact, least, most] = achievement.conditions[i];
        const std::string key = "conditions." + std::to_string(i + 1);
        if (!least && !most) problems.push_back(problem_with(key, message("achievement_problem.no_bound")));
        if (least && most && *least > *most) {
            problems.push_back(problem_with(key + ".least", message("achievement_problem.crossed", *least, *most)));
        }
    }
}

int progress(const Achievement& achievement, std::span<const GameResult> results) {
    int games = 0;
    int wins = 0;
    Streak streak;
    std::set<std::string_view> rulesets;
    std::set<Date> days;
    DailyCalendar calendar;
    for (const GameResult& result : results) {
        if (!looks_at(achievement, result)) continue;
        const bool met = meets(achievement, result);
        if (met) ++games;
        if (!met || !result.won()) {
            streak.current = 0;
            continue;
        }
        ++wins;
        streak.extend();
        rulesets.insert(result.key.ruleset);
        days.insert(result.ended.date);
        mark_calendar(calendar, result);
    }
    const auto have = [&] {
        switch (achievement.count) {
        case Goal::games: return games;
        case Goal::wins: return wins;
        case Goal::win_streak: return streak.best;
        case Goal::rulesets: return count_of(rulesets);
        case Goal::days: return count_of(days);
        case Goal::dailies: return count_of(calendar);
        case Goal::daily_streak: break;
        }
        return daily_streak(calendar, {}).best;
    };
    return std::min(have(), achievement.need);
}

std::vector<Standing> standings(const Achievements& achievements, std::span<const GameResult> results,
                                const Unlocks& unlocks) {
    std::vector<Standing> all;
    for (const auto& [id, achievement] : achievements) {
        if (const auto unlock = unlocks.find(id); unlock != unlocks.end()) {
            all.push_back({id, achievement, achievement.need, unlock->second});
        } else {
            all.push_back({id, achievement, progress(achievement, results), std::nullopt});
        }
    }
    std::ranges::sort(all, {}, [](const Standing& each) { return std::tie(each.achievement.order, each.id); });
    return all;
}

std::vector<std::string> newly_unlocked(const Achievements& achievements, std::span<const GameResult> results,
                                        const Unlocks& unlocks) {
    std::vector<std::string> ids;
    for (const Standing& standing : standings(achievements, results, unlocks)) {
        if (!standing.unlocked && standing.have == standing.achievement.need) ids.push_back(standing.id);
    }
    return ids;
}

} // namespace baize
