#include "core/games/duel/setup.hpp"

#include "core/games/duel/referee/referee.hpp"
#include "core/games/duel/referee/scope.hpp"

namespace baize::duel {
namespace {

Zone zone_for(const Card& card, Zone listed) {
    return listed == Zone::spells && card.subtype == Subtype::field ? Zone::field_spell : listed;
}

Piece& add_piece(const Rules& rules, State& state, Face face, Seat seat, Zone zone) {
    Piece piece{face, seat, seat, zone};
    if (on_field(zone)) piece.place = first_free_place(rules, state, seat, zone);
    state.sides[seat][zone].push_front(count_of(state.pieces));
    return state.pieces.emplace_back(piece);
}

void deal(const Referee& referee, const Deck& deck, Seat seat) {
    const Rules& rules = referee.rules;
    State& state = referee.state;
    std::vector<Face> faces;
    for (const DeckLine& line : deck.cards) faces.insert(faces.end(), line.copies, rules.face_of(line.card));
    std::ranges::sort(faces);
    const auto fusions = std::ranges::stable_partition(faces, [&](Face face) { return !rules.card(face).is_fusion(); });
    std::vector<Face> extra(fusions.begin(), fusions.end());
    faces.erase(fusions.begin(), fusions.end());
    referee.shuffle(faces);
    for (int i = 0; i < count_of(faces); ++i)
        add_piece(rules, state, faces[i], seat, i < rules.opening_hand ? Zone::hand : Zone::deck);
    state.sides[seat][Zone::hand].sort();
    // Or their ids would tell which is which.
    if (!extra.empty()) referee.shuffle(extra);
    for (const Face face : extra) add_piece(rules, state, face, seat, Zone::extra);
}

void place(const Rules& rules, State& state, const Board& board) {
    state.turn = board.turn;
    state.phase = board.phase;
    constexpr std::array beats{Beat::draw, Beat::standby, Beat::act, Beat::act, Beat::act, Beat::to_end};
    state.next = beats[static_cast<std::size_t>(board.phase)];
    for_each_placement(board, [&](const Placement& placed, Seat seat, Zone listed, const std::string& /*key*/) {
        const Face face = rules.face_of(placed.card);
        const Zone zone = zone_for(rules.card(face), listed);
        const bool lies_open = zone == Zone::monsters || zone == Zone::grave || !placed.host.empty();
        const Stance stance = placed.position.value_or(lies_open ? Stance::attack : Stance::face_down);
        Piece& piece = add_piece(rules, state, face, seat, zone);
        piece.face_up = zone == Zone::grave || zone == Zone::exile || (on_field(zone) && stance != Stance::face_down);
        piece.defence = zone == Zone::monsters && stance != Stance::attack;
        piece.known = placed.known && !piece.face_up;
        piece.arrived = placed.this_turn ? board.turn : 0;
        piece.counters = placed.counters;
        if (!placed.host.empty()) piece.host = {labelled(board, placed.host)};
        if (zone != Zone::deck) state.sides[seat][zone].sort();
    });
    for (const Seat seat : {0, 1}) state.sides[seat].life = board.sides[seat].life.value_or(rules.life);
}

bool can_lie_in(Zone zone, const Card& card) {
    if (on_field(zone)) return card.is_monster() == (zone == Zone::monsters);
    if (zone == Zone::grave || zone == Zone::exile) return !card.is_token();
    return !card.is_token() && card.is_fusion() == (zone == Zone::extra);
}

Problems check_board(const Board& board, const Ruleset& ruleset, const Library& library) {
    Problems problems;
    std::array<std::map<Zone, int>, 2> counts;
    std::array<int, 2> totals{};
    std::vector<Zone> zones;
    for_each_placement(board, [&](const Placement& /*placed*/, Seat /*seat*/, Zone zone, const std::string& /*key*/) {
        zones.push_back(zone);
    });
    for_each_placement(board, [&](const Placement& placed, Seat seat, Zone listed, const std::string& key) {
        const auto refuse = [&](std::string_view complaint, const std::string& what) {
            problems.push_back(problem_with(key, message(complaint, what)));
        };
        const auto found = library.find(placed.card);
        if (found == library.end()) return refuse("duel.problem.no_such_card", placed.card);
        const Card& card = found->second;
        const Zone zone = zone_for(card, listed);
        if (!can_lie_in(zone, card)) return refuse("duel.problem.misplaced", placed.card);
        const int room = zone == Zone::monsters      ? ruleset.zones.monsters
                         : zone == Zone::spells      ? ruleset.zones.spells
                         : zone == Zone::field_spell ? 1
                                                     : largest_deck;
        if (++counts[seat][zone] > room || ++totals[seat] > largest_deck)
            return refuse("duel.problem.no_room", placed.card);
        const CardId host = labelled(board, placed.host);
        if (!placed.host.empty() && (host == no_card || zones[host] != Zone::monsters || zone != Zone::spells)) {
            refuse("duel.problem.no_such_host", placed.host);
        }
    });
    return problems;
}

void gather(const Library& library, const std::string& id, Library& needed, Problems& problems) {
    const auto found = library.find(id);
    if (found == library.end() || !needed.insert(*found).second) return;
    check_card(found->second, id, problems);
    check_tokens(found->second, library, id, problems);
    for (const std::string& token : tokens_of(found->second)) gather(library, token, needed, problems);
}

} // namespace

void describe(Fields& fields, Placement& placement) {
    fields.text("card", placement.card).stands_alone = true;
    fields.text("as", placement.label);
    fields.choice("position", placement.position);
    fields.flag("this_turn", placement.this_turn);
    fields.flag("known", placement.known);
    fields.text("host", placement.host);
    fields.integer("counters", placement.counters, {0, most_counters});
}

void describe(Fields& fields, BoardSide& side) {
    fields.limit("life", side.life, {1, 99999}, "full");
    fields.list("monsters", side.monsters, {0, most_zones});
    fields.list("spells", side.spells, {0, most_zones + 1});
    fields.list("hand", side.hand, {0, largest_deck});
    fields.list("deck", side.deck, {0, largest_deck});
    fields.list("grave", side.grave, {0, largest_deck});
    fields.list("exile", side.exile, {0, largest_deck});
    fields.list("extra", side.extra, {0, largest_extra_deck});
}

void describe(Fields& fields, Board& board) {
    fields.integer("turn", board.turn, {1, 999});
    fields.choice("phase", board.phase);
    fields.group("a", board.sides[0]);
    fields.group("b", board.sides[1]);
}

void for_each_placement(const Board& board,
                        const std::function<void(const Placement&, Seat, Zone, const std::string&)>& visit) {
    for (const Seat seat : {0, 1}) {
        const BoardSide& side = board.sides[seat];
        const auto walk = [&](const std::vector<Placement>& list, Zone zone) {
            for (int i = 0; i < count_of(list); ++i)
                visit(list[i], seat, zone, item_path(seat == 0 ? "a" : "b", name_of(zone), i));
        };
        walk(side.monsters, Zone::monsters);
        walk(side.spells, Zone::spells);
        walk(side.hand, Zone::hand);
        walk(side.deck, Zone::deck);
        walk(side.grave, Zone::grave);
        walk(side.exile, Zone::exile);
        walk(side.extra, Zone::extra);
    }
}

CardId labelled(const Board& board, std::string_view label) {
    CardId found = no_card;
    CardId id = 0;
    for_each_placement(board, [&](const Placement& placed, Seat /*seat*/, Zone /*zone*/, const std::string& /*key*/) {
        if (found == no_card && (placed.label.empty() ? placed.card : placed.label) == label) found = id;
        ++id;
    });
    return found;
}

Result<Rules, Problems> make_rules(const Ruleset& ruleset, const Library& library, const Setup& setup) {
    Problems problems;
    Library needed;
    if (setup.board) {
        problems = check_board(*setup.board, ruleset, library);
        for_each_placement(*setup.board,
                           [&](const Placement& placed, Seat /*seat*/, Zone /*zone*/, const std::string& /*key*/) {
                               gather(library, placed.card, needed, problems);
                           });
    } else {
        for (const Seat seat : {0, 1}) {
            for (Problem problem : check_deck(setup.decks[seat], ruleset, library)) {
                problem.key = path_to(item_path("", "decks", seat), problem.key);
                problems.push_back(std::move(problem));
            }
            for (const DeckLine& line : setup.decks[seat].cards) gather(library, line.card, needed, problems);
        }
    }
    if (!problems.empty()) return problems;
    return Rules(ruleset, needed);
}

void lay_out(const Referee& referee, const Setup& setup) {
    const Rules& rules = referee.rules;
    State& state = referee.state;
    state.luck = setup.seed;
    if (setup.board) {
        place(rules, state, *setup.board);
    } else {
        state.turn_player = setup.first;
        // The first player's deck is shuffled first, so that swapping seats swaps nothing else.
        for (const Seat seat : {setup.first, other(setup.first)}) {
            state.sides[seat].life = rules.life;
            deal(referee, setup.decks[seat], seat);
        }
    }
    referee.settle();
}

State lay_out(const Rules& rules, const Setup& setup) {
    State state;
    lay_out({rules, state}, setup);
    return state;
}

} // namespace baize::duel
