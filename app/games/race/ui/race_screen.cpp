#include "app/games/race/ui/race_screen.hpp"

#include "app/games/race/paint/race_board.hpp"
#include "core/games/race/race_text.hpp"
#include "widgets/panels.hpp"

#include <numbers>
#include <numeric>

namespace baize::ui {
namespace {

using namespace widgets;
using race::Happened;
using race::Kind;

constexpr float seconds_before_result = 1.8F;
constexpr float confetti_seconds = 3.5F;

void fill_ellipse(Vec2 centre, float radius, Colour colour, float thickness = 0) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    constexpr int count = 28;
    for (int i = 0; i < count; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * to_float(i) / count;
        list.PathLineTo(im(centre + Vec2{std::cos(angle), 0.55F * std::sin(angle)} * radius));
    }
    if (thickness > 0) {
        list.PathStroke(ink(colour), ImDrawFlags_Closed, thickness);
    } else {
        list.PathFillConvex(ink(colour));
    }
}

// A word over the piece, for whatever is more than walking.
const char* callout_for(const race::Event& event) {
    switch (event.what) {
    case Happened::moved:
        return event.cause == Kind::plain  ? nullptr
               : event.cause == Kind::jump ? "racing.call.jump"
               : event.cause == Kind::back ? "racing.call.back"
               : event.to > event.from     ? "racing.call.ladder"
                                           : "racing.call.snake";
    case Happened::overshot: return "racing.call.too_far";
    case Happened::caught: return "racing.call.caught";
    case Happened::stranded: return "racing.call.stranded";
    case Happened::rested: return "racing.call.rested";
    case Happened::goes_again: return "racing.call.again";
    default: return nullptr;
    }
}

void draw_bubble(const std::string& text, Vec2 above, Rect within, Font font, Colour colour) {
    const Vec2 size = text_size(text, font) + px(16, 8);
    const Vec2 corner{std::max(std::min(above.x - size.x / 2, within.max.x - size.x), within.min.x),
                      std::max(above.y - size.y, within.min.y)};
    const Rect rect = Rect::at(rounded(corner), size);
    fill(rect, palette::panel, size.y / 2, 0.92F);
    draw_text(rect, text, {font, colour, 0.5F});
}

} // namespace

std::vector<std::string> RaceScreen::names() const {
    std::vector<std::string> all(seats.size());
    std::ranges::transform(seats, all.begin(), &RaceSeat::name);
    return all;
}

std::vector<std::string> RaceScreen::log_lines(const Words& words, int most) const {
    const std::vector<std::string> named = names();
    const auto events = std::span(retelling.log()).last(std::min(count_of(retelling.log()), most));
    std::vector<std::string> lines(events.size());
    std::ranges::transform(events, lines.begin(),
                           [&](const race::Event& event) { return race_log(words, named, event); });
    return lines;
}

void RaceScreen::explain_square(const Frame& frame) const {
    if (!ImGui::IsWindowHovered()) return;
    const Vec2 pointer = vec(ImGui::GetMousePos());
    const auto square = square_at(rules, board_.on_board(pointer));
    const std::string text = square ? square_text(frame.words, rules, *square) : "";
    if (text.empty()) return;
    const auto ring = [&](int number) {
        const float radius = (number == 0 || number == rules.finish() ? 0.72F : 0.49F) * board_.unit;
        for (const auto& [colour, width] : {std::pair(palette::on_accent, 0.1F), {palette::accent, 0.06F}}) {
            ImGui::GetWindowDrawList()->AddCircle(im(board_.on_screen(rules.place_of(number))), radius, ink(colour), 48,
                                                  width * board_.unit);
        }
    };
    ring(*square);
    if (rules.kind_of(*square) == Kind::go_to) ring(rules.squares[*square - 1].to);
    // Not a control, since a click on it is a click on the board.
    move_to(board_.rect.min);
    reserve(board_.rect.size());
    tooltip(text);
}

void RaceScreen::draw_pieces(const Frame& frame) const {
    const race::View& view = retelling.view();
    std::vector<race::Retelling::Pose> poses(view.pieces.size());
    std::vector<Seat> order(poses.size());
    std::iota(order.begin(), order.end(), 0);
    for (const Seat seat : order) poses[seat] = retelling.pose(rules, seat);
    std::ranges::stable_sort(order, {}, [&](Seat seat) { return poses[seat].at.y + 100 * poses[seat].lift; });
    const float unit = board_.unit;
    for (const Seat seat : order) {
        if (view.pieces[seat].gone) continue;
        const race::Retelling::Pose& pose = poses[seat];
        const Vec2 ground = board_.on_screen(pose.at + Vec2{0, 0.13F});
        fill_ellipse(ground + Vec2{0, 0.04F * unit}, 0.33F * unit * pose.size / (1 + pose.lift / 2),
                     rgb(0x000000, 0x58));
        if (seat == view.to_move && !view.over && !retelling.telling()) {
            fill_ellipse(ground, 0.42F * unit * pose.size, palette::on_accent, 0.1F * unit);
            fill_ellipse(ground, 0.42F * unit * pose.size, palette::accent, 0.06F * unit);
        }
        const bool resting = view.pieces[seat].resting;
        frame.pictures.draw_pawn(seat, ground - Vec2{0, pose.lift * unit}, unit, pose.size,
                                 pose.tilt + (resting ? 0.45F : 0));
        if (resting)
            draw_bubble(frame.words("racing.call.asleep"), ground + Vec2{0.4F, -0.8F} * unit, board_.rect, Font::small,
                        palette::text);
    }
}

void RaceScreen::draw_callout(const Frame& frame) const {
    const race::Event* event = retelling.current();
    const char* key = event ? callout_for(*event) : nullptr;
    if (!key) return;
    const bool stays = event->what == Happened::moved;
    const Vec2 at = stays ? rules.place_of(event->from) : retelling.pose(rules, event->seat).at;
    draw_bubble(frame.words(key), board_.on_screen(at - Vec2{0, 0.8F + 0.2F * retelling.progress()}), board_.rect,
                Font::strong, palette::accent);
}

void RaceScreen::draw_confetti() const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float t = since_end_;
    Rng rng(3);
    for (int scrap = 0; scrap < 140; ++scrap) {
        const float aim = rng.fraction() * 2 * std::numbers::pi_v<float>;
        const float flown = (1 + 6 * rng.fraction()) * (1 - std::exp(-2.5F * t));
        const Vec2 at = board_.on_screen(rules.place_of(rules.finish()) + Vec2{std::cos(aim), std::sin(aim)} * flown +
                                         Vec2{0, 0.6F * t * t});
        const Vec2 arm = Vec2{std::cos(aim + 7 * t), std::sin(aim + 5 * t)} * (0.1F * board_.unit);
        list.AddLine(im(at - arm), im(at + arm),
                     ink(seat_colours[scrap % seat_colours.size()], std::min(confetti_seconds - t, 1.0F)),
                     0.1F * board_.unit);
    }
}

Command RaceScreen::frame(const Frame& frame) {
    const Rect window = window_rect();
    const ImGuiWindowFlags flags = ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBringToFrontOnFocus;
    const Pane pane("game", window, flags | (frame.takes_input ? 0 : ImGuiWindowFlags_NoInputs));
    const bool takes_keys = frame.takes_input && !frame.table_hidden && table_has_keyboard(frame.editor_open);

    const bool was_telling = retelling.telling();
    const bool presses = takes_keys && (pressed(Key::space) || pressed(Key::enter) || pressed(Key::d));
    const bool clicks = ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                        board_.rect.contains(vec(ImGui::GetMousePos()));
    const DisplaySettings& display = frame.settings.display;
    if (presses || clicks || display.reduced_motion) retelling.finish();
    retelling.advance(frame.dt * display.animation_speed);
    const float before = std::exchange(since_end_, retelling.view().over ? since_end_ + frame.dt : 0);
    const bool celebrates = since_end_ > 0 && since_end_ < confetti_seconds;
    if (was_telling || celebrates) kit().wake_in(0);

    Command command = Command::none;
    if (!frame.table_hidden) {
        Rect area = frame.table_area.grown(-px(12));
        if (area.width() > px(740) && area.height() > px(440)) {
            const float width = std::floor(std::clamp(area.width() * 0.22F, px(220), px(320)));
            command = show_side(frame, {{area.max.x - width, area.min.y}, area.max});
            area.max.x -= width + px(14);
        } else {
            command = show_strip(frame, {{area.min.x, area.max.y - px(98)}, area.max});
            area.max.y -= px(110);
        }
        board_ = race::Fit(rules.board, area.grown(-px(4)));
        draw_card_surface(board_.rect.grown(px(4)), rgb(0xf6ecd4), px(16));
        frame.pictures.draw_board("table", rules, board_.rect, px(12));
        explain_square(frame);
        draw_pieces(frame);
        draw_callout(frame);
        if (celebrates && retelling.view().winner && !display.reduced_motion) draw_confetti();
    }
    if (presses && frame.action.enabled && (!was_telling || frame.action.command != Command::roll))
        command = frame.action.command;

    const Rect bar = Rect::at(window.min, {window.width(), px(game_bar_height)});
    fill(bar, palette::bar);
    const bool labels = tools_width(frame.tools, frame.words, true) + px(340) < bar.width();
    const float tools_left = bar.max.x - px(12) - tools_width(frame.tools, frame.words, labels);
    const auto take = [&](Command chosen) { command = chosen == Command::none ? command : chosen; };
    take(show_title(bar, frame.words, frame.words.name(rules.name), frame.subtitle, tools_left));
    take(show_tools(bar, frame.tools, frame.words, labels, frame.editor_open, takes_keys));
    if (begin_menu("game menu", px(240))) {
        take(show_menu_items(frame.menu, frame.words));
        end_menu();
    }
    if (takes_keys && pressed(Key::n) && std::ranges::count(frame.tools, Command::new_game, &Tool::command) > 0)
        take(Command::new_game);
    if (takes_keys && pressed(Key::l)) take(Command::log);
    if (frame.takes_input && kit().take_back_key()) take(frame.editor_open ? Command::editor : Command::lobby);
    if (before < seconds_before_result && since_end_ >= seconds_before_result && !frame.editor_open) take(Command::won);
    return command;
}

} // namespace baize::ui
