#pragma once

#include "app/net/known_servers.hpp"
#include "core/room/guest.hpp"
#include "core/room/invitation.hpp"

#include <memory>

namespace baize::net {

// One place in one room, for a game loop: nothing here waits, and nothing happens between polls.
// A dropped connection is made again by itself. Destroying it keeps the seat; `Leave` gives it up.
class Client {
public:
    // The server must have the key that the address names, or else the one that is `known` there, or else the first
    // met.
    Client(room::Address address, room::Entry entry, std::optional<KnownServers> known = {});
    explicit Client(const room::Ticket& ticket, std::optional<KnownServers> known = {});
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client();

    // Whether anything may have changed. Call it several times a second. Only a program with
    // nothing else to do gives it `patience`, to wait that long for something to happen.
    bool poll(Millis patience = 0);
    void send(const room::Command& command);

    room::Link link() const { return guest_.link(); }
    const Message& why() const { return guest_.why(); }
    const room::RoomView* room() const { return guest_.room(); }
    const room::SharedContent& content() const { return guest_.content(); }
    const std::deque<room::ChatLine>& chat() const { return guest_.chat(); }
    int lines_heard() const { return guest_.lines_heard(); }
    std::optional<Millis> time_left() const { return guest_.time_left(); }
    bool has_updates() const { return guest_.has_updates(); }
    std::optional<room::Update> take_update() { return guest_.take_update(); }
    std::optional<Message> take_refusal() { return guest_.take_refusal(); }

    // Since it was last in the room.
    int failed_tries() const;
    // With the server's fingerprint, once it has answered.
    const room::Address& address() const { return address_; }
    // From joining until it is closed.
    std::optional<room::Ticket> ticket() const;

private:
    class Line;

    room::Address address_;
    room::Guest guest_;
    std::unique_ptr<Line> line_;
};

} // namespace baize::net
