#include "core/games/duel/referee/flow.hpp"

#include <utility>

namespace baize::duel {
namespace {

void enter(const Referee& referee, Phase phase, Beat next) {
    State& state = referee.state;
    state.phase = phase;
    state.next = next;
    referee.report({.what = Happened::phase, .seat = state.turn_player, .phase = phase});
    referee.raise({.what = Occasion::phase, .player = state.turn_player, .phase = phase});
    std::erase_if(state.delayed, [&](const Link& link) {
        const Operation& later = effect_of(referee.rules, link).steps[*link.later];
        const bool due =
            later.phase == phase && Scope{referee.rules, state, link}.includes(later.player, state.turn_player);
        if (due) state.waiting.push_back(link);
        return due;
    });
    if (next == Beat::act) {
        open_window_if_answerable(state);
    } else {
        open_window(state);
    }
}

void begin_turn(const Referee& referee) {
    State& state = referee.state;
    referee.report({.what = Happened::turn, .seat = state.turn_player, .amount = state.turn});
    enter(referee, Phase::draw, Beat::standby);
    if (state.turn > 1 || referee.rules.turn.first_draw) referee.draw(state.turn_player, 1);
    referee.settle();
    state.answerable.insert(state.answerable.end(), state.fresh.begin(), state.fresh.end());
    state.fresh.clear();
}

void begin_standby(const Referee& referee) {
    State& state = referee.state;
    if (!state.lastings.empty()) {
        referee.expire([&](const Lasting& each) {
            return each.until == Until::your_next_standby && each.seat == state.turn_player;
        });
        referee.settle();
    }
    state.next = Beat::main1;
    if (referee.rules.turn.standby && !state.outcome) enter(referee, Phase::standby, Beat::main1);
}

void end_turn(const Referee& referee) {
    State& state = referee.state;
    referee.expire([&](const Lasting& each) {
        return each.until == Until::turn_end || each.until == Until::battle_end ||
               (each.until == Until::next_turn_end && each.turn < state.turn);
    });
    if (state.turn >= referee.rules.turn.limit) return referee.finish({Ending::turn_limit});
    for (Side& side : state.sides) {
        side.summons = 0;
        for (const CardId id : side[Zone::monsters]) {
            state.pieces[id].attacks = 0;
            state.pieces[id].turned = false;
        }
    }
    std::erase_if(state.uses, [&](const Use& use) {
        return referee.rules.designs[use.face].effects[use.effect].limit != Limit::once_per_duel;
    });
    state.links_this_turn = 0;
    state.looping.clear();
    ++state.turn;
    state.turn_player = other(state.turn_player);
    state.next = Beat::draw;
}

void keep_hand_limit(const Referee& referee) {
    State& state = referee.state;
    const int held = state.sides[state.turn_player][Zone::hand].size();
    const int excess = held - referee.rules.hand_limit.value_or(held);
    state.next = Beat::next_turn;
    if (excess <= 0) return;
    state.task = {Job::hand_limit};
    state.task.link.seat = state.turn_player;
    state.task.wanted = excess;
}

void discard_excess(const Referee& referee) {
    State& state = referee.state;
    if (!pick_cards(referee, {}, state.task.wanted)) return;
    for (const CardId id : state.task.picked) referee.send(id, {}, Cause::discard);
    state.task = {};
    referee.settle();
    open_window_if_answerable(state);
}

void next_beat(const Referee& referee) {
    State& state = referee.state;
    state.answerable.clear();
    switch (state.next) {
    case Beat::draw: return begin_turn(referee);
    case Beat::standby: return begin_standby(referee);
    case Beat::main1: return enter(referee, Phase::main1, Beat::act);
    case Beat::act: return ask(state, Prompt::action, state.turn_player);
    case Beat::to_battle: return enter(referee, Phase::battle, Beat::act);
    case Beat::to_main2: return enter(referee, Phase::main2, Beat::act);
    case Beat::to_end: return enter(referee, Phase::end, Beat::hand_limit);
    case Beat::hand_limit: return keep_hand_limit(referee);
    case Beat::next_turn: return end_turn(referee);
    case Beat::finish_summon: return finish_summon(referee);
    default: return continue_attack(referee);
    }
}

// Going only by what both players can see. If the duel stopped just for those who can really
// respond, every stop would give a card away.
bool might_respond(const Rules& rules, const State& state, Seat seat) {
    const Side& side = state.sides[seat];
    const auto is_ready = [&](CardId id) { return !state.pieces[id].face_up && state.pieces[id].arrived < state.turn; };
    return (!side[Zone::hand].empty() && (seat == state.turn_player || rules.hand_responses)) ||
           std::ranges::any_of(side[Zone::spells], is_ready);
}

void pass(State& state) {
    ++state.passes;
    state.priority = other(state.priority);
}

void offer_window(const Referee& referee) {
    State& state = referee.state;
    while (state.passes < 2 && referee.rules.responses) {
        ask(state, Prompt::response, state.priority);
        if ((!referee.hurried && might_respond(referee.rules, state, state.priority)) ||
            can_activate_any(referee.rules, state))
            return;
        state.prompt = Prompt::none;
        pass(state);
    }
    state.window_open = false;
    state.resolving = !state.chain.empty();
}

void leave_phase(State& state, Beat next) {
    state.next = next;
    open_window(state);
    pass(state);
}

void continue_task(const Referee& referee) {
    const Job job = referee.state.task.job;
    if (job == Job::hand_limit) return discard_excess(referee);
    if (job == Job::summon || job == Job::set) {
        continue_summon(referee);
    } else {
        continue_link(referee);
    }
}

void decline(State& state) {
    Task& task = state.task;
    if (task.job == Job::offer) {
        task = {};
        return;
    }
    state.working().last_step_worked = false;
    ++task.step;
    task.begun = false;
}

void make(const Referee& referee, const Move& move, Prompt prompt) {
    State& state = referee.state;
    Task& task = state.task;
    switch (move.act) {
    case Act::summon:
    case Act::set: return begin_summon(referee, move);
    case Act::turn: return change_position(referee, move.card);
    case Act::attack: return prompt == Prompt::replay ? replay_attack(referee, move) : declare_attack(referee, move);
    case Act::choose: return task.picked.push_back(move.card);
    case Act::option:
        if (prompt == Prompt::order) return start_trigger(referee, move.effect);
        task.link.effect = move.effect;
        return;
    case Act::done:
        if (prompt == Prompt::replay) {
            replay_attack(referee, move);
        } else {
            task.chosen = true;
        }
        return;
    case Act::yes: task.agreed = true; return;
    case Act::no: return decline(state);
    case Act::in_attack: task.stance = Stance::attack; return;
    case Act::in_defence: task.stance = Stance::defence; return;
    case Act::pass: return pass(state);
    case Act::battle: return leave_phase(state, Beat::to_battle);
    case Act::main2: return leave_phase(state, Beat::to_main2);
    case Act::end: return leave_phase(state, Beat::to_end);
    default: return referee.finish({Ending::conceded, other(move.seat)});
    }
}

} // namespace

void ask(State& state, Prompt prompt, Seat seat) {
    state.prompt = prompt;
    state.to_move = seat;
}

void open_window(State& state) {
    state.window_open = true;
    state.priority = state.turn_player;
    state.passes = 0;
    state.answerable.swap(state.fresh);
    state.fresh.clear();
}

void open_window_if_answerable(State& state) {
    if (!state.fresh.empty()) open_window(state);
}

void run_to_prompt(const Referee& referee) {
    State& state = referee.state;
    while (state.prompt == Prompt::none && !state.outcome) {
        if (state.task.job != Job::none) {
            continue_task(referee);
        } else if (state.resolving) {
            resolve_next(referee);
        } else if (!state.joining.empty()) {
            next_trigger(referee);
        } else if (!state.waiting.empty() && state.chain.empty() && !state.arriving) {
            line_up_triggers(referee);
        } else if (state.window_open) {
            offer_window(referee);
        } else {
            next_beat(referee);
        }
    }
}

void advance(const Referee& referee, const Move& move) {
    State& state = referee.state;
    if (move.act == Act::activate) {
        Link link;
        [[maybe_unused]] const Objection refused = check_activation(referee.rules, state, move, link);
        assert(!refused);
        state.prompt = Prompt::none;
        begin_link(referee, std::move(link), move.place);
    } else {
        make(referee, move, std::exchange(state.prompt, Prompt::none));
    }
    run_to_prompt(referee);
}

} // namespace baize::duel
