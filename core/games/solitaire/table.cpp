#include "core/games/solitaire/table.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <array>

namespace baize {
namespace {

constexpr std::string_view area_letters = "swtfcrb";

bool is_numbered(Area area) { return area != Area::stock && area != Area::waste && area != Area::reserve; }

} // namespace

std::string to_text(Spot spot) {
    const std::string letter(1, area_letters.at(static_cast<std::size_t>(spot.area)));
    return is_numbered(spot.area) || spot.index > 0 ? letter + std::to_string(spot.index + 1) : letter;
}

std::optional<Spot> parse_spot(std::string_view text) {
    const std::size_t letter = text.empty() ? std::string_view::npos : area_letters.find(text[0]);
    if (letter == std::string_view::npos) return std::nullopt;
    const auto area = static_cast<Area>(letter);
    if (!is_numbered(area) && text.size() == 1) return spot(area);
    const int number = parse_number<std::uint8_t>(text.substr(1)).value_or(0);
    return number > 0 ? std::optional(spot(area, number - 1)) : std::nullopt;
}

Message spot_in_words(Spot spot) {
    // In the order of Area.
    constexpr std::array keys{"editor.spot.stock",      "editor.spot.waste", "editor.spot.tableau",
                              "editor.spot.foundation", "editor.spot.cell",  "editor.spot.reserve",
                              "editor.spot.board"};
    return message(keys.at(static_cast<std::size_t>(spot.area)), spot.index + 1);
}

const SeenPile* TableView::find(Spot spot) const {
    const auto pile = std::ranges::find(piles, spot, &SeenPile::spot);
    return pile == piles.end() ? nullptr : &*pile;
}

} // namespace baize
