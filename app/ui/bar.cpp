#include "app/ui/bar.hpp"

#include "widgets/buttons.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

Button look_of(const Tool& tool, const Words& words, bool labels) {
    const std::string label = words(tool.id);
    const std::string tip = *tool.keys != 0 ? words("bar.tip", label, tool.keys) : label;
    return {labels && tool.labelled ? label : "", tool.icon, Emphasis::quiet, tool.enabled, tip};
}

} // namespace

float tools_width(const std::vector<Tool>& tools, const Words& words, bool labels) {
    float width = 0;
    for (const Tool& tool : tools) width += width_of(look_of(tool, words, labels)) + px(2);
    return width;
}

Command show_title(Rect bar, const Words& words, std::string_view title, std::string_view subtitle, float right) {
    const float left = bar.min.x + px(52);
    move_to({bar.min.x + px(8), bar.centre().y - px(control_height) / 2});
    const bool leaves = button("bar.lobby", look_of({"bar.lobby", Command::lobby, Icon::back, "Esc"}, words, false));
    draw_text({{left, bar.min.y + px(7)}, {right, bar.min.y + px(27)}}, title, {Font::strong});
    while (text_size(subtitle, Font::small).x > right - left && subtitle.rfind(" · ") != std::string_view::npos)
        subtitle = subtitle.substr(0, subtitle.rfind(" · "));
    draw_text({{left, bar.min.y + px(27)}, {right, bar.min.y + px(45)}}, subtitle, note);
    return leaves ? Command::lobby : Command::none;
}

Command show_tools(Rect bar, const std::vector<Tool>& tools, const Words& words, bool labels, bool editor_open,
                   bool takes_keys) {
    Command chosen = Command::none;
    float x = bar.max.x - px(6) - tools_width(tools, words, labels);
    for (const Tool& tool : tools) {
        Button look = look_of(tool, words, labels);
        if (tool.command == Command::editor && editor_open) look.emphasis = Emphasis::normal;
        move_to({x, bar.centre().y - px(control_height) / 2});
        const bool clicked = button(tool.id, look);
        x += width_of(look) + px(2);
        if (clicked) chosen = tool.command;
        if (tool.command == Command::none && (clicked || (takes_keys && pressed(Key::m)))) open_menu("game menu");
    }
    return chosen;
}

Command show_menu_items(const std::vector<Tool>& tools, const Words& words) {
    Command chosen = Command::none;
    for (const Tool& tool : tools) {
        if (menu_item(path_to("menu", tool.id), words(tool.id), tool.icon, tool.keys, tool.enabled))
            chosen = tool.command;
    }
    return chosen;
}

bool table_has_keyboard(bool panes_beside) {
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) || ImGui::GetIO().WantTextInput) return false;
    return !panes_beside || ImGui::IsWindowFocused() || !ImGui::IsWindowFocused(ImGuiFocusedFlags_AnyWindow);
}

} // namespace baize::ui
