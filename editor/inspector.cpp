#include "editor/inspector.hpp"

#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/data/write.hpp"
#include "editor/field_row.hpp"
#include "widgets/entry.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

// Where a rare key is shown. One that is being edited stays put, even as it passes its default.
enum class Standing : std::uint8_t { folded, raised, pinned };

bool is_within(std::string_view key, const std::string& path) { return key == path || key.starts_with(path + "."); }

std::string without_numbers(std::string_view path) {
    std::vector<std::string_view> keys = split(path, '.');
    std::erase_if(keys, [](std::string_view key) { return parse_number<int>(key).has_value(); });
    return joined(keys, ".");
}

// A quiet line that folds and unfolds what follows. Returns whether it was pressed.
bool disclosure(const std::string& id, const std::string& label, bool open) {
    const Pressable item = pressable(id, {room_across(), px(22)}, px(6));
    const Colour colour = item.hovered ? palette::text : palette::muted;
    draw_icon(open ? Icon::down : Icon::forward, {item.rect.min.x + px(6), item.rect.centre().y}, px(14), colour);
    draw_text({item.rect.min + px(18, 0), item.rect.max}, label, {Font::small, colour});
    return item.pressed;
}

} // namespace

std::vector<Option> options_in(Folder folder, const Catalog& catalog, const Words& words) {
    std::vector<Option> options;
    for (const std::string& id : catalog.ids(folder))
        options.push_back({id, words.name(look_up(catalog, {folder, id})->name)});
    return options;
}

std::string group_title(const Words& words, std::string_view kind, std::string_view path) {
    const std::string name = words(field_key(words, "field", kind, path));
    const auto number = parse_number<int>(split(path, '.').back());
    return number ? words("groups.numbered", name, *number) : name;
}

std::string field_title(const Words& words, std::string_view kind, std::string_view path) {
    std::string name = words(field_key(words, "field", kind, path));
    const std::vector<std::string_view> keys = split(path, '.');
    if (keys.size() == 2 && parse_number<int>(keys.back())) return group_title(words, kind, path);
    const std::string_view group = path.substr(0, path.rfind('.'));
    const bool in_a_group = keys.size() == 2 || (keys.size() == 3 && parse_number<int>(keys[1]));
    if (!in_a_group || !words.has(field_key(words, "field", kind, group))) return name;
    return words("groups.field", group_title(words, kind, group), name);
}

bool Inspector::show(const std::vector<Field>& fields, const std::string& parent) const {
    bool changed = false;
    std::vector<const Field*> rare;
    for (const Field& field : fields) {
        const std::string path = path_to(parent, field.key);
        if (is_idle(field, path)) continue;
        if (field.rare) {
            rare.push_back(&field);
        } else {
            changed = show_one(field, path) || changed;
        }
    }
    return (!rare.empty() && show_rare(rare, parent)) || changed;
}

bool Inspector::is_remarked_on(const std::string& path) const {
    const auto concerns = [&](const Problem& problem) { return is_within(problem.key, path); };
    return std::ranges::any_of(problems, concerns) || std::ranges::any_of(warnings, concerns);
}

bool Inspector::is_idle(const Field& field, const std::string& path) const {
    if (!hides_idle || is_remarked_on(path)) return false;
    const auto* group = std::get_if<Field::Group>(&field.kind);
    return !field.applies || (group && std::ranges::none_of(group->fields, &Field::applies));
}

bool Inspector::is_at_default(const Field& field, const std::string& path) const {
    const Value* usual = defaults.find_path(without_numbers(path));
    return usual && *usual == write_field(field);
}

bool Inspector::show_one(const Field& field, const std::string& path) const {
    const Vec2 start = vec(ImGui::GetCursorScreenPos());
    ImGui::BeginDisabled(!field.applies && !hides_idle);
    const bool changed = field_row(*this, field, path);
    ImGui::EndDisabled();
    mark(path, start, holds_fields(field));
    return changed;
}

bool Inspector::show_rare(const std::vector<const Field*>& fields, const std::string& parent) const {
    // A file's top level may be shown in several parts.
    const std::string id = path_to(kind, path_to(parent.empty() ? fields.front()->key : parent, "rare"));
    ImGuiStorage& memory = *ImGui::GetStateStorage();
    const auto slot = [&](const Field& field) { return ImGui::GetID(path_to(id, field.key).c_str()); };
    const auto stand = [&](const Field& field, Standing standing) {
        memory.SetInt(slot(field), static_cast<int>(standing));
    };
    const ImGuiID fold = ImGui::GetID(path_to(id, "#open").c_str());
    const bool open = memory.GetBool(fold);
    bool changed = false;
    std::vector<const Field*> folded;
    std::vector<std::string> names;
    for (const Field* field : fields) {
        const std::string path = path_to(parent, field->key);
        auto standing = static_cast<Standing>(memory.GetInt(slot(*field)));
        if (!open && standing != Standing::pinned) {
            const bool stands_out =
                !is_at_default(*field, path) || is_remarked_on(path) || is_within(spotlight.key, path);
            standing = stands_out ? Standing::raised : Standing::folded;
        }
        if (standing == Standing::folded) {
            folded.push_back(field);
            names.push_back(words(field_key(words, "field", kind, path)));
        } else if (show_one(*field, path)) {
            changed = true;
            standing = Standing::pinned;
        }
        stand(*field, standing);
    }
    if (folded.empty()) return changed;

    if (parent.empty()) fill(reserve({room_across(), 1}), palette::line);
    const char* wording = parent.empty() ? "groups.other_settings" : "groups.more";
    if (disclosure(id, words(wording, folded.size()), open)) {
        memory.SetBool(fold, !open);
        for (const Field* field : fields) {
            if (memory.GetInt(slot(*field)) == static_cast<int>(Standing::pinned)) stand(*field, Standing::raised);
        }
    }
    if (!open) {
        tooltip(joined(names, ", "));
        return changed;
    }
    for (const Field* field : folded) changed = show_one(*field, path_to(parent, field->key)) || changed;
    return changed;
}

void Inspector::mark(const std::string& path, Vec2 start, bool holds_fields) const {
    const auto concerns = [&](const std::string& key) { return holds_fields ? key == path : is_within(key, path); };
    for (const Problem& problem : problems) {
        if (concerns(problem.key)) paragraph(words(problem.what), {Font::small, palette::danger});
    }
    for (const Problem& warning : warnings) {
        if (concerns(warning.key)) paragraph(words(warning.what), {Font::small, palette::accent});
    }
    if (!concerns(spotlight.key)) return;
    const Rect box = Rect{start, {ImGui::GetCursorScreenPos().x + room_across(), last_item().max.y}}.grown(px(4));
    outline(box, palette::accent, px(8), px(2));
    const float top = ImGui::GetWindowPos().y;
    const float height = ImGui::GetWindowHeight();
    if (!spotlight.jumps || (box.min.y >= top && box.max.y <= top + height)) return;
    // In the middle; or from its heading on, if it is taller than the pane.
    ImGui::SetScrollFromPosY(std::min(box.centre().y - height / 2, box.min.y - px(4)) - top, 0);
}

} // namespace baize::editor
