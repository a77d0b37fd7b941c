#pragma once

#include "core/scene/scene.hpp"
#include "core/scene/spring.hpp"

#include <map>

namespace baize {

// Takes each card from where it is to where the scene wants it. Deals, moves, undo, resizing and
// edits are all just new targets.
class Motion {
public:
    // The next scene's cards start face down at `from`, and leave one after another.
    void deal_from(Vec2 from);
    void shake(int id);
    // It appears at its next place, without travelling there.
    void forget(int id) { bodies_.erase(id); }

    // `pace` scales speed; without one, cards jump (reduced motion).
    void step(const Scene& scene, float dt, std::optional<float> pace);

    bool settled() const { return settled_; }
    // Markings first, then cards from the bottom up.
    const std::vector<Quad>& quads() const { return quads_; }
    // As that card was last drawn. Null if it never was.
    const Quad* shown(int id) const;

private:
    struct Body {
        Spring x, y, lift, glow, shade, angle, scale;
        Spring turn; // 0 shows the back, 1 the face
        Picture face = back_picture;
        int pile = 0;
        bool flying = false;
        float wait = 0;
        float shaking = 0;
        Quad shown;
    };

    Body& body_for(const Sprite& sprite, int order, int count);
    static bool advance(Body& body, const Sprite& sprite, float card_width, float dt);
    static Quad quad_of(const Body& body, const Sprite& sprite, float card_width, bool still);

    std::map<int, Body> bodies_;
    std::optional<Vec2> dealing_from_;
    std::vector<Quad> quads_;
    bool settled_ = true;
};

} // namespace baize
