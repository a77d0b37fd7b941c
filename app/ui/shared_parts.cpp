#include "app/ui/shared_parts.hpp"

#include "core/data/toml.hpp"

namespace baize::ui {
namespace {

Value name_in(const std::string& text) {
    const auto tree = parse_toml(text);
    const Value* name = tree ? tree->find("name") : nullptr;
    return name ? *name : Value();
}

// `text`, under the name of `named`, unless its own has been edited since it was `before`.
std::string with_name_of(const std::string& named, const std::string& before, const std::string& text) {
    const Value name = name_in(named);
    return name == Value() || name_in(text) != name_in(before) ? text : with_key(text, "name", name);
}

} // namespace

const std::vector<FileLink>& SharedParts::users(const FileId& file) const {
    if (std::exchange(users_revision_, content_.revision()) != content_.revision()) users_.clear();
    const auto [known, is_new] = users_.try_emplace(file);
    if (is_new && file.folder != Folder::rules) known->second = users_of(content_.catalog(), file);
    return known->second;
}

bool SharedParts::is_unsaved_copy(const FileId& file) const {
    const Drafts::Draft* draft = content_.drafts().find(file);
    return draft && !draft->copy_of.empty();
}

std::optional<FileLink> SharedParts::owner_of(const FileId& copy) const {
    if (!is_unsaved_copy(copy) || users(copy).empty()) return std::nullopt;
    return users(copy).front();
}

std::vector<FileLink> SharedParts::unsaved_copies(const FileId& game) const {
    std::vector<FileLink> copies;
    for (const auto& [file, draft] : content_.drafts().all()) {
        const auto owner = owner_of(file);
        if (owner && owner->file == game) copies.push_back({owner->key, file});
    }
    return copies;
}

FileId SharedParts::stand_in(const FileId& game, const FileId& file) const {
    for (const FileLink& copy : unsaved_copies(game)) {
        if (copy.file.folder == file.folder && content_.drafts().find(copy.file)->copy_of == file.id) return copy.file;
    }
    return file;
}

// Edits that the shared file has already were made for all.
bool SharedParts::changes_all(const FileId& file) const {
    return changed_for_all_.contains(file) || content_.drafts().find(file);
}

bool SharedParts::needs_copy(const FileId& game, const FileId& file) const {
    const auto filed = look_up(content_.catalog(), file);
    if (!filed || std::ranges::count(users(file), game, &FileLink::file) == 0 || changes_all(file)) return false;
    return users(file).size() > 1 || filed->comes_shipped;
}

editor::Sharing SharedParts::sharing(const FileId& game, const FileId& file) const {
    const bool is_copy = is_unsaved_copy(file);
    const FileId shared = is_copy ? FileId{file.folder, content_.drafts().find(file)->copy_of} : file;
    // A skin that the game does not name is the player's own, for all games.
    if (!is_copy && std::ranges::count(users(file), game, &FileLink::file) == 0) return {};
    editor::Sharing sharing{.changes_all = !is_copy && changes_all(file)};
    for (const FileLink& user : users(shared)) {
        if (user.file != game && std::ranges::count(sharing.others, user.file) == 0)
            sharing.others.push_back(user.file);
    }
    return sharing;
}

FileId SharedParts::copy_for(const FileId& game, const FileId& file) const {
    return {file.folder, id_for(game.id, content_.ids_taken(file.folder))};
}

FileId SharedParts::begin_copy(const FileId& game, const FileId& file, const std::string& text) {
    FileId copy = copy_for(game, file);
    const std::string key = key_that_names(file.folder);
    const auto rules = content_.document(game).value_or(editor::Document{});
    content_.begin_copy(copy, file.id, with_name_of(rules.text, text, text));
    content_.amend(game, [&](const std::string& before) { return with_key(before, key, copy.id); });
    return copy;
}

void SharedParts::drop_copy(const FileId& copy) {
    if (const auto owner = owner_of(copy)) {
        const std::string original = content_.drafts().find(copy)->copy_of;
        const std::string saved = content_.saved_text(owner->file);
        // The saved file may name the original by leaving the key out.
        const auto tree = parse_toml(saved);
        const Value* named = tree ? tree->find_path(owner->key) : nullptr;
        const bool saved_names_it = (named ? *named : Value(stand_in_for(copy.folder))) == Value(original);
        content_.amend(owner->file, [&](const std::string& text) {
            const bool is_only_change = saved_names_it && text == with_key(saved, owner->key, copy.id);
            return is_only_change ? saved : with_key(text, owner->key, original);
        });
    }
    content_.drop_copy(copy);
}

void SharedParts::drop_if_unchanged(const FileId& copy) {
    if (!is_unsaved_copy(copy)) return;
    const Drafts::Draft& draft = *content_.drafts().find(copy);
    if (draft.text == draft.base) drop_copy(copy);
}

void SharedParts::edit(const FileId& game, const FileId& file, std::string text) {
    const auto before = content_.document(file);
    if (!before || before->text == text) return;
    const FileId target = needs_copy(game, file) ? begin_copy(game, file, before->text) : stand_in(game, file);
    if (target != file) text = with_name_of(content_.drafts().find(target)->text, before->text, text);
    content_.edit(target, std::move(text));
    drop_if_unchanged(target);
}

bool SharedParts::can_redo_copy(const FileId& game, const FileId& file) const {
    return needs_copy(game, file) && content_.drafts().can_step(copy_for(game, file), 1);
}

void SharedParts::step(const FileId& game, const FileId& file, int by) {
    const bool makes_copy = by > 0 && can_redo_copy(game, file);
    const FileId target = makes_copy ? begin_copy(game, file, content_.saved_text(file)) : file;
    content_.step(target, by);
    drop_if_unchanged(target);
}

void SharedParts::discard(const FileId& file) {
    for (const FileLink& copy : unsaved_copies(file)) drop_copy(copy.file);
    if (is_unsaved_copy(file)) return drop_copy(file);
    content_.discard(file);
}

void SharedParts::choose(const FileId& game, const FileId& file, bool changes_all) {
    const auto edited = content_.document(file);
    if (!edited) return;
    const FileId shared = is_unsaved_copy(file) ? FileId{file.folder, content_.drafts().find(file)->copy_of} : file;
    const std::string begun_as = is_unsaved_copy(file) ? content_.drafts().find(file)->base : content_.saved_text(file);
    discard(file);
    if (changes_all) {
        changed_for_all_.insert(shared);
    } else {
        changed_for_all_.erase(shared);
    }
    if (edited->unsaved) edit(game, shared, with_name_of(content_.saved_text(shared), begun_as, edited->text));
}

} // namespace baize::ui
