#include "app/games/duel/files/card_columns.hpp"

#include "core/base/text.hpp"

#include <cctype>

namespace baize {
namespace {

constexpr std::array<std::pair<Column, Names>, 17> other_headings{{
    {Column::id, words<"cardid", "key", "아이디">},
    {Column::name, words<"nameen", "cardname", "englishname", "title", "이름", "카드이름", "카드명">},
    {Column::name_ko, words<"namekr", "koreanname", "한글이름", "한국어이름">},
    {Column::subtype, words<"property", "spelltraptype", "세부종류">},
    {Column::type, words<"type", "types", "cardtype", "monstertype", "creaturetype", "race", "attribute", "element",
                         "종류", "카드종류", "종족", "속성">},
    {Column::level,
     words<"lv", "lvl", "levelrank", "levelranklink", "levelstars", "stars", "star", "레벨", "레벨랭크">},
    {Column::atk, words<"attack", "attackpoints", "공격력">},
    {Column::def, words<"defence", "defense", "defencepoints", "defensepoints", "수비력", "방어력">},
    {Column::summon, words<"소환">},
    {Column::materials, words<"fusionmaterials", "소재", "융합소재">},
    {Column::tags, words<"tag", "태그">},
    {Column::text, words<"rules", "rulestext", "cardtext", "effect", "effecttext", "cardeffect", "desc", "description",
                         "효과", "텍스트">},
    {Column::text_ko, words<"textkr">},
    {Column::flavour, words<"flavor", "flavouren", "flavourtext", "flavortext", "설명">},
    {Column::flavour_ko, words<"flavorko">},
    {Column::art, words<"image", "picture", "artwork", "그림">},
    {Column::quantity, words<"qty", "copies", "count", "수량", "매수", "장수">},
}};

// A letter too many or too few, a wrong one, or two changed about.
bool one_slip_apart(std::string_view one, std::string_view other) {
    while (!one.empty() && other.starts_with(one.front())) {
        one.remove_prefix(1);
        other.remove_prefix(1);
    }
    while (!one.empty() && other.ends_with(one.back())) {
        one.remove_suffix(1);
        other.remove_suffix(1);
    }
    return (one.size() < 2 && other.size() < 2) || (one.size() == 2 && std::ranges::is_permutation(one, other));
}

} // namespace

Names names_of(Column /*column*/) {
    return words<"none", "id", "name", "name_ko", "kind", "subtype", "type", "level", "atk", "def", "summon",
                 "materials", "tags", "text", "text_ko", "flavour", "flavour_ko", "art", "crop", "equip", "effects",
                 "quantity">;
}

std::string bare_word(std::string_view text) {
    std::string bare = folded(text);
    std::erase_if(bare, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; });
    return bare;
}

std::vector<Column> columns_of(const std::vector<std::string>& headings, const ColumnChoices& chosen) {
    std::vector<std::optional<Column>> known(headings.size());
    // What the user says comes before a column's own name, and that before another word for it.
    const auto match = [&](const auto& meaning) {
        const std::vector<std::optional<Column>> before = known;
        for (std::size_t i = 0; i < headings.size(); ++i) {
            const std::optional<Column> column = known[i] || headings[i].empty() ? std::nullopt : meaning(headings[i]);
            if (column && (column == Column::type || std::ranges::count(before, column) == 0)) known[i] = column;
        }
    };
    match([&](const std::string& heading) {
        const auto found = chosen.find(lower_case(heading));
        return found == chosen.end() ? std::nullopt : std::optional(found->second);
    });
    match([](const std::string& heading) {
        const Names names = names_of(Column{});
        const auto found = std::ranges::find(names, bare_word(heading), bare_word);
        return found == names.end() ? std::nullopt : std::optional(static_cast<Column>(found - names.begin()));
    });
    match([](const std::string& heading) {
        const auto found = std::ranges::find_if(other_headings, [text = bare_word(heading)](const auto& other) {
            return std::ranges::count(other.second, text) > 0;
        });
        return found == other_headings.end() ? std::nullopt : std::optional(found->first);
    });
    // Beside a level, it is something else.
    match([](const std::string& heading) {
        return bare_word(heading) == "rank" ? std::optional(Column::level) : std::nullopt;
    });
    std::vector<Column> columns(headings.size());
    std::ranges::transform(known, columns.begin(), [](auto column) { return column.value_or(Column::none); });
    return columns;
}

std::optional<Column> column_near(std::string_view heading) {
    const Names names = names_of(Column{});
    const std::string bare = bare_word(heading);
    for (int index = 1; index < count_of(names); ++index) {
        // Any short word is near another.
        const std::string name = bare_word(names[index]);
        const bool telling = name.size() > 4 || (name.size() > 2 && std::ranges::is_permutation(bare, name));
        if (telling && one_slip_apart(bare, name)) return static_cast<Column>(index);
    }
    return std::nullopt;
}

} // namespace baize
