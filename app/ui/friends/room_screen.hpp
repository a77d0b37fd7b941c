#pragma once

#include "app/ui/friends/chat.hpp"
#include "app/ui/friends/room_frontend.hpp"
#include "app/ui/friends/room_session.hpp"

namespace baize::ui {

// A room as its member sees it: the waiting room, then the game with a strip for chat under it.
// It lasts for as long as the player is in that room.
class RoomScreen {
public:
    RoomScreen(const Surroundings& surroundings, RoomSession& joined)
        : around(surroundings), room_session(joined), words_(around.words),
          table_(room_session.frontend().table_in(*this)) {}

    static constexpr float strip_height = 42;

    const Surroundings& around;
    RoomSession& room_session;

    // Before each frame: takes in what has come. A game at this screen may hide the room.
    void follow(bool hidden);
    Command frame(const Screen::Frame& frame);
    void show_strip(bool takes_input);
    // Whether it is one of the room's own.
    bool obey(Command command);
    // Asks the host of a room on this computer first.
    void before_quitting(const std::function<void()>& quit);

    bool at_table() const { return room().progress != room::GameProgress::waiting && latest_; }
    // Null in the waiting room, and while it is hidden.
    Screen* screen() const { return table_shown_ ? &table_->screen() : nullptr; }
    const std::optional<room::Update>& latest() const { return latest_; }

    // For its table.
    net::Client& client() const { return *room_session.client(); }
    const room::RoomView& room() const { return *room_session.room(); }
    void send(const room::Command& command) const;
    // For what a sheet may do when the room has gone.
    std::function<void()> sending(room::Command command) const;
    bool may_answer() const { return !answered_ && link_ == room::Link::joined; }
    void answer(std::string move);
    std::string note_on(const room::MemberView& member) const;
    void ask_to_leave();

private:
    void hear(room::Update update, bool hidden);
    void keep_result(Outcome outcome);
    std::function<void()> leaving();
    void tell_of_knocks();

    Command show_waiting_room(bool takes_input);
    void show_invitation() const;
    void show_knocks() const;
    void show_seats();
    void show_member(const room::MemberView& member, std::optional<Seat> seat);
    void choose_timer() const;
    void show_start();

    void ask_about_overdue();
    void open_chat(int page = 0);

    const Words& words_;
    std::unique_ptr<RoomTable> table_;
    bool table_shown_ = false;
    std::optional<room::Update> latest_;
    std::optional<LocalMoment> game_began_; // while it has a seat in a game that is not yet in the history
    bool answered_ = false;
    Chat chat_;
    int lines_sounded_ = 0;
    int last_knock_ = 0;
    room::Link link_ = room::Link::joined;
    std::vector<room::MemberId> asked_about_;
    Bot bot_level_ = Bot::normal;
};

} // namespace baize::ui
