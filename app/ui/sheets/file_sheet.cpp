#include "app/ui/sheets/file_sheet.hpp"

#include "core/base/text.hpp"
#include "widgets/entry.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
namespace fs = std::filesystem;

constexpr const char* last_folder = "folder";

Path folder_to_start_in(Player& player) {
    const Value last = player.last_choice(last_folder);
    const std::string* name = last.as<std::string>();
    std::error_code ignored;
    return name && fs::is_directory(*name, ignored) ? Path(*name) : player.world().home;
}

class FileSheet {
public:
    FileSheet(const Words& words, Player& player, FileRequest request)
        : words_(words), player_(player), request_(std::move(request)), name_(request_.suggested_name) {
        enter(folder_to_start_in(player));
    }

    bool operator()() {
        const Sheet sheet("file", request_.title, 560);
        folder_row();
        listing();
        const std::string before = name_;
        const Typed typed = sheet_field("file.name", name_, words_("file.name"));
        if (name_ != before) {
            complaint_.clear();
            overwrites_ = false;
        }
        if (!complaint_.empty()) paragraph(complaint_, {Font::small, palette::danger});
        const char* verb_key = overwrites_      ? "file.replace"
                               : saves()        ? "file.save"
                               : means_folder() ? "file.use_folder"
                                                : "file.open";
        const std::string verb = words_(verb_key);
        const std::string_view chosen = button_row(
            {{"file.cancel", {words_("dialog.cancel")}},
             {"file.confirm", {verb, Icon::none, Emphasis::primary, means_folder() || !trimmed(name_).empty()}}});
        if ((chosen == "file.confirm" || typed == Typed::enter) && confirm()) return false;
        return chosen != "file.cancel" && typed != Typed::escape && !sheet.dismissed();
    }

private:
    struct Item {
        bool is_file;
        std::string name; // as it is typed
        std::string on_disk;

        auto operator<=>(const Item&) const = default;
    };

    bool saves() const { return !request_.suggested_name.empty(); }

    bool means_folder() const { return request_.takes_folder && trimmed(name_).empty(); }

    void enter(const Path& folder) {
        std::error_code error;
        folder_ = fs::weakly_canonical(folder, error);
        items_.clear();
        for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
            std::error_code ignored;
            const bool is_file = !entry->is_directory(ignored);
            const std::string name = entry->path().filename().string();
            if (name.starts_with('.') || (is_file && !lower_case(name).ends_with(request_.extension))) continue;
            const std::string whole = composed(name);
            const bool names_another = whole != name && fs::exists(folder_ / whole, ignored);
            items_.push_back({is_file, names_another ? name : whole, name});
        }
        std::ranges::sort(items_);
        complaint_ = error ? words_("problem.unreadable", error.message()) : "";
        overwrites_ = false;
    }

    void remember(const Path& folder) {
        if (is_utf8(folder.string())) player_.remember_choice(last_folder, folder.string());
    }

    void go_to(const Path& folder) {
        enter(folder);
        remember(folder_);
    }

    void folder_row() {
        if (square_button("file.up", Icon::back, folder_.has_relative_path())) go_to(folder_.parent_path());
        const float button_height = last_item().height();
        tooltip(words_("file.up"));
        ImGui::SameLine();
        const float height = text_size(folder_.string(), Font::small, room_across()).y;
        const Rect row = reserve({0, std::max(height, button_height)});
        draw_wrapped({row.min + Vec2{0, (row.height() - height) / 2}, row.max}, folder_.string(),
                     {Font::small, palette::muted});
    }

    void listing() {
        const Rect box = Rect::at(vec(ImGui::GetCursorScreenPos()), {room_across(), px(220)});
        fill(box, palette::well, px(8));
        const Region region("listing", box, px(6, 6));
        std::optional<Item> chosen;
        ImGuiListClipper clipper;
        clipper.Begin(count_of(items_));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const Item& item = items_[i];
                const Pressable row = pressable("file=" + item.name, {room_across(), px(24)});
                if (row.hovered || item.name == name_) fill(row.rect.grown(px(2)), palette::control, px(6));
                draw_icon(item.is_file ? Icon::cards : Icon::folder, row.rect.min + px(14, 12), px(16),
                          palette::accent);
                draw_text({row.rect.min + px(32, 0), row.rect.max}, item.name);
                if (row.pressed) chosen = item;
            }
        }
        if (chosen && chosen->is_file) {
            name_ = chosen->name;
            overwrites_ = false;
        }
        if (chosen && !chosen->is_file) {
            go_to(folder_ / chosen->on_disk);
            if (request_.takes_folder) name_.clear();
        }
    }

    Path path_named(std::string_view name) const {
        const auto listed = std::ranges::find(items_, name, &Item::name);
        return folder_ / (listed == items_.end() ? name : listed->on_disk);
    }

    bool confirm() {
        std::error_code ignored;
        Path path = path_named(trimmed(name_));
        if (fs::is_directory(path, ignored) && !means_folder()) {
            go_to(path);
            name_ = request_.suggested_name;
            return false;
        }
        if (saves() && !path.has_extension()) path = path_named(std::string(trimmed(name_)) + request_.extension);
        if (saves() && fs::exists(path, ignored) && !std::exchange(overwrites_, true)) {
            complaint_ = words_("file.exists", path.filename().string());
            return false;
        }
        // The name may have been a whole path.
        const Path home_of_file = fs::weakly_canonical(path.parent_path(), ignored);
        if (home_of_file != folder_ && fs::is_directory(home_of_file, ignored)) remember(home_of_file);
        const auto failure = request_.use(path);
        if (failure) complaint_ = words_(*failure);
        return !failure;
    }

    const Words& words_;
    Player& player_;
    Path folder_;
    FileRequest request_;
    std::string name_;
    std::vector<Item> items_;
    std::string complaint_;
    bool overwrites_ = false;
};

} // namespace

Overlay file_sheet(const Words& words, Player& player, FileRequest request) {
    return FileSheet(words, player, std::move(request));
}

} // namespace baize::ui
