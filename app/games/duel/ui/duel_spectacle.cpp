#include "app/games/duel/ui/duel_spectacle.hpp"

#include "app/games/duel/paint/turns_and_tones.hpp"
#include "app/games/duel/ui/coin.hpp"
#include "app/games/duel/ui/duel_chain.hpp"
#include "app/ui/die.hpp"
#include "core/catalog/grammar.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr Colour gold = rgb(0xffc63c);
constexpr Colour battle_red = rgb(0xff5038);
constexpr float finisher_announced = 0.6F;

struct Performance {
    const DuelLook& look;
    const Shot& shot;
    Rect ribbon;
    FleckPen& pen;
    Headlines& headlines;
    bool calm;
    float time = look.play.narrator().elapsed();
    float seconds = shot.seconds * (shot.spectacle == Spectacle::finisher ? finisher_announced : 1);
    float unit = look.arrangement.card_size.y;
    float arrived = calm ? 1 : eased(ramp(time, 0, 0.24F));
    float left = calm ? 0 : ramp(time, seconds - 0.18F, seconds);
    float present = std::min(arrived, 1 - left);

    // It opens from a line, and fades towards both ends.
    void draw_ribbon(Colour colour) const {
        const float half = ribbon.height() / 2 * (0.3F + 0.7F * present);
        const float middle = ribbon.centre().y;
        const float fade = 0.16F * ribbon.width();
        const auto across = [&](float top, float foot, Colour inner, Colour outer) {
            pen.panel({{ribbon.min.x, top}, {ribbon.min.x + fade, foot}}, {outer, inner, inner, outer});
            pen.panel({{ribbon.min.x + fade, top}, {ribbon.max.x - fade, foot}}, {inner, inner, inner, inner});
            pen.panel({{ribbon.max.x - fade, top}, {ribbon.max.x, foot}}, {inner, outer, outer, inner});
        };
        const Colour dark = darker(colour, 0.9F);
        across(middle - half, middle + half, covering(dark, 0.93F * present), covering(dark, 0.5F * present));
        for (const float edge : {middle - half, middle + half}) {
            across(edge - px(1), edge + px(1), covering(lighter(colour, 0.3F), present), covering(colour, 0));
            pen.glow({ribbon.centre().x, edge}, {0.5F * ribbon.width(), 0}, 0.09F * unit,
                     shining(colour, 0.8F * present));
        }
        if (calm) return;
        Rng rng(7);
        for (int i = 0; i < 14; ++i) {
            const float along = std::fmod(rng.fraction() + time * (0.7F + rng.fraction()), 1.0F);
            pen.glow({ribbon.min.x + along * ribbon.width(), middle + (1.8F * rng.fraction() - 0.9F) * half},
                     {0.8F * unit, 0}, 0.02F * unit + 1, shining(colour, 0.5F * present));
        }
    }

    void banner(const std::string& text, const std::string& remark, Colour colour) const {
        draw_ribbon(colour);
        const Vec2 slide{(left * left - (1 - arrived)) * 0.3F * ribbon.width(), 0};
        const float below = remark.empty() ? 0 : px(22);
        pen.glow(ribbon.centre(), {0.36F * ribbon.width(), 0}, 0.5F * ribbon.height(), shining(colour, 0.4F * present));
        headlines.draw({text, colour, {0.9F * ribbon.width(), 0.92F * (ribbon.height() - below)}},
                       ribbon.centre() + slide - Vec2{0, below / 2}, 1, present);
        if (remark.empty()) return;
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, present);
        draw_text(Rect::at(Vec2{ribbon.min.x, ribbon.max.y - px(30)} - slide, {ribbon.width(), px(22)}), remark,
                  {Font::strong, palette::text, 0.5F});
        ImGui::PopStyleVar();
    }

    bool is_yours(Seat seat) const { return look.play.sits_here(seat) && !look.play.shares_screen(); }

    void turn_banner() const {
        const duel::Event& event = shot.event;
        if (event.what == duel::Happened::phase) return banner(look.words("duelling.show.battle"), "", battle_red);
        banner(is_yours(event.seat) ? look.words("duelling.show.your_turn")
                                    : look.words("duelling.show.turn_of", look.names[event.seat]),
               look.words("duelling.turn", event.amount), look.colour_of(event.seat));
    }

    void verdict() const {
        if (!shot.winner) return banner(look.words("duelling.drawn"), "", rgb(0xc9d2dc));
        if (is_yours(duel::other(*shot.winner))) return banner(look.words("duelling.show.defeat"), "", rgb(0x8f9fc8));
        pen.rays(ribbon.centre(), 3 * unit * arrived, 18, calm ? 0 : 0.3F * time, shining(gold, 0.8F * present));
        banner(is_yours(*shot.winner) ? look.words("duelling.show.victory")
                                      : inflected(look.words("duelling.winner", look.names[*shot.winner])),
               "", gold);
    }

    // A large card that comes from one place and goes to another, with words beside it.
    void unveil(const std::string& title, const std::string& text, Colour colour, Rect from, Rect to) const {
        const duel::Card& card = look.play.rules().card(shot.event.face);
        const float height = std::floor(std::min(1.16F * ribbon.height(), 0.36F * ribbon.width() * card_aspect));
        const Vec2 size{std::round(height / card_aspect), height};
        const float words_width = std::min(1.5F * size.x, 0.86F * ribbon.width() - size.x);
        const Rect large =
            Rect::at(rounded(ribbon.centre() - Vec2{(size.x + words_width + px(22)) / 2, size.y / 2}), size);
        draw_ribbon(colour);
        pen.rays(large.centre(), 0.95F * height * arrived, 16, calm ? 0 : 0.45F * time,
                 shining(colour, 1.3F * present));
        const Rect rect{between(between(from.min, large.min, arrived), to.min, left * left),
                        between(between(from.max, large.max, arrived), to.max, left * left)};
        look.faces.draw_scaled(card, look.frame, rect, size);
        const float rounding = look.frame.corner * rect.width();
        const float dazzle = calm ? 0 : 1 - ramp(time, 0.1F, shot.spectacle == Spectacle::entrance ? 0.6F : 0.3F);
        if (dazzle > 0)
            fill(rect, lighter(colour, 0.8F), rounding, dazzle * (shot.spectacle == Spectacle::entrance ? 1 : 0.5F));
        outline(rect.grown(px(1)), lighter(colour, 0.5F), rounding, px(2), present);

        Rect room{{large.max.x + px(22) + (1 - arrived) * unit, ribbon.min.y}, {0, ribbon.max.y - px(4)}};
        room.max.x = room.min.x + words_width;
        const Headlines::Headline headline{title, colour, {words_width, 0.2F * ribbon.height()}, 0};
        const std::string name = look.words.name(card.name);
        const float heading_height = headline.room.y + px(36);
        const Font font = heading_height + text_size(text, Font::body, words_width).y < room.height() - px(16)
                              ? Font::body
                              : Font::small;
        const float text_height = text_size(text, font, words_width).y;
        // A long text is left to the panel.
        const bool fits = heading_height + text_height < room.height() - px(8);
        room.min.y += std::floor((room.height() - heading_height - (fits ? text_height : 0)) / 2);
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, present);
        headlines.draw(headline, room.min + Vec2{Headlines::width_of(headline) / 2 - 0.11F * headline.room.y,
                                                 headline.room.y / 2});
        draw_name(Rect::at(room.min + Vec2{0, headline.room.y}, {words_width, px(30)}), name,
                  {text_size(name, Font::heading).x <= words_width ? Font::heading : Font::strong});
        if (fits) draw_wrapped({room.min + Vec2{0, heading_height}, room.max}, text, {font});
        ImGui::PopStyleVar();
    }

    void reveal() const {
        const duel::Event& event = shot.event;
        const duel::Card& card = look.play.rules().card(event.face);
        const std::string title = event.amount > 1 ? look.words("duelling.show.link", event.amount)
                                                   : look.words(path_to("duelling.show", name_of(card.kind)));
        const bool only_lasts = event.effect >= count_of(card.effects);
        const std::string text = only_lasts ? type_line(look.words, card)
                                            : deeds_text(look.words, look.play.rules(),
                                                         {.face = event.face, .effect = event.effect}, look.library);
        const bool on_table = look.table().pieces[event.card].zone != duel::Zone::nowhere;
        const Rect stacked = link_rect(look.arrangement, event.amount - 1, event.amount);
        unveil(title, text, look.light_of(event.face), on_table ? look.rect_of(event.card) : stacked, stacked);
    }

    void entrance() const {
        const duel::Card& card = look.play.rules().card(shot.event.face);
        const std::string text = type_line(look.words, card) + "\n" + look.words("duel.stat.atk") + " " +
                                 std::to_string(card.atk) + " · " + look.words("duel.stat.def") + " " +
                                 std::to_string(card.def);
        const Vec2 half = look.arrangement.card_size * 0.5F;
        const Vec2 zone = look.rect_of(shot.event.card).centre();
        const Colour colour = look.light_of(shot.event.face);
        const bool plain =
            shot.how != duel::How::fusion && shot.how != duel::How::ritual && shot.how != duel::How::tribute;
        unveil(look.words(path_to("duelling.show", plain ? "summon" : name_of(*shot.how))), text, colour,
               {ribbon.centre() - half * 0.3F, ribbon.centre() + half * 0.3F}, {zone - half, zone + half});
        const float blast = ramp(time, 0, 0.5F);
        if (!calm && blast < 1)
            pen.ring(ribbon.centre(), 4 * unit * eased(blast), 0.3F * unit, shining(colour, 1 - blast));
    }

    // The light around the materials, which the stage moves.
    void vortex() const {
        const FrameColours& colours = look.frame.colours;
        const Colour colour = lighter(shot.how == duel::How::ritual ? colours.ritual : colours.fusion, 0.2F);
        const Vec2 centre = look.arrangement.strip.centre();
        const float share = time / seconds;
        const float strength = ramp(time, 0, 0.25F);
        pen.glow(centre, unit * (1.2F + share), shining(colour, 0.6F * strength));
        pen.ring(centre, 2.1F * unit * (1 - share * share), 0.14F * unit, shining(colour, 0.9F * strength));
        constexpr int arms = 3;
        constexpr int motes = 16;
        for (int i = 0; i < arms * motes; ++i) {
            const int along = i / arms;
            const float out = 1 - std::fmod(to_float(along) / motes + 0.8F * time, 1.0F);
            const Vec2 way = direction_at(whole_turn * to_float(i % arms) / arms + 5 * time - 3.4F * out);
            pen.glow(centre + way * (2.2F * unit * out * (1 - 0.5F * share)),
                     (Vec2{-way.y, way.x} - way * 0.4F) * ((0.12F + 0.3F * out) * unit), 0.08F * unit,
                     shining(lighter(colour, 0.6F * (1 - out)), 1.6F * strength * (1.1F - out)));
        }
        pen.glow(centre, unit * (0.3F + 1.7F * share * share * share), shining(rgb(0xffffff), share * share));
    }

    void chance() const {
        const duel::Event& event = shot.event;
        const bool for_first = shot.spectacle == Spectacle::toss;
        const float progress = calm ? 1 : ramp(time, 0, chance_settles * seconds);
        const float size = 0.3F * ribbon.height();
        const Vec2 centre = ribbon.centre() - Vec2{0, 0.14F * ribbon.height()};
        const float landed = calm ? 1 : eased(ramp(time / seconds, chance_settles, chance_settles + 0.1F));
        const Colour colour = for_first && landed > 0 ? look.colour_of(event.seat) : gold;
        draw_ribbon(colour);
        pen.rays(centre, 2.4F * size * landed, 14, calm ? 0 : 0.4F * time, shining(colour, present));
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, present);
        std::string result = look.words("duelling.show.rolled", event.amount);
        if (shot.spectacle == Spectacle::die) {
            draw_die(centre, 1.5F * size, event.amount, event.other_amount, progress,
                     count_of(look.play.narrator().told()));
        } else if (for_first) {
            draw_coin(centre, size, event.seat == look.play.viewer(), {look.layout.near_side, look.layout.far_side},
                      progress);
            result = is_yours(event.seat) ? look.words("duelling.show.you_first")
                                          : inflected(look.words("duelling.show.first", look.names[event.seat]));
        } else {
            draw_coin(centre, size, event.amount == 1, {gold, rgb(0xc9d2dc)}, progress);
            result = look.words(event.amount == 1 ? "duelling.show.heads" : "duelling.show.tails");
        }
        if (landed > 0)
            headlines.draw({result, colour, {0.9F * ribbon.width(), 0.26F * ribbon.height()}},
                           {centre.x, ribbon.max.y - 0.16F * ribbon.height()}, 1.5F - 0.5F * landed, landed);
        ImGui::PopStyleVar();
    }
};

} // namespace

std::optional<Rect> ribbon_of(const DuelLook& look, Rect field) {
    const std::optional<Shot>& shot = look.play.narrator().now();
    const float unit = look.arrangement.card_size.y;
    float height = 0;
    switch (shot ? shot->spectacle : Spectacle::none) {
    case Spectacle::banner:
        height = shot->event.what == duel::Happened::turn ? 0.8F * unit + px(22) : 0.75F * unit;
        break;
    case Spectacle::finisher:
        height = look.play.narrator().elapsed() < finisher_announced * shot->seconds ? 0.62F * unit : 0;
        break;
    case Spectacle::verdict: height = 1.3F * unit; break;
    case Spectacle::reveal: height = shot->event.face == duel::unknown_face ? 0 : 2.4F * unit; break;
    case Spectacle::entrance: height = 2.8F * unit; break;
    case Spectacle::coin:
    case Spectacle::die:
    case Spectacle::toss: height = 2.1F * unit; break;
    default: break;
    }
    if (height <= 0) return std::nullopt;
    return Rect::at({field.min.x, std::round(look.arrangement.strip.centre().y - height / 2)},
                    {field.width(), std::round(height)});
}

void draw_spectacle(const DuelLook& look, Rect field, FleckPen& pen, Headlines& headlines, bool calm) {
    const std::optional<Shot>& shot = look.play.narrator().now();
    if (!shot) return;
    const auto ribbon = ribbon_of(look, field);
    const Performance showing{look, *shot, ribbon.value_or(Rect{}), pen, headlines, calm};
    if (shot->spectacle == Spectacle::swirl && !calm) showing.vortex();
    if (!ribbon) return;
    ImGui::PushClipRect(im(field.min), im(field.max), true);
    switch (shot->spectacle) {
    case Spectacle::banner: showing.turn_banner(); break;
    case Spectacle::finisher: showing.banner(look.words("duelling.show.finisher"), "", battle_red); break;
    case Spectacle::verdict: showing.verdict(); break;
    case Spectacle::reveal: showing.reveal(); break;
    case Spectacle::entrance: showing.entrance(); break;
    default: showing.chance();
    }
    ImGui::PopClipRect();
}

} // namespace baize::ui
