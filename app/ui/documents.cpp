#include "app/ui/documents.hpp"

#include "app/io/own_pictures.hpp"
#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/catalog/rewards.hpp"
#include "core/catalog/shared_files.hpp"
#include "core/data/toml.hpp"

namespace baize::ui {

using editor::Origin;
using widgets::Emphasis;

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

void Documents::ask_about_conflict() {
    const auto file = overlays_.empty() ? content_.take_conflict() : std::nullopt;
    if (!file) return;
    overlays_.push(question(words_("filing.conflict_title"), words_("filing.conflict_text", file->name()),
                            {{words_("filing.take_theirs"), [this, file] { content_.discard(*file); }},
                             {words_("filing.keep_mine"), {}, Emphasis::primary}}));
}

} // namespace baize::ui
