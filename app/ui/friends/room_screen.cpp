#include "app/ui/friends/room_screen.hpp"
#include "app/audio/speaker.hpp"
#include "widgets/buttons.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
using room::Presence;

constexpr Millis urgent = 10'000;

} // namespace

void RoomScreen::send(const room::Command& command) const { client().send(command); }

std::function<void()> RoomScreen::sending(room::Command command) const {
    return [&room_session = room_session, command = std::move(command)] {
        if (room_session.client()) room_session.client()->send(command);
    };
}

std::string RoomScreen::note_on(const room::MemberView& member) const {
    if (member.presence == Presence::left) return words_("racing.gone");
    if (member.bot && !member.name.empty()) return words_("friends.stood_in");
    if (member.presence != Presence::here) return words_("friends.away");
    if (member.id == room().you) return words_("friends.you");
    return member.id == room().host ? words_("friends.the_host") : "";
}

void RoomScreen::hear(room::Update update, bool hidden) {
    answered_ = false;
    const Status status = update.status();
    if (!latest_ || latest_->round != update.round || latest_->seat != update.seat) {
        table_->begin_record();
        game_began_ = update.seat && !status.over ? std::optional(around.player.world().now()) : std::nullopt;
    }
    table_->hear(update, hidden);
    if (hidden && !status.over && update.seat == status.to_move)
        around.toasts.show({words_("friends.your_move"), Icon::people});
    // What was open about the last game, such as its result, is past.
    if (!hidden && latest_ && latest_->round != update.round) around.overlays.clear();
    latest_ = std::move(update);
    if (status.over) keep_result(outcome_for(latest_->seat.value_or(0), status));
}

void RoomScreen::keep_result(Outcome outcome) {
    const auto began = std::exchange(game_began_, std::nullopt);
    const auto is_person = [](const room::MemberView& member) { return !member.name.empty(); };
    if (!began || !latest_ || std::ranges::count_if(latest_->seats, is_person) < 2) return;
    Player& player = around.player;
    const LocalMoment now = player.world().now();
    Record record = table_->record();
    record.elapsed = std::max<Millis>((now.at - began->at).count(), 0);
    const auto game = game_from_record(to_value(record));
    if (!game) return around.toasts.warn(words_(game.error().front()));
    const auto result = (*game)->completed({.id = player.world().random(),
                                            .slot = {SlotKind::room, record.ruleset},
                                            .key = (*game)->key(),
                                            .name = (*game)->name(),
                                            .outcome = outcome,
                                            .started = *began,
                                            .ended = now,
                                            .elapsed = record.elapsed,
                                            .moves = latest_->decision},
                                           around.content.catalog());
    if (result) player.store().record(*result, record);
    player.forget();
}

void RoomScreen::answer(std::string move) {
    send(room::answer(*latest_, std::move(move)));
    answered_ = true;
}

void RoomScreen::tell_of_knocks() {
    if (room().knocks.empty() || room().knocks.back().number == last_knock_) return;
    const room::Knock& latest = room().knocks.back();
    if (std::exchange(last_knock_, latest.number) > latest.number) return;
    around.toasts.show({words_("friends.knocks", latest.name), Icon::people});
    around.speaker.play(Cue::chat);
}

void RoomScreen::follow(bool hidden) {
    while (auto update = client().take_update()) hear(*std::move(update), hidden);
    while (const auto refusal = client().take_refusal()) {
        around.toasts.warn(words_(*refusal));
        answered_ = false;
    }
    if (std::exchange(lines_sounded_, client().lines_heard()) != client().lines_heard()) around.speaker.play(Cue::chat);
    if (const room::Link link = client().link(); std::exchange(link_, link) != link && link == room::Link::joined)
        around.toasts.tell(words_("friends.back"));
    tell_of_knocks();
    if (!hidden && room().progress == room::GameProgress::waiting && latest_) {
        latest_.reset();
        around.overlays.clear();
    }
    table_shown_ = !hidden && at_table();
    table_->show(table_shown_);
    if (hidden) return;
    if (const auto failure = room_session.sharing()->tend()) around.toasts.warn(words_(*failure));
    ask_about_overdue();
}

Command RoomScreen::frame(const Screen::Frame& frame) {
    return screen() ? screen()->frame(frame) : show_waiting_room(frame.takes_input);
}

bool RoomScreen::obey(Command command) {
    if (command == Command::lobby) ask_to_leave();
    if (command == Command::chat) open_chat();
    return command == Command::lobby || command == Command::chat;
}

void RoomScreen::show_strip(bool takes_input) {
    const Rect window = window_rect();
    const Rect strip{{window.min.x, window.max.y - px(strip_height)}, window.max};
    const Pane pane("room strip", strip,
                    ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                        (takes_input ? 0 : ImGuiWindowFlags_NoInputs));
    fill(strip, palette::bar);
    Rect rest{strip.min + px(8, 4), strip.max - px(8, 4)};
    move_to(rest.min);
    const std::string chat = words_("friends.chat");
    if (button("room.chat", {chat, Icon::chat, Emphasis::quiet, true, words_("bar.tip", chat, "T")}) ||
        (takes_input && around.overlays.empty() && table_has_keyboard(false) && pressed(Key::t)))
        open_chat();
    rest.min.x = last_item().max.x + px(10);
    const auto from_right = [&](float width) {
        rest.max.x -= width + px(10);
        return Rect::at({rest.max.x + px(10), rest.min.y}, {width, rest.height()});
    };
    const auto remark = [&](const std::string& text, Colour colour, Font font) {
        draw_text(from_right(text_size(text, font).x + px(4)), text, {font, colour});
    };

    if (!room().knocks.empty()) {
        const Button look{words_("friends.knocking", room().knocks.size()), Icon::people, Emphasis::primary};
        move_to(from_right(width_of(look)).min);
        if (button("room.knocks", look)) open_chat(1);
    }
    const bool over = room().progress == room::GameProgress::over;
    if (over && room().you_host()) {
        const Button look{words_("friends.waiting_room"), Icon::people};
        move_to(from_right(width_of(look)).min);
        if (button("room.reopen", look)) send(room::Reopen{});
    }
    const auto willing = std::ranges::count(room().seats, true, &room::MemberView::wants_rematch);
    if (over && willing > 0) remark(words_("friends.want_rematch", willing), palette::accent, Font::body);
    if (const auto left = client().time_left(); left && !over) {
        remark(words_("friends.seconds", (*left + 999) / 1000), *left < urgent ? palette::danger : palette::text,
               Font::strong);
        kit().wake_in(0.25F);
    }
    const auto missing = std::ranges::find_if(room().seats, [](const room::MemberView& member) {
        return !member.bot && (member.presence == Presence::away || member.presence == Presence::overdue);
    });
    if (link_ != room::Link::joined) {
        draw_name(rest, words_("friends.reconnecting", words_(client().why())), {Font::body, palette::danger});
    } else if (missing != room().seats.end() && !over) {
        draw_name(rest, words_("friends.missing", missing->name), {Font::body, palette::accent});
    } else if (!client().chat().empty()) {
        const room::ChatLine& line = client().chat().back();
        draw_name(rest, words_(line.worded()), {Font::body, line.from.empty() ? palette::muted : palette::text});
    }
}

} // namespace baize::ui
