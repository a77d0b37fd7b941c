#pragma once

#include "app/games/duel/files/card_table.hpp"
#include "core/base/geometry.hpp"
#include "core/catalog/words.hpp"

namespace baize::ui {

// Where the user says how a spreadsheet is to be read: its encoding or its sheet, and what each column means.
struct TableForm {
    const Words& words;
    const std::optional<CardTable>& table; // none if it cannot be read as chosen
    const std::vector<std::string>& sheets;
    TableChoices& choices;
    bool lacks_levels = false;

    // Returns whether `choices` have changed.
    bool show(Rect body) const;

private:
    bool encoding_row() const;
    bool sheet_row() const;
    bool level_row() const;
};

} // namespace baize::ui
