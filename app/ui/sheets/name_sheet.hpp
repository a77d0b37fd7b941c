#pragma once

#include "app/ui/overlays.hpp"
#include "core/catalog/words.hpp"

namespace baize::ui {

struct NameRequest {
    // Does the work, given the name and the option chosen. What it returns is shown, and leaves the sheet open.
    using Use = std::function<std::optional<Message>(const std::string&, const std::string&)>;

    std::string title;
    std::string text;
    std::string name;
    Use use;
    std::vector<widgets::Option> options; // may be empty
    std::string chosen;
    // Controls above the options, which they may change. May be empty.
    std::function<void(NameRequest&)> first;
};

Overlay name_sheet(const Words& words, NameRequest request);

} // namespace baize::ui
