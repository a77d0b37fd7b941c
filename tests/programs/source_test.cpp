#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/catalog/pack.hpp"
#include "core/games/duel/rivals/ladder.hpp"
#include "core/games/solitaire/challenge/challenge.hpp"
#include "core/games/solitaire/coach/reason.hpp"
#include "core/games/solitaire/coach/review.hpp"
#include "core/games/solitaire/solve/solve.hpp"
#include "core/profile/settings.hpp"
#include "core/profile/statistics.hpp"
#include "core/scene/vision.hpp"
#include "editor/tab.hpp"
#include "tests/programs/duel_keys.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shipped.hpp"

using namespace baize;
using namespace baize::test;

namespace {

// By path from the root.
const std::map<std::string, std::string>& sources() {
    static const auto all = [] {
        std::map<std::string, std::string> found;
        for (const char* top : {"core", "widgets", "editor", "app"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder() / top)) {
                if (entry.is_regular_file())
                    found[entry.path().lexically_relative(source_folder()).generic_string()] = text_of(entry.path());
            }
        }
        return found;
    }();
    return all;
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

std::vector<std::string_view> headers_in(std::string_view text) {
    std::vector<std::string_view> headers;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("#include ")) headers.push_back(line.substr(10, line.find_first_of("\">", 10) - 10));
    }
    return headers;
}

// Empty for shared code, and for the lists.
std::string_view game_of(std::string_view path) {
    const std::vector<std::string_view> parts = split(path, '/');
    return parts.size() > 3 && parts[1] == "games" ? parts[2] : "";
}

// Whatever stands between two quotes and could be a dotted key.
std::set<std::string> quoted_words() {
    std::set<std::string> found;
    for (const auto& [path, text] : sources()) {
        for (const std::string_view part : split(text, '"')) {
            if (!part.empty() &&
                part.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-") == std::string_view::npos)
                found.emplace(part);
        }
    }
    return found;
}

template <class T> void add_field_keys(T value, std::string_view kind, std::set<std::string>& keys) {
    for_each_field(Fields::of(value), [&](const Field& field, const std::string& path) {
        if (field.key == "format" || field.key == "engine" || path.starts_with("window")) return;
        keys.insert(field_key(english(), "field", kind, path));
        const std::string help = field_key(english(), "help", kind, path);
        const bool needs_help = !std::holds_alternative<Field::Group>(field.kind) &&
                                !std::holds_alternative<Field::Groups>(field.kind) && path != "skin";
        if (needs_help || english().has(help)) keys.insert(help);
        if (const auto* limit = std::get_if<Field::Limit>(&field.kind))
            keys.insert(limit_key(english(), field.key, limit->word));
        if (const auto* limit = std::get_if<Field::NumberOrChoice>(&field.kind)) {
            for (const std::string_view word : limit->word.names) keys.insert(limit_key(english(), field.key, word));
        }
        if (const auto* choices = std::get_if<Field::Choices>(&field.kind)) {
            for (const std::string_view word : choices->names) keys.insert(choice_key(field.key, word));
        }
        if (const auto* choice = std::get_if<Field::Choice>(&field.kind)) {
            for (const std::string_view word : choice->names) keys.insert(choice_key(field.key, word));
        }
    });
}

// The keys that the program puts together from descriptions and enums.
std::set<std::string> composed_keys() {
    std::set<std::string> keys{"manual.format", "manual.engine"};
    // These are in the reference, but not in the editor.
    const auto add_help = [&](auto value, std::string_view kind) {
        for_each_field(Fields::of(value), [&](const Field& field, const std::string& path) {
            if (field.key != "format" && !std::holds_alternative<Field::Group>(field.kind))
                keys.insert(field_key(english(), "help", kind, path));
        });
    };
    add_help(Achievement{.conditions = {{}}}, "achievement");
    add_help(SoundSet{}, "sounds");
    add_help(duel::CardSet{}, "card_set");
    add_help(duel::Deck{.cards = {{}}}, "deck");
    add_help(duel::Scenario{.steps = {{}}}, "scenario");
    add_help(duel::Placement{}, "scenario");
    keys.insert({"help.scenario.a", "help.scenario.b"});
    add_help(duel::Ladder{.rivals = {{.cards = {{}}}}}, "ladder");
    add_help(Manifest{}, "pack");
    for (const char* id : {"klondike-1", "golf"}) add_field_keys(variant(id).ruleset, "rules", keys);
    add_field_keys(variant("tripeaks").scoring, "scoring", keys);
    add_field_keys(*shipped().find<boards::Shape>("golf"), "shape", keys);
    add_field_keys(duel::Ruleset{}, "duel", keys);
    add_field_keys(race::Rules{.squares = {{}}}, "race", keys);
    add_field_keys(card_with_every_key(), "card", keys);
    add_duel_keys(keys);
    add_field_keys(ChallengeFile{}, "challenge", keys);
    add_field_keys(ChallengeFile{.is_series = true}, "challenge", keys);
    add_field_keys(Layout{}, "layout", keys);
    add_field_keys(Skin{}, "skin", keys);
    add_field_keys(CardFrame{}, "frame", keys);
    add_field_keys(DuelLayout{}, "duel_layout", keys);
    add_field_keys(Arena{}, "arena", keys);
    add_field_keys(Settings{}, "settings", keys);
    const auto add = [&](const std::string& table, const auto& names) {
        for (const auto& name : names) keys.insert(path_to(table, name));
    };
    for (const auto& [id, shape] : shipped().all<boards::Shape>().entries) {
        for (const boards::PlaceGroup& group : shape.value.groups) keys.insert(path_to("group", group.name));
    }
    add("deed", deed_names);
    add("outlook", names_of(Verdict{}));
    add("review.verdict", names_of(Verdict{}));
    add("review", names_of(Blame{}));
    add("why", names_of(Link{}).subspan(1));
    add("why.itself", names_of(Gain{}).subspan(1));
    add("why.to", names_of(Gain{}).subspan(1));
    add("solver", names_of(Verdict{}));
    add("solver", names_of(Difficulty{}).subspan(1));
    for (int number = 1; number <= 12; ++number) keys.insert("month." + std::to_string(number));
    for (int number = 0; number < 7; ++number) keys.insert("weekday." + std::to_string(number));
    add("label.winnable", names_of(Difficulty{}));
    add("choice.language", language_ids(shipped().languages));
    add("tab", names_of(editor::Tab{}));
    for (const GameKind* kind : game_kinds()) keys.insert(path_to("shelf", kind->name));
    add("company", names_of(Company{}).subspan(1));
    add("badge", names_of(Badge{}));
    add("vision", names_of(Vision{}));
    add("celebration", names_of(Celebration{}));
    for (const char* table : {"field.editor", "help.editor"})
        add(table, words<"scoring", "layout", "shape", "skin", "frame", "duel_layout", "arena">);
    add("choice.amount", words<"plus", "life", "count", "stat", "counters", "event_amount", "roll">);
    add("decks.fault", words<"copies", "monsters_only", "token_in_deck", "deck_size", "extra_size">);
    // The editor rewords each of the duel's warnings.
    for (const auto& [key, text] : english().all()) {
        // "{0:how_to.suit}" looks a word up in that table.
        for (const std::string_view part : split(text, '{')) {
            const std::string_view table = split(part.substr(0, part.find('}')), ':').back();
            if (!table.starts_with("how_to.")) continue;
            for (auto word = english().all().upper_bound(std::string(table) + ".");
                 word->first.starts_with(std::string(table) + "."); ++word)
                keys.insert(word->first);
        }
        if (key.starts_with("duel.warning.")) keys.insert("cards" + key.substr(key.find('.')));
    }
    add("duelling.pile", words<"deck", "grave", "exile", "extra">);
    add("duelling.count", words<"deck", "grave", "exile", "extra">);
    add("duelling.lies_in", names_of(duel::Area{}));
    add("duelling.show", words<"monster", "spell", "trap", "summon", "tribute", "fusion", "ritual">);
    add("outcome", words<"won", "stuck", "unfinished">);
    return keys;
}

std::string slots_in(const std::string& text) {
    std::string slots;
    for (char digit = '0'; digit <= '9'; ++digit) {
        if (text.find(std::string{'{', digit}) != std::string::npos) slots += digit;
    }
    return slots;
}

} // namespace

TEST_CASE("includes run one way, and each room keeps to its own libraries") {
    const std::vector<std::string_view> rooms{
        "core/base/",    "core/data/",  "core/play/",  "core/scene/", "core/profile/", "core/catalog/", "core/midend/",
        "core/room/",    "core/games/", "widgets/",    "editor/",     "app/io/",       "app/net/",      "app/paint/",
        "app/exchange/", "app/audio/",  "app/render/", "app/ui/",     "app/cli",       "app/games/",    "app/desktop/"};
    const auto room_of = [&](std::string_view path) {
        return std::ranges::find_if(rooms, [&](std::string_view room) { return path.starts_with(room); }) -
               rooms.begin();
    };
    for (const auto& [path, text] : sources()) {
        CAPTURE(path);
        REQUIRE(room_of(path) < count_of(rooms));
        const bool is_a_games_screen = path.starts_with("app/games/") && path.find("/ui/") != std::string::npos;
        for (const std::string_view header : headers_in(text)) {
            CAPTURE(header);
            if (room_of(header) < count_of(rooms)) CHECK(room_of(header) <= room_of(path));
            if (starts_with_any(header, {"glad", "GLFW", "app/render", "imgui_impl"}))
                CHECK(starts_with_any(path, {"app/render", "app/desktop"}));
            if (starts_with_any(header, {"imgui", "widgets/"}) && !is_a_games_screen)
                CHECK(starts_with_any(path, {"widgets", "editor", "app/ui", "app/desktop"}));
            if (starts_with_any(header, {"filesystem", "fstream", "iostream", "cstdio", "thread", "mutex", "ctime",
                                         "random", "unistd", "sqlite", "cairo"})) {
                CHECK(path.starts_with("app/"));
            }
        }
    }
}

TEST_CASE("outside a game's own folders, only the lists include its headers") {
    const std::set<std::string> lists{"core/games/all.cpp", "app/games/all_commands.cpp",
                                      "app/games/all_frontends.cpp"};
    int included = 0;
    for (const auto& [path, text] : sources()) {
        for (const std::string_view header : headers_in(text)) {
            if (game_of(header).empty()) continue;
            ++included;
            CAPTURE(path, header);
            CHECK((game_of(path) == game_of(header) || lists.contains(path)));
        }
    }
    CHECK(included > 500);
}

TEST_CASE("no code names a ruleset") {
    const std::set<std::string> quoted = quoted_words();
    for (const std::string& id : shipped_ids()) {
        // Families, shapes and the words of data files may share a game's name.
        const bool is_a_word = std::ranges::any_of(english().all(), [&](const auto& text) {
            return (text.first.starts_with("choice.") || text.first.starts_with("field.")) &&
                   text.first.ends_with("." + id);
        });
        if (!is_a_word && !shipped().find<boards::Shape>(id)) CHECK_FALSE(quoted.contains(id));
    }
}

TEST_CASE("no language key is missing or unused") {
    const std::set<std::string> quoted = quoted_words();
    const std::set<std::string> composed = composed_keys();
    for (const auto& [key, text] : english().all()) {
        if (!quoted.contains(key) && !composed.contains(key)) FAIL_CHECK("unused: " << key);
    }
    for (const std::string& key : composed) {
        if (!english().has(key)) FAIL_CHECK("missing: " << key);
    }
    int asked_for = 0;
    for (const auto& [path, text] : sources()) {
        for (const std::string_view call : {"message(\"", "words(\"", "words_(\"", "words()(\""}) {
            for (std::size_t at = text.find(call); at != std::string::npos; at = text.find(call, at + 1), ++asked_for) {
                const std::size_t start = at + call.size();
                const std::string key = text.substr(start, text.find('"', start) - start);
                if (!key.ends_with('.') && !english().has(key)) FAIL_CHECK("missing: " << key << " in " << path);
            }
        }
    }
    CHECK(asked_for > 200);
}

TEST_CASE("Korean has every text, with the same things filled in, and every shipped name") {
    std::vector<Source> files = shipped().languages;
    std::erase_if(files, [](const Source& file) { return file.id() != "ko"; });
    const Words korean(files, "ko");
    CHECK(korean.all().size() == english().all().size());
    for (const auto& [key, text] : english().all()) {
        CAPTURE(key);
        CHECK(korean.has(key));
        if (korean.has(key)) CHECK(slots_in(korean.all().at(key)) == slots_in(text));
    }
    const auto named = [](const auto& shelf) {
        for (const auto& [id, entry] : shelf.entries) CHECK(entry.value.name.contains("ko"));
    };
    named(shipped().all<Ruleset>());
    named(shipped().all<Scoring>());
    named(shipped().all<Layout>());
    named(shipped().all<boards::Shape>());
    named(shipped().all<Skin>());
    named(shipped().all<Achievement>());
}
