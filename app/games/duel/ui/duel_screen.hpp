#pragma once

#include "app/games/duel/ui/duel_chain.hpp"
#include "app/games/duel/ui/duel_marks.hpp"
#include "app/games/duel/ui/duel_panels.hpp"
#include "app/games/duel/ui/duel_plate.hpp"
#include "app/games/duel/ui/duel_rooms.hpp"
#include "app/games/duel/ui/duel_stage.hpp"
#include "app/ui/screen.hpp"
#include "app/ui/surroundings.hpp"

namespace baize::ui {

// The bar and the table of one open duel.
class DuelScreen {
public:
    DuelScreen(std::unique_ptr<DuelPlay> play, const Surroundings& around, DuelFaces& faces);

    using Frame = Screen::Frame;

    // Does what is alike wherever the duel is played, and returns the rest.
    Command frame(const Frame& frame);
    GameHelp help() const;

    DuelPlay& play() { return play_; }
    const DuelPlay& play() const { return play_; }
    const DuelHand& hand() const { return hand_; }
    const DuelStage& stage() const { return stage_; }
    const ChainStack& chain() const { return chain_; }
    const duel::Arrangement& arrangement() const { return arrangement_; }
    const duel::SeatNames& names() const { return names_; }
    // Where toasts may stand.
    Rect free_area() const { return free_area_; }

private:
    const DuelLayout& layout() const;
    const Arena& arena(bool editor_open) const;
    Command show(const Frame& frame);
    void report();
    void ask_to_concede();
    void keep_up();
    void read(const duel::Link& link);
    void read(duel::CardId card, duel::Face face);
    void take_input(const Frame& frame, Rect field, bool takes_keys);
    void float_reading(const DuelLook& look, Rect field) const;
    void draw_over_cards(const DuelLook& look, Rect field);
    bool show_prompts(const DuelLook& look, const Frame& frame, const DuelRooms& rooms, bool takes_keys);
    bool show_table(const DuelLook& look, const Frame& frame, const DuelRooms& rooms, bool takes_keys);
    Command carry_out(Command command, const DuelLook& look);
    bool end_is_due(float dt);

    const Surroundings& around_;
    const Content& content_;
    DuelFaces& faces_;
    std::shared_ptr<DuelPlay> source_; // a sheet about it may outlast it
    DuelPlay& play_ = *source_;
    DuelHand hand_;
    DuelStage stage_;
    duel::Arrangement arrangement_;
    duel::SeatNames names_;
    std::array<LifePlate, 2> plates_;
    ChainStack chain_;
    Headlines headlines_;
    Narrator::Fresh told_; // in this frame
    float strip_opacity_ = 1;
    Reading reading_;
    std::vector<Cue> cues_;
    Rect free_area_;
    int seen_revision_ = -1;
    float since_end_ = 0;
    bool won_ = false;
};

} // namespace baize::ui
