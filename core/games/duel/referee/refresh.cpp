#include "core/games/duel/referee/scope.hpp"

namespace baize::duel {
namespace {

constexpr int largest_stat = 99'999;

// Immunity is settled before silence, and that before whatever it could silence.
enum class Layer : std::uint8_t { immunity, silence, setting, adding };

bool belongs(Mod mod, bool sets, Layer layer) {
    if (mod == Mod::immune) return layer == Layer::immunity;
    if (mod == Mod::silenced) return layer == Layer::silence;
    return layer == Layer::adding || (layer == Layer::setting && sets);
}

void apply(const Change& change, Layer layer, Piece& piece) {
    piece.abilities.bits |= change.abilities;
    if (piece.zone != Zone::monsters || !piece.face_up) return;
    if (change.mod == Mod::extra_attacks) piece.extra_attacks += change.add;
    if (change.mod > Mod::level) return;
    int& number = change.mod == Mod::atk ? piece.atk : change.mod == Mod::def ? piece.def : piece.level;
    number = layer == Layer::setting ? *change.set : std::clamp(number + change.add, -(1 << 29), 1 << 29);
}

// A bit for each layer that such modifiers work in.
unsigned layers_of(unsigned mods, bool sets) {
    return ((mods & bit(Mod::immune)) != 0 ? bit(Layer::immunity) : 0) |
           ((mods & bit(Mod::silenced)) != 0 ? bit(Layer::silence) : 0) | (sets ? bit(Layer::setting) : 0) |
           bit(Layer::adding);
}

// `link` is only room to work in.
void apply_statics(const Rules& rules, State& state, CardId id, Layer layer, Link& link) {
    const Piece& source = state.pieces[id];
    if (layer > Layer::silence && source.abilities.has(Mod::silenced)) return;
    link.source = state.ref(id);
    link.face = source.face;
    link.seat = source.controller;
    const Scope scope{rules, state, link, true};
    for (const Effect& effect : rules.designs[source.face].effects) {
        if (effect.grant.empty() || !scope.holds(effect.conditions)) continue;
        const CardList affected = scope.cards(effect.affects);
        for (const Modifier& modifier : effect.grant) {
            if (!belongs(modifier.mod, modifier.changes_stat() && modifier.set, layer) ||
                !scope.holds(modifier.conditions))
                continue;
            const Change change = scope.change(modifier);
            if (effect.affects.names_player()) {
                state.sides[effect.affects.is == Subject::you ? link.seat : other(link.seat)].abilities.bits |=
                    change.abilities;
            }
            for (const CardId each : affected) {
                Piece& piece = state.pieces[each];
                if (on_field(piece.zone) && (layer == Layer::immunity || scope.reaches(each)))
                    apply(change, layer, piece);
            }
        }
    }
}

// A card that is being summoned or played does nothing yet.
bool is_in_force(const Rules& rules, const State& state, CardId id) {
    const Ref ref = state.ref(id);
    const auto plays_it = [&](const Link& link) {
        return link.source == ref && !link.later && effect_of(rules, link).mode == Mode::activate;
    };
    const bool preparing = state.task.job == Job::cost || state.task.job == Job::target;
    return !(state.arriving && state.arriving->card == ref) && !(preparing && plays_it(state.task.link)) &&
           std::ranges::none_of(state.chain, plays_it);
}

} // namespace

CardList refresh(const Rules& rules, State& state) {
    CardList fielded;
    for (Side& side : state.sides) {
        side.abilities = {};
        side.add_field_to(fielded);
    }
    CardList sources;
    for (const CardId id : fielded) {
        Piece& piece = state.pieces[id];
        const Design& design = rules.designs[piece.face];
        piece.atk = design.card.atk;
        piece.def = design.card.def;
        piece.level = design.card.level;
        piece.extra_attacks = 0;
        piece.abilities = {};
        sources.push_back_if((piece.face_up ? design.statics : 0) != 0, id);
    }
    if (sources.empty() && state.lastings.empty()) return fielded;
    sources.erase_if([&](CardId id) { return !is_in_force(rules, state, id); });
    const auto layers_of_card = [&](CardId id) {
        const Design& design = rules.designs[state.pieces[id].face];
        return layers_of(design.statics, design.sets_stats);
    };
    unsigned layers = 0;
    for (const CardId id : sources) layers |= layers_of_card(id);
    for (const Lasting& each : state.lastings) layers |= layers_of(bit(each.change.mod), each.change.set.has_value());
    Link link;
    for (const Layer layer : {Layer::immunity, Layer::silence, Layer::setting, Layer::adding}) {
        if ((layers & bit(layer)) == 0) continue;
        for (const CardId id : sources) {
            if ((layers_of_card(id) & bit(layer)) != 0) apply_statics(rules, state, id, layer, link);
        }
        for (const Lasting& lasting : state.lastings) {
            if (!belongs(lasting.change.mod, lasting.change.set.has_value(), layer)) continue;
            if (lasting.card.id == no_card) state.sides[lasting.player].abilities.bits |= lasting.change.abilities;
            if (state.still_there(lasting.card)) apply(lasting.change, layer, state.pieces[lasting.card.id]);
        }
    }
    for (const CardId id : fielded) {
        Piece& piece = state.pieces[id];
        piece.atk = std::clamp(piece.atk, 0, largest_stat);
        piece.def = std::clamp(piece.def, 0, largest_stat);
        piece.level = std::clamp(piece.level, level_range.least, level_range.most);
    }
    return fielded;
}

} // namespace baize::duel
