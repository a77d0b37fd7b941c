#include "core/games/duel/referee/scope.hpp"

namespace baize::duel {
namespace {

constexpr std::int64_t largest_amount = 999'999;

bool compare(int left, Comparison is, int right) {
    switch (is) {
    case Comparison::equal: return left == right;
    case Comparison::unequal: return left != right;
    case Comparison::less: return left < right;
    case Comparison::at_most: return left <= right;
    case Comparison::more: return left > right;
    default: return left >= right;
    }
}

std::optional<How> wider_kind(std::optional<How> how) {
    if (how == How::tribute) return How::normal;
    return how == How::fusion || how == How::ritual ? How::special : how;
}

Zone zone_of(Area area) {
    if (area == Area::hand) return Zone::hand;
    if (area == Area::deck) return Zone::deck;
    if (area == Area::extra) return Zone::extra;
    return area == Area::grave ? Zone::grave : Zone::exile;
}

} // namespace

bool Scope::face_fits(const Selector& filter, CardId id) const {
    const Piece& piece = state.pieces[id];
    if (!can_read(piece) || !fits_but_for_stats(filter, rules.card(piece.face))) return false;
    return !filter.reads_stats() ||
           filter.admits_stats(stat(Stat::level, id), stat(Stat::atk, id), stat(Stat::def, id));
}

bool Scope::fits(const Selector& filter, CardId id) const {
    const Piece& piece = state.pieces[id];
    const bool fielded = on_field(piece.zone);
    const bool monster = piece.zone == Zone::monsters;
    if (filter.not_self && id == link.source.id) return false;
    if (filter.face && (!fielded || piece.face_up != (filter.face == Facing::up))) return false;
    if (filter.arrived && (piece.arrived == state.turn) != (filter.arrived == Arrival::this_turn)) return false;
    if (filter.position) {
        const bool so = filter.position == Stance::defence ? piece.defence : piece.stance() == filter.position;
        if (!monster || !so) return false;
    }
    // On the field, the zone tells a monster from the rest even when it lies face down.
    if (fielded && filter.kind && monster != (filter.kind == KindFilter::monster)) return false;
    return (!filter.reads_face() && (fielded || !filter.kind)) || face_fits(filter, id);
}

bool Scope::admits(const Selector& filter, CardId id) const {
    const Piece& piece = state.pieces[id];
    return piece.zone != Zone::nowhere && filter.looks_in(area_of(piece.zone)) &&
           includes(filter.side, piece.controller) && fits(filter, id);
}

Ref Scope::referred(Subject subject) const {
    switch (subject) {
    case Subject::self: return link.source;
    case Subject::host: return state.still_there(link.source) ? state.pieces[link.source.id].host : Ref{};
    case Subject::attacker: return state.attack ? state.attack->attacker : Ref{};
    case Subject::defender: return state.attack ? state.attack->defender : Ref{};
    case Subject::event_card: return link.event.card;
    case Subject::target: return link.targets.empty() ? Ref{} : link.targets.front();
    case Subject::previous: return link.previous.empty() ? Ref{} : link.previous.front();
    default: return {};
    }
}

void Scope::find_in(Area area, const Selector& filter, const Side& side, CardList& found) const {
    const auto search = [&](Zone zone) {
        for (const CardId id : side[zone]) {
            if (fits(filter, id)) found.push_back(id);
        }
    };
    if (area != Area::field) return search(zone_of(area));
    if (!filter.kind || filter.kind == KindFilter::monster) search(Zone::monsters);
    if (filter.kind == KindFilter::monster) return;
    search(Zone::spells);
    search(Zone::field_spell);
}

CardList Scope::cards(const Selector& selector) const {
    CardList found;
    const auto add = [&](Ref ref) {
        if (state.still_there(ref) && state.pieces[ref.id].zone != Zone::nowhere) found.push_back(ref.id);
    };
    if (selector.is == Subject::target || selector.is == Subject::previous) {
        std::ranges::for_each(selector.is == Subject::target ? link.targets : link.previous, add);
    } else if (!selector.is_filter()) {
        add(referred(selector.is));
    } else {
        for (const Seat seat : {other(link.seat), link.seat}) {
            if (!includes(selector.side, seat)) continue;
            find_in(selector.zone, selector, state.sides[seat], found);
            if (selector.also_in.empty()) continue;
            for (const Area area : {Area::field, Area::hand, Area::deck, Area::grave, Area::exile, Area::extra}) {
                if (area != selector.zone && selector.also_in.has(area))
                    find_in(area, selector, state.sides[seat], found);
            }
        }
    }
    return found;
}

int Scope::stat(Stat stat, CardId id) const {
    const Piece& piece = state.pieces[id];
    if (!can_read(piece)) return 0;
    const Card& card = rules.card(piece.face);
    if (!card.is_monster()) return 0;
    const bool changed = piece.zone == Zone::monsters && !standing;
    if (stat == Stat::atk) return changed ? piece.atk : card.atk;
    if (stat == Stat::def) return changed ? piece.def : card.def;
    return changed ? piece.level : card.level;
}

std::int64_t Scope::source_of(const Amount& amount) const {
    std::int64_t sum = 0;
    if (amount.life) {
        for (const Seat seat : {0, 1}) sum += includes(*amount.life, seat) ? state.sides[seat].life : 0;
    } else if (amount.count.given()) {
        sum = cards(amount.count).size();
    } else if (amount.counters.given()) {
        for (const CardId id : cards(amount.counters)) sum += state.pieces[id].counters;
    } else if (amount.stat) {
        const CardList present = cards(amount.of);
        for (const CardId id : present) sum += stat(*amount.stat, id);
        // "Destroy it, and deal damage equal to its ATK" reads the card where it has gone.
        const CardId gone = present.empty() ? referred(amount.of.is).id : no_card;
        if (gone != no_card && state.pieces[gone].is_public()) sum = stat(*amount.stat, gone);
    } else if (amount.event_amount) {
        sum = link.event.amount;
    } else if (amount.roll) {
        sum = link.roll;
    }
    return sum;
}

int Scope::amount(const Amount& amount) const {
    if (amount.sources() == 0) return amount.plus;
    const std::int64_t total = source_of(amount) * amount.times / amount.divide + amount.plus;
    return static_cast<int>(std::clamp(total, -largest_amount, largest_amount));
}

bool Scope::all_hold(const std::vector<Condition>& conditions) const {
    return std::ranges::all_of(
        conditions, [&](const Condition& each) { return compare(amount(each.left), each.is, amount(each.right)); });
}

bool Scope::is_about(const Selector& selector, const Happening& happening) const {
    const auto is = [&](CardId id) {
        if (id == no_card) return false;
        if (!selector.is_filter()) return referred(selector.is).id == id;
        const Piece& piece = state.pieces[id];
        const Seat side = happening.what == Occasion::moved ? happening.player : piece.controller;
        const bool readable = piece.is_public() || on_field(piece.zone) || (!selector.kind && !selector.reads_face());
        return includes(selector.side, side) && readable && fits(selector, id);
    };
    const bool battle = happening.what == Occasion::battle_step && state.attack;
    return is(happening.card.id) || (battle && is(state.attack->defender.id));
}

bool Scope::matches(const Cue& cue, const Happening& happening) const {
    if (cue.event != happening.what || !includes(cue.player, happening.player)) return false;
    if (cue.how && cue.how != happening.how && cue.how != wider_kind(happening.how)) return false;
    if (cue.does && cue.event == Occasion::activated && !happening.doings.has(*cue.does)) return false;
    return (!cue.cause || cue.cause == happening.cause) && (!cue.from || cue.from == happening.from) &&
           (!cue.to || cue.to == happening.to) && (!cue.phase || cue.phase == happening.phase) &&
           (!cue.step || cue.step == happening.step) && (!cue.card.given() || is_about(cue.card, happening));
}

Change Scope::change(const Modifier& modifier) const {
    const Mod mod = modifier.mod;
    if (modifier.changes_stat()) return {mod, amount(modifier.add), modifier.set};
    if (mod == Mod::extra_attacks) return {mod, modifier.amount};
    if (mod == Mod::survives) return {mod, 0, {}, Abilities::bit_of(modifier.against)};
    if (mod == Mod::immune) return {mod, 0, {}, Abilities::bit_of(modifier.kind)};
    return {mod, 0, {}, mod == Mod::cannot ? Abilities::bit_of(modifier.act) : Abilities::bit_of(mod)};
}

} // namespace baize::duel
