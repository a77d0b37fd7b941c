// An input is a ruleset's id and a seed, and then a move a line. "+7" makes seven listed moves, to get further in.
#include "core/base/text.hpp"
#include "tests/fuzz/targets/playing.hpp"
#include "tests/fuzz/targets/promises.hpp"
#include "tests/fuzz/targets/target.hpp"

namespace baize::fuzz {
namespace {

constexpr int most_moves_skipped = 120;

// The duel has its own.
template <class Move> Move as_listed(const Move& move) { return move; }

// Whether the engine takes the text for a legal move.
template <Game G> bool is_legal(const Match<G>& match, std::string_view text) {
    const auto move = G::parse_move(text);
    if (!move) return false;
    require(G::parse_move(G::notate(*move)) == move, "a move reads back", G::notate(*move));
    const auto step = G::play(match.rules(), match.state(), *move);
    if (!step) require_cause(explain(step.error()));
    const bool listed = std::ranges::count(G::moves(match.rules(), match.state()), as_listed(*move)) > 0;
    require(listed == static_cast<bool>(step), "exactly the listed moves are accepted", text);
    return listed;
}

bool make_move(Solitaire& game, std::string_view text) {
    const bool legal = game.with_match([&](const auto& match) { return is_legal(match, text); });
    const TableView before = game.view();
    require(legal != game.play(text, 0).has_value(), "the table agrees with its engine", text);
    require(legal || game.view() == before, "a refused move changes nothing", text);
    return legal;
}

template <class Game> bool make_move(Game& game, std::string_view text) {
    const bool legal = is_legal(game.match(), text);
    const auto move = std::remove_cvref_t<decltype(game.match())>::Engine::parse_move(text);
    const int before = game.moves_made();
    require(!move || legal != game.play(*move, 0).has_value(), "the table agrees with its engine", text);
    require(game.moves_made() == before + (legal ? 1 : 0), "a refused move changes nothing", text);
    return legal;
}

// Calls `use` with a new game of that shipped ruleset.
template <class Use> bool with_game(std::string_view id, std::uint64_t seed, Use use) {
    const Catalog& catalog = test::shipped();
    if (const auto variant = find_variant(catalog, id)) return use(*Solitaire::start(*variant, Seed{seed}));
    if (const auto* rules = catalog.find<race::Rules>(id))
        return use(race::Race("race", *rules, std::vector<race::Racer>(2 + seed % 5), seed, seed % 2 == 0));
    if (!catalog.find<duel::Ruleset>(id)) return false;
    // Gathering a duel's cards takes longer than playing it.
    static std::map<std::pair<std::string, std::uint64_t>, duel::Duel> started;
    const std::pair key(std::string(id), seed % 16);
    if (!started.contains(key))
        started.emplace(key, shipped_duel(*catalog.find<duel::Ruleset>(id), key.second).value());
    return use(started.at(key));
}

bool run_moves(std::string_view input) {
    const std::vector<std::string_view> heading = split(take_line(input), ' ');
    const std::uint64_t seed = parse_number<std::uint64_t>(heading.back()).value_or(0);
    return with_game(heading.front(), seed, [&](auto game) {
        Rng rng(seed);
        bool all_legal = true;
        for (int skippable = most_moves_skipped; !input.empty();) {
            const std::string_view line = take_line(input);
            if (line.starts_with('+')) {
                const int moves = std::clamp(parse_number<int>(line.substr(1)).value_or(1), 0, skippable);
                skippable -= moves;
                play_on(game, moves, rng);
            } else {
                all_legal &= make_move(game, line);
            }
        }
        return all_legal;
    });
}

Inputs move_seeds() {
    Inputs seeds;
    for (const std::string& id : test::shipped().ids(Folder::rules)) {
        for (const int seed : {1, 2}) {
            with_game(id, seed, [&](auto game) {
                const int skipped = seed == 1 ? 0 : 30;
                Rng rng(seed);
                play_on(game, skipped + 10, rng);
                std::string text = id + " " + std::to_string(seed) + "\n+" + std::to_string(skipped) + "\n";
                const Record record = game.record(0);
                for (int i = skipped; i < count_of(record.moves); ++i) text += record.moves[i].move + "\n";
                seeds.push_back(text);
                return true;
            });
        }
    }
    for (const std::string& seed : Inputs(seeds)) {
        if (const std::size_t summon = seed.find(" summon "); summon != std::string::npos)
            seeds.push_back(std::string(seed).insert(seed.find('\n', summon), " @1"));
    }
    return seeds;
}

} // namespace

const Target moves_target{"moves", run_moves, move_seeds, 400};

} // namespace baize::fuzz
