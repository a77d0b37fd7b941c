#include "app/games/duel/ui/duel_play.hpp"

#include "app/games/duel/ui/local_duel.hpp"
#include "app/games/duel/ui/remote_duel.hpp"

namespace baize::ui {

LocalDuel* DuelPlay::local() { return dynamic_cast<LocalDuel*>(this); }
const LocalDuel* DuelPlay::local() const { return dynamic_cast<const LocalDuel*>(this); }
RemoteDuel* DuelPlay::remote() { return dynamic_cast<RemoteDuel*>(this); }
const RemoteDuel* DuelPlay::remote() const { return dynamic_cast<const RemoteDuel*>(this); }

bool DuelPlay::is_won_here() const {
    const auto& outcome = view().table.outcome;
    return outcome && outcome->winner && sits_here(*outcome->winner);
}

std::optional<Message> DuelPlay::make(const duel::Move& move) {
    if (std::ranges::count(choices_, as_listed(move)) > 0) {
        play(move);
        return std::nullopt;
    }
    return awaits_ == Awaits::viewer ? why_not(move) : explain(duel::Refusal::not_your_move);
}

void DuelPlay::expect(Awaits what, std::vector<duel::Move> choices) {
    awaits_ = what;
    choices_ = std::move(choices);
    ++revision_;
}

} // namespace baize::ui
