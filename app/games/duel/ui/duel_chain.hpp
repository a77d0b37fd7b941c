#pragma once

#include "app/games/duel/ui/duel_look.hpp"

namespace baize::ui {

// The chain as a stack of cards beside the zones, which grows with each link and unwinds as they resolve.
class ChainStack {
public:
    // Returns the link that is pointed at. With no `dt`, nothing slides.
    std::optional<duel::Link> draw(const DuelLook& look, std::optional<float> dt);
    int height() const { return count_of(cards_); }

private:
    struct Stacked {
        duel::Link link;
        float leaving = 0; // from 0 to 1, once it has resolved
    };

    std::vector<Stacked> cards_;
};

// Where a link lies in a stack of `count`. The first is number 0.
Rect link_rect(const duel::Arrangement& table, int number, int count);
// Joins the card of each link to the one that it answers.
void draw_chain_links(const DuelLook& look);

} // namespace baize::ui
