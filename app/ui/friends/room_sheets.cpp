// The questions and sheets that open over a room.
#include "app/ui/friends/room_screen.hpp"
#include "widgets/buttons.hpp"

namespace baize::ui {

using namespace widgets;

std::function<void()> RoomScreen::leaving() {
    return [this, &room_session = room_session] {
        // While there is a room, this screen is there too.
        if (room_session.room()) keep_result(Outcome::abandoned);
        room_session.leave();
    };
}

void RoomScreen::ask_to_leave() {
    const bool closes = room_session.server() != nullptr;
    const bool playing = room().progress == room::GameProgress::playing && room().your_seat();
    const char* text = closes ? "friends.close_text" : playing ? "friends.forfeit_text" : "friends.leave_text";
    const std::string title = words_(closes ? "friends.close" : "friends.leave");
    around.overlays.push(
        question(title, words_(text), {{words_("friends.stay"), {}, Emphasis::primary}, {title, leaving()}}));
}

void RoomScreen::before_quitting(const std::function<void()>& quit) {
    if (!room_session.server()) return quit();
    const auto close = [leave = leaving(), quit] {
        leave();
        quit();
    };
    around.overlays.clear();
    around.overlays.push(question(words_("friends.quit_title"), words_("friends.quit_text"),
                                  {{words_("friends.stay"), {}, Emphasis::primary},
                                   {words_("friends.quit_for_now"), quit},
                                   {words_("friends.close"), close}}));
}

void RoomScreen::ask_about_overdue() {
    const auto is_overdue = [&room_session = room_session](room::MemberId id) {
        return room_session.room() &&
               std::ranges::any_of(room_session.room()->seats, [&](const room::MemberView& member) {
                   return member.id == id && member.presence == room::Presence::overdue;
               });
    };
    std::erase_if(asked_about_, std::not_fn(is_overdue));
    if (!room().you_host() || room().progress != room::GameProgress::playing || !around.overlays.empty()) return;
    for (const room::MemberView& member : room().seats) {
        if (!is_overdue(member.id) || std::ranges::count(asked_about_, member.id) > 0) continue;
        asked_about_.push_back(member.id);
        const auto ruled = std::make_shared<bool>(false);
        const auto rule = [&](room::Ruling ruling) {
            return [ruled, decide = sending(room::Decide{member.id, ruling})] {
                if (!std::exchange(*ruled, true)) decide();
            };
        };
        const Overlay ask = question(words_("friends.overdue_title"), words_("friends.overdue_text", member.name),
                                     {{words_("friends.wait"), rule(room::Ruling::wait), Emphasis::primary},
                                      {words_("friends.let_bot"), rule(room::Ruling::bot)},
                                      {words_("friends.forfeit"), rule(room::Ruling::forfeit)}});
        // It goes by itself if they come back, and dismissing it is waiting.
        return around.overlays.push([ask, is_overdue, id = member.id, wait = rule(room::Ruling::wait)] {
            if (!is_overdue(id)) return false;
            if (ask()) return true;
            wait();
            return false;
        });
    }
}

void RoomScreen::open_chat(int page) {
    if (page == 0) chat_.take_keyboard();
    around.overlays.push([this, page]() mutable {
        if (!room_session.room()) return false;
        const Sheet sheet("chat", words_("friends.room", room().code), 540, 0.25F, Sheet::Height::full);
        tabs("room.page", {words_("friends.chat"), words_("friends.people")}, page);
        if (page == 0) {
            chat_.show(words_, client(),
                       Rect::at(vec(ImGui::GetCursorScreenPos()), vec(ImGui::GetContentRegionAvail())));
            if (ImGui::IsItemDeactivated() && pressed(Key::escape)) return false;
        } else {
            show_knocks();
            show_invitation();
            show_seats();
            choose_timer();
        }
        return !sheet.dismissed();
    });
}

} // namespace baize::ui
