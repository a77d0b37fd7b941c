#pragma once

#include "core/games/duel/series.hpp"
#include "editor/host.hpp"

#include <set>

namespace baize::editor {

// Which decks the balance lab plays, and how. Its series follows every edit of a rule, card or deck.
class LabPlan {
public:
    const duel::Series& series(const Host& host);
    const duel::Standings& standings(Host& host);
    // The same decks' figures before the latest edit, or null.
    const duel::Standings* before() const { return before_ ? &*before_ : nullptr; }

    // A chip for each legal deck, and the choice of bots and games. They flow on after the last item.
    void controls(const Host& host);

private:
    std::vector<std::string> legal_;
    std::map<std::string, bool> chosen_; // where the user has said
    Bot bot_ = Bot::normal;
    std::optional<int> games_;         // for each pair, once the user has said
    std::pair<int, std::string> seen_; // the revision and the ruleset
    duel::Series series_;
    duel::Standings latest_;
    std::optional<duel::Standings> before_;
};

} // namespace baize::editor
