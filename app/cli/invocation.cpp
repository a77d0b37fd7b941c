#include "app/cli/invocation.hpp"

#include <fmt/core.h>

namespace baize::cli {

Exit Invocation::fail(const Message& what) const {
    fmt::print(stderr, "baize-cli: {}\n", words(what));
    return bad_data;
}

Exit Invocation::fail(const Problems& problems) const {
    for (const Problem& problem : problems) fmt::print(stderr, "{}\n", words(problem));
    return bad_data;
}

Invocation invoke(const Path& data_folder, const std::string& language, bool json) {
    const ContentFolders folders = ContentFolders::under(data_folder);
    Catalog catalog = load_content(folders);
    Words words(catalog.languages, language);
    return {data_folder, folders, std::move(catalog), std::move(words), json};
}

void print_line(std::string_view text) { fmt::print("{}\n", text); }

std::string percent(double share) { return fmt::format("{:.1f}", 100 * share); }

} // namespace baize::cli
