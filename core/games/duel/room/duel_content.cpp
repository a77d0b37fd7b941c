#include "core/games/duel/room/duel_content.hpp"

#include "core/data/read.hpp"
#include "core/data/write.hpp"
#include "core/games/duel/brief.hpp"
#include "core/games/duel/room/picture.hpp"
#include "core/games/duel/room/seen_cards.hpp"
#include "core/room/limits.hpp"

namespace baize::room {
namespace {

// An update names its cards.
constexpr std::size_t longest_id = 400;

// The content as it is on the wire.
struct Document {
    struct Deck {
        std::string id;
        Value list;
    };

    int format = content_format;
    Value rules, cards, kept_cards, frame, layout, arena;
    std::vector<Deck> decks, kept_decks;
    std::vector<Picture> pictures;
    CardNames names;
};

void carry_decks(Wire& wire, std::string_view key, std::vector<Document::Deck>& decks, bool kept) {
    wire.list(key, decks, most_decks, [kept](Wire& inner, Document::Deck& deck) {
        inner.plain("id", deck.id, 100);
        inner.require("id", !deck.id.empty() && is_kept(deck.id) == kept);
        inner.tree("list", deck.list);
    });
}

void carry(Wire& wire, Document& document) {
    if (wire.reading()) wire.number("format", document.format, {1, content_format});
    wire.tree("rules", document.rules);
    wire.tree("frame", document.frame);
    wire.tree("layout", document.layout);
    wire.tree("arena", document.arena);
    if (document.format == 1) {
        // It has the host's whole library, of which nothing was chosen to be offered. Its pictures are files of
        // any kind, which nobody here may open.
        wire.tree("cards", document.kept_cards);
        carry_decks(wire, "decks", document.kept_decks, false);
        for (Document::Deck& deck : document.kept_decks) deck.id = kept_id(deck.id);
        return;
    }
    wire.tree("cards", document.cards);
    carry_decks(wire, "decks", document.decks, false);
    wire.tree("kept_cards", document.kept_cards);
    carry_decks(wire, "kept_decks", document.kept_decks, true);
    wire.list("pictures", document.pictures, most_pictures, carry_picture);
    carry_names(wire, document.names);
}

// Keeps the first fault.
struct Parts {
    std::optional<Message> fault;

    void note(std::string_view part, const Problems& problems) {
        if (!fault && !problems.empty()) fault = unusable(part, problems);
    }
    template <class T> T take(std::string_view part, Result<T, Problems> result) {
        if (result) return *std::move(result);
        note(part, result.error());
        return {};
    }

    // Adds them to `all`, where their tokens must then be.
    duel::Library take_cards(const Value& set, duel::Library& all) {
        if (fault || set.as<std::monostate>()) return {};
        auto cards = read_cards(set);
        if (!cards) {
            fault = cards.error();
            return {};
        }
        for (const auto& card : *cards) {
            if (!all.insert(card).second) fault = message("room.refusal.content", "kept_cards");
        }
        Problems problems;
        for (const auto& [id, card] : *cards) check_tokens(card, all, id, problems);
        note("cards", problems);
        return *std::move(cards);
    }

    std::map<std::string, duel::Deck> take_decks(const std::vector<Document::Deck>& lists, const duel::Ruleset& ruleset,
                                                 const duel::Library& cards) {
        std::map<std::string, duel::Deck> decks;
        for (const auto& [id, list] : lists) {
            if (fault) break;
            decks[id] = take("decks", read<duel::Deck>(list));
            note("decks", check_deck(decks[id], ruleset, cards));
        }
        return decks;
    }
};

// The referee leaves out the pauses in which none of its cards could respond, and that would tell of the kept ones.
void pause_for_any_response(duel::Rules& rules) {
    rules.responses = rules.hand_responses = true;
    rules.answered = ~0U;
}

std::vector<std::string> ids_of(const std::map<std::string, duel::Deck>& decks) {
    std::vector<std::string> ids;
    ids.reserve(decks.size());
    for (const auto& [id, deck] : decks) ids.push_back(id);
    return ids;
}

} // namespace

Result<std::shared_ptr<Content>, Message> read_duel_content(const Value& tree) {
    Document document;
    if (auto fault = Wire::read(tree, [&](Wire& wire) { carry(wire, document); })) return *fault;
    for (const std::string_view part : {"frame", "layout", "arena", "decks", "kept_decks"}) {
        if (const Value* given = tree.find(part); given && has_long_text(*given))
            return message("room.refusal.content", part);
    }
    Parts parts;
    DuelContent duel;
    const auto ruleset = parts.take("rules", read(document.rules, duel::first_release_rules()));
    duel.frame = parts.take("frame", read<CardFrame>(document.frame));
    duel.layout = parts.take("layout", read<DuelLayout>(document.layout));
    if (!document.arena.as<std::monostate>()) duel.arena = parts.take("arena", read<Arena>(document.arena));
    duel::Library all;
    duel.cards = parts.take_cards(document.cards, all);
    duel.kept.cards = parts.take_cards(document.kept_cards, all);
    duel.decks = parts.take_decks(document.decks, ruleset, duel.cards);
    duel.kept.decks = parts.take_decks(document.kept_decks, ruleset, all);
    if (parts.fault) return *parts.fault;

    for (auto& [name, png] : document.pictures) duel.pictures[name] = std::move(png);
    duel.names = std::move(document.names);
    duel.rules = duel::Rules(ruleset, all);
    // The moves stored with the first format were made without.
    if (document.format > 1) pause_for_any_response(duel.rules);
    return std::shared_ptr<Content>(std::make_shared<DuelContent>(std::move(duel)));
}

const duel::Card* DuelContent::find_card(std::string_view id) const {
    for (const duel::Library* library : {&cards, &kept.cards}) {
        if (const auto found = library->find(id); found != library->end()) return &found->second;
    }
    return nullptr;
}

std::vector<std::string> DuelContent::offered_decks() const { return ids_of(decks); }

std::vector<std::string> DuelContent::kept_decks() const { return ids_of(kept.decks); }

const DeckList* DuelContent::find_deck(const std::string& id) const {
    const auto& among = is_kept(id) ? kept.decks : decks;
    const auto found = among.find(id);
    return found == among.end() ? nullptr : &found->second.cards;
}

// Looking for what a mistyped card might be, as `check_deck` does, is too slow to do for a stranger.
std::optional<Message> DuelContent::refusal_of(const DeckList& deck, Among among) const {
    duel::Library own;
    for (const DeckLine& line : deck) {
        const duel::Card* card = find_card(line.card);
        if (!card || (among == Among::offered && !cards.contains(line.card)))
            return message("room.refusal.no_such_card", line.card);
        own.emplace(line.card, *card);
    }
    const Problems problems = check_deck({.cards = deck}, rules, own);
    return problems.empty() ? std::nullopt : std::optional(problems.front().what);
}

const LocalText* DuelContent::name_of_card(const std::string& id) const {
    if (const duel::Card* card = find_card(id)) return &card->name;
    const auto found = names.find(id);
    return found == names.end() ? nullptr : &found->second;
}

void DuelContent::write(Wire& wire) const {
    Document document{.rules = baize::write<duel::Ruleset>(rules),
                      .cards = write_cards(cards),
                      .kept_cards = kept.cards.empty() ? Value() : write_cards(kept.cards),
                      .frame = baize::write(frame),
                      .layout = baize::write(layout),
                      .arena = baize::write(arena),
                      .names = names};
    for (const auto& [id, deck] : decks) document.decks.push_back({id, duel::brief(deck)});
    for (const auto& [id, deck] : kept.decks) document.kept_decks.push_back({id, duel::brief(deck)});
    for (const auto& [name, png] : pictures) document.pictures.push_back({name, png});
    carry(wire, document);
}

DuelContent DuelContent::offered_part() const {
    DuelContent part;
    part.ruleset = ruleset;
    part.rules = duel::Rules(rules, cards);
    part.cards = cards;
    part.frame = frame;
    part.layout = layout;
    part.arena = arena;
    part.decks = decks;
    const auto add_picture = [&](const std::string& name) {
        if (const auto found = pictures.find(name); found != pictures.end()) part.pictures.insert(*found);
    };
    add_picture(frame.back);
    for (const auto& [id, card] : cards) {
        add_picture(card.art);
        for (const std::string& named : cards_named(card)) {
            if (cards.contains(named) || part.names.contains(named)) continue;
            if (const LocalText* name = name_of_card(named)) part.names[named] = *name;
        }
    }
    return part;
}

Result<Portions, Message> DuelContent::portions(std::string_view text) const {
    const DuelContent offered = offered_part();
    auto parts = frame_kept(*this, offered);
    if (!parts) return parts;
    parts->offered = write_content(offered);
    parts->weight += weight_of_cards(text);
    return parts;
}

std::vector<std::string> cards_named(duel::Card card) {
    std::vector<std::string> ids = tokens_of(card);
    const auto note = [&](const duel::Selector& selector, const std::string& /*path*/) {
        if (!selector.card.empty()) ids.push_back(selector.card);
    };
    note(card.equip, "");
    for (const duel::Selector& material : card.materials) note(material, "");
    for (duel::Effect& effect : card.effects) for_each_selector(effect, "", note);
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

void carry_names(Wire& wire, CardNames& names) {
    struct Name {
        std::string card;
        std::string language;
        std::string text;
    };
    std::vector<Name> flat;
    for (const auto& [card, name] : names) {
        for (const auto& [language, text] : name) flat.push_back({card, language, text});
    }
    wire.list("names", flat, most_tables, [](Wire& inner, Name& name) {
        inner.text("card", name.card, longest_text);
        inner.text("language", name.language, longest_text);
        inner.text("name", name.text, longest_text);
    });
    for (const Name& name : flat) names[name.card][name.language] = name.text;
}

Result<duel::Library, Message> read_cards(const Value& set) {
    if (has_long_text(set)) return message("room.refusal.content", "cards");
    const auto given = duel::read_card_set(set);
    if (!given) return unusable("cards", given.error());
    duel::Library cards;
    for (const duel::Card& card : given->cards) {
        if (card.id.size() > longest_id) return message("room.refusal.content", "cards.id");
        cards.emplace(card.id, card);
    }
    return cards;
}

Value write_cards(const duel::Library& cards) {
    duel::CardSet set;
    set.cards.reserve(cards.size());
    for (const auto& [id, card] : cards) set.cards.push_back(card);
    return duel::brief(std::move(set));
}

// A card is held three times, and each table in its text may be as large as an operation.
std::size_t weight_of_cards(std::string_view text) {
    return text.size() + 3 * static_cast<std::size_t>(std::ranges::count(text, '{')) * sizeof(duel::Operation);
}

} // namespace baize::room
