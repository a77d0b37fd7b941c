#include "core/games/race/room/race_recorder.hpp"

#include "core/games/race/room/race_content.hpp"

namespace baize::room {
namespace {

bool stands_as(const race::Race& race, race::View view) {
    view.given_rolls = true;
    return race.view() == view;
}

} // namespace

void RaceRecorder::hear(const Update& update, const std::vector<std::string>& names) {
    if (!race_) {
        std::vector<race::Racer> racers(names.size());
        for (std::size_t seat = 0; seat < names.size(); ++seat)
            racers[seat] = {names[seat], update.seats[seat].name.empty()};
        race_.emplace(update.content->ruleset, update.content->as<RaceContent>()->rules, std::move(racers), 0, true);
    }
    const RaceUpdate& heard = *update.as<RaceUpdate>();
    std::vector<race::Move> moves;
    for (const race::Event& event : heard.events) {
        if (event.what == race::Happened::rolled) moves.push_back({event.seat, race::Act::roll, event.roll()});
        if (event.what == race::Happened::left) moves.push_back({event.seat, race::Act::leave});
    }
    // A fresh update also retells moves that were heard before.
    for (std::size_t count = update.fresh ? 0 : moves.size(); count <= moves.size(); ++count) {
        race::Race tried = *race_;
        const auto plays = [&](const race::Move& move) { return !tried.play(move, 0); };
        if (!std::ranges::all_of(std::span(moves).last(count), plays) || !stands_as(tried, heard.view)) continue;
        race_ = std::move(tried);
        return;
    }
}

} // namespace baize::room
