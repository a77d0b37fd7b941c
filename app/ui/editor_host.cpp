#include "app/ui/editor_host.hpp"

#include "app/paint/skin_art.hpp"
#include "app/ui/exchange/exchange.hpp"
#include "app/ui/pictures.hpp"
#include "core/catalog/references.hpp"

namespace baize::ui {

Problems EditorHost::problems() const {
    Problems problems = content_.problems();
    const auto& skins = catalog().all<Skin>().entries;
    for (const Problem& problem : around_.pictures.problems()) {
        const auto skin = skins.find(documents_.skin_in_use(part_with_key(problem.key)));
        if (skin != skins.end()) problems.push_back(locate({problem}, skin->second).front());
    }
    std::ranges::copy(around_.midend.edit_refused(), std::back_inserter(problems));
    return problems;
}

FileId EditorHost::in_use(Folder folder) const {
    if (folder == Folder::skins) return {folder, documents_.skin_in_use()};
    if (folder == Folder::rules) return documents_.rules_in_use();
    const Filed* rules = look_up(catalog(), documents_.rules_in_use());
    for (const FileLink& part : rules ? rules->links : std::vector<FileLink>()) {
        if (part.file.folder == folder) return part.file;
    }
    return {folder, ""};
}

void EditorHost::draw_picture(Picture picture, Rect rect) { around_.pictures.draw_card(picture, rect, rect.width()); }

std::optional<Vec2> EditorHost::size_of_picture(const std::string& name) {
    if (const std::pair now(name, content_.disk_revision()); std::exchange(measured_, now) != now) {
        Problems ignored;
        const auto art =
            load_table_picture({.image = name}, content_.folders(), Showing::covering({1, 1}, {}), ignored);
        measured_size_ = art ? std::optional(art->size) : std::nullopt;
    }
    return measured_size_;
}

std::optional<editor::Document> EditorHost::document(const FileId& file) const {
    auto document = content_.document(file);
    if (const auto edited = edits_.find(file); document && edited != edits_.end()) document->text = edited->second;
    if (document && documents_.parts().can_redo_copy(documents_.game_naming(file), file)) document->can_redo = true;
    return document;
}

void EditorHost::end_gesture() {
    if (const auto failure = content_.end_gesture()) around_.toasts.warn(words()(*failure));
}

void EditorHost::run(editor::FileAction action, const FileId& file) {
    later([this, action, file] { carry_out(action, file); });
}

void EditorHost::create(Folder folder, const std::string& name, std::string text,
                        std::function<void(const FileId&)> made) {
    later([this, folder, name, text = std::move(text), made = std::move(made)] {
        const FileId file = documents_.file_named(folder, name);
        if (const auto failure = content_.write(file, text)) return around_.toasts.warn(words()(*failure));
        made(file);
    });
}

void EditorHost::carry_out(editor::FileAction action, const FileId& file) {
    using editor::FileAction;
    switch (action) {
    case FileAction::undo: return documents_.parts().step(documents_.game_naming(file), file, -1);
    case FileAction::redo: return documents_.parts().step(documents_.game_naming(file), file, 1);
    case FileAction::edit_for_all: return documents_.parts().choose(documents_.game_naming(file), file, true);
    case FileAction::edit_for_one: return documents_.parts().choose(documents_.game_naming(file), file, false);
    case FileAction::save: return documents_.save(file);
    case FileAction::discard: return documents_.discard(file);
    case FileAction::copy: return documents_.copy(file);
    case FileAction::rename: return documents_.rename(file);
    case FileAction::remove: return documents_.remove(file);
    case FileAction::revert: return documents_.revert(file);
    case FileAction::use: return documents_.use(file);
    case FileAction::new_game: return documents_.new_game([] {});
    case FileAction::export_pack: return around_.file_actions.export_pack(documents_.rules_in_use().id);
    case FileAction::import_pack: return around_.file_actions.import_pack();
    case FileAction::choose_back: return around_.file_actions.choose_back(file);
    case FileAction::choose_table: return around_.file_actions.choose_table(file);
    case FileAction::choose_symbols: return around_.file_actions.choose_symbols(file);
    case FileAction::choose_font: return around_.file_actions.choose_font(file);
    case FileAction::choose_courts: return around_.file_actions.choose_courts(file);
    case FileAction::import_other:
    case FileAction::export_other:
    case FileAction::linked_tables:
        if (Pieces* pieces = documents_.pieces_in(file.folder)) return pieces->run(action, file);
        return action == FileAction::import_other ? around_.exchange.import_skin()
                                                  : around_.exchange.export_skin(file.id);
    }
}

void EditorHost::end_frame() {
    for (auto& [file, text] : std::exchange(edits_, {})) documents_.edit(file, std::move(text));
    for (const auto& act : std::exchange(asked_, {})) {
        if (around_.midend.sitting()) act();
        widgets::kit().wake_in(0);
    }
}

} // namespace baize::ui
