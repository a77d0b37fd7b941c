// An input is a pack, in either form that `zip_of` takes.
#include "app/io/pack_files.hpp"
#include "app/io/zip.hpp"
#include "tests/fuzz/targets/promises.hpp"
#include "tests/fuzz/targets/target.hpp"
#include "tests/fuzz/targets/zips.hpp"

namespace baize::fuzz {
namespace {

namespace fs = std::filesystem;

// Hardly any shipped content, since all of it is loaded again for each pack.
const ContentFolders& emptied_folders() {
    static const ContentFolders folders = [] {
        ContentFolders made{scratch_path("shipped"), scratch_path("player/content")};
        for (const char* name : {"scoring/standard.toml", "layouts/columns.toml", "arenas/colosseum.toml"})
            require(!write_file(made.shipped / name, "format = 1\n"), "the scratch folder can be written");
        return made;
    }();
    fs::remove_all(folders.user.parent_path());
    return folders;
}

bool run_pack(std::string_view input) {
    const ContentFolders& folders = emptied_folders();
    const Path zip = zip_of(input, "pack.zip");
    names_unless_pack(zip);
    const auto arrival = open_pack(zip, folders);
    require(!fs::exists(folders.user.parent_path()), "opening a pack writes nothing");
    if (!arrival) {
        require(!arrival.error().empty(), "a refusal names a problem");
        for (const Problem& problem : arrival.error()) {
            require_cause(problem.what);
            require(problem.file.starts_with(zip.string()) && problem.line >= 1, "a problem names its file and line");
        }
        return false;
    }
    // Before anything is written, so that a fault here does no harm.
    for (const auto& [name, bytes] : arrival->pack.files)
        require(Path(name).is_relative() && std::ranges::count(Path(name), "..") == 0, "a pack stays inside", name);
    if (const auto failure = install(*arrival, folders)) require(false, "a pack installs", test::english()(*failure));
    const Catalog catalog = load_content(folders);
    if (!catalog.problems.empty()) require(false, "an installed pack loads", test::english()(catalog.problems.front()));
    require(std::ranges::count(catalog.ids(Folder::rules), arrival->pack.manifest.game) > 0, "a pack brings its game");

    require(!write_file(zip, zipped_pack(arrival->pack)), "a pack can be passed on");
    const Arrival again = require_read(open_pack(zip, folders), "a pack that was passed on opens");
    require(again.identical.size() == arrival->pack.files.size(), "a second import finds every file there");
    return true;
}

Inputs pack_seeds() {
    const Path samples = test::source_folder() / "tests/data";
    const auto sample_pack = [&](const std::string& game, std::initializer_list<const char*> names) {
        Archive files{{"pack.toml", "format = 1\ngame = \"" + game + "\"\n"}};
        for (const char* name : names) files[name] = test::text_of(samples / "content-v1" / name);
        return files;
    };
    Inputs seeds{test::text_of(samples / "pack-v1.zip")};
    for (const Archive& files :
         {Archive{
              {"Mine/pack.toml", "game = 'a'\n"}, {"Mine/rules/a.toml", "engine = 'piles'\n"}, {"Mine/.DS_Store", ""}},
          Archive{{"pack.toml", "game = 'a'\n"}, {"rules/a.toml", "engine = 'piles'\n"}, {"skins/a/b.png", "PNG"}},
          sample_pack("race", {"rules/race.toml"}),
          sample_pack("boards", {"rules/boards.toml", "shapes/hill.toml", "scoring/points.toml", "layouts/rows.toml"}),
          sample_pack("duel", {"rules/duel.toml", "cards/few.toml", "decks/few.toml", "frames/plain.toml",
                               "duel_layouts/plain.toml"})}) {
        std::string& text = seeds.emplace_back();
        for (const auto& [name, bytes] : files)
            text.append(entry_mark).append(name).append("\n").append(bytes).append("\n");
        seeds.push_back(test::text_of(zip_of(text, "pack.zip")));
    }
    return seeds;
}

} // namespace

const Target packs_target{"packs", run_pack, pack_seeds, 8000};

} // namespace baize::fuzz
