#include "tests/fuzz/targets/promises.hpp"

#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "core/data/toml.hpp"
#include "tests/support/scratch_folder.hpp"

#include <fstream>

namespace baize::fuzz {

void require(bool holds, std::string_view promise, std::string_view detail) {
    if (!holds) throw std::logic_error("broken promise: " + std::string(promise) + "\n" + std::string(detail));
}

void require_cause(const Message& why) { require(test::english().has(why.key), "a refusal has a text", why.key); }

void require_explained(const Problems& problems, std::string_view text) {
    require(!problems.empty(), "a refusal names a problem");
    // A spreadsheet may end its lines with either.
    const auto lines = 1 + std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
    for (const Problem& problem : problems) {
        require_cause(problem.what);
        require(problem.line >= 1 && problem.line <= lines, "a problem names a line", test::english()(problem));
    }
}

Value require_toml(const std::string& text) {
    auto tree = parse_toml(text);
    if (!tree) require(false, "written TOML parses", test::english()(tree.error()) + "\n" + text);
    return *std::move(tree);
}

Value require_json(const std::string& text) {
    auto tree = parse_json(text);
    if (!tree) require(false, "written JSON parses", test::english()(tree.error()) + "\n" + text);
    return *std::move(tree);
}

bool is_printable(std::string_view text) {
    if (on_one_line(text) != text) return false;
    // The JSON library replaces what is not UTF-8, which makes it a second opinion.
    const bool ascii = std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
    return ascii || require_json(to_json(text)) == Value(text);
}

std::filesystem::path scratch_path(std::string_view name) {
    static const test::ScratchFolder folder;
    return folder.path / name;
}

std::filesystem::path scratch_file(std::string_view name, std::string_view bytes) {
    // Not by `write_file`, which waits for the disk.
    std::ofstream(scratch_path(name), std::ios::binary) << bytes;
    return scratch_path(name);
}

} // namespace baize::fuzz
