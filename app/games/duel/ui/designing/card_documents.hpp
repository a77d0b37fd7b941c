#pragma once

#include "app/games/duel/ui/designing/linked_tables.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "editor/games/duel/duel_pages.hpp"

namespace baize::ui {

// What is done to whole cards. A new one gets a file of its own, so that it is saved, undone and shared by itself,
// unless the user chooses a set for it.
class CardDocuments final : public Pieces {
public:
    CardDocuments(const Surroundings& around, editor::DuelPages& pages)
        : around_(around), content_(around.content), words_(around.words), pages_(pages),
          links_(around.exchange.context()) {}

    std::optional<std::string> name_of(const FileId& file) const override;
    void run(editor::FileAction action, const FileId& file) override;
    std::optional<Message> save_as_copy(const FileId& file, const std::string& name) override;

    // new_card.cpp
    void new_card();

    // card_files.cpp: pictures and spreadsheets.
    void choose_art();
    // As in `CardTools`.
    Result<Vec2, Message> hidden_picture(const duel::Card& card);
    bool take_dropped(const Path& file, std::optional<editor::Tab> tab);
    bool poll_links() { return links_.poll(); }

private:
    std::string selected() const { return pages_.selected(content_.catalog()); }
    void copy_card(const FileId& file);
    void remove_card(const FileId& file);

    // Where a new card goes: into a set of the user's, into a new one of that name, or with neither into its own file.
    struct Home {
        std::string set;
        std::string new_name;
    };
    std::optional<Message> make_card(duel::Card card, const std::string& name, const Home& home);
    std::optional<Message> add_to_set(const FileId& set, const duel::Card& card);

    std::optional<Message> take_art(const std::string& card, const Path& picture);
    void import_table(const Path& file);
    void export_cards(const FileId& document);

    const Surroundings& around_;
    Content& content_;
    const Words& words_;
    editor::DuelPages& pages_;
    LinkedTables links_;
    std::string last_set_; // that a new card went into
    // The last picture asked about, with the disk's revision.
    std::pair<std::string, int> measured_;
    Result<Vec2, Message> picture_size_ = Vec2{};
};

} // namespace baize::ui
