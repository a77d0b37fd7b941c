#include "app/games/duel/ui/duel_rooms.hpp"

#include "widgets/kit.hpp"

namespace baize::ui {
namespace {

using widgets::px;

constexpr Vec2 least_field{470, 470};
constexpr float least_band = 190;

Rect cut_column(Rect& area, float width, bool left) {
    const Rect part = Rect::at({left ? area.min.x : area.max.x - width, area.min.y}, {width, area.height()});
    if (left) {
        area.min.x = part.max.x;
    } else {
        area.max.x = part.min.x;
    }
    return part;
}

Rect cut_foot(Rect& area, float height) {
    area.max.y -= std::floor(height);
    return Rect::at({area.min.x, area.max.y}, {area.width(), std::floor(height)});
}

} // namespace

duel::Fixtures fixtures_in(Rect field) { return {px(44), field.width() >= px(760) ? px(230, 58) : px(164, 52)}; }

DuelRooms share_out(Rect area, float briefing_height, const duel::Rules& rules, const DuelLayout& layout) {
    DuelRooms rooms{.briefing = Rect::at(area.min, {area.width(), briefing_height})};
    area.min.y = rooms.briefing.max.y;
    const auto cards_without = [&](Vec2 taken) {
        const Rect field = Rect::at({}, area.size() - taken);
        if (field.width() < px(least_field.x) && taken.x > 0) return 0.0F;
        if (field.height() < px(least_field.y) && taken.y > 0) return 0.0F;
        return card_height_in(rules, layout, field.size(), fixtures_in(field));
    };
    const float width = std::floor(std::max(layout.panel_width * area.width(), px(200)));
    const bool left = layout.panel == Flank::left;
    const float above_band = cards_without({0, px(least_band)});
    if (above_band > cards_without({width, 0})) {
        // The band takes all the height that the cards cannot use.
        float height = px(least_band);
        while (height < 0.36F * area.height() && cards_without({0, height + px(60)}) == above_band) height += px(10);
        rooms.reading = cut_foot(area, height);
        if (layout.log && area.width() >= px(660))
            rooms.log = cut_column(rooms.reading, std::floor(0.36F * area.width()), !left);
    } else if (cards_without({width, 0}) > 0) {
        rooms.reading = cut_column(area, width, left);
        if (layout.log && area.width() - width >= 1.45F * area.height()) {
            rooms.log = cut_column(area, width, !left);
        } else if (layout.log && area.height() >= px(600)) {
            rooms.log = cut_foot(rooms.reading, 0.27F * area.height());
        }
    }
    rooms.field = area;
    return rooms;
}

} // namespace baize::ui
