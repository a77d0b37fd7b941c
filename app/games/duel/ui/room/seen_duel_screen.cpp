#include "app/games/duel/ui/room/seen_duel_screen.hpp"

#include "app/ui/friends/room_screen.hpp"
#include "app/ui/midend.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr float seconds_between_moments = 0.25F;

RemoteMoment retold(const room::SeenDuel::Snapshot& moment) {
    return {.view = moment.view, .events = moment.events, .fresh = moment.fresh};
}

RemoteTable table_of(const room::SeenDuel& game, const Surroundings& around) {
    RemoteTable table{game.cards, game.frame, game.layout, game.arena};
    for (const Seat seat : {0, 1})
        table.names[seat] = around.words(title_of(room::MemberView{.name = game.names[seat]}, seat));
    table.leave = [&midend = around.midend] { midend.close(); };
    table.is_replay = true;
    return table;
}

} // namespace

SeenDuelScreen::SeenDuelScreen(const Surroundings& around, DuelFaces& faces, const room::SeenDuel& game)
    : remote(around, faces, table_of(game, around), retold(game.moments.front())), words_(around.words), game_(game) {}

void SeenDuelScreen::seek(int moment) {
    shown_ = std::clamp(moment, 0, last());
    RemoteMoment whole{.view = game_.moments[shown_].view, .fresh = true};
    for (const room::SeenDuel::Snapshot& each : std::span(game_.moments).first(shown_ + 1)) {
        if (each.fresh) whole.events.clear();
        std::ranges::copy(each.events, std::back_inserter(whole.events));
    }
    remote.hear(whole);
}

Command SeenDuelScreen::show_controls(Rect strip, bool takes_input) {
    const Pane pane("replay strip", strip,
                    ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                        (takes_input ? 0 : ImGuiWindowFlags_NoInputs));
    fill(strip, palette::bar);
    move_to(strip.min + px(8, 4));
    const bool takes_keys = takes_input && table_has_keyboard(false);
    const auto control = [&](const char* id, const char* tip, Icon icon, const char* keys, bool keyed) {
        const bool clicked = button(id, {"", icon, Emphasis::quiet, true, words_("bar.tip", words_(tip), keys)});
        ImGui::SameLine(0, px(2));
        return clicked || (takes_keys && keyed);
    };
    const auto step = [&](int by) {
        running_ = false;
        seek(shown_ + by);
    };
    if (control("replay.back", "seen.back", Icon::back, "Ctrl+Z", pressed_with_control(Key::z, true))) step(-1);
    if (control("replay.run", running_ ? "bar.pause" : "banner.watch", running_ ? Icon::pause : Icon::play, "P",
                pressed(Key::p))) {
        running_ = !running_;
        if (running_ && shown_ == last()) seek(0);
    }
    if (control("replay.on", "seen.on", Icon::forward, "Ctrl+Y", pressed_with_control(Key::y, true))) step(1);

    const Button save{words_("bar.save_replay"), Icon::save, Emphasis::quiet};
    const Vec2 corner = vec(ImGui::GetCursorScreenPos()) + px(8, 0);
    move_to(corner);
    const float width = std::max(strip.max.x - corner.x - width_of(save) - px(20), px(20));
    const Pressable track = pressable("replay.track", {width, px(control_height)});
    progress_bar(Rect::at(corner + px(0, 14), {width, px(6)}), to_float(shown_) / to_float(std::max(last(), 1)));
    if (track.pressed) seek(to_int((ImGui::GetMousePos().x - corner.x) / width * to_float(last())));
    ImGui::SameLine(0, px(12));
    return button("replay.save", save) ? Command::save_replay : Command::none;
}

Command SeenDuelScreen::frame(const Frame& frame) {
    if (running_ && frame.takes_input) {
        kit().wake_in(0);
        pause_ = remote.table().play().narrator().telling() ? seconds_between_moments : pause_ - frame.motion_dt;
        if (pause_ <= 0 && shown_ < last()) {
            remote.hear(retold(game_.moments[++shown_]));
            pause_ = seconds_between_moments;
        }
        running_ = shown_ < last();
    }
    Frame above = frame;
    above.table_area.max.y -= px(RoomScreen::strip_height);
    const Command played = remote.frame(above);
    const Command chosen =
        show_controls({{above.table_area.min.x, above.table_area.max.y}, frame.table_area.max}, frame.takes_input);
    return chosen == Command::none ? played : chosen;
}

} // namespace baize::ui
