#include "app/games/duel/ui/duel_frontend.hpp"

#include "app/games/duel/ui/decks/deck_builder.hpp"
#include "app/games/duel/ui/duel_sheets.hpp"
#include "app/games/duel/ui/local_duel_screen.hpp"
#include "app/games/duel/ui/rivals/rival_sheets.hpp"
#include "app/games/duel/ui/room/seen_duel_screen.hpp"
#include "app/ui/challenges/challenge_map.hpp"
#include "app/ui/file_actions.hpp"
#include "core/games/duel/content/duel_kind.hpp"

namespace baize::ui {
namespace {

using duel::Duel;

std::string text_at(const Value& table, std::string_view key) {
    const Value* value = table.find(key);
    return value && value->as<std::string>() ? *value->as<std::string>() : "";
}

constexpr std::string_view second_person = "person";
constexpr std::string_view any_rival = "rival";
constexpr Names first_movers = words<"own", "other", "toss">;

Value choices_of(const DuelOrder& order) {
    const std::string_view usual = order.opponent ? name_of(*order.opponent) : second_person;
    return Value::Table{{"own_deck", order.decks[0]},
                        {"other_deck", order.decks[1]},
                        {"opponent", order.rival == DuelOrder::at_random ? any_rival : usual},
                        {"first", first_movers[order.first.value_or(2)]}};
}

void take_choices(const Value& choices, DuelOrder& order) {
    order.decks = {text_at(choices, "own_deck"), text_at(choices, "other_deck")};
    const std::string opponent = text_at(choices, "opponent");
    if (named<Bot>(opponent) || opponent == second_person) order.opponent = named<Bot>(opponent);
    if (opponent == any_rival) order.rival = DuelOrder::at_random;
    for (const Seat seat : {0, 1}) {
        if (text_at(choices, "first") == first_movers[seat]) order.first = seat;
    }
}

} // namespace

DuelFrontend::DuelFrontend(const Surroundings& surroundings)
    : Frontend(duel_kind(), surroundings), faces_(around.textures, around.content), pages_(card_tools()),
      cards_(around, pages_) {
    around.documents.leave_to(cards_, Folder::cards);
}

editor::CardTools DuelFrontend::card_tools() {
    const auto draw_face = [this](const duel::Card& card, Rect rect) {
        const auto* ruleset = around.content.catalog().find<duel::Ruleset>(around.midend.ruleset_id());
        faces_.draw(card, faces_.frame_for(ruleset ? *ruleset : duel::Ruleset{}), rect);
    };
    return {.draw_face = draw_face,
            .hidden_picture = [this](const duel::Card& card) { return cards_.hidden_picture(card); },
            .new_card = [this] { cards_.new_card(); },
            .choose_art = [this] { cards_.choose_art(); },
            .try_card = [this] { trial_.begin(pages_.selected(around.content.catalog())); },
            .build_decks = [this] { build_decks({around.midend.ruleset_id()}); }};
}

void DuelFrontend::tend(float /*dt*/) {
    faces_.begin_frame();
    if (std::exchange(seen_revision_, around.content.revision()) == around.content.revision()) return;
    trial_.follow_edits();
    // Or each card that a duel names for the first time would have the fonts baked again.
    for (const auto& [id, card] : all_cards(around.content.catalog()))
        widgets::kit().need_glyphs(around.words.name(card.name));
}

std::unique_ptr<GameScreen> DuelFrontend::screen_for(Sitting& sitting, bool watching) {
    if (const auto* seen = dynamic_cast<const room::SeenDuel*>(sitting.game.get()))
        return std::make_unique<SeenDuelScreen>(around, faces_, *seen);
    const auto* puzzle = sitting.slot.kind == SlotKind::puzzle
                             ? around.content.catalog().find<duel::Scenario>(sitting.slot.name)
                             : nullptr;
    return std::make_unique<LocalDuelScreen>(*this, sitting, puzzle ? std::optional(*puzzle) : std::nullopt, watching);
}

DuelOrder DuelFrontend::usual_order(const std::string& ruleset_id, const duel::Ruleset& ruleset) const {
    DuelOrder order{ruleset_id, ruleset};
    take_choices(around.player.last_choice(path_to(kind.name, ruleset_id)), order);
    const std::vector<std::string> legal = decks_for(around.content.catalog(), ruleset);
    for (int seat = 0; seat < 2 && !legal.empty(); ++seat) {
        if (order.decks[seat] != DuelOrder::at_random && std::ranges::count(legal, order.decks[seat]) == 0)
            order.decks[seat] = legal[seat % legal.size()];
    }
    if (rivals_under(around.content.catalog(), ruleset_id).empty()) order.rival.clear();
    return order;
}

GameOrProblems DuelFrontend::deal(const DuelOrder& order, std::uint64_t seed) const {
    const Catalog& catalog = around.content.catalog();
    const auto first = order.is_on_ladder() ? std::nullopt : order.first;
    duel::Setup setup{seed, first.value_or(static_cast<Seat>(scramble(seed) % 2))};
    Rng rng(~seed);
    const std::vector<std::string> legal = decks_for(catalog, order.ruleset);
    for (const Seat seat : {0, 1}) {
        const bool is_drawn = order.decks[seat] == DuelOrder::at_random && !legal.empty();
        const duel::Deck* deck = catalog.find<duel::Deck>(is_drawn ? rng.pick(legal) : order.decks[seat]);
        if (!deck) return Problems{{order.ruleset_id, 1, "deck", message("duelling.no_decks")}};
        setup.decks[seat] = *deck;
    }
    const std::vector<duel::Rung> rungs = rivals_under(catalog, order.ruleset_id);
    const auto rung = order.rival == DuelOrder::at_random && !rungs.empty() ? std::optional(rng.pick(rungs))
                                                                            : duel::find_rung(catalog, order.rival);
    if (rung) setup.decks[1] = deck_of(*rung->rival, catalog);
    duel::Players players = rung ? against(*rung) : duel::Players{{std::nullopt, order.opponent}};
    players.tossed = !first;
    return any_game(
        Duel::start(order.ruleset_id, order.ruleset, all_cards(catalog), std::move(setup), std::move(players)));
}

Slot DuelFrontend::slot_on_ladder(const AnyGame& game, const std::string& rival) const {
    const Slot usual = around.midend.slot_for(game);
    return usual.kind == SlotKind::playtest ? usual : Slot{SlotKind::rival, rival};
}

GameOrProblems DuelFrontend::usual_game(const std::string& ruleset, std::uint64_t seed) {
    return deal(usual_order(ruleset, *around.content.catalog().find<duel::Ruleset>(ruleset)), seed);
}

void DuelFrontend::start(const std::string& ruleset) {
    const auto* rules = around.content.catalog().find<duel::Ruleset>(ruleset);
    if (const auto* open = around.midend.screen_as<LocalDuelScreen>(); open && !rules) rules = &open->play.rules();
    if (rules) around.overlays.push(start_sheet(*this, usual_order(ruleset, *rules)));
}

void DuelFrontend::start_as_ordered(const DuelOrder& order) {
    DuelOrder remembered = order;
    // A ladder chose this opponent, so the player's own choice stands.
    if (order.is_on_ladder()) remembered.rival = usual_order(order.ruleset_id, order.ruleset).rival;
    around.player.remember_choice(path_to(kind.name, order.ruleset_id), choices_of(remembered));
    GameOrProblems game = deal(order, around.player.world().random());
    const auto slot = game && order.is_on_ladder() ? std::optional(slot_on_ladder(**game, order.rival)) : std::nullopt;
    around.midend.offer(std::move(game), slot);
}

void DuelFrontend::retry(const AnyGame& past) {
    if (const auto* duel = dynamic_cast<const Duel*>(&past)) return start_again(*duel, true);
    start(past.ruleset_id());
}

void DuelFrontend::start_again(const Duel& duel, bool same_shuffle) {
    duel::Setup setup = duel.setup();
    if (!same_shuffle) {
        setup.seed = around.player.world().random();
        setup.first = duel::other(setup.first);
    }
    // A prepared board is no real duel.
    auto slot = setup.board ? std::optional(Slot::playtest(duel.ruleset_id())) : std::nullopt;
    const Sitting* open = around.midend.sitting();
    if (open && open->game.get() == &duel && open->slot.kind == SlotKind::rival)
        slot = slot_on_ladder(duel, open->slot.name);
    duel::Players players = duel.players();
    players.assisted = false;
    players.tossed = players.tossed && same_shuffle;
    around.midend.offer(any_game(Duel::start(duel.ruleset_id(), duel.rules(), cards_of(duel.rules()), std::move(setup),
                                             std::move(players))),
                        slot);
}

void DuelFrontend::restart() {
    const LocalDuel& play = around.midend.screen_as<LocalDuelScreen>()->play;
    if (!play.scenario()) return start_again(play.game(), true);
    const Slot& slot = play.sitting().slot;
    start_scenario(*play.scenario(), slot.kind == SlotKind::puzzle ? slot.name : "");
}

bool DuelFrontend::open_challenge(const std::string& id) {
    const auto rung = duel::find_rung(around.content.catalog(), id);
    if (const auto* ruleset = rung ? around.content.catalog().find<duel::Ruleset>(rung->ladder->ruleset) : nullptr) {
        if (around.midend.resume({SlotKind::rival, id})) return true;
        DuelOrder order = usual_order(rung->ladder->ruleset, *ruleset);
        order.rival = id;
        around.overlays.push(start_sheet(*this, std::move(order)));
        return true;
    }
    const auto* scenario = around.content.catalog().find<duel::Scenario>(id);
    if (!scenario || scenario->purpose == duel::Purpose::test) return false;
    if (scenario->purpose != duel::Purpose::puzzle || !around.midend.resume({SlotKind::puzzle, id}))
        start_scenario(*scenario, id);
    return true;
}

void DuelFrontend::show_puzzles() {
    const std::vector<std::string> ids = scenarios_for(around.content.catalog(), duel::Purpose::puzzle);
    if (!ids.empty()) around.overlays.push(challenge_map(around, Slot{SlotKind::puzzle, ids.front()}));
}

void DuelFrontend::start_scenario(const duel::Scenario& scenario, const std::string& id) {
    auto duel = any_game(set_up(around.content.catalog(), scenario));
    if (!duel) return around.toasts.warn(around.words(duel.error().front().what));
    const Slot slot = id.empty() ? Slot::playtest(scenario.ruleset) : Slot{SlotKind::puzzle, id};
    around.midend.begin_unasked(around.midend.sit_down(*std::move(duel), slot), [&](Sitting& sitting) {
        return std::make_unique<LocalDuelScreen>(*this, sitting, scenario, false);
    });
}

void DuelFrontend::build_decks(DeckRequest request) {
    request.export_pack = [this](const std::string& rules, const std::string& deck) {
        around.file_actions.export_pack(rules, {deck});
    };
    request.duel = [this](const std::string& rules, const std::string& deck) {
        const auto* ruleset = around.content.catalog().find<duel::Ruleset>(rules);
        if (!ruleset) return;
        // By way of the lobby, or an open editor would cover the duel.
        around.midend.close();
        around.overlays.clear();
        DuelOrder order = usual_order(rules, *ruleset);
        order.decks[0] = deck;
        around.overlays.push(start_sheet(*this, std::move(order)));
    };
    request.random = [this] { return around.player.world().random(); };
    around.overlays.push(deck_builder(around.content, faces_, around.toasts, std::move(request)));
}

} // namespace baize::ui
