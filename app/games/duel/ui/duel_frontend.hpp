#pragma once

#include "app/games/duel/ui/designing/card_documents.hpp"
#include "app/games/duel/ui/designing/card_trial.hpp"
#include "app/games/duel/ui/faces.hpp"
#include "app/ui/friends/room_frontend.hpp"
#include "core/games/duel/duel.hpp"

namespace baize::ui {

struct DeckRequest;

// What a player chooses before a duel.
struct DuelOrder {
    // In place of a deck or a rival. No file has this id.
    static constexpr std::string_view at_random = "/random";

    std::string ruleset_id;
    duel::Ruleset ruleset;
    std::array<std::string, 2> decks;
    std::optional<Bot> opponent = Bot::normal; // none for a second person
    std::optional<Seat> first;                 // none for a toss
    std::string rival;                         // a rung's id, which settles the other deck and the opponent

    bool is_on_ladder() const { return !rival.empty() && rival != at_random; }
};

// Starts duels and scenarios, and holds the card designer's tools.
class DuelFrontend final : public Frontend, public RoomFrontend {
public:
    explicit DuelFrontend(const Surroundings& surroundings);

    std::unique_ptr<GameScreen> screen_for(Sitting& sitting, bool watching) override;
    GameOrProblems usual_game(const std::string& ruleset, std::uint64_t seed) override;
    void start(const std::string& ruleset) override;
    bool keeps_untouched_games() const override { return false; }
    void retry(const AnyGame& past) override;
    std::vector<TileShelf> shelves(const Tiles& tiles) override;
    editor::Pages& pages() override { return pages_; }
    RoomFrontend* rooms() override { return this; }
    bool take_dropped(const Path& file, std::optional<editor::Tab> tab) override {
        return cards_.take_dropped(file, tab);
    }
    void tend(float dt) override;
    bool poll_files() override { return cards_.poll_links(); }

    TableOrFault first_table(const std::string& ruleset) const override;
    std::unique_ptr<RoomTable> table_in(RoomScreen& room) override;
    std::unique_ptr<TableSharing> sharing(const Content& content, net::Client& client, bool opened_here) override;

    DuelFaces& faces() { return faces_; }
    // Each asks first if that would abandon a duel.
    void start_as_ordered(const DuelOrder& order);
    void start_again(const duel::Duel& duel, bool same_shuffle);
    void restart();
    // A puzzle, a tutorial or a rival.
    bool open_challenge(const std::string& id) override;
    void show_puzzles();
    // With no id, as a playtest against `normal`.
    void start_scenario(const duel::Scenario& scenario, const std::string& id = "");
    void build_decks(DeckRequest request);

private:
    // The last choices for that ruleset, as far as they are still legal.
    DuelOrder usual_order(const std::string& ruleset_id, const duel::Ruleset& ruleset) const;
    GameOrProblems deal(const DuelOrder& order, std::uint64_t seed) const;
    // Its rival's, unless it would be a playtest.
    Slot slot_on_ladder(const AnyGame& game, const std::string& rival) const;
    editor::CardTools card_tools();
    void draw_miniature(const CardFrame& frame, const std::vector<std::string>& ids, Rect rect);

    DuelFaces faces_;
    editor::DuelPages pages_;
    CardDocuments cards_;
    CardTrial trial_{around, [this](const duel::Scenario& trial) { start_scenario(trial); }};
    int seen_revision_ = 0;
};

} // namespace baize::ui
