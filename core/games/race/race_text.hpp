#pragma once

#include "core/catalog/words.hpp"
#include "core/games/race/engine.hpp"

namespace baize::race {

// A sentence for the log. `names` has one for each seat.
std::string race_log(const Words& words, std::span<const std::string> names, const Event& event);
// "How to play", a paragraph at a time.
std::vector<std::string> rules_text(const Words& words, const Rules& rules);
// What that square does. Empty if nothing.
std::string square_text(const Words& words, const Rules& rules, int square);

} // namespace baize::race
