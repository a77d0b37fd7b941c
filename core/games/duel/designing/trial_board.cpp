#include "core/games/duel/designing/trial_board.hpp"

#include "core/games/duel/designing/board_draft.hpp"
#include "core/games/duel/designing/summoners.hpp"

namespace baize::duel {
namespace {

// A card that helps is given what it needs in turn, but not without end.
constexpr int deepest_help = 2;
constexpr int most_supplied = 9;

// One effect of one player's card.
struct Role {
    const Card& card;
    Effect effect; // with its timing
    Seat seat = 0;
    int depth = 0;
    const Card* summoned = nullptr; // the monster that it is there to summon

    bool waits_for(Occasion event) const { return effect.on.event == event && effect.on.card.is == Subject::self; }
    bool follows_own_summon() const { return waits_for(Occasion::summoned) || waits_for(Occasion::summoning); }
};

struct Lying {
    const Card& card;
    Seat holder;
    Area area;
};

using EffectTest = std::function<bool(const Card&, const Effect&)>;

// How much must happen before it starts, and how unlikely a bot is to bother.
int trouble_of(const Role& role) {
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

std::optional<Area> material_area(const Operation& step, const Card& material) {
    for (const Area area : {Area::hand, Area::field, Area::grave, Area::deck}) {
        if (step.materials_from.has(area) && BoardDraft::can_lie_in(area, material)) return area;
    }
    return std::nullopt;
}

Selector on_side(Selector filter, Who side) {
    filter.is = Subject::filter;
    filter.side = side;
    return filter;
}

class TrialMaker {
public:
    TrialMaker(const Card& card, const Ruleset& ruleset, const Library& library)
        : tried_(card), ruleset_(ruleset), draft_(card, ruleset, library) {}

    Board make() {
        const Area home = tried_.is_token() ? Area::field : tried_.is_fusion() ? Area::extra : Area::hand;
        draft_.place(0, home, tried_);
        if (tried_.kind == Kind::trap) draft_.place(0, Area::field, tried_);
        if (tried_.is_monster() && tried_.summon != Summoning::normal && !has_procedure() && !tried_.is_token() &&
            !have_summoned(tried_, proper_summon(tried_), 0, 1))
            draft_.place(0, Area::field, tried_);
        supply_host(tried_, 0);
        for (int i = 0; i < count_of(tried_.effects); ++i) prepare({tried_, with_timing(tried_, i)});
        draft_.fill_up();
        // Where two disagree, the earlier prevails.
        for (auto each = conditions_.rbegin(); each != conditions_.rend(); ++each)
            draft_.satisfy(each->condition, *each->card, each->seat);
        return draft_.board();
    }

private:
    struct Wanted {
        Condition condition;
        const Card* card;
        Seat seat;
    };

    bool has_procedure() const { return std::ranges::count(tried_.effects, Mode::procedure, &Effect::mode) > 0; }

    void prepare(const Role& role) {
        lay(role);
        Effect effect = role.effect;
        want(effect.conditions, role);
        for (const Operation& cost : effect.cost) supply_cost(cost, role);
        for (const Operation& step : effect.steps) {
            supply_step(step, role);
            for (const Operation& later : step.then) supply_step(later, role);
        }
        for (const Modifier& modifier : effect.grant) want(modifier.conditions, role);
        supply(effect.target, role.seat);
        supply(effect.affects, role.seat);
        // What is counted should come to more than nothing.
        for_each_selector(effect, "", [&](const Selector& selector, const std::string& path) {
            const bool is_amount = path.ends_with("amount.count") || path.ends_with("add.count");
            if (is_amount || path.ends_with(".of")) supply(selector, role.seat);
        });
        if (effect.on.event) provoke(role);
    }

    void want(const std::vector<Condition>& conditions, const Role& role) {
        for (const Condition& condition : conditions) conditions_.push_back({condition, &role.card, role.seat});
    }

    // Puts the card where its effect starts from.
    void lay(const Role& role) {
        const Card& card = role.card;
        const Effect& effect = role.effect;
        const Area from = role.waits_for(Occasion::moved) ? effect.on.from.value_or(Area::field) : effect.from;
        const bool is_flipped =
            role.waits_for(Occasion::flipped) || (role.follows_own_summon() && effect.on.how == How::flip);
        if (from != Area::field) {
            draft_.place_once(role.seat, from, card);
        } else if (!card.is_monster()) {
            const bool is_set = card.kind == Kind::trap || (card.subtype == Subtype::quick && effect.on.event);
            draft_.place_once(role.seat, is_set ? Area::field : Area::hand, card);
        } else if (role.follows_own_summon() && !is_flipped) {
            draft_.place_once(role.seat, Area::hand, card);
        } else {
            draft_.place_once(role.seat, Area::field, card, is_flipped ? Stance::face_down : Stance::attack);
        }
    }

    // Until there are as many as the filter takes. One that looks at both sides gets them on each.
    void supply(const Selector& filter, Seat seat) {
        if (!filter.is_filter()) return;
        if (filter.side == Who::both) {
            for (const Who side : {Who::foe, Who::you}) supply(on_side(filter, side), seat);
            return;
        }
        for (int held = draft_.count(filter, seat); held < filter.count.value_or(2); ++held) draft_.add(filter, seat);
    }

    void supply_host(const Card& card, Seat seat) {
        if (card.subtype != Subtype::equip) return;
        Selector host = on_side(card.equip, card.equip.side);
        host.kind = KindFilter::monster;
        host.face = Facing::up;
        supply(host, seat);
    }

    // Always anew, so that paying does not use up a target.
    void supply_cost(const Operation& cost, const Role& role) {
        Selector what = subject_of(cost, role.effect);
        if (what.side == Who::both) what.side = Who::you;
        if (cost.op == Op::tribute) what.kind = KindFilter::monster;
        const int wanted = cost.op == Op::discard && cost.amount.plus > 0 ? cost.amount.plus : what.count.value_or(1);
        for (int i = 0; what.is_filter() && i < std::min(wanted, most_supplied); ++i) draft_.add(what, role.seat);
        supply_counters(cost, role);
    }

    void supply_counters(const Operation& step, const Role& role) {
        if (step.op == Op::counter && step.amount.plus < 0)
            draft_.add_counters(step.what, role.card, role.seat, -step.amount.plus);
    }

    void supply_step(const Operation& step, const Role& role) {
        want(step.conditions, role);
        Selector what = subject_of(step, role.effect);
        const Card* monster = role.summoned && can_summon(role.effect, step, *role.summoned) ? role.summoned : nullptr;
        if (!monster && takes_materials(step.op))
            monster = draft_.pick([&](const Card& each) { return can_summon(role.effect, step, each); });
        if (monster) draft_.place_once(role.seat, what.zone, *monster);
        if (takes_materials(step.op)) return monster ? supply_materials(step, *monster, role.seat) : void();
        if (step.op == Op::summon || step.op == Op::control) what.kind = KindFilter::monster;
        if (step.op == Op::position && !what.position)
            what.position = step.to == To::attack ? Stance::defence : Stance::attack;
        if (!monster) supply(what, role.seat);
        supply_counters(step, role);
    }

    void supply_materials(const Operation& step, const Card& monster, Seat seat) {
        // Returns its level.
        const auto add = [&](const Selector& material) {
            const auto serves = [&](const Card& each) {
                return each.is_monster() && fits_as_printed(material, each) && material_area(step, each);
            };
            const Card* card = draft_.pick(serves);
            if (!card && serves(tried_)) card = &tried_;
            return card && draft_.place(seat, *material_area(step, *card), *card) ? card->level : 0;
        };
        for (const Selector& material : monster.materials) {
            for (int i = 0; i < material.count.value_or(1); ++i) add(material);
        }
        for (int lacking = step.op == Op::ritual ? monster.level : 0; lacking > 0;)
            lacking -= std::max(add({.level_min = std::min(lacking, 4)}), 1);
    }

    // Gives a player the handiest card with such an effect, ready to use. Null if there is none.
    const Card* give(Seat seat, int depth, const EffectTest& test, const Card* summoned = nullptr) {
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

    bool have_summoned(const Card& monster, Op op, Seat seat, int depth) {
        const auto does_it = [&](const Card& /*card*/, const Effect& effect) {
            return any_step(effect, [&](const Operation& step) {
                return step.op == op && can_summon(effect, step, monster) &&
                       BoardDraft::can_lie_in(subject_of(step, effect).zone, monster);
            });
        };
        return give(seat, depth, does_it, &monster) != nullptr;
    }

    void provoke(const Role& role) {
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
                return target.given() && target.zone == Area::field &&
                       (target.side != Who::you || on.player == Who::you) &&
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
        case Occasion::won_battle:
            provoke_battle(actor);
            return on.card.is_filter() ? supply(party, role.seat) : void();
        case Occasion::position_changed:
            if (on.card.is_filter()) supply(party, role.seat);
            give(0, depth, [](const Card& /*card*/, const Effect& effect) {
                return any_step(effect, [](const Operation& step) {
                    return step.op == Op::position && step.what.is != Subject::self;
                });
            });
            return;
        default: return;
        }
    }

    void provoke_activation(const Cue& on, const Selector& about, Seat actor, int depth) {
        const auto is_answered = [&](const Card& card, const Effect& effect) {
            return fits_as_printed(about, card) && (!on.does || doings_of(effect).has(*on.does));
        };
        const Card* first = give(actor, depth, is_answered);
        if (!first || actor == 0) return;
        // The bot may see no use for that one.
        give(actor, depth,
             [&](const Card& card, const Effect& effect) { return &card != first && is_answered(card, effect); });
    }

    // The opponent will have something to attack in any case.
    void provoke_battle(Seat attacker) {
        if (attacker != 0) return;
        const auto is_prey = [](const Card& each) { return each.is_monster() && each.summon == Summoning::normal; };
        const Card* weakest = nullptr;
        for (const Card* each : draft_.others()) {
            if (is_prey(*each) && each->effects.empty() && (!weakest || each->atk < weakest->atk)) weakest = each;
        }
        if (weakest) draft_.place_once(1, Area::field, *weakest, Stance::attack);
    }

    void lay_face_down(const Selector& filter, Seat seat) {
        const Card* card =
            draft_.pick([&](const Card& each) { return each.is_monster() && fits_as_printed(filter, each); });
        if (card) draft_.place(seat, Area::field, *card, Stance::face_down);
    }

    void provoke_summon(const Role& role, const Selector& about, Seat actor) {
        const auto how = role.effect.on.how;
        const Op op = how == How::fusion ? Op::fuse : how == How::ritual ? Op::ritual : Op::summon;
        const bool by_effect = op != Op::summon || how == How::special;
        if (role.effect.on.card.is == Subject::self) {
            const bool is_seen_to = &role.card == &tried_ && (tried_.summon != Summoning::normal || has_procedure());
            const bool needs_help = by_effect || role.card.summon != Summoning::normal;
            if (needs_help && !is_seen_to)
                have_summoned(role.card, proper_summon(role.card), role.seat, role.depth + 1);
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

    void provoke_move(const Role& role, Selector party) {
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

    bool have_moved(const Lying& mover, const Cue& on, Seat seat, int depth) {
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

    static bool sends_as(const Operation& step, const Cue& on) {
        if (on.how == How::destroyed) return step.op == Op::destroy;
        if (on.cause == Cause::discard) return step.op == Op::discard;
        const Area to = on.to.value_or(Area::grave);
        if (step.op != Op::move) return to == Area::grave && (step.op == Op::destroy || step.op == Op::discard);
        if (step.to == To::hand || step.to == To::grave) return to == (step.to == To::hand ? Area::hand : Area::grave);
        return to == (step.to == To::exile ? Area::exile : Area::deck);
    }

    void use_as_material(const Card& material, Seat seat, int depth) {
        const auto takes_it = [&](const Selector& each) { return fits_as_printed(each, material); };
        const Card* monster =
            draft_.pick([&](const Card& card) { return std::ranges::any_of(card.materials, takes_it); });
        if (monster && have_summoned(*monster, Op::fuse, seat, depth)) return;
        monster = draft_.pick([](const Card& card) { return card.summon == Summoning::ritual; });
        if (monster) have_summoned(*monster, Op::ritual, seat, depth);
    }

    const Card& tried_;
    const Ruleset& ruleset_;
    BoardDraft draft_;
    std::vector<Wanted> conditions_;
};

} // namespace

Board trial_board(const Card& card, const Ruleset& ruleset, const Library& library) {
    return TrialMaker(card, ruleset, library).make();
}

} // namespace baize::duel
