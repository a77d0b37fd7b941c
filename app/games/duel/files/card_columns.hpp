#pragma once

#include "core/data/fields.hpp"

#include <map>

namespace baize {

// What a spreadsheet's column says of a duel card. Several may be `type`: words of any sort, as in "Plant / Effect".
enum class Column : std::uint8_t {
    // clang-format off
    none, id, name, name_ko, kind, subtype, type, level, atk, def, summon, materials, tags, text, text_ko, flavour,
    flavour_ko, art, crop, equip, effects, quantity,
    // clang-format on
};
Names names_of(Column);

// By heading, in lower case.
using ColumnChoices = std::map<std::string, Column>;

std::vector<Column> columns_of(const std::vector<std::string>& headings, const ColumnChoices& chosen);
// The column whose name that heading is one slip of the fingers from.
std::optional<Column> column_near(std::string_view heading);

// In lower case, and without spaces or marks: "Name (ko)" and "name_ko" are the same.
std::string bare_word(std::string_view text);

} // namespace baize
