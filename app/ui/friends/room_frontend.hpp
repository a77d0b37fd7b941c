#pragma once

#include "app/ui/friends/table_sharing.hpp"
#include "app/ui/screen.hpp"

namespace baize::ui {

class RoomScreen;

// A kind of game's part of one stay in a room: its table, and what it adds to the waiting room.
class RoomTable {
public:
    virtual ~RoomTable() = default;

    // A game at this screen may have the room `hidden`.
    virtual void hear(const room::Update& update, bool hidden) = 0;
    // A record is of the updates heard since it was begun, and so of nothing that this seat was not shown.
    virtual void begin_record() = 0;
    virtual Record record() const = 0;
    // Before each frame: whether its table is to be seen. Only then is `screen` asked.
    virtual void show(bool /*shown*/) {}
    virtual Screen& screen() = 0;

    // At the left of a seated member's row.
    virtual void draw_seat_mark(Seat seat, Rect row) = 0;
    // Empty if its bots have no levels.
    virtual std::string level_name(Bot /*level*/) const { return {}; }
    // If its players bring decks.
    virtual void choose_deck(const room::MemberView& /*member*/, float /*width*/) {}
    virtual void show_offer() {}
};

// For a kind of game that can be played in a room.
class RoomFrontend {
public:
    virtual ~RoomFrontend() = default;

    // What a new room gets, for a loaded ruleset of this kind.
    virtual TableOrFault first_table(const std::string& ruleset) const = 0;
    virtual std::unique_ptr<RoomTable> table_in(RoomScreen& room) = 0;
    virtual std::unique_ptr<TableSharing> sharing(const Content& content, net::Client& client, bool opened_here) {
        return std::make_unique<TableSharing>(*this, content, client, opened_here);
    }
};

} // namespace baize::ui
