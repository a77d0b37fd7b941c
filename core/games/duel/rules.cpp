#include "core/games/duel/rules.hpp"

namespace baize::duel {
namespace {

// "Each player discards" is one choice for each.
void spell_out(std::vector<Operation>& steps) {
    std::vector<Operation> plain;
    for (Operation step : steps) {
        if (step.op == Op::discard && !step.what.given() && step.who == Who::both) {
            step.who = Who::you;
            plain.push_back(spelled_out(step));
            step.who = Who::foe;
        }
        plain.push_back(spelled_out(std::move(step)));
    }
    steps = std::move(plain);
}

void target_host(const Card& card, Effect& effect) {
    effect.target = card.equip;
    effect.target.is = Subject::filter;
    effect.target.kind = KindFilter::monster;
    effect.target.face = Facing::up;
    effect.target.count = 1;
    Operation attach{Op::attach};
    attach.what.is = Subject::target;
    effect.steps.insert(effect.steps.begin(), attach);
}

bool is_action(const Effect& effect) { return effect.mode != Mode::standing && effect.mode != Mode::trigger; }

bool watches_battle(Effect effect) {
    bool watches = false;
    for_each_selector(effect, "", [&](const Selector& selector, const std::string& /*path*/) {
        watches |= selector.is == Subject::attacker || selector.is == Subject::defender;
    });
    return watches;
}

Traits traits_of(const Card& card, const Effect& effect, int head) {
    const auto outlasts = [](const Effect& each) {
        return each.mode != Mode::activate && each.mode != Mode::alternative && each.from == Area::field;
    };
    Traits traits{head, doings_of(effect)};
    traits.worth_playing_idle = effect.mode == Mode::activate && card.stays() && card.subtype != Subtype::equip &&
                                std::ranges::any_of(card.effects, outlasts);
    if (effect.steps.empty() || traits.worth_playing_idle) return traits;
    const Operation& first = effect.steps.front();
    traits.needs_materials = takes_materials(first.op) && !first.may && first.conditions.empty();
    return traits;
}

void note_moments(const Effect& effect, Design& design) {
    const bool answers = speed_of(design.card, effect) > 1;
    const unsigned moments = effect.on.event ? bit(*effect.on.event) : answers ? free_action | any_window : free_action;
    const auto note = [&](Post post) { design.moments[static_cast<std::size_t>(post)] |= moments; };
    if (effect.mode != Mode::activate)
        return note(effect.from == Area::hand ? Post::hand : effect.from == Area::grave ? Post::grave : Post::face_up);
    note(Post::face_down);
    if (design.card.kind != Kind::trap) note(Post::hand);
}

Design design_of(const Card& card) {
    Design design{.card = card};
    for (int i = 0; i < count_of(card.effects); ++i) design.effects.push_back(with_timing(card, i));
    if (!card.is_monster() && std::ranges::count(card.effects, Mode::activate, &Effect::mode) == 0) {
        design.effects.emplace_back();
    }
    for (Effect& effect : design.effects) {
        if (effect.mode == Mode::activate && card.subtype == Subtype::equip) target_host(card, effect);
        if (effect.mode == Mode::procedure) effect.steps.emplace_back(Operation{Op::summon}).what.is = Subject::self;
        spell_out(effect.cost);
        spell_out(effect.steps);
        const int index = count_of(design.traits);
        design.traits.push_back(traits_of(card, effect, index < count_of(card.effects) ? head_of(card, index) : index));
        if (effect.mode == Mode::trigger) design.triggers |= bit(*effect.on.event);
        for (const Modifier& modifier : effect.grant) {
            design.statics |= bit(modifier.mod);
            design.sets_stats |= modifier.set.has_value();
        }
        if (is_action(effect)) note_moments(effect, design);
        design.has_response |= speed_of(card, effect) > 1;
    }
    return design;
}

} // namespace

int Design::first_action() const {
    return static_cast<int>(std::ranges::find_if(effects, is_action) - effects.begin());
}

bool Design::has_several_actions() const { return std::ranges::count_if(effects, is_action) > 1; }

Rules::Rules(Ruleset ruleset, const Library& cards) : Ruleset(std::move(ruleset)) {
    std::vector<int> strengths;
    for (const auto& [id, card] : cards) {
        const Design& design = designs.emplace_back(design_of(card));
        triggers |= design.triggers;
        responses |= design.has_response;
        hand_moments |= design.moments_at(Post::hand);
        grave_moments |= design.moments_at(Post::grave);
        for (const Effect& effect : design.effects) {
            if (effect.mode == Mode::trigger) {
                // A battle befalls two cards.
                if (effect.on.card.is != Subject::self || effect.on.event == Occasion::battle_step)
                    heeded |= bit(*effect.on.event);
                if (effect.from != Area::field) off_field_triggers |= bit(*effect.on.event);
                continue;
            }
            if (effect.on.event) answered |= bit(*effect.on.event);
            hand_responses |= effect.mode == Mode::quick && effect.from == Area::hand;
            statics_watch_battle |= effect.mode == Mode::standing && watches_battle(effect);
        }
        if (card.is_monster() && card.summon == Summoning::normal && tributes_for(card.level) == 0)
            strengths.push_back(card.atk);
    }
    std::ranges::sort(strengths);
    if (!strengths.empty()) usual_atk = strengths[strengths.size() * 3 / 4];
}

// Not by halves: a guest's designs are in the order in which it met them.
Face Rules::face_of(std::string_view id) const {
    const auto id_of = [](const Design& design) -> std::string_view { return design.card.id; };
    const auto found = std::ranges::find(designs, id, id_of);
    return found != designs.end() ? static_cast<Face>(found - designs.begin()) : unknown_face;
}

} // namespace baize::duel
