#include "core/games/duel/referee/flow.hpp"
#include "core/games/duel/referee/materials.hpp"

namespace baize::duel {
namespace {

// One operation, once every choice that it needs has been made.
struct Performance {
    const Referee& referee;
    const Operation& step;
    State& state = referee.state;
    Link& link = state.working();
    Scope scope{referee.rules, state, link};
    bool as_cost = state.task.job == Job::cost;
    int amount = takes_amount(step.op) ? scope.amount(step.amount) : 0;
    std::vector<Ref> touched = {};

    bool has_room(Seat seat) const { return free_places(referee.rules, state, seat, Zone::monsters) > 0; }

    void move(CardId id) const {
        const To to = *step.to;
        const Zone zone = to == To::hand    ? Zone::hand
                          : to == To::grave ? Zone::grave
                          : to == To::exile ? Zone::exile
                                            : Zone::deck;
        // A card that was searched for is shown, as proof that it fits.
        if (step.what.is_filter() && (step.what.kind || step.what.reads_face()) && !on_field(state.pieces[id].zone))
            referee.reveal(id);
        referee.send(id, {zone, 0, Stance::attack, to == To::deck_bottom}, as_cost ? Cause::cost : Cause::effect);
    }

    bool summon(CardId id, Seat seat, How how = How::special) const {
        Stance stance = step.stance().value_or(state.task.stance.value_or(Stance::attack));
        const bool may_hide = referee.rules.summon.setting && !referee.rules.card(state.pieces[id].face).is_token();
        if (stance == Stance::face_down && !may_hide) stance = Stance::defence;
        referee.send(id, {Zone::monsters, seat, stance, false, state.task.place}, Cause::effect);
        if (state.task.job == Job::procedure) {
            announce_summon(referee, id, How::special);
        } else {
            refresh(referee.rules, state);
            report_summoned(referee, id, how);
        }
        return true;
    }

    bool assemble() {
        const CardId monster = state.task.assembling;
        referee.reveal(monster);
        for (const CardId id : state.task.picked)
            referee.send(id, {state.pieces[id].zone == Zone::grave ? Zone::exile : Zone::grave}, Cause::material);
        summon(monster, link.seat, step.op == Op::fuse ? How::fusion : How::ritual);
        touched.push_back(state.ref(monster));
        if (step.what.looks_in(Area::deck) || step.materials_from.has(Area::deck)) referee.shuffle_deck(link.seat);
        return true;
    }

    void reposition(CardId id) const {
        const Piece& piece = state.pieces[id];
        const bool flips = !piece.face_up;
        referee.turn(id, *step.stance());
        if (flips) referee.raise({Occasion::flipped, piece.controller, state.ref(id)});
        referee.raise({Occasion::position_changed, piece.controller, state.ref(id)});
    }

    void leave(Ref card, Seat player, const Change& change, std::optional<Seat> returns_to = {}) const {
        state.lastings.push_back({card, player, change, returns_to, step.until, state.turn, link.source, link.seat});
    }

    bool apply(Ref card, Seat player) const {
        for (const Modifier& modifier : step.grant) {
            if (scope.holds(modifier.conditions)) leave(card, player, scope.change(modifier));
        }
        referee.report({.what = Happened::modified,
                        .seat = player,
                        .card = card.id,
                        .other = link.source.id,
                        .other_face = link.face});
        return true;
    }

    bool take_control(CardId id) const {
        if (!has_room(link.seat)) return false;
        std::erase_if(state.lastings, [&](const Lasting& each) {
            return each.card.id == id && each.returns_to && step.until == Until::forever;
        });
        if (step.until != Until::forever) leave(state.ref(id), link.seat, {}, other(link.seat));
        referee.hand_over(id, link.seat);
        return true;
    }

    bool attach(CardId id) const {
        if (!state.still_there(link.source) || !on_field(state.pieces[link.source.id].zone)) return false;
        state.pieces[link.source.id].host = state.ref(id);
        referee.report({Happened::attached, link.seat, link.source.id, id});
        return true;
    }

    bool act_on(CardId id) const {
        Piece& piece = state.pieces[id];
        if (!as_cost && step.op != Op::attach && !scope.reaches(id)) return false;
        switch (step.op) {
        case Op::destroy:
            if (piece.abilities.survives(Harm::effect)) return false;
            referee.destroy(id, Cause::effect);
            break;
        case Op::move: move(id); break;
        case Op::discard: referee.send(id, {}, Cause::discard); break;
        case Op::tribute: referee.send(id, {}, Cause::tribute); break;
        case Op::summon: return has_room(link.seat) && summon(id, link.seat);
        case Op::position: reposition(id); break;
        case Op::apply: return apply(state.ref(id), piece.controller);
        case Op::control: return take_control(id);
        case Op::attach: return attach(id);
        case Op::counter:
            piece.counters = std::min(piece.counters + amount, most_counters);
            referee.report({Happened::counters, piece.controller, id, no_card, piece.counters});
            break;
        default: referee.reveal(id);
        }
        return true;
    }

    bool act_on_cards() {
        std::array<bool, 2> shuffles{};
        const bool searched = step.what.is_filter() && step.what.looks_in(Area::deck) && step.what.pick != Pick::top;
        for (const CardId id : state.task.picked) {
            if (act_on(id)) touched.push_back(state.ref(id));
            if (step.to == To::deck_shuffle) shuffles[state.pieces[id].owner] = true;
        }
        const bool placed = step.to == To::deck_top || step.to == To::deck_bottom;
        for (const Seat seat : {0, 1}) {
            if (!shuffles[seat] && !(searched && scope.includes(step.what.side, seat))) continue;
            referee.shuffle_deck(seat, placed ? state.task.picked : CardList());
        }
        return !touched.empty();
    }

    bool act_on_player(Seat seat) {
        const CardList& deck = state.sides[seat][Zone::deck];
        switch (step.op) {
        case Op::draw: {
            const int drawn = referee.draw(seat, amount);
            const CardList& hand = state.sides[seat][Zone::hand];
            for (int i = hand.size() - drawn; i < hand.size(); ++i) touched.push_back(state.ref(hand[i]));
            return drawn > 0;
        }
        case Op::mill:
            for (int i = 0; i < amount && !deck.empty(); ++i) {
                const CardId id = deck.back();
                referee.send(id, {}, Cause::effect);
                touched.push_back(state.ref(id));
            }
            break;
        case Op::token:
            for (int i = 0; i < amount && has_room(seat); ++i) {
                const CardId id = referee.make_token(referee.rules.face_of(step.card), seat);
                summon(id, seat);
                touched.push_back(state.ref(id));
            }
            break;
        case Op::damage: referee.damage(seat, amount, Cause::effect, link.source); break;
        case Op::heal: referee.heal(seat, amount, link.source); break;
        default: referee.shuffle_deck(seat);
        }
        return true;
    }

    void negate() const {
        const Subject what = step.what.is;
        if (what == Subject::attack) {
            state.attack->negated = true;
            referee.report({Happened::negated, link.seat, state.attack->attacker.id});
        } else if (what == Subject::summon) {
            referee.report({Happened::negated, link.seat, state.arriving->card.id});
            referee.send(state.arriving->card.id, {}, Cause::effect);
        } else {
            Link& answered = state.chain[state.chain.size() - 2];
            if (what == Subject::activation) {
                answered.activation_negated = true;
            } else {
                answered.effect_negated = true;
            }
            referee.report(
                {.what = Happened::negated, .seat = link.seat, .card = answered.source.id, .face = answered.face});
        }
    }

    bool run() {
        if (takes_materials(step.op)) return assemble();
        if (step.what.names_cards()) return act_on_cards();
        switch (step.op) {
        case Op::apply: return apply({}, step.what.is == Subject::you ? link.seat : other(link.seat));
        case Op::negate: negate(); return true;
        case Op::pay_life: referee.pay(link.seat, amount); return true;
        case Op::later: state.delayed.emplace_back(link).later = state.task.step; return true;
        case Op::roll:
            link.roll = referee.luck().between(1, amount);
            referee.report({.what = Happened::rolled, .seat = link.seat, .amount = link.roll, .other_amount = amount});
            return true;
        default: break;
        }
        bool worked = false;
        for (const Seat seat : {link.seat, other(link.seat)})
            worked |= scope.includes(step.who, seat) && act_on_player(seat);
        return worked;
    }
};

CardId pick_blindly(const Referee& referee, Pick pick, const CardList& options) {
    if (pick == Pick::random) return options[referee.luck().below(options.size())];
    if (pick == Pick::top) return options.back();
    const Scope scope{referee.rules, referee.state, referee.state.working()};
    const auto rank = [&](CardId id) { return (pick == Pick::highest_atk ? -1 : 1) * scope.stat(Stat::atk, id); };
    return *std::ranges::min_element(options, {}, rank);
}

void end_step(const Referee& referee, bool worked) {
    Task& task = referee.state.task;
    Link& link = referee.state.working();
    link.last_step_worked = worked;
    // One cost can use up what the next one needed.
    if (!worked && task.job == Job::cost) link.effect_negated = true;
    ++task.step;
    task.begun = false;
    task.assembling = no_card;
}

// Once the monster is picked. False while the player has yet to choose, and if the step has failed.
bool pick_materials(const Referee& referee, const Scope& scope, const Operation& step) {
    Task& task = referee.state.task;
    if (task.assembling == no_card && !task.picked.empty()) {
        task.assembling = task.picked.back();
        task.picked.clear();
    }
    if (task.assembling != no_card) {
        const Assembly assembly{scope, step, task.assembling};
        const int lacking = assembly.lacking(task.picked);
        if (lacking <= 0) return true;
        task.wanted = task.picked.size() + lacking;
        // Even the only card that would do is asked for, or the other player would learn that it is the only one.
        if (!assembly.next_options(task.picked).empty()) {
            ask(referee.state, Prompt::cards, scope.link.seat);
            return false;
        }
    }
    // Only in a bot's imagined world, where the unseen cards were dealt anew halfway through the step.
    task.picked.clear();
    end_step(referee, false);
    return false;
}

} // namespace

bool pick_cards(const Referee& referee, const Selector& selector, std::optional<int> wanted) {
    State& state = referee.state;
    Task& task = state.task;
    const bool sorts_held_cards =
        (selector.looks_in(Area::hand) || selector.looks_in(Area::extra)) && (selector.kind || selector.reads_face());
    const bool secret = selector.looks_in(Area::deck) || sorts_held_cards;
    while (!task.chosen && (!wanted || task.picked.size() < *wanted)) {
        const CardList options = open_options(referee.rules, state);
        if (options.empty()) break;
        // Not asking would tell the other player how few cards fit.
        const bool forced = !wanted || (!selector.up_to && !secret && options.size() <= *wanted - task.picked.size());
        if (forced) {
            for (const CardId id : options) task.picked.push_back(id);
        } else if (selector.pick > Pick::foe) {
            task.picked.push_back(pick_blindly(referee, selector.pick, options));
        } else {
            const Seat seat = state.working().seat;
            const Seat chooser = selector.pick == Pick::foe ? other(seat) : seat;
            for (const CardId id : options) {
                const Piece& piece = state.pieces[id];
                const bool held = piece.zone == Zone::hand || piece.zone == Zone::extra;
                if (sorts_held_cards && held && !piece.visible_to(chooser)) referee.reveal(id);
            }
            task.wanted = *wanted;
            task.may_stop = selector.up_to && !task.picked.empty();
            ask(state, Prompt::cards, chooser);
            return false;
        }
    }
    task.chosen = true;
    return true;
}

void continue_step(const Referee& referee, const Operation& step) {
    State& state = referee.state;
    Task& task = state.task;
    Link& link = state.working();
    const Scope scope{referee.rules, state, link};
    const bool as_cost = task.job == Job::cost;
    if (!task.begun) {
        const bool due = as_cost || ((link.last_step_worked || !step.needs_previous) && scope.holds(step.conditions));
        const bool unpaid = task.job == Job::procedure && link.effect_negated;
        if (!due || unpaid || !could_do(scope, step)) {
            if (step.what.names_cards()) link.previous.clear();
            return end_step(referee, false);
        }
        task.begun = true;
        task.agreed = as_cost || !step.may;
        task.chosen = task.may_stop = false;
        task.stance.reset();
        task.picked.clear();
    }
    if (!task.agreed) return ask(state, Prompt::confirm, link.seat);
    if (step.what.names_cards() && !pick_cards(referee, step.what, cards_wanted(scope, step))) return;
    if (takes_materials(step.op) && !pick_materials(referee, scope, step)) return;
    if (summons(step.op) && !step.to && !task.stance) return ask(state, Prompt::stance, link.seat);
    Performance performance{referee, step};
    const bool worked = performance.run();
    if (step.what.names_cards() || !performance.touched.empty()) link.previous = std::move(performance.touched);
    task.picked.clear();
    end_step(referee, worked);
    referee.settle();
}

} // namespace baize::duel
