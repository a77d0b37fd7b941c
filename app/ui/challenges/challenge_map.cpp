#include "app/ui/challenges/challenge_map.hpp"

#include "app/ui/challenges/landscape.hpp"
#include "app/ui/challenges/stars.hpp"
#include "app/ui/midend.hpp"
#include "app/ui/pictures.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

std::vector<ChallengeSeries> series_on_the_map(const Surroundings& around) {
    std::vector<ChallengeSeries> all = all_series(around.content.catalog(), around.words);
    for (const auto& frontend : around.midend.frontends()) {
        const std::vector<ChallengeSeries> todays = frontend->todays_series();
        all.insert(all.begin(), todays.begin(), todays.end());
    }
    return all;
}

struct MapPlace {
    int series = 0;
    int step = 0;
};

std::optional<MapPlace> place_of(const std::vector<ChallengeSeries>& all, const Slot& slot) {
    for (int series = 0; series < count_of(all); ++series) {
        const std::vector<ChallengeStep>& steps = all[series].steps;
        const auto step = std::ranges::find(steps, slot, &ChallengeStep::slot);
        if (step != steps.end()) return MapPlace{series, static_cast<int>(step - steps.begin())};
    }
    return std::nullopt;
}

MapPlace first_with_work(const std::vector<ChallengeSeries>& all, const Stars& stars) {
    for (int series = 0; series < count_of(all); ++series) {
        if (const auto step = stars.next_in(all[series]); step && !all[series].all_open) return {series, *step};
    }
    return {};
}

int last_open(const ChallengeSeries& series, const Stars& stars) {
    int last = 0;
    for (int step = 0; step < count_of(series.steps) && stars.lacking(series) == 0; ++step) {
        if (stars.lacking(series, step) == 0) last = step;
    }
    return last;
}

class ChallengeMap {
public:
    ChallengeMap(const Surroundings& around, const std::optional<Slot>& shown)
        : around_(around), words_(around.words), all_(series_on_the_map(around)), stars_(around.player.history()),
          at_((shown ? place_of(all_, *shown) : std::nullopt).value_or(first_with_work(all_, stars_))) {
        if (!all_.empty() && stars_.of(step().slot) > 0)
            at_.step = stars_.next_in(series(), at_.step).value_or(at_.step);
    }

    bool operator()() {
        if (all_.empty()) return false;
        const Sheet sheet("challenges", words_("map.title", stars_.total()), 1040, Sheet::usual_dimming,
                          Sheet::Height::full);
        const Rect body = Rect::at(vec(ImGui::GetCursorScreenPos()), vec(ImGui::GetContentRegionAvail()));
        const float list_width = std::floor(std::max(px(226), 0.26F * body.width()));
        list_series(Rect::at(body.min - px(4, 4), {list_width, body.height()}));
        const Rect right{body.min + Vec2{list_width + px(8), 0}, body.max - px(0, 2)};
        const float details_top = right.max.y - px(104);
        const float picture_top = right.min.y + heading(right);
        const bool chosen = picture({{right.min.x, picture_top}, {right.max.x, details_top - px(8)}});
        if (!details({{right.min.x, details_top}, right.max}) && !chosen) return !sheet.dismissed();
        around_.midend.open_challenge(step().id());
        return false;
    }

private:
    const ChallengeSeries& series() const { return all_[at_.series]; }
    const ChallengeStep& step() const { return series().steps[at_.step]; }
    bool is_open(int index) const { return stars_.lacking(series()) == 0 && stars_.lacking(series(), index) == 0; }

    void list_series(Rect rect) {
        const Region region("series", rect, px(4, 4));
        for (int i = 0; i < count_of(all_); ++i) {
            const ChallengeSeries& each = all_[i];
            const Pressable row =
                pressable(path_to("series", each.id.empty() ? "_" : each.id), {room_across(), px(46)});
            if (i == at_.series && frames_ < 3) ImGui::SetScrollHereY();
            if (row.pressed) at_ = {i, stars_.next_in(each).value_or(0)};
            if (i == at_.series || row.hovered)
                fill(row.rect, i == at_.series ? palette::selected : palette::control, px(8));
            draw_row(row.rect, each);
        }
        if (++frames_ <= 3) kit().wake_in(0);
    }

    void draw_row(Rect row, const ChallengeSeries& each) const {
        const bool locked = stars_.lacking(each) > 0;
        const int most = most_stars * count_of(each.steps);
        const Rect emblem = Rect::at(row.min + px(6, 7), px(32, 32));
        fill(emblem, mixed(each.colour, palette::panel, locked ? 0.6F : 0), px(9));
        if (locked) {
            draw_icon(Icon::lock, emblem.centre(), px(18), rgb(0xaab2ba));
        } else {
            draw_star(emblem.centre(), px(10),
                      stars_.of(each) == most ? palette::accent : mixed(each.colour, palette::text, 0.7F));
        }
        draw_name({row.min + px(46, 3), {row.max.x - px(4), row.min.y + px(25)}}, each.name,
                  {Font::body, locked ? palette::muted : palette::text});
        const Rect line{row.min + px(46, 25), row.max - px(8, 4)};
        if (locked) return draw_text(line, words_("map.opens_at", each.opens_at), note);
        draw_text(line, std::to_string(stars_.of(each)) + " / " + std::to_string(most),
                  {Font::small, palette::muted, 1});
        progress_bar({line.min + px(0, 6), line.max - px(58, 6)}, to_float(stars_.of(each)) / to_float(most));
    }

    // Returns its height.
    float heading(Rect rect) const {
        draw_name(Rect::at(rect.min, {rect.width(), px(24)}), series().name, {Font::strong, palette::accent});
        if (series().text.empty()) return px(32);
        const float height = std::clamp(text_size(series().text, Font::small, rect.width()).y, px(18), px(72));
        draw_wrapped(Rect::at(rect.min + px(0, 25), {rect.width(), height}), series().text, note);
        return height + px(32);
    }

    // Returns whether the chosen step has been pressed again.
    bool picture(Rect rect) {
        Road road = road_through(rect, count_of(series().steps));
        if (!step().portrait.empty()) road.radius *= 1.45F;
        draw_landscape(rect, series().colour, hash_text(series().id), road, last_open(series(), stars_));
        // Rounds its corners off.
        outline(rect.grown(px(2)), palette::panel, px(14), px(7));
        bool again = false;
        for (int i = 0; i < count_of(road.stops); ++i) {
            const Vec2 half{road.radius, road.radius};
            move_to(road.stops[i] - half);
            const Pressable stop = pressable(path_to("step", series().steps[i].id()), half * 2, road.radius);
            if (stop.pressed) again = std::exchange(at_.step, i) == i && is_open(i);
            draw_stop(i, road.stops[i], road.radius, stop.hovered);
        }
        return again;
    }

    void draw_stop(int index, Vec2 centre, float usual_radius, bool hovered) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float radius = usual_radius + (hovered ? px(2) : 0);
        const std::string& portrait = series().steps[index].portrait;
        const int stars = stars_.of(series().steps[index].slot);
        const Colour face = stars > 0        ? palette::accent
                            : is_open(index) ? palette::text
                                             : mixed(series().colour, palette::veil, 0.66F);
        if (index == at_.step) {
            list.AddCircleFilled(im(centre), radius + px(11), ink(palette::text, 0.16F));
            list.AddCircle(im(centre), radius + px(6), ink(palette::text), 0, px(2));
        }
        list.AddCircleFilled(im(centre + px(0, 3)), radius, ink(mixed(face, palette::veil, 0.5F)));
        list.AddCircleFilled(im(centre), radius, ink(face));
        list.AddCircle(im(centre), 0.82F * radius, ink(mixed(face, series().colour, 0.45F)), 0, px(1));
        if (!portrait.empty()) {
            around_.pictures.draw_portrait(portrait, Rect{centre, centre}.grown(usual_radius), face);
            if (!is_open(index)) {
                list.AddCircleFilled(im(centre), radius, ink(palette::veil, 0.6F));
                draw_icon(Icon::lock, centre + Vec2{0, 0.55F * radius}, 0.6F * radius, palette::text);
            }
        } else if (is_open(index)) {
            draw_text({centre - px(24, 12), centre + px(24, 12)}, std::to_string(index + 1),
                      {Font::strong, palette::on_accent, 0.5F});
        } else {
            draw_icon(Icon::lock, centre, radius, mixed(series().colour, palette::text, 0.45F));
        }
        if (stars == 0) return;
        const float size = std::min(radius, px(25));
        const Vec2 below = centre + Vec2{0, radius + 0.15F * size};
        fill({below - Vec2{1.15F, 0.42F} * size, below + Vec2{1.15F, 0.42F} * size}, palette::panel, size);
        draw_stars(below, 0.31F * size, stars);
    }

    // Returns whether it is to be played.
    bool details(Rect rect) const {
        fill(rect, palette::raised, px(12));
        const char* verb = around_.player.unfinished(step().slot) ? "daily.continue"
                           : stars_.of(step().slot) > 0           ? "dialog.retry"
                                                                  : "code.play";
        Button look{words_(verb), Icon::play, Emphasis::primary, is_open(at_.step)};
        look.width = std::max(width_of(look), px(112));
        const Rect text{rect.min + px(14, 8), rect.max - px(14, 6)};
        const float corner = text.max.x - look.width;
        draw_name({text.min, {corner - px(84), text.min.y + px(34)}}, std::to_string(at_.step + 1) + ". " + step().name,
                  {Font::strong});
        draw_stars({corner - px(44), text.min.y + px(17)}, px(10), stars_.of(step().slot));
        const Font font = text_size(step().goal).x > text.width() ? Font::small : Font::body;
        draw_wrapped({text.min + px(0, 38), text.max - px(0, 16)}, step().goal, {font});
        const int lacking = stars_.lacking(series());
        const std::string foot = is_open(at_.step) ? step().details
                                 : lacking > 0     ? words_("map.series_locked", lacking)
                                                   : words_("map.step_locked", stars_.lacking(series(), at_.step));
        draw_name({{text.min.x, text.max.y - px(20)}, text.max}, foot,
                  {Font::small, is_open(at_.step) ? palette::muted : palette::accent});
        move_to({corner, text.min.y});
        const bool plays = button("map.play", look);
        focus_at_first();
        return plays;
    }

    const Surroundings& around_;
    const Words& words_;
    std::vector<ChallengeSeries> all_;
    Stars stars_;
    MapPlace at_;
    int frames_ = 0;
};

} // namespace

Overlay challenge_map(const Surroundings& around, const std::optional<Slot>& shown) {
    return ChallengeMap(around, shown);
}

void go_on_from(const Surroundings& around, const Slot& won) {
    const std::vector<ChallengeSeries> all = series_on_the_map(around);
    const auto place = place_of(all, won);
    const auto next =
        place ? Stars(around.player.history()).next_in(all[place->series], place->step + 1) : std::nullopt;
    if (next) return void(around.midend.open_challenge(all[place->series].steps[*next].id()));
    around.midend.close();
    around.overlays.push(challenge_map(around));
}

std::optional<Tile> challenges_tile(const Surroundings& around) {
    const std::vector<ChallengeSeries> all = all_series(around.content.catalog(), around.words);
    if (all.empty()) return std::nullopt;
    const Stars stars(around.player.history());
    const ChallengeSeries& series = all[first_with_work(all, stars).series];
    const auto draw = [colour = series.colour, seed = hash_text(series.id)](Rect rect) {
        Road road{{}, px(8)};
        for (const Vec2 share : {Vec2{0.14F, 0.82F}, {0.38F, 0.6F}, {0.62F, 0.76F}, {0.86F, 0.48F}})
            road.stops.push_back(rect.min + Vec2{share.x * rect.width(), share.y * rect.height()});
        draw_landscape(rect, colour, seed, road, 3);
        for (const Vec2 stop : road.stops) {
            ImGui::GetWindowDrawList()->AddCircleFilled(im(stop), px(13), ink(palette::panel));
            draw_star(stop, px(10), palette::accent);
        }
    };
    return Tile{.id = "challenges",
                .name = series.name,
                .status = around.words("map.stars", stars.total()),
                .open = [&around] { around.overlays.push(challenge_map(around)); },
                .draw = draw,
                .names = {around.words("map.open")},
                .odds = [&around] { return TileOdds{.note = around.words("map.tile_note")}; }};
}

} // namespace baize::ui
