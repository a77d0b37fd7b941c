#include "app/games/solitaire/ui/held_cards.hpp"

namespace baize::ui {
namespace {

constexpr std::string_view held_note = "held";

std::set<CardId> cards_at_home(const TableView& view) {
    std::set<CardId> ids;
    for (const SeenPile& pile : view.piles) {
        if (pile.spot.area != Area::foundation) continue;
        for (const SeenCard& card : pile.cards) ids.insert(card.id);
    }
    return ids;
}

} // namespace

HeldCards::HeldCards(const Value& notes) {
    const Value* note = notes.find(held_note);
    if (!note || !note->as<Value::List>()) return;
    for (const Value& id : *note->as<Value::List>()) {
        if (const auto* number = id.as<std::int64_t>()) ids_.insert(static_cast<CardId>(*number));
    }
}

void HeldCards::follow(const TableView& before, const TableView& after) {
    ids_.merge(cards_at_home(before));
    for (const CardId id : cards_at_home(after)) ids_.erase(id);
}

void HeldCards::note_in(Value& notes) const {
    Value::List ids;
    ids.reserve(ids_.size());
    for (const CardId id : ids_) ids.emplace_back(int{id});
    notes.set(std::string(held_note), std::move(ids));
}

} // namespace baize::ui
