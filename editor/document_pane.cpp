#include "editor/document_pane.hpp"

#include "core/base/text.hpp"
#include "core/catalog/game_kind.hpp"
#include "core/catalog/shared_files.hpp"
#include "core/data/read.hpp"
#include "editor/panel.hpp"
#include "widgets/buttons.hpp"
#include "widgets/entry.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

constexpr float footer_height = 79;

Problems problems_in(const Document& document, const Host& host) {
    Problems problems = host.problems();
    std::erase_if(problems, [&](const Problem& problem) { return problem.file != document.path; });
    return problems;
}

// What decides play comes straight after the name. The balance lab has no use for the rest.
bool show_rules(const std::vector<Field>& fields, const Inspector& inspector, const Pages& pages, bool play_only) {
    std::array<std::vector<Field>, 3> parts;
    for (const Field& field : fields)
        parts[field.key == "name" ? 0 : pages.decides_play(field) ? 1 : 2].push_back(field);
    if (play_only) return inspector.show(parts[1]);
    bool changed = inspector.show(parts[0]);
    changed = inspector.show(parts[1]) || changed;
    if (!parts[2].empty()) section(inspector.words("editor.presentation"));
    return inspector.show(parts[2]) || changed;
}

// Shows the document's own values even where they are invalid together, so that they can be mended here.
void show_fields(const Page& page, const FileId& file, const Document& document, Host& host,
                 const Spotlight& spotlight) {
    const auto tree = parse_toml(document.text);
    if (!tree) return paragraph(host.words()("editor.mend_outside"), {Font::body, palette::danger});
    const FileKind* own_kind = host.sitting().game->kind().files_in(file.folder);
    const FileKind& kind = own_kind ? *own_kind : skin_files();
    const Inspector inspector{host.words(),
                              host.catalog(),
                              page.fields,
                              problems_in(document, host),
                              spotlight,
                              page.panel->warnings(host),
                              kind.defaults(*tree),
                              page.hides_idle_keys};
    const auto revision = kind.revise(*tree, [&](std::vector<Field> fields) {
        std::erase_if(fields, [&](const Field& field) { return std::ranges::count(page.drawn_keys, field.key) > 0; });
        if (file.folder != Folder::rules) return inspector.show(fields);
        return show_rules(fields, inspector, host.pages(), page.tab == Tab::balance);
    });
    if (revision && revision->before != revision->after)
        host.edit(file, patch_toml(document.text, revision->before, revision->after, inspector.defaults));
}

void file_chooser(const Page& page, FileId file, Host& host) {
    const Inspector inspector{host.words(), host.catalog(), "editor"};
    if (inspector.show({{page.fields, Field::Reference{&file.id, name_of(file.folder)}}}))
        host.run(FileAction::use, file);
}

void sharing_row(const FileId& file, Host& host) {
    Sharing sharing = host.sharing(file);
    if (sharing.others.empty()) return;
    const Words& words = host.words();
    labelled(words("editor.change_all"), px(42));
    move_to(vec(ImGui::GetCursorScreenPos()) + px(0, 4));
    if (toggle("editor.change_all", sharing.changes_all))
        host.run(sharing.changes_all ? FileAction::edit_for_all : FileAction::edit_for_one, file);
    if (!sharing.changes_all) return paragraph(words("editor.changes_one"), note);
    std::vector<std::string> names;
    for (const FileId& other : sharing.others) {
        if (const auto filed = look_up(host.catalog(), other)) names.push_back(words.name(filed->name));
    }
    paragraph(words("editor.changes_all", joined(names, "; ")), {Font::small, palette::accent});
}

void picture_buttons(const FileId& file, Host& host) {
    section(host.words()("editor.your_own"));
    for (const auto& [key, action] : {std::pair("editor.choose_back", FileAction::choose_back),
                                      {"editor.choose_table", FileAction::choose_table},
                                      {"editor.choose_font", FileAction::choose_font},
                                      {"editor.choose_symbols", FileAction::choose_symbols},
                                      {"editor.choose_courts", FileAction::choose_courts}}) {
        if (flowing_button(key, {host.words()(key)})) host.run(action, file);
    }
    gap(4);
}

void exchange_buttons(const FileId& file, Host& host) {
    const bool skin = file.folder == Folder::skins;
    const std::string_view chosen = button_row(
        {{"editor.import",
          {host.words()("editor.import"), Icon::folder, Emphasis::normal, true,
           host.words()(skin ? "editor.import_skin_tip" : "editor.import_cards_tip")}},
         {"editor.export",
          {host.words()("editor.export"), Icon::save, Emphasis::normal, true, host.words()("editor.export_tip")}}});
    if (chosen == "editor.import") host.run(FileAction::import_other, file);
    if (chosen == "editor.export") host.run(FileAction::export_other, file);
}

void file_menu(const FileId& file, const Document& document, Host& host) {
    const Words& words = host.words();
    if (button("editor.menu", {.icon = Icon::more, .tip = words("editor.menu")})) open_menu("editor.menu");
    if (!begin_menu("editor.menu", px(220))) return;
    const auto offer = [&](const char* key, Icon icon, FileAction action, bool enabled = true) {
        if (menu_item(key, words(key), icon, {}, enabled)) host.run(action, file);
    };
    offer("editor.new_game", Icon::plus, FileAction::new_game);
    offer("editor.export_pack", Icon::save, FileAction::export_pack);
    offer("editor.import_pack", Icon::folder, FileAction::import_pack);
    if (file.folder == Folder::cards) offer("table.links", Icon::eye, FileAction::linked_tables);
    menu_rule();
    offer("editor.copy", Icon::copy, FileAction::copy);
    if (file.folder != Folder::cards)
        offer("editor.rename", Icon::sliders, FileAction::rename, document.origin == Origin::own);
    offer("editor.discard", Icon::undo, FileAction::discard, document.unsaved);
    offer("editor.revert", Icon::restart, FileAction::revert, document.origin == Origin::overridden);
    offer("editor.remove", Icon::close, FileAction::remove, document.origin == Origin::own);
    end_menu();
}

void footer(Rect rect, const FileId& file, const Document& document, Host& host) {
    const Words& words = host.words();
    fill(Rect::at(rect.min, {rect.width(), 1}), palette::line);
    const Region region("footer", rect, px(8, 10));
    const Rect name = reserve({room_across() - px(6), px(16)});
    const char* origin = document.origin == Origin::own       ? "editor.own"
                         : document.origin == Origin::shipped ? "editor.shipped"
                                                              : "editor.overridden";
    const std::string state = words(document.unsaved ? "editor.unsaved" : origin);
    draw_name({name.min, name.max - Vec2{text_size(state, Font::small).x + px(6), 0}}, file.name(), note);
    tooltip(document.path);
    draw_text(name, state, {Font::small, document.unsaved ? palette::accent : palette::muted, 1});

    if (button("editor.undo", {{}, Icon::undo, Emphasis::normal, document.can_undo, words("editor.undo")}))
        host.run(FileAction::undo, file);
    ImGui::SameLine();
    if (button("editor.redo", {{}, Icon::redo, Emphasis::normal, document.can_redo, words("editor.redo")}))
        host.run(FileAction::redo, file);
    ImGui::SameLine();
    const Emphasis emphasis = document.unsaved ? Emphasis::primary : Emphasis::normal;
    const float width = room_across() - width_of({}) - px(14);
    if (button("editor.save",
               {words("editor.save"), Icon::save, emphasis, document.unsaved, words("editor.save_tip"), width}))
        host.run(FileAction::save, file);
    ImGui::SameLine();
    file_menu(file, document, host);
}

} // namespace

void document_pane(const Page& page, Rect rect, Host& host, const Spotlight& spotlight) {
    const FileId file = host.pages().document_of(page, host);
    const auto document = host.document(file);
    const float bottom = rect.max.y - px(footer_height);
    {
        const Region region(std::string(name_of(page.tab)).c_str(), {rect.min, {rect.max.x - px(2), bottom}}, px(8, 8));
        const bool is_chosen = page.panel->choose_document(host);
        if (is_chosen && !document) return;
        if (!is_chosen && file.folder != Folder::rules && file.folder != Folder::cards) file_chooser(page, file, host);
        sharing_row(file, host);
        if (file.folder == Folder::skins || file.folder == Folder::cards) exchange_buttons(file, host);
        if (!document) return paragraph(host.words()("editor.no_file", file.id), {Font::body, palette::muted});
        if (file.folder == Folder::skins) picture_buttons(file, host);
        if (!page.panel->form(host, problems_in(*document, host), spotlight))
            show_fields(page, file, *document, host, spotlight);
    }
    footer({{rect.min.x, bottom}, rect.max}, file, *document, host);
}

void document_keys(const FileId& file, Host& host, bool undoes) {
    if (pressed_with_control(Key::s)) host.run(FileAction::save, file);
    // A text field has an undo of its own.
    if (!undoes || ImGui::GetIO().WantTextInput) return;
    if (pressed_with_control(Key::z, true))
        host.run(ImGui::GetIO().KeyShift ? FileAction::redo : FileAction::undo, file);
    if (pressed_with_control(Key::y, true)) host.run(FileAction::redo, file);
}

} // namespace baize::editor
