#include "app/games/duel/paint/headline.hpp"

#include "app/games/duel/paint/gradient.hpp"
#include "app/games/duel/paint/turns_and_tones.hpp"
#include "app/paint/lettering.hpp"

namespace baize {

Image paint_headline(const std::string& text, Colour colour, Vec2 size, float align) {
    static const Lettering bold(find_installation().fonts / "bold.ttf", find_installation().fonts / "korean_bold.ttf");
    constexpr int directions = 10;
    Image letters(std::max(to_int(size.x), 1), std::max(to_int(size.y), 1));
    const float edge = 0.045F * size.y;
    bold.line(canvas_on(letters).get(), text, Rect{{}, size}.grown(-2 * edge), 0.72F * size.y, align);

    Image image(letters.width, letters.height);
    const Canvas canvas = canvas_on(image);
    cairo_t* cr = canvas.get();
    const Surface shape = surface_of(letters);
    set_colour(cr, darker(colour, 0.88F));
    for (int i = 0; i <= directions; ++i) {
        const Vec2 shift = rounded(i == directions ? Vec2{0, 1.8F * edge}
                                                   : direction_at(whole_turn * to_float(i) / directions) * edge);
        cairo_mask_surface(cr, shape.get(), shift.x, shift.y);
    }
    const Gradient sheen(cairo_pattern_create_linear(0, 0.25F * size.y, 0, 0.75F * size.y));
    add_stop(sheen, 0, lighter(colour, 0.9F));
    add_stop(sheen, 0.5, lighter(colour, 0.3F));
    add_stop(sheen, 1, colour);
    cairo_set_source(cr, sheen.get());
    cairo_mask_surface(cr, shape.get(), 0, 0);
    return image;
}

} // namespace baize
