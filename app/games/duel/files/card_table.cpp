#include "app/games/duel/files/card_table.hpp"

#include "app/exchange/workbook.hpp"
#include "app/io/decoding.hpp"
#include "core/base/text.hpp"

namespace baize {
namespace {

constexpr int rows_searched_for_headings = 50;

int filled(const CsvRow& row) {
    return static_cast<int>(std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); }));
}

// How much a row looks like the headings: by how many are known, or failing any, by its cells.
using Merit = std::pair<int, int>;

Merit merit_of(const CsvRow& row, const TableChoices& choices) {
    const std::vector<Column> columns = columns_of(row.cells, choices.columns);
    const int known = count_of(columns) - static_cast<int>(std::ranges::count(columns, Column::none));
    // One such word may as well be a title, or a card's name.
    return {known > 1 ? known : 0, filled(row) + (known == 1 && row.number == 1 ? 1 : 0)};
}

// The best of the first rows, by its number.
std::pair<Merit, int> find_headings(std::span<const CsvRow> rows, const TableChoices& choices) {
    std::pair<Merit, int> best;
    for (const CsvRow& row : rows.first(std::min(count_of(rows), rows_searched_for_headings))) {
        if (const Merit merit = merit_of(row, choices); merit > best.first) best = {merit, row.number};
    }
    return best;
}

char separator_of(std::string_view text, const TableChoices& choices) {
    return std::ranges::max(std::string_view(",;\t|"), {}, [&](char separator) {
        std::vector<CsvRow> rows;
        for (CsvReader reader(text, separator); count_of(rows) < rows_searched_for_headings && !reader.done();) {
            if (auto row = reader.next()) rows.push_back(*std::move(row));
        }
        return find_headings(rows, choices).first;
    });
}

Result<std::vector<CsvRow>, Problem> rows_of_text(std::string_view text, const TableChoices& choices) {
    // DOS's end of file.
    if (text.ends_with('\x1A')) text.remove_suffix(1);
    if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos)
        return Problem{{}, count_of(split(text.substr(0, nul), '\n')), {}, message("table.nul")};
    // Excel's hint, which it shows as no row.
    const std::string_view first = text.substr(0, text.find_first_of("\r\n"));
    const std::size_t hint = lower_case(first.substr(0, 5)).find("sep=");
    const bool hinted = hint != std::string::npos && (hint == 0 || first[0] == '"') && first.size() > hint + 4;
    if (hinted)
        text.remove_prefix(std::min(first.size() + (text.substr(first.size(), 2) == "\r\n" ? 2 : 1), text.size()));
    std::vector<CsvRow> rows;
    // Enough to tell that there are too many, whatever is above the cards.
    constexpr int most_read = 2 * most_table_rows;
    for (CsvReader reader(text, hinted ? first[hint + 4] : separator_of(text, choices), hinted ? 2 : 1);
         !reader.done();) {
        auto row = reader.next();
        if (!row) return row.error();
        if (count_of(rows) == most_read) break;
        // As around a table that was copied from Markdown.
        const bool is_fence = filled(*row) == 1 && row->cells[0].starts_with("```");
        if (filled(*row) > 0 && !is_fence) rows.push_back(*std::move(row));
    }
    return rows;
}

Result<std::vector<CsvRow>, Problem> rows_of_text_file(CardTable& table, std::string_view bytes) {
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) return Problem{{}, 1, {}, message("table.old_workbook")};
    const auto decoded = decode_text(bytes, table.choices.encoding);
    if (!decoded) return decoded.error();
    table.encoding = decoded->encoding;
    if (!decoded->was_unicode())
        table.notes.push_back({table.file.string(), 1, {}, message("table.read_as", table.encoding)});
    return rows_of_text(decoded->text, table.choices);
}

// Unless one is chosen, the first sheet in sight that has headings of cards.
Result<std::vector<CsvRow>, Problem> rows_of_workbook(CardTable& table) {
    auto sheets = read_workbook(table.file);
    if (!sheets) return sheets.error();
    std::ranges::transform(*sheets, std::back_inserter(table.sheets), &Worksheet::name);
    const std::string& chosen = table.choices.sheet;
    const auto sheet = std::ranges::max_element(*sheets, {}, [&](const Worksheet& each) {
        const bool is_chosen = folded(trimmed(each.name)) == folded(trimmed(chosen));
        const bool has_cards = chosen.empty() && find_headings(each.rows, table.choices).first.first > 0;
        return std::tuple(is_chosen, !each.hidden, has_cards, !each.rows.empty());
    });
    const std::string all = joined(table.sheets, ", ");
    if (!chosen.empty() && folded(trimmed(sheet->name)) != folded(trimmed(chosen)))
        return Problem{{}, 1, {}, message("table.no_sheet", chosen, all)};
    table.sheet = sheet->name;
    if (chosen.empty() && std::ranges::count(*sheets, false, [](const auto& each) { return each.rows.empty(); }) > 1)
        table.notes.push_back({table.file.string(), 1, {}, message("table.sheet_taken", table.sheet, all)});
    // A workbook stores no empty cell, so its rows are never short or long.
    std::size_t width = 0;
    for (const CsvRow& row : sheet->rows) width = std::max(width, row.cells.size());
    if (width * sheet->rows.size() * sizeof(std::string) > largest_workbook)
        return Problem{{}, 1, {}, message("table.workbook_size", largest_workbook / megabyte)};
    for (CsvRow& row : sheet->rows) row.cells.resize(width);
    return std::move(sheet->rows);
}

// A word such as "Total", and then only numbers.
bool is_total(const CsvRow& row) {
    std::vector<std::string> said(row.cells.size());
    std::ranges::transform(row.cells, said.begin(), bare_word);
    std::erase_if(said,
                  [](const std::string& cell) { return cell.find_first_not_of("0123456789") == std::string::npos; });
    return said.size() == 1 && among(said[0], words<"total", "totals", "grandtotal", "sum", "합계", "총계">);
}

std::optional<Problem> sort_rows(CardTable& table, std::vector<CsvRow> rows) {
    const int heading_row = find_headings(rows, table.choices).second;
    for (CsvRow& row : rows) {
        if (row.number == heading_row) {
            table.headings = std::move(row);
        } else if (row.number < heading_row) {
            table.notes.push_back(table.problem(row, 0, message("table.title")));
        } else if (row.cells == table.headings.cells) {
            table.notes.push_back(table.problem(row, 0, message("table.headings_again")));
        } else if (&row == &rows.back() && is_total(row)) {
            table.notes.push_back(table.problem(row, 0, message("table.total")));
        } else {
            table.rows.push_back(std::move(row));
        }
    }
    if (count_of(table.rows) > most_table_rows || count_of(rows) >= 2 * most_table_rows) {
        const int line = count_of(table.rows) > most_table_rows ? table.rows[most_table_rows].line : 1;
        return Problem{{}, line, {}, message("table.too_long", most_table_rows)};
    }
    if (table.headings.cells.empty()) return Problem{{}, 1, {}, message("table.empty")};
    return std::nullopt;
}

void note_unused_columns(CardTable& table) {
    for (int place = 0; place < count_of(table.columns); ++place) {
        const auto has_text = [&](const CsvRow& row) {
            return place < count_of(row.cells) && !row.cells[place].empty();
        };
        if (table.columns[place] != Column::none || std::ranges::none_of(table.rows, has_text)) continue;
        if (table.choices.columns.contains(lower_case(table.headings.cells[place]))) continue;
        const auto meant = column_near(table.headings.cells[place]);
        const bool free = meant && !table.place_of(*meant);
        table.notes.push_back(table.problem(
            table.headings, place, free ? message("table.unused_near", name_of(*meant)) : message("table.unused")));
    }
}

} // namespace

std::optional<int> CardTable::place_of(Column column) const {
    const auto found = std::ranges::find(columns, column);
    return found == columns.end() ? std::nullopt : std::optional(static_cast<int>(found - columns.begin()));
}

const std::string* CardTable::cell(const CsvRow& row, Column column) const {
    const auto place = place_of(column);
    return place && *place < count_of(row.cells) ? &row.cells[*place] : nullptr;
}

Problem CardTable::problem(const CsvRow& row, int place, Message what) const {
    constexpr std::size_t longest_heading = 60;
    const std::string heading = place < count_of(headings.cells) ? headings.cells[place] : "";
    const bool headed =
        !heading.empty() && heading.size() <= longest_heading && heading.find('\n') == std::string::npos;
    return {file.string(), row.line, cell_name(place, row.number) + (headed ? " (" + heading + ")" : ""),
            std::move(what)};
}

Result<CardTable, Problem> read_card_table(const Path& file, const TableChoices& choices) {
    const auto placed = [&](Problem problem) { return in_file({std::move(problem)}, file.string()).front(); };
    const std::string ending = lower_case(file.extension().string());
    const bool named_workbook = std::ranges::count(words<".xlsx", ".xlsm", ".ods">, ending) > 0;
    const auto bytes = read_file(file, named_workbook ? largest_workbook : largest_table);
    if (!bytes) return Problem{file.string(), 1, {}, bytes.error()};
    const bool is_zip = bytes->starts_with("PK\3\4");
    if (!is_zip && bytes->size() > largest_table)
        return Problem{file.string(), 1, {}, message("problem.too_large", largest_table / megabyte)};
    CardTable table{file, choices};
    auto rows = is_zip ? rows_of_workbook(table) : rows_of_text_file(table, *bytes);
    if (!rows) return placed(rows.error());
    if (auto problem = sort_rows(table, *std::move(rows))) return placed(*problem);
    table.columns = columns_of(table.headings.cells, choices.columns);
    note_unused_columns(table);
    return table;
}

Problems check_columns(const CardTable& table) {
    Problems problems;
    for (int place = 0; place < count_of(table.columns); ++place) {
        const Column column = table.columns[place];
        const int first = table.place_of(column).value_or(place);
        if (column != Column::none && column != Column::type && first != place) {
            problems.push_back(
                table.problem(table.headings, place,
                              message("table.same_column", name_of(column), cell_name(first, table.headings.number))));
        }
    }
    if (!table.place_of(Column::id) && !table.place_of(Column::name) && !table.place_of(Column::name_ko))
        problems.push_back(table.problem(table.headings, 0, message("table.no_id_column")));
    else if (table.rows.empty())
        problems.push_back({table.file.string(), table.headings.line, {}, message("table.empty")});
    return problems;
}

bool is_table_name(std::string_view name) {
    const std::string ending = lower_case(Path(name).extension().string());
    return std::ranges::count(words<".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods">, ending) > 0;
}

} // namespace baize
