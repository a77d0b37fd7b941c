#include "core/games/duel/referee/costs.hpp"
#include "core/games/duel/referee/materials.hpp"

namespace baize::duel {
namespace {

bool only_changes_stats(const Effect& effect) {
    const auto harmless = [](const Operation& step) {
        const auto atk_or_def = [](const Modifier& each) { return each.mod == Mod::atk || each.mod == Mod::def; };
        return step.op == Op::roll || (step.op == Op::apply && std::ranges::all_of(step.grant, atk_or_def));
    };
    return !effect.steps.empty() && std::ranges::all_of(effect.steps, harmless);
}

Objection check_place(const Rules& rules, const State& state, const Piece& piece, const Card& card,
                      const Effect& effect) {
    if (piece.abilities.has(Mod::silenced)) return Refusal::silenced;
    if (effect.mode != Mode::activate) {
        const bool there = area_of(piece.zone) == effect.from && (piece.face_up || piece.zone == Zone::hand);
        return there ? Objection() : Refusal::wrong_place;
    }
    if (piece.zone == Zone::hand) {
        if (card.kind == Kind::trap) return Refusal::trap_in_hand;
        if (piece.controller != state.turn_player) return Refusal::own_turn_only;
        const bool room =
            card.subtype == Subtype::field || free_places(rules, state, piece.controller, Zone::spells) > 0;
        return room ? Objection() : Refusal::no_room;
    }
    if (!on_field(piece.zone)) return Refusal::wrong_place;
    if (piece.face_up) return Refusal::no_such_effect;
    return speed_of(card, effect) > 1 && piece.arrived == state.turn ? Refusal::set_this_turn : Objection();
}

Objection check_timing(const Rules& rules, const State& state, const Card& card, const Effect& effect, Seat seat) {
    const int speed = speed_of(card, effect);
    if (state.prompt != Prompt::action && state.prompt != Prompt::response) return Refusal::not_now;
    if (speed == 1) {
        if (seat != state.turn_player) return Refusal::own_turn_only;
        if (!state.chain.empty()) return Refusal::too_slow;
        if (!state.in_main_phase()) return Refusal::main_phase_only;
        return state.prompt == Prompt::action ? Objection() : Refusal::too_slow;
    }
    if (!state.chain.empty()) {
        const Link& top = state.chain.back();
        if (!top.later && speed < speed_of(rules.card(top.face), effect_of(rules, top))) return Refusal::too_slow;
    } else if (state.arriving && !effect.on.event) {
        return Refusal::wrong_moment;
    }
    if (!state.attack || !state.attack->step || speed == 3) return std::nullopt;
    const bool caused_by_battle =
        effect.on.event && effect.on.event != Occasion::activated && effect.on.event != Occasion::targeted;
    const bool in_time = *state.attack->step <= BattleStep::before_damage && only_changes_stats(effect);
    return caused_by_battle || in_time ? Objection() : Refusal::damage_step;
}

bool is_used_up(const Scope& scope, Limit limit) {
    const Link& link = scope.link;
    return limit != Limit::none && std::ranges::any_of(scope.state.uses, [&](const Use& use) {
               if (use.face != link.face || use.effect != traits_of(scope.rules, link).head) return false;
               return limit == Limit::once_per_turn ? use.source == link.source : use.seat == link.seat;
           });
}

bool can_act_on(const Scope& scope, const Operation& step, CardId id) {
    const Piece& piece = scope.state.pieces[id];
    const bool monster = piece.zone == Zone::monsters;
    switch (step.op) {
    case Op::destroy:
    case Op::apply: return on_field(piece.zone);
    case Op::discard: return piece.zone == Zone::hand;
    case Op::tribute:
        return monster && piece.controller == scope.link.seat && !piece.abilities.cannot(Deed::be_tributed);
    case Op::summon: return !on_field(piece.zone) && scope.rules.card(piece.face).is_monster();
    case Op::fuse:
    case Op::ritual: return Assembly{scope, step, id}.is_possible(Allotment(), false);
    case Op::control: return monster && piece.controller != scope.link.seat;
    case Op::attach: return monster && piece.face_up && id != scope.link.source.id;
    case Op::counter: return on_field(piece.zone) && piece.face_up && piece.counters + scope.amount(step.amount) >= 0;
    case Op::position:
        if (!monster || piece.stance() == step.stance()) return false;
        return step.to != To::face_down || (scope.rules.summon.setting && !scope.rules.card(piece.face).is_token());
    case Op::move:
        if (piece.zone == Zone::extra) return step.to == To::grave || step.to == To::exile;
        if (step.to == To::hand) return piece.zone != Zone::hand;
        if (step.to == To::grave) return piece.zone != Zone::grave;
        return step.to != To::exile || piece.zone != Zone::exile;
    default: return true;
    }
}

bool has_room(const Scope& scope, const Operation& step) {
    if (!summons(step.op) && step.op != Op::control) return true;
    const Seat seat = step.op == Op::token && step.who == Who::foe ? other(scope.link.seat) : scope.link.seat;
    if (step.op != Op::control && scope.state.sides[scope.link.seat].abilities.cannot(Deed::summon)) return false;
    // Materials may free a zone.
    return takes_materials(step.op) || free_places(scope.rules, scope.state, seat, Zone::monsters) > 0;
}

bool can_negate(const Scope& scope, Subject what) {
    const State& state = scope.state;
    if (what == Subject::attack) return state.attack && !state.attack->step && !state.attack->negated;
    if (what == Subject::summon) return state.arriving && state.still_there(state.arriving->card);
    return count_of(state.chain) > (state.task.job == Job::resolve ? 1 : 0);
}

// Before the cost is paid and the target chosen, so it allows for both.
bool could_begin_with(const Scope& scope, const Effect& effect, const Operation& first) {
    const bool frees_a_place = std::ranges::count(effect.cost, Op::tribute, &Operation::op) > 0 &&
                               !scope.state.sides[scope.link.seat].abilities.cannot(Deed::summon);
    if (!has_room(scope, first) && !frees_a_place) return false;
    if (first.what.is == Subject::target || first.what.is == Subject::previous || first.op == Op::token) return true;
    return first.what.names_cards() ? !options_for(scope, first).empty() : could_do(scope, first);
}

// A player who starts an effect in their own time may be after what follows a step that can be left out.
bool could_begin(const Scope& scope, const Effect& effect) {
    const Traits& traits = traits_of(scope.rules, scope.link);
    if (effect.steps.empty() || traits.worth_playing_idle) return true;
    if (traits.needs_materials) return has_room(scope, effect.steps.front());
    const bool looks_further = effect.mode == Mode::activate || effect.mode == Mode::ignition;
    for (const Operation& step : effect.steps) {
        const bool follows_another = &step != effect.steps.data();
        if (follows_another && (step.needs_previous || step.what.is == Subject::previous)) continue;
        if (could_begin_with(scope, effect, step)) return true;
        if (!looks_further || (!step.may && step.conditions.empty())) break;
    }
    return false;
}

} // namespace

CardList options_for(const Scope& scope, const Operation& step) {
    CardList options = scope.cards(step.what);
    const bool spares_self = step.what.is_filter() && effect_of(scope.rules, scope.link).mode == Mode::procedure;
    options.erase_if(
        [&](CardId id) { return !can_act_on(scope, step, id) || (spares_self && id == scope.link.source.id); });
    return options;
}

CardList target_options(const Scope& scope) {
    const Effect& effect = effect_of(scope.rules, scope.link);
    const Operation* first =
        !effect.steps.empty() && effect.steps.front().what.is == Subject::target ? effect.steps.data() : nullptr;
    CardList options = scope.cards(effect.target);
    options.erase_if([&](CardId id) {
        return scope.state.pieces[id].abilities.cannot(Deed::be_targeted) ||
               (first && !can_act_on(scope, *first, id)) ||
               (effect.mode == Mode::activate && id == scope.link.source.id);
    });
    return options;
}

CardList tribute_options(const State& state, Seat seat) {
    CardList options = state.sides[seat][Zone::monsters];
    options.erase_if([&](CardId id) { return state.pieces[id].abilities.cannot(Deed::be_tributed); });
    return options;
}

std::optional<int> cards_wanted(const Scope& scope, const Operation& step) {
    if (!step.what.is_filter()) return std::nullopt;
    if (step.op == Op::discard && step.amount.given()) return std::max(scope.amount(step.amount), 0);
    return step.what.count;
}

CardList open_options(const Rules& rules, const State& state) {
    const Task& task = state.task;
    const Scope scope{rules, state, state.working()};
    CardList options;
    if (task.job == Job::summon || task.job == Job::set) options = tribute_options(state, state.turn_player);
    if (task.job == Job::hand_limit) options = state.sides[state.turn_player][Zone::hand];
    if (task.job == Job::target) options = target_options(scope);
    if (const Operation* step = current_step(rules, state)) {
        if (task.assembling != no_card) return Assembly{scope, *step, task.assembling}.next_options(task.picked);
        options = options_for(scope, *step);
        // The order of a hand is its holder's secret.
        if (step->what.looks_in(Area::hand)) options.sort();
    }
    options.erase_if([&](CardId id) { return task.picked.contains(id); });
    if (task.job == Job::cost && !options.empty()) spare_what_is_needed(scope, options);
    return options;
}

bool could_do(const Scope& scope, const Operation& step) {
    if (!has_room(scope, step)) return false;
    if (step.what.names_cards()) return !options_for(scope, step).empty();
    if (step.op == Op::negate) return can_negate(scope, step.what.is);
    if (step.op == Op::pay_life) return scope.state.sides[scope.link.seat].life > scope.amount(step.amount);
    if (step.op == Op::mill) {
        const auto has_deck = [&](Seat seat) {
            return scope.includes(step.who, seat) && !scope.state.sides[seat][Zone::deck].empty();
        };
        if (!has_deck(0) && !has_deck(1)) return false;
    }
    return !takes_amount(step.op) || scope.amount(step.amount) > 0;
}

Objection check_start(const Scope& scope) {
    const Effect& effect = effect_of(scope.rules, scope.link);
    if (is_used_up(scope, effect.limit)) return Refusal::limit_used;
    if (!scope.holds(effect.conditions)) return Refusal::condition_unmet;
    if (const Objection objection = check_costs(scope)) return objection;
    if (effect.target.given() && target_options(scope).size() < (effect.target.up_to ? 1 : *effect.target.count)) {
        return Refusal::no_target;
    }
    if (could_begin(scope, effect)) return std::nullopt;
    return has_room(scope, effect.steps.front()) ? Refusal::nothing_to_do : Refusal::no_room;
}

Objection check_activation(const Rules& rules, const State& state, const Move& move, Link& link) {
    const Piece& piece = state.pieces[move.card];
    const Design& design = rules.designs[piece.face];
    if (move.effect < 0 || move.effect >= count_of(design.effects)) return Refusal::no_such_effect;
    const Effect& effect = design.effects[move.effect];
    if (effect.mode == Mode::standing || effect.mode == Mode::trigger) return Refusal::no_such_effect;
    if (const Objection objection = check_place(rules, state, piece, design.card, effect)) return objection;
    if (const Objection objection = check_timing(rules, state, design.card, effect, move.seat)) return objection;
    const bool barred =
        piece.abilities.cannot(Deed::activate) || state.sides[move.seat].abilities.cannot(Deed::activate);
    if (barred && effect.mode != Mode::procedure) return Refusal::forbidden;
    if (is_runaway(rules, state)) return Refusal::too_many_links;
    link = {state.ref(move.card), piece.face, move.effect, move.seat};
    const auto is_this = [&](const Link& each) {
        return each.source == link.source && traits_of(rules, each).head == design.traits[move.effect].head;
    };
    if (std::ranges::any_of(state.chain, is_this)) return Refusal::wrong_moment;
    const Scope scope{rules, state, link};
    if (!effect.on.event) return check_start(scope);
    Objection objection = Refusal::wrong_moment;
    for (const Happening& happening : state.answerable) {
        if (!scope.matches(effect.on, happening)) continue;
        link.event = happening;
        objection = check_start(scope);
        if (!objection) break;
    }
    return objection;
}

} // namespace baize::duel
