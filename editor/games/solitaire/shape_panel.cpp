#include "core/games/solitaire/boards/drawing.hpp"
#include "editor/games/solitaire/panels.hpp"
#include "editor/picker.hpp"
#include "widgets/buttons.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;
using boards::Place;
using boards::Shape;

constexpr Vec2 smallest_world{11, 4.5F};
constexpr float farthest = 30;
constexpr float grid = 0.5F;
constexpr float fine_grid = 0.05F;
constexpr Colour cover_colour = rgb(0x8fdcff);

enum class Tool : std::uint8_t { select, place, play };

// From a shape's own units to the screen and back.
struct Projection {
    Vec2 origin;
    Vec2 card;

    static Projection fitted(Rect world, Rect area) {
        const float width = std::max(std::floor(std::min(area.width() / (world.width() * boards::drawing_pitch),
                                                         area.height() / (world.height() * card_aspect))),
                                     8.0F);
        const Projection sized{{}, {width, std::floor(width * card_aspect)}};
        return {area.centre() - sized.to_screen(world.centre()), sized.card};
    }
    Vec2 to_screen(Vec2 at) const {
        return rounded(origin + Vec2{at.x * card.x * boards::drawing_pitch, at.y * card.y});
    }
    Vec2 units_in(Vec2 pixels) const { return {pixels.x / (card.x * boards::drawing_pitch), pixels.y / card.y}; }
    Rect rect_of(const Place& place) const { return Rect::at(to_screen(place.at), card); }
};

Rect bounds_of(const Shape& shape) {
    Rect bounds = Rect::at(shape.places.front().at, {1, 1});
    for (const Place& place : shape.places) bounds = united(bounds, Rect::at(place.at, {1, 1}));
    return bounds;
}

void draw_grid(const Projection& projection, Rect area, const Shape& shape) {
    const Vec2 first = rounded(projection.units_in(area.min - projection.origin) * (1 / grid));
    const Vec2 last = rounded(projection.units_in(area.max - projection.origin) * (1 / grid));
    for (int row = to_int(first.y); row <= to_int(last.y); ++row) {
        for (int column = to_int(first.x); column <= to_int(last.x); ++column) {
            const Vec2 dot = projection.to_screen(Vec2{to_float(column), to_float(row)} * grid);
            if (std::ranges::none_of(shape.places,
                                     [&](const Place& place) { return projection.rect_of(place).contains(dot); }))
                fill(Rect::at(dot, px(2, 2)), rgb(0xffffff, 0x50));
        }
    }
}

// A line from each card's number to those of the cards that cover it.
void draw_covers(const Projection& projection, const Shape& shape, std::optional<int> pointed) {
    const float radius = std::min(px(11), projection.card.x * 0.3F);
    const auto badge = [&](int i) {
        return projection.to_screen(shape.places[i].at) + Vec2{projection.card.x / 2, projection.card.y * 0.17F};
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int i = 0; i < count_of(shape.places); ++i) {
        for (const int number : shape.places[i].covered_by) {
            list.AddLine(im(badge(i)), im(badge(number - 1)), ink(palette::panel, 0.7F), px(i == pointed ? 6 : 4));
            list.AddLine(im(badge(i)), im(badge(number - 1)), ink(cover_colour), px(i == pointed ? 4 : 2));
            if (i == pointed) outline(projection.rect_of(shape.places[number - 1]), cover_colour, px(5), px(3));
        }
    }
    for (int i = 0; i < count_of(shape.places); ++i) {
        list.AddCircleFilled(im(badge(i)), radius, ink(palette::panel), 20);
        if (radius >= px(10))
            draw_text(Rect{badge(i), badge(i)}.grown(px(12)), std::to_string(i + 1),
                      {Font::small, palette::text, 0.5F});
    }
}

class ShapePanel final : public Panel {
public:
    bool applies(const Host& host) const override {
        return std::holds_alternative<boards::Rules>(host.game<Solitaire>().rules());
    }
    bool takes_table() const override { return tool_ != Tool::play; }

    void lower(Host& host) override {
        const Words& words = host.words();
        int tool = static_cast<int>(tool_);
        tabs("shape.tool", {words("editor.select"), words("editor.place"), words("editor.play")}, tool, px(290));
        tool_ = static_cast<Tool>(tool);
        const Shape* found = host.catalog().find<boards::Shape>(host.in_use(Folder::shapes).id);
        if (!takes_table() || !found) return;

        Shape shape = *found;
        std::erase_if(picker_.selected, [&](int index) { return index >= count_of(shape.places); });
        chip("shape.snap", words("editor.snap"), snap_);
        if (flowing_button("shape.remove",
                           {words("editor.remove_cards"), Icon::close, Emphasis::normal, can_remove(shape)}))
            remove(shape, picker_.selected);
        if (flowing_button("shape.group", {words("editor.make_group"), Icon::star, Emphasis::normal,
                                           has_selection() && count_of(shape.groups) < boards::most_places,
                                           words("help.shape.groups")})) {
            shape.groups.push_back({shape.groups.empty() ? "peak" : shape.groups.back().name, {}});
            for (const int index : picker_.selected) shape.groups.back().places.push_back(index + 1);
        }
        if (flowing_button("shape.clear", {words("editor.start_again"), Icon::restart})) {
            shape = {shape.name, {{{std::round(bounds_of(shape).centre().x - 0.5F), 0}}}};
            picker_.selected.clear();
            tool_ = Tool::place;
        }
        const auto& rules = std::get<boards::Rules>(host.game<Solitaire>().rules());
        if (has_selection() && rules.holes() != boards::Holes::stay) offer_empty_start(shape, words);
        if (has_selection() && rules.holes() == boards::Holes::by_hand) offer_reserving(shape, rules.deck.ranks, words);
        const int in_stock =
            rules.deck.size() - static_cast<int>(std::ranges::count(shape.places, false, &Place::starts_empty));
        const auto free =
            std::ranges::count_if(shape.places, [](const Place& place) { return place.covered_by.empty(); });
        paragraph(words("editor.shape_counts", shape.places.size(), free, std::max(in_stock, 0)) + " " +
                      words(tool_ == Tool::place ? "editor.place_help" : "editor.select_help"),
                  note);
        revise(host, host.in_use(Folder::shapes), Shape(*found), shape);
    }

    Showcase table(Rect area, Host& host) override {
        const FileId file = host.in_use(Folder::shapes);
        const Shape* found = host.catalog().find<boards::Shape>(file.id);
        if (!takes_table() || !found) return {};
        const Shape& before = *found;
        if (!picker_.busy()) keep_in_sight(file, before);
        const Projection projection = Projection::fitted(world_, area);

        std::vector<Rect> cards(before.places.size());
        std::ranges::transform(before.places, cards.begin(),
                               [&](const Place& place) { return projection.rect_of(place); });
        const Picker::Action action = picker_.frame("shape.places", area, cards);
        const auto vacancy = tool_ == Tool::place && action.hovered && !action.dragged_by
                                 ? vacancy_under_pointer(projection, before)
                                 : std::nullopt;

        Shape shape = before;
        if (action.dragged_by) move_selection(shape, snapped(projection.units_in(*action.dragged_by)));
        Exhibit exhibit = exhibit_of(shape, projection, area, action);
        if (vacancy) exhibit.quads.push_back({.at = projection.to_screen(*vacancy), .opacity = 0.55F});

        if (action.dragged_by && !action.dropped) return {std::move(exhibit)};
        if (action.clicked && vacancy) {
            shape.places.push_back({*vacancy});
            picker_.selected.clear();
        }
        if (ImGui::IsWindowFocused()) take_keys(shape);
        if (action.pointed && ImGui::IsMouseClicked(ImGuiMouseButton_Right) && shape.places.size() > 1)
            remove(shape, {*action.pointed});
        if (shape != before) settle(shape);
        revise(host, file, before, shape);
        return {std::move(exhibit)};
    }

private:
    bool has_selection() const { return !picker_.selected.empty(); }

    // These two show the first selected place's setting, and set it for all that are selected.
    void offer_empty_start(Shape& shape, const Words& words) const {
        bool empty = shape.places[*picker_.selected.begin()].starts_empty;
        if (!chip("shape.starts_empty", words("editor.starts_empty"), empty)) return;
        for (const int index : picker_.selected) shape.places[index].starts_empty = empty;
    }

    void offer_reserving(Shape& shape, int ranks, const Words& words) const {
        std::vector<Option> options{{"0", words("editor.kept_for_none")}};
        for (int rank = ace; rank <= ranks; ++rank)
            options.push_back({std::to_string(rank), words("editor.kept_for", rank_label(rank))});
        std::string chosen = std::to_string(shape.places[*picker_.selected.begin()].reserved);
        if (!flowing_dropdown("shape.reserved", options, chosen)) return;
        for (const int index : picker_.selected) shape.places[index].reserved = std::stoi(chosen);
    }

    void keep_in_sight(const FileId& file, const Shape& shape) {
        const Rect bounds = bounds_of(shape);
        const Rect needed{bounds.min - Vec2{0.5F, 0.25F}, bounds.max + Vec2{0.5F, 0.5F}};
        if (std::exchange(fitted_for_, file) == file && united(world_, needed) == world_) return;
        const Vec2 size{std::max(needed.width() + 1, smallest_world.x),
                        std::max(needed.height() + 0.5F, smallest_world.y)};
        world_ = Rect::at({needed.centre().x - size.x / 2, needed.min.y - 0.25F}, size);
    }

    Vec2 snapped(Vec2 at) const {
        const float step = snap_ ? grid : fine_grid;
        return rounded(at * (1 / step)) * step;
    }

    std::optional<Vec2> vacancy_under_pointer(const Projection& projection, const Shape& shape) const {
        const Vec2 exact = projection.units_in(vec(ImGui::GetMousePos()) - projection.card * 0.5F - projection.origin);
        Vec2 at = snapped(exact);
        // A row that is off the grid draws cards to itself too.
        for (const Place& place : shape.places) {
            if (snap_ && std::abs(place.at.y - exact.y) < grid / 2) at.y = place.at.y;
        }
        const bool taken = std::ranges::any_of(
            shape.places, [&](const Place& place) { return length(place.at - at) < fine_grid / 2; });
        const Vec2 extent = united(bounds_of(shape), {at, at}).size();
        if (taken || count_of(shape.places) == boards::most_places ||
            std::max({extent.x, extent.y, at.x, at.y}) > farthest)
            return std::nullopt;
        return at;
    }

    void move_selection(Shape& shape, Vec2 by) const {
        for (const int index : picker_.selected) {
            const Vec2 to = shape.places[index].at + by;
            shape.places[index].at = {std::min(to.x, farthest), std::min(to.y, farthest)};
        }
    }

    bool can_remove(const Shape& shape) const {
        return has_selection() && picker_.selected.size() < shape.places.size();
    }

    void remove(Shape& shape, const std::set<int>& indices) {
        boards::remove_places(shape, indices);
        picker_.selected.clear();
    }

    void take_keys(Shape& shape) {
        const float step = snap_ ? grid : fine_grid;
        for (const auto& [key, way] :
             {std::pair(Key::left, Vec2{-1, 0}), {Key::right, {1, 0}}, {Key::up, {0, -1}}, {Key::down, {0, 1}}}) {
            if (pressed(key, true)) move_selection(shape, way * step);
        }
        if ((pressed(Key::erase) || pressed(Key::backspace)) && can_remove(shape)) remove(shape, picker_.selected);
    }

    // The selection and the view stay with the cards, as these get new numbers and coordinates.
    void settle(Shape& shape) {
        const Vec2 first = shape.places.front().at;
        const std::vector<int> moved_to = boards::settle(shape);
        const Vec2 shift = shape.places[moved_to.front()].at - first;
        world_ = {world_.min + shift, world_.max + shift};
        std::set<int> selected;
        for (const int index : picker_.selected) selected.insert(moved_to[index]);
        picker_.selected = selected;
    }

    // Free cards lie face up and covered ones face down, whatever the rules say.
    Exhibit exhibit_of(Shape shape, Projection projection, Rect area, const Picker::Action& action) const {
        std::vector<bool> selected(shape.places.size());
        for (const int index : picker_.selected) selected[index] = true;
        if (action.dragged_by) {
            const Vec2 first = projection.to_screen(shape.places.front().at);
            const std::vector<int> moved_to = boards::settle(shape);
            projection.origin = projection.origin + first - projection.to_screen(shape.places[moved_to.front()].at);
            for (int i = 0; i < count_of(moved_to); ++i) selected[moved_to[i]] = picker_.selected.contains(i);
        }
        if (snap_) draw_grid(projection, area, shape);
        draw_covers(projection, shape, action.dragged_by ? std::nullopt : action.pointed);

        Exhibit exhibit{area, projection.card};
        for (const int i : boards::bottom_to_top(shape)) {
            const Place& place = shape.places[i];
            Picture picture = place.covered_by.empty() ? i * 19 % pack_size : back_picture;
            if (place.starts_empty) picture = picture_of(Marking::blank);
            if (place.reserved > 0) picture = picture_of(rank_marking(place.reserved));
            exhibit.quads.push_back({.picture = picture,
                                     .at = projection.to_screen(shape.places[i].at),
                                     .glow = selected[i] ? 1.0F : 0.0F});
        }
        return exhibit;
    }

    Tool tool_ = Tool::select;
    bool snap_ = true;
    Picker picker_;
    FileId fitted_for_;
    Rect world_;
};

} // namespace

std::unique_ptr<Panel> shape_panel() { return std::make_unique<ShapePanel>(); }

} // namespace baize::editor
