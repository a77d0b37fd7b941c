#include "app/ui/documents.hpp"

#include "app/io/own_pictures.hpp"
#include "app/ui/sheets/name_sheet.hpp"
#include "app/ui/sheets/new_game_sheet.hpp"
#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/catalog/rewards.hpp"
#include "core/catalog/shared_files.hpp"
#include "core/data/toml.hpp"
#include "core/profile/series.hpp"

namespace baize::ui {

using editor::Origin;
using widgets::Emphasis;

namespace {

// A copy of a ruleset takes neither the original's place in the lobby nor the keys that only one may have.
std::string text_for_copy(const Catalog& catalog, const FileId& original, const std::string& text) {
    const GameKind* kind = original.folder == Folder::rules ? kind_of_ruleset(catalog, original.id) : nullptr;
    const auto tree = parse_toml(text);
    if (!kind || !tree) return text;
    std::vector<std::string_view> keys = kind->keys_not_copied;
    keys.emplace_back("order");
    const Value defaults = kind->ruleset().defaults(*tree);
    Value copy = *tree;
    Value dropped = Value::Table();
    for (const std::string_view key : keys) {
        const Value* usual = defaults.find(key);
        if (!usual || !tree->find(key)) continue;
        copy.set_path(key, *usual);
        dropped.set_path(key, *usual);
    }
    return patch_toml(text, *tree, copy, dropped);
}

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

// A challenge that had the id of a series' step would not be loaded.
std::vector<std::string> ids_not_for_naming(const Content& content, Folder folder) {
    std::vector<std::string> ids = content.ids_taken(folder);
    if (folder != Folder::challenges) return ids;
    for (const Slot& slot : slots_of_steps(content)) {
        if (slot.kind == SlotKind::challenge) ids.push_back(slot.name);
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

std::string Documents::skin_in_use(SkinPart part) const {
    const Settings& settings = player_.settings();
    const std::string own = midend_.screen() && games_choose_skins ? midend_.screen()->own_skin() : "";
    std::string picked;
    if (part != SkinPart::faces && !shows_whole_skin) picked = part == SkinPart::back ? settings.back : settings.table;
    for (const std::string& id : {own, picked, settings.skin}) {
        if (content_.catalog().find<Skin>(id)) return id;
    }
    return std::string(Settings::default_skin);
}

FileId Documents::rules_in_use() const { return {Folder::rules, midend_.ruleset_id()}; }

FileId Documents::game_naming(const FileId& file) const {
    return file.folder == Folder::skins && !games_choose_skins ? FileId{} : rules_in_use();
}

std::string Documents::name_of(const FileId& file) const {
    const Pieces* pieces = pieces_in(file.folder);
    if (auto name = pieces ? pieces->name_of(file) : std::nullopt) return *std::move(name);
    const auto filed = look_up(content_.catalog(), file);
    return filed ? words_.name(filed->name) : file.id;
}

// In this language alone: the others would still be the old name.
std::string Documents::text_named(const std::string& text, const std::string& name) const {
    return with_key(text, "name", Value::Table{{writing_language(words_), name}});
}

bool Documents::is_valid(const FileId& file) const {
    const auto document = content_.document(file);
    if (!document || std::ranges::count(content_.catalog().problems, document->path, &Problem::file) > 0) return false;
    return std::ranges::all_of(parts_.unsaved_copies(file), [&](const FileLink& copy) { return is_valid(copy.file); });
}

void Documents::use(const FileId& file) {
    // A challenge names its game, and not the other way round.
    if (file.folder == Folder::challenges) return;
    const Catalog& catalog = content_.catalog();
    // A designer's own rewards stay open to the designer.
    const Skin* skin = file.folder == Folder::skins ? catalog.find<Skin>(file.id) : nullptr;
    if (skin && look_up(catalog, file)->source->shipped && is_locked(*skin, catalog, player_.store().unlocks()))
        return toasts_.show({not_earned_text(*skin, catalog, words_), widgets::Icon::lock});
    const FileId played = rules_in_use();
    const bool has_own_skin = midend_.screen() && games_choose_skins && !midend_.screen()->own_skin().empty();
    if (file.folder == Folder::rules) {
        midend_.go_on_as(file.id);
    } else if (file.folder == Folder::skins && !has_own_skin) {
        Settings settings = player_.settings();
        settings.use_whole_skin(file.id);
        player_.change(settings);
    } else if (const auto rules = content_.document(played)) {
        content_.edit(played, with_key(rules->text, key_that_names(file.folder), file.id));
    }
}

std::optional<Message> Documents::write_in_place(const FileId& file) {
    for (const FileLink& copy : parts_.unsaved_copies(file)) {
        if (auto failure = write_in_place(copy.file)) return failure;
    }
    if (file.folder == Folder::skins && parts_.is_unsaved_copy(file)) {
        const auto text = with_own_pictures(content_.folders(), file.id, content_.drafts().find(file)->text);
        if (!text) return text.error();
        content_.edit(file, *text);
    }
    const auto owner = parts_.owner_of(file);
    const auto saved = content_.save(file);
    if (!saved) return saved.error();
    toasts_.tell(words_("editor.saved", saved->string()));
    if (!owner) return std::nullopt;
    // The game's other edits stay unsaved.
    return content_.rewrite(owner->file, [&](const std::string& text) { return with_key(text, owner->key, file.id); });
}

bool Documents::save_in_place(const FileId& file) {
    const auto failure = write_in_place(file);
    if (failure) toasts_.warn(words_(*failure));
    return !failure;
}

void Documents::save(const FileId& file) {
    const auto document = content_.document(file);
    if (!document || !document->unsaved) return;
    // The copy is of no use until the game names it.
    if (const auto owner = parts_.owner_of(file)) {
        const auto game = content_.document(owner->file);
        if (game && game->origin == Origin::shipped) return save(owner->file);
    }
    if (!is_valid(file)) return toasts_.warn(words_("filing.mend_first"));
    if (document->origin != Origin::shipped) return void(save_in_place(file));
    overlays_.push(question(words_("filing.shipped_title"), words_("filing.shipped_text", name_of(file)),
                            {{words_("dialog.cancel")},
                             {words_("filing.override"), [this, file] { save_in_place(file); }},
                             {words_("filing.save_copy"), [this, file] { copy(file); }, Emphasis::primary}}));
}

void Documents::discard(const FileId& file) {
    overlays_.push(question(words_("filing.discard_title"), words_("filing.discard_text", name_of(file)),
                            {{words_("dialog.cancel")},
                             {words_("editor.discard"), [this, file] { parts_.discard(file); }, Emphasis::primary}}));
}

Result<FileId, Message> Documents::write_copy(const FileId& file, const std::string& name) {
    const auto document = content_.document(file);
    if (!document) return message("filing.gone", file.name());
    const FileId copy{file.folder, id_for(name, ids_not_for_naming(content_, file.folder))};
    Result<std::string, Message> text = text_named(text_for_copy(content_.catalog(), file, document->text), name);
    if (file.folder == Folder::skins) text = with_own_pictures(content_.folders(), copy.id, *text);
    if (!text) return text.error();
    for (const FileLink& part : parts_.unsaved_copies(file)) {
        const auto written = write_copy(part.file, name);
        if (!written) return written.error();
        text = with_key(*text, part.key, written->id);
    }
    if (auto failure = content_.write(copy, *text)) return *failure;
    return copy;
}

// The unsaved edits go to the copy, and the original is left as it was saved.
std::optional<Message> Documents::make_copy(const FileId& file, const std::string& name) {
    const auto copy = write_copy(file, name);
    if (!copy) return copy.error();
    parts_.discard(file);
    toasts_.tell(words_("editor.saved", (content_.folders().user / copy->name()).make_preferred().string()));

    // A game of the user's that had nothing unsaved should not be left with something.
    const FileId rules = rules_in_use();
    const auto before = content_.document(rules);
    use(*copy);
    if (before && before->origin == Origin::own && !before->unsaved && content_.drafts().find(rules))
        save_in_place(rules);
    return std::nullopt;
}

// If the user has already given it a name of their own, that is the one.
std::string Documents::name_for_copy(const FileId& file) const {
    const auto saved = parse_toml(content_.saved_text(file));
    const auto edited = parse_toml(content_.document(file).value_or(editor::Document{}).text);
    const bool renamed = saved && edited && edited->find("name") &&
                         (!saved->find("name") || *saved->find("name") != *edited->find("name"));
    return renamed ? name_of(file) : words_("filing.copy_name", name_of(file));
}

void Documents::copy(const FileId& file) {
    if (!content_.document(file)) return toasts_.warn(words_("filing.gone", file.name()));
    if (!is_valid(file)) return toasts_.warn(words_("filing.mend_first"));
    if (Pieces* pieces = pieces_in(file.folder)) return pieces->run(editor::FileAction::copy, file);
    overlays_.push(name_sheet(
        words_, {words_("editor.copy"), words_("filing.copy_text"), name_for_copy(file),
                 [this, file](const std::string& name, const std::string&) { return make_copy(file, name); }}));
}

std::optional<Message> Documents::give_name(const FileId& file, const std::string& name) {
    if (parts_.is_unsaved_copy(file)) return make_copy(file, name);
    const auto document = content_.document(file);
    if (!document) return message("filing.gone", file.name());
    std::vector<std::string> taken = ids_not_for_naming(content_, file.folder);
    std::erase(taken, file.id);
    const FileId renamed{file.folder, id_for(name, taken)};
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

void Documents::new_game(const std::function<void()>& opened) {
    const auto make = [this, opened](const std::string& name, const std::string& base) -> std::optional<Message> {
        const FileId game{Folder::rules, id_for(name, content_.ids_taken(Folder::rules))};
        const FileId original{Folder::rules, base};
        if (content_.saved_text(original).empty()) return message("filing.gone", original.name());
        const std::string text = text_for_copy(content_.catalog(), original, content_.saved_text(original));
        if (auto failure = content_.write(game, text_named(text, name))) return failure;
        // Without a start sheet, since it is the rules that the user has come for.
        if (const GameKind* kind = kind_of_ruleset(content_.catalog(), game.id)) {
            const Problems problems = midend_.frontend_of(*kind).start_unasked(game.id, std::nullopt);
            if (!problems.empty()) toasts_.warn(words_(problems.front().what));
        }
        opened();
        return std::nullopt;
    };
    if (auto sheet = new_game_sheet(content_, player_, midend_, make)) overlays_.push(*std::move(sheet));
}

void Documents::ask_about_conflict() {
    const auto file = overlays_.empty() ? content_.take_conflict() : std::nullopt;
    if (!file) return;
    overlays_.push(question(words_("filing.conflict_title"), words_("filing.conflict_text", file->name()),
                            {{words_("filing.take_theirs"), [this, file] { content_.discard(*file); }},
                             {words_("filing.keep_mine"), {}, Emphasis::primary}}));
}

} // namespace baize::ui
