// Where the buttons and keys that concern more than one game lead.

#include "app/io/pack_files.hpp"
#include "app/ui/friends/room_screen.hpp"
#include "app/ui/sheets/achievements_sheet.hpp"
#include "app/ui/sheets/gallery_sheet.hpp"
#include "app/ui/sheets/help_sheet.hpp"
#include "app/ui/sheets/settings_sheet.hpp"
#include "app/ui/sheets/statistics_sheet.hpp"
#include "app/ui/shell.hpp"
#include "core/base/text.hpp"

namespace baize::ui {

using namespace widgets;

void Shell::obey(Command command) {
    if (shows_room() && room_->obey(command)) return;
    switch (command) {
    case Command::lobby: return midend_.close();
    case Command::new_game: return midend_.start_next();
    case Command::save_replay: return file_actions_.save_replay();
    case Command::help: return show_help();
    case Command::statistics: return show_statistics();
    case Command::settings: return show_settings();
    case Command::gallery: return show_gallery();
    case Command::editor: return toggle_editor();
    default: return;
    }
}

std::vector<Door> Shell::doors() {
    const auto new_game = [this] {
        documents_.new_game([this] {
            editor_.open = true;
            editor_.tab = editor::Tab::rules;
        });
    };
    std::vector<Door> all{
        {10, "lobby.friends", Icon::people, true, [this] { meet_friends(); }},
        {20, "editor.new_game", Icon::sliders, true, new_game},
        {25, "gallery.title", Icon::cards, true, [this] { show_gallery(); }},
        {40, "bar.statistics", Icon::chart, true, [this] { show_statistics(); }},
        {50, "lobby.achievements", Icon::trophy, true, [this] { overlays_.push(achievements_sheet(around_)); }},
        {70, "lobby.open_replay", Icon::play, false, [this] { file_actions_.open_replay(); }},
        {80, "editor.import_pack", Icon::folder, false, [this] { file_actions_.import_pack(); }},
        {90, "lobby.import_skin", Icon::plus, false, [this] { exchange_.import_skin(); }},
        {100, "lobby.help", Icon::help, false, [this] { show_help(); }},
        {110, "bar.settings", Icon::gear, false, [this] { show_settings(); }}};
    const auto show_problems = [this] {
        overlays_.push(problems_sheet(
            content_.words(), [this] { return problems(); }, [this] { content_.reload(); }));
    };
    if (!problems().empty()) all.push_back({0, Lobby::problems_key, Icon::warning, true, show_problems});
    return all;
}

void Shell::show_help() {
    GameHelp help = screen() ? screen()->help() : midend_.frontends().front()->help();
    overlays_.push(help_sheet(
        content_.words(), std::move(help), [this] { return file_actions_.problem_report(); }, toasts_));
}

void Shell::show_statistics() {
    const Sitting* sitting = midend_.sitting();
    overlays_.push(statistics_sheet(
        content_, player_, midend_, sitting ? std::optional(sitting->game->key()) : std::nullopt,
        [this](const std::string& name, const std::string& text) { file_actions_.save_text(name, text); }));
}

void Shell::show_settings() {
    overlays_.push(settings_sheet(content_, player_,
                                  {[this] { file_actions_.export_profile(); },
                                   [this] { file_actions_.import_profile(); }, [this] { show_gallery(); }}));
}

void Shell::show_gallery() {
    const bool can_design =
        !room_ && (!midend_.sitting() || (midend_.can_follow_edits() && edits_skins(editor::Tab::skin)));
    overlays_.push(gallery_sheet(around_, can_design));
}

bool Shell::edits_skins(editor::Tab tab) const {
    const editor::Page* page = midend_.sitting() ? host_.pages().find(tab) : nullptr;
    return page && page->folder == Folder::skins;
}

void Shell::toggle_editor() {
    if (shows_room()) return open_editor_for_room();
    if (std::exchange(editor_.open, false)) return;
    // The last tab may be one that this kind of game does not have.
    const bool has_tab = !midend_.sitting() || host_.pages().find(editor_.tab);
    open_editor(has_tab ? editor_.tab : editor::Tab::rules);
}

void Shell::global_keys() {
    if (pressed(Key::f2)) obey(Command::editor);
    if (pressed(Key::f1)) show_help();
    if (editor_.open && pressed(Key::tab) && !editor_.has_keyboard()) editor_.take_keyboard();
    if (!pressed(Key::f11)) return;
    Settings settings = player_.settings();
    settings.display.full_screen = !settings.display.full_screen;
    player_.change(settings);
}

void Shell::open_editor(editor::Tab tab) {
    editor_.open = true;
    editor_.tab = tab;
    kit_.wake_in(0);
    if (!midend_.sitting() || !host_.pages().find(tab)) {
        const auto& frontends = midend_.frontends();
        const auto has_tab = std::ranges::find_if(frontends, [&](const auto& each) { return each->pages().find(tab); });
        if (has_tab != frontends.end()) open_some_game(**has_tab);
    }
    if (midend_.sitting() && !midend_.is_starting()) midend_.catch_up_with_files();
}

void Shell::open_some_game(Frontend& frontend) {
    const std::vector<std::string> ids = recent_rulesets(content_.catalog(), frontend.kind, player_.last_played());
    if (frontend.is_starting() || ids.empty()) return;
    midend_.close();
    const Problems problems = frontend.start_unasked(ids.front(), std::nullopt);
    if (!problems.empty()) toasts_.warn(content_.words()(problems.front()));
}

void Shell::take_dropped(const Path& file) {
    dropped_.push_back(file);
    frames_owed_ = 2;
}

// One a frame, since each may ask a question.
void Shell::open_dropped() {
    if (dropped_.empty()) return;
    const Path file = take_first_dropped(dropped_);
    kit_.wake_in(0);
    const std::string extension = lower_case(file.extension().string());
    const auto tab = editor_.open && midend_.sitting() ? std::optional(editor_.tab) : std::nullopt;
    if (exchange_.take_dropped(file, tab)) return;
    if (extension == pack_extension) return file_actions_.import_pack(file);
    if (extension == ".json") return midend_.watch_file(file);
    for (const auto& frontend : midend_.frontends()) {
        if (frontend->take_dropped(file, tab)) return;
    }
    const FileId skin = tab ? host_.pages().file_of(*tab, host_) : FileId();
    if (skin.folder != Folder::skins || !content_.document(skin)) return midend_.watch_file(file);
    if (const auto failure = file_actions_.take_into_skin(skin, file))
        toasts_.warn(content_.words()(Problem{file.string(), 1, {}, *failure}));
}

} // namespace baize::ui
