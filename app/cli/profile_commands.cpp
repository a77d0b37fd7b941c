#include "app/cli/profile_commands.hpp"

#include "app/io/profile_store.hpp"
#include "app/io/wall_clock.hpp"
#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "core/profile/daily_streak.hpp"
#include "core/profile/export.hpp"

#include <fmt/core.h>

namespace baize::cli {
namespace {

std::vector<SaveSummary> with_waiting(std::vector<SaveSummary> saves, ProfileStore& store) {
    std::ranges::copy_if(store.waiting(), std::back_inserter(saves), &SaveSummary::unfinished);
    return saves;
}

// A save whose record cannot be read goes to `problems`.
Value saves_of(ProfileStore& store, Problems& problems) {
    Value::List saves;
    for (const SaveSummary& save : with_waiting(store.saves(), store)) {
        if (save.recorded) continue;
        const auto tree = store.saved_record(save);
        const auto record = tree ? read_record(*tree) : tree.error();
        if (!record) {
            std::ranges::copy(in_file(record.error(), save.slot.name), std::back_inserter(problems));
            continue;
        }
        Value::List moves;
        for (const TimedMove& move : std::span(record->moves).first(save.moves)) moves.emplace_back(move.move);
        saves.emplace_back(Value::Table{{"ruleset", save.ruleset},
                                        {"slot", name_of(save.slot.kind)},
                                        {"daily", save.slot.date() ? Value(save.slot.name) : Value()},
                                        {"waiting", save.waiting.has_value()},
                                        {"moves", std::move(moves)},
                                        {"undone", save.undone},
                                        {"elapsed_ms", save.elapsed},
                                        {"last_played", to_text(save.last_played)}});
    }
    return saves;
}

// What `profile` reports besides the saves.
struct Overview {
    GameResults history;
    std::vector<Standing> achievements;
    int dailies_won = 0;
    Streak daily_streak;
};

Overview overview_of(const Invocation& run, ProfileStore& store) {
    GameResults history = store.history();
    const DailyCalendar calendar = daily_calendar(history);
    const auto won = std::ranges::count_if(calendar, [](const auto& day) { return day.second.result.won(); });
    std::vector<Standing> achievements = standings(all_achievements(run.catalog), history, store.unlocks());
    return {std::move(history), std::move(achievements), static_cast<int>(won),
            daily_streak(calendar, local_now().date)};
}

void print_json(const Invocation& run, const Value& saves, const Overview& overview) {
    Value::List achievements;
    for (const auto& [id, achievement, have, unlocked] : overview.achievements) {
        achievements.emplace_back(Value::Table{{"id", id},
                                               {"name", run.words.name(achievement.name)},
                                               {"have", have},
                                               {"need", achievement.need},
                                               {"unlocked", unlocked ? Value(to_text(*unlocked)) : Value()}});
    }
    print_line(to_json(Value::Table{{"saves", saves},
                                    {"statistics", statistics_rows(overview.history, run.words.language())},
                                    {"friends", friends_rows(overview.history, run.words.language())},
                                    {"achievements", std::move(achievements)},
                                    {"dailies", Value::Table{{"won", overview.dailies_won},
                                                             {"current_streak", overview.daily_streak.current},
                                                             {"best_streak", overview.daily_streak.best}}}}));
}

void print_for_people(const Invocation& run, const std::vector<SaveSummary>& saves, const Overview& overview) {
    const Words& words = run.words;
    print_line(words("profile_cli.saves", saves.size()));
    for (const SaveSummary& save : saves) {
        const char* key = save.waiting                           ? "profile_cli.waiting"
                          : save.slot.kind == SlotKind::daily    ? "profile_cli.daily"
                          : save.slot.kind == SlotKind::playtest ? "profile_cli.playtest"
                                                                 : "profile_cli.game";
        print_line("  " + words(key, words.name(save.name), save.moves, clock_text(save.elapsed), save.slot.name));
    }
    const Statistics all = statistics_of(overview.history);
    print_line(words("profile_cli.statistics", all.won, all.played));
    const auto print_row = [&](const RulesetStatistics& row) {
        const Statistics& figures = row.statistics;
        std::string name = words.name(row.name);
        if (row.company != Company::none) name += " · " + words(path_to("company", name_of(row.company)));
        if (!row.as_shipped) name = words("profile_cli.edited", name);
        print_line("  " + words("profile_cli.ruleset", name, figures.won, figures.played, figures.streak.best,
                                figures.time.count == 0 ? "–" : clock_text(figures.time.best)));
    };
    std::ranges::for_each(statistics_by_ruleset(overview.history), print_row);
    const std::vector<RulesetStatistics> with_friends = statistics_with_friends(overview.history);
    if (!with_friends.empty()) print_line(words("company.heading"));
    std::ranges::for_each(with_friends, print_row);
    print_line(
        words("profile_cli.dailies", overview.dailies_won, overview.daily_streak.current, overview.daily_streak.best));
    const auto unlocked =
        std::ranges::count_if(overview.achievements, [](const Standing& each) { return !!each.unlocked; });
    print_line(words("profile_cli.achievements", unlocked, overview.achievements.size()));
    for (const Standing& each : overview.achievements) {
        if (each.have == 0) continue;
        const std::string state = each.unlocked ? "✓" : fmt::format("{}/{}", each.have, each.achievement.need);
        print_line(fmt::format("  {:>8}  {}", state, words.name(each.achievement.name)));
    }
}

Exit print_profile(const Invocation& run, ProfileStore& store) {
    Problems problems;
    const Value saves = saves_of(store, problems);
    const Overview overview = overview_of(run, store);
    if (run.json) {
        print_json(run, saves, overview);
    } else {
        print_for_people(run, with_waiting(store.unfinished(), store), overview);
    }
    return problems.empty() ? success : run.fail(problems);
}

Exit report_fault(const Invocation& run, const ProfileFault& fault) {
    run.fail(fault.what);
    if (!fault.backup) return bad_data;
    return run.fail(message("profile_cli.backup_offer", to_text(fault.backup->made)));
}

Exit restore(const Invocation& run, ProfileStore& store, Value& answer) {
    if (!store.fault()) return run.fail(message("profile_cli.nothing_to_restore"));
    if (!store.fault()->backup) return run.fail(message("profile_cli.no_backup"));
    const auto aside = store.restore_backup();
    if (!aside) return run.fail(aside.error());
    answer.set("set_aside", aside->empty() ? Value() : Value(aside->string()));
    if (!run.json)
        print_line(aside->empty() ? run.words("fault.restored") : run.words("profile_cli.restored", aside->string()));
    return success;
}

Exit merge(const Invocation& run, ProfileStore& store, const std::string& file, Value& answer) {
    const auto imported = store.import_from(file, run.existing);
    if (!imported) return run.fail(imported.error());
    const auto& [results, saves, brought, left_out, files, files_left_out] = *imported;
    const Achievements offered = all_achievements(load_content(run.folders));
    const int achievements = brought + count_of(store.unlock_earned(offered, local_now().at));
    answer.set("imported", Value::Table{{"results", results},
                                        {"saves", saves},
                                        {"achievements", achievements},
                                        {"saves_left_out", left_out},
                                        {"files", files},
                                        {"files_left_out", Value::List(files_left_out.begin(), files_left_out.end())}});
    if (run.json) return success;
    print_line(run.words("profile_cli.imported", results, saves, achievements, files));
    if (left_out > 0) print_line(run.words("profile_cli.left_out", left_out));
    if (!files_left_out.empty()) print_line(run.words("profile_cli.files_left_out", joined(files_left_out, ", ")));
    return success;
}

Exit write_files(const Invocation& run, ProfileStore& store, const ProfileOptions& options, Value& answer) {
    Export out(run.folders);
    for (const auto& [file, text_of] :
         {std::pair(options.statistics_csv, &statistics_csv), std::pair(options.history_csv, &history_csv),
          std::pair(options.statistics_json, &statistics_json)}) {
        if (!file) continue;
        const GameResults history = store.history();
        if (store.fault()) return report_fault(run, *store.fault());
        if (const auto failure = out.add(*file, text_of(history, run.words.language()))) return run.fail(*failure);
    }
    if (options.export_to) {
        if (const auto failure = store.export_to(*options.export_to, out)) return run.fail(*failure);
    }
    if (const auto failure = out.finish(run.existing)) return run.fail(*failure);
    Value::List written;
    for (const Path& file : out.files()) {
        written.emplace_back(file.string());
        if (!run.json) print_line(run.words("profile_cli.written", file.string()));
    }
    if (!written.empty()) answer.set("written", std::move(written));
    return success;
}

} // namespace

Exit profile(const Invocation& run, const ProfileOptions& options) {
    ProfileStore store(run.data_folder);
    Value answer;
    if (options.restore_backup && restore(run, store, answer) != success) return bad_data;
    if (store.fault()) return report_fault(run, *store.fault());
    if (options.import_from && merge(run, store, *options.import_from, answer) != success) return bad_data;
    if (write_files(run, store, options, answer) != success) return bad_data;
    const bool did_nothing = answer == Value();
    if (!did_nothing && run.json) print_line(to_json(answer));
    const Exit exit = did_nothing ? print_profile(run, store) : success;
    if (store.fault()) return report_fault(run, *store.fault());
    // It could still be read, so this is only a warning.
    if (store.warning()) run.fail(*store.warning());
    return exit;
}

} // namespace baize::cli
