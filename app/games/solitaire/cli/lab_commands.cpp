#include "app/games/solitaire/cli/lab_commands.hpp"

#include "app/cli/progress.hpp"
#include "app/games/solitaire/cli/deal_commands.hpp"
#include "app/io/workers.hpp"
#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "core/data/toml.hpp"
#include "core/games/solitaire/lab/report.hpp"

#include <fmt/core.h>

namespace baize::cli {
namespace {

constexpr int nearest_shown = 5;

StudyPlan plan_for(const LabOptions& options, StudyPlan plan) {
    return {options.seed.value_or(plan.first_seed), options.games.value_or(plan.deals),
            options.nodes.value_or(plan.nodes), options.strong_every.value_or(plan.strong_every), plan.seeks_loop};
}

Study finished_study(const Invocation& run, const Variant& variant, const StudyPlan& plan, const LabOptions& options) {
    Study study(plan);
    while (!study.done()) {
        const std::vector<Task> tasks = study.tasks();
        Progress progress(run, count_of(tasks));
        work_in_order(
            count_of(tasks), options.jobs.value_or(1),
            [&](std::int64_t i) { return perform(variant, tasks[i]).value(); },
            [&](const Task& performed) {
                study.learn(performed);
                progress.advance();
            });
    }
    return study;
}

std::string interval_text(const Estimate& share) {
    return fmt::format(" ({:.1f}-{:.1f})", 100 * share.low, 100 * share.high);
}

std::string share_text(const Estimate& share) { return percent_text(share.value) + interval_text(share); }

// One game says nothing of the spread.
std::string mean_text(const Estimate& mean, std::int64_t games) {
    if (games < 2) return fmt::format("{:.1f}", mean.value);
    return fmt::format("{:.1f} ({:.1f}-{:.1f})", mean.value, mean.low, mean.high);
}

void print_balance(const Invocation& run, const std::string& heading, const Balance& balance, bool solved) {
    print_line(heading);
    if (solved)
        print_line(run.words("lab_cli.winnable", winnable_text(balance) + interval_text(balance.winnable_share()),
                             balance.deals(), balance.unknown));
    for (const auto& [name, tally] : {std::pair("lab.quick", &balance.quick), {"lab.strong", &balance.strong}}) {
        if (tally->games() == 0) continue;
        print_line(run.words("lab_cli.player", run.words(name), share_text(tally->rate()), tally->games(),
                             mean_text(tally->moves.mean(), tally->games()),
                             mean_text(tally->score.mean(), tally->games())));
    }
}

// Before the work, which may be long.
bool refuses_csv(const Invocation& run, const LabOptions& options) {
    const auto refusal = options.csv ? Export(run.folders).refusal(*options.csv, run.existing) : std::nullopt;
    if (refusal) run.fail(*refusal);
    return refusal.has_value();
}

Exit save_csv(const Invocation& run, const LabOptions& options, const std::string& text) {
    const auto failure = options.csv ? export_file(run.folders, *options.csv, text, run.existing) : std::nullopt;
    return failure ? run.fail(*failure) : success;
}

Exit report(const Invocation& run, const LabOptions& options, const std::vector<Reading>& readings,
            const StudyPlan& plan) {
    Value::List rows;
    for (const auto& [changes, balance] : readings) {
        Value set = Value::Table();
        for (const auto& [key, value] : changes) set.set(key, value);
        Value::Table row = balance_row(balance);
        row.insert(row.begin(), {"set", set});
        rows.emplace_back(std::move(row));
        if (!run.json)
            print_balance(run, changes.empty() ? run.words("lab.as_is") : to_text(changes), balance, plan.nodes > 0);
    }
    if (run.json) print_line(to_json(rows));
    return save_csv(run, options, readings_csv(readings));
}

std::optional<Knob> find_knob(const Invocation& run, const Variant& variant, std::string_view key) {
    std::vector<std::string> keys;
    for (const Knob& knob : knobs_of(variant.ruleset.rules)) {
        if (knob.key == trimmed(key)) return knob;
        keys.push_back(knob.key);
    }
    run.fail(message("lab_cli.no_such_knob", key, joined(keys, ", ")));
    return std::nullopt;
}

Value loop_value(const Study& study) {
    const auto& loop = study.loop();
    if (!loop) return {};
    const auto moves = [](const std::vector<std::string>& line) { return Value::List(line.begin(), line.end()); };
    return Value::Table{{"seed", loop->seed}, {"lead_in", moves(loop->lead_in)}, {"moves", moves(loop->moves)}};
}

} // namespace

Exit balance(const Invocation& run, const LabOptions& options) {
    const auto variant = open_variant(run, options.ruleset);
    auto earlier = variant;
    if (options.against) earlier = open_variant(run, {*options.against});
    if (!variant || !earlier || refuses_csv(run, options)) return bad_data;
    const StudyPlan plan = plan_for(options, {.seeks_loop = true});
    std::optional<Study> before;
    if (options.against) before.emplace(finished_study(run, *earlier, plan, options));
    const Study study = finished_study(run, *variant, plan, options);

    if (run.json) {
        Value::Table row = balance_row(study.balance());
        row.insert(row.begin(), {{"ruleset", variant->id}, {"seed", seed_value(plan.first_seed)}});
        row.push_back({"loop", loop_value(study)});
        if (before) row.push_back({"before", balance_row(before->balance())});
        print_line(to_json(row));
    } else {
        if (before) print_balance(run, run.words("lab.before", earlier->id), before->balance(), plan.nodes > 0);
        print_balance(run, std::string(trimmed(variant->id + " " + joined(options.ruleset.changes, " "))),
                      study.balance(), plan.nodes > 0);
        if (study.loop()) print_line(run.words("warning.loop", loop_text(*study.loop())));
    }
    return save_csv(run, options, deals_csv(study, before ? &*before : nullptr));
}

Exit sweep(const Invocation& run, const LabOptions& options) {
    const auto variant = open_variant(run, options.ruleset);
    if (!variant || refuses_csv(run, options)) return bad_data;
    auto knob = find_knob(run, *variant, options.key);
    if (!knob) return bad_usage;
    if (!options.values.empty()) knob->values.clear();
    for (const std::string& value : options.values) knob->values.push_back(parse_toml_value(trimmed(value)));

    std::vector<std::pair<Changes, Variant>> points;
    for (const Value& value : knob->values) {
        const Changes changes{{knob->key, value}};
        auto point = changed(*variant, changes);
        if (!point) run.fail(message("lab_cli.left_out", to_text(changes), run.words(point.error().front().what)));
        if (point) points.emplace_back(changes, *std::move(point));
    }
    // A value that the user named has to be possible; one that we offered need not be.
    if (points.size() < options.values.size()) return bad_data;

    const StudyPlan plan = plan_for(options, sweep_plan);
    std::vector<Reading> readings;
    readings.reserve(points.size());
    for (const auto& [changes, point] : points)
        readings.push_back({changes, finished_study(run, point, plan, options).balance()});
    return report(run, options, readings, plan);
}

Exit tune(const Invocation& run, const LabOptions& options) {
    const auto variant = open_variant(run, options.ruleset);
    if (!variant || refuses_csv(run, options)) return bad_data;
    std::vector<Knob> knobs;
    for (const std::string& key : options.vary) {
        auto knob = find_knob(run, *variant, key);
        if (!knob) return bad_usage;
        knobs.push_back(*std::move(knob));
    }
    const Yardstick yardstick = named<Yardstick>(options.yardstick).value();
    Tuning tuning(*variant, std::move(knobs), {yardstick, options.target.value_or(0) / 100.0});
    const StudyPlan plan = plan_for(options, tuning.plan());
    while (!tuning.round().empty()) {
        std::vector<Balance> balances;
        for (const Tuning::Candidate& candidate : tuning.round())
            balances.push_back(finished_study(run, candidate.variant, plan, options).balance());
        tuning.learn(balances);
    }
    std::vector<Reading> readings;
    for (const Tuning::Candidate& candidate : tuning.nearest()) {
        if (count_of(readings) < nearest_shown) readings.push_back({candidate.changes, candidate.balance});
    }
    return report(run, options, readings, plan);
}

} // namespace baize::cli
