#pragma once

#include "app/cli/game_commands.hpp"

namespace baize::cli {

void add_rivals_command(CLI::App& app, Action& action);
Problems portrait_problems(const Catalog& catalog, const ContentFolders& folders,
                           const std::function<bool(const Source&)>& wanted);

// For the person whose move it is.
Exit hint_in_duel(const Invocation& run, const AnyGame& recorded);

} // namespace baize::cli
