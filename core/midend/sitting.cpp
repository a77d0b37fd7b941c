#include "core/midend/sitting.hpp"

namespace baize {

bool Sitting::at_stake() const {
    return slot.counts() && begun() && !recorded && !game->status().over && !conduct.rules_changed;
}

std::optional<GameResult> result_of(const Sitting& sitting, LocalMoment now, const Catalog& catalog) {
    if (sitting.recorded || !sitting.begun() || sitting.slot.kind == SlotKind::playtest) return std::nullopt;
    return sitting.game->completed({.id = sitting.id,
                                    .slot = sitting.slot,
                                    .key = sitting.game->key(),
                                    .name = sitting.game->name(),
                                    .started = sitting.started,
                                    .ended = now,
                                    .elapsed = sitting.elapsed,
                                    .conduct = sitting.conduct},
                                   catalog);
}

} // namespace baize
