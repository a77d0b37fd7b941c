#include "core/data/csv.hpp"

#include "core/base/history.hpp"
#include "core/base/text.hpp"
#include "core/data/encoding.hpp"
#include "core/data/json.hpp"
#include <algorithm>

namespace baize {
namespace {

// Text that already begins with the apostrophe which guards a formula gets another, so that it comes back whole.
bool needs_guard(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    return trimmed(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
}

std::string with_plain_breaks(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!text.substr(i).starts_with("\r\n")) plain += text[i] == '\r' ? '\n' : text[i];
    }
    return plain;
}

std::string unguarded(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('\'') && needs_guard(text)) return std::string(text.substr(1));
    // Excel's way to keep a number as text.
    if (text.starts_with("=\"") && text.find('"', 2) == text.size() - 1) text = text.substr(2, text.size() - 3);
    return std::string(text);
}

std::string cell_of(const Value& value) {
    if (value.as<std::monostate>()) return "";
    if (!value.as<std::string>()) return to_json(value);
    std::string text = *value.as<std::string>();
    if (needs_guard(text)) text.insert(text.begin(), '\'');
    // Where the list separator is a semicolon, a spreadsheet splits at those too.
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos && trimmed(text) == text) return text;
    return '"' + joined(split(text, '"'), "\"\"") + '"';
}

} // namespace

std::string to_csv(const Value::Table& blank, const Value& rows) {
    std::string text(byte_order_mark);
    const auto add_line = [&](const Value::Table& row, auto cell) {
        std::vector<std::string> cells(row.size());
        std::ranges::transform(row, cells.begin(), cell);
        text += joined(cells, ",") + "\r\n";
    };
    add_line(blank, &Member::key);
    for (const Value& row : *rows.as<Value::List>()) {
        add_line(*row.as<Value::Table>(), [](const Member& member) { return cell_of(member.value); });
    }
    return text;
}

// Leaves the separator or line break that ends it. Nothing if a quote is never closed.
std::optional<std::string> CsvReader::cell() {
    const std::array<char, 3> ends{separator_, '\r', '\n'};
    const std::string_view stops(ends.data(), ends.size());
    const std::size_t open = rest_.find_first_not_of(' ');
    if (open != std::string_view::npos && rest_[open] == '"') {
        std::string text;
        std::size_t at = open + 1;
        for (;; ++at) {
            const std::size_t quote = rest_.find('"', at);
            if (quote == std::string_view::npos) return std::nullopt;
            text += rest_.substr(at, quote - at);
            at = quote + 1;
            if (!rest_.substr(at).starts_with('"')) break;
            text += '"';
        }
        const std::size_t end = std::min(rest_.find_first_of(stops, at), rest_.size());
        // With more text after it, the quote was only part of what somebody typed.
        if (trimmed(rest_.substr(at, end - at)).empty()) {
            rest_.remove_prefix(end);
            text = with_plain_breaks(text);
            line_ += static_cast<int>(std::ranges::count(text, '\n'));
            return unguarded(text);
        }
    }
    const std::string_view text = rest_.substr(0, rest_.find_first_of(stops));
    rest_.remove_prefix(text.size());
    return unguarded(text);
}

Result<CsvRow, Problem> CsvReader::next() {
    constexpr int most_cells = 16384; // as Excel has
    CsvRow row{line_, number_++};
    while (true) {
        const int line = line_;
        auto text = cell();
        if (!text || count_of(row.cells) == most_cells) {
            rest_ = {};
            return Problem{{},
                           line,
                           cell_name(count_of(row.cells), row.number),
                           text ? message("table.too_wide", most_cells) : message("table.open_quote")};
        }
        row.cells.push_back(*std::move(text));
        if (!rest_.starts_with(separator_)) break;
        rest_.remove_prefix(1);
    }
    while (rest_.starts_with("\r\r\n")) rest_.remove_prefix(1);
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
    ++line_;
    return row;
}

std::string cell_name(int column, int row) {
    constexpr int letters = 26;
    std::string name;
    for (; column >= 0; column = column / letters - 1)
        name.insert(name.begin(), static_cast<char>('A' + column % letters));
    return name + std::to_string(row);
}

} // namespace baize
