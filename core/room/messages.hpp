#pragma once

// Every message but the updates, to and from JSON. What is written comes framed.
#include "core/room/commands.hpp"
#include "core/room/wire.hpp"

namespace baize::room {

// Content is not part of a message. The message gives its length, and it follows in a frame of its own.
struct Hello {
    Entry entry;
    int content_bytes = 0;
};

struct Request {
    Command command;
    int content_bytes = 0;
};

std::string write_hello(const Entry& entry);
Result<Hello, Message> read_hello(const Value& tree);
std::string write_command(Command command);
Result<Request, Message> read_command(const Value& tree);

// What the server says.
struct Welcome {
    int version = 0;
    std::string room;
    std::string token;
};
struct ContentFollows {};
struct Timer {
    std::optional<int> ms; // left to the seat that is to move
};
struct Refused {
    Message why;
};
// The last thing on a connection.
struct Bye {
    Message why;
    bool retry = false;
};
struct Pong {};
// In place of a welcome, until the host has decided.
struct Waiting {};

using News = std::variant<Welcome, ContentFollows, RoomView, ChatLine, Timer, Refused, Bye, Pong, Waiting>;

std::string write_news(News news);
Result<News, Message> read_news(const Value& tree);

// Whether a refusal says only that there is no seat to be had. Whoever asked for any room may then open one.
bool means_no_seat(const Message& why);

} // namespace baize::room
