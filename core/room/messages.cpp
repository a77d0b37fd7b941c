#include "core/room/messages.hpp"

#include "core/data/json.hpp"
#include "core/data/read.hpp"
#include "core/data/write.hpp"
#include "core/room/frames.hpp"
#include "core/room/invitation.hpp"
#include "core/room/limits.hpp"
#include "core/room/plain_text.hpp"

namespace baize::room {
namespace {

constexpr Names command_types =
    words<"sit", "pick_deck", "bring_deck", "answer", "concede", "say", "rematch", "leave", "ping", "add_bot", "remove",
          "set_timer", "start", "reopen", "edit", "decide", "admit", "turn_away">;
constexpr Names news_types = words<"welcome", "content", "room", "chat", "timer", "refused", "bye", "pong", "waiting">;
static_assert(command_types.size() == std::variant_size_v<Command> && news_types.size() == std::variant_size_v<News>);

constexpr Range content_sizes{1, INT32_MAX};
constexpr Range turn_lengths{0, longest_turn};

template <class Variant, std::size_t at = 0> Variant alternative(std::size_t index) {
    if constexpr (at + 1 < std::variant_size_v<Variant>) {
        if (index != at) return alternative<Variant, at + 1>(index);
    }
    return Variant(std::in_place_index<at>);
}

template <class Variant> void carry_type(Wire& wire, Variant& variant, Names types) {
    std::size_t index = variant.index();
    wire.word("type", index, types);
    if (wire.reading()) variant = alternative<Variant>(index);
}

std::string frame_of(const Wire::Carry& carry) { return framed(to_json(Wire::write(carry))); }

void carry_message(Wire& wire, std::string_view key, Message& said) {
    wire.group(key, [&](Wire& inner) {
        inner.plain("key", said.key, 100);
        inner.texts("with", said.arguments, 8);
    });
}

void carry_member(Wire& wire, MemberView& member) {
    wire.number("id", member.id, {1, counts.most});
    wire.plain("name", member.name, longest_name);
    wire.word("bot", member.bot);
    wire.word("presence", member.presence);
    wire.flag("wants_rematch", member.wants_rematch);
    wire.plain("deck", member.deck, 100);
    wire.flag("brought_deck", member.brought_deck);
}

void carry_room(Wire& wire, RoomView& room) {
    wire.text("code", room.code, 16);
    wire.require("code", is_room_code(room.code));
    carry_game(wire, room.game, true);
    wire.word("stage", room.progress);
    wire.number("round", room.round, counts);
    wire.list("seats", room.seats, most_seats, carry_member);
    wire.list("spectators", room.spectators, most_spectators, carry_member);
    wire.number("you", room.you, {1, counts.most});
    wire.number("host", room.host, counts);
    wire.number("turn_seconds", room.turn_seconds, turn_lengths);
    wire.flag("has_password", room.has_password);
    wire.flag("edits_waiting", room.edits_waiting);
    wire.flag("open_to_all", room.open_to_all);
    wire.list("knocks", room.knocks, most_knocks, [](Wire& inner, Knock& knock) {
        inner.number("number", knock.number, counts);
        inner.plain("name", knock.name, longest_name);
        inner.flag("spectate", knock.spectate);
    });
}

void carry_news(Wire& wire, News& news) {
    carry_type(wire, news, news_types);
    std::visit(Overloaded{
                   [&](Welcome& welcome) {
                       wire.number("version", welcome.version, counts);
                       wire.text("room", welcome.room, 16);
                       wire.text("token", welcome.token, 32);
                       wire.require("token", is_room_code(welcome.room) && is_token(welcome.token));
                   },
                   [&](RoomView& room) { carry_room(wire, room); },
                   [&](ChatLine& line) {
                       wire.plain("from", line.from, longest_name);
                       wire.plain("text", line.text, longest_chat);
                       carry_message(wire, "notice", line.notice);
                   },
                   [&](Timer& timer) {
                       wire.number("ms", timer.ms, {0, 1000 * longest_turn});
                   },
                   [&](Refused& refused) { carry_message(wire, "why", refused.why); },
                   [&](Bye& bye) {
                       carry_message(wire, "why", bye.why);
                       wire.flag("retry", bye.retry);
                   },
                   [](auto& /*bare*/) {},
               },
               news);
}

struct BroughtDeck {
    DeckList cards;
};

void describe(Fields& fields, BroughtDeck& deck) { fields.list("cards", deck.cards, {0, most_deck_lines}); }

// As in a deck's file, of which only the cards count.
void carry_deck(Wire& wire, std::string_view key, DeckList& deck) {
    Value tree = wire.reading() ? Value() : write(BroughtDeck{deck});
    wire.tree(key, tree);
    if (!wire.reading()) return;
    const Value* cards = tree.find("cards");
    const auto given = read<BroughtDeck>(Value::Table{{"cards", cards ? *cards : Value()}});
    wire.require(key, static_cast<bool>(given));
    if (given) deck = given->cards;
}

void carry_request(Wire& wire, Request& request) {
    carry_type(wire, request.command, command_types);
    std::visit(Overloaded{
                   [&](Sit& sit) { wire.flag("seated", sit.seated); },
                   [&](PickDeck& pick) {
                       wire.plain("deck", pick.deck, 100);
                       wire.number("bot", pick.bot, counts);
                   },
                   [&](BringDeck& bring) { carry_deck(wire, "deck", bring.deck); },
                   [&](Answer& answer) {
                       wire.number("round", answer.round, counts);
                       wire.number("decision", answer.decision, counts);
                       wire.text("move", answer.move, 100);
                   },
                   [&](Say& say) { wire.plain("text", say.text, longest_chat); },
                   [&](AddBot& add) { wire.word("level", add.level); },
                   [&](Remove& remove) { wire.number("member", remove.member, counts); },
                   [&](SetTimer& timer) { wire.number("seconds", timer.seconds, turn_lengths); },
                   [&](Edit& /*edit*/) { wire.number("content_bytes", request.content_bytes, content_sizes); },
                   [&](Decide& decide) {
                       wire.number("member", decide.member, counts);
                       wire.word("ruling", decide.ruling);
                   },
                   [&](Admit& admit) { wire.number("knock", admit.knock, counts); },
                   [&](TurnAway& away) { wire.number("knock", away.knock, counts); },
                   [](auto& /*bare*/) {},
               },
               request.command);
}

void carry_hello(Wire& wire, Hello& hello) {
    Entry& entry = hello.entry;
    int type = 0;
    int version = protocol_version;
    wire.word("type", type, words<"hello">);
    wire.number("version", version, {protocol_version, protocol_version});
    wire.plain("name", entry.name, longest_name);
    wire.text("room", entry.room, 16);
    wire.number("door", entry.door, counts);
    wire.plain("password", entry.password, longest_password);
    wire.flag("spectate", entry.spectate);
    carry_game(wire, entry.game, false);
    wire.text("token", entry.token, 32);
    wire.maybe("opening", entry.opening, [&](Wire& inner, Opening& opening) {
        inner.number("content_bytes", hello.content_bytes, content_sizes);
        inner.number("turn_seconds", opening.turn_seconds, turn_lengths);
        inner.flag("listed", opening.listed);
        inner.text("key", opening.key, 32);
        inner.flag("unless_one_is_open", opening.unless_one_is_open);
        inner.flag("open_to_all", opening.open_to_all);
    });
}

// What was typed is cut to length here, so that it cannot make a frame too large.
void cut_to_length(Command& command) {
    if (auto* say = std::get_if<Say>(&command)) say->text = plain_text(say->text, longest_chat);
    if (auto* timer = std::get_if<SetTimer>(&command)) timer->seconds = std::clamp(timer->seconds, 0, longest_turn);
}

} // namespace

Names names_of(Ruling /*ruling*/) { return words<"wait", "bot", "forfeit">; }

std::string write_hello(const Entry& entry) {
    const std::string content = entry.opening ? write_content(*entry.opening->content) : "";
    Hello hello{entry, count_of(content)};
    hello.entry.name = plain_text(entry.name, longest_name);
    hello.entry.password = plain_text(entry.password, longest_password);
    return frame_of([&](Wire& wire) { carry_hello(wire, hello); }) + (entry.opening ? framed(content) : "");
}

Result<Hello, Message> read_hello(const Value& tree) {
    // Before all else, which another version may spell in another way.
    const Value* version = tree.find("version");
    const auto* number = version ? version->as<std::int64_t>() : nullptr;
    if (number && *number != protocol_version) return message("room.refusal.version", protocol_version, *number);
    Hello hello;
    if (auto fault = Wire::read(tree, [&](Wire& wire) { carry_hello(wire, hello); })) return *fault;
    return hello;
}

std::string write_command(Command command) {
    cut_to_length(command);
    const auto* edit = std::get_if<Edit>(&command);
    const std::string content = edit ? write_content(*edit->content) : "";
    Request request{std::move(command), count_of(content)};
    return frame_of([&](Wire& wire) { carry_request(wire, request); }) + (content.empty() ? "" : framed(content));
}

Result<Request, Message> read_command(const Value& tree) {
    Request request;
    if (auto fault = Wire::read(tree, [&](Wire& wire) { carry_request(wire, request); })) return *fault;
    return request;
}

std::string write_news(News news) {
    return frame_of([&](Wire& wire) { carry_news(wire, news); });
}

Result<News, Message> read_news(const Value& tree) {
    Result<News, Message> news = News();
    if (auto fault = Wire::read(tree, [&](Wire& wire) { carry_news(wire, *news); })) news = *std::move(fault);
    return news;
}

bool means_no_seat(const Message& why) {
    constexpr Names keys =
        words<"room.refusal.no_open_room", "room.refusal.started", "room.refusal.full", "room.refusal.other_game">;
    return std::ranges::count(keys, why.key) > 0;
}

} // namespace baize::room
