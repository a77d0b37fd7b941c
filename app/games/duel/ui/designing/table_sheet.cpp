#include "app/games/duel/ui/designing/linked_tables.hpp"
#include "app/games/duel/ui/designing/table_form.hpp"
#include "app/games/duel/ui/designing/table_preview.hpp"
#include "app/ui/exchange/sheets.hpp"
#include "core/base/text.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "widgets/entry.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

enum Page : std::uint8_t { cards_page, columns_page, messages_page };

constexpr int most_messages = 200;
constexpr float seconds_between_looks = 0.5F;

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
            preview_.show(body, plan_);
        } else if (page_ == columns_page) {
            if (TableForm{words_, table_, sheets_, watched_.choices, plan_.findings.lacks_levels}.show(body)) refresh();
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
        preview_.follow(plan_);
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
        select_(plan_.cards[preview_.chosen()].card.id);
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
    TablePreview preview_{context_};
    std::string complaint_;
};

} // namespace

Overlay table_sheet(SheetContext& context, LinkedTables& links, const Path& file,
                    std::function<void(const std::string&)> select) {
    return TableSheet(context, links, file, std::move(select));
}

} // namespace baize::ui
