#include "core/games/duel/coach/hint.hpp"

#include "core/games/duel/bots/sure_win.hpp"
#include "core/games/duel/coach/foresight.hpp"

namespace baize::duel {
namespace {

constexpr int guesses = 12;
constexpr std::int64_t usual_search = 3 * default_thought;
constexpr std::int64_t puzzle_search = 600'000;
constexpr int most_gains = 2;

// The reasons that can be read off the table, for a move that changes nothing at once.
struct PlainGrounds {
    const Rules& rules;
    const View& view;
    std::span<const Move> moves;

    const Piece& piece(CardId id) const { return view.table.pieces[id]; }

    Ground for_setting(const Design& design) const {
        if (!design.card.is_monster()) return {design.has_response ? "hint.lies_ready" : "hint.lies_by"};
        const bool has_flip = (design.triggers & bit(Occasion::flipped)) != 0;
        return {has_flip ? "hint.guards_and_flips" : "hint.guards", {}, design.card.def};
    }

    Ground for_attacking(const Move& move) const {
        if (move.target == no_card || piece(move.target).face != unknown_face) return {"hint.best"};
        Ground odds{"hint.odds"};
        for (const Face face : view.unseen[piece(move.target).owner]) {
            const Card& card = rules.card(face);
            if (!card.is_monster() || card.is_fusion()) continue;
            ++odds.out_of;
            odds.number += piece(move.card).atk > card.def ? 1 : 0;
        }
        return odds;
    }

    Ground for_passing() const {
        Ground keep{"hint.keep"};
        for (const Move& move : moves) {
            if (move.act == Act::activate && std::ranges::count(keep.cards, piece(move.card).face) == 0)
                keep.cards.push_back(piece(move.card).face);
        }
        return keep.cards.empty() ? Ground{"hint.nothing_else"} : keep;
    }

    Ground for_moving_on() const {
        const auto is_vain = [&](const Move& move) {
            if (move.act != Act::attack) return true;
            const auto result = expected_clash(rules, view, move.card, move.target);
            return result && !result->defender_destroyed && result->damage_to_defender == 0;
        };
        if (std::ranges::count(moves, Act::attack, &Move::act) > 0 && std::ranges::all_of(moves, is_vain))
            return {"hint.vain_attacks"};
        const bool has_cards = std::ranges::any_of(moves, [](const Move& move) { return takes_card(move.act); });
        return {has_cards ? "hint.nothing_better" : "hint.no_cards"};
    }

    Ground of(const Move& move) const {
        switch (move.act) {
        case Act::summon: return {"hint.stands", {}, rules.card(piece(move.card).face).atk};
        case Act::set: return for_setting(rules.designs[piece(move.card).face]);
        case Act::turn:
            return piece(move.card).defence ? Ground{"hint.best"} : Ground{"hint.shields", {}, piece(move.card).def};
        case Act::attack: return for_attacking(move);
        case Act::pass: return for_passing();
        case Act::battle:
        case Act::main2:
        case Act::end: return for_moving_on();
        default: return {moves.size() == 1 ? "hint.nothing_else" : "hint.best"};
        }
    }
};

bool has_set_cards(const State& table, Seat seat) {
    return std::ranges::any_of(table.sides[seat][Zone::spells], [&](CardId id) { return !table.pieces[id].face_up; });
}

} // namespace

Hint hint_for(const Rules& rules, const View& view, std::span<const Move> moves, Ambition ambition,
              const ShouldStop& stop) {
    Rng rng(view.table.turn);
    std::vector<State> worlds(guesses);
    for (State& world : worlds) world = sample_from(rules, view, rng);
    const bool must_win = ambition == Ambition::win_this_turn;
    auto win = find_sure_win(rules, worlds, must_win ? puzzle_search : usual_search, stop).move;
    if (win && std::ranges::count(moves, *win) == 0) win.reset();
    if (!win && must_win) return {std::nullopt, {{"hint.no_win"}}};

    const Move move = win ? *win : choose(Bot::hard, rules, view, moves, rng, default_thought, stop);
    const bool does_nothing = move.act == Act::pass || move.act == Act::main2 || move.act == Act::end;
    std::vector<Ground> grounds = does_nothing ? std::vector<Ground>() : gains_of(rules, view, worlds, move, stop);
    // What it costs comes last, and is no reason by itself.
    const bool costs = !grounds.empty() && grounds.back().key == "hint.costs";
    grounds.erase(grounds.begin() + std::min(count_of(grounds) - (costs ? 1 : 0), win ? 1 : most_gains),
                  grounds.end() - (costs ? 1 : 0));
    if (win) {
        grounds.push_back(is_all_in_the_open(rules, view) ? Ground{"hint.wins"}
                                                          : Ground{"hint.wins_guessed", {}, guesses});
    } else if (count_of(grounds) == (costs ? 1 : 0)) {
        grounds.insert(grounds.begin(), PlainGrounds{rules, view, moves}.of(move));
    } else if (move.act == Act::attack && has_set_cards(view.table, other(view.seat))) {
        grounds.push_back({"hint.beware"});
    }
    return {move, std::move(grounds)};
}

} // namespace baize::duel
