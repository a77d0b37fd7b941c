#include "core/games/solitaire/solve/klondike/gestures.hpp"

#include "core/games/solitaire/solve/guesses.hpp"

namespace baize::solver::klondike {
namespace {

using namespace piles;

// Where a face-up card is, and how many cards go with it. A count of 0 means that it is not to hand.
Gesture grip_on(const State& state, Card card) {
    for (int i = 0; i < state.count(Area::tableau); ++i) {
        const Pile column = state[spot(Area::tableau, i)];
        const auto piece = std::ranges::find(column, card, &Piece::card);
        if (piece != column.end()) return {spot(Area::tableau, i), {}, static_cast<int>(column.end() - piece)};
    }
    const auto tops = [&](const Pile pile) { return !pile.empty() && pile.back().card == card; };
    for (int i = 0; i < state.count(Area::foundation); ++i) {
        if (tops(state[spot(Area::foundation, i)])) return {spot(Area::foundation, i), {}, 1};
    }
    return {spot(Area::waste), {}, tops(state.waste()) ? 1 : 0};
}

// To a parent if there is one, and else, where allowed, to a space.
std::optional<Gesture> with_target(const CompiledRules& rules, const State& state, Gesture grip, Area area,
                                   bool may_fill) {
    std::optional<Gesture> to_space;
    for (int i = 0; i < state.count(area); ++i) {
        grip.to = spot(area, i);
        if (check_move(rules, state, grip)) continue;
        if (!state[grip.to].empty()) return grip;
        if (may_fill && !to_space) to_space = grip;
    }
    return to_space;
}

// The model counts on every run lying on a parent where it can, and not taking up a space.
Gesture clear_a_space(const CompiledRules& rules, const State& state) {
    for (int i = 0;; ++i) {
        assert(i < state.count(Area::tableau));
        const Pile column = state[spot(Area::tableau, i)];
        if (column.empty() || !column[0].face_up) continue;
        const Gesture grip{spot(Area::tableau, i), {}, count_of(column)};
        if (const auto merge = with_target(rules, state, grip, Area::tableau, false)) return *merge;
    }
}

// The swings from this position to those cards being home, found by always going on from the
// nearest position so far.
std::vector<int> swings_to(const Model& model, Situation table, Mask goal) {
    std::vector<Swing> swings{{table.home}};
    std::vector<int> open;
    int at = 0;
    while (swings[at].home != goal) {
        table.home = swings[at].home;
        for (const int card : Each{model.options(table).swings}) {
            if (std::ranges::find(swings, table.home ^ bit(card), &Swing::home) != swings.end()) continue;
            open.push_back(count_of(swings));
            swings.push_back({table.home ^ bit(card), at});
        }
        assert(!open.empty());
        const auto nearest = std::ranges::min_element(open, {}, [&](int i) { return size_of(swings[i].home ^ goal); });
        at = *nearest;
        open.erase(nearest);
    }
    std::vector<int> cards;
    for (; at != 0; at = swings[at].before) cards.push_back(lowest(swings[at].home ^ swings[swings[at].before].home));
    std::ranges::reverse(cards);
    return cards;
}

// A gesture on the way to a card's move. `arrives` says whether it is the move itself.
struct NextGesture {
    Gesture gesture;
    bool arrives = false;
};

NextGesture next_gesture(const CompiledRules& rules, const State& state, Card card, bool to_home) {
    Gesture grip = grip_on(state, card);
    if (grip.count == 0) return {draw_gesture};
    if (to_home && grip.count == 1) return {with_target(rules, state, grip, Area::foundation, true).value(), true};
    if (to_home) --grip.count;
    const auto move = with_target(rules, state, grip, Area::tableau, true);
    return move ? NextGesture{*move, !to_home} : NextGesture{clear_a_space(rules, state)};
}

} // namespace

void move_card(const CompiledRules& rules, State& state, Card card, bool to_home, std::vector<Gesture>& gestures) {
    for (NextGesture next; !next.arrives;) {
        next = next_gesture(rules, state, card, to_home);
        gestures.push_back(next.gesture);
        advance<Engine>(rules, state, next.gesture);
    }
}

std::vector<Gesture> write_out(const Model& model, State state, const std::vector<Stride>& line) {
    std::vector<Gesture> gestures;
    Situation table = model.start();
    const auto move_numbered = [&](int card, bool to_home) {
        move_card(model.rules(), state, model.card_numbered(card), to_home, gestures);
    };
    const auto swing_to = [&](Mask home) {
        for (const int card : swings_to(model, table, home)) {
            move_numbered(card, !has(table.home, card));
            table.home ^= bit(card);
        }
    };
    for (const auto& [home, move] : line) {
        swing_to(home);
        move_numbered(move.card, move.to_home);
        model.play(table, move);
    }
    swing_to(model.deck());
    return gestures;
}

} // namespace baize::solver::klondike
