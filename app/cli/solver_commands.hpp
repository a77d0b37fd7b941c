#pragma once

#include "app/cli/invocation.hpp"
#include "app/io/named_ruleset.hpp"
#include "core/base/text.hpp"

namespace baize::cli {

struct SolveOptions {
    NamedRuleset ruleset;
    std::optional<std::string> deals;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> microsoft;
    std::optional<std::int64_t> cpu_ms;
    std::optional<std::int64_t> nodes;
    std::optional<int> jobs;
};

struct SimulateOptions {
    NamedRuleset ruleset;
    std::optional<std::int64_t> games;
    std::vector<std::string> bots;
    std::vector<std::string> decks;
    std::optional<std::uint64_t> seed;
    std::optional<std::int64_t> nodes;
    std::optional<int> jobs;
};

// Prints what is wrong, if anything.
template <class Bot> std::optional<Bot> bot_named(const Invocation& run, const std::string& name) {
    const auto bot = named<Bot>(lower_case(trimmed(name)));
    if (!bot) run.fail(message("solver.no_such_bot", name, joined(names_of(Bot{}), ", ")));
    return bot;
}

Exit solve_deals(const Invocation& run, const SolveOptions& options);
Exit simulate(const Invocation& run, const SimulateOptions& options);
Exit bench(const Invocation& run);

} // namespace baize::cli
