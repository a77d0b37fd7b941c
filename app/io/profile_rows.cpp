#include "app/io/profile_rows.hpp"

#include "core/base/text.hpp"
#include "core/data/json.hpp"

namespace baize {
namespace {

constexpr int moves_a_part = 128;

std::int64_t stored(std::uint64_t bits) { return static_cast<std::int64_t>(bits); }
std::int64_t stored(Moment moment) { return moment.time_since_epoch().count(); }
std::int64_t stored(Date date) { return date.time_since_epoch().count(); }

template <class T> std::string stored(const std::map<std::string, T, std::less<>>& items) {
    Value table = Value::Table();
    for (const auto& [key, item] : items) table.set(key, item);
    return to_json(table);
}

// An imported row may hold anything, and sums of these must not overflow.
int count_in(Rows& row) { return static_cast<int>(std::clamp<std::int64_t>(row.number(), 0, 1'000'000'000)); }
Millis millis_in(Rows& row) { return std::clamp<Millis>(row.number(), 0, Record::longest_game); }
std::int64_t score_in(Rows& row) { return std::clamp<std::int64_t>(row.number(), -(1LL << 44), 1LL << 44); }
Moment moment_in(Rows& row) { return Moment(Moment::duration(std::clamp<std::int64_t>(row.number(), 0, 1LL << 47))); }

LocalMoment local_moment_in(Rows& row) {
    return {moment_in(row), Date(Date::duration(std::clamp<std::int64_t>(row.number(), -1, 1 << 20)))};
}

Conduct conduct_in(Rows& row) {
    return {count_in(row), count_in(row), row.number() != 0, row.number() != 0, score_in(row)};
}

// Reads a column of JSON objects. Thousands of rows share a few, so each is parsed only once.
template <class T> class Tables {
public:
    using Table = std::map<std::string, T, std::less<>>;

    const Table& in(Rows& row) {
        const auto [known, is_new] = known_.try_emplace(row.text());
        if (!is_new) return known->second;
        const Result<Value, Problem> tree = parse_json(known->first);
        if (!tree || !tree->as<Value::Table>()) return known->second;
        for (const Member& member : *tree->as<Value::Table>()) {
            if (const T* item = member.value.as<T>()) known->second[member.key] = *item;
        }
        return known->second;
    }

private:
    std::map<std::string, Table> known_;
};

// False for a word that is not one of the enum's.
template <class Enum> bool read_choice(Rows& row, Enum& choice) {
    const auto found = named<Enum>(row.text());
    if (found) choice = *found;
    return found.has_value();
}

MomentsById moments_in(Rows rows) {
    MomentsById moments;
    while (rows.next()) {
        const std::string id = rows.text();
        moments[id] = moment_in(rows);
    }
    return moments;
}

Value notes_in(Rows& row) {
    const std::string text = row.text();
    auto notes = parse_json(text.empty() ? "null" : text);
    return notes ? *std::move(notes) : Value();
}

std::set<GameId> ids_in(Rows rows) {
    std::set<GameId> ids;
    while (rows.next()) ids.insert(static_cast<GameId>(rows.number()));
    return ids;
}

// "game", or "game waiting 123".
std::string kind_of(const SaveSummary& save) {
    return std::string(name_of(save.slot.kind)) + (save.waiting ? " waiting " + std::to_string(*save.waiting) : "");
}

template <class... Values>
std::vector<SaveSummary> saves_where(Database& database, const std::string& condition, const Values&... values) {
    std::vector<SaveSummary> saves;
    Tables<std::string> names;
    Rows row = database.query(
        "SELECT kind, slot, game_id, ruleset, name, moves, undone, over, elapsed, started_at, started_day, played_at, "
        "hints, undos, assisted, rules_changed, carried_score, game_id IN (SELECT game_id FROM results), notes "
        "FROM saves WHERE " +
            condition + " ORDER BY played_at DESC",
        values...);
    while (row.next()) {
        const std::string stored_kind = row.text();
        const std::vector<std::string_view> parts = split(stored_kind, ' ');
        const auto kind = named<SlotKind>(parts.front());
        if (!kind) continue;
        saves.push_back({.slot = {*kind, row.text()},
                         .id = static_cast<GameId>(row.number()),
                         .ruleset = row.text(),
                         .name = names.in(row),
                         .moves = count_in(row),
                         .undone = count_in(row),
                         .over = row.number() != 0,
                         .elapsed = millis_in(row),
                         .started = local_moment_in(row),
                         .last_played = moment_in(row),
                         .conduct = conduct_in(row),
                         .recorded = row.number() != 0,
                         .waiting = parse_number<std::uint64_t>(parts.back()),
                         .notes = notes_in(row)});
    }
    return saves;
}

} // namespace

SaveParts parts_of(Record record) {
    const std::vector<TimedMove> moves = std::move(record.moves);
    // The clock and the count of undone moves change all the time, so the summary keeps them.
    record = {std::move(record.ruleset), std::move(record.rules), std::move(record.setup)};
    SaveParts parts{to_json(to_value(record))};
    for (int i = 0; i < count_of(moves); ++i) {
        if (i % moves_a_part == 0) parts.emplace_back();
        parts.back().append(std::to_string(moves[i].at)).append(" ").append(moves[i].move).append("\n");
    }
    return parts;
}

Result<Value, Problem> record_from(const SaveParts& parts, const SaveSummary& save) {
    auto record = parse_json(parts.empty() ? "" : parts.front());
    if (!record) return record;
    Value::List moves;
    for (const std::string& part : std::span(parts).subspan(1)) {
        for (const std::string_view line : split(part, '\n')) {
            if (line.empty()) continue;
            const std::size_t space = line.find(' ');
            const Millis at = parse_number<Millis>(line.substr(0, space)).value_or(-1);
            moves.emplace_back(Value::Table{{"move", line.substr(space + 1)}, {"ms", at}});
        }
    }
    if (count_of(moves) != save.moves + save.undone) {
        return Problem{{}, 1, "moves", message("profile.moves_missing", save.moves + save.undone, moves.size())};
    }
    record->set("moves", std::move(moves));
    record->set("undone", save.undone);
    record->set("elapsed_ms", save.elapsed);
    return record;
}

void put_save(Database& database, const SaveSummary& save, const SaveParts& parts) {
    const std::string kind = kind_of(save);
    const Conduct& conduct = save.conduct;
    database.run("INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", kind,
                 save.slot.name, stored(save.id), save.ruleset, stored(save.name), save.moves, save.undone, save.over,
                 save.elapsed, stored(save.started.at), stored(save.started.date), stored(save.last_played),
                 conduct.hints, conduct.undos, conduct.assisted, conduct.rules_changed, conduct.carried_score,
                 save.notes == Value() ? "" : to_json(save.notes));
    // Parts are compared with the file, not with a memory of it, since another copy may have written there.
    for (int i = 0; i < count_of(parts); ++i) {
        database.run("INSERT INTO save_parts VALUES (?, ?, ?, ?) ON CONFLICT (kind, slot, part) "
                     "DO UPDATE SET text = excluded.text WHERE text != excluded.text",
                     kind, save.slot.name, i, parts[i]);
    }
    database.run("DELETE FROM save_parts WHERE kind = ? AND slot = ? AND part >= ?", kind, save.slot.name,
                 count_of(parts));
}

void drop_save(Database& database, const SaveSummary& save) {
    database.run("DELETE FROM saves WHERE kind = ? AND slot = ?", kind_of(save), save.slot.name);
    database.run("DELETE FROM save_parts WHERE kind = ? AND slot = ?", kind_of(save), save.slot.name);
}

void shelve_save(Database& database, const Slot& slot) {
    const std::string shelf = "unreadable " + std::to_string(random_bits());
    database.run("UPDATE saves SET kind = ? WHERE kind = ? AND slot = ?", shelf, name_of(slot.kind), slot.name);
    database.run("UPDATE save_parts SET kind = ? WHERE kind = ? AND slot = ?", shelf, name_of(slot.kind), slot.name);
}

std::vector<SaveSummary> get_saves(Database& database) { return saves_where(database, "kind NOT LIKE '% %'"); }

std::vector<SaveSummary> get_waiting(Database& database) { return saves_where(database, "kind LIKE '% waiting %'"); }

SaveParts get_parts(Database& database, const SaveSummary& save) {
    SaveParts parts;
    Rows row = database.query("SELECT text FROM save_parts WHERE kind = ? AND slot = ? ORDER BY part", kind_of(save),
                              save.slot.name);
    while (row.next()) parts.push_back(row.text());
    return parts;
}

std::optional<StoredSave> get_save(Database& database, const Slot& slot) {
    const auto saves = saves_where(database, "kind = ? AND slot = ?", name_of(slot.kind), slot.name);
    if (saves.empty()) return std::nullopt;
    return StoredSave{saves.front(), get_parts(database, saves.front())};
}

bool put_result(Database& database, const GameResult& result, const std::string& record) {
    const std::int64_t id = stored(result.id);
    const Conduct& conduct = result.conduct;
    if (result.won()) database.run("DELETE FROM results WHERE game_id = ? AND outcome != 'won'", id);
    const int added = database.run(
        "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        id, name_of(result.slot.kind), result.slot.name, result.key.ruleset, stored(result.key.mark), result.engine,
        result.family, stored(result.name), result.as_shipped, result.code, name_of(result.outcome),
        stored(result.started.at), stored(result.started.date), stored(result.ended.at), stored(result.ended.date),
        result.elapsed, result.moves, result.score, conduct.hints, conduct.undos, conduct.assisted,
        conduct.rules_changed, conduct.carried_score, stored(result.tallies));
    if (added > 0) database.run("INSERT OR REPLACE INTO records VALUES (?, ?)", id, record);
    return added > 0;
}

GameResults get_results(Database& database) {
    GameResults results;
    Tables<std::string> names;
    Tables<std::int64_t> tallies;
    Rows row = database.query(
        "SELECT kind, outcome, game_id, slot, ruleset, mark, engine, family, name, as_shipped, code, started_at, "
        "started_day, ended_at, ended_day, elapsed, moves, score, hints, undos, assisted, rules_changed, "
        "carried_score, tallies FROM results ORDER BY ended_at, rowid");
    while (row.next()) {
        SlotKind kind{};
        Outcome outcome{};
        if (!read_choice(row, kind) || !read_choice(row, outcome)) continue;
        results.push_back({.id = static_cast<GameId>(row.number()),
                           .slot = {kind, row.text()},
                           .key = {row.text(), static_cast<std::uint64_t>(row.number())},
                           .engine = row.text(),
                           .family = row.text(),
                           .name = names.in(row),
                           .as_shipped = row.number() != 0,
                           .code = row.text(),
                           .outcome = outcome,
                           .started = local_moment_in(row),
                           .ended = local_moment_in(row),
                           .elapsed = millis_in(row),
                           .moves = count_in(row),
                           .score = score_in(row),
                           .conduct = conduct_in(row),
                           .tallies = tallies.in(row)});
    }
    return results;
}

std::optional<std::string> get_record(Database& database, GameId id) {
    Rows row = database.query("SELECT record FROM records WHERE game_id = ?", stored(id));
    return row.next() ? std::optional(row.text()) : std::nullopt;
}

void withdraw_abandonment(Database& database, GameId id) {
    if (database.run("DELETE FROM results WHERE game_id = ? AND outcome = 'abandoned'", stored(id)) > 0)
        database.run("DELETE FROM records WHERE game_id = ?", stored(id));
}

std::set<GameId> get_finished_ids(Database& database) { return ids_in(database.query("SELECT game_id FROM results")); }

std::set<GameId> get_game_ids(Database& database) {
    return ids_in(database.query("SELECT game_id FROM results UNION SELECT game_id FROM saves"));
}

std::string renamed_record(const std::string& record, const std::string& id, const LocalText& name) {
    auto tree = parse_json(record);
    if (!tree || !tree->find_path("rules.ruleset")) return record;
    tree->set("ruleset", id);
    tree->set_path("rules.ruleset.name", *parse_json(stored(name)));
    return to_json(*tree);
}

void rename_results(Database& database, const std::string& from, const std::string& to, const LocalText& name) {
    for (const GameId id : ids_in(database.query(
             "SELECT game_id FROM results WHERE kind IN ('game', 'rival', 'screen') AND ruleset = ?", from))) {
        if (const auto record = get_record(database, id))
            database.run("UPDATE records SET record = ? WHERE game_id = ?", renamed_record(*record, to, name),
                         stored(id));
    }
    database.run("UPDATE results SET slot = iif(kind = 'rival', slot, ?1), ruleset = ?1, name = ?2 "
                 "WHERE kind IN ('game', 'rival', 'screen') AND ruleset = ?3",
                 to, stored(name), from);
    database.run("UPDATE OR REPLACE played SET ruleset = ? WHERE ruleset = ?", to, from);
}

void move_results(Database& database, const Slot& from, const std::string& to) {
    database.run("UPDATE results SET slot = ? WHERE kind = ? AND slot = ?", to, name_of(from.kind), from.name);
}

bool put_unlock(Database& database, std::string_view achievement, Moment at) {
    database.run("UPDATE unlocks SET at = min(at, ?) WHERE achievement = ?", stored(at), achievement);
    return database.run("INSERT OR IGNORE INTO unlocks VALUES (?, ?)", achievement, stored(at)) > 0;
}

void put_played(Database& database, std::string_view ruleset, Moment at) {
    database.run("INSERT INTO played VALUES (?, ?) ON CONFLICT (ruleset) DO UPDATE SET at = max(at, excluded.at)",
                 ruleset, stored(at));
}

MomentsById get_unlocks(Database& database) {
    return moments_in(database.query("SELECT achievement, at FROM unlocks"));
}
MomentsById get_played(Database& database) { return moments_in(database.query("SELECT ruleset, at FROM played")); }

void put_setting(Database& database, std::string_view key, std::string_view value) {
    database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value);
}

SettingTexts get_settings(Database& database) {
    SettingTexts settings;
    for (Rows row = database.query("SELECT key, value FROM settings"); row.next();) {
        const std::string key = row.text();
        settings[key] = row.text();
    }
    return settings;
}

} // namespace baize
