// Making a card, and the set that it goes into.
#include "app/games/duel/files/set_text.hpp"
#include "app/games/duel/ui/designing/card_documents.hpp"
#include "app/ui/sheets/name_sheet.hpp"
#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/data/toml.hpp"
#include "core/games/duel/content/card_file.hpp"
#include "editor/games/duel/upkeep.hpp"
#include "widgets/entry.hpp"

namespace baize::ui {
namespace {

// No file can have this id.
constexpr const char* new_set = "/new";

struct Starter {
    const char* id;
    const char* label;
    duel::Card card; // `complete` gives it the rest
};

std::vector<Starter> starters() {
    using duel::Kind;
    using duel::Op;
    using duel::Summoning;
    const auto doing = [](Kind kind, Op op) { return duel::Card{.kind = kind, .effects = {{.steps = {{op}}}}}; };
    return {{"monster", "choice.kind.monster", {.level = 4, .atk = 1500, .def = 1200}},
            {"spell", "choice.kind.spell", doing(Kind::spell, Op::draw)},
            {"trap", "choice.kind.trap", doing(Kind::trap, Op::draw)},
            {"fusion", "cards.fusion_monster", {.level = 6, .atk = 2300, .def = 1800, .summon = Summoning::fusion}},
            {"fusion-spell", "cards.fusion_spell", doing(Kind::spell, Op::fuse)},
            {"ritual", "cards.ritual_monster", {.level = 6, .atk = 2300, .def = 1800, .summon = Summoning::ritual}},
            {"ritual-spell", "cards.ritual_spell", doing(Kind::spell, Op::ritual)}};
}

std::vector<widgets::Option> homes_on_offer(const Catalog& catalog, const Words& words) {
    std::vector<widgets::Option> homes{{"", words("cards.own_file")}};
    for (const auto& [id, set] : catalog.all<duel::CardSet>().entries) {
        const bool is_one_cards_file = set.value.cards.size() == 1 && set.value.cards.front().id == id;
        if (!set.source.shipped && !is_one_cards_file)
            homes.push_back({id, words("cards.in_set", set.value.name.empty() ? id : words.name(set.value.name))});
    }
    homes.push_back({new_set, words("cards.in_new_set")});
    return homes;
}

} // namespace

std::optional<Message> CardDocuments::add_to_set(const FileId& set, const duel::Card& card) {
    const auto document = content_.document(set);
    if (!document) return message("filing.gone", set.name());
    // Or the card would not show until the fault was mended.
    if (std::ranges::count(content_.catalog().problems, document->path, &Problem::file) > 0 ||
        !parse_toml(content_.saved_text(set)))
        return message("cards.faulty_set");
    return content_.rewrite(set, [&](const std::string& text) { return with_cards(text, {card}); });
}

std::optional<Message> CardDocuments::make_card(duel::Card card, const std::string& name, const Home& home) {
    // Sets and cards share their ids, since a set with a card's id overrides that card.
    std::vector<std::string> taken = content_.ids_taken(Folder::cards);
    taken.reserve(taken.size() + all_cards(content_.catalog()).size() + 1);
    for (const auto& each : all_cards(content_.catalog())) taken.push_back(each.first);
    card.id = card_id_for(name, taken);
    card.name = {{writing_language(words_), name}};
    taken.push_back(card.id);
    const FileId set{Folder::cards, home.new_name.empty() ? home.set : card_id_for(home.new_name, taken)};
    std::optional<Message> failure;
    if (!home.new_name.empty()) {
        const Value named = Value::Table{{writing_language(words_), home.new_name}};
        failure = content_.write(set, with_cards(with_key("format = 1\n", "name", named), {card}));
    } else {
        failure = set.id.empty() ? content_.write({Folder::cards, card.id}, card_file(card)) : add_to_set(set, card);
    }
    if (failure) return failure;
    last_set_ = set.id;
    pages_.select(card.id);
    return std::nullopt;
}

void CardDocuments::new_card() {
    const std::vector<widgets::Option> homes = homes_on_offer(content_.catalog(), words_);
    const auto home = std::make_shared<Home>();
    if (std::ranges::count(homes, last_set_, &widgets::Option::id) > 0) home->set = last_set_;
    const auto choose_home = [this, homes, home](NameRequest& /*request*/) {
        widgets::dropdown("cards.set", homes, home->set, widgets::room_across());
        if (home->set == new_set)
            widgets::text_field("cards.set_name", home->new_name, widgets::room_across(), words_("cards.set_name"));
    };
    const auto make = [this, home](const std::string& name, const std::string& chosen) -> std::optional<Message> {
        const std::string set_name(home->set == new_set ? trimmed(home->new_name) : "");
        if (home->set == new_set && set_name.empty()) return message("cards.name_the_set");
        const std::vector<Starter> all = starters();
        duel::Card card = std::ranges::find(all, chosen, &Starter::id)->card;
        editor::complete(card, all_cards(content_.catalog()));
        return make_card(std::move(card), name, {home->set, set_name});
    };
    std::vector<widgets::Option> sorts;
    for (const Starter& starter : starters()) sorts.push_back({starter.id, words_(starter.label)});
    around_.overlays.push(
        name_sheet(words_, {words_("cards.new"), words_("cards.new_text"), "", make, sorts, sorts[0].id, choose_home}));
}

} // namespace baize::ui
