#include "core/games/duel/card.hpp"

namespace baize::duel {
namespace {

bool does(const Effect& effect, Op op) { return std::ranges::count(effect.steps, op, &Operation::op) > 0; }

bool crossed(const std::optional<int>& least, const std::optional<int>& most) {
    return least && most && *least > *most;
}

bool is_impossible(const Selector& filter) {
    const bool monster_only = filter.reads_stats() || filter.position;
    const bool on_field = filter.looks_in(Area::field);
    const bool face_down = filter.face == Facing::down || filter.position == Stance::face_down;
    return crossed(filter.level_min, filter.level_max) || crossed(filter.atk_min, filter.atk_max) ||
           crossed(filter.def_min, filter.def_max) ||
           (monster_only && filter.kind && filter.kind != KindFilter::monster) ||
           (face_down && (filter.reads_face() || filter.position == Stance::attack)) ||
           (!on_field && (filter.position || filter.face));
}

// Whether the step could never act on cards in the zones that it looks in.
bool looks_in_vain(const Operation& step, const Selector& filter) {
    if (!filter.is_filter()) return false;
    if (step.op == Op::attach && filter.count != 1) return true;
    const EnumSet<Op> of_monsters{Op::tribute, Op::position, Op::control, Op::attach, Op::summon};
    if (of_monsters.has(step.op) && ((filter.kind && filter.kind != KindFilter::monster) || filter.subtype))
        return true;
    if (filter.side == Who::foe ? step.op == Op::tribute : filter.side == Who::you && step.op == Op::control)
        return true;
    if (step.op == Op::summon) return filter.zone == Area::field && filter.also_in.empty();
    return acts_on_the_field(step.op) && !filter.looks_in(Area::field);
}

// Players have no numbers, and only players summon and set.
bool suits(const Modifier& modifier, const Selector& affected) {
    if (modifier.mod != Mod::cannot) return !affected.names_player() || modifier.mod == Mod::no_battle_damage;
    if (affected.names_player()) return modifier.act != Deed::be_targeted && modifier.act != Deed::be_tributed;
    return modifier.act != Deed::summon && modifier.act != Deed::set;
}

struct Review {
    const Card& card;
    const Library& library;
    Problems found;

    bool attaches() const {
        return card.subtype == Subtype::equip ||
               std::ranges::any_of(card.effects, [](const Effect& effect) { return does(effect, Op::attach); });
    }

    void warn(bool wrong, const std::string& path, std::string_view key, std::string_view word = "") {
        if (wrong) found.push_back(problem_with(path, message(key, card.id, word)));
    }

    bool has_source(const Effect& effect, Subject subject) const {
        const auto event = effect.on.event;
        const bool chained = effect.mode != Mode::trigger;
        switch (subject) {
        case Subject::target:
            return effect.target.given() || (card.subtype == Subtype::equip && effect.mode == Mode::activate);
        case Subject::host: return attaches();
        case Subject::event_card: return event && event != Occasion::phase && event != Occasion::drew;
        case Subject::previous: return effect.steps.size() + effect.cost.size() > 1;
        case Subject::attacker:
        case Subject::defender:
        case Subject::attack: return effect.mode == Mode::standing || event || speed_of(card, effect) > 1;
        case Subject::activation:
        case Subject::effect: return chained && speed_of(card, effect) > 1;
        case Subject::summon: return chained && event == Occasion::summoning;
        default: return true;
        }
    }

    void selector(const Effect& effect, const Selector& selector, const std::string& path) {
        const auto has_tag = [&](const auto& entry) { return entry.second.has_tag(selector.tag); };
        const bool tag_known =
            selector.tag.empty() || card.has_tag(selector.tag) || std::ranges::any_of(library, has_tag);
        const bool card_known = selector.card.empty() || selector.card == card.id || library.contains(selector.card);
        warn(!has_source(effect, selector.is), path, "duel.warning.no_source", name_of(selector.is));
        warn(!tag_known, path_to(path, "tag"), "duel.warning.unknown_tag", selector.tag);
        warn(!card_known, path_to(path, "card"), "duel.warning.unknown_card", selector.card);
        warn(selector.is_filter() && is_impossible(selector), path, "duel.warning.impossible");
    }

    void grant(const std::vector<Modifier>& list, const Selector& affected, const std::string& path) {
        for (int i = 0; i < count_of(list); ++i)
            warn(!suits(list[i], affected), item_path(path, "grant", i), "duel.warning.wrong_holder",
                 name_of(list[i].mod));
    }

    void operation(const Effect& effect, const Operation& step, const std::string& path) {
        warn(looks_in_vain(step, step.what.is == Subject::target ? effect.target : step.what), path,
             "duel.warning.wrong_cards", name_of(step.op));
        const bool is_negative = step.amount.sources() == 0 && step.amount.plus < 0;
        warn(takes_amount(step.op) && step.op != Op::counter && is_negative, path_to(path, "amount"),
             "duel.warning.negative");
        if (step.op == Op::apply) grant(step.grant, step.what, path);
        for (int i = 0; i < count_of(step.then); ++i) operation(effect, step.then[i], item_path(path, "do", i));
    }

    void effect(Effect effect, const std::string& path) {
        for_each_selector(effect, path,
                          [&](const Selector& each, const std::string& at) { selector(effect, each, at); });
        const Mode mode = effect.mode;
        const bool played = mode == Mode::activate;
        const bool one_shot = !card.is_monster() && !card.stays() && !attaches();
        const bool departure = effect.on.event == Occasion::moved && effect.on.card.is == Subject::self;
        warn(played && card.subtype == Subtype::counter && !effect.on.event, path, "duel.warning.counter_without_on");
        warn(one_shot && !played && effect.from == Area::field && !departure, path, "duel.warning.one_shot");
        warn(mode != Mode::trigger && effect.on.event && speed_of(card, effect) == 1, path_to(path, "on"),
             "duel.warning.too_slow");
        warn(effect.on.event == Occasion::drew && effect.on.card.given(), path_to(path, "on.card"),
             "duel.warning.no_source", "card");
        warn(effect.affects.is_filter() && !effect.affects.looks_in(Area::field), path_to(path, "affects"),
             "duel.warning.wrong_cards", "static");
        warn(card.is_fusion() && effect.from == Area::hand, path_to(path, "from"), "duel.warning.never_in_hand");
        grant(effect.grant, effect.affects, path);
        for (int i = 0; i < count_of(effect.cost); ++i) operation(effect, effect.cost[i], item_path(path, "cost", i));
        bool rolled = false;
        for (int i = 0; i < count_of(effect.steps); ++i) {
            const Operation& step = effect.steps[i];
            const bool reads_roll =
                step.amount.roll || std::ranges::any_of(step.grant, [](const Modifier& each) { return each.add.roll; });
            warn(reads_roll && !rolled, item_path(path, "do", i), "duel.warning.no_source", "roll");
            warn(step.amount.event_amount && !effect.on.event, item_path(path, "do", i), "duel.warning.no_source",
                 "event_amount");
            operation(effect, step, item_path(path, "do", i));
            rolled = rolled || step.op == Op::roll;
        }
    }
};

} // namespace

Problems warnings(const Card& card, const Library& library, const std::string& path) {
    Review review{card, library, {}};
    review.warn(!card.is_monster() && card.effects.empty(), path_to(path, "kind"), "duel.warning.no_effect");
    review.selector({}, card.equip, path_to(path, "equip"));
    for (int i = 0; i < count_of(card.materials); ++i)
        review.selector({}, card.materials[i], item_path(path, "materials", i));
    for (int i = 0; i < count_of(card.effects); ++i) review.effect(with_timing(card, i), item_path(path, "effect", i));
    return std::move(review.found);
}

} // namespace baize::duel
