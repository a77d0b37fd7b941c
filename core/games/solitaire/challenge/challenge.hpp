#pragma once

// The files in `challenges/`.

#include "core/games/solitaire/solitaire_kind.hpp"
#include "core/profile/series.hpp"

namespace baize {

// A `Position` as people write it: each pile is a line of cards.
struct WrittenPosition {
    std::vector<std::string> tableau;
    std::string board;
    std::string stock;
    std::string waste;
    std::vector<std::string> reserve;
    std::string cells;
    std::vector<std::string> foundation;

    bool operator==(const WrittenPosition&) const = default;
};

WrittenPosition written(const Position& position);

struct Challenge {
    Terms terms;
    std::string ruleset;
    std::vector<std::string> changes; // "stock.draw=3"
    std::optional<int> seed;
    WrittenPosition position;
    int difficulty = 0;
    std::string solution;

    bool operator==(const Challenge&) const = default;
};

inline constexpr int last_challenge_seed = 2'000'000'000;
inline constexpr int longest_series = 60;

// A series, or one challenge by itself.
struct ChallengeFile {
    bool is_series = false;
    LocalText name;
    LocalText text;
    int order = 100;
    int opens_at = 0;
    Colour colour = rgb(0x2f7d5b);
    std::vector<Challenge> challenges{1};

    // What comes before a challenge's keys.
    std::string path_of(int index) const { return is_series ? "challenges." + std::to_string(index + 1) : ""; }
    bool operator==(const ChallengeFile&) const = default;
};

void describe(Fields& fields, WrittenPosition& position);
void describe(Fields& fields, Challenge& challenge);
void describe(Fields& fields, ChallengeFile& file);
void check(const Challenge& challenge, Problems& problems);
void check(const ChallengeFile& file, Problems& problems);

FileKind challenge_files();
// With only the keys that differ from their defaults.
Value brief_tree(const Challenge& challenge);
Value brief_tree(const ChallengeFile& file);

// It must have passed `check`. A shipped challenge keeps to the shipped rules, whatever overrides them.
Result<Solitaire, Problems> start_challenge(const Catalog& catalog, const Challenge& challenge, bool shipped);
// Under rules that already have its changes.
Result<Solitaire, Problems> start_challenge(Variant variant, const Challenge& challenge);

struct FiledChallenge {
    const Challenge& challenge;
    std::string file; // its id
    bool shipped;
};
// A lone challenge has its file's id, and those of a series add "-1", "-2", ...
std::string step_id(std::string_view series, int index);
std::optional<FiledChallenge> find_challenge(const Catalog& catalog, std::string_view id);

std::string line_text(const Solitaire& game, const std::vector<Gesture>& line);
bool is_solution(Solitaire game, std::string_view moves);

} // namespace baize
