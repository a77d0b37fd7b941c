#pragma once

#include "app/games/race/ui/race_screen.hpp"
#include "app/ui/friends/room_screen.hpp"
#include "core/games/race/room/race_recorder.hpp"

namespace baize::ui {

// The race's part of a room.
class RaceRoomTable final : public RoomTable, public Screen {
public:
    RaceRoomTable(RoomScreen& room, RacePictures& pictures)
        : room_(room), words_(room.around.words), pictures_(pictures) {}

    void hear(const room::Update& update, bool hidden) override;
    void begin_record() override { recorder_ = {}; }
    Record record() const override { return recorder_.record(); }
    Screen& screen() override { return *this; }
    void draw_seat_mark(Seat seat, Rect row) override;

    Command frame(const Frame& frame) override;
    GameHelp help() const override;
    Rect free_area() const override { return table_.free_area(); }

    const RaceScreen& table() const { return table_; }

private:
    std::optional<race::Move> roll_on_offer() const;
    RaceScreen::Frame dressed(const Frame& frame) const;
    void open_result();

    RoomScreen& room_;
    const Words& words_;
    RacePictures& pictures_;
    RaceScreen table_;
    room::RaceRecorder recorder_;
};

} // namespace baize::ui
