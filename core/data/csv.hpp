#pragma once

#include "core/base/result.hpp"
#include "core/data/problem.hpp"
#include "core/data/value.hpp"
#include <optional>

namespace baize {

// A list of tables as a spreadsheet reads it. Text that it would run as a formula stays text.
// The headings come from a blank row, so that a file without rows has them too.
std::string to_csv(const Value::Table& blank, const Value& rows);

struct CsvRow {
    int line = 1;   // on which it begins
    int number = 1; // as a spreadsheet counts: a quoted line break starts no row
    std::vector<std::string> cells;
};

// Reads a row at a time. Cells are trimmed, their line breaks are "\n", and what `to_csv` did to keep them
// text is undone.
class CsvReader {
public:
    CsvReader(std::string_view text, char separator, int first_line = 1)
        : rest_(text), separator_(separator), line_(first_line) {}

    bool done() const { return rest_.empty(); }
    Result<CsvRow, Problem> next();

private:
    std::optional<std::string> cell();

    std::string_view rest_;
    char separator_;
    int line_;
    int number_ = 1;
};

// "C12", from a column that counts from 0.
std::string cell_name(int column, int row);

} // namespace baize
