#include "core/catalog/reference_manual.hpp"

#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/catalog/game_kind.hpp"
#include "core/catalog/pack.hpp"
#include "core/catalog/shared_files.hpp"
#include "core/data/toml.hpp"
#include "core/data/write.hpp"

#include <fmt/core.h>

namespace baize {
namespace {

std::string code(std::string_view text) { return "`" + std::string(text) + "`"; }

template <class Items> std::string any_of(const Items& items) {
    std::vector<std::string> shown;
    shown.reserve(items.size());
    for (const auto& item : items) shown.push_back(code(fmt::format("{}", item)));
    return joined(shown, ", ");
}

std::string values_of(const Field& field, const Words& words) {
    const auto whole = [&](Range range) { return words("manual.range", range.least, range.most); };
    return std::visit(Overloaded{
                          [](const Field::Version& f) { return code(std::to_string(f.current)); },
                          [](const Field::Constant& f) { return code(f.word); },
                          [](const Field::Flag&) { return code("true") + ", " + code("false"); },
                          [&](const Field::Integer& f) { return whole(f.range); },
                          [](const Field::OneOf& f) { return any_of(f.allowed); },
                          [&](const Field::Limit& f) { return whole(f.range) + ", " + code(f.word); },
                          [&](const Field::Number& f) {
                              return words("manual.range", fmt::format("{}", f.least), fmt::format("{}", f.most));
                          },
                          [&](const Field::Integers& f) {
                              return words(f.one_stands_alone ? "manual.one_or_more" : "manual.numbers", f.count.least,
                                           f.count.most, whole(f.range));
                          },
                          [&](const Field::Text&) { return words("manual.text"); },
                          [&](const Field::Name&) { return words("manual.name"); },
                          [](const Field::Tint&) { return code("#rrggbb") + ", " + code("#rrggbbaa"); },
                          [](const Field::Choice& f) { return any_of(f.names); },
                          [&](const Field::Reference& f) { return words("manual.id", f.folder); },
                          [&](const Field::List& f) { return words("manual.tables", f.count.least, f.count.most); },
                          [&](const Field::Groups& f) { return words("manual.groups", f.most); },
                          [&](const Field::Texts& f) { return words("manual.texts", f.most); },
                          [&](const Field::Choices& f) { return words("manual.choices", any_of(f.names)); },
                          [&](const Field::NumberOrChoice& f) { return whole(f.range) + ", " + any_of(f.word.names); },
                          [](const auto&) { return std::string(); },
                      },
                      field.kind);
}

// What a field holds, if that is described elsewhere or needs no description.
std::optional<std::string> named_part(const Field& field, const Words& words, std::span<const ManualPart> parts) {
    const auto* group = std::get_if<Field::Group>(&field.kind);
    const auto* list = std::get_if<Field::List>(&field.kind);
    if ((!group && !list) || parts.empty()) return std::nullopt;
    if (list) list->resize(1);
    const std::vector<Field> inner = list ? list->item(0) : group->fields;
    const auto part = std::ranges::find_if(
        parts, [&](const ManualPart& each) { return std::ranges::count(inner, each.key, &Field::key) > 0; });
    if (part == parts.end() && inner.size() > 1) return std::nullopt;
    const std::string name = part == parts.end() ? words("manual.text") : "*" + words(part->heading) + "*";
    return list ? words("manual.list_of", list->count.least, list->count.most, name) : name;
}

void add_rows(std::string& text, const std::vector<Field>& fields, const Words& words, std::string_view kind,
              std::span<const ManualPart> parts, const std::string& parent) {
    for (const Field& field : fields) {
        const std::string path = path_to(parent, field.key);
        const auto* group = std::get_if<Field::Group>(&field.kind);
        const auto* list = std::get_if<Field::List>(&field.kind);
        const bool fixed =
            std::holds_alternative<Field::Version>(field.kind) || std::holds_alternative<Field::Constant>(field.kind);
        const std::string help = fixed ? path_to("manual", field.key) : field_key(words, "help", kind, path);
        if (const auto part = named_part(field, words, parts)) {
            text += fmt::format("| {} | {} |  | {} |\n", code(path), *part, words(help));
            continue;
        }
        if (const auto* groups = std::get_if<Field::Groups>(&field.kind)) {
            text += fmt::format("| {} | {} |  | {} |\n", code(path), values_of(field, words),
                                words.has(help) ? words(help) : "");
            add_rows(text, groups->blank(), words, kind, parts, path);
            continue;
        }
        if (!group || words.has(help)) {
            const std::string fallback = group || list || fixed ? "" : code(to_toml_value(write_field(field)));
            text += fmt::format("| {} | {} | {} | {} |\n", code(path), values_of(field, words), fallback, words(help));
        }
        if (group) add_rows(text, group->fields, words, kind, parts, path);
        if (!list) continue;
        list->resize(1);
        add_rows(text, list->item(0), words, kind, parts, path);
    }
}

} // namespace

std::string manual_chapter(const Words& words, const char* heading, std::string_view kind,
                           const std::vector<Field>& fields, std::span<const ManualPart> parts) {
    const auto alone = std::ranges::find_if(fields, &Field::stands_alone);
    const std::string shorthand = alone == fields.end() ? "" : words("manual.shorthand", alone->key) + "\n\n";
    std::string text =
        fmt::format("\n## {}\n\n{}{}\n|---|---|---|---|\n", words(heading), shorthand, words("manual.columns"));
    add_rows(text, fields, words, kind, parts, "");
    return text;
}

std::string reference_manual(const Words& words) {
    std::string text = "# " + words("manual.title") + "\n\n" + words("manual.introduction") + "\n";
    for (const GameKind* kind : game_kinds()) {
        if (kind->manual) text += kind->manual(words);
    }
    return text + chapter(words, "manual.skin", "skin", Skin{}) +
           chapter(words, "manual.achievement", "achievement", Achievement{}) +
           chapter(words, "manual.sounds", "sounds", SoundSet{}) + chapter(words, "manual.pack", "pack", Manifest{});
}

} // namespace baize
