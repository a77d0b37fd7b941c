#include "app/games/solitaire/cli/odds_command.hpp"

#include "app/cli/options.hpp"
#include "app/cli/progress.hpp"
#include "app/games/solitaire/cli/deal_commands.hpp"
#include "app/games/solitaire/files/odds_files.hpp"
#include "app/io/workers.hpp"
#include "core/data/json.hpp"
#include "core/data/write.hpp"
#include "core/games/solitaire/lab/odds_text.hpp"

#include <fmt/core.h>

namespace baize::cli {
namespace {

struct OddsOptions {
    std::vector<std::string> rulesets;
    std::optional<int> games;
    std::optional<int> hint_games;
    std::optional<int> nodes;
    std::optional<std::int64_t> budget;
    std::optional<int> cpu_ms;
    std::optional<int> jobs;
    std::optional<std::string> out;
    bool missing = false;
    bool table = false;
};

MeasuredOdds surveyed(const Variant& variant, const OddsOptions& options) {
    const OddsPlan usual;
    OddsSurvey survey(variant, {options.games.value_or(usual.deals), options.hint_games.value_or(usual.hint_games),
                                options.nodes.value_or(usual.node_limit), options.budget.value_or(usual.budget)});
    const double began = thread_cpu_ms();
    for (double used = 0; !survey.done() && (used < 1 || !survey.has_a_sample());) {
        survey.take_next_deal();
        if (options.cpu_ms) used = (thread_cpu_ms() - began) / *options.cpu_ms;
        if (used > OddsPlan::hints_part) survey.retire_hint();
    }
    return survey.odds();
}

// Prints what is wrong, if anything.
std::optional<std::vector<Variant>> games_to_survey(const Invocation& run, const OddsOptions& options) {
    if (!options.rulesets.empty()) return open_variants(run, options.rulesets);
    std::vector<Variant> variants;
    for (const auto& entry : run.catalog.all<Ruleset>().shipped) {
        if (auto variant = shipped_variant(run.catalog, entry.first)) variants.push_back(*std::move(variant));
    }
    return variants;
}

Value odds_row(const MeasuredOdds& odds) {
    Value row = write(odds);
    const auto blind = odds.blind_share();
    row.set("blind_share", blind ? Value(in_thousandths(blind->value)) : Value());
    return row;
}

void print_odds(const Invocation& run, const MeasuredOdds& odds) {
    print_line(run.words("odds.line", odds.ruleset, winnable_text(odds), blind_text(odds)));
    for (const Message& line : odds_details(odds)) print_line("  " + run.words(line));
}

Exit print_odds_table(const Invocation& run, const OddsList& list) {
    print_line(run.words("odds.table.title") + "\n\n" + run.words("odds.table.about") + "\n");
    print_line(run.words("odds.table.head") + "\n|---|---|---|---|---|---|---|---|---|");
    for (const std::string& id : rulesets_of(run.catalog, solitaire_kind())) {
        const auto variant = shipped_variant(run.catalog, id);
        const MeasuredOdds* odds = variant ? list.find(odds_key(variant->ruleset.rules)) : nullptr;
        if (!odds) continue;
        print_line(fmt::format("| {} | `{}` | {} | {} | {} | {} | {} | {} | {} |",
                               run.words.name(variant->ruleset.name), id,
                               run.words(path_to("choice.family", name_of(variant->ruleset.family))), odds->deals,
                               odds->unknown, winnable_text(*odds), odds->hint_games, blind_text(*odds), odds->moves));
    }
    return success;
}

Exit measure_odds(const Invocation& run, const OddsOptions& options) {
    auto variants = games_to_survey(run, options);
    if (!variants) return bad_data;
    // Before the work, which may be long.
    if (const auto refusal = options.out ? Export(run.folders).refusal(*options.out, run.existing) : std::nullopt)
        return run.fail(*refusal);
    std::error_code ignored;
    const bool updates = options.out && std::filesystem::exists(*options.out, ignored);
    auto list = load_odds(updates ? Path(*options.out) : shipped_odds_file(run.folders));
    if (!list) return run.fail(list.error());
    if (options.table) return print_odds_table(run, *list);
    if (options.missing)
        std::erase_if(*variants, [&](const Variant& each) { return list->find(odds_key(each.ruleset.rules)); });

    Value::List rows;
    Progress progress(run, count_of(*variants));
    work_in_order(
        count_of(*variants), options.jobs.value_or(1),
        [&](std::int64_t i) { return surveyed((*variants)[i], options); },
        [&](const MeasuredOdds& odds) {
            progress.hide();
            if (!run.json) print_odds(run, odds);
            rows.push_back(odds_row(odds));
            list->put(odds);
            progress.advance();
        });
    progress.hide();
    if (run.json) print_line(to_json(rows));
    const auto failure =
        options.out ? export_file(run.folders, *options.out, to_text(*list), run.existing) : std::nullopt;
    return failure ? run.fail(*failure) : success;
}

} // namespace

void add_odds(CLI::App& app, Action& action) {
    CLI::App& command = *app.add_subcommand("odds", "Measure the odds that the lobby shows");
    OddsOptions& options = bind_command(command, action, measure_odds);
    command.add_option("RULESET", options.rulesets, "Ids or paths; every shipped solitaire by default");
    add_number(command, "--games", options.games, 1, 1'000'000, "The most deals for the solver (1000)");
    add_number(command, "--hint-games", options.hint_games, 0, 1'000'000, "The most deals for the hint (200)");
    add_number(command, "--nodes", options.nodes, 1, INT32_MAX, "The most positions to look at in one deal (200000)");
    add_number<std::int64_t>(command, "--budget", options.budget, 1, INT64_MAX,
                             "Take no more deals of a ruleset after this many nodes");
    add_number(command, "--cpu-ms", options.cpu_ms, 1, INT32_MAX,
               "Take no more deals of a ruleset after this much processor time");
    add_number(command, "--jobs", options.jobs, 1, 256, "Rulesets to work on at once; one by default");
    command.add_flag("--missing", options.missing, "Leave out the rules that have figures already");
    command.add_flag("--table", options.table, "Measure nothing, and print the shipped figures in Markdown");
    command
        .add_option("--out", options.out,
                    "Write an odds file: these figures, and the others that it has or that are shipped")
        ->type_name("FILE");
    add_overwrite(command);
}

} // namespace baize::cli
