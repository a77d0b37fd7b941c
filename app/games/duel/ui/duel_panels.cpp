#include "app/games/duel/ui/duel_panels.hpp"

#include "core/base/text.hpp"
#include "widgets/icons.hpp"
#include "widgets/text.hpp"

#include "app/games/duel/ui/local_duel.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr std::string_view bullet = "• ";

struct Passage {
    std::string text;
    TextStyle style;

    // An alternative hangs from its bullet.
    float indent() const { return text.starts_with(bullet) ? px(13) : 0; }
    std::string_view body() const { return std::string_view(text).substr(indent() > 0 ? bullet.size() : 0); }
    float height(float width) const { return text_size(body(), style.font, width - indent()).y + px(6); }
};

std::vector<Passage> passages_on(const DuelLook& look, const duel::Card& card, const duel::Piece* piece, Font font,
                                 float width) {
    const Words& words = look.words;
    std::vector<Passage> passages{{words.name(card.name), {Font::strong}}, {type_line(words, card), note}};
    const bool fielded = piece && piece->zone == duel::Zone::monsters;
    const auto strength = [&](const char* key, int printed, int now) {
        const bool changed = fielded && piece->face_up && now != printed;
        const std::string text =
            changed ? words("duelling.changed", words(key), now, printed) : words(key) + " " + std::to_string(printed);
        return Passage{text, {font, !changed ? palette::accent : now > printed ? palette::good : palette::danger}};
    };
    if (card.is_monster()) {
        Passage atk = strength("duel.stat.atk", card.atk, piece ? piece->atk : 0);
        const Passage def = strength("duel.stat.def", card.def, piece ? piece->def : 0);
        const bool joins = atk.style.colour == palette::accent && def.style.colour == palette::accent &&
                           text_size(atk.text + " · " + def.text, font).x <= width;
        if (joins) atk.text += " · " + def.text;
        passages.push_back(atk);
        if (!joins) passages.push_back(def);
    }
    for (std::string& text : rules_text(words, card, look.library)) passages.push_back({std::move(text), {font}});
    if (std::string own = own_text_note(words, card); !own.empty()) passages.push_back({std::move(own), note});
    if (card.effects.empty() && !card.flavour.empty()) passages.push_back({words.text(card.flavour), note});
    if (fielded)
        passages.push_back(
            {words("duelling.stands_in", words(path_to("duel.position", name_of(piece->stance())))), note});
    if (piece && on_field(piece->zone) && !fielded && !piece->face_up)
        passages.push_back({words("duelling.is_set"), note});
    if (piece && piece->abilities.has(duel::Mod::silenced))
        passages.push_back({words("duelling.silenced"), {Font::small, palette::danger}});
    return passages;
}

float height_of(const std::vector<Passage>& passages, float width) {
    float height = 0;
    for (const Passage& passage : passages) height += passage.height(width);
    return height;
}

std::vector<std::string> briefings(const Words& words, const LocalDuel& play) {
    if (play.is_for(duel::Purpose::puzzle)) return {words("duelling.win_this_turn", words.name(play.scenario()->text))};
    std::vector<std::string> texts;
    if (!play.is_for(duel::Purpose::tutorial)) return texts;
    texts.reserve(play.scenario()->steps.size());
    for (const duel::ScriptStep& step : play.scenario()->steps) texts.push_back(words.text(step.text));
    return texts;
}

} // namespace

void draw_reading(const DuelLook& look, const Reading& reading, Rect rect) {
    Rect room = rect.grown(-px(12));
    const duel::Face face = look.play.rules().face_of(reading.card);
    const bool beside = room.width() > 1.3F * room.height();
    const float usual = std::floor(beside ? std::min(room.height(), 0.42F * room.width() * card_aspect)
                                          : std::min(room.width() * card_aspect, 0.62F * room.height()));
    const float text_width = room.width() - (beside ? std::round(usual / card_aspect) + px(12) : 0);
    std::vector<Passage> passages{
        {look.words("duelling.point_to_read"), {Font::small, palette::muted, beside ? 0 : 0.5F}}};
    if (face != duel::unknown_face) {
        const duel::State& table = look.table();
        const bool there = reading.piece.id < count_of(table.pieces) && table.still_there(reading.piece);
        const duel::Piece* piece = there ? &table.pieces[reading.piece.id] : nullptr;
        passages = passages_on(look, look.play.rules().card(face), piece, Font::body, text_width);
        if ((beside ? 0 : usual + px(10)) + height_of(passages, text_width) > room.height())
            passages = passages_on(look, look.play.rules().card(face), piece, Font::small, text_width);
    }
    // The text matters more, so the picture gives way to it.
    const float text_height = height_of(passages, text_width);
    const float height = beside ? (text_height > room.height() + px(12) ? 0 : usual)
                                : std::floor(std::min(usual, room.height() - px(10) - text_height));
    if (height > px(50)) {
        const float width = std::round(height / card_aspect);
        look.draw_card(face,
                       Rect::at({beside ? room.min.x : room.centre().x - width / 2, room.min.y}, {width, height}));
        room.min = room.min + (beside ? Vec2{width + px(12), 0} : Vec2{0, height + px(10)});
    }
    ImGui::PushClipRect(im(rect.min), im(rect.max), true);
    for (const Passage& passage : passages) {
        if (passage.indent() > 0) draw_wrapped({room.min, rect.max}, "•", {passage.style.font, palette::accent});
        draw_wrapped({room.min + Vec2{passage.indent(), 0}, {room.max.x, rect.max.y}}, passage.body(), passage.style);
        room.min.y += passage.height(room.width());
    }
    ImGui::PopClipRect();
}

float briefing_height(const Words& words, const LocalDuel& play, float width) {
    float height = 0;
    for (const std::string& text : briefings(words, play))
        height = std::max(height, text_size(text, Font::body, width - px(60)).y + px(16));
    return height;
}

void draw_briefing(const Words& words, const LocalDuel& play, Rect rect) {
    if (rect.height() <= 0) return;
    const duel::ScriptStep* step = play.lesson();
    const bool teaches = step && !step->text.empty() && play.awaits() == DuelPlay::Awaits::viewer;
    const std::string text = play.is_for(duel::Purpose::puzzle) ? briefings(words, play).front()
                             : teaches
                                 ? words.text(step->text)
                                 : words(play.view().table.outcome ? "duelling.tutorial_done" : "duelling.watch_on");
    fill(rect, rgb(0x3a2f12, 0xE8));
    draw_icon(Icon::bulb, {rect.min.x + px(24), rect.centre().y}, px(20), palette::accent);
    const float spare = rect.height() - text_size(text, Font::body, rect.width() - px(60)).y;
    draw_wrapped(
        {rect.min + Vec2{px(46), std::floor(spare / 2)}, {rect.min.x + px(46) + rect.width() - px(60), rect.max.y}},
        text);
}

} // namespace baize::ui
