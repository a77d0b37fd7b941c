#pragma once

#include "core/games/duel/card.hpp"

namespace baize::editor {

// What the card form does unasked, so that a card stays playable from one choice to the next.

// Returns each key that other keys have left without effect to its default. The form hides those,
// so a fault in one could not be mended.
void prune(duel::Card& card);

// After a choice: gives what is now required a usual value.
void complete(duel::Card& card, const duel::Library& library);

// A fusion or ritual step may leave unsaid which monster it summons. The form needs a filter there to narrow down.
void spell_out_summons(duel::Card& card);
void abridge_summons(duel::Card& card);

// Alternatives keep their timing when the effect that gave it goes, or moves down among them.
void remove_effect(duel::Card& card, int index);
void move_effect_down(duel::Card& card, int index);

// Where a group of keys stands on a card.
struct KeyPlace {
    std::string path;
    std::string_view owner;     // the key of the group or list
    std::optional<duel::Op> op; // of the nearest operation around it
    int effect = 0;
    bool is_delayed = false; // among the steps of a `later`

    bool is_material() const { return owner == "materials"; }
    // The monster that a fusion or ritual step summons.
    bool is_summoned() const { return owner == "what" && op && takes_materials(*op); }
};

// Whether a key that applies is also of use there.
bool belongs(const KeyPlace& place, std::string_view key);
// Whether a word of a choice, or a card to name, can be right there.
bool suits(const duel::Card& card, const KeyPlace& place, std::string_view key, std::string_view word);
bool can_name(const duel::Card& card, const KeyPlace& place, const duel::Card& named);

// How many more materials a fusion monster has than it must.
int spare_materials(const duel::Card& card);

// An amount that counts this, which is the key of a source or "plus" for a plain number.
duel::Amount amount_from(std::string_view source);

} // namespace baize::editor
