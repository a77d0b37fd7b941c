#pragma once

#include "app/games/duel/paint/duel_painter.hpp"

namespace baize {

// A round white light, at its fullest in the middle, for flecks.
inline constexpr Picture light_picture = back_picture + 1;

// What is printed on the floor there. Faces are numbered from `first_own_picture`.
Picture zone_picture(bool near_side, duel::Zone zone);

// Where each picture lies in an atlas of that many faces.
std::vector<Rect> duel_atlas_cells(int faces);
// The back, the light, the zones in the colours of the near and the far side, and the faces. `cells` has those that
// were painted for an earlier atlas, whose faces these begin with, and gets the rest.
PaintedCards paint_duel_atlas(const CardFrame& frame, std::array<Colour, 2> sides, const ArtSource& art,
                              const std::vector<DuelFace>& faces, Vec2 card_size, std::vector<Image>& cells,
                              const std::function<bool()>& should_stop = {});

} // namespace baize
