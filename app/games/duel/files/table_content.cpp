#include "app/games/duel/files/table_content.hpp"

#include "core/games/duel/content/duel_kind.hpp"
#include "core/room/limits.hpp"

namespace baize::net {
namespace {

// The card that each id stands for in the room. A library may be large, so none is copied.
class CardsInRoom {
public:
    CardsInRoom(const Catalog& catalog, const Offer& offer) : catalog_(catalog) {
        for (const auto& [id, set] : catalog.all<duel::CardSet>().shipped) {
            for (const duel::Card& card : set.cards) {
                shipped_[card.id] = &card;
                if (offer.includes({Folder::cards, id, true})) in_offered_sets.push_back(card.id);
            }
        }
        for (const auto& [id, set] : catalog.all<duel::CardSet>().entries) {
            if (set.source.shipped || !offer.includes({Folder::cards, id})) continue;
            for (const duel::Card& card : set.value.cards) {
                own_[card.id] = &card;
                in_offered_sets.push_back(card.id);
            }
        }
    }

    const duel::Card* find(const std::string& id) const {
        for (const auto* cards : {&own_, &shipped_}) {
            if (const auto found = cards->find(id); found != cards->end()) return found->second;
        }
        const auto found = all_cards(catalog_).find(id);
        return found == all_cards(catalog_).end() ? nullptr : &found->second;
    }

    bool is_as_shipped(const std::string& id) const { return shipped_.contains(id) && !own_.contains(id); }

    // Adds those cards and their tokens to `cards`, unless they are among `others`.
    void add(std::vector<std::string> ids, duel::Library& cards, const duel::Library& others = {}) const {
        while (!ids.empty()) {
            const duel::Card* card = find(ids.back());
            ids.pop_back();
            if (card && !others.contains(card->id) && cards.emplace(card->id, *card).second)
                std::ranges::copy(tokens_of(*card), std::back_inserter(ids));
        }
    }

    std::vector<std::string> in_offered_sets;

private:
    const Catalog& catalog_;
    std::map<std::string, const duel::Card*> shipped_;
    std::map<std::string, const duel::Card*> own_; // of the offered sets
};

// The user's takes the place of a shipped one with its id.
std::map<std::string, const duel::Deck*> offered_decks(const Catalog& catalog, const Offer& offer) {
    std::map<std::string, const duel::Deck*> decks;
    for (const auto& [id, deck] : catalog.all<duel::Deck>().shipped) {
        if (offer.includes({Folder::decks, id, true})) decks[id] = &deck;
    }
    for (const auto& [id, deck] : catalog.all<duel::Deck>().entries) {
        if (!deck.source.shipped && offer.includes({Folder::decks, id})) decks[id] = &deck.value;
    }
    return decks;
}

} // namespace

Result<room::SharedContent, Message> checked_duel(const room::DuelContent& content) {
    auto read = room::checked(content);
    if (read || read.error().key != "room.refusal.content_size") return read;
    return message("room.refusal.offer_size", content.cards.size());
}

Result<GatheredDuel, Message> gather_duel(const Catalog& catalog, const std::string& id, const duel::Ruleset& ruleset,
                                          const Offer& offer) {
    const CardsInRoom in_room(catalog, offer);
    const auto faults_of = [&](const duel::Deck& deck) {
        duel::Library cards;
        in_room.add(deck.card_ids(), cards);
        return check_deck(deck, ruleset, cards);
    };

    GatheredDuel gathered;
    room::DuelContent& duel = gathered.content;
    duel.ruleset = id;
    duel.rules = duel::Rules(ruleset, {});
    if (const CardFrame* frame = catalog.find<CardFrame>(ruleset.frame)) duel.frame = *frame;
    if (const DuelLayout* layout = catalog.find<DuelLayout>(ruleset.layout)) duel.layout = *layout;
    if (const Arena* arena = catalog.find<Arena>(ruleset.arena)) duel.arena = *arena;
    in_room.add(in_room.in_offered_sets, duel.cards);
    for (const auto& [deck_id, deck] : offered_decks(catalog, offer)) {
        if (!faults_of(*deck).empty()) continue;
        duel.decks[deck_id] = {.name = deck->name, .about = deck->about, .cards = deck->cards};
        in_room.add(deck->card_ids(), duel.cards);
    }
    if (count_of(duel.decks) > room::most_decks)
        return message("room.refusal.offer_decks", duel.decks.size(), room::most_decks);
    for (const auto& [member, deck_id] : offer.kept) {
        const duel::Deck* deck = catalog.find<duel::Deck>(deck_id);
        if (!deck || !faults_of(*deck).empty()) continue;
        duel.kept.decks[room::kept_id(deck_id)] = {.cards = deck->cards};
        in_room.add(deck->card_ids(), duel.kept.cards, duel.cards);
    }

    for (const duel::Library* cards : {&duel.cards, &duel.kept.cards}) {
        for (const auto& [card_id, card] : *cards) {
            if (!in_room.is_as_shipped(card_id)) gathered.own.insert(card_id);
            for (const std::string& named : room::cards_named(card)) {
                const duel::Card* other = duel.find_card(named) ? nullptr : in_room.find(named);
                if (other) duel.names[named] = other->name;
            }
        }
    }
    return gathered;
}

int changes_left_out(const Catalog& catalog, const Offer& offer) {
    const CardsInRoom in_room(catalog, offer);
    int count = 0;
    for (const auto& [id, set] : catalog.all<duel::CardSet>().shipped) {
        for (const duel::Card& card : set.cards) {
            const auto now = all_cards(catalog).find(card.id);
            if (now != all_cards(catalog).end() && now->second != card && in_room.is_as_shipped(card.id)) ++count;
        }
    }
    return count;
}

} // namespace baize::net
