#include "core/games/duel/referee/triggers.hpp"

#include "core/games/duel/referee/flow.hpp"

#include <utility>

namespace baize::duel {

bool is_optional(const Rules& rules, const Link& link) { return !link.later && effect_of(rules, link).optional; }

std::vector<int> open_alternatives(const Rules& rules, const State& state, Link link) {
    if (link.later) return {link.effect};
    std::vector<int> open;
    const std::vector<Traits>& traits = rules.designs[link.face].traits;
    const int head = traits[link.effect].head;
    for (link.effect = head; link.effect < count_of(traits) && traits[link.effect].head == head; ++link.effect) {
        if (!check_start({rules, state, link})) open.push_back(link.effect);
    }
    return open;
}

std::vector<int> open_turns_in_line(const Rules& rules, const State& state) {
    const auto at = [&](int distance) -> const Link& { return state.joining[state.joining.size() - 1 - distance]; };
    std::vector<int> open;
    for (int distance = 0; distance < std::min(count_of(state.joining), longest_line); ++distance) {
        const Link& link = at(distance);
        if (link.seat != at(0).seat || is_optional(rules, link) != is_optional(rules, at(0))) break;
        const bool is_repeat = std::ranges::any_of(open, [&](int earlier) {
            return at(earlier).face == link.face && at(earlier).effect == link.effect &&
                   at(earlier).later == link.later;
        });
        if (!is_repeat && !open_alternatives(rules, state, link).empty()) open.push_back(distance);
    }
    return open;
}

void line_up_triggers(const Referee& referee) {
    State& state = referee.state;
    const auto rank = [&](const Link& link) {
        const int optional = is_optional(referee.rules, link) ? 1 : 0;
        const int second = link.seat == state.turn_player ? 0 : 1;
        return referee.rules.chain.mandatory_first ? 2 * optional + second : 2 * second + optional;
    };
    for (int wanted = 3; wanted >= 0; --wanted) {
        std::copy_if(state.waiting.rbegin(), state.waiting.rend(), std::back_inserter(state.joining),
                     [&](const Link& link) { return rank(link) == wanted; });
    }
    state.waiting.clear();
}

void next_trigger(const Referee& referee) {
    State& state = referee.state;
    const bool has_choice = referee.rules.chain.choose_order && state.joining.size() > 1 &&
                            !is_runaway(referee.rules, state) && open_turns_in_line(referee.rules, state).size() > 1;
    if (has_choice) return ask(state, Prompt::order, state.joining.back().seat);
    start_trigger(referee, 0);
}

void start_trigger(const Referee& referee, int distance) {
    State& state = referee.state;
    const auto chosen = state.joining.end() - 1 - distance;
    Link link = std::move(*chosen);
    state.joining.erase(chosen);
    const std::vector<int> open = open_alternatives(referee.rules, state, link);
    if (open.empty()) return;
    link.effect = open.front();
    const bool optional = is_optional(referee.rules, link);
    if (is_runaway(referee.rules, state)) {
        if (optional) return;
        if (std::ranges::count(state.looping, link.face) == 0) state.looping.push_back(link.face);
        if (state.links_this_turn >= referee.rules.chain.loop_limit) return referee.finish({Ending::loop});
    }
    if (!optional && open.size() == 1) return begin_link(referee, std::move(link));
    const Seat seat = link.seat;
    state.task = {Job::offer, std::move(link)};
    ask(state, open.size() > 1 ? Prompt::option : Prompt::confirm, seat);
}

} // namespace baize::duel
