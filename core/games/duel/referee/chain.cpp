#include "core/games/duel/referee/flow.hpp"

namespace baize::duel {
namespace {

bool plays_its_card(const Rules& rules, const Link& link) {
    return !link.later && effect_of(rules, link).mode == Mode::activate;
}

void report_link(const Referee& referee, Happened what, const Link& link, int number) {
    referee.report({.what = what,
                    .seat = link.seat,
                    .card = link.source.id,
                    .amount = number,
                    .effect = link.effect,
                    .face = link.face});
}

void turn_to(Task& task, Job job) {
    task.job = job;
    task.step = 0;
    task.begun = task.chosen = task.may_stop = false;
    task.picked.clear();
}

void add_link(const Referee& referee) {
    State& state = referee.state;
    const Link& link = state.chain.emplace_back(std::move(state.task.link));
    state.task = {};
    // Only the last link can be answered; what the window opened for still can.
    std::erase_if(state.answerable, [](const Happening& each) {
        return each.what == Occasion::activated || each.what == Occasion::targeted;
    });
    const auto earlier = std::ssize(state.fresh);
    if (!link.later)
        referee.raise({.what = Occasion::activated,
                       .player = link.seat,
                       .card = link.source,
                       .doings = traits_of(referee.rules, link).doings});
    for (const Ref target : link.later ? std::span<const Ref>() : link.targets) {
        referee.report({.what = Happened::targeted,
                        .seat = link.seat,
                        .card = target.id,
                        .other = link.source.id,
                        .other_face = link.face});
        referee.raise({Occasion::targeted, link.seat, target});
    }
    state.answerable.insert(state.answerable.end(), state.fresh.begin() + earlier, state.fresh.end());
    state.fresh.erase(state.fresh.begin() + earlier, state.fresh.end());
    state.window_open = true;
    state.priority = other(link.seat);
    state.passes = 0;
    // Whoever wanted to leave the phase may think again.
    if (state.next == Beat::to_battle || state.next == Beat::to_main2 || state.next == Beat::to_end)
        state.next = Beat::act;
}

void choose_targets(const Referee& referee) {
    Task& task = referee.state.task;
    const Selector& target = effect_of(referee.rules, task.link).target;
    if (target.given() && !task.link.later) {
        if (!pick_cards(referee, target, target.count)) return;
        for (const CardId id : task.picked) task.link.targets.push_back(referee.state.ref(id));
    }
    add_link(referee);
}

void finish_link(const Referee& referee) {
    State& state = referee.state;
    const Link link = std::move(state.chain.back());
    state.chain.pop_back();
    state.task = {};
    if (plays_its_card(referee.rules, link) && state.still_there(link.source)) {
        const Card& card = referee.rules.card(link.face);
        const Piece& piece = state.pieces[link.source.id];
        const bool stays = piece.host.id != no_card || (card.stays() && card.subtype != Subtype::equip);
        const CardList& rival = state.sides[other(link.seat)][Zone::field_spell];
        if (!stays || link.activation_negated) {
            referee.send(link.source.id, {}, Cause::rule);
        } else if (card.subtype == Subtype::field && referee.rules.zones.shared_field && !rival.empty() &&
                   state.pieces[rival.back()].face_up) {
            referee.destroy(rival.back(), Cause::rule);
        }
        referee.settle();
    }
}

// A monster's effect, and a one-shot card's, outlive their card; a card that should stay must still be there.
bool fizzles(const Referee& referee, const Link& link) {
    if (link.activation_negated || link.effect_negated) return true;
    if (link.later) return false;
    const State& state = referee.state;
    const Effect& effect = effect_of(referee.rules, link);
    if (state.still_there(link.source)) return state.pieces[link.source.id].abilities.has(Mod::silenced);
    const bool departure = effect.on.event == Occasion::moved && effect.on.card.is == Subject::self;
    const bool paid_itself =
        std::ranges::any_of(effect.cost, [](const Operation& cost) { return cost.what.is == Subject::self; });
    return referee.rules.card(link.face).stays() && effect.from == Area::field && !departure && !paid_itself;
}

} // namespace

void begin_link(const Referee& referee, Link link, int place) {
    State& state = referee.state;
    const Effect& effect = effect_of(referee.rules, link);
    const CardId id = link.source.id;
    ++state.links_this_turn;
    if (plays_its_card(referee.rules, link)) {
        if (state.pieces[id].zone == Zone::hand) {
            referee.lay_spell(id, link.seat, Stance::attack, place);
        } else {
            referee.turn(id, Stance::attack);
        }
        link.source = state.ref(id);
    } else if (state.still_there(link.source)) {
        referee.reveal(id);
    }
    if (effect.limit != Limit::none && !link.later)
        state.uses.push_back({link.seat, link.face, traits_of(referee.rules, link).head, link.source});
    if (effect.mode != Mode::procedure) report_link(referee, Happened::activated, link, count_of(state.chain) + 1);
    state.task = {link.later ? Job::target : Job::cost, std::move(link)};
    if (effect.mode == Mode::procedure) state.task.place = place;
    if (effect.mode == Mode::activate) referee.settle();
}

void continue_link(const Referee& referee) {
    State& state = referee.state;
    Task& task = state.task;
    if (const Operation* step = current_step(referee.rules, state)) return continue_step(referee, *step);
    switch (task.job) {
    case Job::offer: return begin_link(referee, task.link);
    case Job::cost:
        return turn_to(task,
                       effect_of(referee.rules, task.link).mode == Mode::procedure ? Job::procedure : Job::target);
    case Job::target: return choose_targets(referee);
    case Job::resolve: return finish_link(referee);
    default:
        task = {};
        if (!state.arriving) open_window_if_answerable(state);
    }
}

void resolve_next(const Referee& referee) {
    State& state = referee.state;
    if (state.chain.empty()) {
        state.resolving = false;
        if (!state.arriving) open_window(state);
        return;
    }
    Link& link = state.chain.back();
    const bool idle = fizzles(referee, link);
    report_link(referee, idle ? Happened::fizzled : Happened::resolving, link, count_of(state.chain));
    if (idle) return finish_link(referee);
    if (!link.later) {
        const Scope scope{referee.rules, state, link};
        const Selector& target = effect_of(referee.rules, link).target;
        std::erase_if(link.targets,
                      [&](Ref each) { return !state.still_there(each) || !scope.admits(target, each.id); });
    }
    link.last_step_worked = true;
    state.task = {Job::resolve};
}

} // namespace baize::duel
