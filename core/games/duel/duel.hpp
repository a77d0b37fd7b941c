#pragma once

#include "core/games/duel/bots/bots.hpp"
#include "core/games/duel/carelessness.hpp"
#include "core/games/duel/engine.hpp"
#include "core/midend/any_game.hpp"
#include "core/play/match.hpp"

namespace baize::duel {

// Who sits at the table. It decides nothing in play, but a saved duel has to remember it.
struct Players {
    std::array<std::optional<Bot>, 2> bots; // none for a person
    bool assisted = false;
    bool tossed = false; // for who goes first
    // Of the bot in the second seat.
    int careless = 0;
    int thought = default_thought;
    std::string rival; // its rung's id, if it is one

    bool operator==(const Players&) const = default;
};

// Decks and cards are the players' choice, so only the ruleset sets records apart.
RecordsKey records_key(const std::string& id, Ruleset ruleset);
bool has_shipped_rules(const std::string& id, const Rules& rules, const Catalog& catalog);

// One duel, as a screen uses it: everything that it hands out is for one seat's eyes.
class Duel final : public AnyGame {
public:
    // Problems name the card and the rule that a deck or board breaks.
    static Result<Duel, Problems> start(std::string ruleset_id, const Ruleset& ruleset, const Library& library,
                                        Setup setup, Players players = {});
    // Replays the record under the rules and cards that it holds.
    static Result<Duel, Problems> from_record(const Value& tree);
    Record record(Millis elapsed) const override;

    const LocalText& name() const override { return rules().name; }
    std::string deal_name() const override { return std::to_string(setup_.seed); }
    const GameKind& kind() const override;
    bool begun() const override;
    RecordsKey key() const override;
    std::optional<GameResult> completed(GameResult result, const Catalog& catalog) const override;
    GameOrProblems restarted(const Catalog& catalog, const std::string& ruleset_id) const override;
    bool plays_like(const AnyGame& other) const override;
    std::vector<FileId> files(const Catalog& catalog) const override;
    // Against a bot, the person has the first seat.
    bool between_people() const { return !players_.bots[0] && !players_.bots[1]; }

    const std::string& ruleset_id() const override { return ruleset_id_; }
    const Rules& rules() const { return match_.rules(); }
    const Setup& setup() const { return setup_; }
    const Players& players() const { return players_; }
    Status status() const override { return Engine::status(rules(), match_.state()); }
    View view(Seat seat) const { return view_of(rules(), match_.state(), seat); }

    // The seat's moves, without conceding, which is always allowed. None while the other seat is to move.
    std::vector<Move> choices(Seat seat) const;
    std::optional<Refusal> check(const Move& move) const;
    // Why this card has no move now, or nothing if it has.
    std::optional<Refusal> why_idle(Seat seat, CardId card) const;
    // False for a response window that "ask when useful" passes by itself.
    bool is_worth_asking() const;
    std::optional<Refusal> play(const Move& move, Millis at) { return match_.play(move, at); }

    int moves_made() const { return match_.turns().cursor(); }
    // What move `number` caused; 0 is the start of the duel.
    std::vector<Event> events(Seat seat, int number) const;
    std::vector<Event> last_events(Seat seat) const { return events(seat, moves_made()); }

    // Goes back to the seat's last free action, and marks the duel as assisted. Never between two people.
    bool can_undo(Seat seat) const { return undo_point(seat).has_value(); }
    bool undo(Seat seat);

    // For replays and scripts, which may see everything.
    const Match<Engine>& match() const { return match_; }
    void seek(int number) { match_.seek(number); }

private:
    Duel(std::string ruleset_id, Rules rules, Setup setup, Players players);
    std::optional<int> undo_point(Seat seat) const;

    std::string ruleset_id_;
    Setup setup_;
    Players players_;
    Match<Engine> match_;
    std::vector<Event> opening_;
    // Kept, since every move is saved and writing the cards takes milliseconds.
    mutable std::shared_ptr<const Value> recorded_rules_;
};

} // namespace baize::duel
