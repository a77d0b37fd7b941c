#include "app/paint/back.hpp"

#include "app/paint/plain_rim.hpp"

namespace baize {
namespace {

void clip_to(cairo_t* cr, Rect box) {
    cairo_rectangle(cr, box.min.x, box.min.y, box.width(), box.height());
    cairo_clip(cr);
}

// Where the picture ends short of the bleed, it goes on as in a mirror. That is done in pixels, where it leaves no
// seam.
void draw_continued(cairo_t* cr, const Art& art, Rect box, const Crop& crop, Rect outer) {
    constexpr float printed_pixels = 2000; // along the card, about 570 dots an inch
    double across = 1;
    double down = 0;
    cairo_user_to_device_distance(cr, &across, &down);
    const bool on_pixels = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
    const float scale =
        on_pixels ? to_float(std::hypot(across, down)) : printed_pixels / std::max(box.width(), box.height());
    Image all(to_int(std::ceil(outer.width() * scale)), to_int(std::ceil(outer.height() * scale)));
    const Canvas canvas = canvas_on(all);
    const Rect whole =
        art.draw_cropped(canvas.get(), Rect::at((box.min - outer.min) * scale, box.size() * scale), crop);

    const Vec2 first{std::ceil(std::max(whole.min.x, 0.0F)), std::ceil(std::max(whole.min.y, 0.0F))};
    const Vec2 end{std::floor(std::min(whole.max.x, all.size().x)), std::floor(std::min(whole.max.y, all.size().y))};
    Image drawn = part_of(all, {first, end});
    cairo_set_operator(canvas.get(), CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(canvas.get(), surface_of(drawn).get(), first.x, first.y);
    cairo_pattern_set_extend(cairo_get_source(canvas.get()), CAIRO_EXTEND_REFLECT);
    cairo_paint(canvas.get());
    const Rect place = Rect::at(outer.min, all.size() * (1 / scale));
    art_of(std::move(all)).draw_stretched(cr, place);
}

} // namespace

void draw_back_picture(cairo_t* cr, const Art& art, Rect box, const Crop& crop, float bleed) {
    const Saved saved(cr);
    const Rect outer = box.grown(bleed);
    clip_to(cr, outer);
    const Vec2 size = crop.turned(art.size);
    const float misfit = std::abs(std::log(size.x / size.y * box.height() / box.width()));
    const bool fits = misfit < 0.02F;
    const auto border = fits && bleed <= 0 ? std::nullopt : plain_rim(art.image({200, 200}), 4);
    if (!border) {
        if (bleed > 0) return draw_continued(cr, art, box, crop, outer);
        return void(art.draw_cropped(cr, box, crop));
    }
    if (border->alpha == 255) {
        set_colour(cr, *border);
        cairo_paint(cr);
    }
    Crop whole = crop;
    if (!fits) whole.zoom /= std::exp(misfit);
    art.draw_cropped(cr, box, whole);
}

void draw_back_lattice(cairo_t* cr, const Skin& skin, Vec2 box) {
    const Vec2 middle = box * 0.5F;
    const Rect panel = Rect{{}, box}.grown(-12);
    set_colour(cr, skin.back.colour);
    rounded_rectangle(cr, panel, 9);
    cairo_fill(cr);
    set_colour(cr, skin.card.paper, 0.55);
    cairo_set_line_width(cr, 2.5);
    rounded_rectangle(cr, panel.grown(-9), 4);
    cairo_stroke_preserve(cr);
    cairo_clip(cr);
    for (int i = -10; i <= 10; ++i) {
        for (const double slope : {-1.0, 1.0}) {
            cairo_move_to(cr, middle.x + i * 26.0 - slope * middle.x, 0);
            cairo_line_to(cr, middle.x + i * 26.0 + slope * middle.x, box.y);
        }
    }
    cairo_stroke(cr);
}

} // namespace baize
