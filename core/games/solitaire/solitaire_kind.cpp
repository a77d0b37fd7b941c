#include "core/games/solitaire/solitaire_kind.hpp"

#include "core/base/text.hpp"
#include "core/catalog/reference_manual.hpp"
#include "core/games/solitaire/challenge/challenge_text.hpp"
#include "core/games/solitaire/deal_code.hpp"

namespace baize {
namespace {

Result<Ruleset, Problems> read_with_parts(const Catalog& catalog, const Value& tree) {
    auto ruleset = read_ruleset(tree);
    if (!ruleset) return ruleset;
    Problems problems;
    refer<Scoring>(catalog, Folder::scoring, ruleset->scoring, "scoring", problems);
    refer<Layout>(catalog, Folder::layouts, ruleset->layout, "layout", problems);
    if (!ruleset->skin.empty()) refer<Skin>(catalog, Folder::skins, ruleset->skin, "skin", problems);
    if (auto* boards = std::get_if<boards::Rules>(&ruleset->rules)) {
        if (const auto* shape =
                refer<boards::Shape>(catalog, Folder::shapes, boards->board.shape, "board.shape", problems)) {
            boards->shape = *shape;
            check(*boards, problems);
        }
    }
    if (!problems.empty()) return with_lines(std::move(problems), tree);
    return ruleset;
}

Problems ruleset_warnings(const Catalog& /*catalog*/, const Entry<Ruleset>& entry) {
    return in_file(with_lines(warnings(entry.value.rules), entry.tree), entry.source.path);
}

int place_in_lobby(const Ruleset& ruleset) {
    constexpr int beyond_any_order = 1'000'000;
    return static_cast<int>(ruleset.family) * beyond_any_order + ruleset.order;
}

Result<std::unique_ptr<AnyGame>, Message> named_deal(const Catalog& catalog, const NamedDeal& named) {
    std::optional<Variant> variant = find_variant(catalog, named.ruleset);
    Seed seed{named.microsoft.value_or(0), Shuffle::microsoft};
    if (named.code) {
        auto coded = open_code(catalog, *named.code);
        if (!coded) return coded.error();
        seed = coded->seed;
        const bool named_fits =
            variant && fingerprint(variant->ruleset.rules) == fingerprint(coded->variant.ruleset.rules);
        if (!named_fits) variant = std::move(coded->variant);
    }
    auto game = Solitaire::start(variant.value(), seed);
    if (!game) return game.error();
    return std::unique_ptr<AnyGame>(std::make_unique<Solitaire>(*std::move(game)));
}

std::string solitaire_manual(const Words& words) {
    const std::array parts{ManualPart{"goal", "manual.challenge"}};
    return chapter(words, "manual.piles", "rules", Ruleset{}) +
           chapter(words, "manual.boards", "rules", Ruleset{.rules = boards::Rules{}}) +
           chapter(words, "manual.scoring", "scoring", Scoring{}) +
           chapter(words, "manual.layout", "layout", Layout{}) +
           chapter(words, "manual.shape", "shape", boards::Shape{}) +
           chapter(words, "manual.challenge", "challenge", ChallengeFile{}) +
           chapter(words, "manual.series", "challenge", ChallengeFile{.is_series = true}, parts);
}

} // namespace

const GameKind& solitaire_kind() {
    static const GameKind kind{
        .name = "solitaire",
        .engines = words<"piles", "boards">,
        .families = {names_of(Family{}).begin(), names_of(Family{}).end()},
        .files = {FileKind(FileReading<Scoring>{Folder::scoring}), FileKind(FileReading<Layout>{Folder::layouts}),
                  FileKind(FileReading<boards::Shape>{Folder::shapes}),
                  FileKind(FileReading<Ruleset>{.read = read_with_parts,
                                                .links = [](const Ruleset& ruleset) { return links_in(ruleset); },
                                                .order = place_in_lobby,
                                                .blank = blank_ruleset,
                                                .examine = ruleset_warnings}),
                  challenge_files()},
        .usual_parts = links_in(Ruleset{.rules = boards::Rules{}}),
        .parts_that_play = {Folder::scoring, Folder::shapes},
        // Mobile codes have to go on opening the game that they were made for, and other names finding it.
        .keys_not_copied = {"mobile_prefix", "also_called"},
        .from_record = [](const Value& record) { return any_game(Solitaire::from_record(record)); },
        .named_deal = named_deal,
        .manual = solitaire_manual,
        .series = solitaire_series};
    return kind;
}

std::optional<Variant> find_variant(const Catalog& catalog, std::string_view id) {
    const auto* ruleset = catalog.find<Ruleset>(id);
    if (!ruleset) return std::nullopt;
    // A ruleset whose scoring table has gone is at fault, but stays loaded as it last was.
    const Scoring* scoring = catalog.find<Scoring>(ruleset->scoring);
    if (!scoring) scoring = catalog.find<Scoring>(Ruleset().scoring);
    return Variant{std::string(id), *ruleset, scoring ? *scoring : Scoring()};
}

std::optional<Variant> shipped_variant(const Catalog& catalog, std::string_view id) {
    const auto& rulesets = catalog.all<Ruleset>().shipped;
    const auto& scorings = catalog.all<Scoring>().shipped;
    const auto& shapes = catalog.all<boards::Shape>().shipped;
    const auto ruleset = rulesets.find(id);
    if (ruleset == rulesets.end()) return std::nullopt;
    const auto scoring = scorings.find(ruleset->second.scoring);
    if (scoring == scorings.end()) return std::nullopt;
    Variant variant{std::string(id), ruleset->second, scoring->second};
    if (auto* boards = std::get_if<boards::Rules>(&variant.ruleset.rules)) {
        const auto shape = shapes.find(boards->board.shape);
        if (shape != shapes.end()) boards->shape = shape->second;
    }
    return variant;
}

Result<Variant, Problems> read_variant(const Catalog& catalog, std::string id, const Value& tree) {
    auto ruleset = read_with_parts(catalog, tree);
    if (!ruleset) return ruleset.error();
    if (ruleset->name.empty()) ruleset->name["en"] = id;
    const Scoring& scoring = *catalog.find<Scoring>(ruleset->scoring);
    return Variant{std::move(id), *std::move(ruleset), scoring};
}

Result<CodedDeal, Message> open_code(const Catalog& catalog, std::string_view code) {
    const auto parsed = parse_deal_code(code);
    if (!parsed) return parsed.error();
    for (const auto& entry : catalog.all<Ruleset>().shipped) {
        const auto shipped = shipped_variant(catalog, entry.first);
        if (!shipped || !parsed->opens(shipped->ruleset)) continue;
        // An override that changes only the name or the scoring is still the same game.
        const auto loaded = find_variant(catalog, entry.first);
        const bool same = loaded && fingerprint(loaded->ruleset.rules) == fingerprint(shipped->ruleset.rules);
        return CodedDeal{same ? *loaded : *shipped, parsed->seed};
    }
    for (const auto& entry : catalog.all<Ruleset>().entries) {
        const auto loaded = find_variant(catalog, entry.first);
        if (loaded && parsed->opens(loaded->ruleset)) return CodedDeal{*loaded, parsed->seed};
    }
    return message("problem.rules_not_installed", trimmed(code));
}

} // namespace baize
