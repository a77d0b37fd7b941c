#pragma once

#include "app/ui/midend.hpp"
#include "app/ui/shared_parts.hpp"
#include "core/scene/skin.hpp"

namespace baize::ui {

// For a folder whose files hold things with ids of their own. Each function is about the one that is being edited.
class Pieces {
public:
    virtual ~Pieces() = default;

    // Nothing unless the file stands for one piece.
    virtual std::optional<std::string> name_of(const FileId& file) const = 0;
    virtual void run(editor::FileAction action, const FileId& file) = 0;
    // Unasked, for an edited one that is shipped.
    virtual std::optional<Message> save_as_copy(const FileId& file, const std::string& name) = 0;
};

// What is done to whole documents, and the questions that keep any of it from losing work.
class Documents {
public:
    Documents(Content& content, Player& player, Midend& midend, Overlays& overlays, Toasts& toasts)
        : words_(content.words()), content_(content), player_(player), midend_(midend), overlays_(overlays),
          toasts_(toasts), parts_(content) {}

    // The game's own skin if it has one, or else the player's; another if that is gone or broken.
    std::string skin_in_use(SkinPart part = SkinPart::faces) const;
    bool games_choose_skins = true;
    bool shows_whole_skin = false; // while it is being edited, without the back and table picked from others

    // The open game's ruleset.
    FileId rules_in_use() const;
    // Those do the copying, removing, importing and exporting in that folder. Null if it has none.
    void leave_to(Pieces& pieces, Folder folder) { pieces_[folder] = &pieces; }
    Pieces* pieces_in(Folder folder) const { return pieces_.contains(folder) ? pieces_.at(folder) : nullptr; }

    // An edit made from the open game.
    void edit(const FileId& file, std::string text) { parts_.edit(game_naming(file), file, std::move(text)); }
    SharedParts& parts() { return parts_; }
    const SharedParts& parts() const { return parts_; }
    // The open game, unless the file is in use for another reason.
    FileId game_naming(const FileId& file) const;

    // Where a new file of that name goes. One that is being renamed may keep its `own_id`.
    FileId file_named(Folder folder, const std::string& name, const std::string& own_id = {}) const;
    // Makes the open game use that file.
    void use(const FileId& file);
    // Offers a copy first if the file is a shipped one.
    void save(const FileId& file);
    void discard(const FileId& file);
    void copy(const FileId& file);
    void rename(const FileId& file);
    void remove(const FileId& file);
    void revert(const FileId& file);
    void move_to_trash(const FileId& file);
    // Asks for a name and a game to start from, and opens the new one.
    void new_game(const std::function<void()>& opened);

    // If a file with unsaved edits has changed outside, asks which to keep.
    void ask_about_conflict();
    // Calls `quit` once nothing would be lost, or the user has agreed to lose it.
    void before_quitting(const std::function<void()>& quit);

private:
    std::string name_of(const FileId& file) const;
    std::string text_named(const std::string& text, const std::string& name) const;
    bool is_valid(const FileId& file) const;
    std::optional<Message> write_in_place(const FileId& file);
    bool save_in_place(const FileId& file);
    // With the unsaved edits of `file`, and its own copies of whatever that has unsaved or borrowed.
    Result<FileId, Message> write_copy(const FileId& file, const std::string& name);
    std::string name_for_copy(const FileId& file) const;
    void save_all(const std::function<void()>& then);
    bool save_each(bool overrides);
    std::optional<Message> make_copy(const FileId& file, const std::string& name);
    std::optional<Message> give_name(const FileId& file, const std::string& name);

    const Words& words_;
    Content& content_;
    Player& player_;
    Midend& midend_;
    Overlays& overlays_;
    Toasts& toasts_;
    SharedParts parts_;
    std::map<Folder, Pieces*> pieces_;
};

} // namespace baize::ui
