#include "core/games/duel/view.hpp"

#include "core/games/duel/referee/legality.hpp"

namespace baize::duel {
namespace {

// How well a face suits a hidden piece: 3 if it can lie nowhere else, 2 fully, 1 at a pinch, 0 not at all.
int suitability(const Rules& rules, const State& state, CardId id, Face face) {
    const Piece& piece = state.pieces[id];
    const Card& card = rules.card(face);
    if (piece.zone == Zone::spells || piece.zone == Zone::field_spell) {
        if (card.is_monster() || (card.subtype == Subtype::field) != (piece.zone == Zone::field_spell)) return 0;
        return 2;
    }
    if (card.is_fusion()) return piece.zone == Zone::hand ? 0 : 3;
    if (!card.is_monster()) return 0;
    const int tributes = piece.zone == Zone::monsters ? piece.tributes : state.task.wanted;
    return card.summon == Summoning::normal && rules.tributes_for(card.level) == tributes ? 2 : 1;
}

// On the field, or on its way there.
bool has_known_kind(const State& state, CardId id) {
    const Task& task = state.task;
    return on_field(state.pieces[id].zone) ||
           ((task.job == Job::summon || task.job == Job::set) && task.link.source.id == id);
}

void deal_extra_deck(const Rules& rules, State& state, Seat seat, std::vector<Face>& pool) {
    for (const CardId id : state.sides[seat][Zone::extra]) {
        if (state.pieces[id].face != unknown_face) continue;
        const auto fusion = std::ranges::find_if(pool, [&](Face face) { return rules.card(face).is_fusion(); });
        state.pieces[id].face = *fusion;
        pool.erase(fusion);
    }
}

} // namespace

View view_of(const Rules& rules, const State& state, Seat seat) {
    View view{seat, state};
    view.table.luck = 0;
    view.table.sides[other(seat)][Zone::hand].sort();
    CardList offered;
    if (state.to_move == seat && (state.prompt == Prompt::cards || state.prompt == Prompt::stance)) {
        offered = open_options(rules, state);
        for (const CardId id : state.task.picked) offered.push_back(id);
        if (state.task.assembling != no_card) offered.push_back(state.task.assembling);
    }
    for (CardId id = 0; id < count_of(state.pieces); ++id) {
        Piece& piece = view.table.pieces[id];
        if (piece.visible_to(seat) || (piece.zone == Zone::deck && offered.contains(id))) continue;
        view.unseen[piece.owner].push_back(piece.face);
        piece.face = unknown_face;
        piece.atk = piece.def = piece.level = 0;
    }
    for (std::vector<Face>& faces : view.unseen) std::ranges::sort(faces);
    return view;
}

State sample_from(const Rules& rules, const View& view, Rng& rng) {
    State state = view.table;
    state.luck = rng.next();
    std::array<std::vector<Face>, 2> pools = view.unseen;
    for (std::vector<Face>& pool : pools) rng.shuffle(pool);
    for (const Seat seat : {0, 1}) deal_extra_deck(rules, state, seat, pools[seat]);
    for (CardId id = 0; id < count_of(state.pieces); ++id) {
        Piece& piece = state.pieces[id];
        if (piece.face != unknown_face || !has_known_kind(state, id)) continue;
        std::vector<Face>& pool = pools[piece.owner];
        const auto best =
            std::ranges::max_element(pool, {}, [&](Face face) { return suitability(rules, state, id, face); });
        piece.face = *best;
        pool.erase(best);
        // Or the cards that were passed over would always end up together.
        rng.shuffle(pool);
    }
    for (Piece& piece : state.pieces) {
        if (piece.face != unknown_face) continue;
        piece.face = pools[piece.owner].back();
        pools[piece.owner].pop_back();
    }
    for (Piece& piece : state.pieces) {
        if (!on_field(piece.zone) || piece.face_up) continue;
        const Card& card = rules.card(piece.face);
        piece.atk = card.atk;
        piece.def = card.def;
        piece.level = card.level;
    }
    return state;
}

std::optional<Clash> expected_clash(const Rules& rules, const View& view, CardId attacker, CardId target) {
    const State& table = view.table;
    const Piece* defender = target == no_card ? nullptr : &table.pieces[target];
    if (!table.pieces[attacker].face_up || (defender && !defender->face_up)) return std::nullopt;
    return clash(rules, table, table.pieces[attacker], defender);
}

bool is_useful(const Rules& rules, const State& table, std::span<const Move> moves) {
    if (table.prompt != Prompt::response) return true;
    const Seat seat = table.to_move;
    const bool foes_turn = table.turn_player != seat;
    const bool battle =
        table.attack && (table.attack->step ? table.attack->step == BattleStep::before_damage : foes_turn);
    const bool foe_acted = table.chain.empty() ? foes_turn && (table.next == Beat::act || table.phase == Phase::end)
                                               : table.chain.back().seat != seat;
    return std::ranges::any_of(moves, [&](const Move& move) {
        if (move.act != Act::activate) return false;
        return battle || foe_acted || rules.designs[table.pieces[move.card].face].effects[move.effect].on.event;
    });
}

} // namespace baize::duel
