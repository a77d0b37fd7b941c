#include "core/games/solitaire/solve/klondike/search.hpp"

#include "core/games/solitaire/solve/klondike/gestures.hpp"

namespace baize::solver::klondike {
namespace {

constexpr std::int64_t nodes_of_first_try = 500;
constexpr int growth_percent = 120;
constexpr int noise_of_later_tries = 64;
// The outlook is consulted about a position once this many nodes below it have failed.
constexpr std::int64_t nodes_before_outlook = 30;

} // namespace

bool Search::wins(const Situation& table) {
    for (std::int64_t nodes = nodes_of_first_try;; nodes = nodes * growth_percent / 100) {
        if (wins_within(table, nodes)) return true;
        if (effort_.over() || !interrupted() || outlook_.is_hopeless(table)) return false;
        noise_ = noise_of_later_tries;
    }
}

bool Search::wins_within(const Situation& table, std::int64_t nodes) {
    stop_at_ = effort_.nodes() + nodes;
    line_.clear();
    choices_.clear();
    members_.clear();
    return explore(table);
}

std::optional<int> Search::glance(const Situation& table, std::int64_t nodes) {
    lost_.clear();
    consults_outlook_ = false;
    const bool won = wins_within(table, nodes);
    consults_outlook_ = true;
    return won ? std::optional(static_cast<int>(lost_.size())) : std::nullopt;
}

// Makes the safe advances, and sends home every card that could come back, so that positions which
// differ only by swings mostly come out the same.
Options Search::settle(Situation& table) {
    while (true) {
        const Options options = model_.options(table);
        if (const Mask rising = options.swings & ~table.home) {
            table.home |= bit(lowest(rising));
            continue;
        }
        const auto safe = model_.safe_advance(table, options);
        if (!safe) return options;
        line_.push_back({table.home, *safe});
        model_.play(table, *safe);
    }
}

// What is lost with more recycles in hand is lost with fewer.
bool Search::is_known_lost(Situation table) const {
    for (; !lost_.find(model_.key(table)); --table.recycled) {
        if (table.recycled == 0 || model_.recycles_freely(table)) return false;
    }
    return true;
}

bool Search::explore(Situation table) {
    effort_.spend();
    const std::size_t strides = line_.size();
    const Options options = settle(table);
    if (table.home == model_.deck()) return true;
    if (!is_known_lost(table)) {
        if (explore_swings(table, options)) return true;
        if (lost_.full()) effort_.give_up();
        if (!interrupted()) lost_.insert(model_.key(table));
    }
    line_.resize(strides);
    return false;
}

// Tries the advances of this position, and then of each one that swings lead to.
bool Search::explore_swings(Situation table, Options options) {
    const std::size_t first_member = members_.size();
    const std::size_t first_choice = choices_.size();
    std::int64_t outlook_due = consults_outlook_ ? effort_.nodes() + nodes_before_outlook : INT64_MAX;
    // An advance that was open before a swing leads to the same place as after it, since the swing
    // can follow instead. That fails where the swing needs a space for a moment.
    const bool swings_can_wait = model_.fillers() != model_.deck();
    members_.push_back({table.home, {}});
    bool hopeless = false;
    for (std::size_t i = first_member; i < members_.size() && !hopeless && !interrupted(); ++i) {
        const auto [home, before] = members_[i];
        table.home = home;
        if (i > first_member) options = model_.options(table);
        list_choices(table, {options.to_column & ~before.to_column, options.to_home & ~before.to_home});
        while (choices_.size() > first_choice && !hopeless && !interrupted()) {
            const Advance move = choices_.back().move;
            choices_.pop_back();
            Situation next = table;
            model_.play(next, move);
            line_.push_back({home, move});
            if (explore(next)) return true;
            line_.pop_back();
            if (effort_.nodes() < outlook_due || interrupted()) continue;
            outlook_due = INT64_MAX;
            hopeless = outlook_.is_hopeless(table);
        }
        for (const int card : Each{options.swings}) {
            const auto met = std::span(members_).subspan(first_member);
            if (std::ranges::find(met, home ^ bit(card), &Member::home) != met.end()) continue;
            effort_.spend();
            members_.push_back({home ^ bit(card), swings_can_wait ? options : Options{}});
        }
    }
    members_.resize(first_member);
    choices_.resize(first_choice);
    return false;
}

// Pushes them with the most promising last.
void Search::list_choices(const Situation& table, Options options) {
    // A card that can go home can go to the column from there.
    if (model_.rules().foundations.front().take_back) options.to_column &= ~options.to_home;
    const std::size_t first = choices_.size();
    const auto add = [&](Advance move) {
        choices_.push_back({move, promise_of(table, move)});
        for (std::size_t i = choices_.size() - 1; i > first && choices_[i].promise < choices_[i - 1].promise; --i) {
            std::swap(choices_[i], choices_[i - 1]);
        }
    };
    for (const int card : Each{options.to_column}) add({card, false});
    for (const int card : Each{options.to_home}) add({card, true});
}

int Search::promise_of(const Situation& table, Advance move) {
    const int noise = noise_ == 0 ? 0 : static_cast<int>(rng_.next() >> 32) & (noise_ - 1);
    const Mask card = bit(move.card);
    if ((table.pinned & card) != 0) {
        const int depth = model_.cards_beneath(move.card);
        return noise + (depth > 0 || move.to_home ? 80 + 4 * depth : 50);
    }
    const bool frees_one = ((move.to_home ? model_.successors(card) : model_.either(card) >> 4) & table.pinned) != 0;
    // Taking a late card leaves the earlier draws as they were. Drawing singly, a near one makes a short line.
    const int late = !has(table.talon, move.card)    ? 0
                     : model_.rules().stock.draw > 1 ? model_.place_in_talon(table, move.card) / 2
                                                     : 12 - model_.distance_in_talon(table, move.card) / 2;
    if (move.to_home && has(model_.safe(table.home), move.card)) return noise + 60 + late;
    return noise + late + (frees_one ? 60 : move.to_home ? 30 : 20);
}

Solution search(const piles::CompiledRules& rules, const piles::State& state, Effort& effort) {
    const Model model(rules, state);
    Search search(model, effort);
    return search.wins(model.start()) ? effort.win(write_out(model, state, search.line())) : effort.no_win();
}

} // namespace baize::solver::klondike
