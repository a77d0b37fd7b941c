#pragma once

#include "app/io/export.hpp"
#include "app/io/profile_file.hpp"
#include "app/io/profile_slots.hpp"
#include "core/catalog/shared_files.hpp"
#include "core/midend/sitting.hpp"

#include <utility>

namespace baize {

// What an import added.
struct Imported {
    int results = 0;
    int saves = 0;
    int achievements = 0;
    int saves_left_out = 0; // another unfinished game has their slot here
    int files = 0;
    std::vector<std::string> files_left_out; // they differ from those here
};

// Bytes by their file's name within the data folder.
using DataFiles = std::map<std::string, std::string>;

// All that is remembered of a player, in the data folder. For one thread.
//
// No call fails for the disk's sake. While the file cannot be used everything goes on in memory, and
// `warning` says so; what was done meanwhile is written as soon as that works again.
class ProfileStore {
public:
    explicit ProfileStore(const Path& data_folder) : file_(data_folder) {}

    // To be shown for as long as it is there: nothing is reaching the disk. Costs nothing to ask.
    const std::optional<Message>& warning() const { return file_.warning(); }
    // Every write tries the disk again; this is for a button.
    void retry() { file_.retry(); }
    // Quitting now would lose it.
    bool holds_unwritten_play() const { return file_.holds_unwritten_play(); }
    // What the player should hear of games that share a slot.
    std::vector<Message> take_news() { return std::exchange(slots_->news, {}); }

    // To be put to the player, who may answer with one of the two calls below, or play on unsaved.
    // It can also appear later, when a read meets damage.
    const std::optional<ProfileFault>& fault() const { return file_.fault(); }
    // Both need a fault, and the first its backup. They keep the faulty file under another name,
    // which they return, and add what was played meanwhile. Read everything again afterwards.
    Result<Path, Message> restore_backup();
    Result<Path, Message> start_afresh() { return file_.replace(std::nullopt); }

    // Call after every move, undo, redo and hint, and on leaving, for the clock. Another unfinished
    // game in the slot goes to wait behind it. On return the game survives a kill; a moment later, a power cut.
    void save(const Sitting& sitting);
    // Empty if the slot is. A save that cannot be replayed is reported once, and then kept in the
    // file out of the slot's way. If the game is over and not `recorded`, `conclude` it.
    Result<std::optional<Sitting>, Problems> load(const Slot& slot);
    void discard(const Slot& slot, GameId id);
    // Before opening a slot: if its game has ended, the one that waits behind it takes its place.
    void call_next_in_line(const Slot& slot);
    // Its saves and its results go along.
    void rename_ruleset(const std::string& from, const std::string& to, const LocalText& name);
    // Likewise, and so the stars of a challenge do.
    void rename_slot(const Slot& from, const std::string& to);
    // Of every kind of slot, the latest played first. None replays a game.
    std::vector<SaveSummary> saves();
    std::vector<SaveSummary> unfinished();
    std::vector<SaveSummary> waiting();
    // The record in a slot, as in a replay file.
    Result<Value, Problems> saved_record(const Slot& slot);
    Result<Value, Problems> saved_record(const SaveSummary& save);
    // When a game was last saved in each ruleset's ordinary slot, by ruleset id.
    MomentsById last_played();

    struct Conclusion {
        GameResult result;
        std::vector<std::string> unlocked; // achievements' ids
    };

    // Call when a game ends, and before replacing one that has not: stores its result if it has one, unlocks
    // what that earns, marks it `recorded` and, unless it can go on, discards its save. Calling it twice does no harm.
    std::optional<Conclusion> conclude(Sitting& sitting, const Catalog& catalog, LocalMoment now);
    // A game has one result, by its id: a second changes nothing, unless it is a win
    // and the first was not. Returns whether it was stored.
    bool record(const GameResult& result, const Record& record);
    // Oldest first. It reads every result, so keep it rather than asking each frame.
    GameResults history();
    // For `game_from_record`, or to be saved as a replay file.
    Result<Value, Problems> record_of(GameId id);

    Unlocks unlocks();
    // Unlocks whatever the history now fulfils, and returns those ids. `conclude` does this itself;
    // call it after an import too.
    std::vector<std::string> unlock_earned(const Achievements& achievements, Moment now);

    SettingTexts settings();
    void set_setting(const std::string& key, const std::string& value);

    // The whole profile as one file, with the user's content and drafts. `unwritten` are those only in memory.
    std::optional<Message> export_to(const Path& file, Export& out, const DataFiles& unwritten = {});
    // Merges such a file, wholly or not at all; a second time adds nothing. Settings and unfinished
    // games that are here already stay, except that the later state of the same game is taken.
    Result<Imported, Message> import_from(const Path& file, Existing content = Existing::keep);

private:
    // What `get(database)` returns.
    template <class Get> auto read(Get get) {
        std::invoke_result_t<Get, Database&> answer{};
        file_.read([&](Database& database) { answer = get(database); });
        return answer;
    }

    // Shared, since a write that has to wait outlives its call.
    struct Slots {
        SeenStates seen;
        std::set<Slot> shared; // with another window
        std::vector<Message> news;
    };
    std::shared_ptr<Slots> slots_ = std::make_shared<Slots>();
    ProfileFile file_;
};

} // namespace baize
