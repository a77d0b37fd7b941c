#pragma once

// How saves and results lie in the profile's tables. Nothing here knows an engine.

#include "app/io/database.hpp"
#include "core/play/record.hpp"
#include "core/profile/result.hpp"

#include <set>

namespace baize {

// All of a save but its record: enough for the lobby.
struct SaveSummary {
    Slot slot;
    GameId id = 0;
    std::string ruleset;
    LocalText name; // as it was, so that a game whose ruleset is gone can still be listed
    int moves = 0;  // that stand
    int undone = 0;
    bool over = false;
    Millis elapsed = 0;
    LocalMoment started;
    Moment last_played;
    Conduct conduct;
    bool recorded = false; // the history has its result
    // It waits behind its slot, which another window's game has taken. The number tells it from others that do.
    std::optional<std::uint64_t> waiting;
    Value notes;

    bool unfinished() const { return moves + undone > 0 && !over && !recorded; }
};

// A record cut up so that one more move changes only its last part. The first is its JSON without
// moves; each of the others holds some hundred moves, one a line.
using SaveParts = std::vector<std::string>;
SaveParts parts_of(Record record);
Result<Value, Problem> record_from(const SaveParts& parts, const SaveSummary& save);

struct StoredSave {
    SaveSummary summary;
    SaveParts parts;
};

void put_save(Database& database, const SaveSummary& save, const SaveParts& parts);
void drop_save(Database& database, const SaveSummary& save);
// Out of its slot, and out of sight, but still in the file.
void shelve_save(Database& database, const Slot& slot);
// Those in their slots, and those that wait. The latest played first.
std::vector<SaveSummary> get_saves(Database& database);
std::vector<SaveSummary> get_waiting(Database& database);
SaveParts get_parts(Database& database, const SaveSummary& save);
std::optional<StoredSave> get_save(Database& database, const Slot& slot);

// A game has one result: the first, except that a win replaces any other. Returns whether it was stored.
bool put_result(Database& database, const GameResult& result, const std::string& record);
GameResults get_results(Database& database);
std::optional<std::string> get_record(Database& database, GameId id);
void withdraw_abandonment(Database& database, GameId id);
std::set<GameId> get_finished_ids(Database& database);
// Of saves too.
std::set<GameId> get_game_ids(Database& database);

// A record's JSON, as if its ruleset had always had that id and name.
std::string renamed_record(const std::string& record, const std::string& id, const LocalText& name);
void rename_results(Database& database, const std::string& from, const std::string& to, const LocalText& name);
// To the slot of the same kind that has that name.
void move_results(Database& database, const Slot& from, const std::string& to);

// The earliest unlock and the latest play are the ones kept.
bool put_unlock(Database& database, std::string_view achievement, Moment at);
void put_played(Database& database, std::string_view ruleset, Moment at);
using MomentsById = std::map<std::string, Moment, std::less<>>;
MomentsById get_unlocks(Database& database);
MomentsById get_played(Database& database);

using SettingTexts = std::map<std::string, std::string, std::less<>>;
void put_setting(Database& database, std::string_view key, std::string_view value);
SettingTexts get_settings(Database& database);

} // namespace baize
