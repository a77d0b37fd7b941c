// The players, the dice and the log: beside the board, or where there is no room, under it.
#include "app/games/race/ui/race_screen.hpp"
#include "app/ui/die.hpp"
#include "widgets/panels.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

Command show_action(const RaceScreen::Frame& frame, Rect rect) {
    const Tool& tool = frame.action;
    const std::string label = frame.words(tool.id);
    move_to(rect.min);
    const Button look{label,
                      tool.icon,
                      tool.enabled ? Emphasis::primary : Emphasis::normal,
                      tool.enabled,
                      frame.words("bar.tip", label, tool.keys),
                      rect.width()};
    return button(tool.id, look) ? tool.command : Command::none;
}

} // namespace

std::string RaceScreen::whose_turn(const Words& words) const {
    const race::View& view = retelling.view();
    if (!view.over) return words("racing.turn_of", seats[view.to_move].name);
    return view.winner ? words("racing.winner", seats[*view.winner].name) : words("racing.drawn");
}

void RaceScreen::draw_seat(const Frame& frame, Seat seat, Rect rect) const {
    const race::View& view = retelling.view();
    const race::Piece& piece = view.pieces[seat];
    const bool leads = view.over ? view.winner == seat : view.to_move == seat;
    fill(rect, leads ? palette::control_hovered : palette::control, px(8), leads ? 1 : 0.5F);
    if (leads) outline(rect, palette::accent, px(8), px(1.5F));
    frame.pictures.draw_pawn(seat, {rect.min.x + px(17), rect.centre().y + px(9)}, px(26), 1, 0, piece.gone ? 0.3F : 1);
    const std::string square = piece.gone ? "–" : std::to_string(piece.square);
    draw_text({rect.min, rect.max - px(10, 0)}, square, {Font::strong, palette::accent, 1});
    Rect name{rect.min + px(34, 0), rect.max - px(38, 0)};
    if (name.width() < px(70)) return;
    const std::string state = piece.gone      ? frame.words("racing.gone")
                              : piece.resting ? frame.words("racing.resting")
                                              : seats[seat].note;
    if (const float width = text_size(state, Font::small).x + px(6);
        !state.empty() && width + text_size(seats[seat].name).x < name.width()) {
        draw_text(name, state, {Font::small, palette::muted, 1});
        name.max.x -= width;
    }
    draw_name(name, seats[seat].name, {Font::body, piece.gone ? palette::muted : palette::text});
}

void RaceScreen::draw_dice(Rect rect) const {
    const race::Event* roll = retelling.roll();
    const int count = rules.dice.count;
    const float side = std::min(rect.height() * 0.6F, rect.width() / (1.45F * to_float(count)));
    // The last part of a roll's time is for reading it.
    const float progress = roll && roll == retelling.current() ? std::min(retelling.progress() / 0.8F, 1.0F) : 1;
    for (int die = 0; die < count; ++die) {
        const int value = roll && roll->dice[die] > 0 ? roll->dice[die] : rules.dice.sides;
        draw_die(rect.centre() + Vec2{1.42F * side * (to_float(die) - to_float(count - 1) / 2), 0}, side, value,
                 rules.dice.sides, progress, die + (roll ? roll->seat + value : 1));
    }
}

// The latest line at the top, so that it is always in the same place.
void RaceScreen::draw_log(const Frame& frame, Rect rect) const {
    const std::vector<std::string> lines = log_lines(frame.words, 30);
    if (lines.empty() && rect.height() > px(70)) draw_wrapped(rect, frame.words("racing.first_help"), note);
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const float height = text_size(*line, Font::small, rect.width()).y;
        if (height > rect.height()) break;
        draw_wrapped(rect, *line, {Font::small, line == lines.rbegin() ? palette::text : palette::muted});
        rect.min.y += height + px(5);
    }
}

Command RaceScreen::show_side(const Frame& frame, Rect rect) const {
    fill(rect, palette::panel, px(14), 0.9F);
    Rect rest = rect.grown(-px(12));
    const auto take = [&](float height, float spacing) {
        const Rect row = Rect::at(rest.min, {rest.width(), px(height)});
        rest.min.y += px(height + spacing);
        return row;
    };
    draw_name(take(24, 4), whose_turn(frame.words), {Font::strong, palette::text, 0.5F});
    draw_dice(take(104, 4));
    const Command command = show_action(frame, take(control_height, 14));
    for (Seat seat = 0; seat < count_of(seats); ++seat) draw_seat(frame, seat, take(34, 4));
    take(0, 6);
    draw_log(frame, rest);
    return command;
}

Command RaceScreen::show_strip(const Frame& frame, Rect rect) const {
    fill(rect, palette::panel, px(14), 0.9F);
    const Rect inner = rect.grown(-px(10));
    const Rect dice = Rect::at(inner.min, {px(44 + 34 * to_float(rules.dice.count)), inner.height()});
    draw_dice(dice);
    const Rect rest{{dice.max.x + px(8), inner.min.y}, inner.max};
    const float pitch = std::floor((rest.width() + px(4)) / to_float(seats.size()));
    for (Seat seat = 0; seat < count_of(seats); ++seat)
        draw_seat(frame, seat,
                  Rect::at({rest.min.x + pitch * to_float(seat), rest.max.y - px(34)}, {pitch - px(4), px(34)}));
    const Rect action = Rect::at(
        rest.min, {std::max(px(120), width_of({frame.words(frame.action.id), frame.action.icon})), px(control_height)});
    const std::vector<std::string> last = log_lines(frame.words, 1);
    const bool tells = retelling.telling() && !last.empty();
    draw_name({{action.max.x + px(10), rest.min.y}, {rest.max.x, action.max.y}},
              tells ? last.front() : whose_turn(frame.words));
    return show_action(frame, action);
}

} // namespace baize::ui
