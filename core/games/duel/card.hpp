#pragma once

#include "core/base/result.hpp"
#include "core/data/problem.hpp"
#include "core/data/value.hpp"
#include "core/games/duel/effect.hpp"
#include "core/scene/crop.hpp"

namespace baize::duel {

inline constexpr int most_tags = 8;
inline constexpr int most_materials = 5; // selectors, each of which may take several cards

enum class Summoning : std::uint8_t { normal, special_only, token, fusion, ritual };
Names names_of(Summoning);

// An item of a list of plain words.
struct Word {
    std::string text;
    bool operator==(const Word&) const = default;
};

using baize::Crop;

// A card as its file gives it.
struct Card {
    std::string id;
    LocalText name;
    std::string art; // relative to the cards folder
    Crop crop;
    Kind kind = Kind::monster;
    Subtype subtype = Subtype::normal;
    int level = 1;
    int atk = 0;
    int def = 0;
    Summoning summon = Summoning::normal;
    std::vector<Word> tags;
    LocalText flavour;
    LocalText text; // printed in place of the effects' wording, and never run
    Selector equip;
    std::vector<Effect> effects;
    std::vector<Selector> materials; // of a fusion monster

    bool is_monster() const { return kind == Kind::monster; }
    bool is_token() const { return is_monster() && summon == Summoning::token; }
    // It is kept in the extra deck, and returns there in place of a hand or a deck.
    bool is_fusion() const { return is_monster() && summon == Summoning::fusion; }
    // A spell or trap that stays on the field once it has resolved.
    bool stays() const { return subtype >= Subtype::continuous && subtype <= Subtype::field; }
    bool has_tag(std::string_view tag) const { return std::ranges::find(tags, tag, &Word::text) != tags.end(); }
    bool operator==(const Card&) const = default;
};

// Whether a card has the kind, subtype, tag and id that a filter asks for. Only a monster has stats to ask about.
inline bool fits_but_for_stats(const Selector& filter, const Card& card) {
    if (filter.kind == KindFilter::spell_or_trap) {
        if (card.is_monster()) return false;
    } else if (filter.kind && static_cast<Kind>(*filter.kind) != card.kind) {
        return false;
    }
    if (filter.subtype && (card.is_monster() || filter.subtype != card.subtype)) return false;
    if (!filter.tag.empty() && !card.has_tag(filter.tag)) return false;
    if (!filter.card.empty() && filter.card != card.id) return false;
    return card.is_monster() || !filter.reads_stats();
}

// One file of the cards folder.
struct CardSet {
    LocalText name;
    std::vector<Card> cards;
    bool operator==(const CardSet&) const = default;
};

// Cards by id.
using Library = std::map<std::string, Card, std::less<>>;
// Those that a deck may hold, which tokens are not.
int count_playable(const Library& library);

void describe(Fields& fields, Word& word);
void describe(Fields& fields, Crop& crop);
void describe(Fields& fields, Card& card);
void describe(Fields& fields, CardSet& set);

// Fills in what a file may leave unsaid.
void tidy(Card& card);

// The effect for which the one at `index` is an alternative; itself if it is none.
int head_of(const Card& card, int index);
// The effect at `index`, an alternative with the mode, timing and limit of its head.
Effect with_timing(const Card& card, int index);

// 1 to 3; only an effect at least as fast as the last link, and faster than 1, can answer it.
int speed_of(const Card& card, const Effect& effect);

// The ids of the tokens that a card makes.
std::vector<std::string> tokens_of(const Card& card);
// Those of the named cards that `library` has, and every token that they lead to.
Library cards_reached(std::vector<std::string> ids, const Library& library);

bool has_subtype(Kind kind, Subtype subtype);
// Small letters, digits, hyphens and underscores.
bool is_plain_id(std::string_view id);
// What makes a tidied card unplayable. Keys start with `path`.
void check_card(const Card& card, const std::string& path, Problems& problems);

// Tidies and checks the cards listed under the key "card".
void check_cards(std::vector<Card>& cards, Problems& problems);

// Tokens that the card names and `library` lacks.
void check_tokens(const Card& card, const Library& library, const std::string& path, Problems& problems);

// What is legal but can never work. Keys start with `path`.
Problems warnings(const Card& card, const Library& library, const std::string& path = "");

Result<CardSet, Problems> read_card_set(const Value& tree);

} // namespace baize::duel
