#include "app/net/table_content.hpp"

#include "core/catalog/duel_content.hpp"
#include "core/room/limits.hpp"

#include <fmt/core.h>

#include <set>

namespace baize::net {
namespace {

namespace fs = std::filesystem;

constexpr int folders_kept = 8;

Result<room::SharedContent, Message> checked(const room::Content& content) {
    auto read = room::read_content(room::write_content(content));
    if (!read) return read.error();
    return std::make_shared<const room::Content>(*std::move(read));
}

// The back and the cards of the decks on offer come first, since they are sure to be seen.
std::vector<std::string> pictures_named(const room::DuelContent& duel) {
    std::vector<std::string> names{duel.frame.back};
    for (const auto& [id, deck] : duel.decks) {
        for (const duel::DeckLine& line : deck.cards) names.push_back(duel.cards.at(line.card).art);
    }
    for (const auto& [id, card] : duel.cards) names.push_back(card.art);
    return names;
}

void add_pictures(room::DuelContent& duel, const ContentFolders& folders) {
    std::size_t space = room::most_picture_bytes;
    std::set<std::string> seen{""};
    for (const std::string& named : pictures_named(duel)) {
        const Path name = Path(named).lexically_normal();
        if (!seen.insert(name.generic_string()).second) continue;
        // What lies outside the cards folder is not shown here either, and must not be sent.
        if (name.has_root_path() || *name.begin() == "..") continue;
        const Path relative = Path(name_of(Folder::cards)) / name;
        const auto path = folders.find(relative);
        if (!path || path == folders.shipped / relative) continue;
        auto bytes = read_file(*path, space);
        if (!bytes || !room::is_picture_name(name.generic_string()) || count_of(duel.pictures) == room::most_pictures) {
            ++duel.pictures_left_out;
            continue;
        }
        space -= bytes->size();
        duel.pictures[name.generic_string()] = *std::move(bytes);
    }
}

void remove_oldest(const Path& parent) {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, Path>> folders;
    for (const auto& entry : fs::directory_iterator(parent, ignored))
        folders.emplace_back(entry.last_write_time(ignored), entry.path());
    std::ranges::sort(folders);
    for (int at = 0; at < count_of(folders) - folders_kept; ++at) fs::remove_all(folders[at].second, ignored);
}

} // namespace

Result<room::SharedContent, Message> gather_race(const std::string& id, const race::Rules& rules) {
    return checked({id, rules});
}

Result<room::SharedContent, Message> gather_duel(const Catalog& catalog, const ContentFolders& folders,
                                                 const std::string& id, const duel::Ruleset& ruleset) {
    room::DuelContent duel{duel::Rules(ruleset, catalog.cards), catalog.cards};
    if (const CardFrame* frame = catalog.frames.find(ruleset.frame)) duel.frame = *frame;
    if (const DuelLayout* layout = catalog.duel_layouts.find(ruleset.layout)) duel.layout = *layout;
    for (const std::string& deck : decks_for(catalog, ruleset)) {
        if (count_of(duel.decks) < room::most_decks) duel.decks[deck] = *catalog.decks.find(deck);
    }
    add_pictures(duel, folders);
    return checked({id, std::move(duel)});
}

Result<ContentFolders, Message> lay_out_pictures(const room::DuelContent& content, const Path& shipped,
                                                 const Path& data_folder) {
    std::uint64_t hash = 0;
    for (const auto& [name, bytes] : content.pictures)
        hash = scramble(scramble(hash ^ hash_text(name)) ^ hash_text(bytes));
    const Path parent = data_folder / "rooms" / "pictures";
    const Path folder = parent / fmt::format("{:016x}", hash);
    std::error_code ignored;
    for (const auto& [name, bytes] : content.pictures) {
        if (!room::is_picture_name(name)) return message("room.refusal.content", "pictures");
        const Path file = folder / name_of(Folder::cards) / name;
        if (fs::file_size(file, ignored) == bytes.size()) continue;
        if (auto fault = write_file(file, bytes)) return *fault;
    }
    fs::last_write_time(folder, fs::file_time_type::clock::now(), ignored);
    remove_oldest(parent);
    return ContentFolders{shipped, folder};
}

} // namespace baize::net
