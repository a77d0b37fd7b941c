#include "app/games/solitaire/ui/review_sheet.hpp"
#include "app/games/solitaire/ui/solitaire_screen.hpp"
#include "app/games/solitaire/ui/solitaire_sheets.hpp"

namespace baize::ui {

using namespace widgets;

Overlay dead_end_sheet(SolitaireFrontend& frontend) {
    return [&frontend] {
        const Words& words = frontend.around.words;
        Midend& midend = frontend.around.midend;
        auto* screen = midend.screen_as<SolitaireScreen>();
        if (!screen) return false;
        const Sheet sheet("dead_end", words("banner.stuck"), 460, 0.25F);
        paragraph(words("dead_end.text"));
        gap(4);
        std::string_view chosen = button_row({{"dead_end.review", {words("review.open"), Icon::chart}}});
        if (!button_row({{"dead_end.rescue", {words("bar.rescue"), Icon::eye}}}).empty()) chosen = "dead_end.rescue";
        paragraph(words("dead_end.assisted"), note);
        gap(6);
        const std::string_view plain =
            button_row({{"dead_end.undo", {words("bar.undo"), Icon::undo}},
                        {"dead_end.restart", {words("bar.restart"), Icon::restart}},
                        {"dead_end.new", {words("bar.new_game"), Icon::none, Emphasis::primary}}});
        if (!plain.empty()) chosen = plain;
        if (chosen == "dead_end.review") frontend.around.overlays.push(review_sheet(frontend));
        if (chosen == "dead_end.rescue") screen->play().rescue();
        if (chosen == "dead_end.undo") screen->play().undo();
        if (chosen == "dead_end.restart") screen->play().restart();
        if (chosen == "dead_end.new") midend.start_next();
        return chosen.empty() && !sheet.dismissed();
    };
}

} // namespace baize::ui
