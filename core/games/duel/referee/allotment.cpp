#include "core/games/duel/referee/allotment.hpp"

#include <utility>

namespace baize::duel {

// A free card, or else one whose holder can take another in its place.
bool Allotment::fill(int need, unsigned& visited) {
    visited |= bit(need);
    const CardList& options = needs_[need];
    const auto can_be_spared = [&](CardId id) {
        const int holder = holders_[id]; // NOLINT(bugprone-signed-char-misuse)
        return holder >= 0 && (visited & bit(holder)) == 0 && fill(holder, visited);
    };
    const auto* found = std::ranges::find_if(options, [&](CardId id) { return is_free(id); });
    if (found == options.end() && rearranges_) found = std::ranges::find_if(options, can_be_spared);
    if (found == options.end()) return false;
    holders_[*found] = static_cast<std::int8_t>(need);
    return true;
}

int Allotment::want(const CardList& options, int count) {
    needs_.push_back(options);
    for (int got = 0; got < count; ++got) {
        unsigned visited = 0;
        if (!fill(count_of(needs_) - 1, visited)) return got;
    }
    return count;
}

bool Allotment::withhold(CardId id) {
    const std::int8_t holder = std::exchange(holders_[id], withheld);
    unsigned visited = 0;
    return holder < 0 || !rearranges_ || fill(holder, visited);
}

} // namespace baize::duel
