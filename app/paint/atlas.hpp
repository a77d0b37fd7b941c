#pragma once

#include "app/io/content_folders.hpp"
#include "app/paint/image.hpp"
#include "core/scene/scene.hpp"

#include "core/base/should_stop.hpp"
#include "core/scene/card.hpp"
#include "core/scene/skin.hpp"
#include <functional>

namespace baize {

// Where each picture lies in an atlas.
struct AtlasGrid {
    static constexpr int columns = 10;
    static constexpr int rows = (picture_count + columns - 1) / columns;

    // In texture coordinates.
    static Rect cell(Picture picture) {
        const int row = picture / columns;
        return Rect::at({to_float(picture % columns) / columns, to_float(row) / rows}, {1.0F / columns, 1.0F / rows});
    }
};

// Keeps an atlas within 8192 pixels, which every OpenGL 3.3 card in use can hold.
inline constexpr int widest_painted_card = 800;

struct PaintedCards {
    Image image;
    Problems problems; // with the skin's pictures, by key
};

// Every picture, at exactly the size that it is shown.
PaintedCards paint_atlas(const Skin& skin, const ContentFolders& folders, Vec2 card_size,
                         const ShouldStop& should_stop = {});

// Gives an atlas's cards the corners and edge that the table's shader would, for drawing without it.
void trim_cards(Image& atlas, const CardLook& look);

// One picture alone, for a card too large to paint an atlas of.
PaintedCards paint_card(const Skin& skin, const ContentFolders& folders, Vec2 size, Picture picture);

// The felt, with its picture.
PaintedCards paint_table(const FeltLook& felt, const ContentFolders& folders, Vec2 size);

// A few faces, the back or the table, for a gallery. Cards lie on nothing.
PaintedCards paint_thumbnail(const Skin& skin, SkinPart part, const ContentFolders& folders, Vec2 size);

} // namespace baize
