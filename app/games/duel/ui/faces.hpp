#pragma once

#include "app/games/duel/paint/duel_painter.hpp"
#include "app/paint/table_picture.hpp"
#include "app/ui/content.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/room/seen_cards.hpp"

namespace baize::ui {

// Draws any duel card into the current pane. Each is painted when first seen, at the size that it is
// shown, a few a frame; those least recently seen give way when the textures outgrow their budget.
class DuelFaces {
public:
    static constexpr std::size_t texture_budget = std::size_t{24} << 20; // bytes

    DuelFaces(Textures& textures, const Content& content) : textures_(textures), content_(content) {}
    DuelFaces(const DuelFaces&) = delete;
    DuelFaces& operator=(const DuelFaces&) = delete;
    ~DuelFaces();

    void begin_frame();

    // The card need not be among the loaded ones. `rect` should be `card_aspect` times as tall as wide.
    void draw(const duel::Card& card, const CardFrame& frame, Rect rect) { show(&card, frame, rect); }
    // For one that grows or shrinks: it is painted once, at `size`.
    void draw_scaled(const duel::Card& card, const CardFrame& frame, Rect rect, Vec2 size);
    void draw_back(const CardFrame& frame, Rect rect) { show(nullptr, frame, rect); }

    // A network table's cards have their own pictures, and name each other. With null, it goes back to the
    // installed ones.
    void borrow(std::shared_ptr<const room::SeenCards> borrowed, bool with_pictures = true);
    // Of the cards so far, for any thread.
    ArtSource art() const;
    const duel::Library& library() const { return borrowed_ ? borrowed_->library : all_cards(content_.catalog()); }

    // The frame that a ruleset names, or else the default one.
    const CardFrame& frame_for(const duel::Ruleset& ruleset) const;

private:
    struct Painted {
        std::optional<duel::Card> card; // none for the back
        CardFrame frame;
        Vec2 size;
        int edition = 0;
        TextureId texture = 0;
        int seen_on = 0;
    };

    void show(const duel::Card* card, const CardFrame& frame, Rect rect);
    Painted* find(const duel::Card* card, const CardFrame& frame, Vec2 size);

    Textures& textures_;
    const Content& content_;
    std::shared_ptr<const room::SeenCards> borrowed_;
    bool borrows_pictures_ = false;
    std::optional<DuelPainter> painter_;
    std::vector<Painted> painted_;
    std::pair<std::string, int> source_; // the language and the disk's revision
    int edition_ = 0;                    // counts changes of `source_` and `borrowed_`
    int frame_number_ = 0;
    int painted_this_frame_ = 0;
};

} // namespace baize::ui
