#pragma once

// A slot holds one game, but two windows may play in it. The game that moved last has it, and the other waits behind.

#include "app/io/profile_rows.hpp"

namespace baize {

// Stands for a game and its moves, whatever its clock says.
std::uint64_t state_of(const StoredSave& save);

// The states that this window has read or written, each with its game. Any other is another window's work.
using SeenStates = std::map<std::uint64_t, GameId>;

// Returns whether another game had to make way. `has_moved` is false if only the clock has run.
bool put_in_slot(Database& database, const StoredSave& save, const SeenStates& seen, bool has_moved);
// From its slot or from behind it.
void drop_game(Database& database, const Slot& slot, GameId id, const SeenStates& seen);

std::optional<SaveSummary> next_in_line(Database& database, const Slot& slot);
// Unless the slot's own game is unfinished.
void bring_forward(Database& database, const Slot& slot);

void rename_saves(Database& database, const std::string& from, const std::string& to, const LocalText& name);
// To the slot of the same kind that has that name.
void move_saves(Database& database, const Slot& from, const std::string& to);

} // namespace baize
