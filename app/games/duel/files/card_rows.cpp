#include "app/games/duel/files/card_rows.hpp"

#include "app/games/duel/files/type_words.hpp"
#include "app/games/duel/files/whole_number.hpp"
#include "core/base/text.hpp"
#include "core/data/read.hpp"
#include "core/data/toml.hpp"
#include "core/games/duel/content/card_file.hpp"

namespace baize {
namespace {

constexpr std::size_t longest_cell = 4000;
constexpr std::size_t longest_effects_cell = 32767; // as Excel has

constexpr std::string_view tag_separators = ",;|\n";

std::vector<duel::Word> tags_of(std::string_view cell) {
    const std::string_view separators =
        cell.find_first_of(tag_separators) == std::string_view::npos ? " " : tag_separators;
    std::vector<duel::Word> tags;
    while (!cell.empty()) {
        const std::string_view tag = cell.substr(0, cell.find_first_of(separators));
        if (!trimmed(tag).empty()) tags.push_back({std::string(trimmed(tag))});
        cell.remove_prefix(std::min(tag.size() + 1, cell.size()));
    }
    return tags;
}

// "★★★", "8★" and "Level 8" are numbers too.
std::string plain_level(const std::string& cell) {
    std::string text = lower_case(cell);
    int stars = 0;
    for (const std::string_view word : {"★", "☆", "⭐", "level", "rank", "stars", "star", "lv.", "lv", "레벨"}) {
        for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at)) {
            text.erase(at, word.size());
            stars += word.starts_with('\xE2') ? 1 : 0;
        }
    }
    const std::string rest(trimmed(text));
    return rest.empty() && stars > 0 ? std::to_string(stars) : parse_number<int>(rest) ? rest : cell;
}

// Rather than prose, which card lists have under the same heading.
bool is_effect_list(std::string_view cell) {
    return cell.starts_with('[') && trimmed(cell.substr(1)).find_first_of("{]") == 0;
}

class RowReader {
public:
    RowReader(const CardTable& table, const CsvRow& row, Findings& findings)
        : table_(table), row_(row), findings_(findings) {}

    RowCard read(const KnownCards& known) {
        const std::size_t faults_before = findings_.faults.size();
        check_shape();
        if (findings_.faults.size() > faults_before) return {};
        const std::string id = read_id(known);
        if (id.empty()) return {};
        const auto before = known.library.find(id);
        is_new_ = before == known.library.end();
        duel::Card card = is_new_ ? duel::Card{id} : before->second;
        const bool had_level = !is_new_ && card.is_monster();
        read_names(card);
        if (cell(Column::tags)) card.tags = tags_of(text(Column::tags));
        const bool kind_is_known = read_type(card);
        if (kind_is_known && card.is_monster() && !had_level && !table_.place_of(Column::level)) give_level(card);
        number(Column::level, card.level, duel::level_range, card);
        number(Column::atk, card.atk, duel::stat_range, card);
        number(Column::def, card.def, duel::stat_range, card);
        if (count_of(card.tags) > duel::most_tags)
            fault(Column::tags, message("problem.count", 0, duel::most_tags, card.tags.size()));
        read_prose(card.text, Column::text, Column::text_ko);
        read_prose(card.flavour, Column::flavour, Column::flavour_ko);
        read_effects(card);
        if (kind_is_known) read_materials(card, known.materials);
        tidy(card);
        if (findings_.faults.size() == faults_before) check(card);
        return {std::move(card), text(Column::art), read_copies()};
    }

private:
    const std::string* cell(Column column) const { return table_.cell(row_, column); }
    std::string text(Column column) const { return cell(column) ? *cell(column) : ""; }
    Problem problem(Column column, Message what) const {
        return table_.problem(row_, table_.place_of(column).value_or(0), std::move(what));
    }
    void fault(Column column, Message what) { findings_.faults.push_back(problem(column, std::move(what))); }
    void note(Column column, Message what) { findings_.notes.push_back(problem(column, std::move(what))); }

    // An unquoted 1,800 moves every later cell along, even if the last was empty.
    bool has_split_number() const {
        return std::ranges::any_of(std::array{Column::atk, Column::def}, [&](Column column) {
            const std::string* first = cell(column);
            return first && first->size() == 1 && first != &row_.cells.back() && first[1].size() == 3 &&
                   parse_number<int>(*first + first[1]).value_or(0) >= 1000;
        });
    }

    void check_shape() {
        const int wanted = count_of(table_.columns);
        for (int place = 0; place < count_of(row_.cells); ++place) {
            const std::string& given = row_.cells[place];
            if (place >= wanted && (!given.empty() || has_split_number()))
                return findings_.faults.push_back(table_.problem(row_, place, message("table.extra_cell", wanted)));
            const Column column = place < wanted ? table_.columns[place] : Column::none;
            const std::size_t longest =
                column == Column::effects && is_effect_list(given) ? longest_effects_cell : longest_cell;
            if (column != Column::none && given.size() > longest)
                findings_.faults.push_back(table_.problem(row_, place, message("table.long_cell", longest)));
        }
        for (int place = count_of(row_.cells); place < wanted; ++place) {
            if (table_.columns[place] != Column::none)
                return findings_.notes.push_back(table_.problem(row_, place, message("table.short_row")));
        }
    }

    // Empty after a fault.
    std::string read_id(const KnownCards& known) {
        const Column named = text(Column::name).empty() ? Column::name_ko : Column::name;
        const std::string name = composed(text(named));
        const auto [first, end] = known.ids_by_name.equal_range(folded(name));
        if (std::string id = lower_case(text(Column::id)); !id.empty()) {
            if (first != end && !known.library.contains(id)) note(named, message("table.same_name", first->second));
            return id;
        }
        if (name.empty()) {
            fault(table_.place_of(Column::id) ? Column::id : Column::name, message("table.nameless"));
            return "";
        }
        if (std::distance(first, end) > 1) {
            fault(named, message("table.two_of_name", first->second, std::next(first)->second));
            return "";
        }
        std::string id = first != end ? first->second : card_id_for(name, {});
        if (table_.place_of(Column::id)) note(Column::id, message("table.blank", id));
        return id;
    }

    void read_names(duel::Card& card) {
        const std::string name = composed(text(Column::name));
        // A Korean list names cards in Korean, under the plain heading.
        const bool is_korean = !cell(Column::name_ko) && card.name.contains("ko") && card.name.at("ko") == name;
        if (!name.empty() && !is_korean) card.name["en"] = name;
        if (!text(Column::name_ko).empty()) card.name["ko"] = composed(text(Column::name_ko));
        if (cell(Column::name) && name.empty() && text(Column::name_ko).empty())
            note(Column::name, message("table.blank", card.name.empty() ? card.id : in_language(card.name, "en")));
    }

    void refuse_word(Column column, Names choices) {
        fault(column, message("problem.choice", joined(choices, ", "), "\"" + text(column) + "\""));
    }

    bool has_monster_numbers() const {
        return std::ranges::any_of(std::array{Column::level, Column::atk, Column::def},
                                   [&](Column column) { return !means_nothing(text(column)) && text(column) != "0"; });
    }

    // False if it stays unknown what kind of card this is.
    bool read_type(duel::Card& card) {
        TypeWords said;
        said.add(text(Column::kind));
        // Under our own heading, an unknown word is a slip.
        const bool is_slip = !said.kind && !said.others.empty();
        said.add(text(Column::subtype));
        bool blank = text(Column::kind).empty();
        for (int place = 0; place < std::min(count_of(table_.columns), count_of(row_.cells)); ++place) {
            if (table_.columns[place] != Column::type) continue;
            said.add(row_.cells[place]);
            blank = blank && row_.cells[place].empty();
        }
        const Column column = table_.place_of(Column::kind) ? Column::kind : Column::type;
        const auto kind = said.kind ? said.kind : has_monster_numbers() && !blank ? duel::Kind::monster : said.hinted;
        const bool is_unsaid = !kind && table_.place_of(column);
        if (is_slip || (is_unsaid && is_new_ && (column == Column::kind || !has_monster_numbers()))) {
            refuse_word(column, names_of(card.kind));
            return false;
        }
        if (is_unsaid && blank) note(column, message("table.blank", name_of(card.kind)));
        if (kind && *kind != card.kind) card.subtype = duel::Subtype::normal;
        card.kind = kind.value_or(card.kind);
        card.subtype = said.subtype.value_or(card.subtype);
        // "[Plant / Fusion]" says only that it is not summoned normally, which is no news of a fusion monster.
        const bool says_less = said.summon == duel::Summoning::special_only && card.summon >= duel::Summoning::fusion;
        if (card.is_monster() && !says_less) card.summon = said.summon.value_or(card.summon);
        if (!card.is_monster() && !means_nothing(text(Column::subtype)) && !said.subtype && !said.summon)
            refuse_word(Column::subtype, names_of(card.subtype));
        for (const std::string& tag : said.others) {
            if (!card.has_tag(tag)) card.tags.push_back({tag});
        }
        read_summoning(card);
        return true;
    }

    void read_summoning(duel::Card& card) {
        std::string word = lower_case(text(Column::summon));
        std::ranges::replace(word, ' ', '_');
        if (const auto found = named<duel::Summoning>(word)) {
            card.summon = *found;
        } else if (!word.empty()) {
            refuse_word(Column::summon, names_of(card.summon));
        }
    }

    // It is one fault of the headings, however many rows have it.
    void give_level(duel::Card& card) {
        if (table_.choices.level) {
            card.level = *table_.choices.level;
        } else {
            findings_.lacks_levels = true;
        }
    }

    void number(Column column, int& value, Range range, const duel::Card& card) {
        if (!cell(column)) return;
        const std::string& given = *cell(column);
        if (!card.is_monster()) {
            if (!means_nothing(given) && given != "0") note(column, message("table.monsters_only"));
            return;
        }
        if (means_nothing(given)) return note(column, message("table.blank", value));
        if (column != Column::level && (given.find_first_not_of('?') == std::string::npos || given == "？")) {
            value = 0;
            return note(column, message("table.unknown_number", given));
        }
        const auto read = whole_number(column == Column::level ? plain_level(given) : given, range);
        if (read) {
            value = *read;
        } else {
            fault(column, read.error());
        }
    }

    void read_prose(LocalText& prose, Column english, Column korean) {
        for (const auto& [column, language] : {std::pair(english, "en"), {korean, "ko"}}) {
            if (!cell(column)) continue;
            prose.erase(language);
            if (!text(column).empty()) prose[language] = text(column);
        }
    }

    // A cell that holds a value as a card's file would.
    void read_key(duel::Card& card, Column column, const char* key) {
        const auto tree = parse_toml(std::string(key) + " = " + text(column));
        if (!tree) return fault(column, tree.error().what);
        for (const Problem& found : read_fields(Fields::of(card), Value::Table{{key, *tree->find(key)}}))
            fault_within(column, found);
    }

    // Card lists have prose under this heading, so names are read only where the row asks for a fusion monster.
    void read_materials(duel::Card& card, const IdsByWord& ids) {
        const std::string given = text(Column::materials);
        if (means_nothing(given)) return;
        if (is_material_list(given)) {
            if (text(Column::summon).empty()) card.summon = duel::Summoning::fusion;
            return read_key(card, Column::materials, "materials");
        }
        if (!card.is_fusion() || text(Column::summon).empty())
            return note(Column::materials, message("table.not_fusion"));
        auto materials = materials_named(given, ids);
        if (!materials) return fault(Column::materials, materials.error());
        card.materials = *std::move(materials);
        if (count_of(card.materials) > duel::most_materials)
            fault(Column::materials, message("problem.count", 0, duel::most_materials, card.materials.size()));
    }

    // An empty cell leaves them alone, since they may have been made in the editor since.
    void read_effects(duel::Card& card) {
        if (!text(Column::crop).empty()) {
            card.crop = {};
            read_key(card, Column::crop, "crop");
        }
        if (!text(Column::equip).empty()) {
            card.equip = {};
            read_key(card, Column::equip, "equip");
        }
        const std::string effects = text(Column::effects);
        if (is_effect_list(effects)) {
            read_key(card, Column::effects, "effect");
        } else if (!effects.empty() && !text(Column::text).empty()) {
            note(Column::effects, message("table.second_text"));
        } else if (!effects.empty()) {
            card.text["en"] = effects;
        }
    }

    void fault_within(Column column, const Problem& found) {
        fault(column, found.what);
        findings_.faults.back().key += ": " + found.key;
    }

    int read_copies() {
        std::string given = lower_case(text(Column::quantity));
        if (means_nothing(given)) return 0;
        // "3x", "x3"
        if (given.starts_with('x') || given.ends_with('x')) given.erase(given.find('x'), 1);
        const auto copies = whole_number(trimmed(given), {0, 9999});
        if (!copies) fault(Column::quantity, copies.error());
        return copies ? *copies : 0;
    }

    // Effects that the row leaves alone may not suit the kind that it gives.
    void check(const duel::Card& card) {
        Problems problems;
        check_card(card, "", problems);
        for (const Problem& found : problems) {
            Column own =
                found.key.starts_with("effect") ? Column::effects : named<Column>(found.key).value_or(Column::kind);
            if (found.key.starts_with("materials"))
                own = text(Column::materials).empty() ? Column::summon : Column::materials;
            if (own == Column::effects && is_effect_list(text(own))) {
                fault_within(own, found);
            } else {
                fault(own == Column::id || !text(own).empty() ? own
                      : cell(Column::kind)                    ? Column::kind
                                                              : Column::type,
                      found.what);
            }
        }
    }

    const CardTable& table_;
    const CsvRow& row_;
    Findings& findings_;
    bool is_new_ = true;
};

} // namespace

RowCard card_of_row(const CardTable& table, const CsvRow& row, const KnownCards& known, Findings& findings) {
    return RowReader(table, row, findings).read(known);
}

} // namespace baize
