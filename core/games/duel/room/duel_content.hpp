#pragma once

#include "core/games/duel/content/arena.hpp"
#include "core/games/duel/content/card_frame.hpp"
#include "core/games/duel/content/duel_layout.hpp"
#include "core/games/duel/deck.hpp"
#include "core/games/duel/rules.hpp"
#include "core/room/content.hpp"

namespace baize::room {

// By id, the names of cards that are mentioned in a text and are not there themselves.
using CardNames = std::map<std::string, LocalText>;

// The decks that the host plays, or gives to a bot, without offering them. They stay on the server.
struct Kept {
    duel::Library cards; // those of the decks that are not offered, and their tokens
    std::map<std::string, duel::Deck> decks;
};

struct DuelContent final : Content, Decks {
    duel::Rules rules;   // made of the offered and the kept cards
    duel::Library cards; // on offer, with their tokens
    CardFrame frame;
    DuelLayout layout;
    Arena arena;
    std::map<std::string, duel::Deck> decks;     // on offer, by id; each is legal
    std::map<std::string, std::string> pictures; // bounded PNGs, by what a card's `art` or the frame's `back` says
    CardNames names;
    Kept kept;

    // Offered or kept. Null if neither.
    const duel::Card* find_card(std::string_view id) const;
    // Among `names` too.
    const LocalText* name_of_card(const std::string& id) const;
    DuelContent offered_part() const;

    std::string_view game() const override { return duel::engine_word; }
    const LocalText& name() const override { return rules.name; }
    int seats() const override { return 2; }
    const Decks* decks_in_play() const override { return this; }
    void write(Wire& wire) const override;
    Result<Portions, Message> portions(std::string_view text) const override;
    std::unique_ptr<ServedGame> start(const Deal& deal) const override;
    std::unique_ptr<UpdateReader> reader() const override;

    std::vector<std::string> offered_decks() const override;
    std::vector<std::string> kept_decks() const override;
    const DeckList* find_deck(const std::string& id) const override;
    std::optional<Message> refusal_of(const DeckList& deck, Among among) const override;
};

Result<std::shared_ptr<Content>, Message> read_duel_content(const Value& tree);

// The ids of the cards that its text mentions: its tokens, and those that it looks for.
std::vector<std::string> cards_named(duel::Card card);

// For the other messages that carry cards.
void carry_names(Wire& wire, CardNames& names);
Result<duel::Library, Message> read_cards(const Value& set);
Value write_cards(const duel::Library& cards);
// About how much memory it takes once read.
std::size_t weight_of_cards(std::string_view text);

} // namespace baize::room
