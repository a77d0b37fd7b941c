#include "app/io/profile_store.hpp"

#include "app/io/wall_clock.hpp"
#include "core/data/json.hpp"

#include <fmt/core.h>

namespace baize {
namespace {

std::string subject_of(const Slot& slot, GameId id) {
    return fmt::format("save {} {} {}", name_of(slot.kind), slot.name, id);
}

// For a write that makes no other needless.
std::string own_subject() { return std::to_string(random_bits()); }

// A record whose clock runs backwards would be refused when read, and the game lost with it.
Record in_order(Record record) {
    Millis clock = 0;
    for (TimedMove& move : record.moves) move.at = clock = std::clamp(move.at, clock, Record::longest_game);
    record.elapsed = std::clamp(record.elapsed, clock, Record::longest_game);
    return record;
}

} // namespace

Result<Path, Message> ProfileStore::restore_backup() {
    assert(fault() && fault()->backup);
    const std::optional<Backup> backup = fault()->backup;
    return file_.replace(backup);
}

void ProfileStore::save(const Sitting& sitting) {
    Record record = in_order(sitting.game->record(sitting.elapsed));
    SaveSummary summary{.slot = sitting.slot,
                        .id = sitting.id,
                        .ruleset = record.ruleset,
                        .name = sitting.game->name(),
                        .moves = count_of(record.moves) - record.undone,
                        .undone = record.undone,
                        .over = sitting.game->status().over,
                        .elapsed = record.elapsed,
                        .started = sitting.started,
                        .last_played = local_now().at,
                        .conduct = sitting.conduct,
                        .recorded = sitting.recorded,
                        .notes = sitting.notes};
    StoredSave save{std::move(summary), parts_of(std::move(record))};
    // A write that waits for the disk takes the place of the earlier ones, moves and all.
    const bool has_moved = slots_->seen.emplace(state_of(save), sitting.id).second || warning();
    auto work = [save = std::move(save), slots = slots_, has_moved](Database& database) {
        const SaveSummary& summary = save.summary;
        if (put_in_slot(database, save, slots->seen, has_moved) && slots->shared.insert(summary.slot).second)
            slots->news.push_back(message("profile.slot_shared"));
        if (summary.slot.kind == SlotKind::game) put_played(database, summary.ruleset, summary.last_played);
    };
    file_.write({subject_of(sitting.slot, sitting.id), std::move(work), !sitting.begun()});
}

Result<std::optional<Sitting>, Problems> ProfileStore::load(const Slot& slot) {
    const auto stored = read([&](Database& database) { return get_save(database, slot); });
    if (!stored) return std::optional<Sitting>();
    const SaveSummary& save = stored->summary;
    slots_->seen.emplace(state_of(*stored), save.id);
    const auto record = record_from(stored->parts, save);
    auto game = record ? game_from_record(*record) : Problems{record.error()};
    if (!game) {
        file_.write({own_subject(), [slot](Database& database) { shelve_save(database, slot); }, true});
        return in_file(game.error(), file_.path().string());
    }
    return std::optional(
        Sitting{save.id, slot, *std::move(game), save.started, save.elapsed, save.conduct, save.recorded, save.notes});
}

void ProfileStore::discard(const Slot& slot, GameId id) {
    auto work = [slot, id, slots = slots_](Database& database) { drop_game(database, slot, id, slots->seen); };
    file_.write({subject_of(slot, id), std::move(work), true});
}

void ProfileStore::call_next_in_line(const Slot& slot) {
    const auto next = [&] { return read([&](Database& database) { return next_in_line(database, slot); }); };
    const auto before = next();
    if (!before) return;
    file_.write({own_subject(), [slot](Database& database) { bring_forward(database, slot); }, true});
    const auto after = next();
    const bool still_waits = after && after->id == before->id;
    slots_->news.push_back(message(still_waits ? "profile.game_waits" : "profile.game_returns"));
}

void ProfileStore::rename_ruleset(const std::string& from, const std::string& to, const LocalText& name) {
    file_.write({own_subject(), [from, to, name](Database& database) {
                     rename_saves(database, from, to, name);
                     rename_results(database, from, to, name);
                 }});
}

void ProfileStore::rename_slot(const Slot& from, const std::string& to) {
    file_.write({own_subject(), [from, to](Database& database) {
                     move_saves(database, from, to);
                     move_results(database, from, to);
                 }});
}

std::vector<SaveSummary> ProfileStore::waiting() { return read(get_waiting); }

std::vector<SaveSummary> ProfileStore::saves() { return read(get_saves); }

std::vector<SaveSummary> ProfileStore::unfinished() {
    std::vector<SaveSummary> found = saves();
    std::erase_if(found, [](const SaveSummary& save) { return !save.unfinished(); });
    return found;
}

Result<Value, Problems> ProfileStore::saved_record(const SaveSummary& save) {
    auto record = record_from(read([&](Database& database) { return get_parts(database, save); }), save);
    if (!record) return in_file({record.error()}, file_.path().string());
    return *std::move(record);
}

Result<Value, Problems> ProfileStore::saved_record(const Slot& slot) {
    const auto stored = read([&](Database& database) { return get_save(database, slot); });
    if (!stored) return Problems{{file_.path().string(), 1, slot.name, message("profile.no_record")}};
    return saved_record(stored->summary);
}

MomentsById ProfileStore::last_played() { return read(get_played); }

std::optional<ProfileStore::Conclusion> ProfileStore::conclude(Sitting& sitting, const Catalog& catalog,
                                                               LocalMoment now) {
    const auto result = result_of(sitting, now, catalog);
    // The result comes first: a save counts as recorded once there is one, whatever happens next.
    const bool is_new = result && record(*result, sitting.game->record(result->elapsed));
    sitting.recorded = true;
    if (sitting.game->goes_on_after_a_win() && sitting.game->status().winner == 0) {
        save(sitting);
    } else {
        discard(sitting.slot, sitting.id);
    }
    if (!is_new) return std::nullopt;
    return Conclusion{*result, unlock_earned(all_achievements(catalog), now.at)};
}

bool ProfileStore::record(const GameResult& result, const Record& record) {
    // Shared, since a write that has to wait outlives this call.
    const auto stored = std::make_shared<bool>(false);
    file_.write({own_subject(), [stored, result, text = to_json(to_value(in_order(record)))](Database& database) {
                     *stored = put_result(database, result, text);
                 }});
    return *stored;
}

GameResults ProfileStore::history() { return read(get_results); }

Result<Value, Problems> ProfileStore::record_of(GameId id) {
    const auto text = read([&](Database& database) { return get_record(database, id); });
    if (!text) return Problems{{file_.path().string(), 1, "records", message("profile.no_record")}};
    auto record = parse_json(*text);
    if (!record) return in_file({record.error()}, file_.path().string());
    return *std::move(record);
}

Unlocks ProfileStore::unlocks() { return read(get_unlocks); }

std::vector<std::string> ProfileStore::unlock_earned(const Achievements& achievements, Moment now) {
    std::vector<std::string> ids = newly_unlocked(achievements, history(), unlocks());
    for (const std::string& id : ids) {
        file_.write({"unlock " + id, [id, now](Database& database) { put_unlock(database, id, now); }});
    }
    return ids;
}

SettingTexts ProfileStore::settings() { return read(get_settings); }

void ProfileStore::set_setting(const std::string& key, const std::string& value) {
    file_.write({"setting " + key, [key, value](Database& database) { put_setting(database, key, value); }, true});
}

} // namespace baize
