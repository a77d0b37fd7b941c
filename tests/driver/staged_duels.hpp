#pragma once

#include "tests/driver/duelling.hpp"

// Prepared boards with cards of their own, on which each of the table's prompts and spectacles comes about.
namespace baize::test {

enum class Staged : std::uint8_t { fusion, ritual, triggers, chain, attack, chance, finish };
Names names_of(Staged);

inline constexpr std::array all_staged{Staged::fusion, Staged::ritual, Staged::triggers, Staged::chain,
                                       Staged::attack, Staged::chance, Staged::finish};

duel::Scenario staged_scenario(Staged board);
void open_staged(Driver& d, Staged board);

using MakeMove = std::function<void(Driver&, duel::Move)>;
// Makes the viewer's moves that the board was prepared for.
void act_out(Driver& d, Staged board, const MakeMove& make = by_pointer);

// The first piece with that card's face.
duel::CardId piece_of(Driver& d, const std::string& card);

} // namespace baize::test
