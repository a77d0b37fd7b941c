#pragma once

#include "app/games/duel/paint/zone_painter.hpp"
#include "app/games/duel/ui/duel_effects.hpp"
#include "app/ui/repainted.hpp"
#include "core/scene/celebration.hpp"
#include "core/scene/motion.hpp"

namespace baize::ui {

// What the renderer draws of a duel: its arena, its cards as they move, and the effects over them.
class DuelStage {
public:
    DuelStage(Textures& textures, const Content& content, bool deals);

    void shake(duel::CardId card) { motion_.shake(card); }
    // Cards jump to their places, so that none is seen turning over as the screen changes hands.
    void cut();
    // `shaded` are the parts of the window that have text on them.
    void set_in(const Arena& arena, const DuelLayout& layout, const duel::Arrangement& table, std::vector<Rect> shaded);
    // Takes in what has just been told. Without a `pace`, nothing moves.
    void step(const DuelLook& look, const DuelHand& hand, const Narrator::Fresh& told, Rect area, float dt,
              std::optional<float> pace);
    // With each card where it is drawn at this moment, and without those that are not.
    duel::Arrangement as_drawn(duel::Arrangement arrangement) const;
    // Whether a card in the air is over that part of the table.
    bool flies_over(Rect rect) const;
    // For more flecks, after `step`.
    FleckPen pen() { return FleckPen(picture_); }
    const DuelEffects& effects() const { return effects_; }
    void hide() { picture_.quads.clear(); }
    void dress(TablePicture& table) const;

    bool moving() const { return !motion_.settled() || effects_.busy() || celebrating(); }
    bool celebrating() const;
    bool busy() const { return atlas_.busy() || backdrop_.busy(); }

    Celebration celebration = Celebration::cascade;

private:
    struct Order {
        CardFrame frame;
        std::vector<DuelFace> faces;
        Vec2 size;
        int disk_revision = 0;
        ArtSource art;

        // Whether it is the other with perhaps more faces.
        bool extends(const Order& other) const;
        bool operator==(const Order& other) const { return faces.size() == other.faces.size() && extends(other); }
    };
    struct Earlier;
    struct Setting {
        Arena arena;
        Vec2 window;
        Rect floor;
        std::array<Colour, 2> sides;
        std::vector<Rect> shaded;
        std::vector<PrintedZone> zones;

        bool operator==(const Setting&) const = default;
    };

    void paint(const DuelLook& look);
    void take_in(const DuelLook& look, const Narrator::Fresh& told, bool calm);

    const Content& content_;
    Motion motion_;
    DuelEffects effects_;
    bool deals_;
    float celebrated_ = 0;
    Order order_;
    std::vector<duel::Card> ordered_cards_;
    int ordered_revision_ = -1;
    Repainted<Order> atlas_;
    Repainted<Setting> backdrop_;
    TablePicture picture_;
};

} // namespace baize::ui
