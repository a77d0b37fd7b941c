// The duel's shelf of the lobby.

#include "app/games/duel/ui/decks/deck_builder.hpp"
#include "app/games/duel/ui/duel_sheets.hpp"
#include "app/games/duel/ui/rivals/rival_sheets.hpp"
#include "core/games/duel/content/duel_kind.hpp"

namespace baize::ui {
namespace {

std::vector<std::string> cards_in(const duel::Scenario& scenario) {
    std::vector<std::string> cards;
    for (const duel::BoardSide& side : scenario.board.sides) {
        for (const auto* list : {&side.monsters, &side.hand, &side.spells})
            std::ranges::transform(*list, std::back_inserter(cards), &duel::Placement::card);
    }
    return cards;
}

} // namespace

std::vector<TileShelf> DuelFrontend::shelves(const Tiles& tiles) {
    const Words& words = around.words;
    const Catalog& catalog = around.content.catalog();
    TileShelf shelf = Frontend::shelves(tiles).front();
    const auto picture = [&](Tile& tile, const std::string& ruleset_id, std::vector<std::string> cards) {
        const auto* ruleset = catalog.find<duel::Ruleset>(ruleset_id);
        tile.is_slow_to_draw = true;
        tile.draw = [this, &frame = faces_.frame_for(ruleset ? *ruleset : duel::Ruleset()),
                     cards = std::move(cards)](Rect rect) { draw_miniature(frame, cards, rect); };
    };
    const std::string first_ruleset = shelf.tiles.empty() ? "" : shelf.tiles.front().id;
    for (Tile& tile : shelf.tiles) {
        std::vector<std::string> covers;
        for (const std::string& deck : decks_for(catalog, *catalog.find<duel::Ruleset>(tile.id)))
            covers.push_back(cover_of(*catalog.find<duel::Deck>(deck), all_cards(catalog)).id);
        picture(tile, tile.id, std::move(covers));
    }
    if (auto rivals = rivals_tile(around))
        shelf.tiles.insert(shelf.tiles.begin() + (shelf.tiles.empty() ? 0 : 1), *std::move(rivals));
    const auto scenario_tile = [&](const std::string& id, const std::string& name, const std::string& status,
                                   const std::string& shown) {
        const duel::Scenario& scenario = *catalog.find<duel::Scenario>(shown);
        shelf.tiles.push_back({id.empty() ? "puzzles" : id, name, status, [this, id] {
                                   if (!open_challenge(id)) show_puzzles();
                               }});
        picture(shelf.tiles.back(), scenario.ruleset, cards_in(scenario));
    };
    for (const std::string& id : scenarios_for(catalog, duel::Purpose::tutorial))
        scenario_tile(id, words.name(catalog.find<duel::Scenario>(id)->name),
                      words(is_solved(around.player, id) ? "duelling.tutorial_done" : "duelling.tutorial"), id);
    const std::vector<std::string> puzzles = scenarios_for(catalog, duel::Purpose::puzzle);
    const auto solved =
        std::ranges::count_if(puzzles, [&](const std::string& id) { return is_solved(around.player, id); });
    if (!puzzles.empty())
        scenario_tile("", words("duelling.puzzles"), words("duelling.puzzles_solved", solved, puzzles.size()),
                      puzzles.back());
    if (first_ruleset.empty()) return {shelf};
    std::vector<std::string> samples;
    for (const duel::Kind sort : {duel::Kind::spell, duel::Kind::monster, duel::Kind::trap}) {
        const auto card =
            std::ranges::find(all_cards(catalog), sort, [](const auto& each) { return each.second.kind; });
        if (card != all_cards(catalog).end()) samples.push_back(card->first);
    }
    shelf.tiles.push_back({"decks", words("decks.title"),
                           words("duelling.decks_tile", duel::count_playable(all_cards(catalog))),
                           [this] { build_decks({}); }});
    picture(shelf.tiles.back(), first_ruleset, std::move(samples));
    return {shelf};
}

// A few of its cards, between the two decks.
void DuelFrontend::draw_miniature(const CardFrame& frame, const std::vector<std::string>& ids, Rect rect) {
    const duel::Library& library = all_cards(around.content.catalog());
    std::vector<const duel::Card*> cards;
    for (const std::string& id : ids) {
        const auto card = library.find(id);
        if (card != library.end() && cards.size() < 3 && std::ranges::count(cards, &card->second) == 0)
            cards.push_back(&card->second);
    }
    const float height = std::floor(std::min(0.8F * rect.height(), 0.35F * rect.width()));
    const Vec2 size{std::round(height / card_aspect), height};
    const float last = to_float(count_of(cards) - 1) / 2;
    const auto place = [&](float across, float down) {
        return Rect::at(rect.centre() + Vec2{1.05F * across * size.x, down * (rect.height() - height)} - size * 0.5F,
                        size);
    };
    faces_.draw_back(frame, place(-last - 0.36F, -0.3F));
    faces_.draw_back(frame, place(last + 0.36F, 0.3F));
    for (int i = 0; i < count_of(cards); ++i) faces_.draw(*cards[i], frame, place(to_float(i) - last, 0));
}

} // namespace baize::ui
