#pragma once

#include "core/games/duel/referee/allotment.hpp"
#include "core/games/duel/referee/scope.hpp"

namespace baize::duel {

// The materials with which a `fuse` or `ritual` step would summon one monster.
struct Assembly {
    const Scope& scope;
    const Operation& step;
    CardId monster;

    // Whether there are enough beside what is already `allotted`, and then a zone for the monster.
    bool is_possible(Allotment allotted, bool zone_is_freed) const;
    // Those that can join `picked` and still leave a way to finish.
    CardList next_options(const CardList& picked) const;
    // Monsters for a fusion, and levels for a ritual.
    int lacking(const CardList& picked) const;

private:
    const Card& card() const { return scope.rules.card(scope.state.pieces[monster].face); }
    CardList usable() const;
    int fill_materials(const CardList& among, Allotment& allotted) const;
    bool has_zone() const;
};

// A monster's level wherever it lies, and 0 for any other card.
int level_as_material(const Scope& scope, CardId id);

} // namespace baize::duel
