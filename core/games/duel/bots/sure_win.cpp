#include "core/games/duel/bots/sure_win.hpp"

#include "core/games/duel/bots/judge.hpp"
#include "core/games/duel/referee/flow.hpp"

#include <deque>
#include <unordered_map>

namespace baize::duel {
namespace {

struct Digest {
    std::uint64_t value = 0;

    void operator()(auto... numbers) {
        ((value = (value + static_cast<std::uint64_t>(numbers) + 1) * 0x9E3779B97F4A7C15ULL), ...);
        value ^= value >> 29;
    }
};

// Equal for positions that different orders of the same moves reach.
std::uint64_t key_of(const State& state) {
    std::uint64_t sum = 0;
    const auto add = [&](auto... numbers) {
        Digest digest;
        digest(numbers...);
        sum += scramble(digest.value);
    };
    for (CardId id = 0; id < count_of(state.pieces); ++id) {
        const Piece& piece = state.pieces[id];
        if (on_field(piece.zone)) {
            add(id, piece.face, piece.controller, piece.stance(), piece.attacks, piece.turned, piece.counters,
                piece.host.id, piece.arrived);
        } else if (piece.zone != Zone::deck) {
            add(piece.face, piece.zone, piece.owner);
        }
    }
    for (const Lasting& each : state.lastings)
        add(each.card.id, each.player, each.change.mod, each.change.add, each.change.set.value_or(-1),
            each.change.abilities, each.until);
    for (const Use& use : state.uses) add(use.source.id, use.source.stamp, use.face, use.effect);
    Digest digest{sum};
    const auto add_link = [&](const Link& link) {
        digest(link.source.id, link.effect, link.event.card.id, link.event.amount, link.effect_negated,
               link.activation_negated, link.roll, link.last_step_worked);
        for (const Ref target : link.targets) digest(target.id);
        for (const Ref previous : link.previous) digest(previous.id, 0);
    };
    for (const auto* links : {&state.chain, &state.waiting, &state.joining, &state.delayed}) {
        digest(links->size());
        std::ranges::for_each(*links, add_link);
    }
    for (const Side& side : state.sides)
        digest(side.life, side.summons, side[Zone::deck].empty() ? no_card : side[Zone::deck].back());
    digest(state.luck, state.phase, state.next, state.prompt, state.to_move, state.window_open ? state.passes : -1);
    for (const Happening& each : state.answerable) digest(each.what, each.card.id, each.amount);
    const Task& task = state.task;
    digest(task.job, task.step, task.agreed, task.chosen, task.assembling);
    add_link(task.link);
    for (const CardId id : task.picked) digest(id);
    if (const auto& attack = state.attack)
        digest(attack->attacker.id, attack->defender.id, attack->negated, attack->monster_changes);
    return digest.value;
}

class Search {
public:
    Search(const Rules& rules, const State& root, std::int64_t most_nodes, bool thorough, const ShouldStop& is_time_up)
        : rules_(rules), seat_(root.to_move), turn_(root.turn), left_(most_nodes), thorough_(thorough),
          is_time_up_(is_time_up) {}

    std::int64_t left() const { return left_; }

    // Setting cards and taking cover seldom win on the spot, and multiply the positions.
    bool considers(const State& state, const Move& move) const {
        if (thorough_ || move.seat != seat_) return true;
        return move.act != Act::set && move.act != Act::end &&
               (move.act != Act::turn || state.pieces[move.card].defence);
    }

    bool wins_after(const State& state, const Move& move, std::size_t depth) {
        if (says_stop(is_time_up_)) left_ = 0;
        if (left_ <= 0) return false;
        --left_;
        if (depth == plies_.size()) plies_.emplace_back();
        auto& [next, moves] = plies_[depth];
        next = state;
        advance({rules_, next, nullptr, true}, move);
        if (next.outcome) return next.outcome->winner == seat_;
        if (next.turn != turn_) return false;
        const std::uint64_t key = key_of(next);
        // A position that is met again on the way to itself counts as no win.
        if (const auto [known, added] = results_.try_emplace(key, false); !added) return known->second;
        list_choices(rules_, next, moves);
        const bool mine = next.to_move == seat_;
        bool won = !mine;
        for (int i = 0; i < count_of(moves) && won != mine; ++i) {
            if (considers(next, moves[i]) && !repeats_earlier(next, moves, i))
                won = wins_after(next, moves[i], depth + 1);
        }
        return results_[key] = won;
    }

private:
    const Rules& rules_;
    Seat seat_;
    int turn_;
    std::int64_t left_;
    bool thorough_;
    const ShouldStop& is_time_up_;
    std::deque<std::pair<State, std::vector<Move>>> plies_;
    std::unordered_map<std::uint64_t, bool> results_;
};

} // namespace

WinSearch find_sure_win(const Rules& rules, std::span<const State> worlds, std::int64_t most_nodes,
                        const ShouldStop& is_time_up) {
    std::vector<Move> moves;
    list_choices(rules, worlds.front(), moves);
    // Acts that end the matter come first, so that a won duel is not drawn out.
    std::ranges::stable_partition(moves, [](const Move& move) {
        return move.act == Act::attack || move.act == Act::battle || move.act == Act::pass;
    });
    WinSearch result;
    for (const bool thorough : {false, true}) {
        Search search(rules, worlds.front(), most_nodes - result.nodes, thorough, is_time_up);
        const auto winner = std::ranges::find_if(moves, [&](const Move& move) {
            return std::ranges::all_of(worlds, [&](const State& world) {
                return search.considers(world, move) && !check_move(rules, world, move) &&
                       search.wins_after(world, move, 0);
            });
        });
        result.nodes = most_nodes - search.left();
        if (winner != moves.end()) result.move = *winner;
        if (result.move || search.left() <= 0) return result;
    }
    result.exhausted = true;
    return result;
}

} // namespace baize::duel
