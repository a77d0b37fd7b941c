#include "core/games/duel/room/duel_sight.hpp"

#include "core/games/duel/referee/legality.hpp"
#include "core/games/duel/referee/triggers.hpp"

#include <ranges>

namespace baize::room {
namespace {

using duel::Job;
using duel::Zone;

duel::Piece piece_seen(const duel::Piece& piece, bool face_too) {
    duel::Piece seen{.owner = piece.owner,
                     .controller = piece.controller,
                     .zone = piece.zone,
                     .face_up = piece.face_up,
                     .defence = piece.defence,
                     .known = piece.known,
                     .turned = piece.turned,
                     .place = piece.place,
                     .stamp = piece.stamp,
                     .arrived = piece.arrived,
                     .attacks = piece.attacks,
                     .tributes = piece.tributes,
                     .counters = piece.counters,
                     .host = piece.host,
                     .extra_attacks = piece.extra_attacks,
                     .abilities = piece.abilities};
    if (!face_too) return seen;
    seen.face = piece.face;
    seen.atk = piece.atk;
    seen.def = piece.def;
    seen.level = piece.level;
    return seen;
}

// A card is shown before its effect is offered or started, so a link's face is public.
duel::Link link_seen(const duel::Link& link) {
    return {.source = link.source,
            .face = link.face,
            .effect = link.effect,
            .seat = link.seat,
            .later = link.later,
            .targets = link.targets,
            .effect_negated = link.effect_negated,
            .activation_negated = link.activation_negated};
}

duel::Task task_seen(const duel::Task& task, bool is_asked) {
    duel::Task seen{.job = task.job, .step = task.step};
    if (task.job >= Job::offer && task.job != Job::resolve) seen.link = link_seen(task.link);
    if (!is_asked) return seen;
    if (task.job == Job::summon || task.job == Job::set) seen.link.source = task.link.source;
    seen.wanted = task.wanted;
    seen.may_stop = task.may_stop;
    seen.picked = task.picked;
    seen.assembling = task.assembling;
    return seen;
}

duel::Event event_seen(duel::Event event, std::optional<Seat> seat) {
    for (const Seat each : {0, 1}) {
        if (!seat || each == seat) event = seen_by(event, each);
    }
    event.secret = event.other_secret = 0;
    return event;
}

} // namespace

DuelUpdate sight_of(const duel::Rules& rules, const duel::State& state, std::span<const duel::Event> events,
                    std::optional<Seat> seat) {
    const bool is_asked = !state.outcome && seat == state.to_move;
    DuelUpdate update;
    update.view.seat = seat.value_or(0);
    duel::State& table = update.view.table;

    // The engine says which faces a seat sees: more than its own while it searches a deck.
    const duel::View allowed = view_of(rules, state, update.view.seat);
    table.pieces.reserve(state.pieces.size());
    for (const duel::Piece& piece : allowed.table.pieces)
        table.pieces.push_back(piece_seen(piece, seat ? piece.face != duel::unknown_face : piece.is_public()));
    for (const Seat each : {0, 1}) {
        const duel::Side& side = state.sides[each];
        table.sides[each] = {
            .life = side.life, .summons = side.summons, .abilities = side.abilities, .piles = side.piles};
        if (each != seat) table.sides[each][Zone::hand].sort();
    }
    table.turn = state.turn;
    table.turn_player = state.turn_player;
    table.phase = state.phase;
    table.next = state.next;
    table.outcome = state.outcome;
    table.prompt = state.prompt;
    table.to_move = state.to_move;
    table.task = task_seen(state.task, is_asked);
    // Which of a trigger's alternatives are open may depend on hidden cards.
    if (!is_asked && state.task.job == Job::offer && !state.task.link.later) {
        if (table.prompt == duel::Prompt::option) table.prompt = duel::Prompt::confirm;
        table.task.link.effect = rules.designs[state.task.link.face].traits[state.task.link.effect].head;
    }
    std::ranges::transform(state.chain, std::back_inserter(table.chain), link_seen);
    if (state.prompt == duel::Prompt::order)
        std::ranges::transform(state.joining |
                                   std::views::drop(std::max(count_of(state.joining) - duel::longest_line, 0)),
                               std::back_inserter(table.joining), link_seen);
    table.resolving = state.resolving;
    table.looping = state.looping;
    if (const auto& attack = state.attack)
        table.attack = {.attacker = attack->attacker,
                        .defender = attack->defender,
                        .negated = attack->negated,
                        .step = attack->step};
    table.arriving = state.arriving;

    update.events.reserve(events.size());
    for (const duel::Event& event : events) update.events.push_back(event_seen(event, seat));
    if (!is_asked) return update;
    list_choices(rules, state, update.choices);
    if (state.prompt == duel::Prompt::cards) return update;
    for (const Zone zone :
         {Zone::monsters, Zone::spells, Zone::field_spell, Zone::hand, Zone::grave, Zone::exile, Zone::extra}) {
        for (const duel::CardId id : state.sides[*seat][zone]) {
            if (const auto refusal = why_idle(rules, state, *seat, id)) update.idle[id] = *refusal;
        }
    }
    return update;
}

} // namespace baize::room
