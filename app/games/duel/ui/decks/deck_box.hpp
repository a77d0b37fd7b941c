#pragma once

#include "app/ui/content.hpp"
#include "app/ui/toasts.hpp"
#include "core/base/history.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "widgets/buttons.hpp"

namespace baize::ui {

// The deck being built, and its file, which follows it unasked. A shipped deck is copied by its first change.
// One that is not yet legal is saved with no ruleset, so that it loads without complaint.
class DeckBox {
public:
    DeckBox(Content& content, Toasts& toasts, std::string ruleset, const std::string& deck);
    DeckBox(const DeckBox&) = delete;
    DeckBox& operator=(const DeckBox&) = delete;
    ~DeckBox() { write_now(); }

    const Words& words() const { return content_.words(); }
    const Catalog& catalog() const { return content_.catalog(); }
    int revision() const { return content_.revision(); }

    const std::string& id() const { return id_; }
    const duel::Deck& deck() const { return history_.now(); }
    editor::Origin origin() const { return origin_; }
    const std::string& ruleset_id() const { return ruleset_; }
    const duel::Ruleset& ruleset() const;
    // Sentences, each naming the card and the rule.
    std::vector<std::string> faults() const { return faults_of(deck(), false); }
    // Likewise, of cards that are allowed but could never be used.
    std::vector<std::string> warnings() const;
    // Those that the catalog has refused as illegal too, so that they can be mended.
    const std::vector<widgets::Option>& all_decks() const { return all_decks_; }

    // Each frame: saves once the changes have paused, and follows changes made outside.
    void tend(float dt);
    // Tells of a failure, and returns whether the file is up to date.
    bool save();

    void open(const std::string& id);
    void play_under(const std::string& ruleset);
    // Says why, if a card may not be added.
    void add(const std::string& card, int copies);
    bool can_step(int by) const { return history_.can_step(by); }
    void step(int by);

    std::optional<Message> create(const std::string& name, duel::Deck deck);
    void rename(const std::string& name);
    void remove();
    void copy_code() const;
    void paste_code();

private:
    FileId file() const { return {Folder::decks, id_}; }
    std::optional<duel::Deck> on_disk(const std::string& id) const;
    std::vector<std::string> faults_of(const duel::Deck& deck, bool cards_only) const;
    void change(duel::Deck deck);
    void list_decks();
    std::optional<Message> write_now();

    Content& content_;
    Toasts& toasts_;
    std::string ruleset_;
    std::string id_;
    editor::Origin origin_ = editor::Origin::own;
    History<duel::Deck> history_{{}};
    std::optional<duel::Deck> saved_;
    std::optional<float> saves_in_; // seconds, while there is something to save
    std::vector<widgets::Option> all_decks_;
    int seen_revision_ = -1;
};

} // namespace baize::ui
