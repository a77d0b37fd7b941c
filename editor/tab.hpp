#pragma once

#include "core/catalog/references.hpp"

namespace baize::editor {

// Each kind of game has some of these.
enum class Tab : std::uint8_t { rules, scoring, layout, skin, balance, shape, cards, challenges, arena };
inline Names names_of(Tab /*tab*/) {
    return words<"rules", "scoring", "layout", "skin", "balance", "shape", "cards", "challenges", "arena">;
}

// A key of a tab's document.
struct Bookmark {
    Tab tab = Tab::rules;
    std::string key;
};

} // namespace baize::editor
