#include "app/io/profile_slots.hpp"

#include "core/base/history.hpp"
#include "core/base/rng.hpp"

namespace baize {
namespace {

void drop_waiting(Database& database, GameId id, const SeenStates& seen) {
    for (const SaveSummary& save : get_waiting(database)) {
        const auto state = seen.find(save.waiting.value_or(0));
        if (state != seen.end() && state->second == id) drop_save(database, save);
    }
}

std::vector<SaveSummary> saves_and_waiting(Database& database) {
    std::vector<SaveSummary> saves = get_saves(database);
    std::ranges::copy(get_waiting(database), std::back_inserter(saves));
    return saves;
}

void replace_save(Database& database, const SaveSummary& before, const StoredSave& after) {
    drop_save(database, before);
    if (after.summary.waiting) {
        put_save(database, after.summary, after.parts);
    } else {
        put_in_slot(database, after, {}, false);
    }
}

} // namespace

std::uint64_t state_of(const StoredSave& save) {
    std::uint64_t state = scramble(scramble(save.summary.id) + save.summary.undone);
    for (int i = 1; i < count_of(save.parts); ++i) state = scramble(state ^ hash_text(save.parts[i]));
    return state;
}

bool put_in_slot(Database& database, const StoredSave& save, const SeenStates& seen, bool has_moved) {
    const SaveSummary& ours = save.summary;
    auto held = ours.slot.kind == SlotKind::playtest ? std::nullopt : get_save(database, ours.slot);
    const bool same_game = held && held->summary.id == ours.id;
    const bool displaces = held && held->summary.unfinished() && !(same_game && seen.contains(state_of(*held)));
    if (displaces) {
        if (ours.moves + ours.undone == 0 || (same_game && !has_moved)) return false;
        const std::uint64_t state = state_of(*held);
        held->summary.waiting = state;
        // Two ways on from one position are two games, or the end of one would end the other.
        if (same_game) held->summary.id = state;
        put_save(database, held->summary, held->parts);
    }
    drop_waiting(database, ours.id, seen);
    // Another window may have given it up for a new one.
    if (has_moved && !ours.recorded) withdraw_abandonment(database, ours.id);
    put_save(database, ours, save.parts);
    return displaces;
}

void drop_game(Database& database, const Slot& slot, GameId id, const SeenStates& seen) {
    const auto held = get_save(database, slot);
    if (held && held->summary.id == id) drop_save(database, held->summary);
    drop_waiting(database, id, seen);
}

std::optional<SaveSummary> next_in_line(Database& database, const Slot& slot) {
    for (const SaveSummary& save : get_waiting(database)) {
        if (save.slot == slot && save.unfinished()) return save;
    }
    return std::nullopt;
}

void bring_forward(Database& database, const Slot& slot) {
    const auto held = get_save(database, slot);
    auto next = next_in_line(database, slot);
    // A win that is not yet recorded has to be, first.
    const bool is_taken = held && !held->summary.recorded && held->summary.moves + held->summary.undone > 0;
    if (!next || is_taken) return;
    const SaveParts parts = get_parts(database, *next);
    drop_save(database, *next);
    next->waiting.reset();
    put_save(database, *next, parts);
}

void rename_saves(Database& database, const std::string& from, const std::string& to, const LocalText& name) {
    for (const SaveSummary& before : saves_and_waiting(database)) {
        const bool slot_has_id = before.slot == Slot::game(from) || before.slot == Slot::playtest(from);
        const bool is_against_rival = before.slot.kind == SlotKind::rival && before.ruleset == from;
        if (!slot_has_id && !is_against_rival) continue;
        StoredSave after{before, get_parts(database, before)};
        if (slot_has_id) after.summary.slot.name = to;
        after.summary.ruleset = to;
        after.summary.name = name;
        if (!after.parts.empty()) after.parts.front() = renamed_record(after.parts.front(), to, name);
        replace_save(database, before, after);
    }
}

void move_saves(Database& database, const Slot& from, const std::string& to) {
    for (const SaveSummary& before : saves_and_waiting(database)) {
        if (before.slot != from) continue;
        StoredSave after{before, get_parts(database, before)};
        after.summary.slot.name = to;
        replace_save(database, before, after);
    }
}

} // namespace baize
