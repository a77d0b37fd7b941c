#include "core/games/duel/lab.hpp"

#include "core/games/duel/carelessness.hpp"
#include "core/games/duel/referee/flow.hpp"

namespace baize::duel {
namespace {

void count_outcome(const State& state, Seat first, Tally& tally) {
    const std::optional<Seat> winner = state.outcome->winner;
    ++tally.games;
    if (winner) {
        ++tally.wins[*winner];
    } else {
        ++tally.draws;
    }
    tally.first_player_wins += winner == first ? 1 : 0;
    tally.turns += state.turn;
    ++tally.lengths[state.turn];
}

void play_game(const Pairing& pairing, const Setup& setup, Tally& tally) {
    const Rules& rules = pairing.rules;
    State state = lay_out(rules, setup);
    std::vector<Event> events;
    const Referee referee{rules, state, pairing.count_cards ? &events : nullptr, true};
    std::array<std::vector<bool>, 2> drawn;
    std::array luck{Rng(~setup.seed), Rng(~setup.seed)};
    luck[other(setup.first)] = Rng(scramble(~setup.seed));
    for (const Seat seat : {0, 1}) {
        drawn[seat].resize(rules.designs.size());
        for (const CardId id : state.sides[seat][Zone::hand]) drawn[seat][state.pieces[id].face] = true;
    }
    run_to_prompt(referee);
    for (std::vector<Move> moves; !state.outcome; ++tally.moves) {
        const Seat seat = state.to_move;
        const Bot bot = level_now(pairing.contenders[seat].bot, pairing.contenders[seat].careless, luck[seat]);
        list_choices(rules, state, moves);
        if (moves.size() == 1) {
            advance(referee, moves.front());
        } else {
            // The random bot looks at nothing, and a view would take longer than its move.
            advance(referee, bot == Bot::random
                                 ? luck[seat].pick(moves)
                                 : choose(bot, rules, view_of(rules, state, seat), moves, luck[seat], pairing.thought));
        }
    }
    count_outcome(state, setup.first, tally);
    if (!pairing.count_cards) return;
    for (const Event& event : events) {
        if (event.what == Happened::drew) drawn[event.seat][event.face] = true;
    }
    for (const Seat seat : {0, 1}) {
        for (Face face = 0; face < count_of(rules.designs); ++face) {
            if (!drawn[seat][face]) continue;
            CardTally& card = tally.cards[rules.card(face).id];
            ++card.drawn;
            card.won += state.outcome->winner == seat ? 1 : 0;
        }
    }
}

} // namespace

Tally& Tally::operator+=(const Tally& more) {
    games += more.games;
    for (const Seat seat : {0, 1}) wins[seat] += more.wins[seat];
    draws += more.draws;
    first_player_wins += more.first_player_wins;
    turns += more.turns;
    moves += more.moves;
    for (const auto& [length, count] : more.lengths) lengths[length] += count;
    for (const auto& [id, card] : more.cards) {
        cards[id].drawn += card.drawn;
        cards[id].won += card.won;
    }
    return *this;
}

Result<Pairing, Problems> make_pairing(const Ruleset& ruleset, const Library& library, const Contender& one,
                                       const Contender& another) {
    auto rules = make_rules(ruleset, library, {.decks = {one.deck, another.deck}});
    if (!rules) return rules.error();
    return Pairing{*std::move(rules), {one, another}};
}

Tally play_games(const Pairing& pairing, std::uint64_t seed, std::int64_t first, std::int64_t count) {
    Tally tally;
    Setup setup{.decks = {pairing.contenders[0].deck, pairing.contenders[1].deck}};
    for (std::int64_t game = first; game < first + count; ++game) {
        setup.seed = scramble(seed) + game / 2;
        setup.first = static_cast<Seat>(game % 2);
        play_game(pairing, setup, tally);
    }
    return tally;
}

Tally Matrix::between(int deck, int against) const {
    const auto found = pairs.find({std::min(deck, against), std::max(deck, against)});
    Tally tally = found == pairs.end() ? Tally() : found->second;
    if (deck > against) std::swap(tally.wins[0], tally.wins[1]);
    return tally;
}

Tally Matrix::total() const {
    Tally all;
    for (const auto& pair : pairs) all += pair.second;
    return all;
}

} // namespace baize::duel
