#include "app/games/duel/files/card_csv.hpp"

#include "app/games/duel/files/card_columns.hpp"
#include "app/games/duel/paint/duel_painter.hpp"
#include "core/base/history.hpp"
#include "core/base/text.hpp"
#include "core/catalog/pack.hpp"
#include "core/data/csv.hpp"
#include "core/data/toml.hpp"
#include "core/games/duel/brief.hpp"

namespace baize {
namespace {

std::string tags_text(const duel::Card& card) {
    std::vector<std::string> tags(card.tags.size());
    std::ranges::transform(card.tags, tags.begin(), &duel::Word::text);
    if (joined(tags, "").find(' ') == std::string::npos) return joined(tags, " ");
    return joined(tags, ", ") + (tags.size() == 1 ? "," : "");
}

// As a card's file has that key, on one line.
std::string value_text(const duel::Card& card, std::string_view key) {
    const Value brief = duel::brief(card);
    return brief.find(key) ? to_toml_value(*brief.find(key)) : "";
}

Value cell_of(const duel::Card& card, Column column) {
    const auto in = [](const LocalText& text, const char* language) {
        return text.contains(language) ? text.at(language) : "";
    };
    const auto of_monster = [&](int number) { return card.is_monster() ? Value(number) : Value(""); };
    switch (column) {
    case Column::id: return card.id;
    case Column::name: return in(card.name, "en");
    case Column::name_ko: return in(card.name, "ko");
    case Column::kind: return name_of(card.kind);
    case Column::subtype: return card.is_monster() ? "" : name_of(card.subtype);
    case Column::level: return of_monster(card.level);
    case Column::atk: return of_monster(card.atk);
    case Column::def: return of_monster(card.def);
    case Column::summon: return card.summon == duel::Summoning::normal ? "" : name_of(card.summon);
    case Column::materials: return card.materials.empty() ? "" : value_text(card, "materials");
    case Column::tags: return tags_text(card);
    case Column::text: return in(card.text, "en");
    case Column::text_ko: return in(card.text, "ko");
    case Column::flavour: return in(card.flavour, "en");
    case Column::flavour_ko: return in(card.flavour, "ko");
    case Column::art: return card.art;
    case Column::crop: return card.crop == duel::Crop{} ? "" : value_text(card, "crop");
    case Column::equip: return card.equip == duel::Selector{} ? "" : value_text(card, "equip");
    case Column::effects: return card.effects.empty() ? "" : value_text(card, "effect");
    default: return "";
    }
}

} // namespace

std::string to_csv(const std::vector<duel::Card>& cards, const std::vector<int>& copies) {
    constexpr std::array usual{Column::id,  Column::name, Column::kind, Column::level,
                               Column::atk, Column::def,  Column::tags, Column::flavour};
    std::vector<Column> columns;
    for (int index = 1; index < count_of(names_of(Column{})); ++index) {
        const auto column = static_cast<Column>(index);
        const auto uses = [&](const duel::Card& card) { return cell_of(card, column) != Value(""); };
        if (std::ranges::count(usual, column) > 0 || std::ranges::any_of(cards, uses)) columns.push_back(column);
    }
    const auto row_of = [&](const duel::Card& card, int quantity) {
        Value::Table row;
        row.reserve(columns.size() + 1);
        for (const Column column : columns) row.push_back({std::string(name_of(column)), cell_of(card, column)});
        if (!copies.empty()) row.push_back({std::string(name_of(Column::quantity)), quantity});
        return row;
    };
    Value::List rows(cards.size());
    for (std::size_t i = 0; i < cards.size(); ++i) rows[i] = row_of(cards[i], copies.empty() ? 0 : copies[i]);
    return to_csv(row_of({}, 0), std::move(rows));
}

std::optional<Message> export_table(const std::vector<duel::Card>& cards, const std::vector<int>& copies,
                                    const Path& file, const ContentFolders& folders, Export& out) {
    if (auto failure = out.add(file, to_csv(cards, copies))) return failure;
    std::set<Path> copied;
    for (const duel::Card& card : cards) {
        if (card.art.empty() || check_pack_name(in_cards(card.art).generic_string())) continue;
        const Path copy = (file.parent_path() / card.art).lexically_normal();
        const auto picture = read_file(folders.user / in_cards(card.art), largest_image_file);
        if (!picture || !copied.insert(copy).second) continue;
        const auto there = read_file(copy, largest_image_file);
        if (there && *there == *picture) continue;
        if (auto failure = out.add(copy, *picture)) return failure;
    }
    return std::nullopt;
}

} // namespace baize
