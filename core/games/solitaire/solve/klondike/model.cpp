#include "core/games/solitaire/solve/klondike/model.hpp"

#include "core/games/solitaire/solve/key_table.hpp"
#include "core/games/solitaire/solve/piles/basic_rules.hpp"

namespace baize::solver::klondike {

using namespace piles;

bool applies(const CompiledRules& given, const State& state) {
    const auto rules = basic_form(given);
    if (!rules) return false;
    const BasicRules::Tableau& tableau = rules->tableau;
    const bool runs_lift =
        tableau.lift == Lift::run || (tableau.lift == Lift::suit_run && tableau.build == Build::same_suit);
    const auto shows_one_run = [&](int column) {
        const auto breaks = [&](const Piece& under, const Piece& over) {
            return under.face_up && !(over.face_up && holds(cards_over(given[column], {}, under.card), over.card));
        };
        return std::ranges::adjacent_find(state[column], breaks) == state[column].end();
    };
    const bool plain = tableau.only_descends() && tableau.empty != Fill::reserve_or_waste && state.base == ace &&
                       rules->reserve.cards == 0;
    return plain && rules->deck.packs == 1 && rules->deck.suits == 4 && runs_lift && tableau.build != Build::any_suit &&
           rules->cells.count == 0 && rules->foundations.collect == Collect::cards &&
           (rules->stock.deal_to == DealTo::waste || state.stock().empty()) &&
           std::ranges::all_of(state.indices(Area::tableau), shows_one_run);
}

Model::Model(const CompiledRules& rules, const State& state)
    : rules_(rules), alternates_(rules.tableau.front().build == Build::alternate),
      deck_(bits_below(4 * rules.deck.ranks)) {
    if (rules.tableau.front().empty == Fill::any) fillers_ = deck_;
    if (rules.tableau.front().empty == Fill::highest) fillers_ = deck_ & ~(deck_ >> 4);
    for (int size = 0; size < pack_size; size += rules.stock.draw) every_draw_ |= bit(size);

    for (const int index : state.indices(Area::tableau)) {
        const Pile column = state[index];
        int beneath = -1;
        for (int depth = 0; depth < count_of(column); ++depth) {
            const int card = number_of(column[depth].card);
            beneath_[card] = static_cast<std::int16_t>(std::exchange(beneath, card));
            depth_[card] = static_cast<std::int16_t>(depth);
            if (column[depth].face_up) break;
            start_.hidden |= bit(card);
        }
        if (column.empty() || (depth_[beneath] == 0 && has(fillers_, beneath))) {
            ++start_.spaces;
        } else {
            start_.pinned |= bit(beneath);
        }
    }
    for (const Piece& piece : state.all_in(Area::foundation)) start_.home |= bit(number_of(piece.card));
    const auto add_to_talon = [&](const Piece& piece) {
        drawn_by_[number_of(piece.card)] = start_.talon |= bit(number_of(piece.card));
    };
    std::ranges::for_each(state.waste(), add_to_talon);
    std::for_each(state.stock().rbegin(), state.stock().rend(), add_to_talon);
    start_.talon_size = size_of(start_.talon);
    start_.waste_size = count_of(state.waste());
    start_.recycled = state.recycled;
}

int Model::number_of(Card card) const {
    const bool second_pair = is_red(card.suit) != (alternates_ && card.rank % 2 == 0);
    return 4 * (card.rank - 1) + (second_pair ? 2 : 0) + (card.suit >= Suit::hearts ? 1 : 0);
}

Card Model::card_numbered(int number) const {
    Card card = card_of(number / 4 + 1, Suit::clubs);
    while (number_of(card) != number) card.suit = static_cast<Suit>(static_cast<int>(card.suit) + 1);
    return card;
}

Mask Model::within_reach(const Situation& table, Mask cards) const {
    const bool may_recycle = !rules_.stock.recycles || table.recycled < *rules_.stock.recycles;
    if (rules_.stock.draw == 1 && may_recycle) return cards;
    const Mask sizes = waste_sizes_ahead(table) | (may_recycle ? every_draw_ : 0);
    Mask reached = 0;
    for (const int card : Each{cards}) reached |= (sizes >> place_in_talon(table, card) & 1) << card;
    return reached;
}

Options Model::options(const Situation& table) const {
    const Mask loose_cards = loose(table);
    const Mask showing = loose_cards | table.pinned;
    const Mask parents = counted(showing);
    const Mask wanted = counted(loose_cards) << 4;
    // A loose card that is short of a parent takes up a space.
    const bool has_space = table.spaces > 0 && table.spaces > size_of(wanted & ~parents);
    const Mask bare = either(parents & ~wanted);
    const Mask placeable = bare >> 4 | (has_space ? fillers_ : 0);
    const Mask uncovered = showing & (bare | (has_space ? fillers_ << 4 : 0));
    const Mask next_home = (successors(table.home) | 15) & ~table.home;
    const Mask drawable = within_reach(table, table.talon & (placeable | next_home));

    Options options{(table.pinned | drawable) & placeable, (uncovered | drawable) & next_home};
    if (rules_.foundations.front().take_back) {
        const Mask tops = table.home & ~across(table.home >> 4);
        options.swings = (options.to_home & loose_cards) | (tops & placeable & ~safe(table.home));
        options.to_home &= ~loose_cards;
    }
    return options;
}

// Whatever could come to lie on a safe card, or on that, can go home instead.
Mask Model::safe(Mask home) const {
    if (!has_twins()) return deck_;
    const Mask pairs = across((home & home >> 1 & first_twins) * 3);
    const Mask children_can_go = pairs << 8 | bits_below(8);
    return alternates_ ? children_can_go & (pairs << 12 | bits_below(12)) : children_can_go;
}

std::optional<Advance> Model::safe_advance(const Situation& table, const Options& options) const {
    const Mask cards = options.to_home & safe(table.home);
    if ((cards & ~table.talon) != 0) return Advance{lowest(cards & ~table.talon), true};
    // Under other rules, taking a card from the talon changes which others can be reached.
    if (cards == 0 || rules_.stock.draw > 1 || !recycles_freely(table)) return std::nullopt;
    int nearest = lowest(cards);
    for (const int card : Each{cards & (cards - 1)}) {
        if (distance_in_talon(table, card) < distance_in_talon(table, nearest)) nearest = card;
    }
    return Advance{nearest, true};
}

void Model::lift(Situation& table, Advance move) const {
    const Mask card = bit(move.card);
    if ((table.talon & card) != 0) {
        const int place = place_in_talon(table, move.card);
        if (rules_.stock.recycles && !has(waste_sizes_ahead(table), place)) ++table.recycled;
        table.waste_size = place - 1;
        --table.talon_size;
        table.talon ^= card;
    } else if ((table.pinned & card) != 0) {
        table.pinned ^= card;
        if (depth_[move.card] == 0) ++table.spaces;
    }
    if (move.to_home) table.home |= card;
}

void Model::turn_up_beneath(Situation& table, int card) const {
    const int next = beneath_[card];
    if (next < 0) return;
    table.hidden ^= bit(next);
    if (depth_[next] == 0 && has(fillers_, next)) {
        ++table.spaces;
    } else {
        table.pinned |= bit(next);
    }
}

std::uint64_t Model::key(const Situation& table) const {
    const bool freely = recycles_freely(table);
    // A waste that drawing from the start would bring about is then no different from none.
    const bool in_step = freely && has(every_draw_ | bit(table.talon_size), table.waste_size);
    const auto waste = static_cast<Mask>(in_step ? 0 : table.waste_size);
    const auto recycled = static_cast<Mask>(freely ? 0 : table.recycled + 1);
    return scramble(scramble(table.unmoved() | recycled << pack_size) + (table.home | waste << pack_size));
}

std::vector<Swing> swings_from(const Model& model, Situation table) {
    std::vector<Swing> swings{{table.home}};
    KeyTable<> met(megabytes);
    met.insert(scramble(table.home));
    for (int i = 0; i < count_of(swings); ++i) {
        table.home = swings[i].home;
        for (const int card : Each{model.options(table).swings}) {
            if (met.insert(scramble(table.home ^ bit(card))).second) swings.push_back({table.home ^ bit(card), i});
        }
    }
    return swings;
}

} // namespace baize::solver::klondike
