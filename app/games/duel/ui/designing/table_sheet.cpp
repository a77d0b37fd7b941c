#include "app/games/duel/paint/duel_painter.hpp"
#include "app/games/duel/ui/designing/linked_tables.hpp"
#include "app/ui/exchange/sheets.hpp"
#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "widgets/entry.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

enum Page : std::uint8_t { cards_page, columns_page, messages_page };

constexpr float row_height = 26;
constexpr int most_messages = 200;
constexpr float seconds_between_looks = 0.5F;

// In the order of Column and of Fate.
constexpr std::array column_keys{
    "table.column.none",       "table.column.id",      "table.column.name",    "table.column.name_ko",
    "table.column.kind",       "table.column.subtype", "table.column.type",    "table.column.level",
    "table.column.atk",        "table.column.def",     "table.column.summon",  "table.column.materials",
    "table.column.tags",       "table.column.text",    "table.column.text_ko", "table.column.flavour",
    "table.column.flavour_ko", "table.column.art",     "table.column.crop",    "table.column.equip",
    "table.column.effects",    "table.column.quantity"};
constexpr std::array fate_keys{"table.added", "table.changed", "table.same"};
constexpr std::array fate_colours{palette::good, palette::accent, palette::muted};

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

class TableSheet {
public:
    TableSheet(SheetContext& context, LinkedTables& links, const Path& file,
               std::function<void(const std::string&)> select)
        : context_(context), words_(context.words), links_(links), select_(std::move(select)),
          set_(id_for(file.stem().string(), {})) {
        std::error_code ignored;
        watched_.file = std::filesystem::absolute(file, ignored).lexically_normal();
        // A file that happens to be named as a shipped set is not meant to replace it.
        const Catalog& catalog = context.content.catalog();
        if (catalog.all<duel::CardSet>().shipped.contains(set_) || comes_shipped(catalog, set_)) set_ = "my-" + set_;
        for (const auto& [set, link] : links.all()) {
            if (link.file == watched_.file) {
                set_ = set;
                watched_.choices = link.choices;
            }
        }
        refresh();
        const bool is_unreadable =
            table_ ? !check_columns(*table_).empty() || plan_.findings.lacks_levels : asks_encoding();
        page_ = is_unreadable ? columns_page : plan_.findings.faults.empty() ? cards_page : messages_page;
    }

    bool operator()() {
        // What is mended in the spreadsheet shows here as soon as it is saved.
        if (watched_.stamp != watched_.stamp_now() || revision_ != context_.content.revision()) refresh();
        kit().wake_in(seconds_between_looks);
        const Sheet sheet("table", words_("table.sheet_title", watched_.file.filename().string()), 860);
        const Problems& faults = plan_.findings.faults;
        const Problems& notes = plan_.findings.notes;
        tabs("table.page",
             {words_("table.page_cards", plan_.cards.size()), words_("table.page_columns"),
              words_("table.page_messages", faults.size() + notes.size())},
             page_);
        const float tallest = std::clamp(window_rect().height() - px(320), px(160), px(370));
        const Rect body = reserve({0, tallest - (plan_.skippable > 0 ? px(34) : 0)});
        if (page_ == cards_page) {
            cards(body);
        } else if (page_ == columns_page) {
            columns(body);
        } else {
            messages(body);
        }
        move_to(body.min);
        reserve(body.size());
        standing();
        if (plan_.skippable > 0) skipping();
        destination();
        const std::string_view pressed =
            button_row({{"table.cancel", {words_("dialog.cancel")}},
                        {"table.confirm",
                         {words_("import.confirm"), Icon::check, Emphasis::primary, plan_.findings.faults.empty()}}});
        return pressed == "table.confirm" ? !confirm() : pressed.empty() && !sheet.dismissed();
    }

private:
    void refresh() {
        watched_.stamp = watched_.stamp_now();
        revision_ = context_.content.revision();
        auto table = read_card_table(watched_.file, watched_.choices);
        plan_ = table ? plan_import(*table, std::string(trimmed(set_)), context_.content.catalog(),
                                    context_.content.folders())
                      : CardImport{.findings = {{table.error()}}};
        if (table) sheets_ = table->sheets;
        // The chosen sheet has been renamed.
        if (!table && table.error().what.key == "table.no_sheet") {
            watched_.choices.sheet.clear();
            return refresh();
        }
        table_ = table ? std::optional(*std::move(table)) : std::nullopt;
        chosen_ = std::clamp(chosen_, 0, std::max(count_of(plan_.cards) - 1, 0));
        face_.reset();
        complaint_.clear();
        kit().wake_in(0);
    }

    bool asks_encoding() const { return !table_ && plan_.findings.faults.front().what.key.ends_with("_encoding"); }

    void standing() const {
        const Problems& faults = plan_.findings.faults;
        if (!complaint_.empty()) return paragraph(complaint_, {Font::small, palette::danger});
        if (!faults.empty()) {
            // These are mended on the page of columns.
            const bool is_of_columns = asks_encoding() || (plan_.findings.lacks_levels && faults.size() == 1);
            return paragraph(is_of_columns ? context_.briefly(faults.front()) : words_("table.faults", faults.size()),
                             {Font::small, palette::danger});
        }
        const bool is_legacy = !table_->encoding.empty() && !table_->encoding.starts_with("UTF-");
        paragraph(import_summary(plan_, "table.summary", words_) +
                      (is_legacy ? " " + words_("table.taken_as", table_->encoding) : ""),
                  note);
    }

    void skipping() {
        const Rect line = reserve({0, px(26)});
        draw_text({line.min, line.max - px(52, 0)}, words_("table.skip", plan_.skippable),
                  {Font::body, palette::muted, 1});
        move_to({line.max.x - px(42), line.min.y});
        if (toggle("table.skip", watched_.choices.skips_faults)) refresh();
        move_to(line.min);
        reserve(line.size());
    }

    void destination() {
        const Rect line = reserve({0, px(control_height - 2)});
        const std::string into = words_("table.into");
        const Vec2 label{text_size(into).x + px(10), line.height()};
        draw_text(Rect::at(line.min, label), into, {Font::body, palette::muted});
        move_to(line.min + Vec2{label.x, 0});
        if (text_field("table.set", set_, px(170))) refresh();
        draw_text({line.min + Vec2{label.x + px(180), 0}, line.max - px(52, 0)}, words_("table.follow"),
                  {Font::body, palette::muted, 1});
        move_to({line.max.x - px(42), line.min.y + px(4)});
        toggle("table.follow", follows_);
        move_to(line.min);
        reserve(line.size());
    }

    // Its state, name and kind, then three numbers.
    static void cells(Rect row, const std::array<std::string, 6>& texts, const std::array<TextStyle, 6>& styles) {
        const std::array<float, 6> widths{px(92), row.width() - px(92 + 96 + 3 * 62 + 16), px(96), px(62), px(62),
                                          px(62)};
        float left = row.min.x + px(8);
        for (std::size_t i = 0; i < texts.size(); left += widths[i++]) {
            draw_text(Rect::at({left, row.min.y}, {widths[i] - px(4), row.height()}), texts[i],
                      {styles[i].font, styles[i].colour, i < 3 ? 0.0F : 1.0F});
        }
    }

    void card_row(int index) {
        const ImportedCard& imported = plan_.cards[index];
        const duel::Card& card = imported.card;
        const Pressable row = pressable("table.card=" + card.id, {room_across(), px(row_height)}, px(6));
        if (index == chosen_ || row.hovered)
            fill(row.rect, index == chosen_ ? palette::selected : palette::control, px(6));
        if (row.pressed) {
            chosen_ = index;
            face_.reset();
        }
        const duel::Library& library = all_cards(context_.content.catalog());
        const auto known = library.find(card.id);
        const auto number = [&](int duel::Card::*member) {
            return card.is_monster() ? std::to_string(card.*member) : "";
        };
        const auto style = [&](int duel::Card::*member) {
            return known != library.end() && known->second.*member != card.*member
                       ? TextStyle{Font::strong, palette::accent}
                       : TextStyle{};
        };
        const auto fate = static_cast<int>(imported.fate);
        cells(row.rect,
              {words_(fate_keys[fate]), words_.name(card.name), words_(choice_key("kind", name_of(card.kind))),
               number(&duel::Card::level), number(&duel::Card::atk), number(&duel::Card::def)},
              {TextStyle{Font::small, fate_colours[fate]}, TextStyle{}, note, style(&duel::Card::level),
               style(&duel::Card::atk), style(&duel::Card::def)});
    }

    void cards(Rect body) {
        const float face_width = std::floor(std::min(body.height() / card_aspect, body.width() * 0.28F));
        const Rect list{body.min, body.max - Vec2{face_width + px(12), 0}};
        draw_well(list);
        {
            const Region region("rows", {list.min + px(0, 28), list.max}, px(6, 2));
            const Rect head = Rect::at(list.min + px(6, 2), {room_across(), px(row_height)});
            ImGui::GetWindowDrawList()->PushClipRect(im(head.min), im(head.max));
            cells(head,
                  {"", words_("field.rules.name"), words_("table.column.kind"), words_("table.column.level"), "ATK",
                   "DEF"},
                  {note, note, note, note, note, note});
            ImGui::GetWindowDrawList()->PopClipRect();
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
            ImGuiListClipper clipper;
            clipper.Begin(count_of(plan_.cards), px(row_height));
            while (clipper.Step()) {
                for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) card_row(i);
            }
            ImGui::PopStyleVar();
        }
        if (plan_.cards.empty()) return;
        if (!face_) face_ = paint_face(plan_.cards[chosen_].card);
        context_.previews.draw(face_, {{body.max.x - face_width, body.min.y}, body.max}, face_width * 0.05F);
    }

    SharedImage paint_face(const duel::Card& card) const {
        const Catalog& catalog = context_.content.catalog();
        const CardFrame* frame = catalog.find<CardFrame>(CardFrame::standard);
        DuelPainter painter(frame ? *frame : CardFrame{}, context_.content.folders());
        if (const auto own = plan_.pictures.find(card.art); own != plan_.pictures.end()) {
            if (auto art = load_art(own->second)) painter.lend(card.art, *std::move(art));
        }
        const DuelFace face = face_of(card, words_, all_cards(catalog));
        return std::make_shared<const Image>(painter.image(&face, px(450, 630)));
    }

    // A row of the form: what the file has, an example of it, and what it is taken for.
    static bool form_row(const std::string& id, std::string_view name, std::string_view example,
                         const std::vector<Option>& options, std::string& chosen) {
        const Rect label = reserve({room_across() - px(238), px(control_height - 2)});
        const float middle = label.min.x + std::floor(label.width() * 0.38F);
        draw_text({label.min, {middle - px(8), label.max.y}}, name, {Font::strong});
        draw_text({{middle, label.min.y}, label.max}, example.substr(0, example.find('\n')), note);
        ImGui::SameLine(0, px(8));
        return dropdown(id, options, chosen, px(230));
    }

    bool encoding_row() {
        std::string chosen = table_ ? table_->encoding : upper_case(watched_.choices.encoding);
        std::vector<Option> options;
        if (std::ranges::count(usual_encodings, chosen, [](const auto& each) { return each.first; }) == 0)
            options.push_back({chosen, chosen.empty() ? words_("table.choose_encoding") : chosen});
        for (const auto& [name, script] : usual_encodings) options.push_back({name, words_(script)});
        // Text that the choice changes, to judge it by.
        std::string example;
        for (int i = 0; table_ && i < count_of(table_->rows) && example.empty(); ++i) {
            const auto cell = std::ranges::find_if_not(table_->rows[i].cells, is_ascii);
            if (cell != table_->rows[i].cells.end()) example = " · " + *cell;
        }
        if (!form_row("table.encoding", words_("table.encoding"), chosen + example, options, chosen)) return false;
        watched_.choices.encoding = chosen;
        return true;
    }

    bool sheet_row() {
        std::vector<Option> options(sheets_.size());
        std::ranges::transform(sheets_, options.begin(), [](const std::string& name) { return Option{name, name}; });
        std::string chosen = table_ ? table_->sheet : watched_.choices.sheet;
        if (!form_row("table.sheet", words_("table.sheet"), "", options, chosen)) return false;
        watched_.choices.sheet = chosen;
        return true;
    }

    bool level_row() {
        std::optional<int>& level = watched_.choices.level;
        std::vector<Option> options{{"", words_("table.no_level")}};
        for (int each = 1; each <= duel::level_range.most; ++each)
            options.push_back({std::to_string(each), std::to_string(each)});
        std::string chosen = level ? std::to_string(*level) : "";
        if (!form_row("table.level", words_("table.level"), "", options, chosen)) return false;
        level = parse_number<int>(chosen);
        return true;
    }

    void columns(Rect body) {
        draw_well(body);
        const Region region("columns", body, px(14, 10));
        bool changed = sheets_.empty() ? encoding_row() : sheet_row();
        if (plan_.findings.lacks_levels || watched_.choices.level) changed = level_row() || changed;

        const Names names = names_of(Column{});
        std::vector<Option> options(names.size());
        for (int i = 0; i < count_of(names); ++i) options[i] = {std::string(names[i]), words_(column_keys.at(i))};
        for (int place = 0; table_ && place < count_of(table_->columns); ++place) {
            const std::string& heading = table_->headings.cells[place];
            if (heading.empty()) continue;
            const auto example = std::ranges::find_if(table_->rows, [&](const CsvRow& row) {
                return place < count_of(row.cells) && !row.cells[place].empty();
            });
            std::string chosen(name_of(table_->columns[place]));
            if (!form_row("table.column." + std::to_string(place + 1), heading,
                          example == table_->rows.end() ? "" : example->cells[place], options, chosen))
                continue;
            const Column column = named<Column>(chosen).value();
            // Whichever heading had that meaning loses it.
            std::erase_if(watched_.choices.columns, [&](const auto& given) {
                return column != Column::none && column != Column::type && given.second == column;
            });
            watched_.choices.columns[lower_case(heading)] = column;
            changed = true;
        }
        if (changed) refresh();
    }

    void messages(Rect body) const {
        draw_well(body);
        const Region region("messages", body, px(14, 10));
        const Problems& faults = plan_.findings.faults;
        const Problems& notes = plan_.findings.notes;
        if (faults.empty() && notes.empty()) paragraph(words_("table.no_messages"), {Font::body, palette::muted});
        for (const Problems* problems : {&faults, &notes}) {
            const int shown = std::min(count_of(*problems), most_messages);
            for (const Problem& problem : std::span(*problems).first(shown)) {
                draw_icon(problems == &faults ? Icon::warning : Icon::bulb, reserve(px(20, 18)).centre(), px(16),
                          problems == &faults ? palette::danger : palette::accent);
                ImGui::SameLine();
                paragraph((problem.key.empty() ? "" : problem.key + ": ") + words_(problem.what));
            }
            if (shown < count_of(*problems)) paragraph(words_("table.more", count_of(*problems) - shown), note);
        }
    }

    bool confirm() {
        auto failure = import_into(context_.content, plan_);
        if (!failure && follows_) failure = links_.link(plan_.set, link_to(*table_, plan_));
        if (failure) {
            complaint_ = words_(*failure);
            revision_ = context_.content.revision();
            return false;
        }
        if (!follows_) links_.unlink(plan_.set);
        select_(plan_.cards[chosen_].card.id);
        context_.overlays.clear();
        context_.open_editor(editor::Tab::cards);
        context_.toasts.tell(import_summary(plan_, "table.imported", words_));
        return true;
    }

    SheetContext& context_;
    const Words& words_;
    LinkedTables& links_;
    std::function<void(const std::string&)> select_;
    std::string set_;
    TableLink watched_;
    bool follows_ = true;
    int revision_ = 0;
    std::optional<CardTable> table_;
    std::vector<std::string> sheets_; // kept, so that one can choose again after an empty one
    CardImport plan_;
    int page_ = cards_page;
    int chosen_ = 0;
    SharedImage face_;
    std::string complaint_;
};

} // namespace

Overlay table_sheet(SheetContext& context, LinkedTables& links, const Path& file,
                    std::function<void(const std::string&)> select) {
    return TableSheet(context, links, file, std::move(select));
}

} // namespace baize::ui
