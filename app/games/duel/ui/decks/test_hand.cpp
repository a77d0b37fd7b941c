#include "app/games/duel/ui/decks/test_hand.hpp"

#include "core/base/text.hpp"
#include "core/games/duel/content/duel_text.hpp"
#include "core/games/duel/designing/deck_review.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr int fewest_abreast = 5;
constexpr int most_abreast = 7;

class TestHand {
public:
    TestHand(const DeckBox& box, DuelFaces& faces, std::uint64_t seed) : box_(box), faces_(faces), rng_(seed) {
        deal();
    }

    bool operator()() {
        const Words& words = box_.words();
        const Sheet sheet("test hand", words("decks.test_hand"), 1020);
        const duel::Library& library = all_cards(box_.catalog());
        // A card's file may have gone meanwhile.
        if (!std::ranges::all_of(pile_, [&](const std::string& id) { return library.contains(id); })) deal();
        fan(library);
        paragraph(words("decks.hand_count", held_, count_of(pile_) - held_), note);
        const std::string_view chosen =
            button_row({{"decks.deal_again", {words("decks.deal_again"), Icon::restart, Emphasis::primary}},
                        {"decks.draw", {words("decks.draw"), Icon::plus, Emphasis::normal, held_ < count_of(pile_)}}});
        if (chosen == "decks.deal_again") deal();
        if (chosen == "decks.draw") ++held_;
        return !sheet.dismissed();
    }

private:
    void deal() {
        pile_ = shuffled_main_deck(box_.deck(), all_cards(box_.catalog()), rng_);
        held_ = std::min(box_.ruleset().opening_hand, count_of(pile_));
    }

    // On one row of one height, so that the buttons stay put. Cards shrink and then overlap, and the one pointed at
    // comes to the top.
    void fan(const duel::Library& library) {
        const float spacing = px(8);
        const auto width_among = [&](int cards) {
            return std::floor((room_across() + spacing) / to_float(cards)) - spacing;
        };
        const float width = width_among(std::clamp(held_, fewest_abreast, most_abreast));
        const Vec2 size = rounded({width, width * card_aspect});
        const Vec2 corner = vec(ImGui::GetCursorScreenPos());
        const Rect row = Rect::at(corner, rounded({room_across(), width_among(fewest_abreast) * card_aspect}));
        const float pitch = std::min(width + spacing, (row.width() - width) / to_float(std::max(held_ - 1, 1)));
        const auto place = [&](int index) {
            return Rect::at(rounded(corner + Vec2{pitch * to_float(index), (row.height() - size.y) / 2}), size);
        };
        const CardFrame& frame = faces_.frame_for(box_.ruleset());
        std::optional<int> pointed;
        for (int i = 0; i < held_; ++i) {
            const duel::Card& card = library.at(pile_[i]);
            faces_.draw(card, frame, place(i));
            move_to(place(i).min);
            const float showing = i + 1 < held_ ? std::min(place(i + 1).min.x - place(i).min.x, width) : width;
            compat::skip_keyboard(true);
            const bool hovered =
                pressable("decks.held." + std::to_string(i + 1), {std::max(showing, 1.0F), size.y}).hovered;
            compat::skip_keyboard(false);
            if (!hovered) continue;
            pointed = i;
            std::vector<std::string> lines = rules_text(box_.words(), card, library);
            lines.insert(lines.begin(), box_.words().name(card.name));
            tooltip(joined(lines, "\n"));
        }
        if (pointed) {
            faces_.draw(library.at(pile_[*pointed]), frame, place(*pointed));
            outline(place(*pointed), palette::accent, px(8), px(2));
        }
        move_to(corner);
        reserve(row.size());
    }

    const DeckBox& box_;
    DuelFaces& faces_;
    Rng rng_;
    std::vector<std::string> pile_; // the hand first
    int held_ = 0;
};

} // namespace

Overlay test_hand(const DeckBox& box, DuelFaces& faces, std::uint64_t seed) { return TestHand(box, faces, seed); }

} // namespace baize::ui
