#pragma once

#include "app/paint/atlas.hpp"
#include "app/paint/table_picture.hpp"
#include "app/ui/repainted.hpp"
#include "core/profile/achievements.hpp"
#include "core/scene/vision.hpp"

namespace baize::ui {

struct SkinOrder {
    Skin skin;
    Vec2 size;
    int disk_revision = 0;
    Vision vision = Vision::full;
    std::optional<Picture> lone;

    bool operator==(const SkinOrder&) const = default;
};
using SkinTexture = Repainted<SkinOrder>;

struct MedalOrder {
    Achievement achievement;
    bool earned = false;
    int disk_revision = 0;

    bool operator==(const MedalOrder&) const = default;
};

// The pictures of the skin in use, and the small ones of sheets. Only those that a frame asks for stay in memory.
class Pictures {
public:
    Pictures(Textures& textures, const ContentFolders& folders);

    // An edit of the same skin shows at once; another skin loads in the background.
    void begin_frame(const std::string& skin_id, const Skin& skin, int disk_revision, Vision vision);
    // Fills in the felt, and the atlas if there are cards. With `lone`, it holds that picture alone.
    void dress(TablePicture& table, Vec2 window_size, std::optional<Picture> lone = std::nullopt);

    // Draws a card into the current pane, from a small atlas painted for cards of `atlas_width`.
    void draw_card(Picture picture, Rect rect, float atlas_width);
    void draw_scene(const Scene& scene, Vec2 corner, float atlas_width);
    void draw_thumbnail(const std::string& id, const Skin& skin, SkinPart part, Rect rect, float rounding);
    // Into a square. Returns what is wrong with its picture.
    Problems draw_medal(const std::string& id, const Achievement& achievement, bool earned, Rect rect);
    // Into a square: the round middle of a picture within a content folder, in a ring of that colour.
    void draw_portrait(const std::string& name, Rect rect, Colour ring);
    // A small table in any skin, into the current pane. It may lag a moment behind a change of skin.
    void draw_preview(const Skin& skin, Rect rect, float rounding, Vec2 card_size, const std::vector<Quad>& quads);

    // Of the skin in use: a card's height over its width.
    float aspect() const { return skin_.card.aspect; }

    bool busy() const;
    // With the files of the skin in use, by key.
    Problems problems() const;

private:
    void want_cards(SkinTexture& atlas, Vec2 size, std::optional<Picture> lone = std::nullopt);
    template <class Order> void draw_small(Repainted<Order>& picture, const Order& order, Rect rect, float rounding);

    Textures& textures_;
    ContentFolders folders_;
    std::string skin_id_;
    Skin skin_;
    int disk_revision_ = 0;
    Vision vision_ = Vision::full;
    bool edited_ = false;
    SkinTexture felt_;
    SkinTexture table_cards_;
    SkinTexture small_cards_;
    SkinTexture preview_felt_;
    SkinTexture preview_cards_;
    std::map<std::pair<std::string, SkinPart>, SkinTexture> thumbnails_;
    std::map<std::pair<std::string, int>, Repainted<MedalOrder>> medals_;            // by id and side
    std::map<std::pair<std::string, int>, Repainted<std::optional<int>>> portraits_; // likewise, as of a disk revision
    Problems problems_;
    bool small_cards_used_ = false;
    bool thumbnails_used_ = false;
    bool medals_used_ = false;
    bool portraits_used_ = false;
    bool preview_used_ = false;
    int thumbnails_painted_ = 0; // in this frame
};

} // namespace baize::ui
