#pragma once

#include "core/games/duel/rivals/climb.hpp"
#include "editor/host.hpp"

namespace baize::editor {

// The balance lab's page for a ladder of the open ruleset: how often a steady player beats each rival.
class LadderPage {
public:
    void show(Host& host);

private:
    void follow(const Host& host);

    std::vector<std::string> ladders_;
    std::string chosen_;
    std::pair<int, std::string> seen_; // the revision and the ruleset
    duel::Climb climb_;
};

} // namespace baize::editor
