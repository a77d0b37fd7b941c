#pragma once

#include "app/games/duel/ui/duel_look.hpp"
#include "app/games/duel/ui/fleck_pen.hpp"
#include "app/games/duel/ui/headlines.hpp"
#include "core/base/rng.hpp"

namespace baize::ui {

// What events leave behind them for a moment: flashes, sparks, shards, large numbers and a shaking table.
class DuelEffects {
public:
    // `was` is how the event's card was last drawn, if it was. While `calm`, there are only words and numbers, and they
    // keep still.
    void start(const DuelLook& look, const Shot& shot, const Quad* was, bool calm);
    void step(float dt);
    void clear() { *this = {}; }
    bool busy() const { return !particles_.empty() || !captions_.empty() || !quakes_.empty(); }

    // How far the table is thrown now.
    Vec2 jolt() const;
    void draw(FleckPen& pen) const;
    void draw_captions(Headlines& headlines) const;

private:
    // In seconds. It has yet to begin while its age is negative.
    struct Life {
        float age = 0;
        float span = 1;

        float share() const { return age / span; }
    };
    enum class Form : std::uint8_t { flash, ring, spark, pillar, wash, shard };
    struct Particle {
        Life life;
        Form form = Form::flash;
        Vec2 at;
        Vec2 way; // how far it goes in all; of a wash, its far corner
        float size = 0;
        Colour colour;
        Picture picture = back_picture;
        std::array<Vec2, 3> corners{}; // of a shard, from `at`
        std::array<Vec2, 3> part{};
    };
    struct Caption {
        Life life;
        Headlines::Headline headline;
        Vec2 at;
        bool still = false;
    };
    struct Quake {
        Life life;
        float strength = 0;
    };

    void write(const DuelLook& look, const duel::Event& event, bool calm);
    void light(const DuelLook& look, const Shot& shot, const Quad* was);
    void burst(Vec2 at, float reach, Colour colour, int sparks, float delay = 0);
    void shatter(const Quad& quad, Picture picture, Vec2 card_size);
    static void draw(FleckPen& pen, const Particle& particle);

    std::vector<Particle> particles_;
    std::vector<Caption> captions_;
    std::vector<Quake> quakes_;
    Rng rng_{1};
};

} // namespace baize::ui
