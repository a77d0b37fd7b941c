#include "app/paint/rank_letters.hpp"

namespace baize {

void draw_rank_letters(cairo_t* cr, const FaceLook& face, const FontFace& font, const std::string& text, Rect box) {
    const Canvas setter = setting_canvas();
    if (font) cairo_set_font_face(setter.get(), font.get());
    cairo_text_extents_t capital{};
    cairo_text_extents_t ink{};
    cairo_text_extents(setter.get(), "E", &capital);
    cairo_text_extents(setter.get(), text.c_str(), &ink);
    if (capital.y_bearing >= 0 || ink.width <= 0) return;
    cairo_text_path(setter.get(), text.c_str());

    // A letter with a long tail or swash is made smaller, so that it stays clear of the suit beneath it.
    const double below = std::max(ink.y_bearing + ink.height, 0.0);
    const double above = std::max(-capital.y_bearing, -ink.y_bearing / 1.06);
    const double down = std::min(box.height() / above, 1.17 * box.height() / (above + below));
    const double across = std::min(down, box.width() / ink.width);
    const Vec2 origin{box.centre().x - to_float((ink.x_bearing + ink.width / 2) * across),
                      box.min.y + to_float(above * down)};
    const Outline outline = take_outline(setter.get());
    // The shipped serif and rounded faces are too light for a rank that is read from afar.
    const bool is_light = face.font.empty() && face.typeface != Typeface::sans;
    for (const float nudge : {0.0F, -0.9F, 0.9F}) {
        if (nudge != 0 && !is_light) break;
        fill_outline(cr, outline, origin + Vec2{nudge, nudge / 2}, {to_float(across), to_float(down)});
    }
}

} // namespace baize
