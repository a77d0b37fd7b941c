#include "core/games/duel/card.hpp"

#include "core/data/read.hpp"

#include <iterator>
#include <set>

namespace baize::duel {

Names names_of(Summoning /*summoning*/) { return words<"normal", "special_only", "token", "fusion", "ritual">; }

void describe(Fields& fields, Word& word) { fields.text("word", word.text).stands_alone = true; }

void describe(Fields& fields, Card& card) {
    const bool monster = card.is_monster();
    fields.text("id", card.id);
    fields.name("name", card.name);
    fields.text("art", card.art);
    fields.group("crop", card.crop).applies = !card.art.empty();
    fields.choice("kind", card.kind);
    fields.choice("subtype", card.subtype).applies = !monster;
    fields.integer("level", card.level, level_range).applies = monster;
    fields.integer("atk", card.atk, stat_range).applies = monster;
    fields.integer("def", card.def, stat_range).applies = monster;
    fields.choice("summon", card.summon).applies = monster;
    fields.list("materials", card.materials, {0, most_materials}).applies = card.is_fusion();
    fields.list("tags", card.tags, {0, most_tags});
    fields.name("flavour", card.flavour);
    fields.name("text", card.text);
    fields.group("equip", card.equip).applies = card.subtype == Subtype::equip;
    fields.list("effect", card.effects, {0, 6});
}

void describe(Fields& fields, CardSet& set) {
    fields.version(1);
    fields.name("name", set.name);
    fields.list("card", set.cards, {0, 20000});
}

void tidy(Card& card) {
    const auto mark_filter = [](Selector& selector, const std::string& /*path*/) {
        if (!selector.given() && selector != Selector{}) selector.is = Subject::filter;
    };
    mark_filter(card.equip, "");
    for (Selector& material : card.materials) {
        if (!material.given()) material.is = Subject::filter;
    }
    for (Effect& effect : card.effects) {
        for_each_selector(effect, "", mark_filter);
        if (effect.mode == Mode::procedure && effect.from == Area::field) effect.from = Area::hand;
    }
    if (card.name.empty()) card.name["en"] = card.id;
}

int head_of(const Card& card, int index) {
    while (index > 0 && card.effects[index].mode == Mode::alternative) --index;
    return index;
}

Effect with_timing(const Card& card, int index) {
    const Effect& own = card.effects[index];
    Effect effect = card.effects[head_of(card, index)];
    effect.cost = own.cost;
    effect.target = own.target;
    effect.steps = own.steps;
    return effect;
}

int speed_of(const Card& card, const Effect& effect) {
    if (effect.mode == Mode::quick) return 2;
    if (effect.mode != Mode::activate) return 1;
    if (card.subtype == Subtype::counter) return 3;
    return card.kind == Kind::trap || card.subtype == Subtype::quick ? 2 : 1;
}

std::vector<std::string> tokens_of(const Card& card) {
    std::vector<std::string> ids;
    for (const Effect& effect : card.effects) {
        for (const Operation& step : effect.steps) {
            if (step.op == Op::token) ids.push_back(step.card);
            for (const Operation& later : step.then) {
                if (later.op == Op::token) ids.push_back(later.card);
            }
        }
    }
    return ids;
}

void check_cards(std::vector<Card>& cards, Problems& problems) {
    std::set<std::string> ids;
    for (int i = 0; i < count_of(cards); ++i) {
        const std::string path = item_path("", "card", i);
        tidy(cards[i]);
        check_card(cards[i], path, problems);
        if (ids.insert(cards[i].id).second) continue;
        problems.push_back(problem_with(path_to(path, "id"), message("duel.problem.same_card", cards[i].id)));
    }
}

Library cards_reached(std::vector<std::string> ids, const Library& library) {
    Library reached;
    while (!ids.empty()) {
        const auto card = library.find(ids.back());
        ids.pop_back();
        if (card != library.end() && reached.insert(*card).second)
            std::ranges::copy(tokens_of(card->second), std::back_inserter(ids));
    }
    return reached;
}

void check_tokens(const Card& card, const Library& library, const std::string& path, Problems& problems) {
    for (const std::string& id : tokens_of(card)) {
        const auto token = library.find(id);
        if (token != library.end() && token->second.is_token()) continue;
        problems.push_back(problem_with(path_to(path, "effect"), message("duel.problem.no_such_token", card.id, id)));
    }
}

Result<CardSet, Problems> read_card_set(const Value& tree) {
    auto set = read<CardSet>(tree);
    if (!set) return set;
    Problems problems;
    check_cards(set->cards, problems);
    if (!problems.empty()) return with_lines(std::move(problems), tree);
    return set;
}

int count_playable(const Library& library) {
    return static_cast<int>(std::ranges::count_if(library, [](const auto& each) { return !each.second.is_token(); }));
}

} // namespace baize::duel
