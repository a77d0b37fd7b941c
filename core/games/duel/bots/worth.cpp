#include "core/games/duel/bots/worth.hpp"

#include "core/games/duel/referee/legality.hpp"

namespace baize::duel {
namespace {

// The last life points matter most.
int life_worth(int life) {
    if (life <= 0) return -6000;
    return (30 * std::min(life, 20'000) + 25 * std::min(life, 4000) + 35 * std::min(life, 1500)) / 100;
}

int body_worth(int atk, int def) {
    const int power = std::min(std::max(atk, def * 3 / 4), 4000);
    return 450 + power / 4 + power * power / 7000;
}

struct Fighter {
    int atk = 0;
    int def = 0;
    int worth = 0;
    int attacks = 0;
    bool defence = false;
    bool fallen = false;
    Abilities abilities;
};

struct Army {
    std::array<Fighter, 2 * most_zones + 1> fighters;
    int size = 0;
    int life = 0;

    std::span<Fighter> all() { return {fighters.data(), static_cast<std::size_t>(size)}; }
    void add(const Fighter& fighter) { fighters[size++] = fighter; }
};

int damage_through(const Fighter& attacker, const Fighter& defender) {
    if (!defender.defence) return attacker.atk - defender.atk;
    return attacker.abilities.has(Mod::pierce) ? attacker.atk - defender.def : 0;
}

// One attack, at the best target that the attacker beats. Returns the worth of what fell.
int strike(Fighter& attacker, Army& defenders) {
    Fighter* best = nullptr;
    int best_gain = 0;
    bool blocked = false;
    for (Fighter& defender : defenders.all()) {
        if (defender.fallen) continue;
        blocked = true;
        if (attacker.atk <= (defender.defence ? defender.def : defender.atk) ||
            defender.abilities.cannot(Deed::be_attacked))
            continue;
        const int gain =
            (defender.abilities.survives(Harm::battle) ? 0 : defender.worth) + damage_through(attacker, defender) / 3;
        if (gain > best_gain) std::tie(best, best_gain) = std::pair(&defender, gain);
    }
    const bool direct =
        (!blocked || attacker.abilities.has(Mod::direct_attack)) && !attacker.abilities.cannot(Deed::attack_directly);
    if (direct && (!best || attacker.atk >= defenders.life)) {
        --attacker.attacks;
        defenders.life -= attacker.atk;
        return 0;
    }
    if (!best) return 0;
    --attacker.attacks;
    defenders.life -= damage_through(attacker, *best);
    best->fallen = !best->abilities.survives(Harm::battle);
    return best->fallen ? best->worth : 0;
}

// What a battle phase would gain. The weakest go first, which saves the strongest for direct attacks.
int raid(Army& attackers, Army& defenders) {
    std::array<Fighter*, 2 * most_zones + 1> order{};
    int count = 0;
    for (Fighter& fighter : attackers.all()) {
        if (fighter.fallen || fighter.attacks <= 0) continue;
        int at = count++;
        for (; at > 0 && order[at - 1]->atk > fighter.atk; --at) order[at] = order[at - 1];
        order[at] = &fighter;
    }
    int gain = life_worth(defenders.life);
    for (int round = 0; round < 3; ++round) {
        for (int i = 0; i < count; ++i) gain += order[i]->attacks > 0 ? strike(*order[i], defenders) : 0;
    }
    return gain - life_worth(defenders.life);
}

int held_worth(const Rules& rules, const Card& card) {
    if (!card.is_monster()) return card.kind == Kind::trap ? 600 : card.stays() ? 450 : 650;
    if (card.summon != Summoning::normal) return card.summon == Summoning::ritual ? 350 : 500;
    const int tributes = rules.tributes_for(card.level);
    return tributes == 0 ? 350 + body_worth(card.atk, card.def) / 5 : tributes == 1 ? 450 : 300;
}

int laid_worth(const Design& design, const Piece& piece) {
    if (piece.face_up) return piece.host.id != no_card ? 330 : design.card.kind == Kind::trap ? 760 : 520;
    if (design.card.kind == Kind::trap) return 700;
    return design.has_response ? 680 : 300;
}

int cards_worth(const Rules& rules, const State& state, const Side& side) {
    int total = 8 * side[Zone::grave].size();
    for (const CardId id : side[Zone::hand]) total += held_worth(rules, rules.card(state.pieces[id].face));
    total -= 400 * std::max(side[Zone::hand].size() - rules.hand_limit.value_or(largest_deck), 0);
    for (const Zone zone : {Zone::spells, Zone::field_spell}) {
        for (const CardId id : side[zone]) total += laid_worth(rules.designs[state.pieces[id].face], state.pieces[id]);
    }
    if (rules.deck.lose_when_empty) total -= 500 * std::max(4 - side[Zone::deck].size(), 0);
    return total;
}

// A monster as it will stand on the next turn, and whose it will be.
std::pair<Fighter, Seat> settled(const Rules& rules, const State& state, CardId id) {
    const Piece& piece = state.pieces[id];
    const Design& design = rules.designs[piece.face];
    Fighter fighter{piece.atk, piece.def, 0, 1 + piece.extra_attacks, piece.defence, false, piece.abilities};
    Seat keeper = piece.controller;
    for (const Lasting& lasting : state.lastings) {
        if (lasting.card.id != id || (lasting.until != Until::turn_end && lasting.until != Until::battle_end)) continue;
        keeper = lasting.returns_to.value_or(keeper);
        fighter.abilities.bits &= ~lasting.change.abilities;
        if (lasting.change.mod == Mod::atk)
            fighter.atk = lasting.change.set ? design.card.atk : std::max(fighter.atk - lasting.change.add, 0);
        if (lasting.change.mod == Mod::def)
            fighter.def = lasting.change.set ? design.card.def : std::max(fighter.def - lasting.change.add, 0);
    }
    if (fighter.abilities.cannot(Deed::attack) || state.sides[keeper].abilities.cannot(Deed::attack))
        fighter.attacks = 0;
    fighter.worth = body_worth(fighter.attacks > 0 ? fighter.atk : fighter.atk / 2, fighter.def);
    if (design.card.is_token()) fighter.worth -= 200;
    if (!design.effects.empty() && !piece.abilities.has(Mod::silenced)) fighter.worth += 60;
    if (!piece.face_up) fighter.worth += (design.triggers & bit(Occasion::flipped)) != 0 ? 350 : 30;
    return {fighter, keeper};
}

} // namespace

int worth(const Rules& rules, const State& state, Seat seat, bool battle_over) {
    if (state.outcome)
        return !state.outcome->winner ? 0 : state.outcome->winner == seat ? worth_of_winning : -worth_of_winning;
    const Seat active = state.turn_player;
    const bool may_battle = !battle_over && state.phase <= Phase::battle && (state.turn > 1 || rules.turn.first_battle);
    std::array<Army, 2> now;
    std::array<Army, 2> next;
    std::array<Fighter*, most_zones> later_self{};
    std::array<int, 2> totals{};
    for (const Seat each : {0, 1}) {
        const Side& side = state.sides[each];
        now[each].life = next[each].life = side.life;
        totals[each] += life_worth(side.life) + cards_worth(rules, state, side);
        for (const CardId id : side[Zone::monsters]) {
            const Piece& piece = state.pieces[id];
            auto [fighter, keeper] = settled(rules, state, id);
            totals[keeper] += fighter.worth;
            next[keeper].add(fighter);
            if (each != active) later_self[now[each].size] = &next[keeper].all().back();
            // A passing change is wasted on the other player's turn until an attack meets it.
            if (active == seat)
                fighter = {piece.atk, piece.def, fighter.worth, 0, piece.defence, false, piece.abilities};
            fighter.attacks = check_attacker(state, id) ? 0 : 1 + piece.extra_attacks - piece.attacks;
            now[each].add(fighter);
        }
    }
    const Seat waiting = other(active);
    if (may_battle) {
        totals[active] += raid(now[active], now[waiting]) * (active == seat ? 85 : 70) / 100;
        for (int i = 0; i < now[waiting].size; ++i) later_self[i]->fallen = now[waiting].fighters[i].fallen;
    }
    // The other player will probably summon something before striking back.
    if (!state.sides[waiting][Zone::hand].empty()) next[waiting].add({rules.usual_atk, 0, 0, 1});
    if (now[waiting].life > 0) totals[waiting] += raid(next[waiting], next[active]) * 40 / 100;
    return totals[seat] - totals[other(seat)];
}

} // namespace baize::duel
