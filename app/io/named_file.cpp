#include "app/io/named_file.hpp"

#include "app/io/content_folders.hpp"
#include "core/base/text.hpp"
#include "core/catalog/game_kind.hpp"
#include "core/catalog/references.hpp"
#include "core/data/toml.hpp"

namespace baize {
namespace {

Result<NamedFile, Problems> parse_named(const Catalog& catalog, Folder folder, const std::string& name) {
    NamedFile file;
    if (const auto filed = look_up(catalog, {folder, name})) {
        file.source = *filed->source;
    } else {
        auto text = read_file(name, largest_data_file);
        if (!text) return Problems{{name, 1, {}, text.error()}};
        file.source = {name, Path(name).filename().string(), *std::move(text)};
    }
    auto tree = parse_toml(file.source.text);
    if (!tree) return in_file({tree.error()}, file.source.path);
    file.tree = *std::move(tree);
    return file;
}

} // namespace

std::string NamedFile::text() const { return patch_toml(source.text, *parse_toml(source.text), tree); }

std::string NamedFile::report(const Words& words, Problems problems) const {
    std::vector<std::string> lines;
    lines.reserve(problems.size());
    for (Problem& problem : in_file(std::move(problems), source.path)) {
        const auto change =
            std::ranges::find_if(changed, [&](const std::string& key) { return key.starts_with(problem.key); });
        if (change != changed.end()) {
            problem.file = "--set";
            problem.line = static_cast<int>(change - changed.begin()) + 1;
        }
        lines.push_back(words(problem));
    }
    return joined(lines, "\n");
}

Result<NamedFile, std::string> open_named(const Catalog& catalog, const Words& words, Folder folder,
                                          const NamedRuleset& named) {
    // Using the shipped file in place of a broken override would answer another question.
    Problems broken = catalog.problems;
    std::erase_if(broken, [&](const Problem& problem) {
        const Path file = problem.file;
        return file.stem() != named.name || file.parent_path().filename() != name_of(folder);
    });
    if (!broken.empty()) return NamedFile{}.report(words, broken);

    auto file = parse_named(catalog, folder, named.name);
    std::error_code ignored;
    const bool is_id =
        named.name.find_first_of("/.") == std::string::npos && !std::filesystem::exists(named.name, ignored);
    if (!file && is_id && folder == Folder::rules) {
        const auto nearest = nearest_word(named.name, catalog.ids(Folder::rules));
        return words(nearest ? "problem.no_such_ruleset_near" : "problem.no_such_ruleset", named.name,
                     nearest.value_or(""));
    }
    if (!file) return NamedFile{}.report(words, file.error());
    for (const std::string_view change : named.changes) {
        const std::size_t equals = change.find('=');
        const std::string& key = file->changed.emplace_back(trimmed(change.substr(0, equals)));
        file->tree.set_path(key, parse_toml_value(trimmed(change.substr(equals + 1))));
    }
    return *std::move(file);
}

Result<NamedGame, std::string> open_ruleset(const Catalog& catalog, const Words& words, const NamedRuleset& named) {
    auto file = open_named(catalog, words, Folder::rules, named);
    if (!file) return file.error();
    const auto kind = kind_of_tree(file->tree);
    const auto links = kind ? (*kind)->ruleset().check(catalog, file->tree) : kind.error();
    if (!links) return file->report(words, links.error());
    return NamedGame{*std::move(file), *kind};
}

std::string id_of_named(const Catalog& catalog, const std::string& name) {
    return look_up(catalog, {Folder::rules, name}) ? name : Path(name).stem().string();
}

} // namespace baize
