#include "app/games/duel/ui/duel_effects.hpp"

#include "app/games/duel/paint/turns_and_tones.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

constexpr Colour hit_colour = rgb(0xffb35a);
constexpr Colour hurt_colour = rgb(0xff3b2a);
constexpr Colour heal_colour = rgb(0x4be08a);
constexpr int heavy_damage = 2000;

// Over that player's back row.
Vec2 before_player(const DuelLook& look, Seat seat) {
    const Rect floor = look.arrangement.floor;
    const float inset = 0.55F * look.arrangement.card_size.y;
    return {floor.centre().x, seat == look.play.viewer() ? floor.max.y - inset : floor.min.y + inset};
}

Vec2 turned_by(Vec2 point, float angle) {
    const Vec2 way = direction_at(angle);
    return {point.x * way.x - point.y * way.y, point.x * way.y + point.y * way.x};
}

} // namespace

void DuelEffects::burst(Vec2 at, float reach, Colour colour, int sparks, float delay) {
    particles_.push_back({{-delay, 0.3F}, Form::flash, at, {}, 1.1F * reach, lighter(colour, 0.55F)});
    particles_.push_back({{-delay, 0.5F}, Form::ring, at, {}, reach, colour});
    for (int i = 0; i < sparks; ++i) {
        const Vec2 way = direction_at(whole_turn * rng_.fraction()) * (reach * (0.5F + rng_.fraction()));
        particles_.push_back({{-delay, 0.35F + 0.35F * rng_.fraction()},
                              Form::spark,
                              at,
                              way,
                              0.05F * reach * (0.6F + rng_.fraction()),
                              lighter(colour, 0.4F)});
    }
}

// The card is cut along a jittered grid, and each cell into two triangles.
void DuelEffects::shatter(const Quad& quad, Picture picture, Vec2 card_size) {
    constexpr int columns = 3;
    constexpr int rows = 4;
    std::array<std::array<Vec2, columns + 1>, rows + 1> grid{};
    for (int y = 0; y <= rows; ++y) {
        for (int x = 0; x <= columns; ++x) {
            const auto jitter = [&](int at, int last) {
                return (to_float(at) + (at % last == 0 ? 0 : 0.7F * rng_.fraction() - 0.35F)) / to_float(last);
            };
            grid[y][x] = {jitter(x, columns), jitter(y, rows)};
        }
    }
    const Vec2 centre = quad.at + card_size * 0.5F;
    const auto offset_of = [&](Vec2 part) {
        return turned_by(Vec2{(part.x - 0.5F) * card_size.x, (part.y - 0.5F) * card_size.y} * quad.scale.y, quad.angle);
    };
    for (int cell = 0; cell < 2 * columns * rows; ++cell) {
        const int x = cell / 2 % columns;
        const int y = cell / 2 / columns;
        const std::array part{grid[y][x], grid[y + 1][x + 1], cell % 2 == 0 ? grid[y][x + 1] : grid[y + 1][x]};
        const Vec2 middle = offset_of((part[0] + part[1] + part[2]) * (1.0F / 3));
        particles_.push_back({{0, 0.7F + 0.3F * rng_.fraction()},
                              Form::shard,
                              centre + middle,
                              turned_by(middle, rng_.fraction() - 0.5F) * (0.9F + 1.6F * rng_.fraction()),
                              8 * rng_.fraction() - 4,
                              rgb(0xffffff),
                              picture,
                              {offset_of(part[0]) - middle, offset_of(part[1]) - middle, offset_of(part[2]) - middle},
                              part});
    }
}

void DuelEffects::write(const DuelLook& look, const duel::Event& event, bool calm) {
    using duel::Happened;
    const float unit = look.arrangement.card_size.y;
    const auto add = [&](std::string text, Colour colour, Vec2 at, float height, float seconds) {
        // A later one takes the place of an earlier.
        std::erase_if(captions_, [&](const Caption& other) { return other.at == at; });
        captions_.push_back(
            {{0, seconds}, {std::move(text), colour, {look.arrangement.floor.width(), height * unit}}, at, calm});
    };
    const Vec2 at_player = before_player(look, event.seat);
    const std::string loss = widgets::number_text(-event.amount);
    switch (event.what) {
    case Happened::damaged:
        return add(loss, hurt_colour, at_player,
                   is_last_blow(event)            ? 1.6F
                   : event.amount >= heavy_damage ? 1.2F
                                                  : 0.9F,
                   1.1F);
    case Happened::paid: return add(loss, rgb(0xb48aff), at_player, 0.6F, 0.8F);
    case Happened::healed: return add(widgets::number_text(event.amount, true), heal_colour, at_player, 0.8F, 1);
    case Happened::negated:
        if (look.table().pieces[event.card].zone != duel::Zone::nowhere)
            add(look.words("duelling.show.negated"), hurt_colour, look.rect_of(event.card).centre(), 0.42F, 0.9F);
        break;
    default: break;
    }
}

void DuelEffects::light(const DuelLook& look, const Shot& shot, const Quad* was) {
    using duel::Happened;
    const duel::Event& event = shot.event;
    const float unit = look.arrangement.card_size.y;
    const bool on_table = event.card != duel::no_card && look.table().pieces[event.card].zone != duel::Zone::nowhere;
    const Vec2 card = on_table ? look.rect_of(event.card).centre() : Vec2{};
    if (is_destruction(event) && was) {
        burst(was->at + look.arrangement.card_size * 0.5F, 0.7F * unit, rgb(0xbfe0ff), 10);
        return shatter(*was, event.face == duel::unknown_face ? was->picture : first_own_picture + event.face,
                       look.arrangement.card_size);
    }
    if (event.what == Happened::clashed) {
        const bool finishes = shot.spectacle == Spectacle::finisher;
        const Rect target = event.other == duel::no_card ? look.rect_of(duel::Place{duel::other(event.seat)})
                                                         : look.rect_of(event.other);
        burst(target.centre(), (finishes ? 2.4F : 1.1F) * unit, hit_colour, finishes ? 60 : 22, shot.seconds);
        return quakes_.push_back({{-shot.seconds, finishes ? 0.8F : 0.3F}, (finishes ? 0.16F : 0.05F) * unit});
    }
    if (event.what == Happened::damaged || event.what == Happened::healed) {
        const bool hurts = event.what == Happened::damaged;
        const bool near = event.seat == look.play.viewer();
        const Rect strip = look.arrangement.strip;
        const float edge = near ? look.arrangement.near_hand.max.y : look.arrangement.floor.min.y - unit;
        particles_.push_back({{0, 0.45F},
                              Form::wash,
                              {strip.min.x, edge},
                              {strip.max.x, edge + (near ? -2.0F : 2.0F) * unit},
                              0,
                              hurts ? hurt_colour : heal_colour});
        if (hurts) quakes_.push_back({{0, 0.4F}, std::min(0.03F + to_float(event.amount) / 40000, 0.12F) * unit});
        if (is_last_blow(event)) burst(before_player(look, event.seat), 2.2F * unit, hurt_colour, 30);
        return;
    }
    if (!on_table) return;
    if (event.what == Happened::moved && event.to == duel::Zone::monsters && event.stance != duel::Stance::face_down) {
        const bool great = shot.spectacle == Spectacle::entrance;
        const Colour colour = look.light_of(event.face);
        burst(card, (great ? 1.7F : 0.8F) * unit, colour, great ? 30 : 8, shot.seconds);
        particles_.push_back({{-shot.seconds, 0.5F}, Form::pillar, card, {}, (great ? 1.3F : 0.8F) * unit, colour});
        if (great) quakes_.push_back({{-shot.seconds, 0.4F}, 0.07F * unit});
    }
    if (event.what == Happened::resolving) burst(card, 0.8F * unit, look.light_of(event.face), 8);
    if (event.what == Happened::negated) burst(card, 0.9F * unit, hurt_colour, 12);
    if (event.what == Happened::modified || event.what == Happened::controlled || event.what == Happened::counters)
        particles_.push_back({{0, 0.4F}, Form::pillar, card, {}, 0.7F * unit, look.colour_of(event.seat)});
    if (event.what == Happened::moved && event.cause == duel::Cause::tribute && was)
        particles_.push_back(
            {{0, 0.5F}, Form::pillar, was->at + look.arrangement.card_size * 0.5F, {}, unit, hit_colour});
}

void DuelEffects::start(const DuelLook& look, const Shot& shot, const Quad* was, bool calm) {
    write(look, shot.event, calm);
    if (!calm) light(look, shot, was);
}

void DuelEffects::step(float dt) {
    const auto age = [dt](auto& all) {
        for (auto& each : all) each.life.age += dt;
        std::erase_if(all, [](const auto& each) { return each.life.share() >= 1; });
    };
    age(particles_);
    age(captions_);
    age(quakes_);
}

Vec2 DuelEffects::jolt() const {
    Vec2 sum;
    for (const auto& [life, strength] : quakes_) {
        if (life.age >= 0)
            sum = sum + Vec2{std::cos(life.age * 67), std::sin(life.age * 53 + 1)} * (strength * (1 - life.share()));
    }
    return rounded(sum);
}

void DuelEffects::draw(FleckPen& pen, const Particle& particle) {
    const auto& [life, form, at, way, size, colour, picture, corners, part] = particle;
    const float left = 1 - life.share();
    const float gone = eased(life.share());
    const Colour tint = shining(colour, left);
    switch (form) {
    case Form::flash: return pen.glow(at, size * (0.9F + 0.5F * gone), tint);
    case Form::ring: return pen.ring(at, size * (0.25F + gone), 0.2F * size * left + 2, tint);
    case Form::spark:
        return pen.glow(at + way * gone, way * (0.05F + 0.25F * left), size, shining(colour, 1.6F * left));
    case Form::pillar: return pen.glow(at - Vec2{0, 0.6F * size * gone}, {0, size * (0.9F + gone)}, 0.7F * size, tint);
    case Form::wash: {
        const Colour edge = covering(colour, 0.6F * left);
        return pen.panel({at, way}, {edge, edge, covering(colour, 0), covering(colour, 0)});
    }
    case Form::shard: {
        const Vec2 centre = at + way * gone + Vec2{0, 0.5F * length(way) * life.share() * life.share()};
        std::array<Vec2, 3> thrown{};
        for (int i = 0; i < 3; ++i) thrown[i] = centre + turned_by(corners[i], size * gone) * (0.75F + 0.45F * left);
        pen.shard(picture, thrown, part, covering(colour, 2.5F * left));
    }
    }
}

void DuelEffects::draw(FleckPen& pen) const {
    for (const Particle& particle : particles_) {
        if (particle.life.age >= 0) draw(pen, particle);
    }
}

void DuelEffects::draw_captions(Headlines& headlines) const {
    for (const auto& [life, headline, at, still] : captions_) {
        const float landed = still ? 1 : eased(ramp(life.age, 0, 0.16F));
        const float rise = still ? 0 : 0.25F * headline.room.y * life.share() * life.share();
        headlines.draw(headline, at - Vec2{0, rise}, 1.7F - 0.7F * landed, 1 - ramp(life.share(), 0.75F, 1));
    }
}

} // namespace baize::ui
