#pragma once

#include "app/games/duel/ui/room/remote_duel_screen.hpp"
#include "core/games/duel/room/seen_duel.hpp"

namespace baize::ui {

// Plays a duel from a room back as its seat saw it, over a strip of controls.
class SeenDuelScreen final : public GameScreen {
public:
    SeenDuelScreen(const Surroundings& around, DuelFaces& faces, const room::SeenDuel& game);

    Command frame(const Frame& frame) override;
    GameHelp help() const override { return remote.help(); }
    Rect free_area() const override { return remote.free_area(); }
    void dress(TablePicture& picture) const override { remote.dress(picture); }
    Pending pending() const override { return remote.pending(); }
    bool take_unsaved() override { return false; }
    void follow(std::unique_ptr<AnyGame> /*fresh*/) override {}
    bool is_worth_saving() const override { return false; }

    RemoteDuelScreen remote;

private:
    int last() const { return count_of(game_.moments) - 1; }
    void seek(int moment);
    Command show_controls(Rect strip, bool takes_input);

    const Words& words_;
    const room::SeenDuel& game_;
    int shown_ = 0;
    bool running_ = true;
    float pause_ = 1;
};

} // namespace baize::ui
