#pragma once

#include "core/base/should_stop.hpp"
#include "core/games/solitaire/ruleset.hpp"
#include "core/play/levels.hpp"

#include <functional>

namespace baize {

struct ProvenDeal {
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::medium; // `any` only in a report, before it has been graded

    bool operator==(const ProvenDeal&) const = default;
};

// How a search stands.
struct DealSearch {
    float spent = 0;                // of its budget
    std::optional<ProvenDeal> best; // for whoever cannot wait
};

// The first deal from that seed on that has the wanted grade and is proved winnable within a small
// budget. If a few seconds' worth of nodes bring none, it is the first proven deal of any grade, or
// else empty. It is empty when stopped, and otherwise always the same.
std::optional<ProvenDeal> find_winnable_deal(const SolitaireRules& rules, std::uint64_t first_seed, Difficulty wanted,
                                             const ShouldStop& should_stop = {},
                                             const std::function<void(const DealSearch&)>& report = {});

} // namespace baize
