#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace baize::fuzz {

using Inputs = std::vector<std::string>;

struct Target {
    std::string_view name;
    // Takes any bytes, and throws if the product breaks a promise. Returns whether the product accepted them.
    bool (*run)(std::string_view input);
    // Inputs to start from, which are all accepted.
    Inputs (*seeds)();
    // In bytes. Longer inputs would only be slower.
    int longest;
};

extern const Target data_target, records_target, codes_target, moves_target, packs_target, csv_target, protocol_target,
    classic_target, workbooks_target, pictures_target;

inline std::vector<Target> targets() {
    return {data_target, records_target,  codes_target,   moves_target,     packs_target,
            csv_target,  protocol_target, classic_target, workbooks_target, pictures_target};
}

// Takes the first line off `text`, and returns it.
inline std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

} // namespace baize::fuzz
