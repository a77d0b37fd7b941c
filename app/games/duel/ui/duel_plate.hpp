#pragma once

#include "app/games/duel/ui/duel_look.hpp"
#include "app/ui/repainted.hpp"

namespace baize::ui {

// A player's portrait, name and life, which counts towards its true value.
class LifePlate {
public:
    explicit LifePlate(Textures& textures);

    void draw(const DuelLook& look, Seat seat, bool targeted, float dt, bool animated);
    // Beside the plate and within `area`, for a while after it has changed.
    void speak(const std::string& line, Rect plate, Rect area, float dt);

private:
    struct Likeness {
        Path picture;
        std::string name; // makes the coat of arms that stands in for a picture
        Colour colour;
        float side = 0;

        bool operator==(const Likeness&) const = default;
    };

    void count_towards(int life, float dt, bool animated);

    Repainted<Likeness> portrait_;
    std::optional<float> shown_;
    int life_ = 0;
    int change_ = 0;
    float since_change_ = HUGE_VALF;
    std::string line_;
    float line_seconds_ = 0;
};

} // namespace baize::ui
