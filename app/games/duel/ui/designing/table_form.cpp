#include "app/games/duel/ui/designing/table_form.hpp"

#include "app/ui/exchange/sheets.hpp"
#include "core/base/text.hpp"
#include "core/games/duel/effect.hpp"
#include "widgets/entry.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

// In the order of Column.
constexpr std::array column_keys{
    "table.column.none",       "table.column.id",      "table.column.name",    "table.column.name_ko",
    "table.column.kind",       "table.column.subtype", "table.column.type",    "table.column.level",
    "table.column.atk",        "table.column.def",     "table.column.summon",  "table.column.materials",
    "table.column.tags",       "table.column.text",    "table.column.text_ko", "table.column.flavour",
    "table.column.flavour_ko", "table.column.art",     "table.column.crop",    "table.column.equip",
    "table.column.effects",    "table.column.quantity"};

// The ones on offer, each with the key of the alphabets that it is for.
constexpr std::array<std::pair<const char*, const char*>, 13> usual_encodings{
    {{"UTF-8", "table.script.unicode"},
     {"WINDOWS-1252", "table.script.western"},
     {"CP949", "table.script.korean"},
     {"CP932", "table.script.japanese"},
     {"CP936", "table.script.simplified"},
     {"CP950", "table.script.traditional"},
     {"WINDOWS-1250", "table.script.central"},
     {"WINDOWS-1251", "table.script.cyrillic"},
     {"WINDOWS-1253", "table.script.greek"},
     {"WINDOWS-1254", "table.script.turkish"},
     {"WINDOWS-1255", "table.script.hebrew"},
     {"WINDOWS-1256", "table.script.arabic"},
     {"CP874", "table.script.thai"}}};

// A row of the form: what the file has, an example of it, and what it is taken for.
bool form_row(const std::string& id, std::string_view name, std::string_view example,
              const std::vector<Option>& options, std::string& chosen) {
    const Rect label = reserve({room_across() - px(238), px(control_height - 2)});
    const float middle = label.min.x + std::floor(label.width() * 0.38F);
    draw_text({label.min, {middle - px(8), label.max.y}}, name, {Font::strong});
    draw_text({{middle, label.min.y}, label.max}, example.substr(0, example.find('\n')), note);
    ImGui::SameLine(0, px(8));
    return dropdown(id, options, chosen, px(230));
}

} // namespace

bool TableForm::encoding_row() const {
    std::string chosen = table ? table->encoding : upper_case(choices.encoding);
    std::vector<Option> options;
    if (std::ranges::count(usual_encodings, chosen, [](const auto& each) { return each.first; }) == 0)
        options.push_back({chosen, chosen.empty() ? words("table.choose_encoding") : chosen});
    for (const auto& [name, script] : usual_encodings) options.push_back({name, words(script)});
    // Text that the choice changes, to judge it by.
    std::string example;
    for (int i = 0; table && i < count_of(table->rows) && example.empty(); ++i) {
        const auto cell = std::ranges::find_if_not(table->rows[i].cells, is_ascii);
        if (cell != table->rows[i].cells.end()) example = " · " + *cell;
    }
    if (!form_row("table.encoding", words("table.encoding"), chosen + example, options, chosen)) return false;
    choices.encoding = chosen;
    return true;
}

bool TableForm::sheet_row() const {
    std::vector<Option> options(sheets.size());
    std::ranges::transform(sheets, options.begin(), [](const std::string& name) { return Option{name, name}; });
    std::string chosen = table ? table->sheet : choices.sheet;
    if (!form_row("table.sheet", words("table.sheet"), "", options, chosen)) return false;
    choices.sheet = chosen;
    return true;
}

bool TableForm::level_row() const {
    std::optional<int>& level = choices.level;
    std::vector<Option> options{{"", words("table.no_level")}};
    for (int each = 1; each <= duel::level_range.most; ++each)
        options.push_back({std::to_string(each), std::to_string(each)});
    std::string chosen = level ? std::to_string(*level) : "";
    if (!form_row("table.level", words("table.level"), "", options, chosen)) return false;
    level = parse_number<int>(chosen);
    return true;
}

bool TableForm::show(Rect body) const {
    draw_well(body);
    const Region region("columns", body, px(14, 10));
    bool changed = sheets.empty() ? encoding_row() : sheet_row();
    if (lacks_levels || choices.level) changed = level_row() || changed;

    const Names names = names_of(Column{});
    std::vector<Option> options(names.size());
    for (int i = 0; i < count_of(names); ++i) options[i] = {std::string(names[i]), words(column_keys.at(i))};
    for (int place = 0; table && place < count_of(table->columns); ++place) {
        const std::string& heading = table->headings.cells[place];
        if (heading.empty()) continue;
        const auto example = std::ranges::find_if(
            table->rows, [&](const CsvRow& row) { return place < count_of(row.cells) && !row.cells[place].empty(); });
        std::string chosen(name_of(table->columns[place]));
        if (!form_row("table.column." + std::to_string(place + 1), heading,
                      example == table->rows.end() ? "" : example->cells[place], options, chosen))
            continue;
        const Column column = named<Column>(chosen).value();
        // Whichever heading had that meaning loses it.
        std::erase_if(choices.columns, [&](const auto& given) {
            return column != Column::none && column != Column::type && given.second == column;
        });
        choices.columns[lower_case(heading)] = column;
        changed = true;
    }
    return changed;
}

} // namespace baize::ui
