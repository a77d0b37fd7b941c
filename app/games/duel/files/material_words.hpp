#pragma once

#include "core/games/duel/card.hpp"

namespace baize {

// Folded, and with plain spaces, however the cell was wrapped or pasted.
std::string material_word(std::string_view name);

// By the word of a name, and by id. A name that several cards have stands for "".
using IdsByWord = std::map<std::string, std::string, std::less<>>;

// Rather than prose: `[{ card = "coal-sprite" }, { tag = "tide" }]`.
bool is_material_list(std::string_view cell);

// As card lists write them: "Coal Sprite + 2 × Wick Mouse". The error names what is no one card.
Result<std::vector<duel::Selector>, Message> materials_named(std::string_view cell, const IdsByWord& ids);

} // namespace baize
