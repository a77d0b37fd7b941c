#include "core/games/duel/rivals/ladder.hpp"

#include "core/base/text.hpp"
#include "core/catalog/words.hpp"
#include "core/data/file_name.hpp"
#include "core/games/duel/content/arena.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/profile/series.hpp"

namespace baize::duel {
namespace {

constexpr std::size_t longest_saying = 160; // letters

std::string key_of_rival(int index, std::string_view key) { return path_to(item_path("", "rival", index), key); }

void check_lines(Rival rival, int index, Problems& problems) {
    for (const Field& field : Fields::of(rival.lines)) {
        const auto is_long = [](const auto& text) { return decode_utf8(text.second).size() > longest_saying; };
        if (std::ranges::any_of(*std::get<Field::Name>(field.kind).value, is_long))
            problems.push_back(problem_with(key_of_rival(index, path_to("lines", field.key)),
                                            message("rivals.problem.long_line", longest_saying)));
    }
}

Result<Ladder, Problems> read_ladder(const Catalog& catalog, const Value& tree) {
    auto ladder = read<Ladder>(tree);
    if (!ladder) return ladder;
    Problems problems;
    const auto* ruleset = refer<Ruleset>(catalog, Folder::rules, ladder->ruleset, "ruleset", problems);
    for (int i = 0; ruleset && i < count_of(ladder->rivals); ++i) {
        Rival& rival = ladder->rivals[i];
        if (rival.name.empty()) rival.name["en"] = rival.id;
        if (!rival.arena.empty())
            refer<Arena>(catalog, Folder::arenas, rival.arena, key_of_rival(i, "arena").c_str(), problems);
        const std::string deck_key = key_of_rival(i, "deck");
        if (!rival.deck.empty() && !refer<Deck>(catalog, Folder::decks, rival.deck, deck_key.c_str(), problems))
            continue;
        for (Problem& problem : check_deck(deck_of(rival, catalog), *ruleset, all_cards(catalog))) {
            problem.key = rival.deck.empty() ? key_of_rival(i, problem.key) : deck_key;
            problems.push_back(std::move(problem));
        }
    }
    if (!problems.empty()) return with_lines(std::move(problems), tree);
    return ladder;
}

std::vector<FileLink> ladder_links(const Ladder& ladder) {
    std::vector<FileLink> links{{"ruleset", {Folder::rules, ladder.ruleset}}};
    for (int i = 0; i < count_of(ladder.rivals); ++i) {
        links.push_back({key_of_rival(i, "deck"), {Folder::decks, ladder.rivals[i].deck}});
        links.push_back({key_of_rival(i, "arena"), {Folder::arenas, ladder.rivals[i].arena}});
    }
    return links;
}

std::vector<std::string> ladder_ids(const Catalog& catalog) {
    std::vector<std::string> ids = catalog.all<Ladder>().ids();
    std::ranges::stable_sort(ids, {}, [&](const std::string& id) { return catalog.find<Ladder>(id)->order; });
    return ids;
}

} // namespace

void describe(Fields& fields, RivalLines& lines) {
    fields.name("greeting", lines.greeting);
    fields.name("ahead", lines.ahead);
    fields.name("behind", lines.behind);
    fields.name("won", lines.won);
    fields.name("lost", lines.lost);
}

void describe(Fields& fields, Rival& rival) {
    fields.text("id", rival.id);
    fields.name("name", rival.name);
    fields.name("about", rival.about);
    fields.text("portrait", rival.portrait);
    fields.text("deck", rival.deck);
    fields.list("cards", rival.cards, {0, most_deck_lines});
    fields.choice("level", rival.level);
    fields.integer("careless", rival.careless, careless_range);
    fields.integer("thought", rival.thought, thought_range).applies = rival.level == Bot::hard;
    fields.text("arena", rival.arena);
    fields.group("lines", rival.lines);
}

void describe(Fields& fields, Ladder& ladder) {
    fields.version(1);
    fields.name("name", ladder.name);
    fields.name("text", ladder.text);
    fields.integer("order", ladder.order, {0, 100'000});
    fields.colour("colour", ladder.colour);
    fields.reference("ruleset", ladder.ruleset, "rules");
    fields.list("rival", ladder.rivals, {1, most_rivals});
}

void check(const Ladder& ladder, Problems& problems) {
    if (ladder.rivals.empty()) problems.push_back(problem_with("rival", message("problem.missing")));
    for (int i = 0; i < count_of(ladder.rivals); ++i) {
        const Rival& rival = ladder.rivals[i];
        const auto refuse = [&](std::string_view key, Message what) {
            problems.push_back(problem_with(key_of_rival(i, key), std::move(what)));
        };
        if (rival.id.empty()) {
            refuse("id", message("problem.missing"));
        } else if (!is_plain_id(rival.id)) {
            refuse("id", message("rivals.problem.id", rival.id));
        } else if (std::ranges::find(ladder.rivals, rival.id, &Rival::id) != ladder.rivals.begin() + i) {
            refuse("id", message("rivals.problem.same_id", rival.id));
        }
        if (rival.deck.empty() == rival.cards.empty()) refuse("deck", message("rivals.problem.one_deck"));
        if (!stays_inside(rival.portrait))
            refuse("portrait", message("rivals.problem.portrait_outside", rival.portrait));
        check_lines(rival, i, problems);
    }
}

FileKind ladder_files() {
    return FileKind(FileReading<Ladder>{.folder = Folder::rivals,
                                        .read = read_ladder,
                                        .links = ladder_links,
                                        .needs = Folder::cards,
                                        .order = [](const Ladder& ladder) { return ladder.order; }});
}

std::vector<ChallengeSeries> ladder_series(const Catalog& catalog, const Words& words) {
    std::vector<ChallengeSeries> all;
    for (const auto& [id, entry] : catalog.all<Ladder>().entries) {
        const Ladder& ladder = entry.value;
        ChallengeSeries series{.id = path_to(name_of(Folder::rivals), id),
                               .name = words.name(ladder.name),
                               .text = words.name(ladder.text),
                               .order = ladder.order,
                               .colour = ladder.colour};
        for (const Rung& rung : rungs_of(catalog, id)) {
            const std::string name = words.name(rung.rival->name);
            series.steps.push_back({{SlotKind::rival, rung.id},
                                    ladder.ruleset,
                                    name,
                                    std::string(trimmed(words("rivals.goal", name, words.name(rung.rival->about)))),
                                    words("rivals.stars"),
                                    rung.rival->portrait_file()});
        }
        all.push_back(std::move(series));
    }
    return all;
}

std::vector<Rung> rungs_of(const Catalog& catalog, const std::string& ladder_id) {
    std::vector<Rung> rungs;
    const Ladder* ladder = catalog.find<Ladder>(ladder_id);
    for (int i = 0; ladder && i < count_of(ladder->rivals); ++i)
        rungs.push_back({ladder_id + "." + ladder->rivals[i].id, ladder, &ladder->rivals[i], i + 1});
    return rungs;
}

std::vector<Rung> all_rungs(const Catalog& catalog) {
    std::vector<Rung> rungs;
    for (const std::string& id : ladder_ids(catalog))
        std::ranges::move(rungs_of(catalog, id), std::back_inserter(rungs));
    return rungs;
}

std::optional<Rung> find_rung(const Catalog& catalog, std::string_view id) {
    const std::vector<Rung> rungs = rungs_of(catalog, std::string(id.substr(0, id.rfind('.'))));
    const auto found = std::ranges::find(rungs, id, &Rung::id);
    return found == rungs.end() ? std::nullopt : std::optional(*found);
}

Deck deck_of(const Rival& rival, const Catalog& catalog) {
    const Deck* named = catalog.find<Deck>(rival.deck);
    return named ? *named : Deck{.cards = rival.cards};
}

Players against(const Rung& rung) {
    return {.bots = {std::nullopt, rung.rival->level},
            .careless = rung.rival->careless,
            .thought = rung.rival->thought,
            .rival = rung.id};
}

const LocalText* line_for(const Rival& rival, const Ruleset& ruleset, const State& table) {
    if (table.outcome && !table.outcome->winner) return nullptr;
    if (table.outcome) return table.outcome->winner == 1 ? &rival.lines.won : &rival.lines.lost;
    const int lead = table.sides[1].life - table.sides[0].life;
    if (std::abs(lead) * 4 >= ruleset.life) return lead > 0 ? &rival.lines.ahead : &rival.lines.behind;
    return table.turn == 1 ? &rival.lines.greeting : nullptr;
}

} // namespace baize::duel
