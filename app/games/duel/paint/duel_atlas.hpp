#pragma once

#include "app/games/duel/paint/duel_painter.hpp"
#include "core/base/should_stop.hpp"

namespace baize {

// Where each picture lies in an atlas of that many faces, which are numbered from `first_own_picture`.
std::vector<Rect> duel_atlas_cells(int faces);
// The back and the faces. `cells` has those that were painted for an earlier atlas, whose faces these begin with, and
// gets the rest.
PaintedCards paint_duel_atlas(const CardFrame& frame, const ArtSource& art, const std::vector<DuelFace>& faces,
                              Vec2 card_size, std::vector<Image>& cells, const ShouldStop& should_stop = {});

} // namespace baize
