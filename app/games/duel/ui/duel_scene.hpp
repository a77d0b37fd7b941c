#pragma once

#include "app/games/duel/ui/duel_look.hpp"

namespace baize::ui {

// A face-down card that the viewer knows carries a small copy of its face, with its id plus this.
inline constexpr int reminder_ids = 1000;

// Where each card should be at this moment. While `calm`, none strikes or swirls.
Scene scene_of(const DuelLook& look, const DuelHand& hand, bool calm);

} // namespace baize::ui
