#include "core/games/duel/content/duel_kind.hpp"

#include "core/data/read.hpp"
#include "core/games/duel/content/card_file.hpp"
#include "core/games/duel/rivals/ladder.hpp"
#include "core/games/duel/room/duel_content.hpp"
#include "core/games/duel/room/seen_duel.hpp"
#include "core/profile/series.hpp"

namespace baize {
namespace {

struct CardIndex {
    duel::Library cards;
    std::map<std::string, std::string> homes;
};

const CardIndex& card_index(const Catalog& catalog) {
    static const CardIndex none;
    const auto* index = std::any_cast<CardIndex>(&catalog.all<duel::CardSet>().index);
    return index ? *index : none;
}

template <class T> Problems no_such(const Shelf<T>& shelf, Folder folder, const std::string& id, const char* key) {
    return {problem_with(key, no_such_file(folder, id, shelf.ids()))};
}

Problem placed(Problem problem, const Source& source, const Value& tree) {
    return in_file(with_lines({std::move(problem)}, tree), source.path).front();
}

Result<duel::Ruleset, Problems> read_duel_ruleset(const Catalog& catalog, const Value& tree) {
    auto ruleset = read<duel::Ruleset>(tree);
    if (!ruleset) return ruleset;
    Problems problems;
    refer<DuelLayout>(catalog, Folder::duel_layouts, ruleset->layout, "layout", problems);
    refer<CardFrame>(catalog, Folder::frames, ruleset->frame, "frame", problems);
    refer<Arena>(catalog, Folder::arenas, ruleset->arena, "arena", problems);
    if (!problems.empty()) return with_lines(std::move(problems), tree);
    return ruleset;
}

Result<duel::Deck, Problems> read_deck(const Catalog& catalog, const Value& tree) {
    auto deck = read<duel::Deck>(tree);
    // One that is still being built names no ruleset.
    if (!deck || deck->ruleset.empty()) return deck;
    const duel::Ruleset* ruleset = catalog.find<duel::Ruleset>(deck->ruleset);
    Problems problems = ruleset ? check_deck(*deck, *ruleset, all_cards(catalog))
                                : no_such(catalog.all<duel::Ruleset>(), Folder::rules, deck->ruleset, "ruleset");
    if (!problems.empty()) return with_lines(std::move(problems), tree);
    return deck;
}

Result<duel::Scenario, Problems> read_playable_scenario(const Catalog& catalog, const Value& tree) {
    auto scenario = duel::read_scenario(tree);
    if (!scenario) return scenario;
    if (const auto started = start_scenario(catalog, *scenario); !started) return with_lines(started.error(), tree);
    return scenario;
}

std::vector<FileLink> scenario_links(const duel::Scenario& scenario) {
    std::vector<FileLink> links{{"ruleset", {Folder::rules, scenario.ruleset}}};
    for (const auto& deck : scenario.decks) links.push_back({"decks", {Folder::decks, deck.text}});
    return links;
}

void gather_cards(Shelf<duel::CardSet>& sets) {
    CardIndex& index = sets.index.emplace<CardIndex>();
    for (const bool shipped : {true, false}) {
        std::map<std::string, std::string> paths;
        for (const auto& [name, set] : sets.entries) {
            for (int i = 0; i < count_of(set.value.cards) && set.source.shipped == shipped; ++i) {
                const duel::Card& card = set.value.cards[i];
                const auto [path, first] = paths.emplace(card.id, set.source.path);
                if (first) {
                    index.cards[card.id] = card;
                    if (!shipped) index.homes[card.id] = name;
                    continue;
                }
                const Problem twin = problem_with(duel::item_path("", "card", i) + ".id",
                                                  message("problem.same_id", card.id, path->second));
                sets.problems.push_back(placed(twin, set.source, set.tree));
            }
        }
    }
    // One card is overridden by a set of its own name.
    for (const auto& [name, set] : sets.shipped) {
        for (const duel::Card& card : set.cards) {
            if (const auto own = sets.filed.find(card.id); own != sets.filed.end()) own->second.comes_shipped = true;
        }
    }
    for (const auto& [name, set] : sets.entries) {
        Problems problems;
        for (int i = 0; i < count_of(set.value.cards); ++i)
            check_tokens(set.value.cards[i], index.cards, duel::item_path("", "card", i), problems);
        for (const Problem& problem : problems) sets.problems.push_back(placed(problem, set.source, set.tree));
    }
}

std::vector<Overridden> changed_cards(const Catalog& before, const Catalog& after) {
    std::vector<Overridden> changed;
    for (const auto& [id, card] : all_cards(before)) {
        const auto now = all_cards(after).find(id);
        if (now == all_cards(after).end() || now->second != card) changed.push_back({id, card.name});
    }
    return changed;
}

std::vector<FileKind> duel_files() {
    return {
        FileKind(FileReading<CardFrame>{Folder::frames}),
        FileKind(FileReading<DuelLayout>{Folder::duel_layouts}),
        FileKind(FileReading<Arena>{Folder::arenas}),
        FileKind(FileReading<duel::CardSet>{
            .folder = Folder::cards,
            .read = [](const Catalog&, const Value& tree) { return duel::read_card_set(tree); },
            .gather = gather_cards,
            .examine = card_warnings,
            .pieces = split_cards}),
        FileKind(FileReading<duel::Ruleset>{.read = read_duel_ruleset,
                                            .links = [](const duel::Ruleset& ruleset) { return links_in(ruleset); },
                                            .order = [](const duel::Ruleset& ruleset) { return ruleset.order; }}),
        FileKind(
            FileReading<duel::Deck>{.folder = Folder::decks,
                                    .read = read_deck,
                                    .links =
                                        [](const duel::Deck& deck) {
                                            return std::vector<FileLink>{{"ruleset", {Folder::rules, deck.ruleset}}};
                                        },
                                    .needs = Folder::cards}),
        FileKind(FileReading<duel::Scenario>{.folder = Folder::scenarios,
                                             .read = read_playable_scenario,
                                             .links = scenario_links,
                                             .needs = Folder::cards,
                                             .examine = script_problems}),
        duel::ladder_files(),
    };
}

ChallengeSeries puzzle_series(const Catalog& catalog, const Words& words) {
    ChallengeSeries series{.id = std::string(name_of(SlotKind::puzzle)),
                           .name = words("duelling.puzzles"),
                           .text = words("duelling.puzzles_text"),
                           .order = 90,
                           .all_open = true,
                           .colour = rgb(0x7a4bb5)};
    for (const std::string& id : scenarios_for(catalog, duel::Purpose::puzzle)) {
        const duel::Scenario& puzzle = *catalog.find<duel::Scenario>(id);
        series.steps.push_back({{SlotKind::puzzle, id},
                                puzzle.ruleset,
                                words.name(puzzle.name),
                                words("duelling.win_this_turn", words.name(puzzle.text)),
                                words("challenge.puzzle_stars")});
    }
    return series;
}

std::vector<ChallengeSeries> duel_series(const Catalog& catalog, const Words& words) {
    std::vector<ChallengeSeries> all = duel::ladder_series(catalog, words);
    if (ChallengeSeries puzzles = puzzle_series(catalog, words); !puzzles.steps.empty())
        all.push_back(std::move(puzzles));
    return all;
}

GameOrProblems duel_from_record(const Value& record) {
    if (room::SeenDuel::is_in(record)) return any_game(room::SeenDuel::from_record(record));
    return any_game(duel::Duel::from_record(record));
}

} // namespace

const GameKind& duel_kind() {
    static const GameKind kind{.name = duel::engine_word,
                               .engines = {&duel::engine_word, 1},
                               .families = {duel::engine_word, name_of(SlotKind::puzzle)},
                               .files = duel_files(),
                               .usual_parts = links_in(duel::Ruleset{}),
                               .from_record = duel_from_record,
                               .manual = duel_manual,
                               .series = duel_series,
                               .pack_extras = duel_pack_extras,
                               .changed_pieces = changed_cards,
                               .read_room_content = room::read_duel_content};
    return kind;
}

const duel::Library& all_cards(const Catalog& catalog) { return card_index(catalog).cards; }
const std::map<std::string, std::string>& card_homes(const Catalog& catalog) { return card_index(catalog).homes; }

FileId document_of(const Catalog& catalog, const std::string& card) {
    const auto home = card_homes(catalog).find(card);
    return {Folder::cards, home == card_homes(catalog).end() ? card : home->second};
}

bool comes_shipped(const Catalog& catalog, std::string_view card) {
    return std::ranges::any_of(catalog.all<duel::CardSet>().shipped, [&](const auto& set) {
        return std::ranges::count(set.second.cards, card, &duel::Card::id) > 0;
    });
}

Result<duel::Duel, Problems> start_scenario(const Catalog& catalog, const duel::Scenario& scenario) {
    const duel::Ruleset* ruleset = catalog.find<duel::Ruleset>(scenario.ruleset);
    if (!ruleset) return no_such(catalog.all<duel::Ruleset>(), Folder::rules, scenario.ruleset, "ruleset");
    std::array<duel::Deck, 2> decks;
    for (int i = 0; i < count_of(scenario.decks); ++i) {
        const duel::Deck* deck = catalog.find<duel::Deck>(scenario.decks[i].text);
        if (!deck) return no_such(catalog.all<duel::Deck>(), Folder::decks, scenario.decks[i].text, "decks");
        decks[i] = *deck;
    }
    return duel::start_scenario(scenario, *ruleset, all_cards(catalog), decks);
}

std::vector<std::string> decks_for(const Catalog& catalog, const duel::Ruleset& ruleset) {
    std::vector<std::string> ids;
    for (const auto& [id, deck] : catalog.all<duel::Deck>().entries) {
        if (check_deck(deck.value, ruleset, all_cards(catalog)).empty()) ids.push_back(id);
    }
    return ids;
}

std::vector<std::string> scenarios_for(const Catalog& catalog, duel::Purpose purpose) {
    std::vector<std::string> ids;
    for (const auto& [id, scenario] : catalog.all<duel::Scenario>().entries) {
        if (scenario.value.purpose == purpose) ids.push_back(id);
    }
    std::ranges::stable_sort(ids, {}, [&](const std::string& id) { return catalog.find<duel::Scenario>(id)->order; });
    return ids;
}

Problems script_problems(const Catalog& catalog, const Entry<duel::Scenario>& scenario) {
    auto started = start_scenario(catalog, scenario.value);
    std::optional<Problem> wrong = started ? run_script(scenario.value, *started) : started.error().front();
    const bool shows_solution = scenario.value.purpose == duel::Purpose::puzzle && !scenario.value.steps.empty();
    if (!wrong && shows_solution && started->status().winner != 0)
        wrong = problem_with("steps", message("duel.problem.steps_do_not_win"));
    return wrong ? Problems{placed(*wrong, scenario.source, scenario.tree)} : Problems();
}

Problems card_warnings(const Catalog& catalog, const Entry<duel::CardSet>& set) {
    Problems found;
    for (int i = 0; i < count_of(set.value.cards); ++i) {
        for (const Problem& warning :
             warnings(set.value.cards[i], all_cards(catalog), duel::item_path("", "card", i))) {
            found.push_back(placed(warning, set.source, set.tree));
        }
    }
    return found;
}

} // namespace baize
