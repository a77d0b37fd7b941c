#include "app/games/duel/ui/headlines.hpp"

#include "app/games/duel/paint/headline.hpp"
#include "widgets/text.hpp"

namespace baize::ui {

Headlines::~Headlines() {
    for (const Painted& each : painted_) textures_.release(each.texture);
}

// Textures are released here, not while drawing, because that frame has yet to be rendered.
void Headlines::begin_frame() {
    for (const Painted& each : painted_) {
        if (!each.seen) textures_.release(each.texture);
    }
    std::erase_if(painted_, [](const Painted& each) { return !each.seen; });
    for (Painted& each : painted_) each.seen = false;
}

float Headlines::width_of(const Headline& headline) {
    const Vec2 usual = widgets::text_size(headline.text, widgets::Font::title);
    return std::ceil(std::min((0.9F * usual.x / usual.y + 0.3F) * headline.room.y, headline.room.x));
}

void Headlines::draw(const Headline& headline, Vec2 centre, float scale, float opacity) {
    using namespace widgets;
    const Vec2 size{width_of(headline), std::ceil(headline.room.y)};
    auto found = std::ranges::find(painted_, headline, &Painted::headline);
    if (found == painted_.end()) {
        const Image image =
            textures_.are_seen() ? paint_headline(headline.text, headline.colour, size, headline.align) : Image();
        found = painted_.insert(painted_.end(), {headline, textures_.upload(image)});
    }
    found->seen = true;
    kit().shown.texts.push_back(headline.text);
    const Vec2 corner = rounded(centre - size * (scale / 2));
    ImGui::GetWindowDrawList()->AddImage(compat::texture_id(found->texture), im(corner), im(corner + size * scale),
                                         {0, 0}, {1, 1}, ink(rgb(0xffffff), opacity));
}

} // namespace baize::ui
