#include "core/base/text.hpp"
#include "core/data/read.hpp"
#include "core/data/write.hpp"
#include "core/games/duel/brief.hpp"
#include "core/games/duel/duel.hpp"

namespace baize::duel {
namespace {

struct RecordedRules {
    Ruleset ruleset = first_release_rules();
    CardSet cards;
};

struct RecordedSetup {
    std::string seed; // as text, since not every reader of JSON keeps 64 bits
    Seat first = 0;
    std::vector<Deck> decks;
    std::vector<Board> boards;
    Players players;
};

void describe(Fields& fields, RecordedRules& rules) {
    fields.group("ruleset", rules.ruleset);
    fields.group("cards", rules.cards);
}

void describe(Fields& fields, RecordedSetup& setup) {
    fields.text("seed", setup.seed);
    fields.integer("first", setup.first, {0, 1});
    fields.list("decks", setup.decks, {2, 2});
    fields.list("board", setup.boards, {0, 1});
    fields.choice("bot_a", setup.players.bots[0]);
    fields.choice("bot_b", setup.players.bots[1]);
    fields.flag("assisted", setup.players.assisted);
    fields.flag("tossed", setup.players.tossed);
    fields.integer("careless", setup.players.careless, careless_range);
    fields.integer("thought", setup.players.thought, thought_range);
    fields.text("rival", setup.players.rival);
}

} // namespace

Record Duel::record(Millis elapsed) const {
    if (!recorded_rules_) {
        CardSet cards;
        for (const Design& design : rules().designs) cards.cards.push_back(design.card);
        // The ruleset is spelled out, so that a changed default cannot change an old duel.
        recorded_rules_ =
            std::make_shared<const Value>(Value::Table{{"ruleset", write<Ruleset>(rules())}, {"cards", brief(cards)}});
    }
    RecordedSetup setup{std::to_string(setup_.seed), setup_.first, {setup_.decks[0], setup_.decks[1]}, {}, players_};
    if (setup_.board) setup.boards.push_back(*setup_.board);
    return {ruleset_id_, *recorded_rules_, brief(setup), match_.script(), match_.turns().last() - moves_made(),
            elapsed};
}

Result<Duel, Problems> Duel::from_record(const Value& tree) {
    const auto record = read_record(tree);
    if (!record) return record.error();
    auto rules = read<RecordedRules>(record->rules);
    if (!rules) return problems_under(rules.error(), "rules", tree);
    Problems problems;
    duel::check(rules->ruleset, problems);
    if (!problems.empty()) return problems_under(problems, "rules.ruleset", tree);
    check_cards(rules->cards.cards, problems);
    if (!problems.empty()) return problems_under(problems, "rules.cards", tree);
    const auto recorded = read<RecordedSetup>(record->setup);
    if (!recorded) return problems_under(recorded.error(), "setup", tree);
    const auto seed = parse_number<std::uint64_t>(recorded->seed);
    if (!seed || recorded->decks.empty())
        return problems_under({problem_with(seed ? "decks" : "seed", message("problem.missing"))}, "setup", tree);

    Library library;
    for (const Card& card : rules->cards.cards) library[card.id] = card;
    Setup setup{*seed, recorded->first, {recorded->decks[0], recorded->decks[1]}};
    if (!recorded->boards.empty()) setup.board = recorded->boards.front();
    auto duel = start(record->ruleset, rules->ruleset, library, std::move(setup), recorded->players);
    if (!duel) return problems_under(duel.error(), "setup", tree);
    for (int i = 0; i < count_of(record->moves); ++i) {
        const auto& [text, at] = record->moves[i];
        const auto move = parse_move(text);
        const auto refusal = move ? duel->play(*move, at) : Refusal::not_a_choice;
        if (!refusal) continue;
        return with_lines(
            {problem_with(item_path("", "moves", i), message("duel.problem.move_refused", text, name_of(*refusal)))},
            tree);
    }
    duel->seek(count_of(record->moves) - record->undone);
    return duel;
}

} // namespace baize::duel
