// Naming, renaming and deleting files, and mending whatever knows them by their ids.
#include "app/ui/documents.hpp"
#include "app/ui/sheets/name_sheet.hpp"
#include "core/base/text.hpp"
#include "core/catalog/shared_files.hpp"
#include "core/data/toml.hpp"
#include "core/profile/series.hpp"

namespace baize::ui {

using widgets::Emphasis;

namespace {

// Also those that name it only as they are saved, since their edits may yet be discarded.
std::vector<FileLink> users_saved_or_edited(const Content& content, const FileId& file) {
    std::vector<FileLink> users = users_of(content.catalog(), file);
    for (const FileId& edited : content.unsaved()) {
        const Filed* filed = look_up(content.catalog(), edited);
        const auto saved = parse_toml(content.saved_text(edited));
        if (!filed || !saved) continue;
        const auto links = filed->kind->check(content.catalog(), *saved);
        if (!links) continue;
        for (const FileLink& link : *links) {
            const auto is_listed = [&](const FileLink& user) { return user.file == edited && user.key == link.key; };
            if (link.file == file && std::ranges::none_of(users, is_listed)) users.push_back({link.key, edited});
        }
    }
    return users;
}

// A file's saved text and its edits may name different files, and each keeps any other choice.
std::optional<Message> redirect_users(Content& content, const std::vector<FileLink>& users, const std::string& from,
                                      const std::string& to) {
    for (const FileLink& user : users) {
        auto failure = content.rewrite(user.file, [&](const std::string& text) {
            const auto tree = parse_toml(text);
            const Value* named = tree ? tree->find_path(user.key) : nullptr;
            return named && *named == Value(from) ? with_key(text, user.key, to) : text;
        });
        if (failure) return failure;
    }
    return std::nullopt;
}

std::vector<Slot> slots_of_steps(const Content& content) {
    std::vector<Slot> slots;
    for (const ChallengeSeries& series : all_series(content.catalog(), content.words())) {
        for (const ChallengeStep& step : series.steps) slots.push_back(step.slot);
    }
    return slots;
}

// A challenge with a step's id would not be loaded, and one with a deleted one's would get its stars and its save.
std::vector<std::string> ids_of_challenges(const Content& content, Player& player) {
    std::vector<Slot> slots = slots_of_steps(content);
    std::ranges::transform(player.history(), std::back_inserter(slots), &GameResult::slot);
    std::ranges::transform(player.saves(), std::back_inserter(slots), &SaveSummary::slot);
    std::vector<std::string> ids;
    for (const Slot& slot : slots) {
        if (slot.kind != SlotKind::challenge) continue;
        ids.push_back(slot.name);
        // Its series has this id, if it is a step.
        const std::size_t dash = slot.name.rfind('-');
        if (dash != std::string::npos && parse_number<int>(slot.name.substr(dash + 1)))
            ids.push_back(slot.name.substr(0, dash));
    }
    return ids;
}

// A challenge's id is made of its file's, so a rename takes some steps away and adds them again in the same order.
void move_renamed_steps(Player& player, const std::vector<Slot>& before, const std::vector<Slot>& after) {
    const auto without = [](std::vector<Slot> slots, const std::vector<Slot>& others) {
        std::erase_if(slots, [&](const Slot& slot) { return std::ranges::count(others, slot) > 0; });
        return slots;
    };
    const std::vector<Slot> gone = without(before, after);
    const std::vector<Slot> added = without(after, before);
    for (int i = 0; i < std::min(count_of(gone), count_of(added)); ++i)
        player.store().rename_slot(gone[i], added[i].name);
    player.forget();
}

} // namespace

FileId Documents::file_named(Folder folder, const std::string& name, const std::string& own_id) const {
    std::vector<std::string> taken = content_.ids_taken(folder);
    if (folder == Folder::challenges)
        std::ranges::copy(ids_of_challenges(content_, player_), std::back_inserter(taken));
    std::erase(taken, own_id);
    return {folder, id_for(name, taken)};
}

std::optional<Message> Documents::give_name(const FileId& file, const std::string& name) {
    if (parts_.is_unsaved_copy(file)) return make_copy(file, name);
    const auto document = content_.document(file);
    if (!document) return message("filing.gone", file.name());
    const FileId renamed = file_named(file.folder, name, file.id);
    const std::vector<FileLink> users = users_saved_or_edited(content_, file);
    const std::vector<Slot> steps = slots_of_steps(content_);
    const std::string saved = content_.saved_text(file);
    const std::string edited = text_named(document->text, name);
    if (auto failure = content_.write(renamed, saved.empty() ? edited : text_named(saved, name))) return failure;
    content_.edit(renamed, edited);
    if (renamed == file) return std::nullopt;

    if (auto failure = redirect_users(content_, users, file.id, renamed.id)) return failure;
    if (file.folder == Folder::rules) midend_.rename(file.id, renamed.id, {{writing_language(words_), name}});
    if (file.folder == Folder::skins) {
        Settings settings = player_.settings();
        for (std::string* id : {&settings.skin, &settings.back, &settings.table}) {
            if (*id == file.id) *id = renamed.id;
        }
        player_.change(settings);
    }
    content_.discard(file);
    if (auto failure = content_.remove(file)) return failure;
    if (file.folder == Folder::challenges) move_renamed_steps(player_, steps, slots_of_steps(content_));
    return std::nullopt;
}

void Documents::rename(const FileId& file) {
    const char* text = file.folder == Folder::rules ? "filing.rename_game_text" : "filing.rename_text";
    overlays_.push(name_sheet(
        words_, {words_("editor.rename"), words_(text), name_of(file),
                 [this, file](const std::string& name, const std::string&) { return give_name(file, name); }}));
}

void Documents::move_to_trash(const FileId& file) {
    const std::vector<FileLink> copies = parts_.unsaved_copies(file);
    if (const auto failure = content_.remove(file)) return toasts_.warn(words_(*failure));
    for (const FileLink& copy : copies) content_.remove(copy.file);
    toasts_.tell(words_("filing.in_trash", content_.folders().trash().string()));
}

void Documents::remove(const FileId& file) {
    if (Pieces* pieces = pieces_in(file.folder)) return pieces->run(editor::FileAction::remove, file);
    if (parts_.is_unsaved_copy(file)) return discard(file);
    const FileId played = rules_in_use();
    const std::vector<FileLink> users = users_saved_or_edited(content_, file);
    std::vector<std::string> names(users.size());
    std::ranges::transform(users, names.begin(), [&](const FileLink& user) { return name_of(user.file); });
    const std::string title = words_("filing.remove_title", name_of(file));
    const std::string used_by = users.empty() ? words_("filing.unused") : words_("filing.used_by", joined(names, ", "));
    if (file.folder == Folder::rules && !users.empty())
        return overlays_.push(
            question(title, used_by + "\n" + words_("filing.still_needed"), {{words_("dialog.cancel")}}));

    const auto remove = [this, file, users, played] {
        if (const auto failure = redirect_users(content_, users, file.id, stand_in_for(file.folder)))
            return toasts_.warn(words_(*failure));
        move_to_trash(file);
        if (file == played) midend_.close();
    };
    const std::string consequence = users.empty() ? "" : " " + words_("filing.falls_back");
    overlays_.push(question(title, used_by + consequence + "\n" + words_("filing.trash_text"),
                            {{words_("dialog.cancel"), {}, Emphasis::primary}, {words_("editor.remove"), remove}}));
}

void Documents::revert(const FileId& file) {
    overlays_.push(question(words_("filing.revert_title", name_of(file)), words_("filing.trash_text"),
                            {{words_("dialog.cancel"), {}, Emphasis::primary},
                             {words_("editor.revert"), [this, file] { move_to_trash(file); }}}));
}

} // namespace baize::ui
