#pragma once

#include "app/games/duel/ui/narrator.hpp"
#include "app/io/files.hpp"
#include "core/games/duel/content/duel_text.hpp"
#include "core/profile/settings.hpp"

namespace baize::ui {

class LocalDuel;
class RemoteDuel;

// The open duel as the screen knows it: one seat's view, and what that seat may do. It draws nothing.
// The rules are played here by a LocalDuel, or on a server for a RemoteDuel.
class DuelPlay {
public:
    DuelPlay() = default;
    DuelPlay(const DuelPlay&) = delete;
    DuelPlay& operator=(const DuelPlay&) = delete;
    virtual ~DuelPlay() = default;

    // One of the two is null.
    LocalDuel* local();
    const LocalDuel* local() const;
    RemoteDuel* remote();
    const RemoteDuel* remote() const;

    virtual const duel::Rules& rules() const = 0;
    virtual duel::SeatNames names(const Words& words) const = 0;
    // A person at this screen has that seat.
    virtual bool sits_here(Seat seat) const = 0;
    // The id of an arena for this duel alone. If there is none such, it is the ruleset's.
    virtual std::string arena() const { return {}; }
    // A picture for that seat's plate. Without one it has a coat of arms.
    virtual Path portrait(Seat /*seat*/) const { return {}; }
    // What the far seat says. It shows for a while each time that it changes.
    virtual std::string spoken_line(const Words& /*words*/) const { return {}; }
    // A coin decided who goes first.
    virtual bool was_tossed() const { return false; }
    bool shares_screen() const { return sits_here(0) && sits_here(1); }
    Narrator& narrator() { return narrator_; }
    const Narrator& narrator() const { return narrator_; }
    const duel::View& view() const { return narrator_.view(); }
    Seat viewer() const { return view().seat; }
    bool is_won_here() const;

    enum class Awaits : std::uint8_t {
        itself,    // a move is being shown, or made for someone
        viewer,    // who has `choices`
        elsewhere, // someone at another screen is thinking
        hand_over, // the other person must take the screen
        offer,     // the other person may take it to respond, or pass
        edit,      // a move no longer plays: see `LocalDuel::stopped_by`
        resuming,  // a replay stands still
        nobody,    // it is over, or a puzzle's turn is
    };
    Awaits awaits() const { return awaits_; }
    // Counts changes to what can be done.
    int revision() const { return revision_; }
    const std::vector<duel::Move>& choices() const { return choices_; }
    // Nothing if it cannot be told yet.
    virtual std::optional<Message> why_idle(duel::CardId card) const = 0;

    // Returns why not, unless the move is among the choices. It may also name a zone.
    std::optional<Message> make(const duel::Move& move);
    // Skips the rest of what is being shown.
    void hurry() { narrator_.finish(rules()); }
    virtual bool can_concede() const = 0;
    virtual void concede() = 0;
    // Shows what is due, and makes whatever move needs no asking.
    virtual void advance(float dt, const Settings& settings) = 0;

protected:
    virtual void play(const duel::Move& move) = 0;
    virtual Message why_not(const duel::Move& move) const = 0;
    void expect(Awaits what, std::vector<duel::Move> choices = {});

private:
    Narrator narrator_;
    Awaits awaits_ = Awaits::itself;
    std::vector<duel::Move> choices_;
    int revision_ = 0;
};

} // namespace baize::ui
