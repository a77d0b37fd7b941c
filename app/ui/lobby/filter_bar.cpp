#include "app/ui/lobby/filter_bar.hpp"

#include "core/base/text.hpp"
#include "widgets/buttons.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

void draw_magnifier(Vec2 centre, Colour colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float thickness = 1.6F * kit().scale();
    list.AddCircle(im(centre - px(2, 2)), px(6), ink(colour), 20, thickness);
    list.AddLine(im(centre + px(2, 2)), im(centre + px(7, 7)), ink(colour), thickness);
}

float width_for(const std::vector<Option>& options, float most) {
    float widest = 0;
    for (const Option& option : options) widest = std::max(widest, text_size(option.label).x);
    return std::floor(std::min(widest + px(42), most));
}

// The first option is to leave it open. Returns the one that is now chosen.
int filter_dropdown(std::string_view id, const std::vector<Option>& options, int chosen, Rect rect) {
    std::string option = options[chosen].id;
    move_to(rect.min);
    dropdown(id, options, option, rect.width());
    if (chosen != 0) outline(rect, palette::accent, px(8));
    return static_cast<int>(std::ranges::find(options, option, &Option::id) - options.begin());
}

} // namespace

// Returns whether the box should have the keyboard.
bool FilterBar::take_typing() {
    constexpr std::size_t most_letters = 60;
    const ImGuiIO& io = ImGui::GetIO();
    std::u32string text = decode_utf8(filter.text);
    std::u32string letters(io.InputQueueCharacters.begin(), io.InputQueueCharacters.end());
    if (focused_ && pressed_with_control(Key::v))
        letters += decode_utf8(compat::clipboard_text().substr(0, 4 * most_letters));
    bool typed = false;
    for (const char32_t letter : letters) {
        // Elsewhere, the space bar presses what has the keyboard.
        if (letter < U' ' || letter == U'\x7F' || (letter == U' ' && (!focused_ || text.empty()))) continue;
        if (std::exchange(selected_, false)) text.clear();
        if (text.size() < most_letters) text += letter;
        typed = true;
    }
    if (!text.empty() && (compat::key_pressed(Key::backspace, true) || (selected_ && pressed(Key::erase)))) {
        text.resize(std::exchange(selected_, false) || io.KeyCtrl ? 0 : text.size() - 1);
        typed = true;
    }
    filter.text.clear();
    for (const char32_t letter : text) append_utf8(filter.text, letter);
    if (pressed_with_control(Key::f) || pressed_with_control(Key::a)) {
        selected_ = true;
        return true;
    }
    if (!filter.is_set() || !kit().take_back_key()) return typed;
    if (filter.text.empty()) filter = {};
    filter.text.clear();
    return true;
}

// Not ImGui's own field, which would miss what is typed before it has the keyboard, and keep the arrows from the games.
void FilterBar::search_box(float width, const Words& words, bool takes_keys) {
    const bool called = takes_keys && take_typing();
    const Pressable box = pressable("lobby.search", {width, px(control_height - 2)});
    if (called) compat::focus_last_item();
    if (box.pressed && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) selected_ = true;
    focused_ = ImGui::IsItemFocused();
    selected_ = selected_ && focused_ && !filter.text.empty();

    fill(box.rect, palette::well, px(8));
    outline(box.rect, focused_ ? palette::accent : palette::line, px(8));
    draw_magnifier({box.rect.min.x + px(18), box.rect.centre().y}, focused_ ? palette::accent : palette::muted);
    const Rect line{box.rect.min + px(34, 6), box.rect.max - px(10, 6)};
    const float end = std::min(line.min.x + text_size(filter.text).x, line.max.x);
    if (selected_) fill({line.min, {end, line.max.y}}, palette::accent, 0, 0.35F);
    if (focused_) fill(Rect::at({end, line.min.y}, {px(1), line.height()}), palette::text);
    if (filter.text.empty())
        return draw_text({line.min + px(3, 0), line.max}, words("lobby.search"), {Font::body, palette::muted});
    draw_name(line, filter.text);
}

bool FilterBar::show(Rect rect, const std::vector<TileShelf>& shelves, const Words& words, bool takes_keys) {
    std::vector<Option> families{{"", words("lobby.all_games")}};
    for (const TileShelf& shelf : shelves) families.push_back({shelf.id, shelf.heading});
    std::vector<Option> lengths;
    for (const char* id : {"any", "short", "middling", "long"})
        lengths.push_back({id, length_name(static_cast<GameLength>(lengths.size()), words)});
    std::vector<Option> difficulties{{"any", words("lobby.any_difficulty")}};
    for (const std::string_view id : names_of(Difficulty{}).subspan(1))
        difficulties.push_back({std::string(id), words(path_to("choice.difficulty", id))});

    const float spacing = px(8);
    const Button clear{
        .icon = Icon::close, .emphasis = Emphasis::quiet, .tip = words("bar.tip", words("lobby.clear"), "Esc")};
    const std::array widths{width_for(families, 0.27F * rect.width()), width_for(lengths, 0.21F * rect.width()),
                            width_for(difficulties, 0.22F * rect.width())};
    const float others = widths[0] + widths[1] + widths[2] + width_of(clear) + 4 * spacing;
    Vec2 at = rounded({rect.min.x, rect.centre().y - px(control_height - 2) / 2});
    const auto next = [&](float width) {
        const Rect place = Rect::at(at, {width, px(control_height - 2)});
        at.x += width + spacing;
        return place;
    };
    const Rect box = next(std::min(rect.width() - others, px(340)));
    move_to(box.min);
    search_box(box.width(), words, takes_keys);

    // A shelf may have gone with its last game.
    const auto family = std::ranges::find(families, filter.shelf, &Option::id) - families.begin();
    filter.shelf = families[filter_dropdown("lobby.family", families, static_cast<int>(family) % count_of(families),
                                            next(widths[0]))]
                       .id;
    Traits& traits = filter.traits;
    traits.length = static_cast<GameLength>(
        filter_dropdown("lobby.length", lengths, static_cast<int>(traits.length), next(widths[1])));
    traits.difficulty = static_cast<Difficulty>(
        filter_dropdown("lobby.difficulty", difficulties, static_cast<int>(traits.difficulty), next(widths[2])));
    move_to(at - px(0, 1));
    if (filter.is_set() && button("lobby.clear", clear)) filter = {};
    return takes_keys && is_searching() && pressed(Key::enter);
}

} // namespace baize::ui
