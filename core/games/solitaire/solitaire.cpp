#include "core/games/solitaire/solitaire.hpp"

#include "core/games/solitaire/piles/auto_play.hpp"
#include "core/games/solitaire/piles/hints.hpp"
#include "core/games/solitaire/stuck.hpp"

namespace baize {
namespace {

using PilesMatch = Match<piles::Engine>;
using BoardsMatch = Match<boards::Engine>;

std::vector<Gesture> gestures_for(const boards::Rules& rules, const std::vector<boards::Move>& moves) {
    std::vector<Gesture> gestures(moves.size());
    std::ranges::transform(moves, gestures.begin(),
                           [&](boards::Move move) { return boards::Engine::gesture_for(rules, move); });
    return gestures;
}

} // namespace

Solitaire::Solitaire(Variant variant, Deal deal, const Position& position)
    : variant_(std::move(variant)), deal_(std::move(deal)),
      match_(with_engine(rules(), [&]<class G>(G, const auto& own) { return AnyEngine(Match<G>(own, position)); })) {}

Result<Solitaire, Message> Solitaire::start(Variant variant, Deal deal) {
    const auto position = lay_out(variant.ruleset.rules, deal);
    if (!position) return position.error();
    return Solitaire(std::move(variant), std::move(deal), *position);
}

Result<Solitaire, Problem> Solitaire::start(Variant variant, Deal deal, Terms terms) {
    // A score is then the same for whoever makes the same moves.
    variant.scoring.carry_over = false;
    if (terms.goal.aim == GoalKind::score) variant.scoring.time = {};
    auto game = start(std::move(variant), std::move(deal));
    if (!game) return problem_with("position", game.error());
    for (const std::string& move : words_in(terms.opening)) {
        if (game->play(move, 0))
            return problem_with("opening", message("challenge.fault.move", game->moves_made() + 1, move));
    }
    std::visit([](auto& match) { match.start_here(); }, game->match_);
    auto meter = GoalMeter::fit(terms.goal, game->rules(), game->state());
    if (!meter) return meter.error();
    game->meter_ = *std::move(meter);
    game->terms_ = std::move(terms);
    if (game->won()) return problem_with("goal", message("challenge.fault.met"));
    return *std::move(game);
}

GoalProgress Solitaire::progress() const {
    return meter_.progress(state(), terms_->is_by_score() ? scorer().so_far() : Score());
}

bool Solitaire::is_out_of_time(Millis now) const {
    return terms_ && terms_->limits.seconds && now >= Millis{1000} * *terms_->limits.seconds;
}

const TableState& Solitaire::state() const {
    return with_match([](const auto& match) -> const TableState& { return match.state(); });
}

TableView Solitaire::view() const {
    return with_match([]<class G>(const Match<G>& match) { return G::view(match.rules(), match.state()); });
}

bool Solitaire::won() const {
    if (terms_ && terms_->goal.aim != GoalKind::win) return progress().is_met();
    return with_match([]<class G>(const Match<G>& match) { return G::status(match.rules(), match.state()).over; });
}

bool Solitaire::stuck() const {
    // A goal may be met by the last move that there was.
    if (won()) return false;
    return with_match([]<class G>(const Match<G>& match) { return is_stuck<G>(match.rules(), match.state()); });
}

Score Solitaire::score(Millis now) const { return scorer().score_at(now); }

Scorer Solitaire::scorer() const {
    std::vector<std::string> group_names;
    if (const auto* boards = std::get_if<boards::Rules>(&rules())) {
        for (const boards::PlaceGroup& group : boards->shape.groups) group_names.push_back(group.name);
    }
    Scorer scorer(variant_.scoring, std::move(group_names));
    with_match([&](const auto& match) {
        for (const auto& turn : match.turns().all().subspan(1, match.turns().cursor())) {
            scorer.add_move(turn.events, turn.at);
        }
    });
    return scorer;
}

int Solitaire::moves_made() const {
    return with_match([](const auto& match) { return match.turns().cursor(); });
}

int Solitaire::moves_to_redo() const {
    return with_match([](const auto& match) { return match.turns().last() - match.turns().cursor(); });
}

const TableEvents& Solitaire::last_events() const {
    return with_match([](const auto& match) -> const TableEvents& { return match.turns().now().events; });
}

Millis Solitaire::last_move_time() const {
    return with_match([](const auto& match) { return match.turns().now().at; });
}

std::vector<Gesture> Solitaire::options() const {
    if (terms_ && (won() || is_out_of_moves())) return {};
    return with_match(
        Overloaded{[](const PilesMatch& match) { return piles::Engine::moves(match.rules(), match.state()); },
                   [](const BoardsMatch& match) {
                       std::vector<Gesture> gestures;
                       for (const boards::Move move : boards::Engine::moves(match.rules(), match.state())) {
                           const Gesture gesture = boards::Engine::gesture_for(match.rules(), move);
                           const Gesture reversed{gesture.to, gesture.from};
                           gestures.push_back(gesture);
                           if (move.second && !move.puts && reversed != draw_gesture) gestures.push_back(reversed);
                       }
                       return gestures;
                   }});
}

std::vector<Gesture> Solitaire::quick_hints() const {
    if (terms_ && (won() || is_out_of_moves())) return {};
    return with_match(Overloaded{[&](const PilesMatch& match) {
                                     return piles::quick_hints(match.rules(), variant_.ruleset.hints, match.state());
                                 },
                                 [](const BoardsMatch& match) {
                                     return gestures_for(match.rules(),
                                                         boards::quick_hints(match.rules(), match.state()));
                                 }});
}

std::vector<Gesture> Solitaire::click_options(Spot from, int count) const {
    if (const auto* match = std::get_if<PilesMatch>(&match_)) {
        return piles::click_moves(match->rules(), variant_.ruleset.hints, match->state(), from, count);
    }
    std::vector<Gesture> gestures = options();
    std::erase_if(gestures, [&](Gesture gesture) { return gesture.from != from || gesture.count != count; });
    return gestures;
}

std::optional<Refusal> Solitaire::check_lift(Spot from, int count) const {
    return with_match(Overloaded{
        [&](const PilesMatch& match) { return piles::check_lift(match.rules(), match.state(), from, count); },
        [&](const BoardsMatch& match) { return boards::check_lift(match.rules(), match.state(), from, count); }});
}

std::optional<Gesture> Solitaire::safe_move(const std::set<CardId>& held) const {
    const auto* match = std::get_if<PilesMatch>(&match_);
    // What is safe for a win may cost a move that another goal cannot spare.
    return match && !has_own_goal()
               ? piles::SafeMoves(match->rules(), piles::SafeMoves::For::player).find(match->state(), held)
               : std::nullopt;
}

std::vector<Gesture> Solitaire::finishing_line() const {
    const auto* match = std::get_if<PilesMatch>(&match_);
    return match && !has_own_goal() ? piles::finishing_line(match->rules(), match->state()) : std::vector<Gesture>();
}

std::string Solitaire::notate(Gesture gesture) const {
    return with_match([&]<class G>(const Match<G>& match) { return G::notate(G::move_for(match.rules(), gesture)); });
}

std::optional<Gesture> Solitaire::parse_move(std::string_view text) const {
    return with_match([&]<class G>(const Match<G>& match) -> std::optional<Gesture> {
        const auto move = G::parse_move(text);
        // Some moves that other rules allow have no gesture under these.
        if (!move || G::move_for(match.rules(), G::gesture_for(match.rules(), *move)) != *move) return std::nullopt;
        return G::gesture_for(match.rules(), *move);
    });
}

std::optional<Refusal> Solitaire::play(Gesture gesture, Millis at) {
    if (terms_ && won()) return Refusal::game_over;
    if (is_out_of_moves() || is_out_of_time(at)) return Refusal::limit_reached;
    const auto refusal = std::visit(
        [&]<class G>(Match<G>& match) { return match.play(G::move_for(match.rules(), gesture), at); }, match_);
    if (!refusal) halt_.reset();
    return refusal;
}

std::optional<Refusal> Solitaire::play(std::string_view move, Millis at) {
    const auto gesture = parse_move(move);
    return gesture ? play(*gesture, at) : Refusal::not_a_move;
}

void Solitaire::seek(int moves) {
    std::visit([&](auto& match) { match.seek(moves); }, match_);
    shelved_standing_ = moves;
}

void Solitaire::replay(const std::vector<TimedMove>& moves, int standing) {
    for (int i = 0; i < count_of(moves); ++i) {
        if (const auto refusal = play(moves[i].move, moves[i].at)) {
            halt_ = Halt{i + 1, moves[i].move, *refusal, count_of(moves) - i};
            shelved_ = moves;
            break;
        }
    }
    seek(std::min(standing, moves_made()));
    shelved_standing_ = standing;
}

std::optional<Message> Solitaire::follow(Variant variant) {
    auto fresh = start(std::move(variant), deal_);
    if (!fresh) return fresh.error();
    if (halt_) {
        fresh->replay(shelved_, shelved_standing_);
    } else {
        fresh->replay(with_match([](const auto& match) { return match.script(); }), moves_made());
    }
    *this = *std::move(fresh);
    return std::nullopt;
}

} // namespace baize
