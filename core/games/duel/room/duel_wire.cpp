#include "core/games/duel/room/duel_update.hpp"
#include "core/room/limits.hpp"

namespace baize::room {
namespace {

using duel::Happened;
using duel::Job;
using duel::most_pieces;
using duel::no_card;
using duel::unknown_face;
using duel::Zone;

constexpr int most_links = 1000;
constexpr Range both_seats{0, 1};
constexpr Range places{0, duel::most_zones - 1};
constexpr Range strengths{0, 999'999};
constexpr Names job_names =
    words<"none", "summon", "set", "hand_limit", "offer", "cost", "target", "procedure", "resolve">;
constexpr Names beat_names =
    words<"draw", "standby", "main1", "act", "to_battle", "to_main2", "to_end", "hand_limit", "next_turn",
          "finish_summon", "reach_target", "before_damage", "damage", "end_damage", "finish_attack">;
static_assert(job_names.size() == static_cast<std::size_t>(Job::resolve) + 1);
static_assert(beat_names.size() == static_cast<std::size_t>(duel::Beat::finish_attack) + 1);

bool names_a_link(Happened what) {
    return what == Happened::activated || what == Happened::resolving || what == Happened::fizzled;
}

bool needs_a_card(Happened what) {
    constexpr std::array without{Happened::turn,     Happened::phase,  Happened::shuffled,
                                 Happened::damaged,  Happened::healed, Happened::paid,
                                 Happened::modified, Happened::rolled, Happened::ended};
    return std::ranges::count(without, what) == 0;
}

bool needs_a_face(const duel::Event& event) {
    const bool lies_open = event.stance != duel::Stance::face_down;
    const bool moves = event.what == Happened::moved || event.what == Happened::drew || event.what == Happened::turned;
    return (moves && lies_open) || names_a_link(event.what) || event.what == Happened::revealed;
}

struct DuelCarrier {
    const duel::Rules& rules;
    std::vector<duel::Face>& faces; // by their number on the wire
    std::optional<Seat> seat;
    duel::State& table;

    void card(Wire& wire, std::string_view key, duel::CardId& id) const { wire.index(key, id, count_of(table.pieces)); }
    int number_of(duel::Face shown) const {
        if (shown == unknown_face) return -1;
        const int at = static_cast<int>(std::ranges::find(faces, shown) - faces.begin());
        if (at == count_of(faces)) faces.push_back(shown);
        return at;
    }
    void face(Wire& wire, std::string_view key, duel::Face& shown) const {
        int number = number_of(shown);
        wire.index(key, number, count_of(faces));
        shown = number < 0 ? unknown_face : faces[number];
    }
    void looping(Wire& wire) const {
        std::vector<int> numbers(table.looping.size());
        std::ranges::transform(table.looping, numbers.begin(), [&](duel::Face shown) { return number_of(shown); });
        wire.numbers("looping", numbers, {0, count_of(faces) - 1}, most_links);
        if (!wire.reading() || !wire.sound()) return;
        for (const int number : numbers) table.looping.push_back(faces[number]);
    }
    Range effects_of(duel::Face shown) const {
        return {0, shown == unknown_face ? 0 : count_of(rules.designs[shown].effects) - 1};
    }

    void ref(Wire& wire, duel::Ref& to) const {
        card(wire, "card", to.id);
        wire.number("stamp", to.stamp, counts);
    }
    void ref(Wire& wire, std::string_view key, duel::Ref& to) const {
        wire.group(key, [&](Wire& inner) { ref(inner, to); });
    }

    void cards(Wire& wire, std::string_view key, duel::CardList& list) const {
        std::vector<int> ids(list.begin(), list.end());
        wire.numbers(key, ids, {0, count_of(table.pieces) - 1}, count_of(table.pieces));
        list.clear();
        for (const int id : ids) list.push_back(id);
    }

    static void abilities(Wire& wire, duel::Abilities& in_force) {
        int bits = static_cast<int>(in_force.bits);
        wire.number("abilities", bits, counts);
        in_force.bits = static_cast<unsigned>(bits);
    }

    void piece(Wire& wire, duel::Piece& it) const {
        face(wire, "face", it.face);
        wire.number("owner", it.owner, both_seats);
        wire.number("controller", it.controller, both_seats, it.owner);
        wire.word_unless("zone", it.zone, Zone::deck);
        wire.flag("face_up", it.face_up);
        wire.flag("defence", it.defence);
        wire.flag("known", it.known);
        wire.flag("turned", it.turned);
        const int room = it.zone == Zone::monsters ? rules.zones.monsters
                         : it.zone == Zone::spells ? rules.zones.spells
                                                   : 1;
        wire.number("place", it.place, {0, room - 1});
        wire.number("stamp", it.stamp, counts);
        wire.number("arrived", it.arrived, counts);
        wire.number("attacks", it.attacks, counts);
        wire.number("tributes", it.tributes, {0, duel::most_zones});
        wire.number("counters", it.counters, counts);
        ref(wire, "host", it.host);
        wire.number("atk", it.atk, strengths);
        wire.number("def", it.def, strengths);
        wire.number("level", it.level, {0, duel::level_range.most});
        wire.number("extra_attacks", it.extra_attacks, counts);
        abilities(wire, it.abilities);
        wire.require("face", it.face != unknown_face || !(seat ? it.visible_to(*seat) : it.is_public()));
    }

    void side(Wire& wire, duel::Side& it) const {
        wire.number("life", it.life, strengths);
        wire.number("summons", it.summons, counts);
        abilities(wire, it.abilities);
        for (std::size_t zone = 0; zone < it.piles.size(); ++zone) cards(wire, names_of(Zone{})[zone], it.piles[zone]);
    }

    void link(Wire& wire, duel::Link& it, bool needs_face) const {
        ref(wire, "source", it.source);
        face(wire, "face", it.face);
        wire.require("face", !needs_face || (it.face != unknown_face && it.source.id != no_card));
        wire.number("effect", it.effect, needs_face ? effects_of(it.face) : Range{0, 0});
        wire.number("seat", it.seat, both_seats);
        const int steps = needs_face && wire.sound() ? count_of(effect_of(rules, it).steps) : 0;
        wire.number("later", it.later, {0, steps - 1});
        wire.list("targets", it.targets, most_pieces, [&](Wire& item, duel::Ref& target) {
            ref(item, target);
            item.require("card", target.id != no_card);
        });
        wire.flag("effect_negated", it.effect_negated);
        wire.flag("activation_negated", it.activation_negated);
    }

    void task(Wire& wire, duel::Task& it) const {
        wire.word("job", it.job, job_names);
        wire.require("job", it.job != Job::resolve || !table.chain.empty());
        wire.group("link", [&](Wire& inner) { link(inner, it.link, it.job >= Job::offer && it.job != Job::resolve); });
        wire.number("step", it.step, counts);
        wire.number("wanted", it.wanted, counts);
        wire.flag("may_stop", it.may_stop);
        cards(wire, "picked", it.picked);
        card(wire, "assembling", it.assembling);
    }

    void attack(Wire& wire, duel::Attack& it) const {
        ref(wire, "attacker", it.attacker);
        wire.require("attacker", it.attacker.id != no_card);
        ref(wire, "defender", it.defender);
        wire.flag("negated", it.negated);
        wire.word("step", it.step);
    }

    // Each card lies in the one pile that it says it does.
    bool piles_agree() const {
        std::vector<int> found(table.pieces.size());
        for (const Seat owner : {0, 1}) {
            for (std::size_t zone = 0; zone < table.sides[owner].piles.size(); ++zone) {
                for (const duel::CardId id : table.sides[owner].piles[zone]) {
                    const duel::Piece& it = table.pieces[id];
                    if (it.controller != owner || it.zone != static_cast<Zone>(zone) || found[id]++ > 0) return false;
                }
            }
        }
        return std::ranges::count(found, 0) == std::ranges::count(table.pieces, Zone::nowhere, &duel::Piece::zone);
    }

    void view(Wire& wire) const {
        wire.list("pieces", table.pieces, most_pieces, [&](Wire& item, duel::Piece& it) { piece(item, it); });
        wire.group("a", [&](Wire& inner) { side(inner, table.sides[0]); });
        wire.group("b", [&](Wire& inner) { side(inner, table.sides[1]); });
        wire.require("pieces", !wire.reading() || piles_agree());
        wire.number("turn", table.turn, {1, rules.turn.limit});
        wire.number("turn_player", table.turn_player, both_seats);
        wire.word("phase", table.phase);
        wire.word("next", table.next, beat_names);
        wire.word("prompt", table.prompt);
        wire.number("to_move", table.to_move, both_seats);
        wire.list("chain", table.chain, most_links, [&](Wire& item, duel::Link& it) { link(item, it, true); });
        wire.list("joining", table.joining, most_links, [&](Wire& item, duel::Link& it) { link(item, it, true); });
        wire.flag("resolving", table.resolving);
        wire.group("task", [&](Wire& inner) { task(inner, table.task); });
        wire.maybe("attack", table.attack, [&](Wire& inner, duel::Attack& it) { attack(inner, it); });
        wire.maybe("arriving", table.arriving, [&](Wire& inner, duel::Arriving& it) {
            ref(inner, it.card);
            inner.require("card", it.card.id != no_card);
            inner.word("how", it.how);
        });
        looping(wire);
        wire.maybe("outcome", table.outcome, [](Wire& inner, duel::Outcome& it) {
            inner.word("why", it.why);
            inner.number("winner", it.winner, both_seats);
        });
        wire.require("prompt", table.outcome || table.prompt != duel::Prompt::none);
        wire.require("attack", table.attack || table.prompt != duel::Prompt::replay);
    }

    void event(Wire& wire, duel::Event& it) const {
        wire.word("what", it.what);
        wire.number("seat", it.seat, both_seats);
        card(wire, "card", it.card);
        card(wire, "other", it.other);
        face(wire, "face", it.face);
        face(wire, "other_face", it.other_face);
        wire.number("amount", it.amount, names_a_link(it.what) ? Range{1, most_links} : amounts);
        wire.number("other_amount", it.other_amount, amounts);
        wire.number("effect", it.effect, names_a_link(it.what) ? effects_of(it.face) : Range{0, 0});
        wire.number("place", it.place, places);
        wire.word_unless("from", it.from, Zone::nowhere);
        wire.word_unless("to", it.to, Zone::nowhere);
        wire.word_unless("stance", it.stance, duel::Stance::attack);
        wire.word_unless("phase", it.phase, duel::Phase::draw);
        wire.word_unless("cause", it.cause, duel::Cause::rule);
        wire.word("how", it.how);
        wire.require("card", it.card != no_card || !needs_a_card(it.what));
        wire.require("other", it.other != no_card || (it.what != Happened::attached && it.what != Happened::targeted));
        wire.require("face", it.face != unknown_face || !needs_a_face(it));
        wire.require("how", it.how || (it.what != Happened::summoned && it.what != Happened::summoning));
    }

    bool is_playable(const duel::Move& move) const {
        if (move.card >= count_of(table.pieces) || move.target >= count_of(table.pieces)) return false;
        if (move.act == duel::Act::option && table.prompt == duel::Prompt::order)
            return move.effect < count_of(table.joining);
        if (move.act == duel::Act::option)
            return table.task.job == Job::offer && move.effect <= effects_of(table.task.link.face).most;
        if (move.card == no_card || move.act == duel::Act::choose) return true;
        const duel::Face shown = table.pieces[move.card].face;
        return shown != unknown_face && (move.act != duel::Act::activate || move.effect <= effects_of(shown).most);
    }
};

} // namespace

void carry_duel(Wire& wire, const duel::Rules& rules, std::vector<duel::Face>& shown, std::optional<Seat> seat,
                DuelUpdate& update) {
    const DuelCarrier carrier{rules, shown, seat, update.view.table};
    update.view.seat = seat.value_or(0);
    wire.group("view", [&](Wire& inner) { carrier.view(inner); });
    wire.list("events", update.events, most_events, [&](Wire& item, duel::Event& it) { carrier.event(item, it); });
    carry_choices<duel::Engine>(wire, update.choices, seat);
    for (const duel::Move& move : update.choices) wire.require("choices", carrier.is_playable(move));

    using Reason = std::pair<duel::CardId, duel::Refusal>;
    std::vector<Reason> idle(update.idle.begin(), update.idle.end());
    wire.list("idle", idle, most_pieces, [&](Wire& item, Reason& reason) {
        carrier.card(item, "card", reason.first);
        item.word("why", reason.second);
    });
    update.idle = {idle.begin(), idle.end()};
}

} // namespace baize::room
