// The cards that bring about the events which a tried card waits for.

#include "core/games/duel/designing/summoners.hpp"
#include "core/games/duel/designing/trial_maker.hpp"

namespace baize::duel {
namespace {

// A card that helps is given what it needs in turn, but not without end.
constexpr int deepest_help = 2;

// How much must happen before it starts, and how unlikely a bot is to bother.
int trouble_of(const TrialMaker::Role& role) {
    const Effect& effect = role.effect;
    const Card& card = role.card;
    // A spell that only replaces itself gains nothing.
    const EnumSet<Doing> gains{Doing::destroy, Doing::summon, Doing::damage};
    int trouble = count_of(effect.cost) + 4 * count_of(effect.conditions);
    if (!card.is_monster() && (doings_of(effect).bits & gains.bits) == 0) trouble += 4;
    if (card.is_monster()) trouble += card.summon == Summoning::normal && card.level <= 4 ? 1 : 6;
    if (card.is_monster() && card.atk <= card.def) ++trouble;
    if (effect.on.event) trouble += role.follows_own_summon() ? 1 : 8;
    return trouble + (card.kind == Kind::trap ? 2 : 0);
}

bool sends_as(const Operation& step, const Cue& on) {
    if (on.how == How::destroyed) return step.op == Op::destroy;
    if (on.cause == Cause::discard) return step.op == Op::discard;
    const Area to = on.to.value_or(Area::grave);
    if (step.op != Op::move) return to == Area::grave && (step.op == Op::destroy || step.op == Op::discard);
    if (step.to == To::hand || step.to == To::grave) return to == (step.to == To::hand ? Area::hand : Area::grave);
    return to == (step.to == To::exile ? Area::exile : Area::deck);
}

} // namespace

const Card* TrialMaker::give(Seat seat, int depth, const EffectTest& test, const Card* summoned) {
    if (depth > deepest_help) return nullptr;
    std::optional<Role> best;
    for (const Card* card : draft_.others()) {
        for (int i = 0; i < count_of(card->effects); ++i) {
            const Mode mode = card->effects[i].mode;
            if (mode == Mode::standing || mode == Mode::procedure || !test(*card, card->effects[i])) continue;
            Role role{*card, with_timing(*card, i), seat, depth, summoned};
            if (!best || trouble_of(role) < trouble_of(*best)) best.emplace(std::move(role));
        }
    }
    if (!best) return nullptr;
    supply_host(best->card, seat);
    prepare(*best);
    return &best->card;
}

bool TrialMaker::have_summoned(const Card& monster, Op op, Seat seat, int depth) {
    const auto does_it = [&](const Card& /*card*/, const Effect& effect) {
        return any_step(effect, [&](const Operation& step) {
            return step.op == op && can_summon(effect, step, monster) &&
                   BoardDraft::can_lie_in(subject_of(step, effect).zone, monster);
        });
    };
    return give(seat, depth, does_it, &monster) != nullptr;
}

void TrialMaker::provoke(const Role& role) {
    const Cue& on = role.effect.on;
    const bool is_own = on.card.is == Subject::self;
    const Selector about = on.card.is_filter() ? on.card : Selector{Subject::filter};
    Who who = on.player != Who::both ? on.player : about.side;
    if (who == Who::both) who = is_own || role.effect.mode == Mode::trigger ? Who::you : Who::foe;
    const Seat actor = who == Who::you ? role.seat : other(role.seat);
    const int depth = role.depth + 1;
    const auto doing = [](Doing deed) {
        return [deed](const Card& /*card*/, const Effect& effect) { return doings_of(effect).has(deed); };
    };
    Selector party = on_side(about, about.side == Who::both ? who : about.side);
    party.count = 1;
    switch (*on.event) {
    case Occasion::summoning:
    case Occasion::summoned: return provoke_summon(role, about, actor);
    case Occasion::moved: return provoke_move(role, party);
    case Occasion::activated: return provoke_activation(on, about, actor, depth);
    case Occasion::targeted:
        if (on.card.is_filter()) supply(party, role.seat);
        give(on.player == Who::you ? role.seat : other(role.seat), depth, [&](const Card&, const Effect& effect) {
            const Selector& target = effect.target;
            return target.given() && target.zone == Area::field && (target.side != Who::you || on.player == Who::you) &&
                   (is_own ? fits_as_printed(target, role.card) : !about.kind || target.kind == about.kind);
        });
        return;
    case Occasion::damaged:
        if (on.cause == Cause::effect) give(other(actor), depth, doing(Doing::damage));
        return provoke_battle(other(actor));
    case Occasion::healed: return void(give(actor, depth, doing(Doing::heal)));
    case Occasion::flipped: return is_own ? void() : lay_face_down(about, actor);
    case Occasion::attack_declared:
    case Occasion::battle_step:
    case Occasion::won_battle: provoke_battle(actor); return on.card.is_filter() ? supply(party, role.seat) : void();
    case Occasion::position_changed:
        if (on.card.is_filter()) supply(party, role.seat);
        give(0, depth, [](const Card& /*card*/, const Effect& effect) {
            return any_step(
                effect, [](const Operation& step) { return step.op == Op::position && step.what.is != Subject::self; });
        });
        return;
    default: return;
    }
}

void TrialMaker::provoke_activation(const Cue& on, const Selector& about, Seat actor, int depth) {
    const auto is_answered = [&](const Card& card, const Effect& effect) {
        return fits_as_printed(about, card) && (!on.does || doings_of(effect).has(*on.does));
    };
    const Card* first = give(actor, depth, is_answered);
    if (!first || actor == 0) return;
    // The bot may see no use for that one.
    give(actor, depth,
         [&](const Card& card, const Effect& effect) { return &card != first && is_answered(card, effect); });
}

void TrialMaker::provoke_battle(Seat attacker) {
    if (attacker != 0) return;
    const auto is_prey = [](const Card& each) { return each.is_monster() && each.summon == Summoning::normal; };
    const Card* weakest = nullptr;
    for (const Card* each : draft_.others()) {
        if (is_prey(*each) && each->effects.empty() && (!weakest || each->atk < weakest->atk)) weakest = each;
    }
    if (weakest) draft_.place_once(1, Area::field, *weakest, Stance::attack);
}

void TrialMaker::lay_face_down(const Selector& filter, Seat seat) {
    const Card* card =
        draft_.pick([&](const Card& each) { return each.is_monster() && fits_as_printed(filter, each); });
    if (card) draft_.place(seat, Area::field, *card, Stance::face_down);
}

void TrialMaker::provoke_summon(const Role& role, const Selector& about, Seat actor) {
    const auto how = role.effect.on.how;
    const Op op = how == How::fusion ? Op::fuse : how == How::ritual ? Op::ritual : Op::summon;
    const bool by_effect = op != Op::summon || how == How::special;
    if (role.effect.on.card.is == Subject::self) {
        const bool is_seen_to = &role.card == &tried_ && (tried_.summon != Summoning::normal || has_procedure());
        const bool needs_help = by_effect || role.card.summon != Summoning::normal;
        if (needs_help && !is_seen_to) have_summoned(role.card, proper_summon(role.card), role.seat, role.depth + 1);
        return;
    }
    if (how == How::flip) return lay_face_down(about, actor);
    const auto suits = [&](const Card& card) {
        if (!card.is_monster() || !fits_as_printed(about, card)) return false;
        if (by_effect) return proper_summon(card) == op;
        return card.summon == Summoning::normal && (how != How::tribute || ruleset_.tributes_for(card.level) > 0);
    };
    // A bot sets a monster that is better in defence.
    const Card* monster = draft_.pick([&](const Card& card) { return suits(card) && card.atk > card.def + 200; });
    if (!monster) monster = draft_.pick(suits);
    if (monster && by_effect) have_summoned(*monster, op, actor, role.depth + 1);
    if (monster && !by_effect) draft_.place(actor, Area::hand, *monster);
}

void TrialMaker::provoke_move(const Role& role, Selector party) {
    const Cue& on = role.effect.on;
    const int depth = role.depth + 1;
    party.zone = on.from.value_or(on.cause == Cause::discard ? Area::hand : Area::field);
    const Card* mover = on.card.is == Subject::self ? &role.card : draft_.add(party, role.seat);
    if (!mover) return;
    const Seat holder = party.side == Who::foe ? other(role.seat) : role.seat;
    if (on.cause == Cause::discard) draft_.place_once(holder, Area::hand, *mover);
    if (on.cause == Cause::material) return use_as_material(*mover, holder, depth);
    if (on.cause == Cause::tribute) {
        const Card* large = draft_.pick([&](const Card& card) {
            return card.is_monster() && card.summon == Summoning::normal && ruleset_.tributes_for(card.level) > 0;
        });
        if (large) draft_.place(holder, Area::hand, *large);
        return;
    }
    const bool can_fall =
        mover->is_monster() && party.zone == Area::field && on.to.value_or(Area::grave) == Area::grave;
    if (can_fall && on.cause.value_or(Cause::battle) == Cause::battle) {
        const Card* stronger =
            draft_.pick([&](const Card& card) { return card.is_monster() && card.atk > mover->atk; });
        if (stronger) draft_.place(other(holder), Area::field, *stronger);
        return;
    }
    // By the player if possible, who can be relied on to do it where the bot might not care to.
    for (const Seat seat : {0, 1}) {
        for (const Area from : {party.zone, Area::grave, Area::hand}) {
            if (on.from.value_or(from) == from && have_moved({*mover, holder, from}, on, seat, depth)) return;
        }
    }
}

bool TrialMaker::have_moved(const Lying& mover, const Cue& on, Seat seat, int depth) {
    const Who barred = seat == mover.holder ? Who::foe : Who::you;
    const auto moves_it = [&](const Card& /*card*/, const Effect& effect) {
        const auto by = [&](const Operation& step) {
            if (step.op == Op::mill) return mover.area == Area::deck && step.who != barred;
            const Selector what = subject_of(step, effect);
            return sends_as(step, on) && what.is_filter() && what.side != barred && what.looks_in(mover.area) &&
                   fits_as_printed(what, mover.card);
        };
        return any_step(effect, by) || (on.cause != Cause::effect && std::ranges::any_of(effect.cost, by));
    };
    if (!give(seat, depth, moves_it)) return false;
    draft_.place_once(mover.holder, mover.area, mover.card);
    if (mover.area == Area::deck) draft_.keep_on_top(mover.card);
    return true;
}

void TrialMaker::use_as_material(const Card& material, Seat seat, int depth) {
    const auto takes_it = [&](const Selector& each) { return fits_as_printed(each, material); };
    const Card* monster = draft_.pick([&](const Card& card) { return std::ranges::any_of(card.materials, takes_it); });
    if (monster && have_summoned(*monster, Op::fuse, seat, depth)) return;
    monster = draft_.pick([](const Card& card) { return card.summon == Summoning::ritual; });
    if (monster) have_summoned(*monster, Op::ritual, seat, depth);
}

} // namespace baize::duel
