#pragma once

// Statistics for spreadsheets and scripts. Keys and headings are never translated.

#include "core/data/value.hpp"
#include "core/profile/result.hpp"

namespace baize {

inline constexpr int export_format = 1;

// Lists of flat tables: one for each ruleset's records, and one for each game.
Value statistics_rows(std::span<const GameResult> results, std::string_view language);
Value friends_rows(std::span<const GameResult> results, std::string_view language);
Value history_rows(std::span<const GameResult> results, std::string_view language);

// A whole file: {"format", "statistics", "history"}.
std::string statistics_json(std::span<const GameResult> results, std::string_view language);

// Whole files of the same rows, as RFC 4180 with a byte order mark, without which Excel garbles
// Hangul. Text that a spreadsheet would take for a formula gets an apostrophe before it.
std::string statistics_csv(std::span<const GameResult> results, std::string_view language);
std::string history_csv(std::span<const GameResult> results, std::string_view language);

} // namespace baize
