#pragma once

#include "core/base/result.hpp"
#include "core/data/fields.hpp"
#include "core/data/problem.hpp"
#include "core/data/value.hpp"

#include <any>
#include <map>
#include <memory>

namespace baize {

// The folders of a content tree.
enum class Folder : std::uint8_t {
    rules,
    scoring,
    layouts,
    shapes,
    skins,
    achievements,
    sounds,
    lang,
    cards,
    decks,
    scenarios,
    frames,
    duel_layouts,
    arenas,
    challenges,
    rivals
};
Names names_of(Folder);

struct FileId {
    Folder folder = Folder::rules;
    std::string id;

    // Within a content folder.
    std::string name() const { return std::string(name_of(folder)) + "/" + id + ".toml"; }
    auto operator<=>(const FileId&) const = default;
};

// A key of one file that names another.
struct FileLink {
    std::string key;
    FileId file;
};

// A data file as read from disk, or as it stands in the editor.
struct Source {
    std::string path;     // for messages
    std::string relative; // to its content folder, with forward slashes
    std::string text;
    bool shipped = false;

    std::string id() const;
    bool operator==(const Source&) const = default;
};

// Shared by all the catalogs that are made while its text stays the same.
struct ParsedFile {
    Source source;
    Result<Value, Problem> tree;
};
using SharedFile = std::shared_ptr<const ParsedFile>;

template <class T> struct Entry {
    Entry(T read, SharedFile parsed) : value(std::move(read)), file(std::move(parsed)) {}

    T value;
    SharedFile file;
    const Source& source = file->source;
    const Value& tree = *file->tree; // for the lines of its keys
};

struct FileKind;
struct GameKind;

// What is known of a loaded file of any kind.
struct Filed {
    const FileKind* kind = nullptr;
    const Source* source = nullptr;
    const Value* tree = nullptr;
    LocalText name;
    int order = 0; // among its kind
    std::vector<FileLink> links;
    bool comes_shipped = false; // even if this is the user's override
};

// The data files of one kind, by id.
struct AnyShelf {
    std::vector<SharedFile> files; // all that it was made from, broken and overridden ones too
    std::map<std::string, Filed, std::less<>> filed;
    Problems problems;

    std::vector<std::string> ids() const;
};

template <class T> struct Shelf : AnyShelf {
    std::map<std::string, Entry<T>, std::less<>> entries;
    std::map<std::string, T, std::less<>> shipped; // as they come, overridden or not
    std::any index;                                // whatever its kind works out from all of them

    const T* find(std::string_view id) const {
        const auto found = entries.find(id);
        return found == entries.end() ? nullptr : &found->second.value;
    }
};

// Its address stands for the type.
template <class T> inline constexpr char type_mark = 0;

// Everything that loaded, and what was wrong with the rest.
struct Catalog {
    struct Shelved {
        const void* type;
        const FileKind* kind;
        std::shared_ptr<const AnyShelf> shelf;
    };

    std::vector<Shelved> shelves;
    std::vector<Source> languages; // read when needed, so that only those in use are held parsed
    Problems problems;

    template <class T> const Shelf<T>& all() const {
        for (const Shelved& each : shelves) {
            if (each.type == &type_mark<T>) return static_cast<const Shelf<T>&>(*each.shelf);
        }
        static const Shelf<T> none;
        return none;
    }
    template <class T> const T* find(std::string_view id) const { return all<T>().find(id); }

    // The rulesets of all games share one folder, and so one space of ids. They are listed game by game.
    std::vector<std::string> ids(Folder folder) const;
};

// Null if there is none.
const Filed* look_up(const Catalog& catalog, const FileId& file);

// For a reference to a file that is not among `known`.
Message no_such_file(Folder folder, const std::string& id, const std::vector<std::string>& known);

// The file that a key names. If there is none, that goes to `problems`.
template <class T>
const T* refer(const Catalog& catalog, Folder folder, const std::string& id, const char* key, Problems& problems) {
    const T* found = catalog.find<T>(id);
    if (!found) problems.push_back(problem_with(key, no_such_file(folder, id, catalog.all<T>().ids())));
    return found;
}

// Later sources override earlier ones with the same id. Where a file is broken, its last valid
// content in `previous` stays in use; failing that, whatever it would have overridden. Only the
// texts that `previous` lacks are parsed, and only they and the files that name them are read.
Catalog load_catalog(const std::vector<Source>& sources, const Catalog* previous = nullptr);

} // namespace baize
