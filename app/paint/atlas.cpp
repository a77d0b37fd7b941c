#include "app/paint/atlas.hpp"

#include "app/io/workers.hpp"
#include "app/paint/card_painter.hpp"
#include "app/paint/felt.hpp"

namespace baize {
namespace {

Cards cards_shown(Picture first, Picture end) {
    Cards cards;
    for (Picture picture = first; picture < end; ++picture) {
        if (const auto card = card_shown(picture)) cards.push_back(*card);
    }
    return cards;
}

// For the pictures from `first` up to `end`.
SkinArt art_for(Skin skin, const ContentFolders& folders, Picture first, Picture end, int width) {
    if (back_picture < first || back_picture >= end) skin.back.image.clear();
    return load_skin_art(skin, folders, cards_shown(first, end), width);
}

// As the table's shader would show it, around the origin.
void lay_card(cairo_t* cr, const CardPainter& painter, const CardLook& look, Picture picture, Vec2 size) {
    const Saved saved(cr);
    const Rect box = Rect::at(size * -0.5F, size);
    const double radius = look.corner * size.x;
    rounded_rectangle(cr, box.grown(1.5F), radius + 1.5);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.3);
    cairo_fill(cr);
    rounded_rectangle(cr, box, radius);
    cairo_clip(cr);
    Art{card_box, [&](cairo_t* on) { painter.paint(on, picture); }}.draw_stretched(cr, box);
    rounded_rectangle(cr, box, radius);
    set_colour(cr, look.edge);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

// Paints the pictures from `first` up to `end` into their cells, with art of its own.
Problems paint_cells(Image& atlas, const Skin& skin, const ContentFolders& folders, Picture first, Picture end,
                     const ShouldStop& should_stop) {
    const int width = atlas.width / AtlasGrid::columns;
    const int height = atlas.height / AtlasGrid::rows;
    SkinArt art = art_for(skin, folders, first, end, width);
    Problems problems = art.problems;
    const CardPainter painter(skin, std::move(art));
    for (Picture picture = first; picture < end && !says_stop(should_stop); ++picture) {
        // Each card gets a surface of its own: librsvg sizes its scratch layers by the surface.
        const Vec2 corner = AtlasGrid::cell(picture).min;
        const int left = to_int(corner.x * to_float(atlas.width));
        const int top = to_int(corner.y * to_float(atlas.height));
        auto* pixels = reinterpret_cast<unsigned char*>(&atlas.pixels[top * atlas.width + left]);
        const Surface card(
            cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, width, height, atlas.width * 4));
        const Canvas canvas(cairo_create(card.get()));
        cairo_scale(canvas.get(), to_float(width) / card_box.x, to_float(height) / card_box.y);
        painter.paint(canvas.get(), picture);
    }
    return problems;
}

} // namespace

PaintedCards paint_atlas(const Skin& skin, const ContentFolders& folders, Vec2 card_size,
                         const ShouldStop& should_stop) {
    const Vec2 cell = rounded(card_size * std::min(widest_painted_card / card_size.x, 1.0F));
    PaintedCards atlas{Image(to_int(cell.x) * AtlasGrid::columns, to_int(cell.y) * AtlasGrid::rows)};
    // The first frame waits for this, so it takes two threads.
    constexpr std::array<Picture, 3> bounds{0, back_picture / 2, picture_count};
    const auto half = [&](std::int64_t index) {
        return paint_cells(atlas.image, skin, folders, bounds[index], bounds[index + 1], should_stop);
    };
    work_in_order(2, 2, half, [&](const Problems& problems) {
        for (const Problem& problem : problems) {
            if (std::ranges::count(atlas.problems, problem) == 0) atlas.problems.push_back(problem);
        }
    });
    return atlas;
}

void trim_cards(Image& atlas, const CardLook& look) {
    const Canvas canvas = canvas_on(atlas);
    cairo_t* cr = canvas.get();
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_line_width(cr, 1);
    for (Picture picture = 0; picture < picture_count; ++picture) {
        if (is_marking(picture)) continue;
        const auto pixels = [&](Vec2 at) {
            return rounded({at.x * to_float(atlas.width), at.y * to_float(atlas.height)});
        };
        const Rect card{pixels(AtlasGrid::cell(picture).min), pixels(AtlasGrid::cell(picture).max)};
        const double radius = std::max(look.corner * card.width(), 1.0F);
        cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
        rounded_rectangle(cr, card.grown(-0.5F), radius - 0.5);
        set_colour(cr, look.edge);
        cairo_stroke(cr);
        cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
        cairo_rectangle(cr, card.min.x, card.min.y, card.width(), card.height());
        rounded_rectangle(cr, card, radius);
        cairo_fill(cr);
    }
}

PaintedCards paint_card(const Skin& skin, const ContentFolders& folders, Vec2 size, Picture picture) {
    SkinArt art = art_for(skin, folders, picture, picture + 1, to_int(size.x));
    PaintedCards card{Image(to_int(size.x), to_int(size.y)), art.problems};
    const Canvas canvas = canvas_on(card.image);
    cairo_scale(canvas.get(), size.x / card_box.x, size.y / card_box.y);
    CardPainter(skin, std::move(art)).paint(canvas.get(), picture);
    return card;
}

PaintedCards paint_table(const FeltLook& felt, const ContentFolders& folders, Vec2 size) {
    PaintedCards table;
    const auto picture = load_table_picture(felt, folders, showing_on_table(felt, size), table.problems);
    table.image = paint_felt(felt, picture, to_int(size.x), to_int(size.y));
    return table;
}

PaintedCards paint_thumbnail(const Skin& skin, SkinPart part, const ContentFolders& folders, Vec2 size) {
    if (part == SkinPart::table) {
        // Nearer than in play, so that its pattern can be made out.
        FeltLook felt = skin.felt;
        felt.repeat = (felt.repeat + 2) / 3;
        return paint_table(felt, folders, size);
    }
    const bool shows_back = part == SkinPart::back;
    const Cards faces = shows_back ? Cards()
                                   : Cards{card_of(ace, Suit::spades), card_of(6, Suit::diamonds),
                                           card_of(10, Suit::clubs), card_of(jack + 1, Suit::hearts)};
    Skin shown = skin;
    if (!shows_back) shown.back = {};
    const float width =
        std::min(size.y * (shows_back ? 0.96F : 0.82F) / skin.card.aspect, size.x * (shows_back ? 0.96F : 0.5F));
    const Vec2 card{width, width * skin.card.aspect};
    SkinArt art = load_skin_art(shown, folders, faces, to_int(width));
    PaintedCards thumbnail{Image(to_int(size.x), to_int(size.y)), art.problems};
    const CardPainter painter(shown, std::move(art));
    const Canvas canvas = canvas_on(thumbnail.image);
    cairo_t* cr = canvas.get();
    cairo_translate(cr, size.x / 2, size.y / 2);
    if (shows_back) lay_card(cr, painter, skin.card, back_picture, card);
    for (int i = 0; i < count_of(faces); ++i) {
        const Saved saved(cr);
        const double place = i - 1.5;
        cairo_translate(cr, place * std::min(0.36 * width, (size.x - 1.25 * width) / 3),
                        (0.012 * place * place - 0.015) * size.y);
        cairo_rotate(cr, place * 0.09);
        lay_card(cr, painter, skin.card, picture_of(faces[i]), card);
    }
    return thumbnail;
}

} // namespace baize
