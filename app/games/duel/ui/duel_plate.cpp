#include "app/games/duel/ui/duel_plate.hpp"

#include "app/games/duel/paint/duel_emblem.hpp"
#include "core/base/text.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr float counting_seconds = 0.7F;
constexpr float flinch_seconds = 0.4F;

} // namespace

LifePlate::LifePlate(Textures& textures)
    : portrait_(textures, [](const Likeness& likeness, const ShouldStop& stop) {
          if (stop()) return PaintedCards();
          PaintedCards painted{Image(to_int(likeness.side), to_int(likeness.side))};
          const Canvas canvas = canvas_on(painted.image);
          const Rect whole{{}, painted.image.size()};
          paint_emblem(canvas.get(), likeness.name, likeness.colour, whole);
          if (likeness.picture.empty()) return painted;
          if (const auto art = load_art(likeness.picture)) {
              set_colour(canvas.get(), palette::raised);
              cairo_paint(canvas.get());
              art->draw_cropped(canvas.get(), whole, {});
          }
          return painted;
      }) {}

void LifePlate::count_towards(int life, float dt, bool animated) {
    if (shown_ && life != life_) {
        change_ = life - life_;
        since_change_ = 0;
    }
    life_ = life;
    since_change_ += dt;
    const float step = std::max(std::abs(to_float(change_)), 100.0F) * dt / counting_seconds;
    shown_ = shown_ && animated ? std::clamp(to_float(life), *shown_ - step, *shown_ + step) : to_float(life);
    if (since_change_ < counting_seconds || *shown_ != to_float(life)) kit().wake_in(0);
}

void LifePlate::draw(const DuelLook& look, Seat seat, bool targeted, float dt, bool animated) {
    count_towards(look.table().sides[seat].life, dt, animated);
    const float flinch = animated && change_ < 0 ? std::max(1 - since_change_ / flinch_seconds, 0.0F) : 0;
    const Rect resting = look.rect_of(duel::Place{seat});
    const Rect plate =
        Rect::at(resting.min + Vec2{std::round(px(7) * flinch * std::sin(flinch * 22)), 0}, resting.size());
    const Colour colour = look.colour_of(seat);
    const bool has_turn = look.table().turn_player == seat;
    const float round = plate.height() / 2;
    fill(plate, mixed(rgb(0x0b1014), rgb(0xc0281c), 0.8F * flinch), round, 0.94F);
    outline(plate, targeted ? palette::accent : colour, round, px(targeted ? 3 : 2), targeted || has_turn ? 1 : 0.3F);

    const Rect face = Rect::at(plate.min, {plate.height(), plate.height()}).grown(-px(3));
    portrait_.want({look.play.portrait(seat), look.names[seat], colour, face.width()}, true);
    draw_image(portrait_.texture(), face, round);
    ImGui::GetWindowDrawList()->AddCircle(im(face.centre()), face.width() / 2, ink(colour), 40, px(2));

    const Rect inner{{face.max.x + px(8), plate.min.y + px(3)}, plate.max - Vec2{0.7F * round, px(6)}};
    const Rect track{{inner.min.x, inner.max.y - px(5)}, inner.max};
    draw_name(Rect::at(inner.min, {inner.width(), px(16)}), look.names[seat], {Font::small, colour});
    const Colour changing = change_ < 0 ? palette::danger : palette::good;
    draw_text({inner.min + px(0, 14), {inner.max.x, track.min.y}}, number_text(to_int(*shown_)),
              {Font::heading, since_change_ < counting_seconds ? changing : palette::text});
    fill(track, palette::control, px(2));
    const auto bar = [&](float life, Colour paint) {
        const float share = std::min(life / to_float(look.play.rules().life), 1.0F);
        if (share > 0) fill(Rect::at(track.min, {track.width() * share, track.height()}), paint, px(2));
    };
    // What is being lost or gained stands out from what stays.
    bar(std::max(*shown_, to_float(life_)), rgb(0xffffff));
    bar(std::min(*shown_, to_float(life_)), colour);
}

void LifePlate::speak(const std::string& line, Rect plate, Rect area, float dt) {
    constexpr float letters_a_second = 14;
    constexpr Colour paper = rgb(0xf7efdc);
    line_seconds_ -= dt;
    if (line != line_) {
        line_ = line;
        line_seconds_ = 3 + to_float(decode_utf8(line).size()) / letters_a_second;
    }
    if (line_.empty() || line_seconds_ <= 0) return;
    kit().wake_in(line_seconds_);
    const bool leftward = plate.centre().x > area.centre().x;
    const float room = (leftward ? plate.min.x - area.min.x : area.max.x - plate.max.x) - px(48);
    const float wrap = std::clamp(room, px(80), px(400));
    const Vec2 size = text_size(line_, Font::body, wrap) + px(26, 18);
    const float top = std::max(plate.centre().y - size.y / 2, area.min.y + px(3));
    const Rect bubble = Rect::at(rounded({leftward ? plate.min.x - px(14) - size.x : plate.max.x + px(14), top}), size);
    draw_card_surface(bubble, paper, px(12));
    const Vec2 root{leftward ? bubble.max.x - 1 : bubble.min.x + 1, std::min(plate.centre().y, bubble.centre().y)};
    const Vec2 tip = px(leftward ? 12 : -12, 0);
    const Vec2 half = px(0, leftward ? 7 : -7);
    ImGui::GetWindowDrawList()->AddTriangleFilled(im(root - half), im(root + tip), im(root + half), ink(paper));
    draw_wrapped(Rect::at(bubble.min + px(13, 9), {wrap, size.y}), line_, {Font::body, rgb(0x241c14)});
}

} // namespace baize::ui
