// A card's paragraphs and its type line.

#include "core/base/text.hpp"
#include "core/catalog/grammar.hpp"
#include "core/games/duel/content/duel_phrases.hpp"
#include "core/games/duel/content/duel_text.hpp"

namespace baize::duel {
namespace {

// As it is played: an equip spell's target is its host, which a line of its own describes.
Effect as_played(const Card& card, int index) {
    Effect effect = with_timing(card, index);
    if (card.subtype == Subtype::equip && effect.mode == Mode::activate) effect.target = {};
    return effect;
}

// The effects among which a player chooses one: alternatives, and all the ways to play a spell or trap.
std::vector<int> choice_around(const Card& card, int index) {
    const auto is_played = [&](int effect) { return card.effects[head_of(card, effect)].mode == Mode::activate; };
    std::vector<int> options;
    for (int i = 0; i < count_of(card.effects); ++i) {
        if (head_of(card, i) == head_of(card, index) || (is_played(i) && is_played(index))) options.push_back(i);
    }
    return options;
}

void add_choice(const Words& words, const Library& library, const Card& card, const std::vector<int>& options,
                std::vector<std::string>& paragraphs) {
    const bool share_timing = head_of(card, options.back()) == options.front();
    paragraphs.push_back(share_timing ? choice_heading(words, card.effects[options.front()], library)
                                      : capitalised(words("duel.text.choose_one")));
    for (const int index : options) {
        const Effect effect = as_played(card, index);
        const std::string text = share_timing ? "" : effect_text(words, effect, library);
        paragraphs.push_back(words("duel.text.bullet", text.empty() ? deeds_text(words, effect, library) : text));
    }
}

std::string summoning_text(const Phrases& phrases, const Card& card) {
    if (!card.is_fusion()) return phrases.say("duel.summoning", card.summon);
    std::vector<std::string> materials(card.materials.size());
    std::ranges::transform(card.materials, materials.begin(),
                           [&](const Selector& each) { return phrases.material(each); });
    return inflected(phrases.say("duel.summoning", card.summon, joined(materials, " + ")));
}

} // namespace

std::string deeds_text(const Words& words, const Rules& rules, const Link& link, const Library& library) {
    const Design& design = rules.designs[link.face];
    Effect effect = link.effect < count_of(design.card.effects) ? as_played(design.card, link.effect) : Effect();
    if (link.later) {
        effect.cost.clear();
        effect.target = {};
        effect.steps = steps_of(rules, link);
    }
    return deeds_text(words, effect, library);
}

std::vector<std::string> rules_text(const Words& words, const Card& card, const Library& library) {
    const Phrases phrases{words, library};
    std::vector<std::string> paragraphs;
    if (card.is_monster() && card.summon != Summoning::normal) paragraphs.push_back(summoning_text(phrases, card));
    if (card.subtype == Subtype::equip) {
        Selector host = card.equip;
        host.is = Subject::filter;
        host.kind = KindFilter::monster;
        host.count = 1;
        host.face.reset();
        paragraphs.push_back(inflected(words("duel.text.equip", phrases.cards(host))));
    }
    for (int i = 0; i < count_of(card.effects); ++i) {
        const std::vector<int> options = choice_around(card, i);
        if (options.front() != i) continue;
        if (options.size() > 1) {
            add_choice(words, library, card, options, paragraphs);
        } else if (std::string text = effect_text(words, as_played(card, i), library); !text.empty()) {
            paragraphs.push_back(std::move(text));
        }
    }
    return paragraphs;
}

std::vector<std::string> face_text(const Words& words, const Card& card, const Library& library, Medium medium) {
    const std::string own = words.text(card.text);
    if (own.empty()) {
        std::vector<std::string> rules = rules_text(words, card, library);
        if (!rules.empty() || card.flavour.empty()) return rules;
    }
    const std::string text = own.empty() ? words.text(card.flavour) : own;
    std::vector<std::string> paragraphs;
    if (!own.empty() && card.effects.empty() && medium == Medium::screen)
        paragraphs.push_back(words("duel.text.not_run"));
    for (const std::string_view line : split(text, '\n')) paragraphs.emplace_back(line);
    return paragraphs;
}

std::string own_text_note(const Words& words, const Card& card) {
    const std::string own = words.text(card.text);
    if (own.empty()) return {};
    return words(card.effects.empty() ? "duel.text.not_run" : "duel.text.as_printed") + " " + own;
}

std::string type_line(const Words& words, const Card& card) {
    const Library none;
    const Phrases phrases{words, none};
    const char* monster_line = card.summon == Summoning::fusion   ? "duel.text.fusion_line"
                               : card.summon == Summoning::ritual ? "duel.text.ritual_line"
                                                                  : "duel.text.monster_line";
    std::string line = card.is_monster() ? words(monster_line, card.level)
                                         : words("duel.text.qualified", phrases.say("duel.noun", card.kind),
                                                 phrases.say("duel.subtype", card.subtype));
    for (const Word& tag : card.tags) line += " · " + phrases.tag(tag.text);
    return capitalised(line);
}

} // namespace baize::duel
