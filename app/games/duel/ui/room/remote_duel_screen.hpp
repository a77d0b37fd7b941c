#pragma once

#include "app/games/duel/ui/duel_screen.hpp"
#include "app/games/duel/ui/remote_duel.hpp"

namespace baize::ui {

// A duel that is played elsewhere. While it lasts, all duel cards are drawn with that table's pictures.
class RemoteDuelScreen final : public Screen {
public:
    RemoteDuelScreen(const Surroundings& around, DuelFaces& faces, RemoteTable remote, const RemoteMoment& first);
    ~RemoteDuelScreen() override;

    Command frame(const Frame& frame) override;
    GameHelp help() const override { return table_->help(); }
    Rect free_area() const override { return table_->free_area(); }
    void dress(TablePicture& picture) const override { table_->stage().dress(picture); }
    Pending pending() const override { return {.painting = table_->stage().busy()}; }

    void hear(const RemoteMoment& moment);
    DuelScreen& table() { return *table_; }

private:
    const Surroundings& around_;
    DuelFaces& faces_;
    std::shared_ptr<DuelScreen> table_; // its result's sheet may outlast it
};

} // namespace baize::ui
