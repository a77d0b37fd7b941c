#include "core/catalog/catalog.hpp"

#include "core/base/text.hpp"
#include "core/catalog/game_kind.hpp"
#include "core/catalog/shared_files.hpp"
#include "core/data/toml.hpp"

#include <algorithm>

namespace baize {
namespace {

// In the order of loading: games' files may name skins, and achievements name rulesets.
std::vector<const FileKind*> file_kinds() {
    std::vector<const FileKind*> kinds{&skin_files(), &sound_files()};
    for (const GameKind* game : game_kinds()) {
        for (const FileKind& kind : game->files) kinds.push_back(&kind);
    }
    kinds.push_back(&achievement_files());
    return kinds;
}

class Loader {
public:
    explicit Loader(const Catalog& previous) : previous_(previous) {
        for (const Catalog::Shelved& each : previous.shelves) {
            for (const SharedFile& file : each.shelf->files) parsed_before_.emplace(file->source.path, file);
        }
    }

    void sort_in(const Source& source) {
        std::optional<Folder> folder = named<Folder>(split(source.relative, '/').front());
        if (folder == Folder::lang) return catalog_.languages.push_back(source);
        const SharedFile file = parsed(source);
        // A ruleset may lie in any folder.
        if (file->tree && file->tree->find("engine")) folder = Folder::rules;
        if (folder == Folder::rules) return sort_in_ruleset(file);
        const auto kind = std::ranges::find(kinds_, folder, &FileKind::folder);
        if (kind != kinds_.end()) return files_[*kind].push_back(file);
        const Problem stray{{}, 1, {}, message("problem.stray_file", joined(names_of(Folder{}), ", "))};
        catalog_.problems.push_back(in_file({file->tree ? stray : file->tree.error()}, source.path).front());
    }

    Catalog finish() {
        std::set<FileId> changed;
        for (const FileKind* kind : kinds_) {
            const auto before = std::ranges::find(previous_.shelves, kind, &Catalog::Shelved::kind);
            auto shelf = before == previous_.shelves.end() ? nullptr : before->shelf;
            const Shelving job{catalog_, *kind, std::move(files_[kind]), shelf.get(), changed};
            const auto is_current = [&](const auto& filed) { return job.is_current(filed.second); };
            // A broken file may have been mended by a change elsewhere.
            if (!shelf || shelf->files != job.files || !shelf->problems.empty() ||
                !std::ranges::all_of(shelf->filed, is_current))
                shelf = kind->shelve(job);
            catalog_.problems.insert(catalog_.problems.end(), shelf->problems.begin(), shelf->problems.end());
            catalog_.shelves.push_back({kind->type, kind, std::move(shelf)});
        }
        return std::move(catalog_);
    }

private:
    struct Claim {
        const FileKind* kind;
        SharedFile file;
    };

    SharedFile parsed(const Source& source) const {
        const auto before = parsed_before_.find(source.path);
        if (before != parsed_before_.end() && before->second->source == source) return before->second;
        return std::make_shared<const ParsedFile>(ParsedFile{source, parse_toml(source.text)});
    }

    // A file that names no known engine is taken for what its id was before.
    const FileKind* kind_for_ruleset(const ParsedFile& file, const std::string& id) const {
        if (const GameKind* game = file.tree ? kind_of_engine(engine_of(*file.tree)) : nullptr) return &game->ruleset();
        if (const auto claim = claims_.find(id); claim != claims_.end()) return claim->second.kind;
        const Filed* before = look_up(previous_, {Folder::rules, id});
        return before ? before->kind : &game_kinds().front()->ruleset();
    }

    void sort_in_ruleset(const SharedFile& file) {
        const std::string id = file->source.id();
        const FileKind* kind = kind_for_ruleset(*file, id);
        const Claim& first = claims_.try_emplace(id, Claim{kind, file}).first->second;
        if (first.kind == kind) return files_[kind].push_back(file);
        catalog_.problems.push_back({file->source.path, file->tree->line_of("engine"), "engine",
                                     message("problem.id_of_other_game", id, first.file->source.path)});
    }

    const Catalog& previous_;
    std::vector<const FileKind*> kinds_ = file_kinds();
    std::map<std::string_view, SharedFile> parsed_before_;
    std::map<const FileKind*, std::vector<SharedFile>> files_;
    std::map<std::string, Claim> claims_;
    Catalog catalog_;
};

} // namespace

Names names_of(Folder /*folder*/) {
    return words<"rules", "scoring", "layouts", "shapes", "skins", "achievements", "sounds", "lang", "cards", "decks",
                 "scenarios", "frames", "duel_layouts", "arenas", "challenges", "rivals">;
}

std::string Source::id() const {
    const std::string_view name = split(relative, '/').back();
    return std::string(name.substr(0, name.rfind('.')));
}

std::vector<std::string> AnyShelf::ids() const {
    std::vector<std::string> all;
    all.reserve(filed.size());
    for (const auto& each : filed) all.push_back(each.first);
    return all;
}

bool Shelving::is_current(const Filed& filed) const {
    const auto needed = kind.needs ? changed.lower_bound({*kind.needs, ""}) : changed.end();
    if (needed != changed.end() && needed->folder == kind.needs) return false;
    return std::ranges::none_of(filed.links, [&](const FileLink& link) { return changed.contains(link.file); });
}

Problems Shelving::fault_of(const ParsedFile& file) const {
    if (!file.tree) return {file.tree.error()};
    if (kind.folder != Folder::rules) return {};
    const auto game = kind_of_tree(*file.tree);
    return game ? Problems() : game.error();
}

std::vector<std::string> Catalog::ids(Folder folder) const {
    std::vector<std::string> all;
    for (const Shelved& each : shelves) {
        if (each.kind->folder == folder) std::ranges::copy(each.shelf->ids(), std::back_inserter(all));
    }
    return all;
}

const Filed* look_up(const Catalog& catalog, const FileId& file) {
    for (const Catalog::Shelved& each : catalog.shelves) {
        if (each.kind->folder != file.folder) continue;
        if (const auto found = each.shelf->filed.find(file.id); found != each.shelf->filed.end()) return &found->second;
    }
    return nullptr;
}

Message no_such_file(Folder folder, const std::string& id, const std::vector<std::string>& known) {
    return message("problem.no_such_file", name_of(folder), id, joined(known, ", "));
}

Catalog load_catalog(const std::vector<Source>& sources, const Catalog* previous) {
    const Catalog nothing;
    Loader loader(previous ? *previous : nothing);
    for (const Source& source : sources) loader.sort_in(source);
    return loader.finish();
}

} // namespace baize
