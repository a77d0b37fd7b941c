#include "app/games/duel/files/material_words.hpp"

#include "core/base/text.hpp"

namespace baize {
namespace {

std::string_view unquoted(std::string_view text) {
    for (const std::string_view mark : {"\"", "“", "”"}) {
        if (text.starts_with(mark)) text.remove_prefix(mark.size());
        if (text.ends_with(mark)) text.remove_suffix(mark.size());
    }
    return trimmed(text);
}

std::optional<duel::Selector> material_named(std::string_view text, const IdsByWord& ids) {
    const auto of = [&](std::string_view name, int count) -> std::optional<duel::Selector> {
        const auto found = ids.find(unquoted(trimmed(name)));
        if (found == ids.end() || found->second.empty()) return std::nullopt;
        return duel::Selector{.is = duel::Subject::filter, .count = count, .card = found->second};
    };
    // A name may itself begin with a digit.
    if (auto whole = of(text, 1)) return whole;
    const int count = parse_number<int>(text.substr(0, 1)).value_or(0);
    if (count == 0) return std::nullopt;
    const std::string_view rest = trimmed(text.substr(1));
    for (const std::string_view times : {"", "x", "×"}) {
        if (auto several = rest.starts_with(times) ? of(rest.substr(times.size()), count) : std::nullopt)
            return several;
    }
    return std::nullopt;
}

} // namespace

std::string material_word(std::string_view name) {
    std::string word;
    for (const char32_t letter : decode_utf8(folded(trimmed(name)))) {
        const bool is_space = letter <= U' ' || letter == U'\u00A0' || letter == U'\u3000';
        if (!is_space || !word.ends_with(' ')) append_utf8(word, is_space ? U' ' : letter);
    }
    return word;
}

bool is_material_list(std::string_view cell) {
    const std::string_view items = cell.starts_with('[') ? trimmed(cell.substr(1)) : "";
    return items.starts_with('{') || items.starts_with("\"filter\"");
}

Result<std::vector<duel::Selector>, Message> materials_named(std::string_view cell, const IdsByWord& ids) {
    std::vector<duel::Selector> materials;
    for (const std::string_view part : split(cell, '+')) {
        auto material = material_named(material_word(part), ids);
        if (!material) return message("table.no_such_material", trimmed(part));
        materials.push_back(*std::move(material));
    }
    return materials;
}

} // namespace baize
