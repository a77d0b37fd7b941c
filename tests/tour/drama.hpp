#pragma once

#include "tests/onscreen/on_screen.hpp"

namespace baize::test {

// Plays each of the duel's spectacles, and prints the processor time that their frames took. Unless `folder` is
// empty, it writes there a strip of frames of each, a picture from the middle of each shot, and every arena.
void film_drama(OnScreen& shown, const Path& folder);

} // namespace baize::test
