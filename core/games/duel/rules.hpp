#pragma once

#include "core/games/duel/card.hpp"
#include "core/games/duel/ruleset.hpp"

namespace baize::duel {

// Which card a piece is: an index into `Rules::designs`.
using Face = int;
inline constexpr Face unknown_face = -1;

constexpr unsigned bit(auto word) { return 1U << static_cast<unsigned>(word); }

// What follows from one effect's words, and from its place on its card.
struct Traits {
    int head = 0; // alternatives share their head's limit, and only a head triggers
    EnumSet<Doing> doings;
    bool worth_playing_idle = false; // its card stays, for the sake of its other effects
    bool needs_materials = false;    // its first step is a fusion or ritual that cannot be declined
};

// Where a card can be when its player starts one of its effects.
enum class Post : std::uint8_t { hand, face_down, face_up, grave };

// A set of moments has a bit for each Occasion that can be answered, and these.
inline constexpr unsigned any_window = 1U << 30;
inline constexpr unsigned free_action = 1U << 31;

// A card, with what the engine would otherwise work out again at every move.
struct Design {
    // What is asked of every card at every step comes first, within one cache line.
    unsigned triggers = 0;             // a bit for each Occasion that one of its triggers waits for
    unsigned statics = 0;              // a bit for each Mod that its statics grant
    std::array<unsigned, 4> moments{}; // by Post: those at which its player might start an effect
    bool sets_stats = false;
    bool has_response = false; // an effect of speed 2 or 3

    Card card;
    std::vector<Effect> effects; // the card's own, then the playing of a spell or trap that states none
    std::vector<Traits> traits;  // of each of those

    unsigned moments_at(Post post) const { return moments[static_cast<std::size_t>(post)]; }
    // The index of the first effect that its player starts; past the last if there is none.
    int first_action() const;
    // So a move has to say which of them it means.
    bool has_several_actions() const;
};

// All that decides play: a ruleset, and the cards that can turn up.
struct Rules : Ruleset {
    Rules() = default;
    // The cards must have passed `check_card`, and include the tokens that they make.
    Rules(Ruleset ruleset, const Library& cards);

    std::vector<Design> designs; // in order of id
    unsigned triggers = 0;       // Occasions that any trigger waits for
    unsigned heeded = 0;         // those that one waits for where they befall another card, or none
    unsigned off_field_triggers = 0;
    unsigned answered = 0; // Occasions that any response names
    bool responses = false;
    bool hand_responses = false; // on the other player's turn
    unsigned hand_moments = 0;   // of all the designs together
    unsigned grave_moments = 0;
    bool statics_watch_battle = false;
    int usual_atk = 0; // of a monster that needs no tribute

    const Card& card(Face face) const { return designs[face].card; }
    // `unknown_face` if there is no such card.
    Face face_of(std::string_view id) const;
};

} // namespace baize::duel
