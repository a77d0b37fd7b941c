// What the profile and the midend ask of a race.

#include "core/data/write.hpp"
#include "core/games/race/race_kind.hpp"

namespace baize::race {

RecordsKey records_key(const std::string& id, const Rules& rules) {
    // Against a track as long, so that a key added to squares later, at its default, changes no mark.
    const Rules plain{.squares = std::vector<Square>(rules.squares.size())};
    return {id, hash_text(std::to_string(rules.finish()) + differences(write(essence_of(rules)), write(plain)))};
}

const GameKind& Race::kind() const { return race_kind(); }
RecordsKey Race::key() const { return records_key(ruleset_id_, rules()); }

std::optional<Seat> Race::own_seat() const {
    if (std::ranges::count(racers_, false, &Racer::bot) != 1) return std::nullopt;
    return static_cast<Seat>(std::ranges::find(racers_, false, &Racer::bot) - racers_.begin());
}

bool Race::begun() const {
    return std::ranges::any_of(match_.turns().all().subspan(1),
                               [&](const auto& turn) { return !racers_[turn.move.seat].bot; });
}

std::optional<GameResult> Race::completed(GameResult result, const Catalog& catalog) const {
    const auto& shipped = catalog.all<Rules>().shipped;
    result.engine = result.family = engine_word;
    result.as_shipped = shipped.contains(ruleset_id_) && essence_of(shipped.at(ruleset_id_)) == essence_of(rules());
    // Only the room knows which seat was this player's.
    if (result.slot.kind == SlotKind::room) return result;
    const auto person = std::ranges::find(racers_, false, &Racer::bot);
    if (person == racers_.end() || (!own_seat() && !status().over)) return std::nullopt;
    if (!own_seat()) result.slot = {SlotKind::screen, ruleset_id_};
    const auto seat = static_cast<Seat>(person - racers_.begin());
    result.outcome = outcome_for(seat, status());
    result.score = view().pieces[seat].square;
    const auto tally = [&](Fact fact) -> std::int64_t& { return result.tallies[std::string(name_of(fact))]; };
    tally(Fact::turns) = view().round;
    tally(Fact::players) = count_of(racers_);
    tally(Fact::catches) = tally(Fact::caught) = 0;
    for (const auto& turn : match_.turns().all()) {
        for (const Event& event : turn.events) {
            if (event.what == Happened::rolled && event.seat == seat) ++result.moves;
            if (event.what != Happened::caught) continue;
            if (event.seat == seat) ++tally(Fact::catches);
            if (event.other == seat) ++tally(Fact::caught);
        }
    }
    return result;
}

GameOrProblems Race::restarted(const Catalog& catalog, const std::string& ruleset_id) const {
    const auto* file = catalog.find<Rules>(ruleset_id);
    return any_game<Race>(under(ruleset_id, file ? *file : rules(), {}));
}

} // namespace baize::race
