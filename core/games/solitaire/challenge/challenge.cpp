#include "core/games/solitaire/challenge/challenge.hpp"

#include "core/base/text.hpp"
#include "core/data/toml.hpp"
#include "core/games/solitaire/challenge/goal_search.hpp"

namespace baize {
namespace {

constexpr int most_changes = 40;
constexpr std::int64_t nodes_to_check = 1'500'000;

std::string line_of(const Cards& cards) {
    std::vector<std::string> names(cards.size());
    std::ranges::transform(cards, names.begin(), [](Card card) { return to_text(card); });
    return joined(names, " ");
}

std::vector<std::string> lines_of(const std::vector<Cards>& piles) {
    std::vector<std::string> lines(piles.size());
    std::ranges::transform(piles, lines.begin(), line_of);
    return lines;
}

Position position_of(const WrittenPosition& given, Problems& problems) {
    const auto cards = [&](const char* key, const std::string& line) {
        const auto read = parse_cards(line);
        if (!read) problems.push_back(problem_with(path_to("position", key), read.error()));
        return read ? *read : Cards();
    };
    const auto each = [&](const char* key, const std::vector<std::string>& lines) {
        std::vector<Cards> read(lines.size());
        std::ranges::transform(lines, read.begin(), [&](const std::string& line) { return cards(key, line); });
        return read;
    };
    return {each("tableau", given.tableau),      cards("board", given.board),    cards("stock", given.stock),
            cards("waste", given.waste),         each("reserve", given.reserve), cards("cells", given.cells),
            each("foundation", given.foundation)};
}

void add_under(const std::string& parent, Problems more, Problems& problems) {
    for (Problem& problem : more) {
        problem.key = path_to(parent, problem.key);
        problems.push_back(std::move(problem));
    }
}

ChallengeFile blank_file(const Value& tree) { return {.is_series = tree.find("challenges") != nullptr}; }

Result<ChallengeFile, Problems> read_challenges(const Catalog& catalog, const Value& tree) {
    auto file = read(tree, blank_file(tree));
    if (!file) return file;
    Problems problems;
    for (int i = 0; i < count_of(file->challenges); ++i) {
        const std::string key = path_to(file->path_of(i), "ruleset");
        refer<Ruleset>(catalog, Folder::rules, file->challenges[i].ruleset, key.c_str(), problems);
    }
    if (!problems.empty()) return with_lines(std::move(problems), tree);
    if (!file->is_series) file->name = file->challenges.front().terms.name;
    return file;
}

std::vector<FileLink> rulesets_named(const ChallengeFile& file) {
    std::vector<FileLink> links;
    links.reserve(file.challenges.size());
    for (int i = 0; i < count_of(file.challenges); ++i)
        links.push_back({path_to(file.path_of(i), "ruleset"), {Folder::rules, file.challenges[i].ruleset}});
    return links;
}

Problems examine_one(const Catalog& catalog, const Challenge& challenge, bool shipped) {
    const auto game = start_challenge(catalog, challenge, shipped);
    if (!game) return game.error();
    if (is_solution(*game, challenge.solution)) return {};
    const Verdict verdict = solve_goal(*game, {nodes_to_check}).verdict;
    if (verdict == Verdict::unwinnable) return {problem_with("goal", message("challenge.fault.impossible"))};
    if (verdict == Verdict::unknown) return {problem_with("goal", message("challenge.warning.unproven"))};
    if (!challenge.solution.empty()) return {problem_with("solution", message("challenge.warning.stale"))};
    return {};
}

Problems examine_challenges(const Catalog& catalog, const Entry<ChallengeFile>& entry) {
    Problems problems;
    for (int i = 0; i < count_of(entry.value.challenges); ++i)
        add_under(entry.value.path_of(i), examine_one(catalog, entry.value.challenges[i], entry.source.shipped),
                  problems);
    return in_file(with_lines(std::move(problems), entry.tree), entry.source.path);
}

// A step's id is its series' and its number. Stars are kept by id, so no lone challenge may have it too.
void refuse_steps_namesakes(Shelf<ChallengeFile>& shelf) {
    std::vector<std::string> refused;
    for (const auto& [id, series] : shelf.entries) {
        for (int i = 0; series.value.is_series && i < count_of(series.value.challenges); ++i) {
            const auto lone = shelf.entries.find(step_id(id, i));
            if (lone == shelf.entries.end() || lone->second.value.is_series) continue;
            shelf.problems.push_back(
                {lone->second.source.path, 1, {}, message("problem.same_id", lone->first, series.source.path)});
            refused.push_back(lone->first);
        }
    }
    for (const std::string& id : refused) {
        shelf.filed.erase(id);
        shelf.entries.erase(id);
    }
}

} // namespace

std::string step_id(std::string_view series, int index) {
    return std::string(series) + "-" + std::to_string(index + 1);
}

WrittenPosition written(const Position& position) {
    return {lines_of(position.tableau), line_of(position.board), line_of(position.stock),      line_of(position.waste),
            lines_of(position.reserve), line_of(position.cells), lines_of(position.foundation)};
}

void describe(Fields& fields, WrittenPosition& position) {
    fields.texts("tableau", position.tableau, most_piles);
    fields.text("board", position.board);
    fields.text("stock", position.stock);
    fields.text("waste", position.waste);
    fields.texts("reserve", position.reserve, most_piles);
    fields.text("cells", position.cells);
    fields.texts("foundation", position.foundation, most_piles);
}

void describe(Fields& fields, Challenge& challenge) {
    describe(fields, challenge.terms);
    fields.text("ruleset", challenge.ruleset).rare = true;
    fields.texts("changes", challenge.changes, most_changes).rare = true;
    fields.limit("seed", challenge.seed, {0, last_challenge_seed}, "none").applies =
        challenge.position == WrittenPosition();
    fields.integer("difficulty", challenge.difficulty, {0, 10'000}).rare = true;
    fields.text("solution", challenge.solution).rare = true;
    fields.group("position", challenge.position);
}

void describe(Fields& fields, ChallengeFile& file) {
    fields.version(1);
    if (!file.is_series) return describe(fields, file.challenges.front());
    fields.name("name", file.name);
    fields.name("text", file.text);
    fields.integer("order", file.order, {0, 999});
    fields.integer("opens_at", file.opens_at, {0, 9999});
    fields.colour("colour", file.colour);
    fields.list("challenges", file.challenges, {1, longest_series});
}

void check(const Challenge& challenge, Problems& problems) {
    check(challenge.terms, problems);
    position_of(challenge.position, problems);
    if (challenge.ruleset.empty()) problems.push_back(problem_with("ruleset", message("problem.missing")));
    if (challenge.seed.has_value() != (challenge.position == WrittenPosition()))
        problems.push_back(problem_with("seed", message("challenge.fault.deal")));
    for (const std::string& change : challenge.changes) {
        if (split(change, '=').size() < 2 || change.starts_with('='))
            problems.push_back(problem_with("changes", message("challenge.fault.change", change)));
    }
}

void check(const ChallengeFile& file, Problems& problems) {
    for (int i = 0; i < count_of(file.challenges); ++i) {
        Problems own;
        check(file.challenges[i], own);
        add_under(file.path_of(i), std::move(own), problems);
    }
}

FileKind challenge_files() {
    return FileKind(FileReading<ChallengeFile>{.folder = Folder::challenges,
                                               .read = read_challenges,
                                               .links = rulesets_named,
                                               .order = [](const ChallengeFile& file) { return file.order; },
                                               .blank = blank_file,
                                               .gather = refuse_steps_namesakes,
                                               .examine = examine_challenges});
}

Value brief_tree(const Challenge& challenge) { return without_defaults(write(challenge), write(Challenge{})); }

Value brief_tree(const ChallengeFile& file) {
    Value tree = without_defaults(write(file), write(ChallengeFile{.is_series = file.is_series}));
    if (!file.is_series) return tree;
    Value::List challenges;
    for (const Challenge& challenge : file.challenges) challenges.push_back(brief_tree(challenge));
    tree.set("challenges", std::move(challenges)).in_sections = true;
    return tree;
}

Result<Solitaire, Problems> start_challenge(const Catalog& catalog, const Challenge& challenge, bool shipped) {
    const auto variant =
        shipped ? shipped_variant(catalog, challenge.ruleset) : find_variant(catalog, challenge.ruleset);
    if (!variant)
        return Problems{
            problem_with("ruleset", no_such_file(Folder::rules, challenge.ruleset, catalog.all<Ruleset>().ids()))};
    const auto& passes = challenge.terms.limits.passes;
    if (challenge.changes.empty() && !passes) return start_challenge(*variant, challenge);
    Value tree = write(variant->ruleset);
    for (const std::string_view change : challenge.changes) {
        const std::size_t equals = change.find('=');
        tree.set_path(trimmed(change.substr(0, equals)), parse_toml_value(trimmed(change.substr(equals + 1))));
    }
    if (passes) tree.set_path("stock.recycles", *passes - 1);
    auto changed = read_variant(catalog, variant->id, tree);
    if (changed) return start_challenge(*std::move(changed), challenge);
    Problems problems;
    add_under("changes", changed.error(), problems);
    for (Problem& problem : problems) problem.line = 0;
    return problems;
}

Result<Solitaire, Problems> start_challenge(Variant variant, const Challenge& challenge) {
    Problems none;
    Deal deal = challenge.seed ? Deal(Seed{static_cast<std::uint64_t>(*challenge.seed)})
                               : position_of(challenge.position, none);
    auto game = Solitaire::start(std::move(variant), std::move(deal), challenge.terms);
    if (!game) return Problems{game.error()};
    return *std::move(game);
}

std::optional<FiledChallenge> find_challenge(const Catalog& catalog, std::string_view id) {
    const auto& entries = catalog.all<ChallengeFile>().entries;
    if (const auto lone = entries.find(id); lone != entries.end() && !lone->second.value.is_series)
        return FiledChallenge{lone->second.value.challenges.front(), lone->first, lone->second.source.shipped};
    const std::size_t dash = id.rfind('-');
    const auto series = dash == std::string_view::npos ? entries.end() : entries.find(id.substr(0, dash));
    if (series == entries.end() || !series->second.value.is_series) return std::nullopt;
    const std::vector<Challenge>& challenges = series->second.value.challenges;
    for (int i = 0; i < count_of(challenges); ++i) {
        if (id == step_id(series->first, i))
            return FiledChallenge{challenges[i], series->first, series->second.source.shipped};
    }
    return std::nullopt;
}

std::string line_text(const Solitaire& game, const std::vector<Gesture>& line) {
    std::vector<std::string> moves(line.size());
    std::ranges::transform(line, moves.begin(), [&](Gesture move) { return game.notate(move); });
    return joined(moves, " ");
}

bool is_solution(Solitaire game, std::string_view moves) {
    const auto is_refused = [&](std::string_view move) { return game.play(move, 0).has_value(); };
    return std::ranges::none_of(words_in(moves), is_refused) && game.won();
}

} // namespace baize
