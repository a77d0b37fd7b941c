#include "app/ui/lobby/lobby.hpp"

#include "app/ui/midend.hpp"
#include "widgets/buttons.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr float header_height = 64;
constexpr float filters_height = 48;
constexpr float index_width = 180;
constexpr float least_width_for_index = 1200;

} // namespace

std::function<void()> Lobby::header(Rect rect, std::vector<Door> doors, int problem_count) const {
    const Words& words = around_.words;
    fill(rect, palette::bar);
    const auto look = [&](const Door& door) {
        const std::string label = words(door.key, problem_count);
        const Emphasis emphasis = std::string_view(door.key) == problems_key ? Emphasis::primary : Emphasis::quiet;
        return Button{door.labelled ? label : "", door.icon, emphasis, true, door.labelled ? "" : label};
    };
    const auto left_of_doors = [&] {
        float left = rect.max.x - px(16);
        for (const Door& door : doors) left -= width_of(look(door)) + px(2);
        return left;
    };
    const Rect logo = Rect::at(rect.min + px(24, 0), {px(40) + text_size("Baize", Font::title).x, rect.height()});
    draw_icon(Icon::cards, {logo.min.x + px(14), logo.centre().y}, px(30), palette::accent);
    draw_text({logo.min + px(40, 0), logo.max}, "Baize", {Font::title});
    const std::string& name = around_.player.settings().player.name;
    const std::string greeting = name.empty() ? words("lobby.greeting") : words("lobby.greeting_named", name);
    const float greeting_end = logo.max.x + std::min(text_size(greeting).x, px(240)) + px(32);
    // The last labels give way first.
    for (auto door = doors.rbegin(); door != doors.rend() && left_of_doors() < greeting_end; ++door)
        door->labelled = false;
    float x = left_of_doors();
    if (greeting_end <= x)
        draw_name({{logo.max.x + px(20), rect.min.y + px(6)}, {x - px(8), rect.max.y}}, greeting,
                  {Font::body, palette::muted});
    std::function<void()> chosen;
    for (const Door& door : doors) {
        move_to({x, rect.centre().y - px(control_height) / 2});
        if (button(door.key, look(door))) chosen = door.open;
        x += last_item().width() + px(2);
    }
    return chosen;
}

void Lobby::update_listing() {
    const bool returning = std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 != ImGui::GetFrameCount();
    // That search has found its game. The filters stay.
    if (returning) bar_.filter.text.clear();
    const std::tuple now(around_.content.revision(), around_.player.revision(), around_.player.world().now().date);
    if (std::exchange(listed_for_, now) == now && listing_ && !returning) return;
    listing_.emplace(around_);
    laid_out_for_.reset();
}

void Lobby::update_grid(float width) {
    const Vec2 room{width, kit().scale()};
    const bool refiltered = std::exchange(laid_out_with_, bar_.filter) != bar_.filter;
    if (std::exchange(laid_out_for_, room) == room && !refiltered) return;
    grid_.lay_out(listing_->rows(bar_.filter, TileGrid::columns_in(width)), width);
    if (refiltered) grid_.scroll_to_top();
    if (!bar_.filter.is_set()) {
        grid_.scroll_to(browsing_);
    } else if (!refiltered) {
        grid_.scroll_to(grid_.place());
    }
}

// For the pointer. The keyboard has the family filter.
void Lobby::shelf_index(Rect rect) {
    const std::vector<TileShelf>& shelves = listing_->shelves();
    const float height = std::floor(std::min(px(32), rect.height() / to_float(shelves.size() + 1)));
    const bool is_searched = !bar_.filter.text.empty() || grid_.rows().empty();
    Vec2 at = rect.min;
    const auto entry = [&](const std::string& shelf, const std::string& label) {
        move_to(at);
        at.y += height;
        const Pressable item = pressable(path_to("index", shelf.empty() ? "top" : shelf), {rect.width(), height});
        const bool current = !is_searched && grid_.shelf_in_view() == shelf;
        if (current || item.hovered) fill(item.rect, current ? palette::selected : palette::control, px(8));
        draw_name({item.rect.min + px(10, 0), item.rect.max - px(2, 0)}, label,
                  {Font::body, current ? palette::accent_hovered : palette::text});
        if (!item.pressed) return false;
        bar_.filter = {};
        laid_out_for_.reset();
        return true;
    };
    compat::skip_keyboard(true);
    if (entry("", around_.words("lobby.top"))) {
        browsing_ = {};
        grid_.scroll_to_top();
    }
    for (const TileShelf& shelf : shelves) {
        if (entry(shelf.id, shelf.heading)) browsing_ = {path_to("game", shelf.tiles.front().id)};
    }
    compat::skip_keyboard(false);
}

void Lobby::nothing_found(Rect rect) {
    const Words& words = around_.words;
    const Vec2 middle{rect.centre().x, rect.min.y + 0.4F * rect.height()};
    const auto line = [&](float top, float height) {
        return Rect::at({rect.min.x, middle.y + px(top)}, {rect.width(), px(height)});
    };
    draw_icon(Icon::cards, middle - px(0, 56), px(64), palette::muted);
    draw_text(line(-8, 32), words("lobby.nothing"), {Font::heading, palette::text, 0.5F});
    const bool only_searched = bar_.filter == GameFilter{bar_.filter.text};
    draw_text(line(26, 24), words(only_searched ? "lobby.try_other_name" : "lobby.try_fewer_filters"),
              {Font::body, palette::muted, 0.5F});
    const Button look{words("lobby.clear"), Icon::none, Emphasis::primary};
    move_to({middle.x - width_of(look) / 2, middle.y + px(66)});
    if (button("lobby.show_all", look)) bar_.filter = {};
}

std::function<void()> Lobby::frame(bool takes_input, std::vector<Door> doors, int problem_count) {
    for (const auto& frontend : around_.midend.frontends())
        std::ranges::move(frontend->doors(), std::back_inserter(doors));
    std::ranges::stable_sort(doors, {}, &Door::order);
    update_listing();
    const Rect window = window_rect();
    const Pane pane("lobby", window,
                    ImGuiWindowFlags_NoBringToFrontOnFocus | (takes_input ? 0 : ImGuiWindowFlags_NoInputs));
    const bool takes_keys = takes_input && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);

    const bool has_index = window.width() >= px(least_width_for_index);
    const float side = has_index ? px(index_width) : 0;
    const float width = std::min(window.width() - side - px(has_index ? 32 : 48), px(1760));
    const float left = std::floor(side + (window.width() - side - width) / 2 - (has_index ? px(4) : 0));
    const Rect filters = Rect::at({side, px(header_height)}, {window.width() - side, px(filters_height)});
    const Rect games{{side, filters.max.y}, window.max};

    // Or the up arrow would prefer these to a row that has scrolled out of view.
    const bool out_of_reach = grid_.has_keyboard_below_top();
    if (out_of_reach) compat::skip_keyboard(true);
    std::function<void()> choice =
        header(Rect::at(window.min, {window.width(), px(header_height)}), doors, problem_count);
    fill(filters, palette::bar, 0, 0.55F);
    const bool entered = bar_.show(Rect::at({left, filters.min.y}, {width, filters.height()}), listing_->shelves(),
                                   around_.words, takes_keys);
    if (out_of_reach) compat::skip_keyboard(false);
    if (has_index) {
        const Rect column{{0, filters.min.y}, {side, window.max.y}};
        fill(column, palette::bar, 0, 0.55F);
        shelf_index(column.grown(-px(8)));
    }

    update_grid(width);
    const Tile* opened = grid_.show({games, left, takes_keys, bar_.is_searching()});
    if (!laid_out_with_.is_set()) browsing_ = grid_.place();
    if (grid_.rows().empty()) {
        nothing_found(games.grown(-px(16)));
    } else if (entered) {
        opened = grid_.rows().front().cells.front().tile;
    }
    if (opened) choice = opened->open;
    if (!takes_input || bar_.has_keyboard()) return choice;
    for (const Door& door : doors) {
        if (door.with_control && pressed_with_control(*door.with_control)) choice = door.open;
    }
    return choice;
}

} // namespace baize::ui
