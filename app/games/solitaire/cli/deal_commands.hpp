#pragma once

#include "app/cli/game_commands.hpp"
#include "core/games/solitaire/deal_code.hpp"
#include "core/games/solitaire/solitaire_kind.hpp"
#include "core/games/solitaire/solve/winnable_deal.hpp"

namespace baize::cli {

// Both print what is wrong, if anything.
std::optional<Variant> open_variant(const Invocation& run, const NamedRuleset& ruleset);
std::optional<std::vector<Variant>> open_variants(const Invocation& run, const std::vector<std::string>& names);

// The columns or the board, then the stock and waste, for people.
void print_position(const Invocation& run, const SolitaireRules& rules, const Position& position);

struct DealOptions {
    NamedRuleset ruleset;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> microsoft;
    std::optional<std::string> code;
    bool winnable = false;
    Difficulty difficulty = Difficulty::any;
};

// Prints what is wrong, if anything.
std::optional<CodedDeal> choose_deal(const Invocation& run, const DealOptions& options);

Exit deal(const Invocation& run, const DealOptions& options);
Exit daily(const Invocation& run, Date date);
Exit replay_solitaire(const Invocation& run, const AnyGame& replayed, Millis elapsed);

} // namespace baize::cli
