#include "core/games/duel/content/duel_phrases.hpp"

#include "core/catalog/grammar.hpp"

namespace baize::duel {

std::string Phrases::card_name(const std::string& id) const {
    const auto found = library.find(id);
    return found == library.end() ? id : words.name(found->second.name);
}

std::string Phrases::tag(const std::string& tag) const {
    const std::string key = "duel.tag." + tag;
    return words.has(key) ? words(key) : tag;
}

std::string Phrases::noun(const Selector& filter, bool plural) const {
    const std::string_view table = plural ? "duel.nouns" : "duel.noun";
    const auto kind = filter.kind                               ? filter.kind
                      : filter.reads_stats() || filter.position ? std::optional(KindFilter::monster)
                                                                : std::nullopt;
    std::string phrase = kind ? say(table, *kind) : words(plural ? "duel.text.cards" : "duel.text.card");
    if (filter.subtype) phrase = words("duel.text.qualified", phrase, say("duel.subtype", *filter.subtype));
    if (!filter.tag.empty()) phrase = words("duel.text.tagged", phrase, tag(filter.tag));
    if (filter.position) phrase = words("duel.text.qualified", phrase, say("duel.stance", *filter.position));
    if (filter.face) phrase = say("duel.facing", *filter.face, phrase);
    return filter.card.empty() ? phrase : words("duel.text.named", phrase, card_name(filter.card));
}

std::string Phrases::bounded(std::string phrase, const Selector& filter) const {
    const auto bound = [&](Stat stat, const std::optional<int>& least, const std::optional<int>& most) {
        const std::string name = say("duel.stat", stat);
        if (least && most) {
            phrase = words("duel.text.between", phrase, name, *least, *most);
        } else if (least || most) {
            phrase = words(least ? "duel.text.at_least" : "duel.text.at_most", phrase, name, least ? *least : *most);
        }
    };
    bound(Stat::level, filter.level_min, filter.level_max);
    bound(Stat::atk, filter.atk_min, filter.atk_max);
    bound(Stat::def, filter.def_min, filter.def_max);
    return phrase;
}

bool Phrases::is_several(const Selector& selector) const {
    if (selector.is_filter()) return selector.count != 1;
    return selector.is == Subject::target ? several_targets : selector.is == Subject::previous && several_previous;
}

std::string Phrases::reference(Subject subject, Counting counting) const {
    const bool several = is_several({subject});
    std::string phrase = say("duel.subject", subject);
    if (subject == Subject::target && several) phrase = words("duel.text.the_targets");
    if (subject == Subject::previous) {
        const std::string own = path_to("duel.previous", previous_op ? name_of(*previous_op) : "other");
        phrase =
            words(words.has(own) ? own : "duel.previous.other", words(several ? "duel.text.cards" : "duel.text.card"));
    }
    return several && counting == Counting::each ? words("duel.text.each_of", phrase) : phrase;
}

std::string Phrases::places(EnumSet<Area> areas, Who side) const {
    std::string text;
    for (const Area area : {Area::hand, Area::field, Area::deck, Area::grave, Area::exile, Area::extra}) {
        if (!areas.has(area)) continue;
        const std::string place = say(path_to("duel.place", name_of(area)), side);
        text = text.empty() ? place : words("duel.text.either", conjugated(text, false), place);
    }
    return conjugated(text, true);
}

std::string Phrases::material(Selector filter) const {
    const int count = filter.count.value_or(1);
    if (!filter.card.empty() && count == 1 && filter == Selector{.is = Subject::filter, .card = filter.card})
        return words("duel.text.the_card", card_name(filter.card));
    filter.kind = KindFilter::monster;
    const std::string phrase = bounded(words("duel.text.counted", noun(filter, count != 1), count), filter);
    return filter.arrived ? say("duel.arrived", *filter.arrived, phrase) : phrase;
}

std::string Phrases::cards(const Selector& selector, Counting counting) const {
    if (!selector.is_filter()) return reference(selector.is, counting);
    const int count = selector.count.value_or(0);
    const bool counted = counting == Counting::as_written || (counting == Counting::each && selector.count);
    // A set card passes no filter on what is printed on it, which "1 trap on the field" would not let on.
    Selector shown = selector;
    const bool sorts_spells =
        selector.subtype || selector.kind == KindFilter::spell || selector.kind == KindFilter::trap;
    if (sorts_spells && counting != Counting::any_one && selector.zone == Area::field && selector.also_in.empty() &&
        !selector.face)
        shown.face = Facing::up;
    std::string phrase = noun(shown, counted ? count != 1 : counting == Counting::all_of_them);
    if (counted) {
        phrase = words(!selector.count               ? "duel.text.all"
                       : selector.up_to && count > 1 ? "duel.text.up_to"
                                                     : "duel.text.counted",
                       phrase, count);
        if (counting == Counting::each && count > 1) phrase = words("duel.text.each_of", phrase);
    } else if (counting != Counting::all_of_them) {
        phrase = words(counting == Counting::each ? "duel.text.each" : "duel.text.any_one", phrase);
    }
    if (counting == Counting::any_one) phrase = say("duel.owned", selector.side, phrase);
    phrase = bounded(phrase, selector);
    if (counted && selector.count) phrase = say("duel.pick", selector.pick, phrase);
    // An event says where its card is.
    if (counting != Counting::any_one) {
        EnumSet<Area> areas{selector.zone};
        areas.bits |= selector.also_in.bits;
        phrase = words("duel.text.placed", phrase, places(areas, selector.side));
    }
    if (selector.arrived) phrase = say("duel.arrived", *selector.arrived, phrase);
    return selector.not_self ? words("duel.text.not_self", phrase) : phrase;
}

std::string Phrases::amount(const Amount& amount) const {
    if (amount.sources() == 0) return std::to_string(amount.plus);
    std::string phrase = words(!amount.roll ? "duel.text.that_amount"
                               : tossed     ? "duel.text.the_toss"
                                            : "duel.text.the_roll");
    if (amount.life) phrase = say("duel.life", *amount.life);
    if (amount.count.given()) phrase = words("duel.text.number_of", cards(amount.count, Counting::all_of_them));
    if (amount.counters.given()) phrase = words("duel.text.counters_on", cards(amount.counters, Counting::all_of_them));
    if (amount.stat) {
        phrase = words(amount.of.is_filter() || is_several(amount.of) ? "duel.text.total_stat" : "duel.text.stat_of",
                       cards(amount.of, Counting::all_of_them), say("duel.stat", *amount.stat));
    }
    if (amount.times != 1) phrase = words("duel.text.times", phrase, amount.times);
    if (amount.divide != 1) phrase = words("duel.text.divided", phrase, amount.divide);
    return amount.plus == 0
               ? phrase
               : words(amount.plus > 0 ? "duel.text.plus" : "duel.text.minus", phrase, std::abs(amount.plus));
}

std::string Phrases::conditions(const std::vector<Condition>& conditions) const {
    std::string text;
    for (const Condition& each : conditions) {
        std::string clause = say("duel.comparison", each.is, amount(each.left), amount(each.right));
        if (tossed && each.left == Amount{.roll = true} && each.is == Comparison::equal) {
            if (each.right == Amount{1}) clause = words("duel.text.heads");
            if (each.right == Amount{2}) clause = words("duel.text.tails");
        }
        Amount bare;
        bare.count = each.left.count;
        if (bare.count.is_filter() && each.left == bare && !each.right.given()) {
            const std::string counted = cards(bare.count, Counting::all_of_them);
            if (each.is == Comparison::equal) clause = words("duel.text.there_are_none", counted);
            if (each.is == Comparison::more) clause = words("duel.text.there_are_some", counted);
        }
        text = text.empty() ? clause : words("duel.text.both_hold", text, clause);
    }
    return words("duel.text.if", text);
}

std::string Phrases::phase(std::optional<Phase> phase, Who player) const {
    return say("duel.during", player, phase ? say("duel.phase", *phase) : words("duel.text.any_phase"));
}

std::string Phrases::departure(const Cue& cue, const std::string& card) const {
    std::string route = cue.from ? words("duel.text.from", say("duel.area", *cue.from)) : "";
    if (cue.to) route += words("duel.text.to", say("duel.area", *cue.to));
    if (cue.cause && (cue.how != How::destroyed || cue.cause == Cause::battle))
        return say("duel.departure", *cue.cause, card, route);
    if (cue.how != How::destroyed) return say("duel.occasion", Occasion::moved, card, route);
    return words(cue.cause == Cause::effect ? "duel.text.destroyed_by_effect" : "duel.text.destroyed", card);
}

std::string Phrases::cue(const Cue& cue) const {
    const Occasion event = *cue.event;
    if (event == Occasion::phase) return phase(cue.phase, cue.player);
    Selector subject = cue.card;
    if (!subject.given()) {
        subject.is = Subject::filter;
        const bool any_card = event == Occasion::set || (event >= Occasion::moved && event <= Occasion::targeted);
        if (!any_card) subject.kind = KindFilter::monster;
    }
    const bool befalls_player = event == Occasion::drew || event == Occasion::damaged || event == Occasion::healed;
    const bool owns =
        subject.is_filter() && !befalls_player && event != Occasion::targeted && event != Occasion::battle_step;
    if (owns && cue.player != Who::both) subject.side = cue.player;
    const std::string card = cards(subject, Counting::any_one);
    if (befalls_player) {
        std::string source = cue.card.given() ? words("duel.text.because_of", card) : "";
        if (cue.cause) source += words(cue.cause == Cause::battle ? "duel.text.in_battle" : "duel.text.by_effect");
        return say("duel.occasion", event, say("duel.anyone", cue.player), source);
    }
    const std::string how =
        cue.how && cue.how != How::destroyed ? say("duel.how", *cue.how) : words("duel.text.summoned");
    std::string clause = event == Occasion::moved ? departure(cue, card) : say("duel.occasion", event, card, how);
    if (event == Occasion::activated && cue.does) {
        clause = words("duel.text.activated_to", card, say("duel.doing", *cue.does));
    }
    if (event == Occasion::battle_step && cue.step) clause = say("duel.step", *cue.step, card);
    if (owns) return clause;
    if (event == Occasion::battle_step || event == Occasion::attack_declared)
        return say("duel.on_turn", cue.player, clause);
    // The player of these is the card's own, whoever caused them.
    const EnumSet<Occasion> befall_a_card{Occasion::flipped, Occasion::position_changed, Occasion::moved,
                                          Occasion::won_battle};
    return say(befall_a_card.has(event) ? "duel.under" : "duel.by", cue.player, clause);
}

} // namespace baize::duel
