#pragma once

#include "tests/driver/driver.hpp"

namespace baize::test {

using Look = std::function<void(const std::string&)>;

// Visits every screen and sheet from a new profile, and calls `look` with a name at each.
void tour(Driver& driver, const Path& data_folder, const Look& look);
// Its parts, each from the lobby to the lobby.
void tour_challenges(Driver& driver, const Look& look);
void tour_duel(Driver& driver, const Look& look);
void tour_exchange(Driver& driver, const Path& data_folder, const Look& look);
void tour_friends(Driver& driver, const Look& look);
void tour_race(Driver& driver, const Look& look);
void tour_rivals(Driver& driver, const Look& look);

// Each solitaire's table, that many hints into its first deal.
void tour_tables(Driver& driver, const std::vector<std::string>& ids, int moves, const Look& look);

} // namespace baize::test
