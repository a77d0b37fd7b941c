#include "app/exchange/bundle.hpp"

#include "app/io/zip.hpp"
#include "core/base/text.hpp"

#include <algorithm>

namespace baize {

Result<Bundle, Problem> bundle_of_archive(const Path& path) {
    const auto within = [&](const std::string& name) { return path.string() + (name.empty() ? "" : "/") + name; };
    if (lower_case(path.extension().string()) != ".zip") return Problem{within(""), 1, {}, message("import.zip_only")};
    auto files = read_zip(path, {most_bundled_files, largest_bundle, largest_sheet_file});
    if (!files) return Problem{within(name_in_bundle(files.error().entry)), 1, {}, files.error().what};
    Bundle bundle;
    for (auto& [given, bytes] : *files) {
        const std::string name = name_in_bundle(given);
        BundledFile file{name, within(name), bytes.size(), std::make_shared<const std::string>(std::move(bytes))};
        if (leaves_bundle(name)) return file.problem(message("import.outside"));
        if (belongs_in_bundle(name)) bundle.push_back(std::move(file));
    }
    std::ranges::sort(bundle, {}, &BundledFile::name);
    return bundle;
}

} // namespace baize
