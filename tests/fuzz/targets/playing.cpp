#include "tests/fuzz/targets/playing.hpp"

#include "core/data/json.hpp"
#include "core/games/duel/arrangement.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/content/duel_text.hpp"
#include "core/games/race/race_text.hpp"
#include "core/games/race/retelling.hpp"
#include "core/games/solitaire/arrangement.hpp"
#include "tests/fuzz/targets/promises.hpp"

#include <cmath>

namespace baize::fuzz {
namespace {

using test::english;

constexpr Rect window{{0, 0}, {800, 600}};
// Later than any move that a record can hold, so that time never runs backwards.
constexpr Millis last_moment = Record::longest_game;

bool is_finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

template <class Game> Game replayed(const Game& game) {
    const Value tree = require_json(to_json(to_value(game.record(last_moment))));
    Game again = require_read(Game::from_record(tree), "a game's own record opens");
    require(again.moves_made() == game.moves_made(), "a record keeps the number of moves");
    return again;
}

} // namespace

void play_on(Solitaire& game, int moves, Rng& rng) {
    for (; moves > 0; --moves) {
        const std::vector<Gesture> options = game.options();
        if (options.empty()) return;
        require(!game.play(rng.pick(options), game.last_move_time()), "a listed move is accepted");
    }
}

void play_on(duel::Duel& game, int moves, Rng& rng) {
    for (; moves > 0 && !game.status().over; --moves) {
        const std::vector<duel::Move> choices = game.choices(game.status().to_move);
        require(!choices.empty(), "a duel that is not over offers a choice");
        require(!game.play(rng.pick(choices), last_moment), "a listed move is accepted");
    }
}

void play_on(race::Race& game, int moves, Rng& rng) {
    for (; moves > 0 && !game.status().over; --moves) {
        std::vector<race::Move> rolls = race::Engine::moves(game.rules(), game.view());
        std::erase_if(rolls, [](const race::Move& move) { return move.act == race::Act::leave; });
        require(!rolls.empty(), "a race that is not over offers a roll");
        require(!game.play(rng.pick(rolls), last_moment), "a listed move is accepted");
    }
}

void show(const Solitaire& game, const Layout& layout) {
    const Arrangement table = arrange(game.rules(), game.view(), layout, window);
    require(is_finite(table.card_size) && table.card_size.x > 0, "cards have a size");
    for (const PlacedPile& pile : table.piles)
        require(std::ranges::all_of(pile.cards, is_finite), "cards lie somewhere");
    const std::vector<Gesture> options = game.options();
    for (const Gesture hint : game.quick_hints()) require(std::ranges::count(options, hint) > 0, "a hint is legal");
    require(!game.stuck() || !game.won(), "a game that is won is not stuck");
    game.score(last_moment);
}

void show(const duel::Rules& rules, const duel::View& view, std::span<const duel::Event> events,
          std::span<const duel::Move> choices, const DuelLayout& layout) {
    const duel::SeatNames names{"Ann", "Bo"};
    require(is_finite(arrange(rules, view, layout, window, {30, {120, 40}}).card_size), "cards have a size");
    for (const duel::Event& event : events) log_line(english(), rules, event, names);
    for (const duel::Move& move : choices) {
        require(!move_text(english(), rules, view, move).empty(), "a move has a label");
        if (move.act != duel::Act::option) continue;
        require(!deeds_text(english(), rules, option_of(view.table, move.effect), {}).empty(), "an option has a text");
    }
    if (view.table.outcome) require(!outcome_text(english(), rules, view, names).empty(), "an outcome has a text");
    if (choices.empty()) return;
    require(!prompt_text(english(), rules, view).empty(), "a prompt has a text");
    is_useful(rules, view.table, choices);
}

void show(const duel::Duel& game, const DuelLayout& layout) {
    const Seat seat = game.status().to_move;
    show(game.rules(), game.view(seat), game.last_events(seat), game.choices(seat), layout);
}

void show(const race::Rules& rules, const race::View& view, std::span<const race::Event> events) {
    const std::vector<std::string> names(view.pieces.size(), "Ann");
    for (const race::Event& event : events) race_log(english(), names, event);
    race::Retelling retelling;
    retelling.jump(view, {});
    retelling.hear(events, view);
    for (int frame = 0; frame < 8; ++frame) {
        for (Seat seat = 0; seat < count_of(view.pieces); ++seat)
            require(is_finite(retelling.pose(rules, seat).at), "a piece stands somewhere");
        retelling.advance(0.4F);
    }
}

void show(const race::Race& game) { show(game.rules(), game.view(), game.last_events()); }

void require_replay(const Solitaire& game) {
    const Solitaire again = replayed(game);
    require(again.view() == game.view(), "a record replays to the same table");
    require(fingerprint(again.rules()) == fingerprint(game.rules()), "a record keeps the rules");
}

void require_replay(const duel::Duel& game) {
    const duel::Duel again = replayed(game);
    require(again.view(0) == game.view(0) && again.view(1) == game.view(1), "a record replays to the same table");
}

void require_replay(const race::Race& game) {
    require(replayed(game).view() == game.view(), "a record replays to the same table");
}

std::optional<duel::Duel> shipped_duel(const duel::Ruleset& ruleset, std::uint64_t seed) {
    const Catalog& catalog = test::shipped();
    const std::vector<std::string> decks = decks_for(catalog, ruleset);
    if (decks.empty()) return std::nullopt;
    Rng rng(seed);
    const duel::Setup setup{
        seed, 0, {*catalog.find<duel::Deck>(rng.pick(decks)), *catalog.find<duel::Deck>(rng.pick(decks))}};
    return require_read(duel::Duel::start("duel", ruleset, all_cards(catalog), setup), "legal decks start a duel");
}

} // namespace baize::fuzz
