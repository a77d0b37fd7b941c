#include "app/games/duel/ui/faces.hpp"

#include "app/games/duel/paint/room_pictures.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr int faces_a_frame = 3;

} // namespace

DuelFaces::~DuelFaces() {
    for (const Painted& each : painted_) textures_.release(each.texture);
}

const CardFrame& DuelFaces::frame_for(const duel::Ruleset& ruleset) const {
    static const CardFrame plain;
    const CardFrame* named = content_.catalog().find<CardFrame>(ruleset.frame);
    return named ? *named : plain;
}

void DuelFaces::borrow(std::shared_ptr<const room::SeenCards> borrowed, bool with_pictures) {
    if (!borrowed && !borrowed_) return;
    borrowed_ = std::move(borrowed);
    borrows_pictures_ = borrowed_ && with_pictures;
    ++edition_;
    painter_.reset();
}

ArtSource DuelFaces::art() const {
    return borrows_pictures_ ? room_art(borrowed_->pictures) : art_in(content_.folders());
}

// Textures are released here, not while drawing, because that frame has yet to be rendered.
void DuelFaces::begin_frame() {
    const std::pair source(content_.words().language(), content_.disk_revision());
    if (std::exchange(source_, source) != source) {
        ++edition_;
        painter_.reset();
    }
    std::ranges::stable_sort(painted_, std::greater(), &Painted::seen_on);
    std::size_t bytes = 0;
    std::erase_if(painted_, [&](const Painted& each) {
        bytes += 4 * static_cast<std::size_t>(each.size.x * each.size.y);
        const bool goes = each.seen_on < frame_number_ && (bytes > texture_budget || each.edition != edition_);
        if (goes) textures_.release(each.texture);
        return goes;
    });
    ++frame_number_;
    painted_this_frame_ = 0;
}

// While a card waits for its turn to be painted, an older picture of it stands in. Every save makes them all
// wait, so one of the right size comes first: another would be blurred, and the sharp one would be let go.
DuelFaces::Painted* DuelFaces::find(const duel::Card* card, const CardFrame& frame, Vec2 size) {
    Painted* stand_in = nullptr;
    for (Painted& each : painted_) {
        if (card ? !each.card || each.card->id != card->id : each.card.has_value()) continue;
        if (each.size == size && each.edition == edition_ && each.frame == frame && (!card || each.card == *card))
            return &each;
        if (!stand_in || (each.size == size && stand_in->size != size)) stand_in = &each;
    }
    if (painted_this_frame_ == faces_a_frame) {
        kit().wake_in(0);
        return stand_in;
    }
    ++painted_this_frame_;
    if (!painter_ || painter_->frame() != frame)
        painter_.emplace(frame, [this](const std::string& name) { return art()(name); });
    const DuelFace face = card ? face_of(*card, content_.words(), library()) : DuelFace();
    const TextureId texture = textures_.upload(painter_->image(card ? &face : nullptr, size));
    painted_.push_back({card ? std::optional(*card) : std::nullopt, frame, size, edition_, texture});
    return &painted_.back();
}

void DuelFaces::show(const duel::Card* card, const CardFrame& frame, Rect rect) {
    rect = Rect::at(rounded(rect.min), rounded(rect.size()));
    if (rect.width() < 1 || !ImGui::IsRectVisible(im(rect.min), im(rect.max))) return;
    const float rounding = std::max(frame.corner * rect.width(), 1.0F);
    Painted* painted = find(card, frame, rect.size());
    if (!painted) return fill(rect, palette::raised, rounding);
    painted->seen_on = frame_number_;
    draw_image(painted->texture, rect, rounding);
    outline(rect, rgb(0x000000, 0x70), rounding);
}

void DuelFaces::draw_scaled(const duel::Card& card, const CardFrame& frame, Rect rect, Vec2 size) {
    Painted* painted = find(&card, frame, rounded(size));
    if (!painted) return;
    painted->seen_on = frame_number_;
    draw_image(painted->texture, rect, std::max(frame.corner * rect.width(), 1.0F));
}

} // namespace baize::ui
