#pragma once

#include "app/games/duel/ui/duel_play.hpp"
#include "core/games/duel/arrangement.hpp"

namespace baize::ui {

// What the player is in the middle of. A gesture only ever picks among the listed moves.
struct DuelHand {
    std::optional<duel::Place> pointed; // by the pointer or the cursor, whichever moved last
    std::optional<duel::Place> cursor;
    duel::CardId chosen = duel::no_card; // its menu is open
    duel::CardId aiming = duel::no_card;
    std::optional<duel::Place> browsing; // a pile, spread out
    bool listing = false;                // the effects to choose among are on show
    int item = 0;                        // of the menu, the spread pile or that list, for the keys
    int slot = duel::any_place;          // where the chosen card was dropped

    struct Press {
        duel::Place place;
        Vec2 at;
        bool began_aiming = false;
        bool dragged = false;
        bool aims_by_dragging = false; // a click would have meant something else
    };
    std::optional<Press> press;
    duel::CardId carried = duel::no_card;

    // An attack that was made before the battle phase, and waits for it.
    std::optional<duel::Attack> intended;

    struct Refused {
        Message why;
        duel::CardId card = duel::no_card;
    };
    std::optional<Refused> refused; // this frame

    // Something is spread over the table, and takes the input.
    bool covers_table() const { return browsing || listing; }
    // Returns whether anything was held.
    bool let_go();
    // After the choices have changed: takes up whatever they ask for.
    void follow(const DuelPlay& play);
    void make(DuelPlay& play, duel::Move move);
    // Goes to battle first, if that is all that the attack lacks.
    void attack(DuelPlay& play, const duel::Move& move);
    // Makes the intended attack once it can be, or gives it up.
    void carry_on(DuelPlay& play);
    // As a click does.
    void touch(DuelPlay& play, duel::Place place);
    void touch_card(DuelPlay& play, duel::CardId card);
    // An entry of a card's menu.
    void pick(DuelPlay& play, duel::Move move);
};

// A card's moves, with one attack standing for all its targets.
std::vector<duel::Move> menu_for(const DuelPlay& play, duel::CardId card);
// The attack that pointing there would mean, legal or not.
std::optional<duel::Move> attack_on(const DuelPlay& play, duel::CardId attacker, duel::Place place);
// Whether it is legal, now or on going to battle.
bool can_attack(const DuelPlay& play, const duel::Move& attack);
// The printed zone that a card of the hand would take if it were dropped there. Null if the rules decide.
const duel::Lot* landing_zone(const DuelPlay& play, const duel::Arrangement& table, duel::CardId card, Vec2 pointer);
// Whether cards are being chosen, and some that are on offer or already picked lie in that pile.
bool is_picked_from(const DuelPlay& play, duel::Place pile);
// The places that invite a touch now.
std::vector<duel::Place> inviting(const DuelHand& hand, const DuelPlay& play);

void use_pointer(DuelHand& hand, DuelPlay& play, const duel::Arrangement& table, bool hovered);
void use_keyboard(DuelHand& hand, DuelPlay& play, const duel::Arrangement& table);

} // namespace baize::ui
