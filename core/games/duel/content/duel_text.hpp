#pragma once

#include "core/catalog/words.hpp"
#include "core/games/duel/engine.hpp"

namespace baize::duel {

// A paragraph for each effect, and for what an equip card fits or how a monster is summoned.
// `library` gives the names of the cards that it mentions.
std::vector<std::string> rules_text(const Words& words, const Card& card, const Library& library);
std::string effect_text(const Words& words, const Effect& effect, const Library& library);
// "When this card is summoned, choose one:"
std::string choice_heading(const Words& words, const Effect& head, const Library& library);
// Its cost, target and steps without its timing: what tells it from the others in a choice.
std::string deeds_text(const Words& words, const Effect& effect, const Library& library);
std::string deeds_text(const Words& words, const Rules& rules, const Link& link, const Library& library);
// What a card's face says: its own text, or else its rules, or else its flavour. On the screen, own text that
// no effect stands behind is marked.
enum class Medium : std::uint8_t { screen, paper };
std::vector<std::string> face_text(const Words& words, const Card& card, const Library& library, Medium medium);
// The card's own text, with what play makes of it. Empty if it has none.
std::string own_text_note(const Words& words, const Card& card);

// "Level 4 monster · Ember", "Quick spell"
std::string type_line(const Words& words, const Card& card);

// What to call the two seats in the log.
using SeatNames = std::array<std::string, 2>;

// Nothing for events that another one already tells of. The event should have been through `seen_by`.
std::optional<std::string> log_line(const Words& words, const Rules& rules, const Event& event, const SeatNames& names);

// What the seat to move is being asked.
std::string prompt_text(const Words& words, const Rules& rules, const View& view);

// A label for a move's button.
std::string move_text(const Words& words, const Rules& rules, const View& view, const Move& move);

// Who won and why; for a loop, the cards in it. The duel must be over.
std::string outcome_text(const Words& words, const Rules& rules, const View& view, const SeatNames& names);

} // namespace baize::duel
