#pragma once

#include "core/room/content.hpp"
#include "core/room/secrets.hpp"

namespace baize::room {

// What the served games of all engines do alike.
template <Game G, int events_kept> class ServedEngine : public ServedGame {
public:
    ServedEngine(SharedContent content, const typename G::Rules& rules, const Deal& deal)
        : content_(std::move(content)), rules_(rules) {
        if (!deal.secret.empty()) secret_luck_ = SecretStream(deal.secret);
    }

    Status status() const override { return G::status(rules_, state_); }

    std::optional<Message> check(Seat seat, std::string_view text) const override {
        const auto move = G::parse_move(text);
        if (!move || G::seat_of(*move) != seat) return message("room.refusal.not_a_choice");
        if (std::ranges::count(choices(), as_listed(*move)) > 0) return std::nullopt;
        const auto step = G::play(rules_, state_, *move);
        return step ? message("room.refusal.not_a_choice") : explain(step.error());
    }

    std::optional<Seat> play(std::string_view text) override {
        const auto move = G::parse_move(text);
        if (!move) return std::nullopt;
        std::vector<typename G::Event> happened;
        if (!make(*move, happened)) return std::nullopt;
        events_.erase(events_.begin(), events_.end() - std::min(count_of(events_), events_kept));
        last_move_ = events_.size();
        events_.insert(events_.end(), happened.begin(), happened.end());
        return G::seat_of(*move);
    }

protected:
    // False if it is refused, and then no luck has been used.
    virtual bool make(const typename G::Move& move, std::vector<typename G::Event>& happened) = 0;
    // Of the seat to move, without giving up.
    virtual std::vector<typename G::Move> choices() const = 0;
    // Without what a player may add to a listed move.
    virtual typename G::Move as_listed(const typename G::Move& move) const { return move; }
    std::span<const typename G::Event> events(bool fresh) const {
        return std::span(events_).subspan(fresh ? 0 : last_move_);
    }

    SharedContent content_; // holds the rules
    const typename G::Rules& rules_;
    std::function<std::uint64_t()> secret_luck_;
    typename G::State state_;
    std::vector<typename G::Event> events_;
    std::size_t last_move_ = 0; // where its events begin
};

} // namespace baize::room
