#include "core/games/duel/coach/foresight.hpp"

#include "core/games/duel/bots/judge.hpp"
#include "core/games/duel/referee/flow.hpp"

namespace baize::duel {
namespace {

constexpr int longest_course = 200; // moves

constexpr Names by_weight =
    words<"hint.negates", "hint.saves", "hint.spares", "hint.destroys", "hint.takes", "hint.removes", "hint.deals",
          "hint.summons", "hint.beats", "hint.strikes", "hint.fetches", "hint.draws", "hint.raises", "hint.lowers",
          "hint.heals", "hint.costs">;

// One imagined world, played on from a move.
class Course {
public:
    Course(const Rules& rules, const View& view, const State& world, const Move& move, const ShouldStop& stop)
        : rules_(rules), view_(view), judge_(rules, stop), state_(world) {
        make(move);
        read_events(move);
        read_strengths();
        if (move.act == Act::battle || move.act == Act::summon || move.act == Act::turn) read_attacks(move.card);
        std::ranges::sort(facts);
    }

    std::vector<Ground> facts; // each of one card at most
    int suffered = 0;

private:
    // Until someone is free to act, or the phase is over.
    void make(const Move& move) {
        const Referee referee{rules_, state_, &events_, true};
        const Phase phase = move.act == Act::battle ? Phase::battle : state_.phase;
        advance(referee, move);
        for (int made = 0; made < longest_course && !judge_.is_late(); ++made) {
            if (state_.outcome || state_.prompt == Prompt::action || state_.phase > phase ||
                state_.turn != view_.table.turn)
                return;
            advance(referee,
                    state_.prompt == Prompt::response ? Move{state_.to_move, Act::pass} : judge_.favourite(state_));
        }
    }

    // As the player sees it now. A token that is yet to come is nowhere.
    Piece seen(CardId id) const {
        return id >= 0 && id < count_of(view_.table.pieces) ? view_.table.pieces[id] : Piece();
    }
    void note(std::string_view key, Face face, int number = 0) { facts.push_back({key, {face}, number}); }
    void total(std::string_view key, int number) {
        if (number > 0) facts.push_back({key, {}, number});
    }

    void read_move(const Event& event) {
        const Piece piece = seen(event.card);
        const bool is_own = piece.controller == view_.seat;
        if (on_field(piece.zone) && on_field(event.from) && !on_field(event.to)) {
            if (!is_own) note(event.how == How::destroyed ? "hint.destroys" : "hint.removes", piece.face);
            const bool is_spent = piece.zone != Zone::monsters && event.how != How::destroyed;
            if (is_own && !is_spent && event.to != Zone::hand) note("hint.costs", piece.face);
        } else if (is_own && event.to == Zone::hand && piece.zone != Zone::nowhere) {
            note("hint.fetches", event.face);
        }
    }

    void read_events(const Move& move) {
        int dealt = 0;
        int healed = 0;
        int drawn = 0;
        for (const Event& event : events_) {
            const bool is_own = event.seat == view_.seat;
            if (event.what == Happened::turn) break;
            if (event.what == Happened::moved) read_move(event);
            if (event.what == Happened::damaged && is_own) suffered += event.amount;
            if (event.what == Happened::damaged && !is_own) dealt += event.amount;
            if (event.what == Happened::healed && is_own) healed += event.amount;
            if (event.what == Happened::drew && is_own) ++drawn;
            if (event.what == Happened::controlled && is_own) note("hint.takes", seen(event.card).face);
            if (event.what == Happened::negated && seen(event.card).controller != view_.seat)
                note("hint.negates", seen(event.card).face);
            if (event.what == Happened::summoned && is_own && (event.card != move.card || move.act == Act::choose))
                note("hint.summons", seen_by(event, view_.seat).face);
        }
        total("hint.deals", dealt);
        total("hint.heals", healed);
        total("hint.draws", drawn);
    }

    void read_strengths() {
        for (const Seat side : {0, 1}) {
            for (const CardId id : view_.table.sides[side][Zone::monsters]) {
                const Piece before = seen(id);
                const Piece& after = state_.pieces[id];
                if (!before.face_up || !after.face_up || after.stamp != before.stamp) continue;
                if (side == view_.seat && after.atk > before.atk) note("hint.raises", before.face, after.atk);
                if (side != view_.seat && after.atk < before.atk) note("hint.lowers", before.face, after.atk);
            }
        }
    }

    // The best attack that this monster, or with no card any monster, could go on to make.
    void read_attacks(CardId monster) {
        const Move to_battle{view_.seat, Act::battle};
        if (!check_move(rules_, state_, to_battle)) make(to_battle);
        if (state_.outcome || state_.to_move != view_.seat) return;
        std::vector<Move> moves;
        list_choices(rules_, state_, moves);
        std::optional<Ground> best;
        int most = -1;
        for (const Move& move : moves) {
            const bool is_direct = move.target == no_card;
            if (move.act != Act::attack || (monster != no_card && move.card != monster)) continue;
            if (!is_direct && !seen(move.target).face_up) continue;
            const Clash result =
                clash(rules_, state_, state_.pieces[move.card], is_direct ? nullptr : &state_.pieces[move.target]);
            const bool pays = is_direct ? result.damage_to_defender > 0 : result.defender_destroyed;
            const int prize = is_direct ? result.damage_to_defender : result.against;
            if (!pays || result.attacker_destroyed || prize <= most) continue;
            most = prize;
            best = is_direct ? Ground{"hint.strikes", {}, prize} : Ground{"hint.beats", {seen(move.target).face}};
        }
        if (best) facts.push_back(*best);
    }

    const Rules& rules_;
    const View& view_;
    Judge judge_;
    State state_;
    std::vector<Event> events_;
};

std::vector<Ground> without(const std::vector<Ground>& facts, const std::vector<Ground>& others) {
    std::vector<Ground> rest;
    std::ranges::set_difference(facts, others, std::back_inserter(rest));
    return rest;
}

std::vector<Ground> beyond(const Course& acting, const Course& passing) {
    std::vector<Ground> facts = without(acting.facts, passing.facts);
    for (const Ground& avoided : without(passing.facts, acting.facts)) {
        if (avoided.key == "hint.costs") facts.push_back({"hint.saves", avoided.cards});
    }
    if (passing.suffered > acting.suffered) facts.push_back({"hint.spares", {}, passing.suffered - acting.suffered});
    std::ranges::sort(facts);
    return facts;
}

bool takes_chances(const std::vector<Operation>& steps) {
    return std::ranges::any_of(steps, [](const Operation& step) {
        return step.op == Op::draw || step.op == Op::mill || step.op == Op::roll ||
               step.materials_from.has(Area::deck) || takes_chances(step.then);
    });
}

bool takes_chances(Effect effect) {
    bool found = takes_chances(effect.steps);
    for_each_selector(effect, "", [&](const Selector& selector, const std::string& /*path*/) {
        found = found || selector.pick == Pick::random || selector.looks_in(Area::deck);
    });
    return found;
}

} // namespace

std::vector<Ground> gains_of(const Rules& rules, const View& view, std::span<const State> worlds, const Move& move,
                             const ShouldStop& stop) {
    std::optional<std::vector<Ground>> common;
    for (const State& world : worlds) {
        if (check_move(rules, world, move)) continue;
        const Course acting(rules, view, world, move, stop);
        const std::vector<Ground> facts = world.prompt == Prompt::response
                                              ? beyond(acting, {rules, view, world, {view.seat, Act::pass}, stop})
                                              : acting.facts;
        common = common ? without(*common, without(*common, facts)) : facts;
    }
    std::vector<Ground> gains;
    for (const Ground& fact : common.value_or(gains)) {
        if (!gains.empty() && gains.back().key == fact.key && gains.back().number == fact.number) {
            std::ranges::copy(fact.cards, std::back_inserter(gains.back().cards));
        } else {
            gains.push_back(fact);
        }
    }
    std::ranges::stable_sort(gains, {}, [](const Ground& gain) { return std::ranges::find(by_weight, gain.key); });
    return gains;
}

bool is_all_in_the_open(const Rules& rules, const View& view) {
    return std::ranges::all_of(view.table.pieces, [&](const Piece& piece) {
        if (piece.zone == Zone::deck || piece.zone == Zone::nowhere) return true;
        if (piece.face == unknown_face) return false;
        return std::ranges::none_of(rules.designs[piece.face].effects,
                                    [](const Effect& effect) { return takes_chances(effect); });
    });
}

} // namespace baize::duel
