#include "app/games/duel/ui/local_duel.hpp"

namespace baize::ui {
namespace {

using duel::Act;
using duel::Move;
using duel::Prompt;

// A bot takes this long over every response, or a quick pass would tell that its cards are useless.
constexpr float response_pause = 0.22F;
constexpr float action_pause = 0.25F;

// A moment at which a response is usual, judged only by what both players see.
bool invites_response(const duel::State& table) {
    if (!table.chain.empty()) return table.chain.back().seat != table.to_move;
    if (table.turn_player == table.to_move) return false;
    return table.attack ? !table.attack->step : table.next == duel::Beat::act || table.phase == duel::Phase::end;
}

void keep_public(duel::View& view, std::vector<duel::Event>& events) {
    for (duel::Event& event : events) event = seen_by(event, duel::other(view.seat));
    for (duel::Piece& piece : view.table.pieces) {
        if (!piece.is_public()) piece.face = duel::unknown_face;
    }
}

} // namespace

LocalDuel::LocalDuel(Sitting& sitting, std::optional<duel::Scenario> scenario, bool watching,
                     std::optional<duel::Rival> rival, Path rivals_portrait)
    : sitting_(sitting), scenario_(std::move(scenario)), rival_(std::move(rival)),
      rivals_portrait_(std::move(rivals_portrait)), watching_(watching), last_watched_(game().moves_made()),
      bots_rules_(std::make_shared<duel::Rules>(rules())) {
    if (watching) sitting_.as<duel::Duel>().seek(0);
    show_afresh(0);
    if (game().moves_made() == 0 && awaits_a_bot()) pause_ = 1.2F; // while the cards are dealt
}

duel::SeatNames LocalDuel::names(const Words& words) const {
    if (game().between_people()) return {words("duelling.player", 1), words("duelling.player", 2)};
    return {words("duelling.you"), rival_ ? words.name(rival_->name) : words("duelling.opponent")};
}

std::string LocalDuel::spoken_line(const Words& words) const {
    const LocalText* line = rival_ ? line_for(*rival_, rules(), view().table) : nullptr;
    return line ? words.name(*line) : "";
}

const duel::ScriptStep* LocalDuel::lesson() const {
    if (!is_for(duel::Purpose::tutorial)) return nullptr;
    for (const duel::ScriptStep& step : std::span(scenario_->steps).subspan(step_)) {
        if (!step.play.empty()) return &step;
    }
    return nullptr;
}

// The tutorial's next move, or a pass on the way to it. With neither, play is free.
std::optional<Move> LocalDuel::scripted() const {
    const duel::ScriptStep* step = lesson();
    if (!step) return std::nullopt;
    const auto move = scripted_move(*scenario_, game(), step->play);
    if (move && !game().check(*move)) return move;
    const Move pass{game().status().to_move, Act::pass};
    return game().check(pass) ? std::nullopt : std::optional(pass);
}

std::optional<duel::Refusal> LocalDuel::apply(const Move& move, Millis at) {
    const duel::ScriptStep* step = lesson();
    const bool taught = step && scripted_move(*scenario_, game(), step->play) == as_listed(move);
    const auto refusal = sitting_.as<duel::Duel>().play(move, at);
    if (taught && !refusal) step_ = static_cast<int>(step - scenario_->steps.data()) + 1;
    return refusal;
}

void LocalDuel::play(const Move& move) {
    [[maybe_unused]] const auto refusal = apply(move, sitting_.elapsed);
    assert(!refusal);
    unsaved_ = true;
    tell_last_move();
}

void LocalDuel::tell_last_move() {
    duel::View after = game().view(viewer());
    std::vector<duel::Event> events = game().last_events(viewer());
    if (shown_to_both_) keep_public(after, events);
    narrator().hear(rules(), std::move(after), events);
    changed();
}

void LocalDuel::jump_to(Seat seat) {
    std::vector<duel::Event> told;
    for (int number = 0; number <= game().moves_made(); ++number)
        std::ranges::copy(game().events(seat, number), std::back_inserter(told));
    narrator().jump(game().view(seat), std::move(told));
    shown_to_both_ = false;
}

// The one who is asked has to look at the screen, so it shows only what both know.
void LocalDuel::show_to_both() {
    std::vector<duel::Event> told = narrator().told();
    duel::View both = view();
    keep_public(both, told);
    narrator().jump(std::move(both), std::move(told));
    shown_to_both_ = true;
}

void LocalDuel::show_afresh(Seat seat) {
    jump_to(seat);
    changed();
}

void LocalDuel::changed() {
    expect(Awaits::itself);
    offer_taken_ = false;
    thought_.cancel();
    advice_.cancel();
    hint_.reset();
    const Prompt prompt = game().match().state().prompt;
    const bool bots_move = awaits_a_bot();
    pause_ = prompt == Prompt::response ? (bots_move ? response_pause : 0) : bots_move || watching_ ? action_pause : 0;
    if (bots_move && !watching_ && !stop_ && !scripted()) think();
}

bool LocalDuel::awaits_a_bot() const {
    const Status status = game().status();
    return !status.over && game().players().bots[status.to_move];
}

void LocalDuel::think() {
    const Seat seat = game().status().to_move;
    // Seeded by the move, so that undo cannot fish for another answer.
    const std::uint64_t seed = scramble(scramble(game().setup().seed) + game().moves_made());
    thought_.start([players = game().players(), rules = bots_rules_, view = game().view(seat),
                    moves = game().choices(seat), seed](const ShouldStop& stop) {
        Rng rng(seed);
        const Bot bot = duel::level_now(players.bots[view.seat].value(), players.careless, rng);
        return duel::choose(bot, *rules, view, moves, rng, players.thought, stop);
    });
}

void LocalDuel::ask_hint() {
    hint_is_news_ = hint_.has_value();
    if (hint_ || advice_.busy() || !can_hint()) return;
    const auto ambition = is_for(duel::Purpose::puzzle) ? duel::Ambition::win_this_turn : duel::Ambition::play_well;
    advice_.start([rules = bots_rules_, view = game().view(viewer()), moves = choices(),
                   ambition](const ShouldStop& stop) { return duel::hint_for(*rules, view, moves, ambition, stop); });
}

bool LocalDuel::take_hint_news() {
    auto answer = advice_.take();
    if (!answer) return std::exchange(hint_is_news_, false) && hint_;
    hint_ = std::move(answer);
    ++sitting_.conduct.hints;
    sitting_.conduct.assisted = true;
    unsaved_ = true;
    return true;
}

bool LocalDuel::asks(Seat seat) const {
    const duel::State& table = game().match().state();
    if (table.prompt != Prompt::response || responses_ == Responses::always || offer_taken_) return true;
    if (responses_ == Responses::never && !scenario_) return false;
    // The one at the screen must not learn from being left alone that the other has no answer.
    return game().is_worth_asking() || (game().between_people() && seat != at_screen_ && invites_response(table));
}

void LocalDuel::await(Awaits what) {
    if (awaits() == what) return;
    if (what == Awaits::offer) show_to_both();
    if (what != Awaits::viewer) return expect(what);
    const auto only = scripted();
    expect(what, only ? std::vector{*only} : game().choices(viewer()));
}

// The move that makes itself now. If there is none, it notes who is awaited.
std::optional<Move> LocalDuel::due_move() {
    const Status status = game().status();
    const Seat seat = status.to_move;
    const duel::State& table = game().match().state();
    const auto waits = [&](Awaits what) {
        await(what);
        return std::nullopt;
    };
    if (stop_) return waits(Awaits::edit);
    if (status.over || (is_for(duel::Purpose::puzzle) && table.turn > scenario_->board.turn))
        return waits(Awaits::nobody);

    const bool is_bot = game().players().bots[seat].has_value();
    const auto taught = scripted();
    if (taught && (is_bot || taught->act == Act::pass)) return taught;
    if (is_bot) return thought_.take();
    if (!taught && !asks(seat)) return Move{seat, Act::pass};
    if (!game().between_people() || (seat == at_screen_ && !shown_to_both_)) return waits(Awaits::viewer);
    const bool may_decline = table.prompt == Prompt::response && at_screen_ == duel::other(seat) && !offer_taken_;
    return waits(may_decline ? Awaits::offer : Awaits::hand_over);
}

void LocalDuel::advance(float dt, const Settings& settings) {
    responses_ = settings.play.responses;
    if (!watching_ && awaits() != Awaits::nobody) clock_.advance(sitting_, dt);
    if (!narrator().telling()) pause_ -= dt;
    // After a rest, `dt` is long; what has only just begun must not be skipped.
    narrator().advance(rules(), std::min(dt, 0.1F) * settings.display.animation_speed);
    while (!narrator().telling() && pause_ <= 0) {
        if (!watching_) {
            const auto move = due_move();
            if (!move) return;
            play(*move);
        } else if (!running_ || game().moves_made() == last_watched_) {
            return await(Awaits::resuming);
        } else {
            sitting_.as<duel::Duel>().seek(game().moves_made() + 1);
            tell_last_move();
        }
    }
}

std::optional<Message> LocalDuel::why_idle(duel::CardId card) const {
    if (awaits() != Awaits::viewer) return std::nullopt;
    const auto refusal = game().why_idle(viewer(), card);
    return refusal ? explain(*refusal) : message("duelling.follow_lesson");
}

Message LocalDuel::why_not(const Move& move) const {
    const auto refusal = game().check(move);
    return refusal ? explain(*refusal) : message("duelling.follow_lesson");
}

void LocalDuel::take_offer() {
    offer_taken_ = true;
    await(Awaits::hand_over);
}

void LocalDuel::decline_offer() { play({game().status().to_move, Act::pass}); }

void LocalDuel::hand_over() {
    at_screen_ = game().status().to_move;
    jump_to(*at_screen_);
    await(Awaits::itself);
}

void LocalDuel::concede() {
    play_on();
    play({viewer(), Act::concede});
}

bool LocalDuel::can_undo() const {
    if (watching_) return game().moves_made() > 0;
    return !game().between_people() && !sitting_.recorded && !is_for(duel::Purpose::tutorial) && !stop_ &&
           game().can_undo(viewer());
}

void LocalDuel::undo() {
    if (!can_undo()) return;
    if (watching_) return seek(game().moves_made() - 1);
    sitting_.as<duel::Duel>().undo(viewer());
    sitting_.conduct.assisted = true;
    ++sitting_.conduct.undos;
    unsaved_ = true;
    show_afresh(viewer());
}

void LocalDuel::run_replay(bool running) {
    if (running && game().moves_made() == last_watched_) seek(0);
    running_ = running;
    await(Awaits::itself);
}

void LocalDuel::seek(int moves) {
    running_ = false;
    sitting_.as<duel::Duel>().seek(std::clamp(moves, 0, last_watched_));
    show_afresh(viewer());
}

void LocalDuel::follow(duel::Duel fresh) {
    if (!stop_) {
        kept_ = game().match().script();
        kept_.resize(game().moves_made());
    }
    stop_.reset();
    step_ = 0;
    sitting_.as<duel::Duel>() = std::move(fresh);
    bots_rules_ = std::make_shared<duel::Rules>(rules());
    for (int i = 0; i < count_of(kept_) && !stop_; ++i) {
        if (const auto refusal = apply(*duel::parse_move(kept_[i].move), kept_[i].at))
            stop_ = {i + 1, explain(*refusal)};
    }
    unsaved_ = true;
    show_afresh(viewer());
    pause_ = 0;
}

void LocalDuel::play_on() {
    stop_.reset();
    changed();
}

} // namespace baize::ui
