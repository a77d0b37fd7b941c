#include "core/catalog/pack.hpp"

#include "core/base/text.hpp"
#include "core/data/toml.hpp"
#include "core/scene/skin.hpp"

namespace baize {
namespace {

constexpr std::size_t longest_name = 200;
constexpr std::array packed_folders{Folder::rules,        Folder::scoring, Folder::layouts,   Folder::shapes,
                                    Folder::skins,        Folder::cards,   Folder::decks,     Folder::frames,
                                    Folder::duel_layouts, Folder::arenas,  Folder::scenarios, Folder::achievements,
                                    Folder::challenges,   Folder::rivals};
constexpr Names picture_endings = words<".svg", ".svgz", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp">;

bool is_plain(std::string_view part) {
    const auto odd = [](char32_t letter) {
        return letter < U' ' || letter == U'\uFFFD' ||
               std::u32string_view(U"\\:*?\"<>|").find(letter) != std::u32string_view::npos;
    };
    return !part.empty() && !part.starts_with('.') && std::ranges::none_of(decode_utf8(part), odd);
}

std::vector<Overridden> overridden_by(const Pack& pack, const Catalog& before, const Catalog& after) {
    std::vector<Overridden> overridden;
    for (const GameKind* kind : game_kinds()) {
        if (kind->changed_pieces)
            std::ranges::copy(kind->changed_pieces(before, after), std::back_inserter(overridden));
    }
    for (const auto& [name, text] : pack.files) {
        if (!is_data_file(name)) continue;
        // A file counts by its stem, in any subfolder, and a ruleset in any folder at all.
        const auto tree = parse_toml(text);
        const Folder folder =
            tree && tree->find("engine") ? Folder::rules : named<Folder>(split(name, '/').front()).value();
        const auto filed = look_up(before, {folder, Source{{}, name}.id()});
        if (filed && filed->source->relative != name && !same_content(name, filed->source->text, text))
            overridden.push_back({filed->source->relative});
    }
    return overridden;
}

} // namespace

void describe(Fields& fields, Manifest& manifest) {
    fields.version(1);
    fields.reference("game", manifest.game, "rules");
}

bool is_data_file(std::string_view name) { return lower_case(name).ends_with(".toml"); }

std::optional<Message> check_pack_name(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '/');
    if (name.size() > longest_name || !std::ranges::all_of(parts, is_plain))
        return message("pack.odd_name", longest_name);
    if (count_of(parts) - 1 > deepest_pack_file) return message("problem.too_deep", deepest_pack_file);

    std::vector<std::string_view> folders(packed_folders.size());
    std::ranges::transform(packed_folders, folders.begin(), [](Folder folder) { return name_of(folder); });
    const std::string lower = lower_case(name);
    const bool is_picture =
        std::ranges::any_of(picture_endings, [&](std::string_view end) { return lower.ends_with(end); });
    const bool is_font = parts.front() == name_of(Folder::skins) && is_font_name(name);
    const bool is_carried = is_picture || is_font || is_data_file(name);
    if (parts.size() > 1 && std::ranges::count(folders, parts.front()) > 0 && is_carried) return std::nullopt;
    return message("pack.not_data", joined(folders, ", "));
}

Result<std::vector<Overridden>, Problems> check_pack(const Pack& pack, const std::string& pack_name,
                                                     std::vector<Source> installed) {
    const Catalog before = load_catalog(installed);
    const std::string prefix = pack_name + "/";
    std::erase_if(installed,
                  [&](const Source& source) { return !source.shipped && pack.files.contains(source.relative); });
    for (const auto& [name, text] : pack.files) {
        if (is_data_file(name)) installed.push_back({prefix + name, name, text});
    }
    Catalog catalog = load_catalog(installed);
    // A card with the id of one of the user's may be reported at either file.
    const auto is_packed = [&](const std::string& file) { return file.starts_with(prefix); };
    std::erase_if(catalog.problems, [&](const Problem& problem) {
        return !is_packed(problem.file) && std::ranges::none_of(problem.what.arguments, is_packed);
    });
    const FileId game{Folder::rules, pack.manifest.game};
    if (!pack.files.contains(game.name()))
        catalog.problems.push_back(
            {prefix + std::string(pack_manifest), 1, "game", message("pack.no_game", game.name())});
    if (!catalog.problems.empty()) return catalog.problems;
    return overridden_by(pack, before, catalog);
}

bool same_content(std::string_view name, std::string_view one, std::string_view other) {
    if (one == other || !is_data_file(name)) return one == other;
    const auto first = parse_toml(one);
    const auto second = parse_toml(other);
    return first && second && *first == *second;
}

} // namespace baize
