#include "editor/games/duel/card_search.hpp"

#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/games/duel/content/duel_text.hpp"
#include "core/games/duel/designing/summoners.hpp"
#include "editor/games/duel/card_summary.hpp"
#include "widgets/buttons.hpp"
#include "widgets/entry.hpp"
#include "widgets/text.hpp"

#include <set>

namespace baize::editor {
namespace {

using namespace widgets;

constexpr int highest_level = duel::level_range.most;

std::string searchable(const duel::Card& card, const duel::Library& library, const Words& words) {
    std::string text = card.id + "\n" + type_line(words, card) + "\n" + numbers_of(card) + "\n";
    for (const auto& [language, name] : card.name) text += name + "\n";
    return folded(text + words.text(card.text) + "\n" + joined(rules_text(words, card, library), "\n"));
}

constexpr std::array assembled{duel::Summoning::fusion, duel::Summoning::ritual};

// "Fusion" finds the monsters and the cards that summon them, since a deck needs both.
bool is_of_sort(const duel::Card& card, int sort) {
    const int kinds = count_of(names_of(card.kind));
    if (sort < kinds) return card.kind == static_cast<duel::Kind>(sort);
    const duel::Summoning way = assembled.at(sort - kinds);
    return (card.is_monster() && card.summon == way) ||
           has_step(card, way == duel::Summoning::fusion ? duel::Op::fuse : duel::Op::ritual);
}

} // namespace

bool CardSearch::box(const std::string& id, const Words& words, float width, bool takes_keys) {
    if (takes_keys && pressed_with_control(Key::f)) ImGui::SetKeyboardFocusHere();
    text_field(id + ".search", query_.text, width, words("cards.search"));
    const bool entered = ImGui::IsItemDeactivated() && pressed(Key::enter);
    tooltip(words("cards.search_tip"));
    return entered;
}

void CardSearch::kinds(const std::string& id, const Words& words, Font font) {
    int sort = 0;
    for (const std::string_view kind : names_of(duel::Kind{}))
        chip(path_to(id, kind), words(choice_key("kind", kind)), query_.sorts[sort++], font);
    for (const duel::Summoning way : assembled) {
        chip(path_to(id, name_of(way)), words(choice_key("summon", name_of(way))), query_.sorts[sort++], font);
        tooltip(words("cards.assembled_tip"));
    }
}

void CardSearch::filters(const std::string& id, const Words& words) {
    std::vector<Option> options{{"", words("cards.any_level")}};
    options.reserve(highest_level + 1);
    for (int level = 1; level <= highest_level; ++level)
        options.push_back({std::to_string(level), words("cards.level", level)});
    flowing_dropdown(id + ".level", options, query_.level);

    options = {{"", words("cards.any_tag")}};
    options.reserve(tags_.size() + 1);
    for (const std::string& tag : tags_) {
        const std::string key = path_to("duel.tag", tag);
        options.push_back({tag, words.has(key) ? words(key) : tag});
    }
    flowing_dropdown(id + ".tag", options, query_.tag);

    options = {{"kind", words("cards.by_kind")},
               {"name", words("cards.by_name")},
               {"level", words("cards.by_level")},
               {"atk", words("cards.by_atk")},
               {"def", words("cards.by_def")}};
    std::string order = options[static_cast<int>(query_.order)].id;
    if (flowing_dropdown(id + ".order", options, order))
        query_.order = static_cast<Order>(std::ranges::find(options, order, &Option::id) - options.begin());
}

void CardSearch::index(const duel::Library& library, const Words& words) {
    std::set<std::string> tags;
    listed_.clear();
    listed_.reserve(library.size());
    for (const auto& [id, card] : library) {
        if (card.is_token() && tokens_ == Tokens::left_out) continue;
        listed_.push_back({&card, folded(words.name(card.name)), {}});
        for (const duel::Word& tag : card.tags) tags.insert(tag.text);
    }
    tags.erase("");
    tags_.assign(tags.begin(), tags.end());
    std::ranges::stable_sort(listed_, {}, &Listed::name);
}

bool CardSearch::passes(Listed& listed, std::string_view sought, const duel::Library& library,
                        const Words& words) const {
    const duel::Card& card = *listed.card;
    bool is_wanted = std::ranges::count(query_.sorts, true) == 0;
    for (int sort = 0; sort < count_of(query_.sorts) && !is_wanted; ++sort)
        is_wanted = query_.sorts[sort] && is_of_sort(card, sort);
    if (!is_wanted) return false;
    if (!query_.level.empty() && (!card.is_monster() || std::to_string(card.level) != query_.level)) return false;
    if (!query_.tag.empty() && !card.has_tag(query_.tag)) return false;
    if (sought.empty()) return true;
    if (listed.text.empty()) listed.text = searchable(card, library, words);
    return std::ranges::all_of(split(sought, ' '),
                               [&](std::string_view word) { return listed.text.find(word) != std::string::npos; });
}

const std::vector<std::string>& CardSearch::found(const duel::Library& library, const Words& words, int revision) {
    if (std::exchange(revision_, revision) != revision) {
        index(library, words);
        answered_.reset();
    }
    if (answered_ == query_) return found_;
    answered_ = query_;
    changed_ = changed_ || std::exchange(last_asked_, query_) != query_;
    const std::string sought = folded(trimmed(query_.text));
    std::vector<const Listed*> matches;
    for (Listed& listed : listed_) {
        if (passes(listed, sought, library, words)) matches.push_back(&listed);
    }
    std::ranges::stable_sort(matches, {}, [&](const Listed* match) {
        const duel::Card* card = match->card;
        const int kind = static_cast<int>(card->kind);
        const int rank = card->is_monster() ? card->level + (card->is_fusion() ? highest_level : 0)
                                            : static_cast<int>(card->subtype);
        const std::array within{rank, 0, -card->level, -card->atk, -card->def};
        return std::pair(query_.order == Order::name ? 0 : kind, within[static_cast<int>(query_.order)]);
    });
    // A search for a name finds that card first, before all that merely mention it.
    if (query_.order == blank_.order && !sought.empty()) {
        std::ranges::stable_partition(
            matches, [&](const Listed* match) { return match->card->id == sought || match->name.starts_with(sought); });
    }
    found_.resize(matches.size());
    std::ranges::transform(matches, found_.begin(), [](const Listed* match) { return match->card->id; });
    return found_;
}

} // namespace baize::editor
