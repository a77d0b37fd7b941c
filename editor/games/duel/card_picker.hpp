#pragma once

#include "editor/games/duel/card_search.hpp"

namespace baize::editor {

// A dropdown of cards by name, with a search box. One serves any number of controls, since only one is ever open.
class CardPicker {
public:
    struct Request {
        std::string id;
        std::string any; // what to call the choice of no card; empty if one must be chosen
        std::function<bool(const duel::Card&)> admits;
        const duel::Library& library;
        const Words& words;
        int revision = 0;
    };

    // Returns whether `chosen`, a card's id or nothing, has changed.
    bool show(const Request& request, std::string& chosen, float width);

private:
    // Returns the id that was picked, if any.
    std::optional<std::string> menu(const Request& request, const std::string& chosen, float width);

    CardSearch search_{CardSearch::Tokens::listed, CardSearch::Order::name};
};

} // namespace baize::editor
