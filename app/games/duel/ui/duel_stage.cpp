#include "app/games/duel/ui/duel_stage.hpp"

#include "app/games/duel/paint/arena_painter.hpp"
#include "app/games/duel/paint/duel_atlas.hpp"
#include "app/games/duel/ui/duel_scene.hpp"
#include "widgets/panels.hpp"

#include <mutex>

namespace baize::ui {
namespace {

// Of a pile's cards only the top one shows. The renderer would find that out only for cards of full size.
void drop_covered(std::vector<Quad>& quads) {
    std::vector<Quad> kept;
    for (const Quad& quad : quads) {
        const bool covers = !kept.empty() && kept.back().at == quad.at && kept.back().scale == quad.scale &&
                            kept.back().angle == quad.angle;
        if (covers) kept.pop_back();
        kept.push_back(quad);
    }
    quads = std::move(kept);
}

} // namespace

bool DuelStage::Order::extends(const Order& other) const {
    return frame == other.frame && size == other.size && disk_revision == other.disk_revision &&
           std::ranges::mismatch(faces, other.faces).in2 == other.faces.end();
}

// A guest meets the cards one by one, and each must not cost the painting of all.
struct DuelStage::Earlier {
    std::mutex mutex;
    Order order;
    std::vector<Image> cells;
};

DuelStage::DuelStage(Textures& textures, const Content& content, bool deals)
    : content_(content), deals_(deals),
      atlas_(textures,
             [earlier = std::make_shared<Earlier>()](const Order& order, const ShouldStop& stop) {
                 const std::scoped_lock lock(earlier->mutex);
                 if (!order.extends(earlier->order)) earlier->cells.clear();
                 earlier->order = order;
                 return paint_duel_atlas(order.frame, order.art, order.faces, order.size, earlier->cells, stop);
             }),
      backdrop_(textures, [](const Setting& setting, const ShouldStop& stop) {
          if (stop()) return PaintedCards();
          PaintedCards painted{paint_arena(setting.arena, setting.window, setting.floor, setting.sides)};
          // Here these cost nothing in a frame.
          const Canvas canvas = canvas_on(painted.image);
          for (const PrintedZone& zone : setting.zones) paint_zone(canvas.get(), zone);
          for (const Rect rect : setting.shaded)
              cairo_rectangle(canvas.get(), rect.min.x, rect.min.y, rect.width(), rect.height());
          set_colour(canvas.get(), rgb(0x0b1014), 0.88);
          cairo_fill(canvas.get());
          return painted;
      }) {}

void DuelStage::cut() {
    motion_ = {};
    effects_.clear();
}

void DuelStage::set_in(const Arena& arena, const DuelLayout& layout, const duel::Arrangement& table,
                       std::vector<Rect> shaded) {
    Setting setting{
        arena, widgets::window_rect().size(), table.floor, {layout.near_side, layout.far_side}, std::move(shaded)};
    for (const duel::Lot& zone : table.zones)
        setting.zones.push_back(
            {zone.place.zone, zone.rect, setting.sides[zone.rect.min.y < table.strip.min.y ? 1 : 0]});
    backdrop_.want(setting, false);
}

bool DuelStage::celebrating() const { return celebrated_ > 0 && celebrated_ < celebration_seconds; }

void DuelStage::paint(const DuelLook& look) {
    const std::vector<duel::Design>& designs = look.play.rules().designs;
    const bool same_cards = std::ranges::equal(designs, ordered_cards_, {}, &duel::Design::card);
    if (std::exchange(ordered_revision_, content_.revision()) != content_.revision() || !same_cards) {
        ordered_cards_.clear();
        order_.faces.clear();
        order_.art = look.faces.art();
        for (const duel::Design& design : designs) {
            ordered_cards_.push_back(design.card);
            order_.faces.push_back(face_of(design.card, look.words, look.library));
        }
    }
    order_.frame = look.frame;
    order_.size = look.arrangement.card_size;
    order_.disk_revision = content_.disk_revision();
    // An old atlas can stand in only while it has the same cards in the same cells.
    atlas_.want(order_, !std::ranges::equal(order_.faces, atlas_.shown().faces, {}, &DuelFace::id, &DuelFace::id));
}

void DuelStage::take_in(const DuelLook& look, const Narrator::Fresh& told, bool calm) {
    if (told.cut_short) return effects_.clear();
    for (const Shot& shot : told.shots) {
        const duel::CardId card = shot.event.card;
        effects_.start(look, shot, motion_.shown(card), calm);
        if (!is_destruction(shot.event) && shot.spectacle != Spectacle::entrance) continue;
        motion_.forget(card);
        motion_.forget(card + reminder_ids);
    }
}

void DuelStage::step(const DuelLook& look, const DuelHand& hand, const Narrator::Fresh& told, Rect area, float dt,
                     std::optional<float> pace) {
    paint(look);
    effects_.step(dt * pace.value_or(1));
    take_in(look, told, !pace);
    const Scene scene = scene_of(look, hand, !pace);
    if (std::exchange(deals_, false)) motion_.deal_from(look.arrangement.strip.centre() - scene.card_size * 0.5F);
    motion_.step(scene, dt, pace);

    picture_.quads = motion_.quads();
    // Reminders that have shrunk away, and the face of a card that an edit has taken out of the duel.
    std::erase_if(picture_.quads, [&](const Quad& quad) {
        return quad.scale.y < 0.1F || quad.picture >= first_own_picture + count_of(order_.faces);
    });
    drop_covered(picture_.quads);
    const Vec2 jolt = effects_.jolt();
    for (Quad& quad : picture_.quads) quad.at = quad.at + jolt;
    celebrated_ = look.play.is_won_here() && pace ? celebrated_ + dt : 0;
    if (celebrating()) picture_.quads = celebrate(celebration, picture_.quads, scene.card_size, area, celebrated_);
    picture_.card_size = scene.card_size;
    picture_.clip = area;
    picture_.cells = duel_atlas_cells(count_of(atlas_.shown().faces));
    picture_.flecks.clear();
    FleckPen over = pen();
    effects_.draw(over);
}

duel::Arrangement DuelStage::as_drawn(duel::Arrangement arrangement) const {
    std::erase_if(arrangement.lots, [&](const duel::Lot& lot) {
        return lot.place.card != duel::no_card && !motion_.shown(lot.place.card);
    });
    for (duel::Lot& lot : arrangement.lots) {
        const Quad* quad = motion_.shown(lot.place.card);
        const Vec2 centre = quad ? quad->at + arrangement.card_size * 0.5F : lot.rect.centre();
        const float grown =
            quad ? quad->scale.y * arrangement.card_size.y / std::max(lot.rect.width(), lot.rect.height()) : 1;
        const Vec2 size = rounded(lot.rect.size() * grown);
        lot.rect = Rect::at(rounded(centre + effects_.jolt() - size * 0.5F), size);
    }
    return arrangement;
}

bool DuelStage::flies_over(Rect rect) const {
    return std::ranges::any_of(picture_.quads, [&](const Quad& quad) {
        return quad.lift > 0 &&
               overlap_area(Rect::at(quad.at, picture_.card_size), rect) > 0.25F * picture_.card_size.x * rect.height();
    });
}

void DuelStage::dress(TablePicture& table) const {
    if (backdrop_.texture() != 0) table.felt = backdrop_.texture();
    if (picture_.quads.empty()) return;
    const Order& shown = atlas_.shown();
    table.quads = picture_.quads;
    table.card_size = picture_.card_size;
    table.clip = picture_.clip;
    table.atlas = atlas_.texture();
    table.atlas_card_size = shown.size;
    table.atlas_is_one_card = false;
    table.cells = picture_.cells;
    table.flecks = picture_.flecks;
    table.look.corner = order_.frame.corner;
    table.look.foil = order_.frame.foil;
    table.look.edge = rgb(0x000000, 0x70);
}

} // namespace baize::ui
