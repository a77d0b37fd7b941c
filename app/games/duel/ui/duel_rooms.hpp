#pragma once

#include "core/games/duel/arrangement.hpp"

namespace baize::ui {

// The parts of a duel's screen. One that there is no room for is empty.
struct DuelRooms {
    Rect briefing, reading, log, field;
};

duel::Fixtures fixtures_in(Rect field);
// The reading and the log stand beside the field or under it, whichever leaves larger cards.
DuelRooms share_out(Rect area, float briefing_height, const duel::Rules& rules, const DuelLayout& layout);

} // namespace baize::ui
