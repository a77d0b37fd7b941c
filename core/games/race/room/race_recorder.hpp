#pragma once

#include "core/games/race/race.hpp"
#include "core/room/update.hpp"

namespace baize::room {

// Keeps a race in a room as one whose rolls are given, since the server's dice have no seed.
class RaceRecorder {
public:
    // Each update of one race, with what its seats are called. It stops where more was missed than an update retells.
    void hear(const Update& update, const std::vector<std::string>& names);
    // It must have heard one.
    Record record() const { return race_.value().record(0); }

private:
    std::optional<race::Race> race_;
};

} // namespace baize::room
