#include "app/games/duel/ui/room/remote_duel_screen.hpp"

#include "app/games/duel/ui/duel_sheets.hpp"

namespace baize::ui {

RemoteDuelScreen::RemoteDuelScreen(const Surroundings& around, DuelFaces& faces, RemoteTable remote,
                                   const RemoteMoment& first)
    : around_(around), faces_(faces) {
    around.overlays.clear();
    around.toasts.clear_remark();
    faces.borrow(remote.cards, !remote.is_replay);
    table_ = std::make_shared<DuelScreen>(std::make_unique<RemoteDuel>(std::move(remote), first), around, faces);
}

// Another table may have opened since.
RemoteDuelScreen::~RemoteDuelScreen() {
    if (&faces_.library() == &table_->play().remote()->table().cards->library) faces_.borrow(nullptr);
}

void RemoteDuelScreen::hear(const RemoteMoment& moment) {
    table_->play().remote()->hear(moment);
    widgets::kit().wake_in(0);
}

Command RemoteDuelScreen::frame(const Frame& frame) {
    const Command command = table_->frame(frame);
    if (command == Command::won) {
        around_.overlays.push(remote_result_sheet(around_.words, table_));
    } else if (command == Command::lobby) {
        table_->play().remote()->table().leave();
    } else {
        return command;
    }
    return Command::none;
}

} // namespace baize::ui
