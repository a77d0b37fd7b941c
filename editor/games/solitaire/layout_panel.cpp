#include "core/catalog/field_words.hpp"
#include "core/games/solitaire/placing.hpp"
#include "editor/games/solitaire/panels.hpp"
#include "editor/picker.hpp"
#include "widgets/buttons.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

struct WindowShape {
    const char* id;
    float proportion;
};
constexpr std::array<WindowShape, 5> window_shapes{
    {{"4:3", 4.0F / 3}, {"16:9", 16.0F / 9}, {"21:9", 21.0F / 9}, {"1:1", 1}, {"9:16", 9.0F / 16}}};

// A knob on the table that sets keys of the layout.
struct Handle {
    std::string key;
    Vec2 at;
    Vec2 axis; // along which it is dragged; both, if it is neither
    // Changes the layout of the press by how far the knob has come since, in card widths and heights.
    std::function<void(Layout&, Vec2 moved)> set;
};

void lengthen(Layout& layout, const std::vector<std::string>& keys, float by, float step) {
    for_each_field(Fields::of(layout), [&](const Field& field, const std::string& path) {
        const auto* number = std::get_if<Field::Number>(&field.kind);
        if (!number || std::ranges::count(keys, path) == 0) return;
        *number->value = std::clamp(*number->value + std::round(by / step) * step, number->least, number->most);
    });
}

// `rate` is how many cards the knob moves as the lengths grow by one.
Handle length_handle(const std::vector<std::string>& keys, Vec2 at, Vec2 rate, float step) {
    return {keys.front(), at, rate, [=](Layout& layout, Vec2 moved) {
                lengthen(layout, keys, rate.x != 0 ? moved.x / rate.x : moved.y / rate.y, step);
            }};
}

void add_fan_handles(std::vector<Handle>& handles, const Arrangement& table, const SeenPile& column, float step) {
    const Vec2 card = table.card_size;
    const PlacedPile& pile = *table.find(column.spot);
    const auto backs = static_cast<int>(std::ranges::count(column.cards, false, &SeenCard::face_up));
    const int faces = count_of(pile.cards) - backs - 1;
    if (!pile.fanned() || faces < 0) return;
    const bool down = pile.way.y != 0;
    const Vec2 edge = down ? Vec2{card.x / 2, 0} : Vec2{pile.way.x < 0 ? card.x : 0, card.y / 2};
    if (backs > 0) {
        const float rate = to_float(backs) * (down ? 1 : card.y / card.x);
        handles.push_back(length_handle({"fans.face_down"}, pile.cards[backs] + edge, pile.way * rate, step));
    }
    if (faces > 0) {
        handles.push_back(length_handle({down ? "fans.face_up" : "fans.sideways"}, pile.cards.back() + edge,
                                        pile.way * to_float(faces), step));
    }
}

std::vector<Handle> length_handles(const Arrangement& table, const TableView& view, float step) {
    const Vec2 card = table.card_size;
    std::vector<Handle> handles;
    const auto last_column = std::ranges::find_if(view.piles.rbegin(), view.piles.rend(),
                                                  [](const SeenPile& pile) { return pile.spot.area == Area::tableau; });
    if (last_column != view.piles.rend()) {
        add_fan_handles(handles, table, *last_column, step);
        const Rect first = table.find(spot(Area::tableau, 0))->reach;
        handles.push_back(length_handle({"spacing.row_gap"}, {first.centre().x, first.min.y}, {0, 1}, step));
        handles.push_back(length_handle({"spacing.gap", "spacing.widest_gap"},
                                        {first.max.x + 0.05F * card.x, first.min.y + card.y / 2}, {2, 0}, step));
    }
    const PlacedPile* waste = table.find(spot(Area::waste));
    if (waste && !waste->cards.empty() && waste->cards.back() != waste->slot)
        handles.push_back(length_handle({"fans.waste"}, waste->cards.back() + Vec2{0, card.y / 2}, {2, 0}, step));
    return handles;
}

// The fan that a knob asks for by the way that it was pulled.
Fan fan_towards(Vec2 moved) {
    if (std::abs(moved.x) > std::abs(moved.y)) return moved.x > 0 ? Fan::right : Fan::outward;
    return moved.y > 0 ? Fan::down : Fan::none;
}

// At a group's upper corners: one for its rows, and one for the way that it fans.
void add_figure_handles(std::vector<Handle>& handles, const PileGroup& group, const Arrangement& table,
                        const Arrangement& at_press, const TablePlan& plan, Layout layout) {
    const auto bounds = bounds_of(group, table);
    if (!bounds || !group.figure) return;
    int piles = 0;
    bool spread = false;
    for (const PlannedGroup& planned : plan.groups) {
        if (std::ranges::count(group.areas, planned.area) == 0) continue;
        piles += planned.count;
        spread = spread || planned.spread;
    }
    if (piles > 1 && group.figure(layout)->pattern == PilePattern::rows) {
        const auto set_rows = [&group, piles, rows = rows_of(group, at_press)](Layout& changed, Vec2 moved) {
            const int more = to_int(2 * moved.y);
            if (more != 0) group.figure(changed)->rows = std::clamp(rows + more, 1, std::min(piles, most_rows));
        };
        handles.push_back({path_to(group.key, "rows"), {bounds->max.x, bounds->min.y}, {0, 1}, set_rows});
    }
    if (!spread) return;
    handles.push_back({path_to(group.key, "fan"), bounds->min, {}, [&group](Layout& changed, Vec2 moved) {
                           if (length(moved) > 0.25F) group.figure(changed)->fan = fan_towards(moved);
                       }});
}

void draw_handle(const Handle& handle, bool lit) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(im(handle.at), px(12), ink(palette::on_accent), 24);
    list.AddCircleFilled(im(handle.at), px(11), ink(lit ? palette::text : palette::accent), 24);
    const bool any_way = handle.axis == Vec2{};
    for (const Vec2 way : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
        if (!any_way && (way.x != 0) != (handle.axis.x != 0)) continue;
        const Vec2 along = way * px(1);
        const Vec2 across = Vec2{along.y, along.x} * (any_way ? 3.0F : 4.0F);
        const Vec2 base = handle.at + along * (any_way ? 4.0F : 2.0F);
        list.AddTriangleFilled(im(base + across), im(base - across), im(handle.at + along * 8),
                               ink(palette::on_accent));
    }
}

void draw_tag(Rect around, const std::string& name, bool selected) {
    outline(around.grown(px(4)), selected ? palette::accent : rgb(0xffffff, 0x90), px(8), px(selected ? 3 : 1));
    const Vec2 size = text_size(name, Font::small) + px(14, 6);
    const Rect tag =
        Rect::at(rounded({std::max(around.centre().x - size.x / 2, 0.0F), around.max.y - size.y - px(4)}), size);
    fill(tag, selected ? palette::accent : palette::panel, px(6));
    draw_text(tag, name, {Font::small, selected ? palette::on_accent : palette::text, 0.5F});
}

class LayoutPanel final : public Panel {
public:
    bool takes_table() const override { return mode_ == 0; }

    void lower(Host& host) override {
        const Words& words = host.words();
        tabs("layout.mode", {words("editor.arrange"), words("editor.play")}, mode_, px(200));
        if (!takes_table()) return;
        std::vector<Option> shapes{{"", words("editor.this_window")}};
        for (const WindowShape& shape : window_shapes)
            shapes.push_back({shape.id, words("editor.window_shape", shape.id)});
        flowing_dropdown("layout.window", shapes, window_);
        chip("layout.left_handed", words("field.settings.display.left_handed"), left_handed_);
        if (std::holds_alternative<piles::Rules>(host.game<Solitaire>().rules()))
            chip("layout.longest", words("editor.longest_pile"), longest_);
        chip("layout.snap", words("editor.snap"), snap_);
        paragraph(words("editor.arrange_help"), note);
    }

    Showcase table(Rect area, Host& host) override {
        const FileId file = host.in_use(Folder::layouts);
        const Layout* found = host.catalog().find<Layout>(file.id);
        if (!takes_table() || !found) return {};
        const Layout& layout = *found;
        const Rect window = framed(area);
        const TableView view = fanned_out(host.game<Solitaire>().rules(), host.game<Solitaire>().view(), longest_);
        const Arranger arranger = [&](Layout tried) {
            if (const Skin* skin = host.catalog().find<Skin>(host.in_use(Folder::skins).id))
                tried.aspect = skin->card.aspect;
            return arrange(host.game<Solitaire>().rules(), view, tried, window, left_handed_);
        };
        const Arrangement table = arranger(layout);
        if (!ImGui::IsAnyItemActive() && !picker_.busy()) at_press_ = {layout, table};

        // Knobs come first, so that they take the pointer from the piles beneath.
        Layout wanted = layout;
        std::vector<Handle> handles = length_handles(table, view, snap_ ? 0.02F : 0.001F);
        const TablePlan plan = plan_of(host.game<Solitaire>().rules());
        for (const PileGroup& group : pile_groups())
            add_figure_handles(handles, group, table, at_press_.table, plan, layout);
        // None may slip out of reach.
        const Rect reachable = window.grown(-px(13));
        for (Handle& handle : handles) {
            handle.at = {std::max(std::min(handle.at.x, reachable.max.x), reachable.min.x),
                         std::max(std::min(handle.at.y, reachable.max.y), reachable.min.y)};
        }
        const std::vector<bool> lit = drag_handles(handles, wanted, host.words());
        drag_groups(area, table, arranger, wanted, host.words());
        for (int i = 0; i < count_of(handles); ++i) draw_handle(handles[i], lit[i]);
        revise(host, file, layout, wanted);

        Scene scene = scene_of(table, view);
        for (const Sprite& card : scene.cards) scene.markings.push_back({card.picture, card.at});
        return {Exhibit{window, table.card_size, std::move(scene.markings)}};
    }

private:
    // The part of the area that has the previewed window's shape. The rest is dimmed.
    Rect framed(Rect area) const {
        const auto shape = std::ranges::find(window_shapes, window_, &WindowShape::id);
        if (shape == window_shapes.end()) return area;
        const float width = std::min(area.width(), area.height() * shape->proportion);
        const Vec2 size = rounded({width, width / shape->proportion});
        const Rect window = Rect::at(rounded(area.centre() - size * 0.5F), size);
        for (const Rect margin :
             {Rect{area.min, {window.min.x, area.max.y}}, Rect{{window.max.x, area.min.y}, area.max},
              Rect{{window.min.x, area.min.y}, {window.max.x, window.min.y}},
              Rect{{window.min.x, window.max.y}, {window.max.x, area.max.y}}})
            fill(margin, palette::veil, 0, 0.7F);
        return window;
    }

    std::vector<bool> drag_handles(const std::vector<Handle>& handles, Layout& wanted, const Words& words) const {
        std::vector<bool> lit;
        for (const Handle& handle : handles) {
            move_to(handle.at - px(13, 13));
            lit.push_back(pressable("layout.handle." + handle.key, px(26, 26)).hovered || ImGui::IsItemActive());
            const bool held = ImGui::IsItemActive();
            tooltip(words(field_key(words, "help", "layout", handle.key)));
            if (!held) continue;
            const Vec2 moved = vec(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0));
            // By the size of the cards at the press, since the drag itself may change it.
            const Vec2 card = at_press_.table.card_size;
            wanted = at_press_.layout;
            handle.set(wanted, {moved.x / card.x, moved.y / card.y});
        }
        return lit;
    }

    void drag_groups(Rect area, const Arrangement& table, const Arranger& arranger, Layout& wanted,
                     const Words& words) {
        std::vector<const PileGroup*> groups;
        std::vector<Rect> bounds;
        for (const PileGroup& group : pile_groups()) {
            if (const auto around = bounds_of(group, table); around && group.placement) {
                groups.push_back(&group);
                bounds.push_back(*around);
            }
        }
        const Picker::Action action = picker_.frame("layout.piles", area, bounds);
        for (int i = 0; i < count_of(groups); ++i) {
            const PileGroup& group = *groups[i];
            const bool selected = picker_.selected.contains(i);
            draw_tag(bounds[i], words(field_key(words, "field", "layout", group.key)), selected);
            const auto start = bounds_of(group, at_press_.table);
            if (!selected || !action.dragged_by || !start) continue;
            const Rect ghost{start->min + *action.dragged_by, start->max + *action.dragged_by};
            fill(ghost, palette::accent, px(8), 0.2F);
            *group.placement(wanted) = placement_near(ghost.centre(), group, wanted, arranger, snap_);
        }
    }

    struct Snapshot {
        Layout layout;
        Arrangement table;
    };

    int mode_ = 0;
    std::string window_;
    bool left_handed_ = false;
    bool longest_ = false;
    bool snap_ = true;
    Picker picker_;
    Snapshot at_press_;
};

} // namespace

std::unique_ptr<Panel> layout_panel() { return std::make_unique<LayoutPanel>(); }

} // namespace baize::editor
