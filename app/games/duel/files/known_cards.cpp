#include "app/games/duel/files/known_cards.hpp"

#include "core/base/text.hpp"
#include "core/games/duel/content/card_file.hpp"

#include <set>

namespace baize {

void KnownCards::add_names(const duel::Card& card) {
    std::set<std::string> names;
    for (const auto& [language, name] : card.name) names.insert(folded(name));
    for (const std::string& name : names) {
        if (!name.empty()) ids_by_name.emplace(name, card.id);
    }
}

void KnownCards::list_materials(const CardTable& table) {
    if (!table.place_of(Column::materials)) return;
    const auto note = [](IdsByWord& ids, const std::string& name, const std::string& id) {
        if (name.empty()) return;
        if (auto& known = ids.try_emplace(material_word(name), id).first->second; known != id) known.clear();
    };
    IdsByWord own_ids;
    for (const CsvRow& row : table.rows) {
        const auto cell = [&](Column column) {
            const std::string* text = table.cell(row, column);
            return text ? composed(*text) : "";
        };
        const std::string name = cell(Column::name).empty() ? cell(Column::name_ko) : cell(Column::name);
        const auto before = ids_by_name.find(folded(name));
        std::string id = lower_case(cell(Column::id));
        if (id.empty()) id = before != ids_by_name.end() ? before->second : card_id_for(name, {});
        for (const Column column : {Column::name, Column::name_ko}) note(materials, cell(column), id);
        own_ids[id] = id;
    }
    materials.merge(own_ids);
    IdsByWord others;
    for (const auto& [id, card] : library) {
        for (const auto& [language, name] : card.name) note(others, name, id);
    }
    materials.merge(others);
    for (const auto& [id, card] : library) materials.emplace(id, id);
}

KnownCards cards_known_to(const CardTable& table, const duel::CardSet* set, const duel::Library& library) {
    KnownCards known{library};
    for (int i = 0; set && i < count_of(set->cards); ++i) known.add_names(set->cards[i]);
    const auto has = [&](Column column) { return table.place_of(column).has_value(); };
    if (table.choices.level || std::ranges::any_of(std::array{Column::level, Column::kind, Column::type}, has))
        return known;
    KnownCards any{known.library};
    for (const auto& [id, card] : any.library) any.add_names(card);
    std::erase_if(any.ids_by_name, [&](const auto& entry) { return known.ids_by_name.contains(entry.first); });
    known.ids_by_name.merge(any.ids_by_name);
    return known;
}

} // namespace baize
