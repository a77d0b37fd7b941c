#include "core/games/duel/content/arena.hpp"

namespace baize {

Names names_of(Scenery /*scenery*/) {
    return words<"stands", "lava", "coral", "clouds", "trees", "tombs", "ice", "stars">;
}

Names names_of(Paving /*paving*/) { return words<"flagstones", "plates", "ripples", "hexagons", "turf", "rings">; }

void describe(Fields& fields, Arena& arena) {
    fields.version(1);
    fields.name("name", arena.name);
    fields.choice("scenery", arena.scenery);
    fields.choice("paving", arena.paving);
    fields.integer("seed", arena.seed, {1, 999});
    fields.integer("sigil", arena.sigil, {3, 16});
    fields.colour("ground", arena.ground);
    fields.colour("growth", arena.growth);
    fields.colour("floor", arena.floor);
    fields.colour("rim", arena.rim);
    fields.colour("light", arena.light);
    fields.number("shade", arena.shade, 0, 1);
}

} // namespace baize
