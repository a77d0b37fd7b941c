#include "core/games/race/retelling.hpp"

#include "core/games/race/track.hpp"

#include <numbers>

namespace baize::race {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

int hops_of(const Event& event) {
    return event.what == Happened::moved && event.cause != Kind::go_to ? std::max(std::abs(event.to - event.from), 1)
                                                                       : 1;
}

float seconds_of(const Event& event) {
    switch (event.what) {
    case Happened::rolled: return 0.8F;
    case Happened::moved: return event.cause == Kind::go_to ? 1.1F : std::min(0.19F * to_float(hops_of(event)), 1.7F);
    case Happened::caught: return 0.9F;
    case Happened::left:
    case Happened::won:
    case Happened::drawn: return 0.3F;
    default: return 0.75F;
    }
}

Cue cue_of(const Event& event) {
    switch (event.what) {
    case Happened::rolled: return Cue::dice;
    case Happened::moved:
        return event.cause != Kind::go_to ? Cue::hop : event.to > event.from ? Cue::foundation : Cue::undo;
    case Happened::caught: return Cue::bump;
    case Happened::goes_again: return Cue::foundation;
    case Happened::won: return Cue::win;
    case Happened::overshot:
    case Happened::stranded: return Cue::refusal;
    default: return Cue::place;
    }
}

float eased(float t) { return t * t * (3 - 2 * t); }

Retelling::Pose between(const Retelling::Pose& from, const Retelling::Pose& to, float t, float height) {
    return {from.at + (to.at - from.at) * t, height * std::sin(t * pi), from.size + (to.size - from.size) * t};
}

} // namespace

void Retelling::jump(View view, std::vector<Event> log) {
    *this = {};
    view_ = std::move(view);
    log_ = std::move(log);
}

void Retelling::hear(std::span<const Event> events, const View& after) {
    for (const Event& event : events) queue_.push_back({event});
    if (queue_.empty()) {
        view_ = after;
    } else {
        queue_.back().after = after;
    }
}

float Retelling::progress() const { return telling() ? std::min(seconds_ / seconds_of(*current()), 1.0F) : 0; }

void Retelling::advance(float dt) {
    if (!telling()) return;
    // A server does not wait either, so a backlog is told faster.
    seconds_ += dt * (1 + 0.3F * to_float(std::max(count_of(queue_) - 5, 0)));
    const int hops = hops_of(*current());
    const int begun = std::min(static_cast<int>(progress() * to_float(hops)) + 1, hops);
    if (std::exchange(sounded_, begun) != begun) cues_.push_back(cue_of(*current()));
    if (progress() >= 1) end_beat();
}

void Retelling::finish() {
    while (telling()) {
        if (current()->what == Happened::won && sounded_ == 0) cues_.push_back(Cue::win);
        end_beat();
    }
}

void Retelling::end_beat() {
    const auto [event, after] = std::move(queue_.front());
    queue_.pop_front();
    seconds_ = 0;
    sounded_ = 0;
    log_.push_back(event);
    if (event.what == Happened::moved) view_.pieces[event.seat].square = event.to;
    if (event.what == Happened::caught) view_.pieces[event.other] = {};
    if (event.what == Happened::stranded) view_.pieces[event.seat].resting = true;
    if (after) view_ = *after;
}

const Event* Retelling::roll() const {
    if (telling() && current()->what == Happened::rolled) return current();
    const auto last =
        std::find_if(log_.rbegin(), log_.rend(), [](const Event& event) { return event.what == Happened::rolled; });
    return last == log_.rend() ? nullptr : &*last;
}

// Pieces that share a square stand in a ring.
Retelling::Pose Retelling::standing(const Rules& rules, Seat seat, int square) const {
    int crowd = 0;
    int before = 0;
    for (Seat other = 0; other < count_of(view_.pieces); ++other) {
        if (other != seat && (view_.pieces[other].gone || view_.pieces[other].square != square)) continue;
        ++crowd;
        before += other < seat ? 1 : 0;
    }
    const Vec2 centre = rules.place_of(std::min(square, rules.finish()));
    if (crowd == 1) return {centre};
    const float angle = pi + 2 * pi * to_float(before) / to_float(crowd);
    const float reach = 0.17F + 0.05F * to_float(crowd);
    return {centre + Vec2{std::cos(angle), 0.75F * std::sin(angle)} * reach, 0, crowd > 3 ? 0.78F : 0.88F};
}

Retelling::Pose Retelling::pose(const Rules& rules, Seat seat) const {
    Pose still = standing(rules, seat, view_.pieces[seat].square);
    const Event* event = current();
    if (!event) return still;
    const float t = progress();
    if (event->what == Happened::caught && event->other == seat) {
        Pose flying = between(still, standing(rules, seat, 0), eased(t), 1.6F);
        flying.tilt = -4 * pi * eased(t);
        return flying;
    }
    if (event->seat != seat) return still;
    if (event->what == Happened::overshot || event->what == Happened::rested)
        still.tilt = 0.3F * std::sin(t * 5 * pi) * (1 - t);
    if (event->what == Happened::goes_again) still.lift = 0.3F * std::abs(std::sin(t * 2 * pi));
    if (event->what != Happened::moved) return still;
    if (event->cause == Kind::go_to) return {link_between(rules, event->from, event->to).at(eased(t))};

    const int hops = hops_of(*event);
    const int hop = std::min(static_cast<int>(t * to_float(hops)), hops - 1);
    const int step = event->to > event->from ? 1 : event->to < event->from ? -1 : 0;
    const auto stop = [&](int number) {
        const int square = event->from + step * number;
        return number == 0 || number == hops ? standing(rules, seat, square) : Pose{rules.place_of(square)};
    };
    return between(stop(hop), stop(hop + 1), t * to_float(hops) - to_float(hop),
                   event->cause == Kind::jump ? 0.7F : 0.38F);
}

} // namespace baize::race
