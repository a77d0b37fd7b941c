#pragma once

#include "app/ui/midend.hpp"

namespace baize::ui {

// Asks where to save a text under a suggested name.
using SaveText = std::function<void(const std::string& name, const std::string& text)>;

// Records, charts and history. It opens on the records of `first`, or else of all games.
Overlay statistics_sheet(const Content& content, Player& player, Midend& midend, const std::optional<RecordsKey>& first,
                         SaveText save);

} // namespace baize::ui
