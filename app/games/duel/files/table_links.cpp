#include "app/games/duel/files/table_links.hpp"

#include "core/base/rng.hpp"
#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "core/data/read.hpp"
#include "core/data/write.hpp"

namespace baize {
namespace {

namespace fs = std::filesystem;

// Each is looked at twice a second.
constexpr int most_watched_pictures = 500;

struct StoredColumn {
    std::string heading;
    Column column = Column::none;
};

struct StoredLink {
    std::string file;
    TableChoices choices; // but for its columns
    std::vector<StoredColumn> columns;
    std::vector<duel::Word> pictures;
    std::string stamp;
};

void describe(Fields& fields, StoredColumn& stored) {
    fields.text("heading", stored.heading);
    fields.choice("column", stored.column);
}

void describe(Fields& fields, StoredLink& stored) {
    fields.version(1);
    fields.text("file", stored.file);
    fields.text("encoding", stored.choices.encoding);
    fields.text("sheet", stored.choices.sheet);
    fields.limit("level", stored.choices.level, duel::level_range, "none");
    fields.flag("skips_faults", stored.choices.skips_faults);
    fields.list("columns", stored.columns, {0, INT16_MAX});
    fields.list("pictures", stored.pictures, {0, most_watched_pictures});
    fields.text("stamp", stored.stamp);
}

Result<TableLink, Problems> read_link(const Path& path) {
    const auto text = read_file(path, largest_data_file);
    if (!text) return Problems{{{}, 1, {}, text.error()}};
    const auto tree = parse_json(*text);
    const auto stored = tree ? read<StoredLink>(*tree) : Problems{tree.error()};
    if (!stored) return stored.error();
    TableLink link{stored->file, stored->choices, {}, stored->stamp};
    // As the first links have it.
    if (link.choices.encoding == "any") link.choices.encoding.clear();
    for (const auto& [heading, column] : stored->columns) link.choices.columns[lower_case(heading)] = column;
    link.pictures.reserve(stored->pictures.size());
    for (const duel::Word& picture : stored->pictures) link.pictures.emplace_back(picture.text);
    return link;
}

} // namespace

std::string TableLink::stamp_now() const {
    std::uint64_t mixed = 0;
    const auto add = [&](const Path& path) {
        std::error_code ignored;
        mixed = scramble(mixed + fs::last_write_time(path, ignored).time_since_epoch().count());
        mixed = scramble(mixed + fs::file_size(path, ignored));
    };
    add(file);
    std::ranges::for_each(pictures, add);
    return std::to_string(mixed);
}

Path links_folder(const ContentFolders& folders) { return folders.user.parent_path() / "links"; }

TableLink link_to(const CardTable& table, const CardImport& plan) {
    std::error_code ignored;
    TableLink link{fs::absolute(table.file, ignored).lexically_normal(), table.choices, plan.awaited};
    link.pictures.reserve(plan.awaited.size() + plan.pictures.size());
    for (const auto& picture : plan.pictures) link.pictures.push_back(picture.second);
    link.pictures.resize(std::min(count_of(link.pictures), most_watched_pictures));
    link.stamp = link.stamp_now();
    return link;
}

std::map<std::string, TableLink> read_links(const ContentFolders& folders, Problems& problems) {
    std::map<std::string, TableLink> links;
    std::error_code error;
    for (fs::directory_iterator entry(links_folder(folders), error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() != ".json") continue;
        auto link = read_link(entry->path());
        if (link)
            links[entry->path().stem().string()] = *std::move(link);
        else
            std::ranges::copy(in_file(link.error(), entry->path().string()), std::back_inserter(problems));
    }
    return links;
}

std::optional<Message> write_link(const ContentFolders& folders, const std::string& set, const TableLink& link) {
    StoredLink stored{link.file.string(), link.choices, {}, {}, link.stamp};
    stored.columns.reserve(link.choices.columns.size());
    for (const auto& [heading, column] : link.choices.columns) stored.columns.push_back({heading, column});
    stored.pictures.reserve(link.pictures.size());
    for (const Path& picture : link.pictures) stored.pictures.push_back({picture.string()});
    return write_file(links_folder(folders) / (set + ".json"), to_json(write(stored)) + "\n");
}

void remove_link(const ContentFolders& folders, const std::string& set) {
    std::error_code ignored;
    fs::remove(links_folder(folders) / (set + ".json"), ignored);
}

} // namespace baize
