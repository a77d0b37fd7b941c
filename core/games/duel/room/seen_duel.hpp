#pragma once

// A duel in a room, kept as one seat saw it. It is made of that seat's updates, so it holds no card that was hidden
// from it, and no seed.
#include "core/games/duel/room/duel_update.hpp"
#include "core/midend/any_game.hpp"
#include "core/room/update.hpp"

namespace baize::room {

inline constexpr int seen_duel_format = 1;
// Of a longer duel, the moves up to there and the end are kept.
inline constexpr int most_moments = 4000;

class DuelRecorder {
public:
    // Each update of one game, at a guest that has a seat.
    void hear(const Update& update);
    // It must have heard one.
    Record record() const;

private:
    void meet(const SeenCards& seen, std::span<const duel::Face> faces);

    Update latest_;
    std::vector<std::string> faces_; // the cards' ids, in the order met
    duel::Library cards_;
    CardNames mentioned_;
    Value::List moments_;
    Value last_view_;
};

// Such a record, read back. It can be watched, but not played on.
class SeenDuel final : public AnyGame {
public:
    struct Snapshot {
        duel::View view;
        std::vector<duel::Event> events;
        bool fresh = false; // as an update's
    };

    static bool is_in(const Value& record) { return record.find_path("setup.seen") != nullptr; }
    // Checks all that a guest would.
    static Result<SeenDuel, Problems> from_record(const Value& tree);

    const GameKind& kind() const override;
    const std::string& ruleset_id() const override { return record_.ruleset; }
    const LocalText& name() const override { return cards->rules.name; }
    std::string deal_name() const override { return "room"; }
    Status status() const override;
    bool begun() const override { return true; }
    Record record(Millis /*elapsed*/) const override { return record_; }
    RecordsKey key() const override;
    std::optional<GameResult> completed(GameResult result, const Catalog& catalog) const override;
    GameOrProblems restarted(const Catalog& catalog, const std::string& ruleset_id) const override;

    std::shared_ptr<const SeenCards> cards; // without pictures
    CardFrame frame;
    DuelLayout layout;
    Arena arena;
    std::vector<std::string> names; // of the two seats; empty for a bot
    std::vector<Snapshot> moments;  // at least one

private:
    Record record_;
};

} // namespace baize::room
