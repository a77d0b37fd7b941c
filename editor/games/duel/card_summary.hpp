#pragma once

#include "core/catalog/words.hpp"
#include "core/games/duel/card.hpp"
#include "widgets/kit.hpp"

namespace baize::editor {

// A duel card in words, for the editor's lists and the deck builder's.

// Tells monsters, spells and traps apart in lists.
Colour colour_of(duel::Kind kind);
// Fusion and ritual monsters stand out from the rest.
Colour colour_of(const duel::Card& card);
// On two lines if it needs them, and the row has room.
void draw_listed_name(Rect row, const std::string& name, Colour colour);

// "1800 / 1200" for a monster.
std::string numbers_of(const duel::Card& card);

// Its name, type line, numbers and generated text, as paragraphs.
void describe_card(const duel::Card& card, const duel::Library& library, const Words& words,
                   widgets::Font font = widgets::Font::body);

} // namespace baize::editor
