#pragma once

#include "core/games/duel/referee/legality.hpp"
#include "core/games/duel/referee/referee.hpp"

// The duel's course. Each function does one small thing and leaves the rest in the state, so that the
// duel can stop for a choice anywhere.
namespace baize::duel {

// turn.cpp

// Makes a move that `check_move` allows, and runs on to the next prompt.
void advance(const Referee& referee, const Move& move);
void run_to_prompt(const Referee& referee);
void ask(State& state, Prompt prompt, Seat seat);
// Gives both players a chance to respond, the turn player first.
void open_window(State& state);
// The same, but only if something has happened that some card of this duel could answer.
void open_window_if_answerable(State& state);

// summon.cpp
void begin_summon(const Referee& referee, const Move& move);
void continue_summon(const Referee& referee);
void change_position(const Referee& referee, CardId id);
// Opens the window in which the summon of a monster, already on the field, can be negated.
void announce_summon(const Referee& referee, CardId id, How how);
void finish_summon(const Referee& referee);
void report_summoned(const Referee& referee, CardId id, How how);

// chain.cpp
void begin_link(const Referee& referee, Link link, int place = any_place);
void continue_link(const Referee& referee);
void resolve_next(const Referee& referee);

// triggers.cpp
void line_up_triggers(const Referee& referee);
void next_trigger(const Referee& referee);
// The one at that distance from the front of the line.
void start_trigger(const Referee& referee, int distance);

// operations.cpp

// Fills the task's `picked`. False while a player has yet to choose.
bool pick_cards(const Referee& referee, const Selector& selector, std::optional<int> wanted);
// Runs the task's current step, or asks what it needs to know.
void continue_step(const Referee& referee, const Operation& step);

// battle.cpp
void declare_attack(const Referee& referee, const Move& move);
void replay_attack(const Referee& referee, const Move& move);
void continue_attack(const Referee& referee);

} // namespace baize::duel
