#include "core/games/solitaire/solve/klondike/outlook.hpp"

namespace baize::solver::klondike {
namespace {

// Subtracts one unary count of twins from another, stopping at none.
Mask minus(Mask counts, Mask taken) {
    const Mask at_least_one = taken & first_twins;
    return (counts & ~(at_least_one * 3)) | ((counts & ~taken) >> 1 & at_least_one);
}

} // namespace

bool Outlook::is_hopeless(const Situation& table) { return model_.has_twins() && !wins(table); }

// Finds parents for the cards that must lie in the columns, then for those parents, and so on.
// Returns the cards that any such arrangement uses, or nothing if there is none.
std::optional<Mask> Outlook::cards_needed(const Situation& table, Mask must_lie, Mask may_lie, Mask pinned) const {
    const Mask on_offer = model_.counted(may_lie);
    const Mask standing = model_.counted(pinned);
    while (true) {
        Mask lying = model_.counted(must_lie);
        Mask wanted = minus(lying << 4, standing);
        while ((wanted & on_offer & ~lying) != 0) {
            lying |= wanted & on_offer;
            wanted = minus(lying << 4, standing);
        }
        const Mask unmet = wanted & ~on_offer;
        if (unmet != 0 && ((unmet & ~(model_.fillers() << 4)) != 0 || size_of(unmet) > table.spaces))
            return std::nullopt;
        // A space could stand in for any parent, so none is needed for certain.
        if (model_.fillers() == model_.deck() && table.spaces > 0) return Mask{0};
        const Mask needed = may_lie & ~model_.either(on_offer & ~lying);
        // While a card lies in a column, the higher ones of its suit cannot be home.
        const Mask kept_out = model_.upwards(needed) & may_lie & ~table.talon;
        if ((kept_out & ~must_lie) == 0) return needed;
        must_lie |= kept_out;
    }
}

bool Outlook::wins(const Situation& table) {
    // Running short of effort or memory must not pass for a loss.
    if (table.pinned == 0 || winnable_.full() || !effort_.spend()) return true;
    const std::uint64_t key = scramble(table.unmoved());
    if (const bool* known = winnable_.find(key)) return *known;

    const Mask moved = model_.deck() & ~table.unmoved();
    const Mask blocked = model_.upwards(table.hidden | table.pinned);
    const auto wins_after = [&](int card, Mask used) {
        Situation next = table;
        model_.play(next, {card, false});
        next.talon &= ~used;
        return wins(next);
    };
    const auto wins_by_moving = [&](int card) {
        const Mask others = table.pinned ^ bit(card);
        const Mask may_lie = moved | table.talon;
        if (!has(model_.successors(blocked), card)) {
            const Mask lower = model_.suit_of(card) & bits_below(card);
            const auto needed = cards_needed(table, moved & blocked, may_lie & ~lower, others);
            if (needed && wins_after(card, *needed | lower)) return true;
        }
        const auto needed = cards_needed(table, (moved & blocked) | bit(card), may_lie | bit(card), others);
        return needed && wins_after(card, *needed);
    };
    bool won = false;
    for (Each card{table.pinned}; card.rest != 0 && !won; ++card) won = wins_by_moving(*card);
    winnable_.insert(key, won);
    return won;
}

} // namespace baize::solver::klondike
