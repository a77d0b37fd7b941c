#pragma once

#include "core/games/race/engine.hpp"
#include "core/midend/any_game.hpp"
#include "core/play/match.hpp"

namespace baize::race {

// Who sits in a seat. It decides nothing in play, but a saved race has to remember it.
struct Racer {
    std::string name;
    bool bot = false;

    bool operator==(const Racer&) const = default;
};

RecordsKey records_key(const std::string& id, const Rules& rules);

// One race, from its start to wherever it has got.
class Race final : public AnyGame {
public:
    // `rules` must have passed `check`, and there must be two to six racers.
    Race(std::string ruleset_id, Rules rules, std::vector<Racer> racers, std::uint64_t seed, bool given_rolls = false);
    // Replays the record under the rules that it holds.
    static Result<Race, Problems> from_record(const Value& tree);
    Record record(Millis elapsed) const override;

    const LocalText& name() const override { return rules().name; }
    std::string deal_name() const override { return std::to_string(setup_.seed); }
    const GameKind& kind() const override;
    bool begun() const override;
    RecordsKey key() const override;
    std::optional<GameResult> completed(GameResult result, const Catalog& catalog) const override;
    GameOrProblems restarted(const Catalog& catalog, const std::string& ruleset_id) const override;
    // The seat of the one person among bots.
    std::optional<Seat> own_seat() const;

    const std::string& ruleset_id() const override { return ruleset_id_; }
    const Rules& rules() const { return match_.rules(); }
    const Setup& setup() const { return setup_; }
    const std::vector<Racer>& racers() const { return racers_; }
    const View& view() const { return match_.state(); }
    Status status() const override { return Engine::status(rules(), view()); }

    std::optional<Refusal> play(const Move& move, Millis at) { return match_.play(move, at); }
    int moves_made() const { return match_.turns().cursor(); }
    const std::vector<Event>& last_events() const { return match_.turns().now().events; }
    const Match<Engine>& match() const { return match_; }
    void seek(int number) { match_.seek(number); }

    // The same dice under other rules, for as many rolls as have been made or until the race ends.
    // Whose roll each one is may change, which is why it does not replay the moves as written.
    Race under(std::string ruleset_id, Rules rules, std::span<const Move> moves) const;
    std::vector<Move> moves() const;

private:
    std::string ruleset_id_;
    std::vector<Racer> racers_;
    Setup setup_;
    Match<Engine> match_;
};

} // namespace baize::race
