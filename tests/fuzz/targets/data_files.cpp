// An input is a file's name within a content folder, and from the next line on its text.
#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "core/games/duel/brief.hpp"
#include "core/games/duel/content/card_file.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/content/duel_text.hpp"
#include "core/games/duel/rivals/ladder.hpp"
#include "core/games/race/race_text.hpp"
#include "core/games/solitaire/challenge/challenge.hpp"
#include "core/games/solitaire/daily_pool.hpp"
#include "core/games/solitaire/rules_text.hpp"
#include "core/games/solitaire/solve/solve.hpp"
#include "core/profile/settings.hpp"
#include "tests/fuzz/targets/playing.hpp"
#include "tests/fuzz/targets/rewriting.hpp"
#include "tests/fuzz/targets/target.hpp"

namespace baize::fuzz {
namespace {

using test::english;
using test::shipped;

constexpr int moves_tried = 24;

const DailyPool& sample_pool() {
    static const DailyPool pool = *read_daily_pool(
        *parse_json(test::text_of(test::source_folder() / "tests/data/content-v1/dailies/deals.json")));
    return pool;
}

// Puts a file that has loaded to the use that its kind is for.
class Trial {
public:
    Trial(const Catalog& catalog, const Source& source)
        : catalog_(catalog), source_(source), rng_(hash_text(source.text)) {}

    template <class... T> void of() { (use_if_there(catalog_.all<T>()), ...); }

    template <class T> void use_if_there(const Shelf<T>& shelf) {
        const auto entry = shelf.entries.find(source_.id());
        if (entry == shelf.entries.end() || entry->second.source != source_) return;
        use(entry->second.value, entry->second.tree);
    }

    void use(const duel::Deck& deck, const Value& tree) {
        rewrite(deck, tree);
        const duel::Ruleset* ruleset = shipped().find<duel::Ruleset>(deck.ruleset);
        if (!ruleset) return;
        play(require_read(
            duel::Duel::start(deck.ruleset, *ruleset, all_cards(shipped()), {rng_.next(), 0, {deck, deck}}),
            "a deck that loads starts a duel"));
    }

    void use(const duel::Scenario& scenario, const Value& /*tree*/) {
        duel::Duel game = require_read(start_scenario(shipped(), scenario), "a scenario that loads starts");
        if (const auto wrong = run_script(scenario, game)) require_cause(wrong->what);
        play(std::move(game));
    }

    void use(const duel::Ladder& ladder, const Value& /*tree*/) {
        const duel::Ruleset* ruleset = shipped().find<duel::Ruleset>(ladder.ruleset);
        if (!ruleset || ladder.rivals.empty()) return;
        const duel::Deck deck = deck_of(rng_.pick(ladder.rivals), shipped());
        play(require_read(
            duel::Duel::start(ladder.ruleset, *ruleset, all_cards(shipped()), {rng_.next(), 0, {deck, deck}}),
            "a rival that loads starts a duel"));
    }

    void use(const ChallengeFile& file, const Value& /*tree*/) {
        if (file.challenges.empty()) return;
        auto game = start_challenge(shipped(), rng_.pick(file.challenges), false);
        if (!game) return require_cause(game.error().front().what);
        play(*std::move(game));
    }

private:
    template <class T> void rewrite(const T& /*value*/, const Value& tree, const T& blank = {}) {
        require_rewritable(source_.text, tree, blank, rng_);
    }

    template <class Game> void play(Game game) {
        show(game);
        play_on(game, moves_tried, rng_);
        show(game);
        // It takes longer than all the rest.
        if (rng_.below(4) == 0) require_replay(game);
    }

    void deal(const Variant& variant) {
        for (const RulesSection& section : rules_text(variant)) std::ranges::for_each(section.sentences, require_cause);
        const auto game = Solitaire::start(variant, Seed{rng_.next()});
        require(static_cast<bool>(game), "rules that load can be dealt");
        solve(*game, {.nodes = 50});
        play(*game);
    }

    template <class T> void use(const T& value, const Value& tree) { rewrite(value, tree); }

    void use(const Ruleset& ruleset, const Value& tree) {
        rewrite(ruleset, tree, blank_ruleset(tree));
        deal(find_variant(catalog_, source_.id()).value());
    }

    void use(const Scoring& scoring, const Value& tree) {
        rewrite(scoring, tree);
        Variant variant = find_variant(shipped(), rng_.below(2) == 0 ? "tripeaks" : "klondike-1").value();
        variant.scoring = scoring;
        deal(variant);
    }

    void use(const Layout& layout, const Value& tree) {
        rewrite(layout, tree);
        show(*Solitaire::start(find_variant(shipped(), rng_.pick(test::shipped_ids())).value(), Seed{}), layout);
    }

    void use(const boards::Shape& shape, const Value& tree) {
        rewrite(shape, tree);
        Variant variant = find_variant(shipped(), rng_.below(2) == 0 ? "tripeaks" : "pyramid").value();
        auto& rules = std::get<boards::Rules>(variant.ruleset.rules);
        rules.shape = shape;
        Problems problems;
        check(rules, problems);
        if (problems.empty()) deal(variant);
    }

    void use(const DuelLayout& layout, const Value& tree) {
        rewrite(layout, tree);
        static const duel::Duel game = shipped_duel({}, 1).value();
        show(game, layout);
    }

    void use(const duel::Ruleset& ruleset, const Value& tree) {
        rewrite(ruleset, tree);
        if (auto game = shipped_duel(ruleset, rng_.next())) play(*std::move(game));
    }

    void use(const race::Rules& rules, const Value& tree) {
        rewrite(rules, tree);
        require(!rules_text(english(), rules).empty(), "a race has rules to read");
        for (const Problem& warning : warnings(rules)) require_cause(warning.what);
        play(race::Race(source_.id(), rules, std::vector<race::Racer>(rng_.between(2, 6)), rng_.next()));
    }

    void use(const duel::CardSet& set, const Value& /*tree*/) {
        if (set.cards.empty()) return;
        duel::Ruleset ruleset;
        ruleset.deck = {.least = ruleset.opening_hand, .copies = 12};
        duel::Deck deck;
        for (const duel::Card& card : set.cards) {
            rules_text(english(), card, all_cards(catalog_));
            for (const Problem& warning : warnings(card, all_cards(catalog_))) require_cause(warning.what);
            if (!card.is_token() && deck.size() < 30) deck.add(card.id, std::max(12 / count_of(set.cards), 1));
        }
        edit_card(set);
        if (auto game = duel::Duel::start("duel", ruleset, all_cards(catalog_), {rng_.next(), 0, {deck, deck}}))
            play(*std::move(game));
    }

    void edit_card(duel::CardSet set) {
        const int index = rng_.below(count_of(set.cards));
        duel::Card& card = set.cards[index];
        card.flavour["en"] = "Edited # \"once\".";
        const std::string edited = with_card(source_.text, index, card);
        const auto again = require_read(duel::read_card_set(require_toml(edited)), "an edited set loads");
        require(duel::brief(again.cards.at(index)) == duel::brief(card), "an edited card is as meant", edited);
        set.cards[index] = again.cards[index];
        require(again.cards == set.cards, "editing a card leaves the others", edited);
        require_comments_kept(source_.text, edited);
    }

    const Catalog& catalog_;
    const Source& source_;
    Rng rng_;
};

// Only what a ruleset names is loaded with it, since all of the shipped content takes a hundred times as long.
std::vector<Source> named_files(const Value& tree) {
    std::vector<Source> sources;
    const auto add = [&](const auto& shelf, const char* key, const std::string& usual) {
        const Value* id = tree.find_path(key);
        const auto entry = shelf.entries.find(id && id->as<std::string>() ? *id->as<std::string>() : usual);
        if (entry != shelf.entries.end()) sources.push_back(entry->second.source);
    };
    if (engine_of(tree) == duel::engine_word) {
        add(shipped().all<DuelLayout>(), "layout", duel::Ruleset().layout);
        add(shipped().all<CardFrame>(), "frame", duel::Ruleset().frame);
        add(shipped().all<Arena>(), "arena", duel::Ruleset().arena);
    } else if (tree.find("engine") && engine_of(tree) != race::engine_word) {
        add(shipped().all<Scoring>(), "scoring", Ruleset().scoring);
        add(shipped().all<Layout>(), "layout", Ruleset().layout);
        add(shipped().all<Skin>(), "skin", "");
        if (engine_of(tree) == "boards") add(shipped().all<boards::Shape>(), "board.shape", boards::BoardRules().shape);
    }
    return sources;
}

template <class T> bool accepted(const Result<T, Problems>& read, std::string_view text) {
    if (!read) require_explained(read.error(), text);
    return static_cast<bool>(read);
}

// Decks and scenarios name cards, which are too slow to load each time.
bool try_with_cards(const Source& source, const Value& tree) {
    Trial trial(shipped(), source);
    const bool is_deck = source.relative.starts_with("decks/");
    if (!accepted(duel_kind().files_in(is_deck ? Folder::decks : Folder::scenarios)->check(shipped(), tree),
                  source.text))
        return false;
    if (is_deck) {
        trial.use(*read<duel::Deck>(tree), tree);
    } else {
        trial.use(*duel::read_scenario(tree), tree);
    }
    return true;
}

bool try_ladder(const Source& source, const Value& tree) {
    if (!accepted(duel_kind().files_in(Folder::rivals)->check(shipped(), tree), source.text)) return false;
    Trial(shipped(), source).use(*read<duel::Ladder>(tree), tree);
    return true;
}

// Likewise the rulesets that challenges name.
bool try_challenges(const Source& source, const Value& tree) {
    if (!accepted(solitaire_kind().files_in(Folder::challenges)->check(shipped(), tree), source.text)) return false;
    Trial(shipped(), source).use(*read(tree, ChallengeFile{.is_series = tree.find("challenges") != nullptr}), tree);
    return true;
}

bool try_catalog_file(const Source& source) {
    const auto tree = parse_toml(source.text);
    if (tree && source.relative.starts_with("rivals/")) return try_ladder(source, *tree);
    if (tree && source.relative.starts_with("challenges/")) return try_challenges(source, *tree);
    if (tree && (source.relative.starts_with("decks/") || source.relative.starts_with("scenarios/")))
        return try_with_cards(source, *tree);
    std::vector<Source> sources = tree ? named_files(*tree) : std::vector<Source>();
    sources.push_back(source);
    const Catalog catalog = load_catalog(sources, &shipped());
    if (!catalog.problems.empty()) {
        require_explained(catalog.problems, source.text);
        for (const Problem& problem : catalog.problems)
            require(problem.file == source.path, "a problem names its file");
        for (const auto& [id, entry] : catalog.all<Ruleset>().entries)
            require(entry.value == *shipped().find<Ruleset>(id), "a broken file leaves the last valid rules in use");
        return false;
    }
    Trial trial(catalog, source);
    trial.of<Ruleset, Scoring, Layout, boards::Shape, Skin, Achievement, SoundSet, duel::Ruleset, duel::CardSet,
             CardFrame, DuelLayout, Arena, race::Rules>();
    return true;
}

bool try_language(const Source& source) {
    const Words words({source}, source.id());
    for (const auto& [key, text] : words.all())
        require(words(key, "{1}", "x") == text || text.find('{') != std::string::npos, "plain text stays as it is");
    if (!words.problems().empty()) require_explained(words.problems(), source.text);
    return words.problems().empty();
}

bool try_daily_pool(std::string_view text) {
    const auto tree = parse_json(text);
    const auto pool = tree ? read_daily_pool(*tree) : Problems{tree.error()};
    if (!accepted(pool, text)) return false;
    Rng rng(hash_text(text));
    Solitaire game = pool->deal_on(Date(std::chrono::days(rng.between(-99, 99))));
    play_on(game, moves_tried, rng);
    return true;
}

bool try_daily_win(std::string_view text) {
    const auto moves = read_daily_win(sample_pool(), {}, text);
    if (!moves) {
        require_cause(moves.error().what);
        return false;
    }
    Solitaire game = sample_pool().deal_on({});
    for (const std::string& move : *moves) require(!game.play(move, 0), "a daily's line plays");
    require(game.won(), "a daily's line wins");
    return true;
}

// The profile stores these a key at a time.
bool try_settings(std::string_view text) {
    StoredSettings stored;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        stored[std::string(trimmed(line.substr(0, line.find('='))))] = line.substr(line.find('=') + 1);
    }
    const Settings settings = read_settings(stored);
    require(write(read_settings(changed_settings({}, settings))) == write(settings), "settings are stored as they are");
    return settings != Settings{};
}

bool run_data_file(std::string_view input) {
    const std::string name(take_line(input));
    if (name == "settings") return try_settings(input);
    if (name == "dailies/deals.json") return try_daily_pool(input);
    if (name == "dailies/wins.txt") return try_daily_win(input);
    const Source source{"mine/" + name, name, std::string(input)};
    return name.starts_with("lang/") ? try_language(source) : try_catalog_file(source);
}

// Small files, since they run many times as fast: the shipped sets are taken a few cards at a time.
Inputs data_file_seeds() {
    Inputs seeds{"settings\n" + to_toml(Value::Table{{"skin", "plain"}}) +
                 "display.scale = 1.5\nplayer.name = \"Min\""};
    for (const Source& source : test::shipped_sources()) {
        const bool is_large = source.relative.starts_with("lang/") || source.relative.starts_with("cards/");
        const bool names_rules =
            source.relative.starts_with("achievements/") && parse_toml(source.text)->find("ruleset");
        // Of a ladder, the first rivals.
        const std::string text = source.text.substr(0, source.text.find("\n[[rival]]", 2000));
        if (!is_large && !names_rules) seeds.push_back(source.relative + "\n# A note.\n" + text);
    }
    duel::CardSet few;
    for (const auto& [id, card] : all_cards(shipped())) {
        if (!card.is_token()) few.cards.push_back(card);
        for (const std::string& token : tokens_of(card)) {
            if (std::ranges::count(few.cards, token, &duel::Card::id) == 0)
                few.cards.push_back(all_cards(shipped()).at(token));
        }
        if (few.cards.size() < 3) continue;
        seeds.push_back("cards/few.toml\n" + duel::to_card_toml(duel::brief(std::exchange(few, {}))) + "# A note.\n");
    }
    for (const char* name : {"lang/eo.toml", "dailies/deals.json", "dailies/wins.txt"})
        seeds.push_back(name + ("\n" + test::text_of(test::source_folder() / "tests/data/content-v1" / name)));
    for (const auto& file : std::filesystem::directory_iterator(test::source_folder() / "tests/core/games/duel/cases"))
        seeds.push_back("scenarios/case.toml\n" + test::text_of(file.path()));
    std::ranges::sort(seeds);
    return seeds;
}

} // namespace

const Target data_target{"data", run_data_file, data_file_seeds, 10000};

} // namespace baize::fuzz
