#include "tests/fuzz/targets/zips.hpp"

#include "app/io/zip.hpp"
#include "tests/fuzz/targets/promises.hpp"
#include "tests/fuzz/targets/target.hpp"

namespace baize::fuzz {
namespace {

Archive entries_of(std::string_view text) {
    Archive entries;
    for (std::string name; !text.empty();) {
        const std::string_view line = take_line(text);
        if (line.starts_with(entry_mark)) {
            entries[name = line.substr(entry_mark.size())];
        } else {
            entries[name].append(line).append("\n");
        }
    }
    return entries;
}

} // namespace

Path zip_of(std::string_view input, std::string_view name) {
    return input.starts_with(entry_mark) ? scratch_file(name, zipped(entries_of(input))) : scratch_file(name, input);
}

} // namespace baize::fuzz
