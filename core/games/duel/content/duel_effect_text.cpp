// One effect in words.

#include "core/base/text.hpp"
#include "core/catalog/grammar.hpp"
#include "core/games/duel/content/duel_phrases.hpp"
#include "core/games/duel/content/duel_text.hpp"

namespace baize::duel {
namespace {

Amount negated(Amount amount) {
    amount.times = -amount.times;
    amount.plus = -amount.plus;
    return amount;
}

bool is_one(const Amount& amount) { return amount.sources() == 0 && amount.plus == 1; }
bool is_negative(const Amount& amount) { return (amount.sources() == 0 ? amount.plus : amount.times) < 0; }

// Whether its clause begins with a verb.
bool is_command(const Operation& step) {
    return step.op != Op::apply && step.op != Op::later && step.until == Until::forever;
}

Selector on_the_field_alone(Selector filter) {
    if (!filter.looks_in(Area::field)) return filter;
    filter.zone = Area::field;
    filter.also_in = {};
    return filter;
}

struct Writer : Phrases {
    const Effect& effect;

    std::string sentence(const std::string& clause) const {
        return inflected(capitalised(words("duel.text.sentence", clause)));
    }

    // As the referee keeps them: the last roll, and as `previous` the cards of the last step that had any.
    void note_what_follows_from(const Operation& step) {
        if (step.op == Op::roll) tossed = step.amount == Amount{2};
        const bool by_number = step.op == Op::draw || step.op == Op::mill || step.op == Op::token ||
                               (step.op == Op::discard && step.amount.given());
        if (step.what.is == Subject::previous || (!by_number && !step.what.names_cards())) return;
        several_previous = by_number ? (step.amount.given() && !is_one(step.amount)) ||
                                           (step.who == Who::both && step.op != Op::discard)
                                     : is_several(step.what);
        previous_op = step.op;
    }

    // Where a filter is wider than what its step can act on, the text gives the narrower.
    std::string objects_of(const Operation& step) const {
        Selector what = step.op == Op::discard && !step.what.given() ? step.what : spelled_out(step).what;
        if (!what.is_filter()) return cards(what);
        if (step.op == Op::tribute && what.side == Who::both) what.side = Who::you;
        if (step.op == Op::control && what.side == Who::both) what.side = Who::foe;
        if (!what.kind && EnumSet<Op>{Op::tribute, Op::control, Op::summon, Op::position, Op::attach}.has(step.op))
            what.kind = KindFilter::monster;
        if (acts_on_the_field(step.op)) what = on_the_field_alone(what);
        const bool hides_none = what.face || what.position || what.reads_face();
        if ((step.op == Op::attach || step.op == Op::counter) && !hides_none) what.face = Facing::up;
        if (step.op != Op::discard || !step.amount.given()) return cards(what);
        if (step.amount.sources() > 0)
            return words("duel.text.as_many_of", amount(step.amount), cards(what, Counting::all_of_them));
        what.count = step.amount.plus;
        return cards(what);
    }

    std::string assembly(const Operation& step, const std::string& stance) const {
        const std::string text =
            say("duel.op", step.op, objects_of(step), stance, places(step.materials_from, Who::you));
        return step.materials_from.has(Area::grave) ? words("duel.text.grave_materials", text) : text;
    }

    // Off the field, a side's cards are also its own.
    bool is_own(const Selector& selector) const {
        const Selector& filter = selector.is == Subject::target ? effect.target : selector;
        return filter.side == Who::you && filter.zone != Area::field;
    }

    // One wording for a plain number, and another for one that has to be worked out.
    std::string measured(const Amount& number, std::string_view plain, std::string_view worked,
                         const std::string& what = "") const {
        return words(number.sources() == 0 ? plain : worked, amount(number), what);
    }

    std::string card_count(const Amount& number) const {
        return measured(number, number.plus == 1 ? "duel.text.one_card" : "duel.text.some_cards",
                        "duel.text.as_many_cards");
    }

    void add_predicates(const Modifier& modifier, bool stands_alone, std::vector<std::string>& list) const {
        const auto add = [&](const std::string& text) {
            list.push_back(modifier.conditions.empty()
                               ? text
                               : words(stands_alone ? "duel.text.as_long_as" : "duel.text.this_as_long_as", text,
                                       conditions(modifier.conditions)));
        };
        if (modifier.mod == Mod::cannot) return add(say("duel.cannot", modifier.act));
        if (modifier.mod == Mod::survives) return add(say("duel.survives", modifier.against));
        if (modifier.mod == Mod::extra_attacks && modifier.amount == 1) return add(words("duel.text.extra_attack"));
        if (!modifier.changes_stat())
            return add(say("duel.mod", modifier.mod, modifier.amount, say("duel.nouns", modifier.kind)));
        const std::string stat = say("duel.stat", static_cast<Stat>(modifier.mod));
        if (modifier.set) add(words("duel.text.becomes", *modifier.set, stat));
        if (!modifier.add.given()) return;
        add(is_negative(modifier.add)
                ? measured(negated(modifier.add), "duel.text.loses", "duel.text.loses_as_much", stat)
                : measured(modifier.add, "duel.text.gains", "duel.text.gains_as_much", stat));
    }

    std::string grant(const Selector& who, const std::vector<Modifier>& modifiers) const {
        std::vector<std::string> list;
        for (const Modifier& modifier : modifiers) add_predicates(modifier, modifiers.size() == 1, list);
        std::string text;
        for (int i = 0; i < count_of(list); ++i) {
            const bool last = i + 1 == count_of(list);
            const std::string next = conjugated(list[i], last);
            text = i == 0 ? next : words(last ? "duel.text.and_last" : "duel.text.and", text, next);
        }
        return words("duel.text.has", cards(who, Counting::each), text);
    }

    std::string deed(const Operation& step) const {
        std::string what = objects_of(step);
        // A token cannot lie face down.
        const auto lands = step.op == Op::token && step.to == To::face_down ? Stance::defence : step.stance();
        const std::string stance = lands ? say("duel.in_stance", *lands) : "";
        const Amount& number = step.amount;
        switch (step.op) {
        case Op::move:
            if (step.to == To::hand && is_own(step.what)) return words("duel.text.take", what);
            if (!step.to || step.stance()) return what;
            return say(is_several(step.what) ? "duel.send_several" : "duel.send", *step.to, what);
        case Op::discard: return say("duel.op", step.op, step.what.given() ? what : card_count(number));
        case Op::draw:
        case Op::mill: return say("duel.op", step.op, card_count(number));
        case Op::token:
            if (!number.given() || is_one(number)) return words("duel.text.one_token", card_name(step.card), stance);
            return words(number.sources() == 0 ? "duel.op.token" : "duel.text.as_many_tokens", card_name(step.card),
                         stance, amount(number));
        case Op::damage:
            return measured(number, "duel.op.damage", "duel.text.damage_as_much", say("duel.player", step.who));
        case Op::heal: return measured(number, "duel.op.heal", "duel.text.heal_as_much");
        case Op::pay_life: return measured(number, "duel.op.pay_life", "duel.text.pay_as_much");
        case Op::apply: return say("duel.until", step.until, grant(step.what, step.grant));
        case Op::control: return say("duel.until", step.until, say("duel.op", step.op, what));
        case Op::position: return step.stance() ? say("duel.turn_to", *step.stance(), what) : what;
        case Op::roll: return number == Amount{2} ? words("duel.text.toss") : say("duel.op", step.op, amount(number));
        case Op::fuse:
        case Op::ritual: return assembly(step, stance);
        case Op::counter:
            if (is_one(number)) return words("duel.text.one_counter", what);
            return is_negative(number) ? words("duel.text.remove_counters", what, amount(negated(number)))
                                       : say("duel.op", step.op, what, amount(number));
        case Op::later: {
            std::string text;
            Writer afterwards = *this;
            for (const Operation& later : step.then) {
                const std::string next = afterwards.clause(later, text.empty());
                text = text.empty() ? next : words("duel.text.then", text, next);
                afterwards.note_what_follows_from(later);
            }
            return say("duel.op", step.op, text, phase(step.phase, step.player));
        }
        default: return say("duel.op", step.op, what, stance);
        }
    }

    std::string deed_by_whom(const Operation& step) const {
        const bool has_doer = takes_player(step.op) && step.op != Op::damage && !step.what.given();
        return has_doer ? say("duel.doer", step.who, deed(step)) : deed(step);
    }

    // The first step has none before it to depend on.
    std::string clause(const Operation& step, bool is_first) const {
        std::string text = deed_by_whom(step);
        if (step.may) text = words(is_command(step) ? "duel.text.may" : "duel.text.if_you_wish", text);
        if (!step.conditions.empty()) text = words("duel.text.clauses", conditions(step.conditions), text);
        return step.needs_previous && !is_first ? words("duel.text.if_you_do", text) : text;
    }

    // When and from where, or nothing for a card that is simply played.
    std::string timing() const {
        std::vector<std::string> parts;
        if (effect.limit != Limit::none && effect.mode != Mode::standing)
            parts.push_back(say("duel.limit", effect.limit));
        if (effect.from != Area::field && effect.mode != Mode::procedure && effect.mode != Mode::activate)
            parts.push_back(words("duel.text.while_in", say("duel.area", effect.from)));
        if (effect.on.event && effect.mode != Mode::standing) {
            parts.push_back(cue(effect.on));
        } else if (effect.mode == Mode::ignition || effect.mode == Mode::quick) {
            parts.push_back(words(effect.mode == Mode::quick ? "duel.text.any_turn" : "duel.text.main_phase"));
        }
        if (!effect.conditions.empty()) parts.push_back(conditions(effect.conditions));
        return joined(parts, ", ");
    }

    // Whether its player decides to use it. A card that is simply played needs no such word.
    bool is_chosen() const {
        if (effect.mode == Mode::trigger) return effect.optional;
        return effect.mode != Mode::standing && effect.mode != Mode::procedure;
    }

    // Its cost, target and steps, as clauses.
    std::vector<std::string> body() const {
        Writer writer = *this;
        std::vector<std::string> clauses;
        for (const Operation& cost : effect.cost) {
            clauses.push_back(words("duel.text.cost", writer.deed_by_whom(cost)));
            writer.note_what_follows_from(cost);
        }
        if (effect.target.given()) clauses.push_back(words("duel.text.target", cards(effect.target)));
        for (const Operation& step : effect.steps) {
            clauses.push_back(writer.clause(step, &step == effect.steps.data()));
            writer.note_what_follows_from(step);
        }
        if (effect.mode == Mode::standing) {
            // A static makes no choice: it holds for all that fit.
            Selector affected = on_the_field_alone(effect.affects);
            affected.count.reset();
            clauses.push_back(grant(affected, effect.grant));
        }
        if (effect.mode == Mode::procedure)
            clauses.push_back(words("duel.text.procedure", say("duel.area", effect.from)));
        return clauses;
    }

    std::string sentences(std::vector<std::string> clauses) const {
        for (std::string& each : clauses) each = sentence(each);
        return joined(clauses, " ");
    }

    std::string paragraph() const {
        std::vector<std::string> clauses = body();
        const std::string when = timing();
        if (when.empty()) return sentences(clauses);
        const auto is_plain = [](const Operation& step) {
            return is_command(step) && !step.may && step.conditions.empty();
        };
        const bool chosen = is_chosen();
        const bool apart = !effect.cost.empty() || effect.target.given() || clauses.empty() ||
                           (chosen && (effect.steps.size() != 1 || !is_plain(effect.steps.front())));
        if (apart) {
            const char* key = effect.mode == Mode::procedure ? "duel.text.may_do_this"
                              : chosen                       ? "duel.text.may_activate"
                                                             : "duel.text.activates";
            clauses.insert(clauses.begin(), words(key, when));
        } else {
            clauses.front() =
                words("duel.text.clauses", when, chosen ? words("duel.text.may", clauses.front()) : clauses.front());
        }
        return sentences(clauses);
    }

    std::string choice_heading() const {
        const std::string when = timing();
        const char* key = when.empty()  ? "duel.text.choose_one"
                          : is_chosen() ? "duel.text.may_choose_one"
                                        : "duel.text.must_choose_one";
        return inflected(capitalised(words(key, when)));
    }
};

Writer writer_of(const Words& words, const Library& library, const Effect& effect) {
    return {{words, library, effect.target.given() && effect.target.count != 1}, effect};
}

} // namespace

std::string effect_text(const Words& words, const Effect& effect, const Library& library) {
    return writer_of(words, library, effect).paragraph();
}

std::string deeds_text(const Words& words, const Effect& effect, const Library& library) {
    const Writer writer = writer_of(words, library, effect);
    const std::vector<std::string> clauses = writer.body();
    return clauses.empty() ? words("duel.text.nothing_more") : writer.sentences(clauses);
}

std::string choice_heading(const Words& words, const Effect& head, const Library& library) {
    return writer_of(words, library, head).choice_heading();
}

} // namespace baize::duel
