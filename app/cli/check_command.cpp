#include "app/audio/sound_files.hpp"
#include "app/cli/content_commands.hpp"
#include "app/cli/game_commands.hpp"
#include "app/paint/medal.hpp"
#include "app/paint/skin_art.hpp"
#include "core/base/text.hpp"
#include "core/catalog/file_kind.hpp"
#include "core/data/json.hpp"
#include "core/data/toml.hpp"

#include <algorithm>

namespace baize::cli {
namespace {

namespace fs = std::filesystem;

bool names_a_kind(const Path& folder) { return std::ranges::count(names_of(Folder{}), folder.filename().string()) > 0; }

// The content folder that a file or folder lies in, going by the names of the folders above it.
Path root_of(const Path& path) {
    std::error_code ignored;
    Path start = fs::is_directory(path, ignored) ? path : path.parent_path();
    const auto holds = [&](std::string_view kind) { return fs::is_directory(start / kind, ignored); };
    if (std::ranges::any_of(names_of(Folder{}), holds)) return start;
    for (const Path& folder : {start, start.parent_path()}) {
        if (names_a_kind(folder)) return folder.parent_path();
    }
    return start;
}

// A ruleset may lie in any folder.
std::optional<Folder> folder_read_as(const Source& source) {
    const auto tree = parse_toml(source.text);
    if (tree && tree->find("engine")) return Folder::rules;
    return named<Folder>(split(source.relative, '/').front());
}

// Also those that only opening the images, sounds and languages can show.
Problems all_problems(const Catalog& catalog, const ContentFolders& folders,
                      const std::function<bool(const Source&)>& wanted) {
    Problems problems;
    const auto add = [&](const Problems& more) { problems.insert(problems.end(), more.begin(), more.end()); };
    for (const auto& [id, skin] : catalog.all<Skin>().entries) {
        if (wanted(skin.source)) add(check_skin_files(skin, folders));
    }
    for (const auto& [id, achievement] : catalog.all<Achievement>().entries) {
        if (wanted(achievement.source)) add(check_medal(achievement, folders));
    }
    for (const GameCommands& game : game_commands()) {
        if (game.examine) add(game.examine(catalog, folders, wanted));
    }
    for (const auto& [id, sounds] : catalog.all<SoundSet>().entries) {
        if (wanted(sounds.source)) add(audio::find_sound_files(sounds, folders).problems);
    }
    for (const Catalog::Shelved& each : catalog.shelves) {
        for (const auto& [id, filed] : each.shelf->filed) {
            if (!wanted(*filed.source)) continue;
            // As a full disk or a crashed editor leaves it.
            if (filed.source->text.empty()) add({{filed.source->path, 1, {}, message("warning.empty_file")}});
            add(each.kind->examine(catalog, id));
        }
    }
    for (const Source& language : catalog.languages) {
        if (wanted(language)) add(Words({language}, language.id()).problems());
    }
    std::ranges::copy_if(catalog.problems, std::back_inserter(problems),
                         [&](const Problem& problem) { return wanted({problem.file}); });
    return problems;
}

// The named files are loaded over the installed content, with their neighbours, since they may refer to any of it.
Problems check_path(const Invocation& run, const std::string& name, int& files) {
    std::error_code ignored;
    const Path path = fs::weakly_canonical(fs::absolute(name, ignored), ignored);
    const ContentFolders folders{run.folders.shipped, root_of(path)};
    const bool is_folder = fs::is_directory(path, ignored);
    Problems unreadable;
    std::vector<Source> named;
    if (is_folder || folders.user != path.parent_path()) named = ContentFolders{{}, folders.user}.read(unreadable);
    if (!is_folder && std::ranges::count(named, path.string(), &Source::path) == 0) {
        auto text = read_file(path, size_limit_of(path));
        if (!text) return {{name, 1, {}, text.error()}};
        named.push_back({path.string(), path.lexically_relative(folders.user).generic_string(), *std::move(text)});
    }
    const auto wanted = [&](const Source& source) {
        return source.path == path.string() || source.path.starts_with((path / "").string());
    };
    files += static_cast<int>(std::ranges::count_if(named, wanted));

    Problems elsewhere;
    std::vector<Source> sources = run.folders.read(elsewhere);
    std::erase_if(sources, [&](const Source& installed) {
        const auto same = [&](const Source& source) {
            if (source.path == installed.path) return true;
            if (installed.shipped || source.id() != installed.id()) return false;
            // A game and its own parts have one id.
            return source.relative == installed.relative ||
                   (wanted(source) && folder_read_as(source) == folder_read_as(installed));
        };
        return std::ranges::any_of(named, same);
    });
    sources.insert(sources.end(), named.begin(), named.end());
    Catalog catalog = load_catalog(sources);
    catalog.problems.insert(catalog.problems.end(), unreadable.begin(), unreadable.end());
    Problems problems = all_problems(catalog, folders, wanted);
    for (Problem& problem : problems) {
        if (problem.file == path.string()) problem.file = name;
    }
    return problems;
}

} // namespace

Exit check(const Invocation& run, const std::vector<std::string>& paths) {
    Problems problems;
    int files = 0;
    if (paths.empty()) {
        files = count_of(run.folders.read(problems));
        problems = all_problems(run.catalog, run.folders, [](const Source&) { return true; });
    }
    for (const std::string& path : paths) std::ranges::copy(check_path(run, path, files), std::back_inserter(problems));
    // The editor tells these by their colour, so their words do not say what they are.
    for (Problem& problem : problems) {
        if (problem.what.key.starts_with("warning."))
            problem.what = message("check.warning.marked", run.words(problem.what));
    }
    if (run.json) {
        Value::List rows;
        for (const auto& [file, line, key, what] : problems) {
            rows.emplace_back(Value::Table{{"file", file}, {"line", line}, {"key", key}, {"problem", run.words(what)}});
        }
        print_line(to_json(rows));
    } else if (problems.empty()) {
        print_line(run.words("cli.checked", files));
    }
    const auto is_warning = [](const Problem& problem) {
        return problem.what.key.find(".warning.") != std::string::npos;
    };
    run.fail(problems);
    return std::ranges::all_of(problems, is_warning) ? success : bad_data;
}

} // namespace baize::cli
