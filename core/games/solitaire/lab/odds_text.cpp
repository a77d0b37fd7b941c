#include "core/games/solitaire/lab/odds_text.hpp"

namespace baize {
namespace {

// Only all is 100, and only none is 0.
std::string whole_percent(double share) {
    if (share > 0 && share < 0.005) return "<1";
    return std::to_string(share < 1 ? std::min(std::lround(100 * share), 99L) : 100L);
}

// An interval is rounded outwards, so that it still holds what it held.
int percent_below(double share) { return static_cast<int>(std::floor(100 * share)); }
int percent_above(double share) { return static_cast<int>(std::ceil(100 * share)); }

} // namespace

std::string winnable_text(const MeasuredOdds& odds) {
    constexpr double too_few_to_matter = 0.01;
    constexpr int firm_sample = 100;
    const std::string least = whole_percent(odds.least_winnable());
    if (odds.most_winnable() - odds.least_winnable() <= too_few_to_matter)
        return (odds.deals < firm_sample ? "~" : "") + least + "%";
    return least + "–" + whole_percent(odds.most_winnable()) + "%";
}

std::string blind_text(const MeasuredOdds& odds) {
    constexpr double widest_firm_interval = 0.25;
    constexpr int fewest_for_a_figure = 8;
    const auto share = odds.blind_share();
    if (!share) return "?";
    const bool is_rough = share->high - share->low > widest_firm_interval;
    if (is_rough && odds.hint_games < fewest_for_a_figure)
        return std::to_string(percent_below(share->low)) + "–" + std::to_string(percent_above(share->high)) + "%";
    return (is_rough ? "~" : "") + whole_percent(share->value) + "%";
}

std::vector<Message> odds_details(const MeasuredOdds& odds) {
    const WinRate winnable = win_rate(odds.winnable, odds.unknown, odds.deals);
    std::vector<Message> lines{message("odds.solved", odds.deals, odds.winnable, odds.unknown,
                                       percent_below(winnable.low), percent_above(winnable.high))};
    if (const auto blind = odds.blind_share(); blind && odds.hint_games > 0)
        lines.push_back(message("odds.hinted", odds.hint_games, odds.hint_wins, percent_below(blind->low),
                                percent_above(blind->high)));
    if (odds.moves > 0) lines.push_back(message("odds.moves", odds.moves));
    return lines;
}

} // namespace baize
