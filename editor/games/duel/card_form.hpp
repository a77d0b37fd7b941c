#pragma once

#include "editor/games/duel/card_picker.hpp"
#include "editor/inspector.hpp"

#include <set>

namespace baize::editor {

// A card's described fields, as far as they apply. Rare keys wait in a menu until they are wanted.
class CardForm {
public:
    // Returns whether the card has changed. The inspector's keys start at the card. `revision` is the catalog's.
    bool show(duel::Card& card, const Inspector& inspector, int revision);

private:
    duel::Card seen_;
    Value given_; // its keys that are not at their defaults
    std::set<std::string> revealed_;
    CardPicker picker_;
};

} // namespace baize::editor
