#include "core/games/duel/designing/board_draft.hpp"

#include "core/games/duel/designing/summoners.hpp"

#include <tuple>

namespace baize::duel {
namespace {

constexpr std::array all_areas{Area::field, Area::hand, Area::deck, Area::grave, Area::exile, Area::extra};
constexpr int filler_deck = 10;
constexpr int life_step = 500;
constexpr int most_nudges = 40;

// A set trap or quick spell would answer the card that is being tried.
auto plainness(const Card& card) {
    return std::tuple(card.kind, card.subtype == Subtype::quick, card.summon != Summoning::normal,
                      !card.effects.empty(), card.level > 4);
}

bool includes(Who who, Seat from, Seat seat) { return who == Who::both || (who == Who::you) == (from == seat); }

Stance stance_of(const Placement& placed, const Card& card) {
    return placed.position.value_or(card.is_monster() ? Stance::attack : Stance::face_down);
}

bool lies_as_wanted(const Selector& filter, const Card& card, Stance stance) {
    const bool down = stance == Stance::face_down;
    if (filter.face ? down != (filter.face == Facing::down) : down && filter.reads_face()) return false;
    if (!filter.position) return true;
    return card.is_monster() && (filter.position == stance || (filter.position == Stance::defence && down));
}

std::optional<Stance> stance_for(const Selector& filter, const Card& card) {
    const std::array order = card.is_monster() ? std::array{Stance::attack, Stance::defence, Stance::face_down}
                                               : std::array{Stance::face_down, Stance::attack, Stance::attack};
    for (const Stance stance : order) {
        const bool possible = stance == Stance::face_down
                                  ? !card.is_token()
                                  : card.is_monster() || (card.stays() && card.subtype != Subtype::equip);
        if (possible && lies_as_wanted(filter, card, stance)) return stance;
    }
    return std::nullopt;
}

} // namespace

BoardDraft::BoardDraft(const Card& tried, const Ruleset& ruleset, const Library& library)
    : tried_(tried), ruleset_(ruleset), library_(library) {
    for (const auto& [id, card] : library) {
        if (id != tried.id && (card.is_monster() || ruleset.zones.spells > 0)) ranked_.push_back(&card);
    }
    std::ranges::stable_sort(ranked_, {}, [&](const Card* each) {
        const bool kin = std::ranges::any_of(tried.tags, [&](const Word& tag) { return each->has_tag(tag.text); });
        return std::pair(plainness(*each), !kin);
    });
}

const Card* BoardDraft::pick(const CardTest& test) const {
    const Card* best = nullptr;
    for (const Card* card : ranked_) {
        if (best && plainness(*card) != plainness(*best)) break;
        if (!test(*card)) continue;
        if (!uses_.contains(card)) return card;
        if (!best || uses_.at(card) < uses_.at(best)) best = card;
    }
    return best;
}

bool BoardDraft::can_lie_in(Area area, const Card& card) {
    if (area == Area::field) return true;
    if (area == Area::grave || area == Area::exile) return !card.is_token();
    return !card.is_token() && card.is_fusion() == (area == Area::extra);
}

std::vector<Placement>& BoardDraft::pile(Seat seat, Area area, bool monsters) {
    BoardSide& side = board_.sides[seat];
    const std::array piles{
        monsters ? &side.monsters : &side.spells, &side.hand, &side.deck, &side.grave, &side.exile, &side.extra};
    return *piles[static_cast<std::size_t>(area)];
}

Placement* BoardDraft::place(Seat seat, Area area, const Card& card, std::optional<Stance> stance) {
    std::vector<Placement>& cards = pile(seat, area, card.is_monster());
    int room = area == Area::extra ? largest_extra_deck : largest_deck;
    if (area == Area::field) room = card.is_monster() ? ruleset_.zones.monsters : ruleset_.zones.spells;
    const auto is_field_spell = [&](const Placement& each) { return library_.at(each.card).subtype == Subtype::field; };
    if (area == Area::field && card.subtype == Subtype::field && std::ranges::any_of(cards, is_field_spell)) room = 0;
    if (!can_lie_in(area, card) || count_of(cards) >= room || totals_[seat] == largest_deck) return nullptr;
    ++totals_[seat];
    ++uses_[&card];
    if (card.is_monster() && stance == Stance::face_down && !ruleset_.summon.setting) stance = Stance::defence;
    return &cards.emplace_back(Placement{.card = card.id, .position = area == Area::field ? stance : std::nullopt});
}

Placement* BoardDraft::place_once(Seat seat, Area area, const Card& card, std::optional<Stance> stance) {
    for (Placement& placed : pile(seat, area, card.is_monster())) {
        if (placed.card == card.id && (!stance || stance_of(placed, card) == stance)) return &placed;
    }
    return place(seat, area, card, stance);
}

std::vector<BoardDraft::Found> BoardDraft::find(const Selector& filter, Seat seat) {
    std::vector<Found> found;
    const auto search = [&](std::vector<Placement>& cards, Area area) {
        for (int i = 0; i < count_of(cards); ++i) {
            const Card& card = library_.at(cards[i].card);
            // Elsewhere it is waiting to be used itself.
            if (card.id == tried_.id && (filter.not_self || area != Area::field)) continue;
            if (filter.arrived && cards[i].this_turn != (filter.arrived == Arrival::this_turn)) continue;
            if (area == Area::field && !lies_as_wanted(filter, card, stance_of(cards[i], card))) continue;
            if (fits_as_printed(filter, card)) found.push_back({&cards, i});
        }
    };
    for (const Seat side : {0, 1}) {
        if (!includes(filter.side, seat, side)) continue;
        for (const Area area : all_areas) {
            if (filter.looks_in(area)) search(pile(side, area, true), area);
        }
        if (filter.looks_in(Area::field)) search(board_.sides[side].spells, Area::field);
    }
    return found;
}

int BoardDraft::count(const Selector& filter, Seat seat) { return count_of(find(filter, seat)); }

const Card* BoardDraft::add(const Selector& filter, Seat seat) {
    const Area area = filter.zone;
    const auto suits = [&](const Card& card) {
        return fits_as_printed(filter, card) && can_lie_in(area, card) &&
               (area != Area::field || stance_for(filter, card));
    };
    const Card* card = pick(suits);
    if (!card && suits(tried_)) card = &tried_;
    if (!card) return nullptr;
    Placement* placed = place(filter.side == Who::foe ? other(seat) : seat, area, *card, stance_for(filter, *card));
    if (!placed) return nullptr;
    placed->this_turn = filter.arrived == Arrival::this_turn;
    return card;
}

std::vector<BoardDraft::Found> BoardDraft::find_counted(const Selector& cards, const Card& source, Seat seat) {
    Selector filter = cards;
    if (cards.is == Subject::self) filter = {.is = Subject::filter, .side = Who::you, .card = source.id};
    return filter.is_filter() ? find(filter, seat) : std::vector<Found>();
}

void BoardDraft::add_counters(const Selector& cards, const Card& source, Seat seat, int counters) {
    if (cards.is == Subject::self && stance_for({.face = Facing::up}, source))
        place_once(seat, Area::field, source, Stance::attack);
    const std::vector<Found> found = find_counted(cards, source, seat);
    if (found.empty()) return;
    int& held = found.front().placed().counters;
    held = std::min(held + counters, most_counters);
}

int BoardDraft::measure(const Amount& amount, const Card& source, Seat seat) {
    std::int64_t sum = count_of(find_counted(amount.count, source, seat));
    for (const Found& each : find_counted(amount.counters, source, seat)) sum += each.placed().counters;
    for (const Seat side : {0, 1}) {
        if (amount.life && includes(*amount.life, seat, side)) sum += board_.sides[side].life.value_or(ruleset_.life);
    }
    return static_cast<int>(sum * amount.times / amount.divide + amount.plus);
}

bool BoardDraft::nudge(const Amount& amount, bool up, const Card& source, Seat seat) {
    up = up == (amount.times > 0);
    if (amount.life) {
        std::optional<int>& life = board_.sides[amount.life == Who::foe ? other(seat) : seat].life;
        const int next = life.value_or(ruleset_.life) + (up ? life_step : -life_step);
        if (next < 1 || next > 99999) return false;
        life = next;
        return true;
    }
    if (amount.counters.given() && up) add_counters(amount.counters, source, seat, 1);
    if (!amount.count.is_filter()) return amount.counters.given() && up;
    if (up) return add(amount.count, seat) != nullptr;
    const std::vector<Found> found = find(amount.count, seat);
    // A token can be tried nowhere else.
    if (found.empty() || (tried_.is_token() && found.back().placed().card == tried_.id)) return false;
    found.back().pile->erase(found.back().pile->begin() + found.back().index);
    return true;
}

void BoardDraft::satisfy(const Condition& condition, const Card& source, Seat seat) {
    for (const Amount* side : {&condition.left, &condition.right}) {
        if (side->roll || side->event_amount || side->stat) return;
    }
    using enum Comparison;
    const Comparison is = condition.is;
    for (int nudges = 0; nudges < most_nudges; ++nudges) {
        const int lead = measure(condition.left, source, seat) - measure(condition.right, source, seat);
        const EnumSet<Comparison> holding = lead < 0   ? EnumSet<Comparison>{unequal, less, at_most}
                                            : lead > 0 ? EnumSet<Comparison>{unequal, more, at_least}
                                                       : EnumSet<Comparison>{equal, at_most, at_least};
        if (holding.has(is)) return;
        const bool up = lead < 0 || (lead == 0 && is != less);
        if (!nudge(condition.left, up, source, seat) && !nudge(condition.right, !up, source, seat)) return;
    }
}

void BoardDraft::top_up(Seat seat, Area area, int wanted, const CardTest& preferred, std::optional<Stance> stance) {
    const auto is_filler = [](const Card& card) { return card.is_monster() && card.summon == Summoning::normal; };
    while (count_of(pile(seat, area, true)) < wanted) {
        const Card* card = pick([&](const Card& each) { return is_filler(each) && preferred(each); });
        if (!card) card = pick(is_filler);
        if (!card || !place(seat, area, *card, stance)) return;
    }
}

void BoardDraft::fill_up() {
    std::vector<int> strengths{0};
    for (const Card* card : ranked_) {
        if (card->is_monster() && plainness(*card) == plainness(*ranked_.front())) strengths.push_back(card->atk);
    }
    std::ranges::sort(strengths);
    const int middling = strengths[strengths.size() / 2];
    const auto is_weak = [&](const Card& card) { return card.atk <= middling; };
    const auto is_strong = [&](const Card& card) { return card.atk > middling; };

    // The opponent has one monster that is worth attacking with, and one that can be beaten.
    std::vector<Placement>& theirs = board_.sides[1].monsters;
    const bool threatens = std::ranges::any_of(theirs, [&](const Placement& placed) {
        const Card& card = library_.at(placed.card);
        return is_strong(card) && stance_of(placed, card) == Stance::attack;
    });
    if (!threatens) top_up(1, Area::field, count_of(theirs) + 1, is_strong);
    top_up(1, Area::field, 2, is_weak, Stance::face_down);
    const int tributes = tried_.is_monster() ? ruleset_.tributes_for(tried_.level) : 0;
    top_up(0, Area::field, std::max(std::min(2, ruleset_.zones.monsters - 1), tributes), is_weak);
    top_up(0, Area::hand, 3, is_weak);
    // Whatever the opponent has been given is what it should play.
    if (board_.sides[1].hand.empty()) top_up(1, Area::hand, 2, is_weak);
    for (const Seat seat : {0, 1}) {
        top_up(seat, Area::grave, 2, is_weak);
        std::vector<Placement>& deck = board_.sides[seat].deck;
        const int sought = count_of(deck);
        top_up(seat, Area::deck, sought + filler_deck, is_weak);
        // What is to be searched for must not be drawn first.
        std::ranges::rotate(deck, deck.begin() + sought);
        std::ranges::stable_partition(deck, [&](const Placement& placed) { return placed.card == on_top_; });
    }
}

} // namespace baize::duel
