#pragma once

#include "app/games/race/ui/race_pictures.hpp"
#include "app/ui/bar.hpp"
#include "core/games/race/retelling.hpp"
#include "core/profile/settings.hpp"

namespace baize::ui {

struct RaceSeat {
    std::string name;
    std::string note; // "Bot", "Away"; may be empty
};

// The bar and the table of one race. It shows what it is told, so a local race, a replay and a race
// on a server all look the same.
class RaceScreen {
public:
    race::Rules rules;
    std::vector<RaceSeat> seats;
    race::Retelling retelling;

    struct Frame {
        const Words& words;
        const Settings& settings;
        RacePictures& pictures;
        Rect table_area;
        float dt = 0;
        bool takes_input = false;
        bool editor_open = false;
        bool table_hidden = false; // the editor is showing something else there
        std::string subtitle;
        std::vector<Tool> tools; // the last opens the menu
        std::vector<Tool> menu;
        Tool action; // the button by the dice, which Space presses too
    };
    Command frame(const Frame& frame);

    std::vector<std::string> names() const;
    std::vector<std::string> log_lines(const Words& words, int most) const;
    // The board, where toasts may stand.
    Rect free_area() const { return board_.rect; }

private:
    void explain_square(const Frame& frame) const;
    void draw_pieces(const Frame& frame) const;
    void draw_callout(const Frame& frame) const;
    void draw_confetti() const;
    Command show_side(const Frame& frame, Rect rect) const;
    Command show_strip(const Frame& frame, Rect rect) const;
    void draw_seat(const Frame& frame, Seat seat, Rect rect) const;
    void draw_dice(Rect rect) const;
    void draw_log(const Frame& frame, Rect rect) const;
    std::string whose_turn(const Words& words) const;

    race::Fit board_;
    float since_end_ = 0;
};

} // namespace baize::ui
