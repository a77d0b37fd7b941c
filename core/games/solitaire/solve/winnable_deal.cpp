#include "core/games/solitaire/solve/winnable_deal.hpp"

#include "core/games/solitaire/solve/casual_player.hpp"
#include "core/games/solitaire/solve/guesses.hpp"

namespace baize {
namespace {

constexpr std::int64_t nodes_in_all = 20'000'000;
// Most winnable deals are won quickly, so it pays to move on. Each deal left undecided raises the
// budget a little, for rules whose every deal needs more, and a win shows how much is enough.
constexpr std::int64_t first_nodes_a_deal = 50'000;
constexpr std::int64_t most_nodes_a_deal = 2'000'000;
// What dealing and grading cost, in nodes.
constexpr std::int64_t nodes_to_deal = 200;
constexpr std::int64_t nodes_to_grade = 20'000;
constexpr std::size_t deals_wanted = 24;

// The ease of some deals of a ruleset that are not plainly lost, in rising order.
struct Yardstick {
    std::uint64_t rules_mark = 0;
    // Not a vector: mingw-w64 frees a thread's own variables before it destroys them.
    std::array<int, deals_wanted> measured{};
    std::size_t deals = 0;

    Difficulty grade(int ease) const {
        const std::span eases(measured.data(), deals);
        const auto [harder_end, easier] = std::ranges::equal_range(eases, ease);
        // Twice the number of harder deals, ties counting half.
        const auto place = (harder_end - eases.begin()) + (easier - eases.begin());
        if (3 * place > 4 * count_of(eases)) return Difficulty::easy;
        return 3 * place < 2 * count_of(eases) ? Difficulty::hard : Difficulty::medium;
    }
};

std::optional<Yardstick> measure_yardstick(const SolitaireRules& rules, const ShouldStop& should_stop) {
    constexpr std::uint64_t most_deals = 1000;
    constexpr std::int64_t nodes_for_a_glance = 2000;
    Yardstick yardstick{fingerprint(rules)};
    for (std::uint64_t seed = 1; seed <= most_deals && yardstick.deals < deals_wanted; ++seed) {
        if (says_stop(should_stop)) return std::nullopt;
        const Position position = lay_out(rules, seed);
        if (solve(rules, position, {nodes_for_a_glance, {}}).verdict == Verdict::unwinnable) continue;
        yardstick.measured[yardstick.deals++] = solver::ease_of(rules, position);
    }
    std::ranges::sort(std::span(yardstick.measured).first(yardstick.deals));
    return yardstick;
}

std::optional<Yardstick> yardstick_for(const SolitaireRules& rules, const ShouldStop& should_stop) {
    // Deal after deal is asked for under the same rules.
    thread_local std::optional<Yardstick> last;
    if (!last || last->rules_mark != fingerprint(rules)) last = measure_yardstick(rules, should_stop);
    return last;
}

// A search goes through the stock at every node, so beyond the usual two-pack game's a node takes much longer.
std::int64_t nodes_allowed(const Position& position) {
    constexpr std::int64_t usual_stock = 64;
    const std::int64_t stock = std::max<std::int64_t>(count_of(position.stock), usual_stock);
    return nodes_in_all * usual_stock * usual_stock * usual_stock / (stock * stock * stock);
}

} // namespace

std::optional<ProvenDeal> find_winnable_deal(const SolitaireRules& rules, std::uint64_t first_seed, Difficulty wanted,
                                             const ShouldStop& should_stop,
                                             const std::function<void(const DealSearch&)>& report) {
    const std::int64_t allowed = nodes_allowed(lay_out(rules, first_seed));
    std::optional<ProvenDeal> first_proven;
    std::int64_t nodes_a_deal = first_nodes_a_deal;
    std::int64_t spent = 0;
    const auto tell = [&](std::optional<ProvenDeal> best) {
        if (report) report({std::min(to_float(spent) / to_float(allowed), 1.0F), best});
    };
    for (std::uint64_t seed = first_seed; spent < allowed; ++seed) {
        tell(first_proven);
        const Position position = lay_out(rules, seed);
        const Solution solution = solve(rules, position, {nodes_a_deal, should_stop});
        if (says_stop(should_stop)) return std::nullopt;
        spent += nodes_to_deal + solution.nodes;
        if (solution.verdict == Verdict::unknown) nodes_a_deal = std::min(nodes_a_deal * 6 / 5, most_nodes_a_deal);
        if (solution.verdict != Verdict::winnable) continue;
        nodes_a_deal = std::clamp(2 * solution.nodes, first_nodes_a_deal, nodes_a_deal);
        if (!first_proven) tell(ProvenDeal{seed, Difficulty::any});
        // Only now, since rules with no win need none.
        const auto yardstick = yardstick_for(rules, should_stop);
        if (!yardstick) return std::nullopt;
        const ProvenDeal proven{seed, yardstick->grade(solver::ease_of(rules, position))};
        if (wanted == Difficulty::any || proven.difficulty == wanted) return proven;
        spent += nodes_to_grade;
        if (!first_proven) first_proven = proven;
    }
    return first_proven;
}

} // namespace baize
