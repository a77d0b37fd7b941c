#include "app/io/profile_schema.hpp"

#include "core/base/history.hpp"

#include <array>

namespace baize {
namespace {

using Cause = DatabaseError::Cause;

constexpr std::int64_t application_id = 0x4261697A; // "Baiz"

// Times are milliseconds, and days are days, since 1970. Names and tallies are JSON objects.
constexpr std::string_view version_1 = R"(
CREATE TABLE saves (
    kind TEXT NOT NULL, slot TEXT NOT NULL, game_id INTEGER NOT NULL, ruleset TEXT NOT NULL, name TEXT NOT NULL,
    moves INTEGER NOT NULL, undone INTEGER NOT NULL, over INTEGER NOT NULL, elapsed INTEGER NOT NULL,
    started_at INTEGER NOT NULL, started_day INTEGER NOT NULL, played_at INTEGER NOT NULL,
    hints INTEGER NOT NULL, undos INTEGER NOT NULL, assisted INTEGER NOT NULL, rules_changed INTEGER NOT NULL,
    carried_score INTEGER NOT NULL,
    PRIMARY KEY (kind, slot)) WITHOUT ROWID;
CREATE TABLE save_parts (
    kind TEXT NOT NULL, slot TEXT NOT NULL, part INTEGER NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (kind, slot, part));
CREATE TABLE results (
    game_id INTEGER NOT NULL UNIQUE, kind TEXT NOT NULL, slot TEXT NOT NULL, ruleset TEXT NOT NULL,
    mark INTEGER NOT NULL, engine TEXT NOT NULL, family TEXT NOT NULL, name TEXT NOT NULL,
    as_shipped INTEGER NOT NULL, code TEXT NOT NULL, outcome TEXT NOT NULL,
    started_at INTEGER NOT NULL, started_day INTEGER NOT NULL, ended_at INTEGER NOT NULL, ended_day INTEGER NOT NULL,
    elapsed INTEGER NOT NULL, moves INTEGER NOT NULL, score INTEGER NOT NULL,
    hints INTEGER NOT NULL, undos INTEGER NOT NULL, assisted INTEGER NOT NULL, rules_changed INTEGER NOT NULL,
    carried_score INTEGER NOT NULL, tallies TEXT NOT NULL);
CREATE TABLE records (game_id INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE unlocks (achievement TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE played (ruleset TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
)";

// A save's `kind` may now go on with " waiting " and a number.
constexpr std::string_view version_2 = "ALTER TABLE saves ADD COLUMN notes TEXT NOT NULL DEFAULT ''";

// A slot's `kind` may now be "challenge", and a result may tally "stars". Puzzles solved before then get theirs.
constexpr std::string_view version_3 = R"(
UPDATE results SET tallies = json_set(tallies, '$.stars', 1 + (hints = 0) + (undos = 0))
WHERE kind = 'puzzle' AND json_valid(tallies)
)";

// A `kind` may now be "rival", and a result's also "room" or "screen". No row changes, but an earlier Baize, which
// would leave such rows out of a merge, has to refuse the file.
constexpr std::string_view version_4 = "-- nothing to convert";

} // namespace

Migrations profile_migrations() {
    static constexpr std::array steps{version_1, version_2, version_3, version_4};
    return steps;
}

int checked_version(Database& database, Migrations migrations) {
    // In one statement, since another copy of the game may be creating the file just now.
    Rows marks = database.query("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                                "FROM pragma_application_id, pragma_user_version");
    marks.next();
    const std::int64_t owner = marks.number();
    const std::int64_t version = marks.number();
    const std::int64_t tables = marks.number();
    if (owner == 0 && version == 0 && tables == 0) return 0;
    if (owner != application_id || version < 1) throw DatabaseError(Cause::foreign, "");
    if (version > count_of(migrations)) throw DatabaseError(Cause::newer, std::to_string(version));
    return static_cast<int>(version);
}

void migrate(Database& database, Migrations migrations) {
    if (checked_version(database, migrations) == count_of(migrations)) return;
    database.write_at_once([&] {
        for (const std::string_view step : migrations.subspan(checked_version(database, migrations))) {
            database.run_script(std::string(step));
        }
        database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                            "; PRAGMA user_version = " + std::to_string(migrations.size()));
    });
}

Database read_profile(const Path& file, Database::Access access) {
    Database original(file, access);
    checked_version(original);
    original.check_pages();
    return original.copy_in_memory();
}

} // namespace baize
