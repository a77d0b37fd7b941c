#include "core/profile/result.hpp"

namespace baize {

Names names_of(SlotKind /*kind*/) {
    return words<"game", "daily", "playtest", "puzzle", "challenge", "rival", "room", "screen">;
}
Names names_of(Outcome /*outcome*/) { return words<"won", "abandoned", "lost", "drawn">; }
Names names_of(Fact /*fact*/) {
    return words<"seconds", "moves", "score", "hints", "undos", "recycles", "longest_run", "turns", "life", "opponent",
                 "players", "catches", "caught">;
}

std::optional<Date> Slot::date() const { return kind == SlotKind::daily ? parse_date(name) : std::nullopt; }

std::optional<std::int64_t> fact_of(const GameResult& result, Fact fact) {
    switch (fact) {
    case Fact::seconds: return result.elapsed / 1000;
    case Fact::moves: return result.moves;
    case Fact::score: return result.score;
    case Fact::hints: return result.conduct.hints;
    case Fact::undos: return result.conduct.undos;
    default: break;
    }
    const auto tally = result.tallies.find(name_of(fact));
    return tally == result.tallies.end() ? std::nullopt : std::optional(tally->second);
}

} // namespace baize
