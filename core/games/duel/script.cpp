#include "core/base/text.hpp"
#include "core/data/toml.hpp"
#include "core/data/write.hpp"
#include "core/games/duel/scenario.hpp"

namespace baize::duel {
namespace {

using Answer = std::optional<std::string>;

std::string seat_name(Seat seat) { return seat == 0 ? "A" : "B"; }
std::string yes_or_no(bool so) { return so ? "yes" : "no"; }

std::vector<std::string_view> items_of(std::string_view text) {
    std::vector<std::string_view> items;
    for (const std::string_view item : split(text, ',')) {
        if (!trimmed(item).empty()) items.push_back(trimmed(item));
    }
    return items;
}

// Answers "SUBJECT PROPERTY" about the duel so far.
struct Witness {
    const Scenario& scenario;
    const Duel& duel;
    State state;

    std::vector<Event> all(Happened what) const {
        std::vector<Event> found;
        for (int number = 0; number <= duel.moves_made(); ++number) {
            std::ranges::copy_if(duel.events(0, number), std::back_inserter(found),
                                 [&](const Event& event) { return event.what == what; });
        }
        return found;
    }

    std::string labels(const std::vector<CardId>& ids) const {
        std::vector<std::string> by_id;
        for_each_placement(scenario.board,
                           [&](const Placement& placed, Seat /*seat*/, Zone /*zone*/, const std::string& /*key*/) {
                               by_id.push_back(placed.label.empty() ? placed.card : placed.label);
                           });
        std::vector<std::string> names(ids.size());
        std::ranges::transform(ids, names.begin(),
                               [&](CardId id) { return id < count_of(by_id) ? by_id[id] : std::to_string(id); });
        return names.empty() ? "none" : joined(names, ">");
    }

    std::string cards_that(Happened what) const {
        std::vector<CardId> ids;
        for (const Event& event : all(what)) ids.push_back(event.card);
        return labels(ids);
    }

    Answer about_game(std::string_view property) const {
        const auto& outcome = state.outcome;
        if (property == "turn") return std::to_string(state.turn);
        if (property == "phase") return std::string(name_of(state.phase));
        if (property == "prompt") return std::string(name_of(state.prompt));
        if (property == "mover") return seat_name(state.to_move);
        if (property == "step")
            return std::string(state.attack && state.attack->step ? name_of(*state.attack->step) : "none");
        if (property == "result") return !outcome ? "open" : outcome->winner ? seat_name(*outcome->winner) : "draw";
        if (property == "ending") return std::string(outcome ? name_of(outcome->why) : "none");
        if (property == "chain") {
            std::vector<CardId> ids(state.chain.size());
            std::ranges::transform(state.chain, ids.begin(), [](const Link& link) { return link.source.id; });
            return labels(ids);
        }
        const Names events = names_of(Happened{});
        const auto event = std::ranges::find(events, property);
        return event == events.end() ? Answer() : cards_that(static_cast<Happened>(event - events.begin()));
    }

    Answer about_player(Seat seat, std::string_view property) const {
        if (property == "life") return std::to_string(state.sides[seat].life);
        if (property == "shuffled")
            return yes_or_no(std::ranges::count(all(Happened::shuffled), seat, &Event::seat) > 0);
        const Names zones = names_of(Zone{}).first(state.sides[seat].piles.size());
        const auto zone = std::ranges::find(zones, property);
        return zone == zones.end() ? Answer() : std::to_string(state.sides[seat].piles[zone - zones.begin()].size());
    }

    Answer about_card(CardId id, std::string_view property) const {
        const Piece& piece = state.pieces[id];
        if (property == "zone") return std::string(name_of(piece.zone));
        if (property == "position") return std::string(name_of(piece.stance()));
        if (property == "side") return seat_name(piece.controller);
        if (property == "atk") return std::to_string(piece.atk);
        if (property == "def") return std::to_string(piece.def);
        if (property == "hidden") return yes_or_no(piece.face == unknown_face);
        if (property != "destroyed") return std::nullopt;
        return yes_or_no(std::ranges::any_of(
            all(Happened::moved), [&](const Event& event) { return event.card == id && event.how == How::destroyed; }));
    }

    Answer about(std::string_view subject, std::string_view property) const {
        if (subject == "game") return about_game(property);
        if (subject == "A" || subject == "B") return about_player(subject == "A" ? 0 : 1, property);
        if (subject == "rules") {
            const Value rules = write<Ruleset>(duel.rules());
            return rules.find_path(property) ? to_toml_value(*rules.find_path(property)) : Answer();
        }
        const CardId id = labelled(scenario.board, subject);
        return id == no_card || id >= count_of(state.pieces) ? Answer() : about_card(id, property);
    }
};

struct Runner {
    const Scenario& scenario;
    Duel& duel;

    // Triggers keep the order in which they were raised, unless the script says otherwise.
    bool pass() const {
        const State& state = duel.match().state();
        if (state.prompt == Prompt::order) return !duel.play(duel.choices(state.to_move).front(), 0);
        return !duel.play({state.to_move, Act::pass}, 0);
    }

    std::optional<Message> doubt(std::string_view facts, std::optional<Viewer> viewer = {}) const {
        const Witness witness{scenario, duel,
                              viewer ? duel.view(static_cast<Seat>(*viewer)).table : duel.match().state()};
        for (const std::string_view fact : items_of(facts)) {
            const std::vector<std::string_view> parts = split(fact, ' ');
            const Answer answer = parts.size() == 3 ? witness.about(parts[0], parts[1]) : Answer();
            if (!answer) return message("duel.problem.not_a_fact", fact);
            if (*answer != parts[2]) return message("duel.problem.expected", fact, *answer);
        }
        return std::nullopt;
    }

    std::optional<Message> play(std::string_view text) const {
        const auto move = scripted_move(scenario, duel, text);
        if (!move) return message("duel.problem.not_a_move", text);
        while (const auto refusal = duel.play(*move, 0)) {
            if (!pass()) return message("duel.problem.move_refused", text, name_of(*refusal));
        }
        return std::nullopt;
    }

    std::optional<Message> try_moves(std::string_view texts, bool legal, std::optional<Refusal> because) const {
        for (const std::string_view text : items_of(texts)) {
            const auto move = scripted_move(scenario, duel, text);
            if (!move) return message("duel.problem.not_a_move", text);
            const auto refusal = duel.check(*move);
            if (!refusal && !legal) return message("duel.problem.move_allowed", text);
            if (refusal && (legal || (because && because != refusal)))
                return message("duel.problem.move_refused", text, name_of(*refusal));
        }
        return std::nullopt;
    }

    std::optional<Message> run(const ScriptStep& step) const {
        if (auto wrong = step.play.empty() ? std::nullopt : play(step.play)) return wrong;
        while (auto wrong = doubt(step.until)) {
            if (!pass()) return wrong;
        }
        for (bool passing = step.settle; passing;) passing = pass();
        if (auto wrong = try_moves(step.allowed, true, {})) return wrong;
        if (auto wrong = try_moves(step.refused, false, step.because)) return wrong;
        return doubt(step.expect, step.seen_by);
    }
};

} // namespace

std::optional<Move> scripted_move(const Scenario& scenario, const Duel& duel, std::string_view text) {
    std::vector<std::string> parts;
    for (const std::string_view part : split(trimmed(text), ' ')) {
        const CardId id = parts.size() < 2 ? no_card : labelled(scenario.board, part);
        parts.push_back(id == no_card ? std::string(part) : std::to_string(id));
    }
    std::optional<Move> move = parse_move(joined(parts, " "));
    const std::vector<Piece>& pieces = duel.match().state().pieces;
    if (move && move->act == Act::activate && parts.size() == 3 && move->card < count_of(pieces)) {
        move->effect = duel.rules().designs[pieces[move->card].face].first_action();
    }
    return move;
}

std::optional<Problem> run_script(const Scenario& scenario, Duel& duel) {
    for (int i = 0; i < count_of(scenario.steps); ++i) {
        if (auto wrong = Runner{scenario, duel}.run(scenario.steps[i]))
            return problem_with(item_path("", "steps", i), *std::move(wrong));
    }
    return std::nullopt;
}

} // namespace baize::duel
