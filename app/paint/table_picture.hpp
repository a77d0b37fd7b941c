#pragma once

#include "app/paint/image.hpp"
#include "core/scene/patches.hpp"
#include "core/scene/skin.hpp"

namespace baize {

using TextureId = std::uintptr_t;

// Where painted images go to be drawn from. The screens know no more of the GPU than this.
class Textures {
public:
    virtual ~Textures() = default;
    virtual TextureId upload(const Image& image) = 0;
    virtual void release(TextureId texture) = 0;
    // False where nothing will look at the pixels. Painters are then told to stop as soon as they can.
    virtual bool are_seen() const { return true; }
};

// A corner of a triangle that is laid over the cards: of light, of shade, or a piece of the atlas.
struct Fleck {
    Vec2 at;
    Vec2 in_atlas;
    Colour tint; // premultiplied, so that with no alpha it only adds light
};

// What lies beneath the interface this frame. Lengths are in pixels.
struct TablePicture {
    TextureId felt = 0;
    TextureId atlas = 0;
    Vec2 atlas_card_size; // differs from `card_size` for the moment that repainting takes
    Vec2 card_size;
    bool atlas_is_one_card = false;
    std::vector<Rect> cells; // by picture, for an atlas that is not an AtlasGrid
    Rect clip;
    CardLook look;
    Colour glow;
    std::vector<Quad> quads;
    std::vector<Fleck> flecks; // in threes
};

} // namespace baize
