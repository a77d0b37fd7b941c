#include "app/ui/drafts.hpp"

#include "app/io/content_folders.hpp"
#include "core/data/json.hpp"
#include "core/data/read.hpp"
#include "core/data/write.hpp"

namespace baize::ui {

namespace fs = std::filesystem;

void describe(Fields& fields, Drafts::Draft& draft) {
    fields.version(1);
    fields.text("base", draft.base);
    fields.text("text", draft.text);
}

namespace {

// Not through `read`, which trims text.
Result<Drafts::Draft, Problems> read_draft(const Path& path) {
    const auto text = read_file(path, 4 * largest_card_set);
    if (!text) return Problems{{{}, 1, {}, text.error()}};
    const auto tree = parse_json(*text);
    const auto draft = tree ? read<Drafts::Draft>(*tree) : Problems{tree.error()};
    if (!draft) return draft.error();
    const Value* base = tree->find("base");
    const Value* edited = tree->find("text");
    if (!base || !edited) return Problems{{{}, 1, base ? "text" : "base", message("problem.missing")}};
    return Drafts::Draft{*base->as<std::string>(), *edited->as<std::string>()};
}

} // namespace

Path Drafts::path_of(const FileId& file) const { return folder_ / name_of(file.folder) / (file.id + ".json"); }

Problems Drafts::restore() {
    Problems problems;
    for (int index = 0; index < count_of(names_of(Folder{})); ++index) {
        const auto kind = static_cast<Folder>(index);
        std::error_code error;
        for (fs::directory_iterator entry(folder_ / name_of(kind), error), end; !error && entry != end;
             entry.increment(error)) {
            if (entry->path().extension() != ".json") continue;
            auto draft = read_draft(entry->path());
            if (!draft) problems.push_back(in_file(draft.error(), entry->path().string()).front());
            if (draft) drafts_[{kind, entry->path().stem().string()}] = *std::move(draft);
        }
    }
    return problems;
}

const Drafts::Draft* Drafts::find(const FileId& file) const {
    const auto found = drafts_.find(file);
    return found == drafts_.end() ? nullptr : &found->second;
}

void Drafts::set(const FileId& file, std::optional<Draft> draft) {
    if (!draft || !draft->from_command_line) unstored_.insert(file);
    draft ? void(drafts_[file] = *std::move(draft)) : void(drafts_.erase(file));
}

std::optional<Message> Drafts::store() {
    std::optional<Message> failure;
    for (const FileId& file : std::exchange(unstored_, {})) {
        std::error_code ignored;
        const Draft* draft = find(file);
        if (!draft) fs::remove(path_of(file), ignored);
        if (draft && !failure) failure = write_file(path_of(file), to_json(write(*draft)) + "\n");
    }
    return failure;
}

void Drafts::note_edit(const FileId& file, const std::string& before, const std::string& after) {
    History<std::string>& history = histories_.try_emplace(file, before).first->second;
    if (!in_gesture_.insert(file).second && history.cursor() > 0) {
        history.seek(history.cursor() - 1);
    } else if (history.now() != before) {
        // It was changed outside.
        history.push(before);
    }
    history.push(after);
}

bool Drafts::can_step(const FileId& file, int by) const {
    const auto found = histories_.find(file);
    return found != histories_.end() && found->second.can_step(by);
}

std::optional<std::string> Drafts::step(const FileId& file, int by) {
    end_gesture();
    if (!can_step(file, by)) return std::nullopt;
    History<std::string>& history = histories_.at(file);
    history.seek(history.cursor() + by);
    return history.now();
}

} // namespace baize::ui
