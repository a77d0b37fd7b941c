// Files that are made from others: copies, and new games.
#include "app/io/own_pictures.hpp"
#include "app/ui/documents.hpp"
#include "app/ui/sheets/new_game_sheet.hpp"
#include "core/data/toml.hpp"

namespace baize::ui {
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

} // namespace

Result<FileId, Message> Documents::write_copy(const FileId& file, const std::string& name) {
    const auto document = content_.document(file);
    if (!document) return message("filing.gone", file.name());
    const FileId copy = file_named(file.folder, name);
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
    if (before && before->origin == editor::Origin::own && !before->unsaved && content_.drafts().find(rules))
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

void Documents::new_game(const std::function<void()>& opened) {
    const auto make = [this, opened](const std::string& name, const std::string& base) -> std::optional<Message> {
        const FileId game = file_named(Folder::rules, name);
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

} // namespace baize::ui
