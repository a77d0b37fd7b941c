#include "editor/games/duel/card_summary.hpp"

#include "core/games/duel/content/duel_text.hpp"
#include "widgets/text.hpp"

namespace baize::editor {

using namespace widgets;

Colour colour_of(duel::Kind kind) {
    return std::array{rgb(0xe0a85a), rgb(0x58c4a8), rgb(0xd480b8)}[static_cast<int>(kind)];
}

Colour colour_of(const duel::Card& card) {
    if (card.is_fusion()) return rgb(0xb39af0);
    return card.is_monster() && card.summon == duel::Summoning::ritual ? rgb(0x7fb4f0) : colour_of(card.kind);
}

void draw_listed_name(Rect row, const std::string& name, Colour colour) {
    const float height = text_size(name, Font::small, row.width()).y;
    if (text_size(name, Font::small).x <= row.width() || height > row.height())
        return draw_text(row, name, {Font::body, colour});
    draw_wrapped({row.min + Vec2{0, std::floor((row.height() - height) / 2)}, row.max}, name, {Font::small, colour});
}

std::string numbers_of(const duel::Card& card) {
    return card.is_monster() ? std::to_string(card.atk) + " / " + std::to_string(card.def) : "";
}

void describe_card(const duel::Card& card, const duel::Library& library, const Words& words, Font font) {
    paragraph(words.name(card.name), {Font::strong});
    paragraph(type_line(words, card) + (card.is_monster() ? " · " + numbers_of(card) : ""),
              {Font::small, colour_of(card)});
    for (const std::string& text : rules_text(words, card, library)) paragraph(text, {font});
    if (const std::string own = own_text_note(words, card); !own.empty()) paragraph(own, note);
    if (const std::string flavour = words.text(card.flavour); !flavour.empty()) paragraph(flavour, note);
}

} // namespace baize::editor
