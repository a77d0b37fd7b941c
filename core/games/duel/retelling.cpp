#include "core/games/duel/retelling.hpp"

namespace baize::duel {
namespace {

void show_face(const Rules& rules, Piece& piece, Face face) {
    piece.face = face;
    if (face == unknown_face) return;
    const Card& card = rules.card(face);
    piece.atk = card.atk;
    piece.def = card.def;
    piece.level = card.level;
}

void take_stance(Piece& piece, Stance stance) {
    piece.face_up = stance != Stance::face_down;
    piece.defence = piece.zone == Zone::monsters && stance != Stance::attack;
}

void carry(State& table, CardId id, Seat seat, Zone zone, int place) {
    Piece& piece = table.pieces[id];
    if (piece.zone != Zone::nowhere) table.sides[piece.controller][piece.zone].erase(id);
    if (zone != Zone::nowhere) table.sides[seat][zone].push_back(id);
    piece.controller = seat;
    piece.zone = zone;
    piece.place = place;
}

void take_strengths(State& table, const State& after, CardId id) {
    if (id == no_card || after.pieces[id].zone != Zone::monsters) return;
    table.pieces[id].atk = after.pieces[id].atk;
    table.pieces[id].def = after.pieces[id].def;
}

void keep_links(State& table, int count) {
    table.chain = chain_so_far(table);
    table.chain.resize(std::min(count, count_of(table.chain)));
    table.task = {};
}

} // namespace

std::vector<Link> chain_so_far(const State& table) {
    std::vector<Link> chain = table.chain;
    if (table.task.job == Job::cost || table.task.job == Job::target) chain.push_back(table.task.link);
    return chain;
}

void retell(const Rules& rules, View& shown, const Event& event, const View& after) {
    State& table = shown.table;
    // A token may be new.
    table.pieces.resize(after.table.pieces.size());
    table.prompt = Prompt::none;
    const CardId id = event.card;
    switch (event.what) {
    case Happened::turn:
        table.turn = event.amount;
        table.turn_player = event.seat;
        table.phase = Phase::draw;
        break;
    case Happened::phase:
        table.phase = event.phase;
        table.attack.reset();
        keep_links(table, 0);
        break;
    case Happened::moved:
    case Happened::drew: {
        carry(table, id, event.seat, event.to, event.place);
        Piece& piece = table.pieces[id];
        piece = {unknown_face, piece.owner, event.seat, event.to,    false,
                 false,        false,       false,      event.place, piece.stamp + 1};
        take_stance(piece, event.stance);
        show_face(rules, piece, event.to == Zone::deck ? unknown_face : event.face);
        break;
    }
    case Happened::turned:
    case Happened::revealed:
        if (event.what == Happened::turned) take_stance(table.pieces[id], event.stance);
        if (table.pieces[id].face == unknown_face) show_face(rules, table.pieces[id], event.face);
        break;
    case Happened::controlled: carry(table, id, event.seat, Zone::monsters, event.place); break;
    case Happened::activated:
        keep_links(table, event.amount - 1);
        table.chain.push_back({table.ref(id), event.face, event.effect, event.seat});
        table.resolving = false;
        break;
    case Happened::targeted:
        keep_links(table, count_of(table.chain) + 1);
        if (!table.chain.empty()) table.chain.back().targets.push_back(table.ref(id));
        break;
    case Happened::resolving:
    case Happened::fizzled:
        keep_links(table, event.amount);
        table.resolving = true;
        break;
    case Happened::attacked:
        table.attack = {table.ref(id), event.other == no_card ? Ref{} : table.ref(event.other)};
        break;
    case Happened::clashed:
        table.attack.reset();
        table.pieces[id].atk = event.amount;
        if (event.other == no_card) break;
        if (Piece& defender = table.pieces[event.other]; defender.defence) {
            defender.def = event.other_amount;
        } else {
            defender.atk = event.other_amount;
        }
        break;
    case Happened::negated:
        if (const auto link = std::find_if(table.chain.rbegin(), table.chain.rend(),
                                           [&](const Link& each) { return each.source.id == id; });
            link != table.chain.rend())
            link->effect_negated = true;
        break;
    case Happened::summoning:
    case Happened::summoned: take_strengths(table, after.table, id); break;
    case Happened::damaged:
    case Happened::healed:
    case Happened::paid: table.sides[event.seat].life = event.other_amount; break;
    case Happened::modified: take_strengths(table, after.table, id); break;
    case Happened::attached: take_strengths(table, after.table, event.other); break;
    case Happened::counters: table.pieces[id].counters = event.amount; break;
    default: break;
    }
}

} // namespace baize::duel
