#include "app/games/duel/ui/duel_screen.hpp"

#include "app/audio/speaker.hpp"
#include "app/games/duel/ui/duel_bar.hpp"
#include "app/games/duel/ui/duel_help.hpp"
#include "app/games/duel/ui/duel_log.hpp"
#include "app/games/duel/ui/duel_prompt.hpp"
#include "app/games/duel/ui/duel_sheets.hpp"
#include "app/games/duel/ui/duel_spectacle.hpp"
#include "app/games/duel/ui/local_duel.hpp"
#include "app/games/duel/ui/remote_duel.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
using duel::Happened;
using duel::no_card;
using Awaits = DuelPlay::Awaits;

constexpr float seconds_before_result = 1;

bool is_just_dealt(const DuelPlay& play) {
    return play.local() ? play.local()->game().moves_made() == 0 : play.view().table.turn == 1;
}

// There is no opening on a prepared board, or for whoever joins late.
bool is_untouched(const DuelPlay& play) {
    if (play.local()) return !play.local()->game().setup().board;
    return std::ranges::count(play.narrator().told(), Happened::moved, &duel::Event::what) == 0 &&
           !play.view().table.outcome;
}

bool is_about_a_card(Happened what) {
    return what == Happened::activated || what == Happened::resolving || what == Happened::summoning ||
           what == Happened::summoned || what == Happened::revealed || what == Happened::turned ||
           what == Happened::attacked;
}

} // namespace

DuelScreen::DuelScreen(std::unique_ptr<DuelPlay> play, const Surroundings& around, DuelFaces& faces)
    : around_(around), content_(around.content), faces_(faces), source_(std::move(play)),
      stage_(around.textures, content_, is_just_dealt(play_)), plates_{LifePlate(around.textures),
                                                                       LifePlate(around.textures)},
      headlines_(around.textures) {
    if (!is_just_dealt(play_)) return;
    cues_.push_back(Cue::shuffle);
    if (!is_untouched(play_)) return;
    std::vector<Shot> opening = opening_shots(play_.view().table, play_.was_tossed());
    // The rest would be behind the curtain.
    if (play_.shares_screen())
        std::erase_if(opening, [](const Shot& shot) { return shot.spectacle != Spectacle::toss; });
    play_.narrator().preface(opening);
}

const DuelLayout& DuelScreen::layout() const {
    if (const RemoteDuel* remote = play_.remote()) return remote->table().layout;
    static const DuelLayout plain;
    const DuelLayout* named = content_.catalog().find<DuelLayout>(play_.rules().layout);
    return named ? *named : plain;
}

// The editor shows the arena that it edits.
const Arena& DuelScreen::arena(bool editor_open) const {
    if (const RemoteDuel* remote = play_.remote()) return remote->table().arena;
    static const Arena plain;
    const Arena* named = editor_open ? nullptr : content_.catalog().find<Arena>(play_.arena());
    if (!named) named = content_.catalog().find<Arena>(play_.rules().arena);
    return named ? *named : plain;
}

void DuelScreen::read(duel::CardId card, duel::Face face) {
    if (face != duel::unknown_face) reading_ = {play_.rules().card(face).id, play_.view().table.ref(card)};
}

void DuelScreen::read(const duel::Link& link) { reading_ = {play_.rules().card(link.face).id, link.source}; }

void DuelScreen::keep_up() {
    Narrator::Fresh fresh = play_.narrator().take_fresh();
    if (fresh.cut_short) {
        told_.cut_short = true;
        // After an edit, the faces of its links may be other cards, or none.
        chain_ = {};
    }
    for (Shot& shot : fresh.shots) {
        const duel::Event& event = shot.event;
        if (const auto cue = cue_for(event); cue && std::ranges::count(cues_, *cue) == 0) cues_.push_back(*cue);
        if (is_about_a_card(event.what) || shot.spectacle == Spectacle::entrance) read(event.card, event.face);
        // The player may want to think again.
        if (event.what == Happened::activated) hand_.intended.reset();
        told_.shots.push_back(std::move(shot));
    }
    if (!std::exchange(won_, play_.is_won_here()) && won_) cues_.push_back(Cue::win);
    if (std::exchange(seen_revision_, play_.revision()) == play_.revision()) return;
    hand_.follow(play_);
    // Its text says which materials it takes.
    const duel::State& table = play_.view().table;
    if (play_.awaits() == Awaits::viewer && table.task.assembling != no_card)
        read(table.task.assembling, table.pieces[table.task.assembling].face);
    hand_.carry_on(play_);
    kit().wake_in(0);
}

void DuelScreen::take_input(const Frame& frame, Rect field, bool takes_keys) {
    const bool hovered =
        ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered() && field.contains(vec(ImGui::GetMousePos()));
    if (hand_.covers_table()) {
        if (vec(ImGui::GetIO().MouseDelta) != Vec2{}) hand_.cursor.reset();
        return;
    }
    // Its card may have gone for good, as a token does on an undo.
    if (hand_.pointed && !arrangement_.find(*hand_.pointed)) hand_.pointed.reset();
    const auto before = hand_.pointed;
    use_pointer(hand_, play_, arrangement_, hovered && !frame.table_hidden);
    if (takes_keys && !hand_.press) use_keyboard(hand_, play_, arrangement_);
    // While the other side plays, a resting pointer gives way to the cards that are played.
    if (!hand_.pointed || hand_.pointed->is_player() || (hand_.pointed == before && play_.awaits() != Awaits::viewer))
        return;
    const duel::State& table = play_.view().table;
    const duel::Place place = *hand_.pointed;
    const duel::CardList& pile = table.sides[place.seat][place.zone];
    const duel::CardId card =
        place.card != no_card || pile.empty() || place.zone == duel::Zone::deck || place.zone == duel::Zone::extra
            ? place.card
            : pile.back();
    if (card != no_card && (hand_.pointed != before || table.prompt == duel::Prompt::action))
        read(card, table.pieces[card].face);
}

// With no room for a panel, the card that is pointed at is read over the other half of the field.
void DuelScreen::float_reading(const DuelLook& look, Rect field) const {
    const bool busy = hand_.chosen != no_card || hand_.aiming != no_card || hand_.carried != no_card;
    if (busy || !hand_.pointed || hand_.pointed->card == no_card || hand_.pointed->card != reading_.piece.id) return;
    const float width = std::min(px(200), std::floor(field.width() * 0.42F));
    const bool left = look.rect_of(*hand_.pointed).centre().x > field.centre().x;
    const Rect rect = Rect::at({left ? field.min.x : field.max.x - width, field.min.y}, {width, field.height()});
    fill(rect, palette::panel);
    draw_reading(look, reading_, rect);
}

// Each mark goes with its card, wherever that is thrown, and like the card it is under a ribbon.
void DuelScreen::draw_over_cards(const DuelLook& look, Rect field) {
    const duel::Arrangement drawn = stage_.as_drawn(arrangement_);
    const DuelLook moving{look.words, look.library, look.layout, look.frame, look.faces, look.play, drawn, look.names};
    std::vector<Rect> parts{field};
    if (const auto ribbon = ribbon_of(look, field))
        parts = {{field.min, {field.max.x, ribbon->min.y}}, {{field.min.x, ribbon->max.y}, field.max}};
    for (const Rect part : parts) {
        ImGui::PushClipRect(im(part.min), im(part.max), true);
        // Beneath all that has to be read.
        draw_attack(look, hand_, field);
        draw_chain_links(look);
        draw_landing(look, hand_);
        if (!stage_.celebrating()) draw_marks(moving, hand_);
        ImGui::PopClipRect();
    }
}

// Returns whether the result was asked for.
bool DuelScreen::show_prompts(const DuelLook& look, const Frame& frame, const DuelRooms& rooms, bool takes_keys) {
    if (hand_.browsing) {
        const duel::CardId card = show_tray(look, play_, hand_, rooms.field, takes_keys);
        if (card != no_card) read(card, look.table().pieces[card].face);
        return false;
    }
    if (hand_.listing) {
        if (const auto link = show_options(look, play_, hand_, rooms.field, takes_keys)) read(*link);
        return false;
    }
    if (takes_keys) draw_cursor(look, hand_);
    // The cards are drawn beneath the interface, so the strip makes way for whatever has to cross it.
    const std::optional<Shot>& shot = play_.narrator().now();
    const bool makes_way = (shot && shot->spectacle != Spectacle::none) || stage_.flies_over(arrangement_.strip);
    strip_opacity_ = makes_way ? 0 : std::min(strip_opacity_ + frame.motion_dt / 0.15F, 1.0F);
    if (!makes_way && strip_opacity_ < 1) kit().wake_in(0);
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, strip_opacity_);
    const bool wants_result = show_strip(look, play_, hand_, takes_keys);
    ImGui::PopStyleVar();
    draw_remark(look, hand_, rooms.field);
    if (rooms.reading.width() == 0) float_reading(look, rooms.field);
    show_card_menu(look, play_, hand_, rooms.field);
    return wants_result;
}

// Likewise.
bool DuelScreen::show_table(const DuelLook& look, const Frame& frame, const DuelRooms& rooms, bool takes_keys) {
    const DisplaySettings& display = around_.player.settings().display;
    const bool calm = display.reduced_motion;
    stage_.celebration = around_.player.settings().celebration;
    stage_.step(look, hand_, told_, rooms.field, frame.motion_dt,
                calm ? std::nullopt : std::optional(display.animation_speed));
    if (stage_.moving()) kit().wake_in(0);
    draw_over_cards(look, rooms.field);

    const std::vector<duel::Place> invited = inviting(hand_, play_);
    for (const Seat seat : {0, 1})
        plates_[seat].draw(look, seat, std::ranges::count(invited, duel::Place{seat}) > 0, frame.motion_dt, !calm);
    const Seat far = duel::other(play_.viewer());
    plates_[far].speak(play_.spoken_line(look.words), look.rect_of(duel::Place{far}), rooms.field, frame.dt);
    if (const auto link = chain_.draw(look, calm ? std::nullopt : std::optional(frame.motion_dt));
        link && !hand_.covers_table())
        read(*link);
    if (play_.local()) draw_briefing(look.words, *play_.local(), rooms.briefing);
    if (const duel::Face face = rooms.log.width() > 0 ? draw_log(look, rooms.log) : duel::unknown_face;
        face != duel::unknown_face)
        reading_ = {play_.rules().card(face).id};
    if (rooms.reading.width() > 0) draw_reading(look, reading_, rooms.reading);

    FleckPen pen = stage_.pen();
    draw_spectacle(look, rooms.field, pen, headlines_, calm);
    stage_.effects().draw_captions(headlines_);
    return show_prompts(look, frame, rooms, takes_keys);
}

GameHelp DuelScreen::help() const { return duel_help(around_.words, play_.rules()); }

Command DuelScreen::frame(const Frame& frame) {
    const Command command = show(frame);
    report();
    return command;
}

void DuelScreen::report() {
    if (!cues_.empty() || hand_.chosen != no_card) around_.toasts.clear_remark();
    for (const Cue cue : std::exchange(cues_, {})) around_.speaker.play(cue);
    if (!hand_.refused) return;
    around_.toasts.warn(around_.words(hand_.refused->why));
    around_.speaker.play(Cue::refusal);
}

void DuelScreen::ask_to_concede() {
    const Words& words = around_.words;
    const auto concede = [alive = std::weak_ptr(source_)] {
        if (const auto play = alive.lock(); play && play->can_concede()) play->concede();
    };
    around_.overlays.push(
        question(words("duelling.concede_title"), words("duelling.concede_text"),
                 {{words("duelling.play_on")}, {words("duel.act.concede"), concede, Emphasis::primary}}));
}

Command DuelScreen::show(const Frame& frame) {
    const Rect window = window_rect();
    const ImGuiWindowFlags flags = ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBringToFrontOnFocus;
    const Pane pane("game", window, flags | (frame.takes_input ? 0 : ImGuiWindowFlags_NoInputs));
    const bool takes_keys = frame.takes_input && !frame.table_hidden && table_has_keyboard(frame.editor_open);
    LocalDuel* local = play_.local();

    hand_.refused.reset();
    told_ = {};
    headlines_.begin_frame();
    if (kit().focus_lost || !frame.takes_input) {
        hand_.press.reset();
        hand_.carried = no_card;
    }
    const bool impatient = ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    const bool skips = play_.narrator().telling() && takes_keys && (pressed(Key::space) || pressed(Key::enter));
    if (frame.takes_input && (impatient || skips)) play_.hurry();
    // A sheet pauses a duel, unless someone elsewhere is waiting on it.
    if (frame.takes_input || !local) {
        play_.advance(frame.dt, around_.player.settings());
        if (play_.awaits() == Awaits::itself && !(local && local->waits_for_bot())) kit().wake_in(0);
    }
    keep_up();

    const float briefing = local ? briefing_height(content_.words(), *local, frame.table_area.width()) : 0;
    const DuelRooms rooms = share_out(frame.table_area, briefing, play_.rules(), layout());
    const auto rearrange = [&](Vec2 offset) {
        arrangement_ = arrange(play_.rules(), play_.view(), layout(),
                               Rect::at(rooms.field.min + offset, rooms.field.size()), fixtures_in(rooms.field));
    };
    rearrange({});
    stage_.set_in(arena(frame.editor_open), layout(), arrangement_, {rooms.reading, rooms.log});
    const bool curtained = local && local->curtained();
    const bool tray_was_open = hand_.covers_table();
    if (frame.takes_input && !curtained) take_input(frame, rooms.field, takes_keys && !skips);
    keep_up();
    rearrange(frame.offset);

    names_ = play_.names(content_.words());
    const CardFrame& card_frame = local ? faces_.frame_for(play_.rules()) : play_.remote()->table().frame;
    const DuelLook look{content_.words(), faces_.library(), layout(), card_frame, faces_, play_, arrangement_, names_};
    if (curtained) {
        hand_.let_go();
        reading_ = {};
        stage_.cut();
    }
    if (play_.awaits() == Awaits::offer && reading_.piece.id != no_card) {
        const duel::State& table = play_.view().table;
        if (!table.still_there(reading_.piece) || !table.pieces[reading_.piece.id].is_public()) reading_ = {};
    }
    if (curtained || frame.table_hidden) stage_.hide();
    if (curtained && !frame.table_hidden)
        show_curtain(look, *local, frame.table_area, takes_keys && !skips,
                     around_.player.settings().display.reduced_motion);
    // The key that opens a tray must not also choose from it.
    const bool wants_result =
        !curtained && !frame.table_hidden &&
        show_table(look, frame, rooms, takes_keys && !skips && tray_was_open == hand_.covers_table());
    // Behind the other side's monsters, which a refusal is often about.
    const float behind = std::max(arrangement_.strip.min.y - arrangement_.card_size.y, rooms.field.min.y + px(84));
    free_area_ = {rooms.field.min, {rooms.field.max.x, behind}};

    Command command = show_duel_bar(look, play_, hand_, Rect::at(window.min, {window.width(), px(game_bar_height)}),
                                    frame.editor_open, takes_keys);
    if (frame.takes_input && kit().take_back_key() && !hand_.let_go())
        command = frame.editor_open ? Command::editor : Command::lobby;
    if (hand_.refused && hand_.refused->card != no_card) stage_.shake(hand_.refused->card);
    // The log names the cards of whoever last had the screen.
    if (curtained && command == Command::log) command = Command::none;
    command = carry_out(command, look);
    if (seen_revision_ != play_.revision()) kit().wake_in(0);
    if (play_.awaits() != Awaits::nobody) since_end_ = 0;
    if (wants_result) since_end_ = seconds_before_result;
    const bool ends = wants_result || (command == Command::none && frame.takes_input && end_is_due(frame.motion_dt));
    return ends ? Command::won : command;
}

Command DuelScreen::carry_out(Command command, const DuelLook& look) {
    switch (command) {
    case Command::log: around_.overlays.push(log_sheet(look, source_)); break;
    case Command::concede: ask_to_concede(); break;
    case Command::redo: play_.local()->seek(play_.local()->game().moves_made() + 1); break;
    case Command::undo:
        if (play_.local()->can_undo()) cues_.push_back(Cue::undo);
        play_.local()->undo();
        break;
    default: return command;
    }
    return Command::none;
}

// True once, a moment after the end has been shown.
bool DuelScreen::end_is_due(float dt) {
    const float before = std::exchange(since_end_, play_.awaits() == Awaits::nobody ? since_end_ + dt : 0);
    if (since_end_ > 0 && before < seconds_before_result) kit().wake_in(0);
    return before < seconds_before_result && since_end_ >= seconds_before_result;
}

} // namespace baize::ui
