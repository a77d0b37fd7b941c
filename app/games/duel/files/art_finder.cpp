#include "app/games/duel/files/art_finder.hpp"

#include "app/exchange/bundle.hpp"
#include "app/exchange/skin_import.hpp"
#include "app/games/duel/paint/duel_painter.hpp"
#include "app/paint/kept_picture.hpp"
#include "core/base/rng.hpp"
#include "core/base/text.hpp"
#include "core/catalog/pack.hpp"

#include <fmt/format.h>

namespace baize {

namespace fs = std::filesystem;

ArtFinder::ArtFinder(const Path& table, const ContentFolders& folders, CardImport& plan)
    : folders_(folders), plan_(plan) {
    std::error_code ignored;
    home_ = fs::absolute(table, ignored).parent_path();
}

const Result<std::string, Message>& ArtFinder::operator()(const std::string& cell) {
    const auto known = found_.find(cell);
    return known != found_.end() ? known->second : found_.emplace(cell, find(cell)).first->second;
}

std::optional<Path> ArtFinder::loosely(const Path& wanted) {
    Path found = wanted.root_path();
    std::error_code ignored;
    for (const Path& folder : wanted.parent_path().relative_path()) {
        const auto inner =
            fs::is_directory(found / folder, ignored) ? found / folder : only_match(found, folder.string() + "/");
        if (!inner) return std::nullopt;
        found = *inner;
    }
    return only_match(found, wanted.filename().string());
}

std::optional<Path> ArtFinder::only_match(const Path& folder, const std::string& name) {
    const auto [place, first] = listings_.try_emplace(folder);
    auto& listing = place->second;
    std::error_code error;
    for (fs::directory_iterator entry(first ? folder : Path(), error), end; !error && entry != end;
         entry.increment(error)) {
        const Path& path = entry->path();
        std::error_code ignored;
        if (entry->is_directory(ignored)) {
            listing.emplace(folded(path.filename().string()) + "/", path);
        } else if (is_picture_name(path.string())) {
            listing.emplace(folded(path.filename().string()), path);
            listing.emplace(folded(path.stem().string()), path);
        }
    }
    const std::string key = folded(name);
    return listing.count(key) == 1 ? std::optional(listing.find(key)->second) : std::nullopt;
}

Result<std::string, Message> ArtFinder::find(std::string name) {
    std::ranges::replace(name, '\\', '/');
    std::error_code ignored;
    const Path wanted = (home_ / name).lexically_normal();
    const auto path = fs::is_regular_file(wanted, ignored) ? wanted : loosely(wanted);
    if (!lies_within(path.value_or(wanted), home_)) return message("table.art_outside", name);
    const bool fits_content = !check_pack_name(in_cards(name).generic_string());
    const auto held = fits_content ? folders_.find(in_cards(name)) : std::nullopt;
    if (!path && !held) plan_.awaited.push_back(wanted);
    if (!path) return held ? name : std::string();

    const auto bytes = read_file(*path, largest_photo_file);
    if (const auto same = bytes && held ? read_file(*held, largest_image_file) : Message{}; same && *same == *bytes) {
        plan_.pictures[name] = *path;
        return name;
    }
    auto ending = bytes ? kept_ending(*path, *bytes) : bytes.error();
    if (!ending) return ending;
    // Named by its content, so that importing again copies only what has changed, and overwrites nothing.
    const std::string digest = fmt::format("-{:08x}", hash_text(*bytes) >> 32);
    const std::string stem = id_for(path->stem().string(), {});
    std::string kept = "art/" + plan_.set + "/" + stem + (stem.ends_with(digest) ? "" : digest) + *ending;
    plan_.pictures[kept] = *path;
    return kept;
}

} // namespace baize
