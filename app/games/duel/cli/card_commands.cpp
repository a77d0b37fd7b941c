// `cards import` and `cards export`.
#include "app/cli/options.hpp"
#include "app/exchange/skin_import.hpp"
#include "app/games/duel/cli/duel_commands.hpp"
#include "app/games/duel/files/card_csv.hpp"
#include "app/games/duel/files/table_links.hpp"
#include "app/games/duel/paint/card_list.hpp"
#include "app/io/decoding.hpp"
#include "core/data/json.hpp"
#include "core/games/duel/content/duel_kind.hpp"

#include <fmt/core.h>

namespace baize::cli {
namespace {

struct CardsImportOptions {
    std::string file;
    std::string id;
    std::vector<std::string> columns; // HEADING=COLUMN
    TableChoices choices;             // but for its columns
    bool dry_run = false;
    bool link = false;
};

Value card_report(const duel::Card& card, const Words& words) {
    Value::List tags;
    tags.reserve(card.tags.size());
    for (const duel::Word& tag : card.tags) tags.emplace_back(tag.text);
    const auto of_monster = [&](int number) { return card.is_monster() ? Value(number) : Value(); };
    return Value::Table{{"id", card.id},
                        {"name", words.name(card.name)},
                        {"kind", name_of(card.kind)},
                        {"subtype", name_of(card.subtype)},
                        {"level", of_monster(card.level)},
                        {"atk", of_monster(card.atk)},
                        {"def", of_monster(card.def)},
                        {"summon", card.is_monster() ? Value(name_of(card.summon)) : Value()},
                        {"materials", card.materials.size()},
                        {"tags", std::move(tags)},
                        {"flavour", card.flavour.empty() ? "" : words.text(card.flavour)},
                        {"text", card.text.empty() ? "" : words.text(card.text)},
                        {"text_only", !card.text.empty() && card.effects.empty()},
                        {"art", card.art},
                        {"effects", card.effects.size()}};
}

void report_cards(const Invocation& run, const CardTable& table, const CardImport& plan, bool dry_run) {
    const int added = plan.count(Fate::added);
    const int changed = plan.count(Fate::changed);
    const int same = plan.count(Fate::same);
    if (run.json) {
        Value::List cards;
        cards.reserve(plan.cards.size());
        for (const ImportedCard& imported : plan.cards) cards.push_back(card_report(imported.card, run.words));
        Value report;
        report.set("cards", std::move(cards));
        report.set("added", added);
        report.set("changed", changed);
        report.set("unchanged", same);
        report.set("skipped", plan.skippable);
        report.set("encoding", table.encoding.empty() ? Value() : table.encoding);
        report.set("sheet", table.sheets.empty() ? Value() : table.sheet);
        report.set("deck", plan.deck_id.empty() ? Value() : plan.deck_id);
        return print_line(to_json(report));
    }
    for (const ImportedCard& imported : plan.cards) {
        if (!dry_run) break;
        const duel::Card& card = imported.card;
        print_line(fmt::format(
            "{} {:<24} {:<8}{}  {}", "+~="[static_cast<int>(imported.fate)], card.id, name_of(card.kind),
            card.is_monster() ? fmt::format("{:>3}{:>6}{:>6}", card.level, card.atk, card.def) : std::string(15, ' '),
            run.words.name(card.name)));
    }
    print_line(run.words(dry_run ? "table.would_import" : "table.imported", plan.set, added, changed, same));
    for (const Message& more : plan.outcome()) print_line(run.words(more));
}

Exit import_cards(const Invocation& run, const CardsImportOptions& options) {
    if (const auto fault = check_file_id(options.id)) return run.misused(*fault);
    TableChoices choices = options.choices;
    if (!choices.encoding.empty() && !is_known_encoding(upper_case(trimmed(choices.encoding))))
        return run.misused(message("table.no_such_encoding", choices.encoding));
    for (const std::string& given : options.columns) {
        const std::size_t equals = given.rfind('=');
        const auto column =
            equals == std::string::npos ? std::nullopt : named<Column>(lower_case(trimmed(given.substr(equals + 1))));
        if (!column) return run.misused(message("table.cli.column", joined(names_of(Column{}), ", "), given));
        choices.columns[lower_case(trimmed(given.substr(0, equals)))] = *column;
    }
    const auto table = read_card_table(options.file, choices);
    if (!table) {
        run.fail({table.error()});
        return table.error().what.key.ends_with("_encoding") ? run.fail(message("table.cli.encoding")) : bad_data;
    }
    for (const auto& [heading, column] : choices.columns) {
        if (std::ranges::count(table->headings.cells, heading, lower_case) == 0)
            return run.fail({table->problem(table->headings, 0, message("table.cli.no_heading", heading))});
    }
    const CardImport plan = plan_import(*table, options.id, run.catalog, run.folders);
    run.tell(plan.findings.faults);
    run.tell(plan.findings.notes);
    if (plan.findings.lacks_levels) run.fail(message("table.cli.level"));
    if (!plan.findings.faults.empty()) {
        const bool can_skip = plan.skippable > 0 && !choices.skips_faults && !plan.cards.empty();
        return run.fail(message(can_skip ? "table.cli.can_skip" : "table.not_imported"));
    }
    if (!options.dry_run) {
        auto failure = carry_out(plan, run.catalog, run.folders);
        if (!failure && options.link) failure = write_link(run.folders, options.id, link_to(*table, plan));
        if (failure) return run.fail(*failure);
    }
    report_cards(run, *table, plan, options.dry_run);
    return success;
}

Exit export_cards(const Invocation& run, const ExportOptions& options) {
    auto list = options.deck ? std::nullopt : card_list({Folder::cards, options.id}, run.catalog, run.words);
    if (!list) list = card_list({Folder::decks, options.id}, run.catalog, run.words);
    if (!list) return no_such(run, options.deck ? Folder::decks : Folder::cards, options.id);
    if (options.wants_pictures()) run.fail(print_warnings(*list, run.folders));
    return deliver_print(
        run, options, printable_cards(*list, all_cards(run.catalog), run.folders, run.words),
        [&](Export& out) { return export_table(list->cards, list->quantities(), options.csv, run.folders, out); });
}

void add_cards_import(CLI::App& in, CardsImportOptions& options) {
    in.add_option("FILE", options.file, "An .xlsx, .ods, CSV or tab-separated file with a row of headings")->required();
    in.add_option("--id", options.id, "The set to make or update")->required();
    in.add_flag("--dry-run", options.dry_run, "Show the cards, and write nothing");
    in.add_option("--column", options.columns, "Say what a heading means, such as Power=atk or Notes=none")
        ->type_name("HEADING=COLUMN")
        ->allow_extra_args(false);
    TableChoices& choices = options.choices;
    in.add_option("--encoding", choices.encoding, "Any name that iconv knows, such as CP949 or Windows-1252");
    in.add_option("--sheet-name", choices.sheet, "Of a workbook; by default the first that has cards");
    add_number(in, "--level", choices.level, duel::level_range.least, duel::level_range.most,
               "The level of new monsters, where no column has it");
    in.add_flag("--skip-bad", choices.skips_faults, "Leave out the rows and pictures that have faults");
    in.add_flag("--link", options.link, "Have the window import the file again whenever it is saved");
}

} // namespace

void add_card_commands(CLI::App& app, Action& action) {
    CLI::App& cards =
        *app.add_subcommand("cards", "Bring duel cards in from a spreadsheet, or export them")->require_subcommand(1);
    CLI::App& cards_in = *cards.add_subcommand("import", "Add cards, or update them by id or name");
    add_cards_import(cards_in, bind_command(cards_in, action, import_cards));
    CLI::App& cards_out = *cards.add_subcommand("export", "Write a set or a deck as a spreadsheet, or for print");
    ExportOptions& options = bind_command(cards_out, action, export_cards);
    add_export(cards_out, options, "A card set, or else a deck")
        .add_option("--csv", options.csv, "A spreadsheet")
        ->type_name("FILE");
    cards_out.add_flag("--deck", options.deck, "The deck, where a set has the same id");
}

} // namespace baize::cli
