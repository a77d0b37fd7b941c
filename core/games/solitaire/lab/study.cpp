#include "core/games/solitaire/lab/study.hpp"

#include "core/games/solitaire/solve/bots.hpp"

namespace baize {
namespace {

constexpr std::int64_t first_look_nodes = 10'000;
constexpr std::int64_t search_nodes = 100'000;
constexpr std::array sampling_stages{StudyStage::first_look, StudyStage::search, StudyStage::strong_player,
                                     StudyStage::deep_search};

Played played(const Solitaire& game) { return {game.won(), game.moves_made(), game.score(0).total}; }

void add(PlayerTally& tally, const std::optional<Played>& game) {
    if (!game) return;
    tally.wins += game->won ? 1 : 0;
    tally.moves.add(game->moves);
    tally.score.add(game->score);
}

} // namespace

std::optional<Task> perform(const Variant& variant, Task task, const ShouldStop& should_stop) {
    Sample& sample = task.sample;
    if (task.stage == StudyStage::loop) task.loop = find_score_loop(variant, should_stop);
    if (task.stage == StudyStage::first_look || task.stage == StudyStage::strong_player) {
        Solitaire game = *Solitaire::start(variant, Seed{sample.seed});
        if (task.stage == StudyStage::strong_player) {
            follow_strong_hints(game, should_stop);
            sample.strong = played(game);
        } else {
            follow_quick_hints(game);
            sample.quick = played(game);
        }
        if (game.won()) sample.verdict = Verdict::winnable;
    }
    if (task.nodes > 0 && sample.verdict == Verdict::unknown) {
        const SolitaireRules& rules = variant.ruleset.rules;
        sample.verdict = solve(rules, lay_out(rules, sample.seed), {task.nodes, should_stop}).verdict;
        sample.searched = task.nodes;
    }
    if (says_stop(should_stop)) return std::nullopt;
    return task;
}

Study::Study(const StudyPlan& plan) : plan_(plan), samples_(plan.deals), loop_sought_(!plan.seeks_loop) {
    for (int i = 0; i < plan.deals; ++i) samples_[i].seed = plan.first_seed + i;
}

Balance Study::balance() const {
    Balance balance;
    for (const Sample& sample : samples_) {
        if (!sample.looked_at()) continue;
        balance.winnable += sample.verdict == Verdict::winnable ? 1 : 0;
        balance.unknown += sample.verdict == Verdict::unknown ? 1 : 0;
        add(balance.quick, sample.quick);
        add(balance.strong, sample.strong);
    }
    return balance;
}

std::int64_t Study::nodes_for(StudyStage stage) const {
    switch (stage) {
    case StudyStage::first_look: return std::min(first_look_nodes, plan_.nodes);
    case StudyStage::search: return std::min(search_nodes, plan_.nodes);
    case StudyStage::deep_search: return plan_.nodes;
    default: return 0;
    }
}

bool Study::needs(StudyStage stage, const Sample& sample) const {
    if (stage == StudyStage::first_look) return !sample.looked_at();
    if (stage == StudyStage::strong_player)
        return plan_.strong_every > 0 && sample.seed % plan_.strong_every == 0 && !sample.strong;
    return sample.verdict == Verdict::unknown && sample.searched < nodes_for(stage);
}

StudyStage Study::stage() const {
    if (!loop_sought_) return StudyStage::loop;
    for (const StudyStage stage : sampling_stages) {
        if (std::ranges::any_of(samples_, [&](const Sample& sample) { return needs(stage, sample); })) return stage;
    }
    return StudyStage::done;
}

float Study::progress() const {
    const StudyStage now = stage();
    if (now == StudyStage::loop || now == StudyStage::done) return now == StudyStage::done ? 1 : 0;
    // Deals are taken in order, so the first one waiting shows how far the stage has come.
    const auto waiting = std::ranges::find_if(samples_, [&](const Sample& sample) { return needs(now, sample); });
    const float within = to_float(waiting - samples_.begin()) / to_float(samples_.size());
    return (to_float(std::ranges::find(sampling_stages, now) - sampling_stages.begin()) + within) /
           to_float(sampling_stages.size());
}

std::vector<Task> Study::tasks() const {
    const StudyStage now = stage();
    if (now == StudyStage::loop) return {{now}};
    std::vector<Task> tasks;
    for (const Sample& sample : samples_) {
        if (now != StudyStage::done && needs(now, sample)) tasks.push_back({now, nodes_for(now), sample});
    }
    return tasks;
}

void Study::learn(const Task& performed) {
    if (performed.stage == StudyStage::loop) {
        loop_sought_ = true;
        loop_ = performed.loop;
    } else {
        samples_[performed.sample.seed - plan_.first_seed] = performed.sample;
    }
}

} // namespace baize
