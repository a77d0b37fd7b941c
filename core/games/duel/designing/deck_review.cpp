#include "core/games/duel/designing/deck_review.hpp"

#include "core/games/duel/designing/summoners.hpp"

namespace baize::duel {
namespace {

struct DeckReview {
    const Deck& deck;
    const Library& cards; // with the tokens that they make

    bool any(const std::function<bool(const Card&)>& test) const {
        return std::ranges::any_of(cards, [&](const auto& each) { return test(each.second); });
    }

    bool has_material(const Selector& material, const Card& fusion) const {
        int found = 0;
        for (const auto& [id, card] : cards) {
            if (!card.is_monster() || !fits_as_printed(material, card)) continue;
            if (card.is_token()) return true;
            found += deck.copies_of(id) - (id == fusion.id ? 1 : 0);
        }
        return found >= material.count.value_or(1);
    }

    std::optional<DeadCard::Lacks> lack_of(const Card& card) const {
        using Lacks = DeadCard::Lacks;
        if (card.is_monster() && takes_materials(proper_summon(card))) {
            if (!any([&](const Card& other) { return brings_out(other, card); }))
                return card.is_fusion() ? Lacks::fuser : Lacks::ritual;
            const auto is_there = [&](const Selector& material) { return has_material(material, card); };
            return std::ranges::all_of(card.materials, is_there) ? std::nullopt : std::optional(Lacks::materials);
        }
        // A monster can still fight.
        if (card.is_monster() || (!has_step(card, Op::fuse) && !has_step(card, Op::ritual))) return std::nullopt;
        const bool has_use =
            any([&](const Card& other) { return takes_materials(proper_summon(other)) && brings_out(card, other); });
        return has_use ? std::nullopt : std::optional(Lacks::monster);
    }
};

} // namespace

int main_deck_size(const Deck& deck, const Library& library) { return deck.size() - extra_deck_size(deck, library); }

std::vector<DeadCard> dead_cards(const Deck& deck, const Library& library) {
    const Library cards = cards_reached(deck.card_ids(), library);
    std::vector<DeadCard> dead;
    for (const auto& [id, card] : cards) {
        if (const auto lacks = DeckReview{deck, cards}.lack_of(card)) dead.push_back({id, *lacks});
    }
    return dead;
}

std::vector<std::string> shuffled_main_deck(const Deck& deck, const Library& library, Rng& rng) {
    std::vector<std::string> ids;
    for (const DeckLine& line : deck.cards) {
        const auto card = library.find(line.card);
        if (card != library.end() && !card->second.is_fusion()) ids.insert(ids.end(), line.copies, line.card);
    }
    rng.shuffle(ids);
    return ids;
}

} // namespace baize::duel
