#include "app/games/duel/ui/decks/deck_builder.hpp"
#include "app/games/duel/ui/duel_sheets.hpp"
#include "app/games/duel/ui/rivals/rival_sheets.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr std::array<std::optional<Bot>, 4> opponents{Bot::easy, Bot::normal, Bot::hard, std::nullopt};

class StartSheet {
public:
    StartSheet(DuelFrontend& frontend, DuelOrder order)
        : content_(frontend.around.content), words_(content_.words()), faces_(frontend.faces()), frontend_(frontend),
          order_(std::move(order)) {}

    bool operator()() {
        const auto rung = duel::find_rung(content_.catalog(), order_.rival);
        if (order_.is_on_ladder() && !rung) return false;
        const Sheet sheet("new duel", words_.name(rung ? rung->rival->name : order_.ruleset.name), 720);
        if (std::exchange(revision_, content_.revision()) != content_.revision()) list_decks();
        if (decks_.empty()) {
            paragraph(words_("duelling.no_decks"), {Font::body, palette::danger});
        } else if (rung) {
            const std::string caption =
                words_("rivals.rung", rung->number, rung->ladder->rivals.size(), words_.name(rung->rival->about));
            show_rival(frontend_.around, *rung->rival, caption, rung->rival->lines.greeting);
            gap(4);
            choose_decks(rung->rival);
        } else {
            choose_decks(nullptr);
            choose_players();
        }
        gap(2);
        const std::string_view chosen =
            button_row({{"duel.cancel", {words_("dialog.cancel")}},
                        {"duel.decks", {words_("decks.title"), Icon::cards}},
                        {"duel.start", {words_("duelling.start"), Icon::play, Emphasis::primary, !decks_.empty()}}});
        if (chosen == "duel.start") frontend_.start_as_ordered(order_);
        if (chosen == "duel.decks") build_decks();
        return (chosen.empty() || chosen == "duel.decks") && !sheet.dismissed();
    }

private:
    // The deck that the builder is left on becomes the player's, if it is legal here.
    void build_decks() {
        const auto take = [this](const std::string& /*ruleset*/, const std::string& deck) {
            list_decks();
            if (std::ranges::count(decks_, deck, &Option::id) > 0) order_.decks[0] = deck;
        };
        frontend_.build_decks({.ruleset = order_.ruleset_id, .deck = order_.decks[0], .closed = take});
    }

    void list_decks() {
        decks_.clear();
        for (const std::string& id : decks_for(content_.catalog(), order_.ruleset))
            decks_.push_back({id, words_.name(content_.catalog().find<duel::Deck>(id)->name)});
        if (decks_.size() > 1) decks_.push_back({std::string(DuelOrder::at_random), words_("rivals.random_deck")});
        has_rivals_ = !rivals_under(content_.catalog(), order_.ruleset_id).empty();
        for (std::string& deck : order_.decks) {
            if (!decks_.empty() && std::ranges::count(decks_, deck, &Option::id) == 0) deck = decks_.front().id;
        }
    }

    std::string seat_name(Seat seat) const {
        if (!order_.opponent && order_.rival.empty()) return words_("duelling.player", seat + 1);
        return words_(seat == 0 ? "duelling.you" : "duelling.opponent");
    }

    std::string about(const duel::Deck* deck) const {
        return deck ? words_.name(deck->about) : words_("rivals.drawn_deck");
    }

    // Null for a deck that is yet to be drawn.
    void show_deck(const duel::Deck* deck, Rect cover, Rect text) {
        const CardFrame& frame = faces_.frame_for(order_.ruleset);
        if (!deck || !deck->about.empty()) draw_wrapped(text, about(deck), note);
        if (!deck || !check_deck(*deck, order_.ruleset, all_cards(content_.catalog())).empty())
            return faces_.draw_back(frame, cover);
        faces_.draw(cover_of(*deck, all_cards(content_.catalog())), frame, cover);
    }

    void choose_decks(const duel::Rival* rival) {
        const Catalog& catalog = content_.catalog();
        const Vec2 corner = vec(ImGui::GetCursorScreenPos());
        const Vec2 cover = px(95, 133);
        const float width = std::floor((room_across() - px(20)) / 2);
        const float beside = width - cover.x - px(12);
        // As tall as any deck needs, so that nothing moves as they are tried.
        float height = cover.y;
        for (const Option& option : decks_)
            height =
                std::max(height, px(62) + text_size(about(catalog.find<duel::Deck>(option.id)), Font::small, beside).y);

        for (const Seat seat : {0, 1}) {
            const Rect column = Rect::at(corner + Vec2{to_float(seat) * (width + px(20)), 0}, {width, height});
            const Vec2 left = column.min + Vec2{width - beside, 0};
            draw_text(Rect::at(left, {beside, px(18)}), seat_name(seat), {Font::small, palette::accent});
            const Rect chooser = Rect::at(left + px(0, 22), {beside, px(control_height)});
            const Rect picture = Rect::at(column.min, cover);
            const Rect text{left + px(0, 62), column.max};
            if (seat == 0 || order_.rival.empty()) {
                move_to(chooser.min);
                dropdown(seat == 0 ? "duel.own_deck" : "duel.other_deck", decks_, order_.decks[seat], beside);
                show_deck(catalog.find<duel::Deck>(order_.decks[seat]), picture, text);
                continue;
            }
            const duel::Deck deck = rival ? deck_of(*rival, catalog) : duel::Deck();
            draw_name(chooser, deck.name.empty() ? words_("rivals.own_deck") : words_.name(deck.name), {Font::strong});
            show_deck(&deck, picture, text);
        }
        move_to(corner);
        reserve({0, height});
    }

    void choose_players() {
        section(words_("duelling.against"));
        std::vector<std::string> labels(opponents.size());
        std::ranges::transform(opponents, labels.begin(),
                               [&](std::optional<Bot> bot) { return words_(opponent_key(bot)); });
        int opponent = static_cast<int>(std::ranges::find(opponents, order_.opponent) - opponents.begin());
        if (has_rivals_) labels.push_back(words_("rivals.random"));
        if (has_rivals_ && !order_.rival.empty()) opponent = count_of(opponents);
        if (tabs("duel.opponent", labels, opponent)) {
            const bool is_rival = opponent == count_of(opponents);
            order_.rival = is_rival ? DuelOrder::at_random : "";
            order_.opponent = is_rival ? Bot::normal : opponents[opponent];
        }
        const char* explanation = order_.opponent ? "duelling.bot_knows" : "duelling.hot_seat";
        paragraph(words_(order_.rival.empty() ? explanation : "rivals.random_text"), note);

        section(words_("duelling.first"));
        int first = order_.first.value_or(2);
        if (tabs("duel.first", {seat_name(0), seat_name(1), words_("duelling.toss")}, first))
            order_.first = first == 2 ? std::nullopt : std::optional(first);
    }

    const Content& content_;
    const Words& words_;
    DuelFaces& faces_;
    DuelFrontend& frontend_;
    DuelOrder order_;
    std::vector<Option> decks_;
    bool has_rivals_ = false;
    int revision_ = -1;
};

} // namespace

const char* opponent_key(std::optional<Bot> bot) {
    constexpr std::array keys{"duelling.bot.random", "duelling.bot.easy", "duelling.bot.normal", "duelling.bot.hard"};
    return bot ? keys[static_cast<int>(*bot)] : "duelling.two_players";
}

const duel::Card& cover_of(const duel::Deck& deck, const duel::Library& cards) {
    const auto named = cards.find(deck.cover);
    return named == cards.end() ? cards.at(deck.cards.front().card) : named->second;
}

Overlay start_sheet(DuelFrontend& frontend, DuelOrder order) { return StartSheet(frontend, std::move(order)); }

} // namespace baize::ui
