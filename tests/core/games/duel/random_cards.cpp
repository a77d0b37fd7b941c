#include "tests/core/games/duel/random_cards.hpp"

namespace baize::duel {
namespace {

struct Inventor {
    Rng& rng;

    bool one_in(int n) const { return rng.below(n) == 0; }
    template <class Enum> Enum any() const { return static_cast<Enum>(rng.below(count_of(names_of(Enum{})))); }
    template <class Enum> Enum between(Enum first, Enum last) const {
        return static_cast<Enum>(rng.between(static_cast<int>(first), static_cast<int>(last)));
    }
    template <class Enum> std::optional<Enum> maybe(int n) const {
        return one_in(n) ? std::optional(any<Enum>()) : std::nullopt;
    }
    std::string tag() const { return one_in(2) ? "red" : "blue"; }

    Selector filter() const {
        Selector filter{Subject::filter,    one_in(2) ? Area::field : any<Area>(),
                        any<Who>(),         maybe<KindFilter>(2),
                        maybe<Subtype>(20), maybe<Facing>(10),
                        maybe<Stance>(12),  maybe<Arrival>(15),
                        one_in(6),          one_in(6)};
        if (one_in(3)) filter.pick = any<Pick>();
        if (one_in(3)) filter.count = one_in(2) ? std::nullopt : std::optional(rng.between(2, 3));
        if (one_in(10)) filter.tag = tag();
        if (one_in(12)) filter.level_max = rng.between(1, 8);
        if (one_in(12)) filter.atk_min = 100 * rng.below(20);
        if (one_in(20)) std::tie(filter.def_min, filter.def_max) = std::pair(500, 2000);
        if (one_in(40)) filter.card = "card-1";
        if (one_in(8)) filter.also_in = {any<Area>(), any<Area>()};
        return filter;
    }

    Selector material() const {
        Selector material{Subject::filter};
        if (one_in(2)) material.tag = tag();
        if (one_in(5)) material.atk_min = 100 * rng.below(15);
        if (one_in(5)) material.count = 2;
        return material;
    }

    Selector cards() const { return one_in(2) ? filter() : Selector{between(Subject::self, Subject::previous)}; }

    Amount amount(int unit) const {
        Amount amount{unit * rng.between(-1, 4)};
        switch (rng.below(18)) {
        case 0: amount.life = any<Who>(); break;
        case 1: amount.count = cards(); break;
        case 2: std::tie(amount.stat, amount.of) = std::pair(any<Stat>(), cards()); break;
        case 3: amount.counters = cards(); break;
        case 4: amount.event_amount = true; break;
        case 5: amount.roll = true; break;
        default: return amount;
        }
        amount.times = unit * rng.between(-1, 2);
        amount.divide = rng.between(1, 3);
        return amount;
    }

    std::vector<Condition> conditions() const {
        if (!one_in(8)) return {};
        return {{amount(1), any<Comparison>(), amount(1)}};
    }

    std::vector<Modifier> grant() const {
        std::vector<Modifier> list(rng.between(1, 2));
        for (Modifier& each : list) {
            each = {any<Mod>(),  amount(300), {},          rng.between(1, 3),
                    any<Harm>(), any<Kind>(), any<Deed>(), conditions()};
            if (one_in(4)) each.set = 100 * rng.below(30);
        }
        return list;
    }

    Operation operation(Op op) const {
        Operation step{op,         any<Who>(), {},        Until::forever, any<Phase>(),
                       any<Who>(), one_in(5),  one_in(6), conditions()};
        if (op == Op::apply || op == Op::control) step.until = any<Until>();
        if (takes_cards(op) && (op != Op::discard || one_in(2))) step.what = cards();
        if (op == Op::apply && one_in(5)) step.what = {between(Subject::you, Subject::foe)};
        if (op == Op::negate) step.what = {between(Subject::activation, Subject::summon)};
        if (takes_amount(op)) step.amount = amount(op == Op::damage || op == Op::heal || op == Op::pay_life ? 200 : 1);
        if (op == Op::move) step.to = between(To::hand, To::exile);
        if (op == Op::position || ((op == Op::summon || op == Op::token) && one_in(2)))
            step.to = between(To::attack, To::face_down);
        if (takes_materials(op)) {
            step.what = one_in(3) ? material() : Selector{};
            if (op == Op::ritual && one_in(4)) step.what = {Subject::filter, between(Area::hand, Area::exile)};
            if (one_in(3)) step.materials_from = {between(Area::field, Area::grave), between(Area::field, Area::grave)};
            if (one_in(3)) step.to = between(To::attack, To::face_down);
        }
        if (op == Op::token) step.card = "card-0";
        if (op == Op::apply) step.grant = grant();
        if (op == Op::later) step.then = {operation(between(Op::destroy, Op::roll))};
        return step;
    }

    Cue cue() const {
        Cue cue{any<Occasion>(), one_in(2) ? Who::both : any<Who>()};
        if (one_in(3)) cue.card = one_in(2) ? Selector{Subject::self} : cards();
        if (cue.event == Occasion::activated) cue.does = maybe<Doing>(2);
        if (cue.event == Occasion::phase) cue.phase = maybe<Phase>(2);
        if (cue.event == Occasion::battle_step) cue.step = maybe<BattleStep>(2);
        if (cue.event == Occasion::summoned || cue.event == Occasion::moved) cue.how = maybe<How>(4);
        if (cue.event == Occasion::moved)
            std::tie(cue.cause, cue.from, cue.to) = std::tuple(maybe<Cause>(4), maybe<Area>(4), maybe<Area>(4));
        return cue;
    }

    Effect effect(Mode mode) const {
        Effect effect{mode, Area::field, one_in(3), one_in(2) ? Limit::none : any<Limit>(), conditions()};
        if (mode == Mode::standing) {
            effect.affects = one_in(5) ? Selector{between(Subject::you, Subject::foe)} : cards();
            effect.grant = grant();
            return effect;
        }
        if (mode != Mode::activate && one_in(4)) effect.from = one_in(2) ? Area::hand : Area::grave;
        constexpr std::array costs{Op::pay_life, Op::discard, Op::tribute, Op::move, Op::reveal, Op::counter};
        while (one_in(5) && effect.cost.size() < 3) effect.cost.push_back(operation(rng.pick(costs)));
        if (mode == Mode::procedure) return effect;
        if (mode == Mode::trigger || one_in(4)) effect.on = cue();
        if (one_in(3)) effect.target = filter();
        for (int i = rng.between(1, 3); i > 0; --i) effect.steps.push_back(operation(any<Op>()));
        if (effect.target.given() && takes_cards(effect.steps.front().op))
            effect.steps.front().what = {Subject::target};
        if (mode == Mode::alternative)
            return {.mode = mode, .cost = effect.cost, .steps = effect.steps, .target = effect.target};
        return effect;
    }

    Card card(int number) const {
        Card card{"card-" + std::to_string(number)};
        if (number > 0 && one_in(2)) card.kind = one_in(2) ? Kind::spell : Kind::trap;
        if (!card.is_monster()) card.subtype = any<Subtype>();
        card.level = one_in(4) ? rng.between(1, 12) : 4;
        card.atk = 100 * rng.below(26);
        card.def = 100 * rng.below(26);
        card.summon = number == 0 ? Summoning::token : one_in(15) ? Summoning::special_only : Summoning::normal;
        if (number > 0 && card.is_monster() && one_in(4)) card.summon = between(Summoning::fusion, Summoning::ritual);
        if (card.is_fusion()) card.materials = {material(), material()};
        card.tags = {{tag()}};
        if (card.subtype == Subtype::equip && one_in(2)) card.equip = filter();
        if (!card.is_monster() && !one_in(4)) card.effects.push_back(effect(Mode::activate));
        for (int i = rng.below(3); i > 0; --i) card.effects.push_back(effect(one_in(3) ? Mode::trigger : any<Mode>()));
        if (!card.effects.empty() && one_in(6)) card.effects.push_back(effect(Mode::alternative));
        return card;
    }
};

} // namespace

Library random_cards(Rng& rng, int count) {
    Library library;
    while (count_of(library) < count) {
        Card card = Inventor{rng}.card(count_of(library));
        tidy(card);
        Problems problems;
        check_card(card, "", problems);
        if (problems.empty()) library[card.id] = card;
    }
    return library;
}

Ruleset random_ruleset(Rng& rng) {
    const Inventor luck{rng};
    Ruleset ruleset;
    if (luck.one_in(2)) return ruleset;
    ruleset.life = 1000 * rng.between(1, 8);
    ruleset.opening_hand = rng.between(0, 8);
    ruleset.hand_limit = luck.one_in(4) ? std::nullopt : std::optional(rng.between(0, 7));
    ruleset.zones = {rng.between(1, most_zones), rng.between(0, most_zones), luck.one_in(2)};
    ruleset.deck = {rng.between(10, largest_deck), largest_deck, 6, true, !luck.one_in(4)};
    ruleset.summon.per_turn = rng.between(1, 3);
    ruleset.summon.setting = !luck.one_in(4);
    ruleset.turn = {luck.one_in(2), luck.one_in(2), luck.one_in(2), luck.one_in(2), luck.one_in(2), 60};
    ruleset.battle = {luck.one_in(2), luck.one_in(2), luck.one_in(2)};
    ruleset.chain = {luck.one_in(2), rng.between(20, 120), !luck.one_in(4), !luck.one_in(4)};
    return ruleset;
}

Deck random_deck(Rng& rng, const Ruleset& ruleset, const Library& library) {
    std::vector<std::string> pool;
    for (const auto& [id, card] : library) {
        if (!card.is_token()) pool.insert(pool.end(), ruleset.deck.copies, id);
    }
    rng.shuffle(pool);
    Deck deck;
    int main = 0;
    for (const std::string& id : pool) {
        const bool fusion = library.at(id).is_fusion();
        if (fusion ? deck.size() - main == ruleset.deck.extra : main == ruleset.deck.least) continue;
        deck.add(id, 1);
        main += fusion ? 0 : 1;
    }
    return deck;
}

} // namespace baize::duel
