#pragma once

#include "app/ui/lobby/listing.hpp"

namespace baize::ui {

// The lobby's search box and filters. The box takes whatever is typed, wherever the keyboard is.
class FilterBar {
public:
    GameFilter filter;

    // Returns whether Enter was pressed on a search.
    bool show(Rect rect, const std::vector<TileShelf>& shelves, const Words& words, bool takes_keys);
    bool has_keyboard() const { return focused_; }
    // A search is being typed.
    bool is_searching() const { return focused_ && !filter.text.empty(); }

private:
    bool take_typing();
    void search_box(float width, const Words& words, bool takes_keys);

    bool focused_ = false;
    bool selected_ = false; // the next letter replaces the text
};

} // namespace baize::ui
