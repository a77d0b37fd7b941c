#include "app/games/solitaire/ui/solitaire_sheets.hpp"

#include "app/games/solitaire/ui/solitaire_screen.hpp"
#include "core/base/text.hpp"
#include "core/games/solitaire/deal_code.hpp"
#include "core/profile/daily_streak.hpp"
#include "editor/games/solitaire/how_to_play.hpp"
#include "widgets/entry.hpp"

namespace baize::ui {

using namespace widgets;

void copy_daily_result(const GameResult& result, const Words& words, Player& player, Toasts& toasts) {
    const int streak = daily_streak(daily_calendar(player.history()), player.world().now().date).current;
    std::vector<std::string> lines;
    for (const Message& line : daily_result_text(result, words.name(result.name), streak)) lines.push_back(words(line));
    const std::string& name = player.settings().player.name;
    if (!name.empty()) lines.push_back("— " + name);
    ImGui::SetClipboardText(joined(lines, "\n").c_str());
    toasts.tell(words("daily.copied"));
}

Overlay pause_sheet(const Words& words) {
    return [&words, opened_on = ImGui::GetFrameCount()] {
        const Sheet sheet("pause", words("pause.title"), 360, 0.4F);
        paragraph(words("pause.text"), {Font::body, palette::muted});
        gap(4);
        const bool resumed =
            !button_row({{"pause.resume", {words("pause.resume"), Icon::play, Emphasis::primary}}}).empty();
        return !resumed && !sheet.dismissed() && (!pressed(Key::p) || ImGui::GetFrameCount() == opened_on);
    };
}

Overlay code_sheet(SolitaireFrontend& frontend) {
    const Content& content = frontend.around.content;
    constexpr std::size_t longest_clipboard = 2000;
    const std::string_view pasted = compat::clipboard_text().substr(0, longest_clipboard);
    std::string code = parse_deal_code(pasted) ? std::string(trimmed(pasted)) : "";
    // A code may also stand inside a message.
    for (const std::string_view line : split(pasted, '\n')) {
        for (const std::string_view word : split(line, ' ')) {
            if (code.empty() && word.find('-') != std::string_view::npos && open_code(content.catalog(), word))
                code = trimmed(word);
        }
    }
    return [&content, &frontend, code]() mutable {
        const Words& words = content.words();
        const Sheet sheet("code", words("bar.enter_code"), 460);
        paragraph(words("code.text"), {Font::body, palette::muted});
        const Typed typed = sheet_field("code.field", code, "BR4HQS-FE3BS-4CAW");
        const auto coded = open_code(content.catalog(), code);
        if (coded) paragraph(words.name(coded->variant.ruleset.name), {Font::small, palette::good});
        if (!coded) paragraph(trimmed(code).empty() ? "" : words(coded.error()), {Font::small, palette::danger});
        const std::string_view chosen =
            button_row({{"code.cancel", {words("dialog.cancel")}},
                        {"code.play", {words("code.play"), Icon::play, Emphasis::primary, static_cast<bool>(coded)}}});
        if (!coded || (chosen != "code.play" && typed != Typed::enter))
            return chosen.empty() && !sheet.dismissed() && typed != Typed::escape;
        frontend.deal(coded->variant, coded->seed);
        return false;
    };
}

GameHelp solitaire_help(const Words& words, const std::optional<Variant>& variant) {
    GameHelp help{{},
                  {{words("keys.click"), "keys.click_does"},
                   {words("keys.right_button"), "keys.right_button_does"},
                   {"← → ↑ ↓", "keys.arrows_do"},
                   {"1 … 9, 0, W, S", "keys.jump"},
                   {"Enter", "keys.enter_does"},
                   {"Space", "keys.space_does"},
                   {"D", "keys.draw"},
                   {"H", "keys.hint"},
                   {"Ctrl+Z, U", "bar.undo"},
                   {"Ctrl+Y", "bar.redo"},
                   {"F", "banner.finish"},
                   {"N", "bar.new_game"},
                   {"Shift+N", "bar.choose_deal"},
                   {"R", "bar.restart"},
                   {"P", "bar.pause"},
                   {"M", "bar.menu"},
                   {"Ctrl+C", "bar.copy_code"},
                   {"Ctrl+V", "bar.enter_code"},
                   {"Ctrl+F", "keys.search"},
                   {"Ctrl+D", "keys.favourite"},
                   {"F1", "bar.help"},
                   {"F2", "keys.editor"},
                   {"Tab", "keys.into_editor"},
                   {"Ctrl+S", "keys.save"},
                   {"Ctrl+Z, Ctrl+Y", "keys.editor_undo"},
                   {"F11", "field.settings.display.full_screen"},
                   {"Esc", "keys.back"}}};
    if (!variant) return help;
    help.rules = [&words, variant = *variant] {
        paragraph(words.name(variant.ruleset.name), {Font::strong});
        editor::how_to_play(words, variant);
    };
    return help;
}

} // namespace baize::ui
