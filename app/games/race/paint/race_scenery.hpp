#pragma once

#include "app/io/content_folders.hpp"
#include "app/paint/art.hpp"
#include "core/games/race/track.hpp"

#include <map>

namespace baize {

// The pictures in the `race` folder, each loaded when first drawn. A missing one is left out.
class RaceProps {
public:
    explicit RaceProps(const ContentFolders& folders) : folders_(folders) {}
    void draw(cairo_t* cr, const std::string& name, Vec2 centre, float size);

private:
    const ContentFolders& folders_;
    std::map<std::string, std::optional<Art>> loaded_;
};

// Everything under the squares, in widths of a square: the ground, what stands about on it, and the road.
// Nothing stands in the way of the links.
void paint_scenery(cairo_t* cr, const race::Rules& rules, const std::map<int, race::LinkLine>& links, RaceProps& props);

} // namespace baize
