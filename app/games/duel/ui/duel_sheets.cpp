#include "app/games/duel/ui/duel_sheets.hpp"

#include "app/games/duel/ui/local_duel_screen.hpp"
#include "app/games/duel/ui/remote_duel.hpp"
#include "app/ui/challenges/challenge_map.hpp"
#include "app/ui/challenges/stars.hpp"
#include "core/base/text.hpp"
#include "core/catalog/grammar.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
using duel::Purpose;

std::string title_of_result(const DuelScreen& screen, const Words& words) {
    const DuelPlay& play = screen.play();
    const auto winner = play.view().table.outcome.value_or(duel::Outcome{}).winner;
    if (play.local() && play.local()->is_for(Purpose::puzzle))
        return words(winner == 0 ? "duelling.solved" : "duelling.unsolved");
    if (!winner) return words("duelling.drawn");
    if (play.sits_here(0) == play.sits_here(1)) return inflected(words("duelling.winner", screen.names()[*winner]));
    return words(play.is_won_here() ? "won.title" : "duelling.lost");
}

void tell_result(const DuelScreen& screen, const Words& words) {
    const LocalDuel& play = *screen.play().local();
    const Sitting& sitting = play.sitting();
    const duel::State& table = play.view().table;
    const bool graduates = play.is_for(Purpose::tutorial) && play.game().status().winner == 0 &&
                           !play.scenario()->steps.empty() && !play.scenario()->steps.back().text.empty();
    paragraph(graduates       ? words.text(play.scenario()->steps.back().text)
              : table.outcome ? outcome_text(words, play.rules(), play.view(), screen.names())
                              : words("duelling.turn_is_over"));
    if (play.scenario()) return;
    figures({{words("duelling.turns"), number_text(table.turn)},
             {words("duelling.life_left"), number_text(table.sides[play.game().status().winner.value_or(0)].life)},
             {words("bar.time"), clock_text(sitting.elapsed)}});
    if (sitting.slot.kind == SlotKind::playtest) return paragraph(words("won.playtest"), note);
    if (sitting.conduct.assisted && play.game().status().winner == 0) paragraph(words("won.assisted"), note);
}

} // namespace

bool is_solved(Player& player, const std::string& scenario_id) {
    return std::ranges::count(player.history(), Slot{SlotKind::puzzle, scenario_id}, &GameResult::slot) > 0;
}

Overlay result_sheet(DuelFrontend& frontend) {
    return [&frontend] {
        const Surroundings& around = frontend.around;
        const auto* screen = around.midend.screen_as<LocalDuelScreen>();
        if (!screen) return false;
        const Words& words = around.words;
        const LocalDuel& play = screen->play;
        const Sheet sheet("duel result", title_of_result(screen->table, words), 520, 0.25F);
        if (play.is_for(Purpose::puzzle) && play.game().status().winner == 0)
            draw_stars(reserve(px(0, 52)).centre(), px(22), Stars(around.player.history()).of(play.sitting().slot));
        tell_result(screen->table, words);
        gap(6);

        const bool puzzle = play.is_for(Purpose::puzzle);
        const bool stuck = puzzle && play.game().status().winner != 0;
        const char* onward = puzzle ? "duelling.next_puzzle" : "duelling.new_duel";
        const std::string_view chosen =
            button_row({{"won.lobby", {words("bar.lobby")}},
                        {"won.again",
                         {words(play.scenario() ? "dialog.retry" : "duelling.rematch"), Icon::none,
                          stuck ? Emphasis::primary : Emphasis::normal}},
                        {"won.new", {words(onward), Icon::none, stuck ? Emphasis::normal : Emphasis::primary}}});
        if (chosen == "won.lobby") {
            around.midend.close();
        } else if (chosen == "won.again" && play.scenario()) {
            frontend.restart();
        } else if (chosen == "won.again") {
            frontend.start_again(play.game(), false);
        } else if (chosen == "won.new" && puzzle) {
            go_on_from(around, Slot(play.sitting().slot));
        } else if (chosen == "won.new") {
            around.midend.start_next();
        }
        return chosen.empty() && !sheet.dismissed();
    };
}

Overlay remote_result_sheet(const Words& words, std::weak_ptr<const DuelScreen> table_shown) {
    return [&words, shown = std::move(table_shown)] {
        const auto screen = shown.lock();
        if (!screen || !screen->play().view().table.outcome) return false;
        const RemoteDuel& play = *screen->play().remote();
        const duel::State& table = play.view().table;
        const Sheet sheet("duel result", title_of_result(*screen, words), 520, 0.25F);
        paragraph(outcome_text(words, play.rules(), play.view(), play.table().names));
        figures({{words("duelling.turns"), number_text(table.turn)},
                 {words("duelling.life_left"), number_text(table.sides[table.outcome->winner.value_or(0)].life)}});
        gap(6);
        const std::string_view chosen =
            play.table().rematch
                ? button_row({{"won.lobby", {words("duelling.leave")}},
                              {"won.again", {words("duelling.rematch"), Icon::none, Emphasis::primary}}})
                : button_row({{"won.lobby", {words("duelling.leave")}}});
        if (chosen.empty()) return !sheet.dismissed();
        if (chosen == "won.lobby") play.table().leave();
        if (chosen == "won.again") play.table().rematch();
        return false;
    };
}

} // namespace baize::ui
