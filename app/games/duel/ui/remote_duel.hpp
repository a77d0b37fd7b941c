#pragma once

#include "app/games/duel/ui/duel_play.hpp"
#include "core/games/duel/content/arena.hpp"
#include "core/games/duel/content/card_frame.hpp"
#include "core/games/duel/content/duel_layout.hpp"
#include "core/games/duel/room/seen_cards.hpp"

#include <functional>
#include <map>
#include <memory>

namespace baize::ui {

// A duel that is played elsewhere, and how to speak to it.
struct RemoteTable {
    std::shared_ptr<const room::SeenCards> cards;
    CardFrame frame;
    DuelLayout layout;
    Arena arena;
    std::array<std::string, 2> names;
    std::optional<Seat> seat; // none for a spectator, who sees the public faces from the first seat's side
    std::function<void(const duel::Move&)> answer;
    std::function<void()> concede;
    std::function<void()> rematch; // not offered if empty
    std::function<void()> leave;
    bool tossed = false;    // for who goes first
    bool is_replay = false; // so it has no chat, and its cards have the installed pictures
};

// The table after a move.
struct RemoteMoment {
    duel::View view;
    std::vector<duel::Event> events;
    std::vector<duel::Move> choices;
    std::map<duel::CardId, duel::Refusal> idle;
    bool fresh = false; // show it at once; the events are only for the log
};

// Shows moments one after another, and offers the choices of the latest.
class RemoteDuel final : public DuelPlay {
public:
    RemoteDuel(RemoteTable table, const RemoteMoment& first);

    const RemoteTable& table() const { return table_; }
    const duel::Rules& rules() const override { return table_.cards->rules; }
    duel::SeatNames names(const Words& /*words*/) const override { return table_.names; }
    bool sits_here(Seat seat) const override { return table_.seat == seat; }
    bool was_tossed() const override { return table_.tossed; }
    std::optional<Message> why_idle(duel::CardId card) const override;
    bool can_concede() const override { return table_.seat && !over_; }
    void concede() override { table_.concede(); }

    void hear(const RemoteMoment& moment);
    void advance(float dt, const Settings& settings) override;

private:
    void play(const duel::Move& move) override;
    Message why_not(const duel::Move& move) const override;
    void take_up(RemoteMoment moment);
    int backlog() const;

    RemoteTable table_;
    std::deque<RemoteMoment> untold_;
    std::vector<duel::Move> open_choices_; // of the moment on show, until one is made
    std::map<duel::CardId, duel::Refusal> idle_;
    bool over_ = false;
    float silence_ = 0;
};

} // namespace baize::ui
