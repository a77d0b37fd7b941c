#include "app/ui/pictures.hpp"

#include "app/paint/medal.hpp"
#include "app/paint/portrait.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

// Resizing the window asks for each at one size after another.
constexpr std::size_t most_portraits = 200;

PaintedCards seen_with(Vision vision, PaintedCards painted) {
    if (vision == Vision::full) return painted;
    for (std::uint32_t& pixel : painted.image.pixels) {
        const Colour seen = as_seen(rgb(pixel), vision);
        const std::uint32_t alpha = pixel >> 24;
        const auto within = [&](std::uint32_t channel) { return std::min(channel, alpha); };
        pixel = alpha << 24 | within(seen.red) << 16 | within(seen.green) << 8 | within(seen.blue);
    }
    return painted;
}

SkinTexture::Painter atlas_painter(const ContentFolders& folders) {
    return [folders](const SkinOrder& order, const ShouldStop& stop) {
        return seen_with(order.vision, order.lone ? paint_card(order.skin, folders, order.size, *order.lone)
                                                  : paint_atlas(order.skin, folders, order.size, stop));
    };
}

// With corners and edges in the picture, since a lobby of rounded outlines is a great many triangles.
SkinTexture::Painter trimmed_atlas_painter(const ContentFolders& folders) {
    return [paint = atlas_painter(folders)](const SkinOrder& order, const ShouldStop& stop) {
        PaintedCards cards = paint(order, stop);
        if (!stop()) trim_cards(cards.image, order.skin.card);
        return cards;
    };
}

SkinTexture::Painter table_painter(const ContentFolders& folders) {
    return [folders](const SkinOrder& order, const ShouldStop& stop) {
        return stop() ? PaintedCards() : seen_with(order.vision, paint_table(order.skin.felt, folders, order.size));
    };
}

// Each leaves out what its painter does not use, so that a change of that repaints nothing.
Skin cards_alone(const Skin& skin) {
    return {{},
            {.markings = skin.felt.markings},
            {.paper = skin.card.paper, .corner = skin.card.corner, .aspect = skin.card.aspect},
            skin.suits,
            skin.face,
            skin.back};
}

SkinOrder table_alone(FeltLook felt, Vec2 size, int disk_revision, Vision vision) {
    felt.markings = felt.glow = {};
    return {{.felt = felt}, size, felt.image.empty() ? 0 : disk_revision, vision};
}

// Half a texel in, so that filtering stays inside the card's own cell.
Rect inside_cell(Picture picture, Vec2 cell_size) {
    const Rect cell = AtlasGrid::cell(picture);
    const Vec2 inset{cell.width() / cell_size.x / 2, cell.height() / cell_size.y / 2};
    return {cell.min + inset, cell.max - inset};
}

} // namespace

Pictures::Pictures(Textures& textures, const ContentFolders& folders)
    : textures_(textures), folders_(folders), felt_(textures, table_painter(folders)),
      table_cards_(textures, atlas_painter(folders)), small_cards_(textures, trimmed_atlas_painter(folders)),
      preview_felt_(textures, table_painter(folders)), preview_cards_(textures, trimmed_atlas_painter(folders)) {}

void Pictures::begin_frame(const std::string& skin_id, const Skin& skin, int disk_revision, Vision vision) {
    vision_ = vision;
    edited_ = skin_id == skin_id_ && skin != skin_;
    skin_id_ = skin_id;
    skin_ = skin;
    disk_revision_ = disk_revision;
    // Released here, not as a frame ends, because that frame has yet to be drawn.
    if (!std::exchange(small_cards_used_, false)) small_cards_.release();
    if (!std::exchange(thumbnails_used_, false)) thumbnails_.clear();
    if (!std::exchange(medals_used_, false)) medals_.clear();
    if (!std::exchange(portraits_used_, false) || portraits_.size() > most_portraits) portraits_.clear();
    thumbnails_painted_ = 0;
    if (std::exchange(preview_used_, false)) return;
    preview_felt_.release();
    preview_cards_.release();
}

void Pictures::want_cards(SkinTexture& atlas, Vec2 size, std::optional<Picture> lone) {
    Skin painted = cards_alone(skin_);
    if (&atlas == &small_cards_) painted.card.edge = skin_.card.edge;
    // Whole faces take too long to decode for a slider to wait for them.
    const bool at_once = (edited_ && skin_.face.images.empty()) || lone != atlas.shown().lone;
    atlas.want({std::move(painted), size, disk_revision_, vision_, lone}, at_once);
    if (!atlas.busy() && !lone) problems_ = atlas.problems();
}

void Pictures::dress(TablePicture& table, Vec2 window_size, std::optional<Picture> lone) {
    if (table.quads.empty()) {
        table_cards_.release();
    } else {
        want_cards(table_cards_, table.card_size, lone);
    }
    const FeltLook& felt = skin_.felt;
    felt_.want(table_alone(felt, window_size, disk_revision_, vision_), edited_);
    table.felt = felt_.texture();
    table.atlas = table_cards_.texture();
    table.atlas_card_size = table_cards_.shown().size;
    table.cells.clear();
    table.flecks.clear();
    table.look = skin_.card;
    table.atlas_is_one_card = table_cards_.shown().lone.has_value();
    table.glow = as_seen(felt.glow, vision_);
}

void Pictures::draw_card(Picture picture, Rect rect, float atlas_width) {
    if (!std::exchange(small_cards_used_, true))
        want_cards(small_cards_, {atlas_width, std::floor(atlas_width * aspect())});
    const float rounding = std::max(skin_.card.corner * rect.width(), 1.0F);
    if (is_marking(picture)) return outline(rect, skin_.felt.markings, rounding);
    const Vec2 shown = small_cards_.shown().size;
    draw_image(small_cards_.texture(), rect, 0,
               shown == rect.size() ? AtlasGrid::cell(picture) : inside_cell(picture, shown));
}

void Pictures::draw_scene(const Scene& scene, Vec2 corner, float atlas_width) {
    const auto draw = [&](Picture picture, Vec2 at) {
        draw_card(picture, Rect::at(corner + at, scene.card_size), atlas_width);
    };
    for (const Quad& marking : scene.markings) draw(marking.picture, marking.at);
    for (int i = 0; i < count_of(scene.cards); ++i) {
        const bool hidden = i + 1 < count_of(scene.cards) && scene.cards[i + 1].at == scene.cards[i].at;
        if (!hidden) draw(scene.cards[i].picture, scene.cards[i].at);
    }
}

template <class Order>
void Pictures::draw_small(Repainted<Order>& picture, const Order& order, Rect rect, float rounding) {
    constexpr int thumbnails_a_frame = 3;
    if (picture.shown() != order && thumbnails_painted_++ >= thumbnails_a_frame) {
        kit().wake_in(0);
    } else {
        picture.want(order, true);
    }
    if (picture.texture() != 0) draw_image(picture.texture(), rect, rounding);
}

void Pictures::draw_thumbnail(const std::string& id, const Skin& skin, SkinPart part, Rect rect, float rounding) {
    thumbnails_used_ = true;
    if (!ImGui::IsRectVisible(im(rect.min), im(rect.max))) return;
    const auto painter = [folders = folders_, part](const SkinOrder& order, const ShouldStop& stop) {
        return stop() ? PaintedCards() : paint_thumbnail(order.skin, part, folders, order.size);
    };
    SkinTexture& thumbnail = thumbnails_.try_emplace({id, part}, textures_, painter).first->second;
    draw_small(thumbnail, SkinOrder{skin, rect.size(), disk_revision_}, rect, rounding);
}

Problems Pictures::draw_medal(const std::string& id, const Achievement& achievement, bool earned, Rect rect) {
    medals_used_ = true;
    if (!ImGui::IsRectVisible(im(rect.min), im(rect.max))) return {};
    const int side = to_int(rect.width());
    const auto painter = [folders = folders_, side](const MedalOrder& order, const ShouldStop& stop) {
        return stop() ? PaintedCards() : paint_medal(order.achievement, order.earned, folders, side);
    };
    Repainted<MedalOrder>& medal = medals_.try_emplace({id, side}, textures_, painter).first->second;
    draw_small(medal, MedalOrder{achievement, earned, disk_revision_},
               Rect::at(rounded(rect.min), {to_float(side), to_float(side)}), 0);
    return medal.problems();
}

void Pictures::draw_portrait(const std::string& name, Rect rect, Colour ring) {
    portraits_used_ = true;
    const int side = to_int(rect.width());
    if (side < 1 || !ImGui::IsRectVisible(im(rect.min), im(rect.max))) return;
    rect = Rect::at(rounded(rect.min), {to_float(side), to_float(side)});
    const auto painter = [folders = folders_, name, side](std::optional<int> /*revision*/, const ShouldStop& stop) {
        return stop() ? PaintedCards() : paint_portrait(name, folders, side);
    };
    draw_small(portraits_.try_emplace({name, side}, textures_, painter).first->second, std::optional(disk_revision_),
               rect, 0);
    ImGui::GetWindowDrawList()->AddCircle(im(rect.centre()), rect.width() / 2, ink(ring), 0,
                                          std::max(px(2), std::round(rect.width() / 36)));
}

void Pictures::draw_preview(const Skin& skin, Rect rect, float rounding, Vec2 card_size,
                            const std::vector<Quad>& quads) {
    preview_used_ = true;
    // As in the frame in which a sheet is measured.
    if (card_size.x < 1) return;
    Skin cards = cards_alone(skin);
    cards.card.edge = skin.card.edge;
    cards.felt = {};
    preview_cards_.want({std::move(cards), card_size, disk_revision_}, false);
    preview_felt_.want(table_alone(skin.felt, rect.size(), disk_revision_, Vision::full), false);
    draw_image(preview_felt_.texture(), rect, rounding);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImTextureID atlas = compat::texture_id(preview_cards_.texture());
    list.PushClipRect(im(rect.min), im(rect.max), true);
    for (const Quad& quad : quads) {
        const Vec2 half{card_size.x * quad.scale.x / 2, card_size.y * quad.scale.y / 2};
        const Vec2 across = Vec2{std::cos(quad.angle), std::sin(quad.angle)} * half.x;
        const Vec2 down = Vec2{-std::sin(quad.angle), std::cos(quad.angle)} * half.y;
        const bool is_exact = half * 2 == preview_cards_.shown().size && quad.angle == 0;
        const Rect cell =
            is_exact ? AtlasGrid::cell(quad.picture) : inside_cell(quad.picture, preview_cards_.shown().size);
        const auto lay = [&](Vec2 centre, ImU32 tint) {
            list.AddImageQuad(atlas, im(centre - across - down), im(centre + across - down), im(centre + across + down),
                              im(centre - across + down), im(cell.min), {cell.max.x, cell.min.y}, im(cell.max),
                              {cell.min.x, cell.max.y}, tint);
        };
        const Vec2 centre = quad.at + card_size * 0.5F;
        lay(centre + px(0, 2), ink(rgb(0x000000), 0.12F * quad.opacity));
        lay(centre, ink(rgb(0xffffff), quad.opacity));
    }
    list.PopClipRect();
}

bool Pictures::busy() const {
    return felt_.busy() || table_cards_.busy() || small_cards_.busy() || preview_felt_.busy() || preview_cards_.busy();
}

Problems Pictures::problems() const {
    Problems all = problems_;
    if (!felt_.busy()) std::ranges::copy(felt_.problems(), std::back_inserter(all));
    return all;
}

} // namespace baize::ui
