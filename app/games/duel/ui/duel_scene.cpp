#include "app/games/duel/ui/duel_scene.hpp"

#include "app/games/duel/paint/turns_and_tones.hpp"
#include "app/games/duel/ui/fleck_pen.hpp"
#include "widgets/kit.hpp"

namespace baize::ui {
namespace {

using duel::no_card;
using duel::Place;
using duel::Zone;

constexpr float reminder_scale = 0.66F;

Picture picture_of_face(duel::Face face) {
    return face == duel::unknown_face ? back_picture : first_own_picture + face;
}

struct Director {
    const DuelLook& look;
    const DuelHand& hand;
    bool calm;
    const std::optional<Shot>& shot = look.play.narrator().now();
    std::vector<Place> invited = inviting(hand, look.play);
    Scene scene{look.arrangement.card_size};

    bool invites(Place place) const { return std::ranges::count(invited, place) > 0; }
    bool shows(Spectacle spectacle) const { return look.play.narrator().shows(spectacle); }
    bool swirls(duel::CardId id) const {
        return shot && std::ranges::count(shot->materials, id, &duel::Event::card) > 0;
    }
    float progress() const { return look.play.narrator().elapsed() / shot->seconds; }
    Vec2 corner_at(Vec2 centre) const { return rounded(centre - scene.card_size * 0.5F); }
    float scale_for(Rect rect) const { return std::max(rect.width(), rect.height()) / scene.card_size.y; }

    Sprite sprite_of(duel::CardId id, const duel::Lot& lot) const {
        const duel::Piece& piece = look.table().pieces[id];
        const bool seen = piece.face_up || piece.zone == Zone::hand;
        return {.id = id,
                .pile = 8 * lot.place.seat + static_cast<int>(lot.place.zone),
                .picture = seen ? picture_of_face(piece.face) : back_picture,
                .at = corner_at(lot.rect.centre()),
                .angle = piece.defence ? -whole_turn / 4 : 0,
                .scale = scale_for(lot.rect)};
    }

    // All but the lowest card lie as high as the pile is thick.
    void pile(const duel::Lot& lot) {
        const duel::CardList& cards = look.table().sides[lot.place.seat][lot.place.zone];
        const float thickness = std::round(to_float(std::min(cards.size(), 40)) * lot.rect.height() / 800);
        const std::size_t before = scene.cards.size();
        for (const duel::CardId id : cards) {
            if (swirls(id)) continue;
            scene.cards.push_back(sprite_of(id, lot));
            if (id != cards[0]) scene.cards.back().at.y -= thickness;
        }
        if (scene.cards.size() > before && invites(lot.place)) scene.cards.back().glow = 1;
    }

    // It draws back, and then flies at its target, which it reaches as the shot ends.
    void strike(Sprite& sprite, const duel::Lot& lot) const {
        const duel::Event& event = shot->event;
        const Rect target =
            event.other == no_card ? look.rect_of(Place{duel::other(event.seat)}) : look.rect_of(event.other);
        const Vec2 way = target.centre() - lot.rect.centre();
        const Vec2 card_along = way * (scene.card_size.y / std::max(length(way), 1.0F));
        const float lets_go = 1 - 0.16F / shot->seconds;
        const float drawn = eased(ramp(progress(), 0, lets_go));
        const float flown = ramp(progress(), lets_go, 1 - 0.03F / shot->seconds);
        const float vigour = shows(Spectacle::finisher) ? 2.2F : 1;
        sprite.at =
            sprite.at + between(card_along * (-0.28F * vigour * drawn), way - card_along * 0.55F, flown * flown);
        sprite.scale *= 1 + 0.16F * vigour * drawn;
        sprite.hold = Hold::carried;
    }

    void act_out(Sprite& sprite, const duel::Lot& lot) const {
        const duel::Happened what = shot->event.what;
        if (shot->event.card != sprite.id) {
            if (shows(Spectacle::swirl) || (shows(Spectacle::finisher) && shot->event.other != sprite.id))
                sprite.shade = 0.55F;
        } else if (what == duel::Happened::clashed) {
            sprite.glow = 1;
            if (!calm) strike(sprite, lot);
        } else if (what == duel::Happened::activated || what == duel::Happened::resolving) {
            sprite.scale *= 1.15F;
            sprite.glow = 1;
            sprite.hold = Hold::peeked;
        }
    }

    void card(const duel::Lot& lot) {
        const duel::State& table = look.table();
        const duel::CardId id = lot.place.card;
        // It is on show, and lands when that is over.
        if (shows(Spectacle::entrance) && shot->event.card == id) return;
        const bool choosing = table.prompt == duel::Prompt::cards && !look.play.choices().empty();
        const bool held = id == hand.chosen || id == hand.aiming || (choosing && table.task.picked.contains(id));
        const bool pointed = hand.pointed == lot.place && hand.carried == no_card;
        Sprite sprite = sprite_of(id, lot);
        sprite.glow = held || (pointed && invites(lot.place)) ? 1 : invites(lot.place) ? 0.7F : 0;
        if (choosing && sprite.glow == 0) sprite.shade = 0.4F;
        if (held) sprite.hold = Hold::peeked;
        if ((held || pointed) && lot.place.zone == Zone::hand && lot.place.seat == look.play.viewer()) {
            sprite.hold = Hold::peeked;
            sprite.at.y -= std::round(0.1F * scene.card_size.y);
        }
        if (id == hand.carried) {
            sprite.hold = Hold::carried;
            sprite.at = sprite.at + widgets::vec(ImGui::GetMousePos()) - hand.press->at;
        }
        if (shot) act_out(sprite, lot);
        scene.cards.push_back(sprite);

        const duel::Piece& piece = table.pieces[id];
        if (piece.face == duel::unknown_face) return;
        sprite.id += reminder_ids;
        sprite.scale *= sprite.picture == back_picture ? reminder_scale : 0;
        sprite.picture = picture_of_face(piece.face);
        sprite.glow = 0;
        sprite.shade = 0.3F;
        scene.cards.push_back(sprite);
    }

    // They gather in a ring, which turns ever faster as it closes.
    void materials() {
        const float closing = calm ? 0 : ramp(progress(), 0.22F, 1);
        const int count = count_of(shot->materials);
        for (int i = 0; i < count; ++i) {
            const float turned = 1.6F * whole_turn * closing * closing;
            const Vec2 way = direction_at(turned + whole_turn * to_float(i) / to_float(count));
            const float open = 1 - closing * closing;
            scene.cards.push_back(
                {.id = shot->materials[i].card,
                 .pile = -1,
                 .picture = picture_of_face(shot->materials[i].face),
                 .at = corner_at(look.arrangement.strip.centre() + way * (1.25F * scene.card_size.y * open)),
                 .hold = closing > 0 ? Hold::carried : Hold::peeked,
                 .glow = 1,
                 .angle = turned / 1.6F,
                 .scale = 0.2F + 1.05F * open});
        }
    }
};

} // namespace

Scene scene_of(const DuelLook& look, const DuelHand& hand, bool calm) {
    Director director{look, hand, calm};
    for (const duel::Lot& lot : look.arrangement.lots) {
        if (lot.place.is_player()) continue;
        if (lot.place.card == no_card) {
            director.pile(lot);
        } else {
            director.card(lot);
        }
    }
    if (director.shows(Spectacle::swirl)) director.materials();
    return std::move(director.scene);
}

} // namespace baize::ui
