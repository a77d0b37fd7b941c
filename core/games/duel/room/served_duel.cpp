#include "core/games/duel/bots/bots.hpp"
#include "core/games/duel/referee/flow.hpp"
#include "core/games/duel/room/duel_sight.hpp"
#include "core/room/served_engine.hpp"

namespace baize::room {
namespace {

class ServedDuel final : public ServedEngine<duel::Engine, 300> {
public:
    ServedDuel(const DuelContent& content, const Deal& deal)
        : ServedEngine(content.shared_from_this(), content.rules, deal) {
        lay_out(referee(nullptr),
                {deal.seed, deal.first, {duel::Deck{.cards = deal.decks[0]}, duel::Deck{.cards = deal.decks[1]}}});
        run_to_prompt(referee(&events_));
    }

    bool is_in_play(Seat /*seat*/) const override { return !state_.outcome; }
    std::string concession(Seat seat) const override { return duel::notate({seat, duel::Act::concede}); }

    std::string idle_move() const override {
        using duel::Act;
        const std::vector<duel::Move> moves = choices();
        // A monster that must attack forbids ending the turn.
        for (const Act act : {Act::pass, Act::no, Act::done, Act::end, Act::attack, Act::battle}) {
            if (const auto found = std::ranges::find(moves, act, &duel::Move::act); found != moves.end())
                return notate(*found);
        }
        return notate(moves.front());
    }

    Thinker thinker(Bot bot, std::uint64_t seed) const override {
        return [bot, seed, content = content_, view = view_of(rules_, state_, state_.to_move),
                moves = choices()](const ShouldStop& is_time_up) {
            Rng rng(seed);
            return notate(
                choose(bot, content->as<DuelContent>()->rules, view, moves, rng, duel::default_thought, is_time_up));
        };
    }

    std::shared_ptr<Sight> sight(std::optional<Seat> seat, bool fresh) const override {
        return std::make_shared<DuelUpdate>(sight_of(rules_, state_, events(fresh), seat));
    }

private:
    duel::Referee referee(std::vector<duel::Event>* happened) {
        return {.rules = rules_,
                .state = state_,
                .events = happened,
                .secret_luck = secret_luck_ ? &secret_luck_ : nullptr};
    }

    bool make(const duel::Move& move, std::vector<duel::Event>& happened) override {
        if (duel::check_move(rules_, state_, move)) return false;
        duel::advance(referee(&happened), move);
        return true;
    }

    duel::Move as_listed(const duel::Move& move) const override { return duel::as_listed(move); }

    std::vector<duel::Move> choices() const override {
        std::vector<duel::Move> moves = duel::Engine::moves(rules_, state_);
        std::erase_if(moves, [](const duel::Move& move) { return move.act == duel::Act::concede; });
        return moves;
    }
};

} // namespace

std::unique_ptr<ServedGame> DuelContent::start(const Deal& deal) const {
    return std::make_unique<ServedDuel>(*this, deal);
}

} // namespace baize::room
