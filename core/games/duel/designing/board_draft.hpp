#pragma once

#include "core/games/duel/setup.hpp"

namespace baize::duel {

using CardTest = std::function<bool(const Card&)>;

// A board that is being put together from a library, around one card. It is valid at every step: what has no
// room, or could not lie where it is wanted, is left out.
class BoardDraft {
public:
    BoardDraft(const Card& tried, const Ruleset& ruleset, const Library& library);

    const Board& board() const { return board_; }

    // The plainest other card that passes, so that it does not get in the way. Like ones take turns.
    const Card* pick(const CardTest& test) const;
    // The other cards, plainest first.
    const std::vector<const Card*>& others() const { return ranked_; }

    static bool can_lie_in(Area area, const Card& card);
    // Null if it has not been placed. It is good until the next change.
    Placement* place(Seat seat, Area area, const Card& card, std::optional<Stance> stance = {});
    Placement* place_once(Seat seat, Area area, const Card& card, std::optional<Stance> stance = {});

    // Filters are seen from `seat`.
    int count(const Selector& filter, Seat seat);
    // One more that passes. Returns its card, or null.
    const Card* add(const Selector& filter, Seat seat);
    // Changes what is counted or read until the condition holds, as far as a board can.
    void satisfy(const Condition& condition, const Card& source, Seat seat);
    void add_counters(const Selector& cards, const Card& source, Seat seat, int counters);

    // Other cards that are placed in a deck lie beneath the plain ones.
    void keep_on_top(const Card& card) { on_top_ = card.id; }
    // Plain monsters wherever there are few cards: to fight, to pay with, and to draw.
    void fill_up();

private:
    struct Found {
        std::vector<Placement>* pile;
        int index;
        Placement& placed() const { return (*pile)[index]; }
    };

    std::vector<Placement>& pile(Seat seat, Area area, bool monsters);
    std::vector<Found> find(const Selector& filter, Seat seat);
    std::vector<Found> find_counted(const Selector& cards, const Card& source, Seat seat);
    int measure(const Amount& amount, const Card& source, Seat seat);
    bool nudge(const Amount& amount, bool up, const Card& source, Seat seat);
    void top_up(Seat seat, Area area, int wanted, const CardTest& preferred, std::optional<Stance> stance = {});

    const Card& tried_;
    const Ruleset& ruleset_;
    const Library& library_;
    std::vector<const Card*> ranked_;
    std::map<const Card*, int> uses_;
    std::array<int, 2> totals_{};
    std::string on_top_;
    Board board_;
};

} // namespace baize::duel
