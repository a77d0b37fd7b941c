#pragma once

#include "core/catalog/file_kind.hpp"
#include "core/games/duel/duel.hpp"

namespace baize {
class Words;
struct ChallengeSeries;
} // namespace baize

namespace baize::duel {

inline constexpr int most_rivals = 48;

// "Ahead" and "won" are from the rival's own side.
struct RivalLines {
    LocalText greeting, ahead, behind, won, lost;
    bool operator==(const RivalLines&) const = default;
};

struct Rival {
    std::string id;
    LocalText name;
    LocalText about;
    std::string portrait = "portraits/stranger.svg"; // relative to a rivals folder
    std::string deck;
    DeckList cards; // a deck of its own, in place of a named one
    Bot level = Bot::normal;
    int careless = 0;
    int thought = default_thought;
    std::string arena;
    RivalLines lines;

    // Within a content folder.
    std::string portrait_file() const { return std::string(name_of(Folder::rivals)) + "/" + portrait; }
    bool operator==(const Rival&) const = default;
};

// Named opponents, the easiest first.
struct Ladder {
    LocalText name;
    LocalText text;
    int order = 80;
    Colour colour = rgb(0xb5483a);
    std::string ruleset{engine_word};
    std::vector<Rival> rivals;
    bool operator==(const Ladder&) const = default;
};

void describe(Fields& fields, RivalLines& lines);
void describe(Fields& fields, Rival& rival);
void describe(Fields& fields, Ladder& ladder);
void check(const Ladder& ladder, Problems& problems);

FileKind ladder_files();
std::vector<ChallengeSeries> ladder_series(const Catalog& catalog, const Words& words);

// A rival where it stands. It points into the catalog.
struct Rung {
    std::string id; // "LADDER.RIVAL", which its slot and its stars go by
    const Ladder* ladder = nullptr;
    const Rival* rival = nullptr;
    int number = 1;
};

std::vector<Rung> rungs_of(const Catalog& catalog, const std::string& ladder_id);
// Of every ladder, in their order.
std::vector<Rung> all_rungs(const Catalog& catalog);
std::optional<Rung> find_rung(const Catalog& catalog, std::string_view id);

// Empty if the deck that it names has gone.
Deck deck_of(const Rival& rival, const Catalog& catalog);
// A person in the first seat, and that rival in the second.
Players against(const Rung& rung);
// What the rival, in the second seat, has to say of that table. Null while neither side is clearly ahead.
const LocalText* line_for(const Rival& rival, const Ruleset& ruleset, const State& table);

} // namespace baize::duel
