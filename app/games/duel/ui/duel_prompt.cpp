#include "app/games/duel/ui/duel_prompt.hpp"

#include "app/games/duel/ui/coin.hpp"
#include "app/games/duel/ui/duel_log.hpp"
#include "app/games/duel/ui/local_duel.hpp"
#include "core/catalog/grammar.hpp"
#include "widgets/buttons.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
using duel::Act;
using duel::Move;
using duel::no_card;
using Awaits = DuelPlay::Awaits;

struct Offer {
    std::string id;
    std::string label;
    char letter = 0; // its key
    std::function<void()> act;
    bool primary = false;
};

char letter_for(Act act) {
    switch (act) {
    case Act::battle:
    case Act::main2: return 'B';
    case Act::end: return 'E';
    case Act::pass: return 'P';
    case Act::yes: return 'Y';
    case Act::no: return 'N';
    case Act::in_attack: return 'A';
    default: return 'D';
    }
}

std::string id_of(const Move& move) { return path_to("act", name_of(move.act)); }

std::vector<Offer> viewers_offers(const DuelLook& look, DuelPlay& play, DuelHand& hand) {
    std::vector<Offer> offers;
    const bool aims_freely = hand.aiming != no_card && look.table().prompt != duel::Prompt::replay;
    for (const Move& move : play.choices()) {
        const bool direct = move.act == Act::attack && move.card == hand.aiming && move.target == no_card;
        if (!direct && (takes_card(move.act) || move.act == Act::option || aims_freely)) continue;
        offers.push_back({id_of(move), move_text(look.words, play.rules(), play.view(), move),
                          direct ? 'A' : letter_for(move.act), [&play, &hand, move] { hand.make(play, move); },
                          direct || move.act == Act::yes});
    }
    if (aims_freely) offers.push_back({"act.cancel", look.words("dialog.cancel"), 'C', [&hand] { hand.let_go(); }});
    if (std::ranges::count(play.choices(), Act::option, &Move::act) > 0) {
        offers.push_back({"options.show", look.words("duel.act.choose"), 'O', [&hand] { hand.listing = true; }, true});
        return offers;
    }
    // With no card left to play, the way onward stands out.
    if (!offers.empty() &&
        std::ranges::none_of(play.choices(), [](const Move& move) { return takes_card(move.act); })) {
        const bool may_attack = std::ranges::any_of(look.table().sides[play.viewer()][duel::Zone::monsters],
                                                    [&](duel::CardId id) { return !look.table().pieces[id].defence; });
        auto& leading = may_attack && offers.front().id == "act.battle" ? offers.front() : offers.back();
        leading.primary = look.table().prompt == duel::Prompt::action || offers.size() == 1;
    }
    return offers;
}

std::vector<Offer> local_offers(const Words& words, LocalDuel& play) {
    if (play.watching()) {
        const bool stands = play.awaits() == Awaits::resuming;
        return {{"replay.run", words(stands ? "banner.watch" : "banner.stop"), 'P',
                 [&play, stands] { play.run_replay(stands); }, stands}};
    }
    switch (play.awaits()) {
    case Awaits::offer:
        return {{"offer.take", words("duelling.take_screen"), 'H', [&play] { play.take_offer(); }},
                {"act.pass", words("duel.act.pass"), 'P', [&play] { play.decline_offer(); }}};
    case Awaits::edit: return {{"edit.play_on", words("duelling.play_on"), 'P', [&play] { play.play_on(); }}};
    default: return {};
    }
}

std::vector<Offer> offers_for(const DuelLook& look, DuelPlay& play, DuelHand& hand, bool& wants_result) {
    if (play.awaits() == Awaits::viewer) return viewers_offers(look, play, hand);
    if (play.awaits() == Awaits::nobody)
        return {{"duel.result", look.words("duelling.result"), 'D', [&wants_result] { wants_result = true; }, true}};
    return play.local() ? local_offers(look.words, *play.local()) : std::vector<Offer>();
}

std::string question_for(const DuelLook& look, const DuelHand& hand) {
    const DuelPlay& play = look.play;
    const duel::State& table = look.table();
    if (table.outcome) return outcome_text(look.words, play.rules(), play.view(), look.names);
    if (play.awaits() == Awaits::offer) return inflected(look.words("duelling.may_respond", look.names[table.to_move]));
    if (play.awaits() == Awaits::elsewhere && !play.sits_here(table.to_move))
        return inflected(look.words("duelling.waiting", look.names[table.to_move]));
    const LocalDuel* local = play.local();
    if (local && local->stopped_by())
        return look.words("duelling.edit_stops", local->stopped_by()->move, look.words(local->stopped_by()->why));
    if (play.awaits() != Awaits::viewer) return latest_line(look);
    if (table.prompt != duel::Prompt::action) return prompt_text(look.words, play.rules(), play.view());
    if (hand.aiming != no_card) return look.words("duelling.aim");
    if (inviting(hand, play).empty())
        return look.words(local && local->lesson() ? "duel.prompt.action" : "duelling.no_cards");
    if (hand.cursor) return look.words("duelling.pick_by_keys");
    return look.words(table.phase == duel::Phase::battle ? "duelling.pick_attacker" : "duelling.pick_card");
}

// What a response would be to, unless the question names it.
std::string occasion_of(const DuelLook& look) {
    const duel::State& table = look.table();
    const bool asks = look.play.awaits() == Awaits::viewer || look.play.awaits() == Awaits::offer;
    const std::vector<duel::Event>& told = look.play.narrator().told();
    if (!asks || table.prompt != duel::Prompt::response || told.empty()) return "";
    if (!table.chain.empty() && look.play.awaits() == Awaits::viewer) return "";
    if (told.back().what != duel::Happened::phase) return latest_line(look);
    return look.words("duelling.phase_begins", look.words(path_to("duel.phase", name_of(table.phase))));
}

} // namespace

bool show_strip(const DuelLook& look, DuelPlay& play, DuelHand& hand, bool takes_keys) {
    const Rect whole = look.arrangement.strip;
    const float width = std::max(px(700), look.arrangement.floor.width() - px(16));
    const float margin = std::max(px(6), std::floor((whole.width() - width) / 2));
    const Rect strip{whole.min + Vec2{margin, 0}, whole.max - Vec2{margin, 0}};
    const bool urgent = play.awaits() == Awaits::offer ||
                        (play.awaits() == Awaits::viewer && look.table().prompt != duel::Prompt::action);
    fill(strip, rgb(0x0b1014, 0xD0), px(11));
    outline(strip, urgent ? palette::accent : palette::line, px(11), urgent ? px(2) : 1);

    bool wants_result = false;
    const std::vector<Offer> offers = offers_for(look, play, hand, wants_result);
    std::vector<Button> looks;
    looks.reserve(offers.size());
    float right = strip.max.x - px(2);
    for (const Offer& offer : offers) {
        const std::string hinted = look.words("bar.tip", offer.label, std::string(1, offer.letter));
        // Whoever plays by keyboard sees the keys.
        const bool keyed = hand.cursor && strip.width() > px(680);
        looks.push_back({keyed ? hinted : offer.label, Icon::none, offer.primary ? Emphasis::primary : Emphasis::normal,
                         true, hinted});
        looks.back().width =
            std::min(width_of(looks.back()), std::max(0.52F * strip.width() / to_float(offers.size()),
                                                      text_size(looks.back().label, Font::small).x + px(14)));
        right -= looks.back().width + px(6);
    }
    const Rect room{{strip.min.x + px(14), strip.min.y}, {right - px(6), strip.max.y}};
    std::string text = question_for(look, hand);
    if (const std::string occasion = occasion_of(look); !occasion.empty()) {
        const std::string fuller = occasion + " " + text;
        if (text_size(fuller, Font::small, std::max(room.width(), px(40))).y <= room.height()) text = fuller;
    }
    const Font font = text_size(text).x <= room.width() ? Font::body : Font::small;
    const float spare = std::max(room.height() - text_size(text, font, std::max(room.width(), px(40))).y, 0.0F);
    draw_wrapped({room.min + Vec2{0, std::floor(spare / 2)}, room.max}, text,
                 {font, urgent ? palette::accent_hovered : palette::text});

    const Offer* taken = nullptr;
    for (int i = 0; i < count_of(offers); ++i) {
        move_to({right, strip.centre().y - px(control_height) / 2});
        if (button(offers[i].id, looks[i]) || (takes_keys && pressed(Key::a + (offers[i].letter - 'A'))))
            taken = &offers[i];
        right += looks[i].width + px(6);
    }
    if (taken) taken->act();
    return wants_result;
}

void show_curtain(const DuelLook& look, LocalDuel& play, Rect area, bool takes_keys, bool calm) {
    const std::string& name = look.names[play.game().status().to_move];
    fill(area, palette::panel, 0, 0.9F);
    const Vec2 card = rounded(Vec2{1, card_aspect} * std::min(px(120), area.height() / 5));
    const Rect back = Rect::at({area.centre().x - card.x / 2, area.centre().y - card.y - px(30)}, card);
    if (const Narrator& narrator = play.narrator(); narrator.shows(Spectacle::toss)) {
        const float progress = calm ? 1 : std::min(narrator.elapsed() / narrator.now()->seconds / chance_settles, 1.0F);
        draw_coin(back.centre(), 0.6F * card.x, narrator.now()->event.seat == 0, {look.colour_of(0), look.colour_of(1)},
                  progress);
        if (progress < 1) return;
    } else {
        look.faces.draw_back(look.frame, back);
    }
    const Rect line = Rect::at({area.min.x + px(16), back.max.y + px(18)}, {area.width() - px(32), px(30)});
    draw_text(line, inflected(look.words("duelling.curtain", name)), {Font::heading, palette::text, 0.5F});
    draw_wrapped(Rect::at(line.min + px(0, 36), {line.width(), px(40)}), look.words("duelling.curtain_text"),
                 {Font::body, palette::muted, 0.5F});
    const Button lift{look.words("duelling.show_cards"), Icon::eye, Emphasis::primary};
    move_to({area.centre().x - width_of(lift) / 2, line.min.y + px(84)});
    if (button("curtain.lift", lift) || (takes_keys && (pressed(Key::enter) || pressed(Key::space)))) play.hand_over();
}

} // namespace baize::ui
