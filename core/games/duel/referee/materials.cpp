#include "core/games/duel/referee/materials.hpp"

namespace baize::duel {
namespace {

Scope seeing_face_down(Scope scope) {
    scope.sees_face_down = true;
    return scope;
}

int levels_of(const Scope& scope, const CardList& cards) {
    int sum = 0;
    for (const CardId id : cards) sum += level_as_material(scope, id);
    return sum;
}

bool has_fielded(const State& state, const CardList& cards) {
    return std::ranges::any_of(cards, [&](CardId id) { return state.pieces[id].zone == Zone::monsters; });
}

} // namespace

int level_as_material(const Scope& scope, CardId id) { return seeing_face_down(scope).stat(Stat::level, id); }

CardList Assembly::usable() const {
    const Scope own = seeing_face_down(scope);
    const auto serves = [&](CardId id) {
        const Piece& piece = scope.state.pieces[id];
        if (id == monster || !scope.rules.card(piece.face).is_monster() || !scope.reaches(id)) return false;
        if (step.op == Op::ritual) return !piece.abilities.cannot(Deed::be_tributed);
        return std::ranges::any_of(card().materials, [&](const Selector& each) { return own.fits(each, id); });
    };
    CardList found;
    for (const Zone zone : {Zone::hand, Zone::monsters, Zone::grave, Zone::deck}) {
        if (!step.materials_from.has(area_of(zone))) continue;
        for (const CardId id : scope.state.sides[scope.link.seat][zone]) {
            if (serves(id)) found.push_back(id);
        }
    }
    return found;
}

// How many of a fusion's materials those cards can be at once.
int Assembly::fill_materials(const CardList& among, Allotment& allotted) const {
    const Scope own = seeing_face_down(scope);
    int filled = 0;
    for (const Selector& material : card().materials) {
        CardList fitting = among;
        fitting.erase_if([&](CardId id) { return !own.fits(material, id); });
        filled += allotted.want(fitting, *material.count);
    }
    return filled;
}

bool Assembly::has_zone() const { return free_places(scope.rules, scope.state, scope.link.seat, Zone::monsters) > 0; }

int Assembly::lacking(const CardList& picked) const {
    if (step.op == Op::ritual) return card().level - levels_of(scope, picked);
    int total = 0;
    for (const Selector& material : card().materials) total += *material.count;
    return total - picked.size();
}

bool Assembly::is_possible(Allotment allotted, bool zone_is_freed) const {
    const Summoning kind = step.op == Op::fuse ? Summoning::fusion : Summoning::ritual;
    if (!card().is_monster() || card().summon != kind || on_field(scope.state.pieces[monster].zone)) return false;
    if (!allotted.withhold(monster)) return false;
    CardList cards = usable();
    if (!zone_is_freed && !has_zone() && !has_fielded(scope.state, cards)) return false;
    if (step.op == Op::fuse) return fill_materials(cards, allotted) == lacking({});
    cards.erase_if([&](CardId id) { return !allotted.is_free(id); });
    return lacking(cards) <= 0;
}

// If all of a fusion's materials can be found, so they can around any cards that can be its materials together.
CardList Assembly::next_options(const CardList& picked) const {
    const bool must_free_a_zone = !has_zone() && !has_fielded(scope.state, picked);
    CardList options = usable();
    options.erase_if([&](CardId id) {
        if (picked.contains(id) || (must_free_a_zone && scope.state.pieces[id].zone != Zone::monsters)) return true;
        if (step.op == Op::ritual) return false;
        CardList together = picked;
        together.push_back(id);
        Allotment allotted;
        return fill_materials(together, allotted) < together.size();
    });
    return options;
}

} // namespace baize::duel
