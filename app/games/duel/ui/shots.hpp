#pragma once

#include "core/games/duel/event.hpp"
#include "core/games/duel/view.hpp"
#include "core/scene/sounds.hpp"

namespace baize::ui {

// What takes the stage while an event is told.
enum class Spectacle : std::uint8_t {
    none,
    banner,   // of a turn or a battle phase
    reveal,   // of a card that is activated
    swirl,    // of a fusion's or a ritual's materials
    entrance, // of a great monster
    strike,
    finisher, // a strike that ends the duel
    coin,
    die,
    toss, // for who goes first
    verdict,
};

// The share of its shot after which a coin or a die lies still.
inline constexpr float chance_settles = 0.6F;

// How one event is shown.
struct Shot {
    duel::Event event;
    float seconds = 0;
    Spectacle spectacle = Spectacle::none;
    std::optional<duel::How> how;       // of the summon that a swirl or an entrance belongs to
    std::vector<duel::Event> materials; // of a swirl
    std::optional<Seat> winner;         // of a verdict
    bool is_news = true;                // or else the table and the log have it already
};

// One for each of a move's events, as the seat that comes to see `after` is shown them.
std::vector<Shot> shots_for(const duel::Rules& rules, std::span<const duel::Event> events, const duel::View& after);
// Before the first move.
std::vector<Shot> opening_shots(const duel::State& table, bool tossed);

bool is_destruction(const duel::Event& event);
bool is_last_blow(const duel::Event& event);
std::optional<Cue> cue_for(const duel::Event& event);

} // namespace baize::ui
