#include "core/games/solitaire/challenge/challenge_text.hpp"

#include "core/base/text.hpp"

namespace baize {
namespace {

std::string places_text(const Objective& goal, const Words& words) {
    std::vector<std::string> names;
    for (const std::string& text : goal.places) {
        const Spot place = parse_spot(lower_case(trimmed(text))).value();
        names.push_back(words(spot_in_words(place)));
    }
    return joined(names, ", ");
}

std::string cards_text(const Objective& goal) {
    std::vector<std::string> names(goal.cards.size());
    std::ranges::transform(goal.cards, names.begin(),
                           [](const std::string& text) { return label(parse_card(trimmed(text)).value()); });
    return joined(names, " ");
}

// Its limits and its par, a few words each.
std::vector<std::string> limit_texts(const Terms& terms, const Words& words) {
    const Allowance& limits = terms.limits;
    std::vector<std::string> texts;
    if (limits.moves) texts.push_back(words("challenge.most_moves", *limits.moves));
    if (limits.passes) texts.push_back(words("challenge.passes", *limits.passes));
    if (limits.seconds) texts.push_back(words("challenge.time", clock_text(Millis{1000} * *limits.seconds)));
    if (!limits.undo) texts.push_back(words("challenge.no_undo"));
    if (terms.par) texts.push_back(words("challenge.par", *terms.par));
    return texts;
}

} // namespace

std::string goal_text(const Objective& goal, const SolitaireRules& rules, const Words& words) {
    const bool takes = std::holds_alternative<boards::Rules>(rules);
    switch (goal.aim) {
    case GoalKind::home: return words(takes ? "goal.take_count" : "goal.home_count", goal.count);
    case GoalKind::cards: return words(takes ? "goal.take_cards" : "goal.home_cards", cards_text(goal));
    case GoalKind::clear:
        return words(takes                     ? "goal.clear_board"
                     : goal.places.size() == 1 ? "goal.clear_one"
                                               : "goal.clear",
                     places_text(goal, words));
    case GoalKind::turn_up: return goal.count == 0 ? words("goal.turn_all") : words("goal.turn_count", goal.count);
    case GoalKind::score: return words("goal.score", goal.count);
    case GoalKind::streak: return words(takes ? "goal.take_streak" : "goal.home_streak", goal.count);
    case GoalKind::win: break;
    }
    return words("goal.win");
}

ChallengeStep step_of(const std::string& id, const Terms& terms, const Variant& variant, const Words& words) {
    const std::string game = words.name(variant.ruleset.name);
    std::vector<std::string> details = limit_texts(terms, words);
    if (!terms.name.empty()) details.insert(details.begin(), game);
    return {Slot::challenge(id), variant.id, terms.name.empty() ? game : words.name(terms.name),
            goal_text(terms.goal, variant.ruleset.rules, words), joined(details, " · ")};
}

std::vector<ChallengeSeries> solitaire_series(const Catalog& catalog, const Words& words) {
    std::vector<ChallengeSeries> all;
    ChallengeSeries lone{.name = words("challenge.lone"),
                         .text = words("challenge.lone_text"),
                         .order = 99,
                         .all_open = true,
                         .colour = rgb(0x4a6f8f)};
    for (const auto& [id, entry] : catalog.all<ChallengeFile>().entries) {
        const ChallengeFile& file = entry.value;
        if (file.is_series)
            all.push_back(
                {id, words.name(file.name), words.name(file.text), file.order, file.opens_at, false, file.colour});
        for (int i = 0; i < count_of(file.challenges); ++i) {
            // A file that has lost its ruleset stays loaded as it last was.
            const Variant variant =
                find_variant(catalog, file.challenges[i].ruleset).value_or(Variant{file.challenges[i].ruleset});
            const std::string step = file.is_series ? step_id(id, i) : id;
            (file.is_series ? all.back() : lone)
                .steps.push_back(step_of(step, file.challenges[i].terms, variant, words));
        }
    }
    if (!lone.steps.empty()) all.push_back(std::move(lone));
    return all;
}

} // namespace baize
