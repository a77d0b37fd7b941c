#pragma once

#include "app/io/file_lock.hpp"
#include "core/room/invitation.hpp"

namespace baize::net {

// Keeps a seat's ticket, so that a program can come back to it after a kill. While one program has
// a ticket there, another finds none and stores none: two players must not take each other's seat.
class TicketFile {
public:
    explicit TicketFile(Path path);

    const std::optional<room::Ticket>& ticket() const { return ticket_; }
    // The game can go on after a failure.
    std::optional<Message> keep(const std::optional<room::Ticket>& ticket);

private:
    bool claim();

    Path path_;
    FileLock lock_;
    std::optional<room::Ticket> ticket_;
};

} // namespace baize::net
