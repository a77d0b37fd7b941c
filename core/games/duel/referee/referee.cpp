#include "core/games/duel/referee/referee.hpp"

#include "core/games/duel/referee/scope.hpp"

namespace baize::duel {
namespace {

constexpr int most_life = 999'999;

unsigned hidden_from(const Piece& piece) { return (piece.visible_to(0) ? 0U : 1U) | (piece.visible_to(1) ? 0U : 2U); }

void listen(const Referee& referee, CardId id, const Happening& happening) {
    State& state = referee.state;
    Piece& piece = state.pieces[id];
    const Design& design = referee.rules.designs[piece.face];
    if ((design.triggers & bit(happening.what)) == 0 || piece.abilities.has(Mod::silenced)) return;
    const bool awake = on_field(piece.zone) ? piece.face_up : piece.zone != Zone::nowhere;
    for (int i = 0; i < count_of(design.effects); ++i) {
        const Effect& effect = design.effects[i];
        if (effect.mode != Mode::trigger || design.traits[i].head != i) continue;
        const bool departure =
            happening.what == Occasion::moved && effect.on.card.is == Subject::self && !on_field(piece.zone);
        if (!departure && (!awake || area_of(piece.zone) != effect.from)) continue;
        const Link link{state.ref(id), piece.face, i, piece.controller, happening};
        if (!Scope{referee.rules, state, link}.matches(effect.on, happening)) continue;
        referee.reveal(id);
        state.waiting.push_back(link);
    }
}

void deal_faces_anew(const Referee& referee, const CardList& ids, std::vector<int>& order) {
    std::vector<Face> faces;
    for (const CardId id : ids) {
        order.push_back(count_of(faces));
        faces.push_back(referee.state.pieces[id].face);
    }
    referee.shuffle(order);
    for (int i = 0; i < ids.size(); ++i) {
        Piece& piece = referee.state.pieces[ids[i]];
        piece.face = faces[order[i]];
        piece.known = false;
        ++piece.stamp;
    }
}

bool cannot_stay(const State& state, const Piece& piece) {
    const bool host_lost =
        piece.host.id != no_card && (!state.still_there(piece.host) || !state.pieces[piece.host.id].face_up);
    return host_lost || piece.abilities.has(Mod::self_destruct);
}

CardId first_to_go(const State& state, const CardList& fielded) {
    const auto* found = std::ranges::find_if(fielded, [&](CardId id) { return cannot_stay(state, state.pieces[id]); });
    return found == fielded.end() ? no_card : *found;
}

} // namespace

int first_free_place(const Rules& rules, const State& state, Seat seat, Zone zone, int wished) {
    unsigned taken = 0;
    for (const CardId id : state.sides[seat][zone]) taken |= bit(state.pieces[id].place);
    const int places = zone == Zone::monsters ? rules.zones.monsters : zone == Zone::spells ? rules.zones.spells : 1;
    if (wished != any_place && wished < places && (taken & bit(wished)) == 0) return wished;
    for (int i = 0; i < places; ++i) {
        const int place = places / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);
        if ((taken & bit(place)) == 0) return place;
    }
    assert(false);
    return 0;
}

void Referee::report(Event event) const {
    if (!events) return;
    if (event.card != no_card && event.face == unknown_face) {
        event.face = state.pieces[event.card].face;
        event.secret = hidden_from(state.pieces[event.card]);
    }
    if (event.other != no_card && event.other_face == unknown_face) {
        event.other_face = state.pieces[event.other].face;
        event.other_secret = hidden_from(state.pieces[event.other]);
    }
    events->push_back(event);
}

void Referee::raise(const Happening& happening) const {
    const unsigned what = bit(happening.what);
    if ((rules.answered & what) != 0) state.fresh.push_back(happening);
    if ((rules.triggers & what) == 0) return;
    const CardId subject = happening.card.id;
    const CardId mover = happening.what == Occasion::moved ? subject : no_card;
    const bool is_heeded = (rules.heeded & what) != 0;
    if (subject != no_card && (subject == mover || !is_heeded)) listen(*this, subject, happening);
    if (!is_heeded) return;
    CardList listeners;
    for (const Side& side : state.sides) {
        side.add_field_to(listeners);
        if ((rules.off_field_triggers & what) == 0) continue;
        for (const Zone zone : {Zone::hand, Zone::grave}) {
            for (const CardId id : side[zone]) listeners.push_back(id);
        }
    }
    for (const CardId id : listeners) {
        if ((rules.designs[state.pieces[id].face].triggers & what) != 0 && id != mover) listen(*this, id, happening);
    }
}

Rng Referee::luck() const {
    if (secret_luck) return Rng((*secret_luck)());
    Rng rng(state.luck);
    state.luck = rng.next();
    return rng;
}

void Referee::shuffle(std::vector<int>& items) const {
    if (!secret_luck) return luck().shuffle(items);
    // Fresh luck for each card, or the first few drawn would tell of the rest.
    for (int last = count_of(items) - 1; last > 0; --last) std::swap(items[last], items[luck().below(last + 1)]);
}

void Referee::send(CardId id, Destination to, Cause cause, std::optional<How> how) const {
    Piece& piece = state.pieces[id];
    const Piece old = piece;
    if (old.zone != Zone::nowhere) state.sides[old.controller][old.zone].erase(id);
    if (old.zone == Zone::monsters) ++state.sides[old.controller].monster_changes;
    const Card& card = rules.card(old.face);
    if (card.is_fusion() && (to.zone == Zone::hand || to.zone == Zone::deck)) to.zone = Zone::extra;
    const bool vanishes = to.zone != Zone::monsters && card.is_token();
    const Zone zone = vanishes ? Zone::nowhere : to.zone;
    const bool fielded = on_field(zone);
    piece = {old.face, old.owner, fielded ? to.seat : old.owner, zone};
    piece.face_up =
        fielded ? to.stance != Stance::face_down : zone != Zone::hand && zone != Zone::deck && zone != Zone::extra;
    piece.defence = zone == Zone::monsters && to.stance != Stance::attack;
    piece.known = !piece.face_up && old.is_public();
    piece.stamp = old.stamp + 1;
    piece.arrived = state.turn;
    Side& side = state.sides[piece.controller];
    if (fielded) piece.place = first_free_place(rules, state, to.seat, zone, to.place);
    if (zone == Zone::monsters) ++side.monster_changes;
    if (!vanishes) {
        if (to.bottom) {
            side[zone].push_front(id);
        } else {
            side[zone].push_back(id);
        }
    }

    const bool drawn = old.zone == Zone::deck && zone == Zone::hand && cause == Cause::rule;
    report({.what = drawn ? Happened::drew : Happened::moved,
            .seat = piece.controller,
            .card = id,
            .place = piece.place,
            .from = old.zone,
            .to = zone,
            .stance = piece.stance(),
            .cause = cause,
            .how = how,
            .face = old.face,
            .secret = hidden_from(old) & hidden_from(piece)});
    // Drawing, summoning, setting and playing have occasions of their own.
    if (!drawn && !fielded)
        raise({Occasion::moved, old.controller, state.ref(id), how, cause, area_of(old.zone), area_of(zone)});
}

void Referee::lay_spell(CardId id, Seat seat, Stance stance, int place) const {
    const bool field = rules.card(state.pieces[id].face).subtype == Subtype::field;
    const CardList& old = state.sides[seat][Zone::field_spell];
    if (field && !old.empty()) send(old.back(), {}, Cause::rule);
    send(id, {field ? Zone::field_spell : Zone::spells, seat, stance, false, place}, Cause::rule);
}

CardId Referee::make_token(Face face, Seat seat) const {
    auto spare = std::ranges::find(state.pieces, Zone::nowhere, &Piece::zone);
    if (spare == state.pieces.end()) spare = state.pieces.emplace(spare);
    spare->face = face;
    spare->owner = spare->controller = seat;
    spare->face_up = true;
    return static_cast<CardId>(spare - state.pieces.begin());
}

void Referee::hand_over(CardId id, Seat seat) const {
    Piece& piece = state.pieces[id];
    state.sides[piece.controller][Zone::monsters].erase(id);
    piece.place = first_free_place(rules, state, seat, Zone::monsters);
    piece.controller = seat;
    piece.known = !piece.face_up;
    state.sides[seat][Zone::monsters].push_back(id);
    for (Side& side : state.sides) ++side.monster_changes;
    report({.what = Happened::controlled, .seat = seat, .card = id, .place = piece.place});
}

void Referee::turn(CardId id, Stance stance) const {
    Piece& piece = state.pieces[id];
    if (stance == Stance::face_down) {
        std::erase_if(state.lastings, [&](const Lasting& each) { return each.card.id == id && !each.returns_to; });
        piece.counters = 0;
    }
    piece.face_up = stance != Stance::face_down;
    piece.known = !piece.face_up;
    piece.defence = piece.zone == Zone::monsters && stance != Stance::attack;
    report({.what = Happened::turned, .seat = piece.controller, .card = id, .to = piece.zone, .stance = stance});
}

void Referee::reveal(CardId id) const {
    Piece& piece = state.pieces[id];
    if (piece.is_public()) return;
    piece.known = true;
    report({Happened::revealed, piece.controller, id});
}

int Referee::draw(Seat seat, int count) const {
    Side& side = state.sides[seat];
    const int drawn = std::clamp(count, 0, side[Zone::deck].size());
    for (int i = 0; i < drawn; ++i) send(side[Zone::deck].back(), {Zone::hand}, Cause::rule);
    if (drawn < count && rules.deck.lose_when_empty) side.failed_to_draw = true;
    if (drawn > 0) raise({.what = Occasion::drew, .player = seat, .amount = drawn});
    return drawn;
}

void Referee::shuffle_deck(Seat seat, const CardList& kept) const {
    CardList ids = state.sides[seat][Zone::deck];
    ids.erase_if([&](CardId id) { return kept.contains(id); });
    std::vector<int> order;
    deal_faces_anew(*this, ids, order);
    report({.what = Happened::shuffled, .seat = seat, .from = Zone::deck});
}

CardId Referee::mix_hand(Seat seat, CardId id) const {
    CardList& hand = state.sides[seat][Zone::hand];
    if (hand.size() < 2 || std::ranges::none_of(hand, [&](CardId each) { return state.pieces[each].known; })) return id;
    const CardList before = hand;
    std::vector<int> order;
    deal_faces_anew(*this, before, order);
    // The holder's cards keep their order; the other seat sees the hand sorted by id.
    CardId renamed = no_card;
    hand.clear();
    for (int i = 0; i < before.size(); ++i) {
        hand.push_back(before[static_cast<int>(std::ranges::find(order, i) - order.begin())]);
        if (before[i] == id) renamed = hand.back();
    }
    report({.what = Happened::shuffled, .seat = seat, .from = Zone::hand});
    return renamed;
}

void Referee::damage(Seat seat, int amount, Cause cause, Ref source) const {
    if (amount <= 0) return;
    int& life = state.sides[seat].life;
    life = std::max(life - amount, 0);
    report({.what = Happened::damaged, .seat = seat, .amount = amount, .other_amount = life, .cause = cause});
    raise({.what = Occasion::damaged, .player = seat, .card = source, .cause = cause, .amount = amount});
}

void Referee::heal(Seat seat, int amount, Ref source) const {
    if (amount <= 0) return;
    int& life = state.sides[seat].life;
    life = std::min(life + amount, most_life);
    report({.what = Happened::healed, .seat = seat, .amount = amount, .other_amount = life, .cause = Cause::effect});
    raise({.what = Occasion::healed, .player = seat, .card = source, .cause = Cause::effect, .amount = amount});
}

void Referee::pay(Seat seat, int amount) const {
    if (amount <= 0) return;
    const int left = state.sides[seat].life -= amount;
    report({.what = Happened::paid, .seat = seat, .amount = amount, .other_amount = left, .cause = Cause::cost});
}

void Referee::expire(const std::function<bool(const Lasting&)>& is_over) const {
    for (int i = count_of(state.lastings) - 1; i >= 0; --i) {
        const Lasting lasting = state.lastings[i];
        const bool card_left = lasting.card.id != no_card && !state.still_there(lasting.card);
        if (!card_left && !is_over(lasting)) continue;
        state.lastings.erase(state.lastings.begin() + i);
        if (card_left || !lasting.returns_to || state.pieces[lasting.card.id].controller == lasting.returns_to)
            continue;
        if (free_places(rules, state, *lasting.returns_to, Zone::monsters) > 0) {
            hand_over(lasting.card.id, *lasting.returns_to);
        } else {
            send(lasting.card.id, {}, Cause::rule);
        }
    }
}

void Referee::settle() const {
    const auto source_left = [this](const Lasting& lasting) {
        if (lasting.until != Until::source_leaves) return false;
        const Piece& source = state.pieces[lasting.source.id];
        return !state.still_there(lasting.source) || !on_field(source.zone) || !source.face_up;
    };
    while (true) {
        if (!state.lastings.empty()) expire(source_left);
        const CardId id = first_to_go(state, refresh(rules, state));
        if (id == no_card) break;
        destroy(id, Cause::rule);
    }
    const auto has_lost = [&](Seat seat) { return state.sides[seat].life <= 0 || state.sides[seat].failed_to_draw; };
    if (state.outcome || (!has_lost(0) && !has_lost(1))) return;
    const Ending why = std::min(state.sides[0].life, state.sides[1].life) <= 0 ? Ending::life : Ending::deck_out;
    finish({why, has_lost(0) && has_lost(1) ? std::nullopt : std::optional<Seat>(has_lost(0) ? 1 : 0)});
}

void Referee::finish(Outcome outcome) const {
    state.outcome = outcome;
    state.prompt = Prompt::none;
    report({Happened::ended, outcome.winner.value_or(0)});
}

} // namespace baize::duel
