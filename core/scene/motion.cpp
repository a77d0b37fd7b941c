#include "core/scene/motion.hpp"

#include "core/base/history.hpp"

#include <array>
#include <numbers>

namespace baize {
namespace {

constexpr float travel_stiffness = 19;
constexpr float carry_stiffness = 60;
constexpr float shake_seconds = 0.4F;
constexpr float deal_seconds = 0.9F;
constexpr float pi = std::numbers::pi_v<float>;

} // namespace

void Motion::deal_from(Vec2 from) {
    bodies_.clear();
    dealing_from_ = from;
}

void Motion::shake(int id) {
    if (const auto body = bodies_.find(id); body != bodies_.end()) body->second.shaking = shake_seconds;
}

const Quad* Motion::shown(int id) const {
    const auto body = bodies_.find(id);
    return body == bodies_.end() ? nullptr : &body->second.shown;
}

Motion::Body& Motion::body_for(const Sprite& sprite, int order, int count) {
    const auto [found, fresh] = bodies_.try_emplace(sprite.id);
    Body& body = found->second;
    if (fresh) {
        const Vec2 start = dealing_from_.value_or(sprite.at);
        body.x.value = start.x;
        body.y.value = start.y;
        body.angle.value = sprite.angle;
        body.scale.value = sprite.scale;
        body.pile = sprite.pile;
        body.flying = start != sprite.at;
        body.turn.value = !dealing_from_ && sprite.picture != back_picture ? 1 : 0;
        body.wait = body.flying ? deal_seconds * to_float(order) / to_float(count) : 0;
    }
    if (body.pile != sprite.pile || sprite.hold == Hold::carried) {
        body.pile = sprite.pile;
        body.flying = true;
        body.wait = 0;
    }
    // A card being turned down goes on showing its face until it is edge on.
    if (sprite.picture != back_picture) body.face = sprite.picture;
    return body;
}

bool Motion::advance(Body& body, const Sprite& sprite, float card_width, float dt) {
    body.shaking = std::max(body.shaking - dt, 0.0F);
    body.wait = std::max(body.wait - dt, 0.0F);
    if (body.wait > 0) return false;
    const bool carried = sprite.hold == Hold::carried;
    const float distance = length(Vec2{body.x.value, body.y.value} - sprite.at) / card_width;
    body.flying = body.flying && (carried || distance > 0.02F);
    const float flight = body.flying ? std::min(distance, 0.6F) : 0;
    const float lift = sprite.hold == Hold::resting ? flight : carried ? 1 : 0.6F;
    const auto follow = [&](Spring& spring, float target, float stiffness, float near) {
        spring.step(target, stiffness, dt, near);
        return spring.rests_at(target);
    };
    const float stiffness = carried ? carry_stiffness : travel_stiffness;
    const std::array resting{follow(body.x, sprite.at.x, stiffness, 0.3F),
                             follow(body.y, sprite.at.y, stiffness, 0.3F),
                             follow(body.lift, lift, 30, 0.01F),
                             follow(body.glow, sprite.glow, 26, 0.02F),
                             follow(body.shade, sprite.shade, 20, 0.02F),
                             follow(body.angle, sprite.angle, 18, 0.005F),
                             follow(body.scale, sprite.scale, 22, 0.005F),
                             follow(body.turn, sprite.picture == back_picture ? 0 : 1, 17, 0.01F),
                             body.shaking == 0};
    return std::ranges::count(resting, false) == 0;
}

Quad Motion::quad_of(const Body& body, const Sprite& sprite, float card_width, bool still) {
    const float wobble = std::sin(body.shaking * 52) * body.shaking * 0.2F * card_width;
    const float edge_on = std::sin(body.turn.value * pi);
    const bool turning = body.turn.value > 0 && body.turn.value < 1;
    const float grown = body.scale.value * (still ? 1 : 1 + 0.05F * body.lift.value);
    const float sway = sprite.hold == Hold::carried ? 0.016F : 0.005F;
    return {.picture = body.turn.value > 0.5F ? body.face : back_picture,
            .at = {body.x.value + wobble, body.y.value},
            .scale = turning ? Vec2{grown * std::max(std::abs(std::cos(body.turn.value * pi)), 0.02F),
                                    grown + 0.05F * edge_on}
                             : Vec2{grown, grown},
            .angle = body.angle.value + (body.flying ? std::clamp(body.x.speed / card_width * sway, -0.2F, 0.2F) : 0),
            .lift = body.lift.value,
            .glow = body.glow.value,
            .shade = body.shade.value};
}

void Motion::step(const Scene& scene, float dt, std::optional<float> pace) {
    constexpr float for_ever = 10;
    const float elapsed = pace ? dt * *pace : for_ever;
    const auto dealt = std::ranges::count_if(scene.cards, [&](const Sprite& card) { return card.at != dealing_from_; });
    std::vector<std::pair<int, Quad>> layered;
    settled_ = true;
    int layer = 0;
    for (int i = 0; i < count_of(scene.cards); ++i) {
        const Sprite& sprite = scene.cards[i];
        // Ids follow the order of the deal.
        Body& body = body_for(sprite, std::min(sprite.id, static_cast<int>(dealt)), static_cast<int>(dealt) + 1);
        settled_ = advance(body, sprite, scene.card_size.x, elapsed) && settled_;
        // Whatever lies on a card in flight stays above it.
        const bool on_flier = i > 0 && scene.cards[i - 1].pile == sprite.pile && layer == 1;
        layer = body.wait > 0                  ? 0
                : sprite.hold != Hold::resting ? 1 + static_cast<int>(sprite.hold)
                                               : body.flying || on_flier;
        body.shown = quad_of(body, sprite, scene.card_size.x, !pace);
        layered.emplace_back(layer, body.shown);
    }
    dealing_from_.reset();
    std::ranges::stable_sort(layered, {}, &std::pair<int, Quad>::first);
    quads_ = scene.markings;
    for (const auto& entry : layered) quads_.push_back(entry.second);
}

} // namespace baize
