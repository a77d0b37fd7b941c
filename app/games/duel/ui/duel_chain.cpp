#include "app/games/duel/ui/duel_chain.hpp"

#include "app/games/duel/ui/duel_marks.hpp"
#include "core/games/duel/retelling.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr float leaving_seconds = 0.3F;
constexpr int most_stacked = 12; // the latest

// Rings that lie flat and stand on edge by turns.
void draw_rings(Vec2 from, Vec2 to, float pitch, Colour colour) {
    const int count = to_int(length(to - from) / pitch);
    if (count < 2) return;
    const Vec2 step = (to - from) * (1 / to_float(count));
    const float angle = std::atan2(step.y, step.x);
    const float quarter = std::acos(0.0F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const auto& [paint, width] : {std::pair(rgb(0x000000, 0xB0), 0.42F * pitch), {colour, 0.2F * pitch}}) {
        for (int i = 0; i < count; ++i) {
            const Vec2 middle = from + step * (to_float(i) + 0.5F);
            if (i % 2 == 1) {
                list.AddLine(im(middle - step * 0.62F), im(middle + step * 0.62F), ink(paint), 1.2F * width);
                continue;
            }
            list.PathArcTo(im(middle + step * 0.3F), 0.32F * pitch, angle - quarter, angle + quarter, 5);
            list.PathArcTo(im(middle - step * 0.3F), 0.32F * pitch, angle + quarter, angle + 3 * quarter, 5);
            list.PathStroke(ink(paint), ImDrawFlags_Closed, width);
        }
    }
}

void draw_cross(Rect rect) {
    fill(rect, rgb(0x000000), px(4), 0.45F);
    const Rect cross = Rect{rect.centre(), rect.centre()}.grown(0.3F * rect.width());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(im(cross.min), im(cross.max), ink(rgb(0xff4a3c)), px(6));
    list.AddLine({cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}, ink(rgb(0xff4a3c)), px(6));
}

} // namespace

Rect link_rect(const duel::Arrangement& table, int number, int count) {
    const Vec2 size = rounded({table.chain.width(), table.chain.width() * card_aspect});
    const int first = std::max(count - most_stacked, 0);
    const float step = std::min(0.42F * size.y, std::max(table.chain.height() - size.y, 0.4F * size.y) /
                                                    to_float(std::max(count - first - 1, 1)));
    return Rect::at(rounded(table.chain.min + Vec2{0, step * to_float(std::max(number - first, 0))}), size);
}

std::optional<duel::Link> ChainStack::draw(const DuelLook& look, std::optional<float> dt) {
    std::vector<duel::Link> chain = chain_so_far(look.table());
    // The newest is on show, and comes here from there.
    if (look.play.narrator().shows(Spectacle::reveal) && !chain.empty()) chain.pop_back();
    cards_.resize(std::max(cards_.size(), chain.size()));
    for (int i = 0; i < count_of(cards_); ++i) {
        if (i < count_of(chain)) {
            cards_[i] = {chain[i]};
        } else {
            cards_[i].leaving += dt ? *dt / leaving_seconds : 1;
            kit().wake_in(0);
        }
    }
    std::erase_if(cards_, [](const Stacked& card) { return card.leaving >= 1; });

    std::optional<duel::Link> pointed;
    for (int i = std::max(height() - most_stacked, 0); i < height(); ++i) {
        const auto& [link, leaving] = cards_[i];
        const Rect resting = link_rect(look.arrangement, i, height());
        const Rect rect = Rect::at(resting.min + Vec2{0, 0.7F * leaving * leaving * resting.height()}, resting.size());
        const bool resolves = look.table().resolving && i + 1 == count_of(chain);
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1 - leaving);
        draw_card_surface(rect.grown(px(resolves ? 4 : 2)),
                          resolves ? palette::accent_hovered : look.colour_of(link.seat), px(6));
        look.draw_card(link.face, rect);
        if (link.effect_negated || link.activation_negated) draw_cross(rect);
        draw_badge({rect.max.x - px(2), rect.min.y + 0.27F * rect.height()}, i + 1, look.colour_of(link.seat));
        ImGui::PopStyleVar();
        if (ImGui::IsWindowHovered() && rect.contains(vec(ImGui::GetMousePos()))) pointed = link;
    }
    return pointed;
}

void draw_chain_links(const DuelLook& look) {
    const duel::State& table = look.table();
    const std::vector<duel::Link> chain = chain_so_far(table);
    const auto lot_of = [&](const duel::Link& link) {
        return table.pieces[link.source.id].zone == duel::Zone::nowhere
                   ? nullptr
                   : look.arrangement.find(place_of(table, link.source.id));
    };
    for (int i = std::max(count_of(chain) - most_stacked, 1); i < count_of(chain); ++i) {
        const duel::Lot* answer = lot_of(chain[i]);
        const duel::Lot* answered = lot_of(chain[i - 1]);
        if (!answer || !answered) continue;
        draw_rings(answer->rect.centre(), answered->rect.centre(),
                   std::max(0.13F * look.arrangement.card_size.y, px(11)),
                   mixed(look.colour_of(chain[i].seat), rgb(0xffffff), 0.45F));
    }
}

} // namespace baize::ui
