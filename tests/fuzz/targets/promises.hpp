#pragma once

#include "core/data/problem.hpp"
#include "tests/support/shipped.hpp"

namespace baize::fuzz {

// Throws unless it holds: libFuzzer takes that for a crash, and Catch2 for a failure.
void require(bool holds, std::string_view promise, std::string_view detail = {});

// The message has a text in the language files.
void require_cause(const Message& why);
// There are problems, and each has a cause and a line that `text` has.
void require_explained(const Problems& problems, std::string_view text);
// For what was written by the product itself, which it must be able to read.
template <class T> T require_read(Result<T, Problems> read, std::string_view promise) {
    if (!read) require(false, promise, test::english()(read.error().front()));
    return *std::move(read);
}
Value require_toml(const std::string& text);
Value require_json(const std::string& text);

// Valid UTF-8 with nothing that a terminal would obey.
bool is_printable(std::string_view text);

// A file of this process's own, which is gone when it exits.
std::filesystem::path scratch_path(std::string_view name);
std::filesystem::path scratch_file(std::string_view name, std::string_view bytes);

} // namespace baize::fuzz
