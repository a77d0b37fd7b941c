#include "app/games/duel/ui/local_duel_screen.hpp"

#include "app/games/duel/ui/duel_sheets.hpp"
#include "app/games/duel/ui/hint_marks.hpp"
#include "app/games/duel/ui/rivals/rival_sheets.hpp"
#include "app/ui/challenges/challenge_map.hpp"

namespace baize::ui {
namespace {

std::unique_ptr<LocalDuel> local_play(const Content& content, Sitting& sitting, std::optional<duel::Scenario> scenario,
                                      bool watching) {
    const auto rung = duel::find_rung(content.catalog(), sitting.as<duel::Duel>().players().rival);
    if (!rung) return std::make_unique<LocalDuel>(sitting, std::move(scenario), watching);
    return std::make_unique<LocalDuel>(sitting, std::move(scenario), watching, *rung->rival,
                                       content.folders().find(rung->rival->portrait_file()).value_or(Path()));
}

} // namespace

duel::Library cards_of(const duel::Rules& rules) {
    duel::Library cards;
    for (const duel::Design& design : rules.designs) cards.emplace(design.card.id, design.card);
    return cards;
}

Result<duel::Duel, Problems> set_up(const Catalog& catalog, const duel::Scenario& scenario) {
    const auto bare = start_scenario(catalog, scenario);
    if (!bare) return bare.error();
    // A puzzle has to hold against the best answers.
    const Bot bot = scenario.purpose == duel::Purpose::puzzle ? Bot::hard : Bot::normal;
    return duel::Duel::start(bare->ruleset_id(), bare->rules(), cards_of(bare->rules()), bare->setup(),
                             {{std::nullopt, bot}});
}

LocalDuelScreen::LocalDuelScreen(DuelFrontend& frontend, Sitting& sitting, std::optional<duel::Scenario> scenario,
                                 bool watching)
    : table(local_play(frontend.around.content, sitting, std::move(scenario), watching), frontend.around,
            frontend.faces()),
      frontend_(frontend) {}

Command LocalDuelScreen::frame(const Frame& frame) {
    const Command command = table.frame(frame);
    const Surroundings& around = frontend_.around;
    const bool is_on_ladder = play.rival() && play.sitting().slot.kind == SlotKind::rival;
    if (command == Command::hint) play.ask_hint();
    if (play.take_hint_news())
        around.toasts.show({hint_text(around.words, play.rules(), play.view(), *play.hint()), widgets::Icon::bulb});
    if (play.hint() && play.hint()->move && frame.takes_input && !frame.table_hidden)
        draw_hint_marks(table, *play.hint()->move);

    if (command == Command::new_game && play.is_for(duel::Purpose::puzzle)) {
        frontend_.show_puzzles();
    } else if (command == Command::new_game && is_on_ladder) {
        around.overlays.push(challenge_map(around, play.sitting().slot));
    } else if (command == Command::restart) {
        frontend_.restart();
    } else if (command == Command::won) {
        around.toasts.clear_remark();
        around.overlays.push(is_on_ladder ? rival_result_sheet(frontend_) : result_sheet(frontend_));
    } else {
        return command;
    }
    return Command::none;
}

Pending LocalDuelScreen::pending() const {
    const bool expected = frontend_.around.overlays.empty() && play.waits_for_bot();
    const Pending hint = play.pending_hint();
    return {table.stage().busy(), expected || hint.expected, (expected && play.bot_answered()) || hint.answered};
}

GameOrProblems LocalDuelScreen::under_files(const AnyGame& game, const Catalog& catalog) const {
    return play.scenario() ? any_game(set_up(catalog, *play.scenario())) : GameScreen::under_files(game, catalog);
}

} // namespace baize::ui
