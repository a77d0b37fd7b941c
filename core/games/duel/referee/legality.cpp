#include "core/games/duel/referee/legality.hpp"

#include "core/games/duel/referee/triggers.hpp"

namespace baize::duel {
namespace {

Objection check_main_phase(const State& state) {
    if (state.prompt != Prompt::action) return Refusal::not_now;
    return state.in_main_phase() ? Objection() : Refusal::main_phase_only;
}

Objection check_from_hand(const Rules& rules, const State& state, const Move& move) {
    const Piece& piece = state.pieces[move.card];
    if (piece.zone != Zone::hand) return Refusal::wrong_place;
    const Card& card = rules.card(piece.face);
    const Side& side = state.sides[move.seat];
    const bool setting = move.act == Act::set;
    if (!setting && !card.is_monster()) return Refusal::not_a_monster;
    if (setting && !rules.summon.setting) return Refusal::no_setting;
    if (const Objection objection = check_main_phase(state)) return objection;
    if (side.abilities.cannot(setting ? Deed::set : Deed::summon)) return Refusal::forbidden;
    if (!card.is_monster()) {
        const bool room = card.subtype == Subtype::field || free_places(rules, state, move.seat, Zone::spells) > 0;
        return room ? Objection() : Refusal::no_room;
    }
    if (card.summon == Summoning::ritual) return Refusal::by_ritual;
    if (card.summon != Summoning::normal) return Refusal::special_only;
    if (state.phase == Phase::main2 && !rules.turn.main2_summon) return Refusal::not_in_main2;
    if (side.summons >= rules.summon.per_turn) return Refusal::summon_used;
    const int tributes = rules.tributes_for(card.level);
    if (tributes > 0)
        return tribute_options(state, move.seat).size() >= tributes ? Objection() : Refusal::too_few_tributes;
    return free_places(rules, state, move.seat, Zone::monsters) > 0 ? Objection() : Refusal::no_room;
}

Objection check_turn(const Rules& rules, const State& state, const Move& move) {
    const Piece& piece = state.pieces[move.card];
    const Abilities player = state.sides[move.seat].abilities;
    if (piece.zone != Zone::monsters) return Refusal::wrong_place;
    if (const Objection objection = check_main_phase(state)) return objection;
    if (state.phase == Phase::main2 && !rules.turn.main2_position) return Refusal::not_in_main2;
    if (piece.arrived == state.turn) return Refusal::just_arrived;
    if (piece.turned) return Refusal::already_turned;
    if (piece.attacks > 0) return Refusal::has_attacked;
    if (piece.abilities.cannot(Deed::change_position) || player.cannot(Deed::change_position))
        return Refusal::forbidden;
    return !piece.face_up && player.cannot(Deed::summon) ? Refusal::forbidden : Objection();
}

Objection check_attack_target(const State& state, CardId attacker, CardId target) {
    const Piece& piece = state.pieces[attacker];
    const CardList& foes = state.sides[other(piece.controller)][Zone::monsters];
    if (target != no_card) {
        if (!foes.contains(target)) return Refusal::bad_attack_target;
        return state.pieces[target].abilities.cannot(Deed::be_attacked) ? Refusal::forbidden : Objection();
    }
    if (!foes.empty() && !piece.abilities.has(Mod::direct_attack)) return Refusal::monsters_in_the_way;
    const bool barred = piece.abilities.cannot(Deed::attack_directly) ||
                        state.sides[piece.controller].abilities.cannot(Deed::attack_directly) ||
                        state.sides[other(piece.controller)].abilities.cannot(Deed::be_attacked);
    return barred ? Refusal::forbidden : Objection();
}

Objection check_fresh_attacker(const State& state, CardId id) {
    if (const Objection objection = check_attacker(state, id)) return objection;
    return state.pieces[id].attacks > state.pieces[id].extra_attacks ? Refusal::has_attacked : Objection();
}

Objection check_attack(const State& state, const Move& move) {
    if (state.prompt == Prompt::replay) {
        if (move.card != state.attack->attacker.id) return Refusal::not_now;
    } else {
        if (state.prompt != Prompt::action) return Refusal::not_now;
        if (state.phase != Phase::battle) return Refusal::battle_phase_only;
        if (const Objection objection = check_fresh_attacker(state, move.card)) return objection;
    }
    return check_attack_target(state, move.card, move.target);
}

bool owes_an_attack(const State& state) {
    const CardList& foes = state.sides[other(state.turn_player)][Zone::monsters];
    return std::ranges::any_of(state.sides[state.turn_player][Zone::monsters], [&](CardId id) {
        const auto is_open = [&](CardId target) { return !check_attack_target(state, id, target); };
        return state.pieces[id].abilities.has(Mod::must_attack) && !check_fresh_attacker(state, id) &&
               (is_open(no_card) || std::ranges::any_of(foes, is_open));
    });
}

Objection check_phase_change(const Rules& rules, const State& state, Act act) {
    if (state.prompt != Prompt::action) return Refusal::not_now;
    const bool may_battle = state.turn > 1 || rules.turn.first_battle;
    if (act == Act::battle) {
        if (state.phase != Phase::main1) return Refusal::not_now;
        return may_battle ? Objection() : Refusal::no_first_battle;
    }
    if (act == Act::main2 && state.phase != Phase::battle) {
        return state.phase == Phase::main1 ? Refusal::no_battle_no_main2 : Refusal::not_now;
    }
    return state.phase != Phase::main2 && may_battle && owes_an_attack(state) ? Refusal::must_attack : Objection();
}

bool can_stop(const Rules& rules, const State& state) {
    return state.task.may_stop || open_options(rules, state).empty();
}

std::vector<int> option_numbers(const Rules& rules, const State& state) {
    if (state.prompt == Prompt::order) return open_turns_in_line(rules, state);
    return open_alternatives(rules, state, state.task.link);
}

bool may_decline_options(const Rules& rules, const State& state) {
    return state.prompt == Prompt::option && is_optional(rules, state.task.link);
}

bool is_well_formed(const State& state, const Move& move) {
    const bool has_card = move.card >= 0 && move.card < count_of(state.pieces);
    const bool has_place = takes_place(move.act) && move.place >= 0 && move.place < most_zones;
    return (takes_card(move.act) ? has_card : move.card == no_card) &&
           (move.act == Act::attack || move.target == no_card) &&
           (move.act == Act::activate || move.act == Act::option || move.effect == 0) &&
           (has_place || move.place == any_place);
}

// The cards that might have an effect to start. Most windows have none, and this finds that out cheaply.
CardList cards_with_a_moment(const Rules& rules, const State& state) {
    unsigned now = state.prompt == Prompt::action ? free_action : any_window;
    for (const Happening& happening : state.answerable) now |= bit(happening.what);
    const Side& side = state.sides[state.to_move];
    CardList cards;
    const auto look_at = [&](const CardList& pile, Post hidden, Post open) {
        for (const CardId id : pile) {
            const Piece& piece = state.pieces[id];
            cards.push_back_if((rules.designs[piece.face].moments_at(piece.face_up ? open : hidden) & now) != 0, id);
        }
    };
    const bool reads_hand = state.to_move == state.turn_player ? (rules.hand_moments & now) != 0 : rules.hand_responses;
    if (reads_hand) look_at(side[Zone::hand], Post::hand, Post::hand);
    CardList fielded;
    side.add_field_to(fielded);
    look_at(fielded, Post::face_down, Post::face_up);
    if ((rules.grave_moments & now) != 0) look_at(side[Zone::grave], Post::grave, Post::grave);
    return cards;
}

// Calls `found` with each legal activation until it returns true.
bool find_activation(const Rules& rules, const State& state, const auto& found) {
    for (const CardId id : cards_with_a_moment(rules, state)) {
        Link link;
        const int effects = count_of(rules.designs[state.pieces[id].face].traits);
        for (int effect = 0; effect < effects; ++effect) {
            const Move move{state.to_move, Act::activate, id, no_card, effect};
            if (!check_activation(rules, state, move, link) && found(move)) return true;
        }
    }
    return false;
}

void list_attacks(const State& state, CardId id, std::vector<Move>& moves) {
    const auto offer = [&](CardId target) {
        if (!check_attack_target(state, id, target)) moves.push_back({state.to_move, Act::attack, id, target});
    };
    std::ranges::for_each(state.sides[other(state.to_move)][Zone::monsters], offer);
    offer(no_card);
}

void list_actions(const Rules& rules, const State& state, std::vector<Move>& moves) {
    const Seat seat = state.to_move;
    const Side& side = state.sides[seat];
    if (state.in_main_phase()) {
        for (const CardId id : side[Zone::hand]) {
            for (const Act act : {Act::summon, Act::set}) {
                if (!check_from_hand(rules, state, {seat, act, id})) moves.push_back({seat, act, id});
            }
        }
        for (const CardId id : side[Zone::monsters]) {
            if (!check_turn(rules, state, {seat, Act::turn, id})) moves.push_back({seat, Act::turn, id});
        }
    } else {
        for (const CardId id : side[Zone::monsters]) {
            if (state.phase == Phase::battle && !check_fresh_attacker(state, id)) list_attacks(state, id, moves);
        }
    }
    for (const Act act : {Act::battle, Act::main2, Act::end}) {
        if (!check_phase_change(rules, state, act)) moves.push_back({seat, act});
    }
}

} // namespace

Objection check_attacker(const State& state, CardId id) {
    const Piece& piece = state.pieces[id];
    if (piece.zone != Zone::monsters) return Refusal::wrong_place;
    if (piece.defence) return Refusal::in_defence;
    const bool barred =
        piece.abilities.cannot(Deed::attack) || state.sides[piece.controller].abilities.cannot(Deed::attack);
    return barred ? Refusal::forbidden : Objection();
}

Objection check_move(const Rules& rules, const State& state, const Move& move) {
    const auto only = [&](Prompt prompt) { return state.prompt == prompt ? Objection() : Refusal::not_now; };
    if (state.outcome) return Refusal::game_over;
    if (!is_well_formed(state, move)) return Refusal::not_a_choice;
    if (move.act == Act::concede) return move.seat == 0 || move.seat == 1 ? Objection() : Refusal::not_your_move;
    if (move.seat != state.to_move) return Refusal::not_your_move;
    if (takes_card(move.act) && move.act != Act::choose) {
        const Piece& piece = state.pieces[move.card];
        if (piece.controller != move.seat) return Refusal::not_your_card;
        if (piece.zone == Zone::extra) return Refusal::by_fusion;
        if (piece.zone == Zone::deck || piece.zone == Zone::nowhere) return Refusal::wrong_place;
    }
    Link link;
    switch (move.act) {
    case Act::summon:
    case Act::set: return check_from_hand(rules, state, move);
    case Act::turn: return check_turn(rules, state, move);
    case Act::activate: return check_activation(rules, state, move, link);
    case Act::attack: return check_attack(state, move);
    case Act::choose:
        if (state.prompt != Prompt::cards) return Refusal::not_now;
        return open_options(rules, state).contains(move.card) ? Objection() : Refusal::not_a_choice;
    case Act::done:
        if (state.prompt != Prompt::cards) return only(Prompt::replay);
        return can_stop(rules, state) ? Objection() : Refusal::choose_more;
    case Act::option:
        if (state.prompt != Prompt::option && state.prompt != Prompt::order) return Refusal::not_now;
        return std::ranges::count(option_numbers(rules, state), move.effect) > 0 ? Objection() : Refusal::not_a_choice;
    case Act::yes: return only(Prompt::confirm);
    case Act::no: return may_decline_options(rules, state) ? Objection() : only(Prompt::confirm);
    case Act::in_attack:
    case Act::in_defence: return only(Prompt::stance);
    case Act::pass: return only(Prompt::response);
    default: return check_phase_change(rules, state, move.act);
    }
}

void list_choices(const Rules& rules, const State& state, std::vector<Move>& moves) {
    const Seat seat = state.to_move;
    const auto add = [&](const Move& move) {
        moves.push_back(move);
        return false;
    };
    moves.clear();
    switch (state.prompt) {
    case Prompt::none: break;
    case Prompt::action:
        find_activation(rules, state, add);
        list_actions(rules, state, moves);
        break;
    case Prompt::response:
        find_activation(rules, state, add);
        add({seat, Act::pass});
        break;
    case Prompt::cards:
        for (const CardId id : open_options(rules, state)) add({seat, Act::choose, id});
        if (state.task.may_stop || moves.empty()) add({seat, Act::done});
        break;
    case Prompt::confirm: moves = {{seat, Act::yes}, {seat, Act::no}}; break;
    case Prompt::stance: moves = {{seat, Act::in_attack}, {seat, Act::in_defence}}; break;
    case Prompt::option:
    case Prompt::order:
        for (const int number : option_numbers(rules, state)) add({seat, Act::option, no_card, no_card, number});
        if (may_decline_options(rules, state)) add({seat, Act::no});
        break;
    case Prompt::replay:
        list_attacks(state, state.attack->attacker.id, moves);
        add({seat, Act::done});
        break;
    }
}

bool can_activate_any(const Rules& rules, const State& state) {
    return find_activation(rules, state, [](const Move& /*move*/) { return true; });
}

Objection why_idle(const Rules& rules, const State& state, Seat seat, CardId card) {
    std::vector<Move> moves;
    list_choices(rules, state, moves);
    if (state.to_move == seat && std::ranges::count(moves, card, &Move::card) > 0) return std::nullopt;
    if (state.prompt == Prompt::cards || card < 0 || card >= count_of(state.pieces)) {
        return check_move(rules, state, {seat, Act::choose, card});
    }
    // The refusal of what the player most likely meant to do.
    const Piece& piece = state.pieces[card];
    Move meant{seat, Act::activate, card};
    if (piece.controller != seat || !piece.visible_to(seat)) return check_move(rules, state, meant);
    const Design& design = rules.designs[piece.face];
    const bool acting = state.prompt != Prompt::response || !design.has_response;
    if (acting && piece.zone == Zone::hand && design.card.kind != Kind::spell) {
        meant.act = design.card.is_monster() ? Act::summon : Act::set;
    } else if (acting && piece.zone == Zone::monsters) {
        meant.act = state.phase == Phase::battle ? Act::attack : Act::turn;
    } else {
        meant.effect = design.first_action();
    }
    return check_move(rules, state, meant);
}

} // namespace baize::duel
