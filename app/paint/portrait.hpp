#pragma once

#include "app/paint/atlas.hpp"

namespace baize {

// The round middle of a picture within a content folder. One that cannot be opened leaves a plain disc.
PaintedCards paint_portrait(const std::string& name, const ContentFolders& folders, int side);

} // namespace baize
