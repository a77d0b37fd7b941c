#include "core/games/duel/duel.hpp"

#include "core/games/duel/referee/flow.hpp"

namespace baize::duel {

Duel::Duel(std::string ruleset_id, Rules rules, Setup setup, Players players)
    : ruleset_id_(std::move(ruleset_id)), setup_(std::move(setup)), players_(std::move(players)),
      match_(std::move(rules), setup_) {
    State state = lay_out(match_.rules(), setup_);
    run_to_prompt({match_.rules(), state, &opening_});
}

Result<Duel, Problems> Duel::start(std::string ruleset_id, const Ruleset& ruleset, const Library& library, Setup setup,
                                   Players players) {
    auto rules = make_rules(ruleset, library, setup);
    if (!rules) return rules.error();
    return Duel(std::move(ruleset_id), *std::move(rules), std::move(setup), std::move(players));
}

std::vector<Move> Duel::choices(Seat seat) const {
    std::vector<Move> moves;
    if (match_.state().to_move == seat) list_choices(rules(), match_.state(), moves);
    return moves;
}

std::optional<Refusal> Duel::check(const Move& move) const { return check_move(rules(), match_.state(), move); }

std::optional<Refusal> Duel::why_idle(Seat seat, CardId card) const {
    return duel::why_idle(rules(), match_.state(), seat, card);
}

bool Duel::is_worth_asking() const { return is_useful(rules(), match_.state(), choices(status().to_move)); }

std::vector<Event> Duel::events(Seat seat, int number) const {
    std::vector<Event> events = number == 0 ? opening_ : match_.turns().all()[number].events;
    for (Event& event : events) event = seen_by(event, seat);
    return events;
}

std::optional<int> Duel::undo_point(Seat seat) const {
    if (!players_.bots[other(seat)] && !setup_.board) return std::nullopt;
    for (int number = moves_made() - 1; number >= 0; --number) {
        const State& state = match_.turns().all()[number].state;
        if (state.prompt == Prompt::action && state.to_move == seat) return number;
    }
    return std::nullopt;
}

bool Duel::undo(Seat seat) {
    const std::optional<int> number = undo_point(seat);
    if (!number) return false;
    match_.seek(*number);
    players_.assisted = true;
    return true;
}

} // namespace baize::duel
