// A plan is an advance, with the draws, swings and hops that it needs.

#include "core/games/solitaire/coach/klondike_planner.hpp"

#include "core/games/solitaire/coach/track_record.hpp"
#include "core/games/solitaire/solve/klondike/gestures.hpp"

namespace baize::solver::klondike {
namespace {

using piles::Engine;

constexpr int most_guesses = 400;
constexpr std::int64_t nodes_a_guess = 200;
constexpr int full_reward = 1000;
// A reward is halved by this many false starts.
constexpr int halving = 20;
// In squared standard errors.
constexpr int margin = 4;

struct Choice {
    std::optional<Advance> move; // without one, it is to draw on to cards not yet seen
    int swing = 0;               // the nearest position from which it can be made
    Mask home = 0;               // afterwards; of all that swings then lead to, the greatest
    int priority = 0;
    Plan plan;
    int bias = 0; // added to each reward
    TrackRecord rewards;

    std::uint64_t name() const { return move ? scramble(home << 7 | move->card << 1 | 1) : 0; }
};

Mask greatest_home(const std::vector<Swing>& swings) { return std::ranges::max(swings, {}, &Swing::home).home; }

class Planner {
public:
    Planner(const Question<Engine>& question, const HintPriorities& priorities)
        : question_(question), rules_(question.rules), priorities_(priorities), guesses_(question.guesses),
          state_(guesses_[0]), model_(rules_, state_), table_(model_.start()) {
        const Pile stock = state_.stock();
        if (std::ranges::all_of(stock, [](const Piece& piece) { return piece.seen; })) return;
        draws_show_cards_ = true;
        // The stock is seen in the order drawn, so only the waste's top card comes before the unseen.
        out_of_sight_ = table_.talon;
        if (!state_.waste().empty()) out_of_sight_ ^= bit(model_.number_of(state_.waste().back().card));
    }

    Plan best_plan() const {
        Options options = options_in(table_);
        options.to_home |= options.swings & ~table_.home;
        const auto safe = model_.safe_advance(table_, options);
        if (safe && (!has(table_.talon, safe->card) || is_on_top(safe->card)))
            return plan_for({{table_.home}}, 0, *safe);

        const std::vector<Swing> swings = swings_from(model_, table_);
        std::vector<Choice> choices = choices_from(swings);
        for (Choice& choice : choices) {
            choice.plan = choice.move ? plan_for(swings, choice.swing, *choice.move) : Plan{draw_gesture};
            choice.bias = bias_of(choice);
        }
        std::ranges::stable_sort(choices, std::greater(), &Choice::bias);
        return choices.empty() ? Plan() : best_of(std::move(choices)).plan;
    }

private:
    bool is_on_top(int card) const { return model_.place_in_talon(table_, card) == table_.waste_size; }
    bool turns_up(int card) const { return has(table_.pinned, card) && model_.cards_beneath(card) > 0; }

    Plan plan_for(const std::vector<Swing>& swings, int swing, Advance last) const {
        std::vector<Advance> moves{last};
        for (; swing != 0; swing = swings[swing].before) {
            const int card = lowest(swings[swing].home ^ swings[swings[swing].before].home);
            moves.push_back({card, has(swings[swing].home, card)});
        }
        Plan plan;
        piles::State state = state_;
        for (auto move = moves.rbegin(); move != moves.rend(); ++move)
            move_card(rules_, state, model_.card_numbered(move->card), move->to_home, plan);
        return plan;
    }

    // Guesses cannot tell what it is worth to see a card, or what a person minds.
    int bias_of(const Choice& choice) const {
        if (!choice.move) return 0;
        const auto take_backs =
            std::ranges::count(choice.plan, Area::foundation, [](Gesture move) { return move.from.area; });
        const int fuss = 3 * (count_of(choice.plan) - 1) + 10 * static_cast<int>(take_backs);
        if (!draws_show_cards_ || rules_.stock.recycles) return (turns_up(choice.move->card) ? 10 : 0) - fuss;
        // A look through the stock is free, and only a move that turns a card up may come before it.
        return turns_up(choice.move->card) ? -fuss : -full_reward;
    }

    Options options_in(const Situation& table) const {
        const Options options = model_.options(table);
        return {options.to_column & ~out_of_sight_, options.to_home & ~out_of_sight_, options.swings};
    }

    int priority_of(Advance move) const {
        if (has(table_.talon, move.card)) return move.to_home ? priorities_.waste_home : priorities_.waste_to_column;
        if (turns_up(move.card)) {
            return move.to_home ? priorities_.home_turning_up : priorities_.column_turning_up;
        }
        return move.to_home ? priorities_.column_home : priorities_.column_to_column;
    }

    std::vector<Choice> choices_from(const std::vector<Swing>& swings) const {
        std::vector<Choice> choices;
        if (draws_show_cards_) choices.push_back({.priority = priorities_.stock});
        KeyTable<> covered(16 * megabytes);
        for (int i = 0; i < count_of(swings) && !covered.full(); ++i) {
            Situation table = table_;
            table.home = swings[i].home;
            const auto add = [&](Advance move) {
                Situation after = table;
                model_.lift(after, move);
                const auto mark = [&](Mask home) { return covered.insert(scramble(home << 6 | move.card)).second; };
                if (!mark(after.home)) return;
                const std::vector<Swing> alike = swings_from(model_, after);
                for (const Swing& swing : alike) mark(swing.home);
                const Mask home = greatest_home(alike);
                choices.push_back({move, i, home, priority_of({move.card, has(home, move.card)})});
            };
            const Options options = options_in(table);
            for (const int card : Each{options.to_home}) add({card, true});
            for (const int card : Each{options.to_column}) add({card, false});
        }
        std::ranges::stable_sort(choices, {},
                                 [](const Choice& choice) { return std::pair(-choice.priority, choice.name()); });
        return choices;
    }

    // All choices meet the same guesses, and those that fall behind drop out.
    Choice best_of(std::vector<Choice> choices) const {
        const auto total_of = [](const Choice& choice) { return choice.rewards.total; };
        Effort effort({INT64_MAX, question_.should_stop});
        const int rounds = guesses_.certain() ? 1 : most_guesses;
        for (int round = 0; round < rounds && choices.size() > 1 && effort.nodes() < question_.nodes && !effort.over();
             ++round) {
            const Model guess(rules_, guesses_[round]);
            Search search(guess, effort);
            for (Choice& choice : choices) {
                Situation table = guess.start();
                if (choice.move) {
                    guess.play(table, *choice.move);
                    table.home = choice.home;
                } else {
                    table.waste_size = std::min(table.waste_size + rules_.stock.draw, table.talon_size);
                }
                if (guesses_.certain() && search.wins_within(table, question_.nodes)) return choice;
                // A win that took many false starts is one that only a sight of the cards would find.
                const auto false_starts = search.glance(table, nodes_a_guess);
                choice.rewards.add(choice.bias +
                                   (false_starts ? full_reward * halving / (halving + *false_starts) : 0));
            }
            const Choice leader = *std::ranges::max_element(choices, {}, total_of);
            std::erase_if(choices, [&](const Choice& choice) {
                return choice.rewards.gap_beyond(leader.rewards, margin, full_reward * full_reward / 4) > 0;
            });
        }
        return *std::ranges::max_element(choices, {}, total_of);
    }

    const Question<Engine>& question_;
    const piles::CompiledRules& rules_;
    const HintPriorities& priorities_;
    const Guesses<Engine>& guesses_;
    piles::State state_;
    Model model_;
    Situation table_;
    bool draws_show_cards_ = false;
    Mask out_of_sight_ = 0;
};

} // namespace

Plan best_plan(const Question<piles::Engine>& question, const HintPriorities& priorities) {
    return Planner(question, priorities).best_plan();
}

} // namespace baize::solver::klondike
