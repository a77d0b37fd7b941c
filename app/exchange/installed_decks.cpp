#include "app/exchange/installed_decks.hpp"

#include "app/exchange/found_deck.hpp"
#include "app/io/account.hpp"
#include "core/base/text.hpp"

#include <cstdlib>
#include <set>

namespace baize {
namespace {

namespace fs = std::filesystem;

std::vector<Path> data_folders() {
    std::vector<Path> folders{default_data_folder().parent_path()};
    const char* listed = std::getenv("XDG_DATA_DIRS");
    for (const std::string_view folder :
         split(listed && *listed != '\0' ? listed : "/usr/local/share:/usr/share", ':')) {
        if (Path(folder).is_absolute()) folders.emplace_back(folder);
    }
    return folders;
}

std::vector<Path> entries_of(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        entries.push_back(entry->path());
    return entries;
}

void add_decks(const Path& data, std::vector<InstalledDeck>& decks) {
    for (const Path& file : entries_of(data / "aisleriot/cards")) {
        if (is_svg_name(file.string())) decks.push_back({deck_name_of(file), "GNOME", file});
    }
    for (const Path& folder : entries_of(data / "carddecks")) {
        const auto index = read_file(folder / "index.desktop", megabyte);
        const std::string name = index ? desktop_entry(*index, "Name") : "";
        if (!name.empty()) decks.push_back({name, "KDE", folder});
    }
    for (const char* home : {"PySolFC", "PySolFC/cardsets", "games/pysolfc", "games/pysolfc-cardsets"}) {
        for (const Path& folder : entries_of(data / home)) {
            // Its other sets are of tiles and tarots, which name their suits otherwise.
            const auto has = [&](const std::string& card) {
                std::error_code ignored;
                return fs::exists(folder / (card + ".gif"), ignored) || fs::exists(folder / (card + ".png"), ignored);
            };
            if (has("13d") && !has("14d")) decks.push_back({deck_name_of(folder), "PySolFC", folder});
        }
    }
}

} // namespace

std::vector<InstalledDeck> installed_decks() {
    std::vector<InstalledDeck> decks;
    std::set<Path> seen;
    for (const Path& data : data_folders()) {
        std::error_code ignored;
        if (seen.insert(fs::weakly_canonical(data / "", ignored)).second) add_decks(data, decks);
    }
    std::ranges::sort(decks, {}, [](const InstalledDeck& deck) { return std::pair(lower_case(deck.name), deck.path); });
    return decks;
}

} // namespace baize
