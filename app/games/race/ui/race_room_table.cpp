#include "app/games/race/ui/race_room_table.hpp"

#include "app/audio/speaker.hpp"
#include "app/games/race/ui/race_sheets.hpp"
#include "core/games/race/room/race_content.hpp"
#include "widgets/text.hpp"

namespace baize::ui {

using namespace widgets;

TableOrFault RaceFrontend::first_table(const std::string& ruleset) const {
    return room::checked(room::RaceContent(ruleset, *around.content.catalog().find<race::Rules>(ruleset)));
}

std::unique_ptr<RoomTable> RaceFrontend::table_in(RoomScreen& room) {
    return std::make_unique<RaceRoomTable>(room, pictures_);
}

void RaceRoomTable::hear(const room::Update& update, bool hidden) {
    const room::RaceUpdate& race = *update.as<room::RaceUpdate>();
    table_.rules = update.content->as<room::RaceContent>()->rules;
    table_.seats.resize(update.seats.size());
    std::vector<std::string> names(update.seats.size());
    for (Seat seat = 0; seat < count_of(update.seats); ++seat)
        table_.seats[seat].name = names[seat] = words_(title_of(update.seats[seat], seat));
    recorder_.hear(update, names);
    if (update.fresh) {
        table_.retelling.jump(race.view, race.events);
    } else {
        table_.retelling.hear(race.events, race.view);
    }
    if (hidden) table_.retelling.finish();
}

void RaceRoomTable::draw_seat_mark(Seat seat, Rect row) { pictures_.draw_pawn(seat, row.min + px(22, 31), px(30)); }

GameHelp RaceRoomTable::help() const { return race_help(words_, table_.rules); }

std::optional<race::Move> RaceRoomTable::roll_on_offer() const {
    if (!room_.may_answer() || table_.retelling.telling()) return std::nullopt;
    const std::vector<race::Move>& choices = room_.latest()->as<room::RaceUpdate>()->choices;
    const auto roll = std::ranges::find(choices, race::Act::roll, &race::Move::act);
    return roll == choices.end() ? std::nullopt : std::optional(*roll);
}

RaceScreen::Frame RaceRoomTable::dressed(const Frame& frame) const {
    const room::RoomView& view_of_room = room_.room();
    const room::Update& latest = *room_.latest();
    const race::View& view = table_.retelling.view();
    const bool racing = latest.seat && !view.over && !view.pieces[*latest.seat].gone;
    RaceScreen::Frame shown{
        words_, room_.around.player.settings(), pictures_, frame.table_area, frame.motion_dt, frame.takes_input};
    shown.subtitle = words_("racing.round", view.round);
    if (!latest.seat) shown.subtitle += " · " + words_("friends.watching");
    shown.tools = {{"bar.editor", Command::editor, Icon::sliders, "F2", view_of_room.you_host()},
                   {"bar.menu", Command::none, Icon::more, "M", true, false}};
    shown.menu = {{"friends.chat", Command::chat, Icon::chat, "T"},
                  {"racing.log", Command::log, Icon::clock, "L"},
                  {"racing.leave", Command::concede, Icon::close, "", racing},
                  {"bar.help", Command::help, Icon::help, "F1"},
                  {"bar.settings", Command::settings, Icon::gear}};
    const auto seat = view_of_room.your_seat();
    shown.action = view.over ? Tool{"friends.rematch", Command::restart, Icon::restart, "Space",
                                    seat && !view_of_room.seats[*seat].wants_rematch}
                             : Tool{"racing.roll", Command::roll, Icon::none, "Space", roll_on_offer().has_value()};
    return shown;
}

Command RaceRoomTable::frame(const Frame& frame) {
    const std::vector<room::MemberView>& seats = room_.room().seats;
    for (Seat seat = 0; seat < std::min(count_of(table_.seats), count_of(seats)); ++seat)
        table_.seats[seat].note = room_.note_on(seats[seat]);
    const Command command = table_.frame(dressed(frame));
    for (const Cue cue : table_.retelling.take_cues()) room_.around.speaker.play(cue);
    Overlays& overlays = room_.around.overlays;
    switch (command) {
    case Command::roll:
        if (const auto roll = roll_on_offer()) room_.answer(race::Engine::notate(*roll));
        break;
    case Command::restart: room_.send(room::Rematch{}); break;
    case Command::log: overlays.push(race_log_sheet(words_, table_)); break;
    case Command::concede:
        overlays.push(
            leaving_question(words_, table_.seats[room_.latest()->seat.value()].name, room_.sending(room::Concede{})));
        break;
    case Command::won:
        if (frame.takes_input) open_result();
        break;
    default: return command;
    }
    return Command::none;
}

void RaceRoomTable::open_result() {
    room_.around.overlays.push([this, &room_session = room_.room_session] {
        if (!room_session.room() || !room_.at_table()) return false;
        const Sheet sheet("race result", race_verdict(words_, table_), 500, 0.25F);
        show_places(words_, table_, pictures_);
        if (room_.room().edits_waiting) paragraph(words_("friends.edits_waiting"), note);
        gap(6);
        const bool may_ask = room_.room().your_seat() || room_.room().you_host();
        const std::string_view chosen =
            button_row({{"won.lobby", {words_("friends.leave")}},
                        {"won.again", {words_("friends.rematch"), Icon::none, Emphasis::primary, may_ask}}});
        if (chosen == "won.lobby") room_.ask_to_leave();
        if (chosen == "won.again") room_.send(room::Rematch{});
        return chosen.empty() && !sheet.dismissed();
    });
}

} // namespace baize::ui
