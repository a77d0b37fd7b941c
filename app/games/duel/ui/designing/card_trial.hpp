#pragma once

#include "app/ui/surroundings.hpp"
#include "core/games/duel/scenario.hpp"

namespace baize::ui {

// "Try this card". The open duel follows edits by itself; this lays the board anew when the card's needs change.
class CardTrial {
public:
    using Start = std::function<void(const duel::Scenario&)>;

    CardTrial(const Surroundings& around, Start start) : around_(around), start_(std::move(start)) {}

    void begin(const std::string& card);
    // After the content has changed.
    void follow_edits();

private:
    duel::Scenario scenario_for(const duel::Card& card) const;

    const Surroundings& around_;
    Start start_;
    duel::Card tried_;
    duel::Board board_;
};

} // namespace baize::ui
