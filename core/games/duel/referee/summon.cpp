#include "core/games/duel/referee/flow.hpp"

#include <utility>

namespace baize::duel {
namespace {

void report_set(const Referee& referee, CardId id) {
    const Piece& piece = referee.state.pieces[id];
    referee.report({.what = Happened::set, .seat = piece.controller, .card = id, .to = piece.zone});
    referee.raise({Occasion::set, piece.controller, referee.state.ref(id)});
    referee.settle();
    open_window_if_answerable(referee.state);
}

} // namespace

void begin_summon(const Referee& referee, const Move& move) {
    State& state = referee.state;
    const Card& card = referee.rules.card(state.pieces[move.card].face);
    const CardId id = move.act == Act::set ? referee.mix_hand(move.seat, move.card) : move.card;
    if (!card.is_monster()) {
        referee.lay_spell(id, move.seat, Stance::face_down, move.place);
        return report_set(referee, id);
    }
    ++state.sides[move.seat].summons;
    state.task = {move.act == Act::set ? Job::set : Job::summon, {state.ref(id), unknown_face, 0, move.seat}};
    state.task.wanted = referee.rules.tributes_for(card.level);
    state.task.place = move.place;
}

void continue_summon(const Referee& referee) {
    State& state = referee.state;
    const int tributes = state.task.wanted;
    if (tributes > 0 && !pick_cards(referee, {}, tributes)) return;
    for (const CardId id : state.task.picked) referee.send(id, {}, Cause::tribute);
    const CardId id = state.task.link.source.id;
    const bool setting = state.task.job == Job::set;
    const int place = state.task.place;
    state.task = {};
    referee.send(id, {Zone::monsters, state.turn_player, setting ? Stance::face_down : Stance::attack, false, place},
                 Cause::rule);
    state.pieces[id].tributes = tributes;
    if (setting) {
        report_set(referee, id);
    } else {
        announce_summon(referee, id, tributes > 0 ? How::tribute : How::normal);
    }
}

void change_position(const Referee& referee, CardId id) {
    State& state = referee.state;
    const Stance before = state.pieces[id].stance();
    state.pieces[id].turned = true;
    referee.turn(id, before == Stance::attack ? Stance::defence : Stance::attack);
    if (before == Stance::face_down) return announce_summon(referee, id, How::flip);
    referee.raise({Occasion::position_changed, state.turn_player, state.ref(id)});
    referee.settle();
    open_window_if_answerable(state);
}

void announce_summon(const Referee& referee, CardId id, How how) {
    State& state = referee.state;
    state.arriving = {state.ref(id), how};
    state.next = Beat::finish_summon;
    referee.report({.what = Happened::summoning,
                    .seat = state.turn_player,
                    .card = id,
                    .stance = state.pieces[id].stance(),
                    .how = how});
    referee.settle();
    // What the tributes caused can be answered once the summon has succeeded or failed.
    std::vector<Happening> earlier = std::exchange(state.fresh, {});
    referee.raise({Occasion::summoning, state.turn_player, state.arriving->card, how});
    open_window_if_answerable(state);
    state.fresh = std::move(earlier);
}

void finish_summon(const Referee& referee) {
    State& state = referee.state;
    const Arriving arrived = *std::exchange(state.arriving, std::nullopt);
    state.next = Beat::act;
    if (referee.rules.designs[state.pieces[arrived.card.id].face].statics != 0) referee.settle();
    if (state.still_there(arrived.card) && !state.outcome) report_summoned(referee, arrived.card.id, arrived.how);
    open_window(state);
}

void report_summoned(const Referee& referee, CardId id, How how) {
    const Seat seat = referee.state.pieces[id].controller;
    referee.report({.what = Happened::summoned, .seat = seat, .card = id, .how = how});
    if (how == How::flip) referee.raise({Occasion::flipped, seat, referee.state.ref(id)});
    referee.raise({Occasion::summoned, seat, referee.state.ref(id), how});
}

} // namespace baize::duel
