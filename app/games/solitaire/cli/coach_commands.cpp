#include "app/games/solitaire/cli/coach_commands.hpp"

#include "core/data/json.hpp"
#include "core/games/solitaire/coach/hint.hpp"
#include "core/games/solitaire/coach/reason.hpp"
#include "core/games/solitaire/coach/review_text.hpp"

#include <fmt/core.h>

namespace baize::cli {
namespace {

Result<Solitaire, Exit> dealt_solitaire(const Invocation& run, const DealOptions& options) {
    const auto chosen = choose_deal(run, options);
    if (!chosen) return bad_data;
    if (options.code && !options.ruleset.name.empty()) {
        const auto named = open_variant(run, options.ruleset);
        if (!named) return bad_data;
        if (fingerprint(named->ruleset.rules) != fingerprint(chosen->variant.ruleset.rules))
            return run.fail(message("advice.other_code", run.words.name(chosen->variant.ruleset.name)));
    }
    auto game = Solitaire::start(chosen->variant, chosen->seed);
    if (!game) return run.fail(game.error());
    return *std::move(game);
}

Value to_value(const Review& review, const Solitaire& game) {
    Value::List moves;
    for (int number = 1; number <= review.moves(); ++number) {
        moves.emplace_back(
            Value::Table{{"move", game.notate(review.move(number))}, {"verdict", name_of(review.verdict(number))}});
    }
    const auto lost_at = review.lost_at();
    if (const auto& lesson = review.lesson(); lost_at && lesson) {
        moves[*lost_at - 1].set("better", game.notate(lesson->better));
        moves[*lost_at - 1].set("blame", name_of(lesson->blame));
    }
    return Value::Table{{"lost_at", lost_at ? Value(*lost_at) : Value()},
                        {"deal", name_of(review.verdict(0))},
                        {"moves", std::move(moves)}};
}

Exit advise(const Invocation& run, const Solitaire& game) {
    const std::vector<Gesture> plan = Coach().plan(game);
    if (plan.empty()) return print_hint(run, "", run.words(game.won() ? "advice.won" : "advice.no_hint"));
    return print_hint(run, game.notate(plan.front()), to_text(reason_for(game, plan), run.words));
}

} // namespace

Exit hint(const Invocation& run, const HintOptions& options) {
    if (!options.record) {
        const auto dealt = dealt_solitaire(run, options.deal);
        return dealt ? advise(run, *dealt) : dealt.error();
    }
    const auto opened = open_record(run, *options.record);
    if (!opened) return opened.error();
    if (const auto* game = dynamic_cast<const Solitaire*>(opened->game.get())) return advise(run, *game);
    const GameCommands* own = commands_of(opened->game->kind());
    return own && own->hint ? own->hint(run, *opened->game) : run.fail(message("hint.none_for_game", *options.record));
}

Exit review(const Invocation& run, const std::string& file) {
    const auto opened = open_record(run, file);
    if (!opened) return opened.error();
    const auto* game = dynamic_cast<const Solitaire*>(opened->game.get());
    if (!game) return run.fail(message("review.not_solitaire", file));
    Review review(*game);
    while (!review.done()) review.think();
    if (run.json) {
        print_line(to_json(to_value(review, *game)));
        return success;
    }
    for (int number = 1; number <= review.moves(); ++number) {
        print_line(fmt::format("{:>4}  {:<10} {}", number, game->notate(review.move(number)),
                               run.words(path_to("review.verdict", name_of(review.verdict(number))))));
    }
    for (const std::string& sentence : findings_of(review, run.words)) print_line(sentence);
    return success;
}

} // namespace baize::cli
