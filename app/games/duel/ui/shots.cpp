#include "app/games/duel/ui/shots.hpp"

namespace baize::ui {
namespace {

using duel::Event;
using duel::Happened;

constexpr float banner_seconds = 1;
constexpr float chance_seconds = 1.7F;
constexpr int least_great_level = 7;

bool is_material(const Event& event) { return event.what == Happened::moved && event.cause == duel::Cause::material; }

std::optional<duel::How> coming_summon(std::span<const Event> rest) {
    const auto found = std::ranges::find_if(
        rest, [](const Event& each) { return each.what == Happened::summoning || each.what == Happened::summoned; });
    return found == rest.end() ? std::nullopt : found->how;
}

// The other player's cards stay long enough to be read; one's own are known already.
float plain_seconds(const Event& event, bool own) {
    switch (event.what) {
    case Happened::phase: return 0.08F;
    case Happened::moved: return duel::on_field(event.to) ? 0.15F : is_destruction(event) ? 0.5F : 0.35F;
    case Happened::summoned:
    case Happened::attacked: return own ? 0.1F : 0.7F;
    case Happened::revealed: return own ? 0.1F : 0.9F;
    case Happened::set: return own ? 0 : 0.5F;
    case Happened::turned:
    case Happened::targeted: return own ? 0.2F : 0.55F;
    case Happened::damaged: return is_last_blow(event) ? 1.1F : 0.6F;
    case Happened::resolving: return 0.45F;
    case Happened::healed:
    case Happened::negated:
    case Happened::fizzled: return 0.6F;
    case Happened::shuffled:
    case Happened::summoning: return 0;
    default: return 0.3F;
    }
}

Shot shot_of_move(const duel::Rules& rules, Shot shot, std::span<const Event> rest) {
    const Event event = shot.event;
    if (is_material(event)) {
        if (!rest.empty() && is_material(rest.front())) return {event};
        return {event, 1.4F, Spectacle::swirl, coming_summon(rest)};
    }
    if (event.to != duel::Zone::monsters || event.stance == duel::Stance::face_down || event.face == duel::unknown_face)
        return shot;
    const auto how = coming_summon(rest);
    const bool assembled = how == duel::How::fusion || how == duel::How::ritual;
    if (!assembled && how != duel::How::tribute && rules.card(event.face).level < least_great_level) return shot;
    return {event, assembled ? 1.9F : 1.3F, Spectacle::entrance, how};
}

Shot shot_of(const duel::Rules& rules, const Event& event, std::span<const Event> rest, const duel::View& after) {
    const bool own = event.seat == after.seat;
    Shot shot{event, plain_seconds(event, own)};
    // What one blow or one effect does is seen together.
    const bool more_falls = !rest.empty() && is_destruction(rest.front());
    if (more_falls && (is_destruction(event) || (event.what == Happened::damaged && !is_last_blow(event))))
        shot.seconds = event.cause == duel::Cause::battle ? 0 : 0.1F;
    switch (event.what) {
    case Happened::turn: return {event, banner_seconds, Spectacle::banner};
    case Happened::phase: return event.phase == duel::Phase::battle ? Shot{event, 0.6F, Spectacle::banner} : shot;
    case Happened::activated: return {event, own ? 0.9F : 1.9F, Spectacle::reveal};
    case Happened::moved: return shot_of_move(rules, shot, rest);
    case Happened::revealed: return !rest.empty() && is_material(rest.front()) ? Shot{event} : shot;
    case Happened::clashed:
        if (!rest.empty() && is_last_blow(rest.front())) return {event, 1.5F, Spectacle::finisher};
        return {event, 0.42F, Spectacle::strike};
    case Happened::rolled: return {event, chance_seconds, event.other_amount == 2 ? Spectacle::coin : Spectacle::die};
    case Happened::ended:
        return {.event = event,
                .seconds = 1.4F,
                .spectacle = Spectacle::verdict,
                .winner = after.table.outcome.value_or(duel::Outcome{}).winner};
    default: return shot;
    }
}

} // namespace

bool is_destruction(const Event& event) {
    return event.what == Happened::moved && event.how == duel::How::destroyed && duel::on_field(event.from);
}

bool is_last_blow(const Event& event) { return event.what == Happened::damaged && event.other_amount <= 0; }

std::vector<Shot> shots_for(const duel::Rules& rules, std::span<const Event> events, const duel::View& after) {
    std::vector<Shot> shots;
    shots.reserve(events.size());
    std::vector<Event> materials;
    for (std::size_t i = 0; i < events.size(); ++i) {
        shots.push_back(shot_of(rules, events[i], events.subspan(i + 1), after));
        if (is_material(events[i])) materials.push_back(events[i]);
        if (shots.back().spectacle == Spectacle::swirl) shots.back().materials = std::exchange(materials, {});
    }
    return shots;
}

std::vector<Shot> opening_shots(const duel::State& table, bool tossed) {
    std::vector<Shot> shots{{{Happened::shuffled}, tossed ? 0.4F : 0.8F}}; // while the cards are dealt
    if (tossed)
        shots.push_back({{.what = Happened::rolled, .seat = table.turn_player}, chance_seconds, Spectacle::toss});
    shots.push_back(
        {{.what = Happened::turn, .seat = table.turn_player, .amount = table.turn}, banner_seconds, Spectacle::banner});
    for (Shot& shot : shots) shot.is_news = false;
    return shots;
}

std::optional<Cue> cue_for(const Event& event) {
    switch (event.what) {
    case Happened::drew:
    case Happened::turned: return Cue::flip;
    case Happened::moved: return is_destruction(event) ? Cue::bump : Cue::place;
    case Happened::clashed: return Cue::hop;
    case Happened::activated:
    case Happened::healed: return Cue::foundation;
    case Happened::shuffled: return Cue::shuffle;
    case Happened::damaged: return Cue::bump;
    case Happened::negated: return Cue::undo;
    case Happened::rolled: return Cue::dice;
    case Happened::turn: return Cue::click;
    default: return std::nullopt;
    }
}

} // namespace baize::ui
