#pragma once

#include "app/games/duel/files/card_import.hpp"
#include "app/ui/exchange/sheet_context.hpp"

namespace baize::ui {

// The cards that an import would make or change, and the face of the chosen one.
class TablePreview {
public:
    explicit TablePreview(SheetContext& context) : context_(context), words_(context.words) {}

    // Whenever the plan has been made anew.
    void follow(const CardImport& plan);
    void show(Rect body, const CardImport& plan);
    // An index into the plan's cards.
    int chosen() const { return chosen_; }

private:
    void card_row(const CardImport& plan, int index);
    SharedImage paint_face(const CardImport& plan) const;

    SheetContext& context_;
    const Words& words_;
    int chosen_ = 0;
    SharedImage face_;
};

} // namespace baize::ui
