#pragma once

#include "app/games/duel/files/card_columns.hpp"
#include "app/io/files.hpp"
#include "core/data/csv.hpp"

namespace baize {

inline constexpr int most_table_rows = 20'000;
inline constexpr std::uintmax_t largest_table = 16 * megabyte;

// What the user has said about a file, where its headings or bytes do not tell.
struct TableChoices {
    ColumnChoices columns;
    std::string encoding;
    std::string sheet;        // of a workbook
    std::optional<int> level; // of new monsters, where there is no column for it
    bool skips_faults = false;
    bool operator==(const TableChoices&) const = default;
};

// A spreadsheet's cells, with its heading row found and its empty rows left out.
struct CardTable {
    Path file;
    TableChoices choices;
    std::string encoding;            // empty for a workbook
    std::string sheet;               // empty for any other file
    std::vector<std::string> sheets; // all that it has
    CsvRow headings;
    std::vector<Column> columns; // one for each heading
    std::vector<CsvRow> rows;
    Problems notes; // of all that is passed over, and of what was taken where there was a choice

    std::optional<int> place_of(Column column) const;
    // Null if the table has no such column, or the row is too short for it.
    const std::string* cell(const CsvRow& row, Column column) const;
    // Names the cell, as in "E3 (atk)".
    Problem problem(const CsvRow& row, int place, Message what) const;
};

Result<CardTable, Problem> read_card_table(const Path& file, const TableChoices& choices = {});
// Whether the headings allow any row to be read.
Problems check_columns(const CardTable& table);
bool is_table_name(std::string_view name);

} // namespace baize
