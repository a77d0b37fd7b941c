#include "app/games/duel/ui/duel_frontend.hpp"

#include "app/games/duel/ui/decks/deck_builder.hpp"
#include "app/games/duel/ui/duel_sheets.hpp"
#include "app/games/duel/ui/local_duel_screen.hpp"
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
constexpr Names first_movers = words<"own", "other", "toss">;

Value choices_of(const DuelOrder& order) {
    return Value::Table{{"own_deck", order.decks[0]},
                        {"other_deck", order.decks[1]},
                        {"opponent", order.opponent ? name_of(*order.opponent) : second_person},
                        {"first", first_movers[order.first.value_or(2)]}};
}

void take_choices(const Value& choices, DuelOrder& order) {
    order.decks = {text_at(choices, "own_deck"), text_at(choices, "other_deck")};
    const std::string opponent = text_at(choices, "opponent");
    if (named<Bot>(opponent) || opponent == second_person) order.opponent = named<Bot>(opponent);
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
        if (std::ranges::count(legal, order.decks[seat]) == 0) order.decks[seat] = legal[seat % legal.size()];
    }
    return order;
}

GameOrProblems DuelFrontend::deal(const DuelOrder& order, std::uint64_t seed) const {
    duel::Setup setup{seed, order.first.value_or(static_cast<Seat>(scramble(seed) % 2))};
    for (const Seat seat : {0, 1}) {
        const duel::Deck* deck = around.content.catalog().find<duel::Deck>(order.decks[seat]);
        if (!deck) return Problems{{order.ruleset_id, 1, "deck", message("duelling.no_decks")}};
        setup.decks[seat] = *deck;
    }
    return any_game(Duel::start(order.ruleset_id, order.ruleset, all_cards(around.content.catalog()), std::move(setup),
                                {{std::nullopt, order.opponent}}));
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
    around.player.remember_choice(path_to(kind.name, order.ruleset_id), choices_of(order));
    around.midend.offer(deal(order, around.player.world().random()));
}

void DuelFrontend::start_again(const Duel& duel, bool same_shuffle) {
    duel::Setup setup = duel.setup();
    if (!same_shuffle) {
        setup.seed = around.player.world().random();
        setup.first = duel::other(setup.first);
    }
    // A prepared board is no real duel.
    const auto slot = setup.board ? std::optional(Slot::playtest(duel.ruleset_id())) : std::nullopt;
    around.midend.offer(any_game(Duel::start(duel.ruleset_id(), duel.rules(), cards_of(duel.rules()), std::move(setup),
                                             {duel.players().bots})),
                        slot);
}

void DuelFrontend::restart() {
    const LocalDuel& play = around.midend.screen_as<LocalDuelScreen>()->play;
    if (!play.scenario()) return start_again(play.game(), true);
    const Slot& slot = play.sitting().slot;
    start_scenario(*play.scenario(), slot.kind == SlotKind::puzzle ? slot.name : "");
}

bool DuelFrontend::open_challenge(const std::string& id) {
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
