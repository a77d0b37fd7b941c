#pragma once

#include "core/games/duel/referee/legality.hpp"

namespace baize::duel {

// Whether the effect's costs can all be paid, and leave the materials that it begins with.
Objection check_costs(const Scope& scope);

// Takes out the options for the cost in hand that the rest of the cost, or the materials, cannot do without.
void spare_what_is_needed(const Scope& scope, CardList& options);

} // namespace baize::duel
