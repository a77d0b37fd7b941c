#pragma once

#include <cstdint>
#include <vector>

namespace baize::solver {

// How one plan has done in a race of plans, which all meet the same guesses at the unseen cards.
struct TrackRecord {
    std::vector<int> results; // one for each guess
    std::int64_t total = 0;

    void add(int result) {
        results.push_back(result);
        total += result;
    }

    // Above zero once the gap between the two is more than luck, by a `margin` of squared standard errors.
    // `doubt` is the variance to assume before any round.
    std::int64_t gap_beyond(const TrackRecord& other, int margin, std::int64_t doubt = 0) const {
        std::int64_t squares = doubt;
        for (std::size_t round = 0; round < results.size(); ++round) {
            const std::int64_t difference = results[round] - other.results[round];
            squares += difference * difference;
        }
        return (total - other.total) * (total - other.total) - margin * squares;
    }
};

} // namespace baize::solver
