#pragma once

#include "core/room/commands.hpp"
#include "core/room/frames.hpp"

#include <deque>
#include <utility>

namespace baize::room {

enum class Link : std::uint8_t {
    connecting, // not yet in the room
    waiting,    // for the host to admit it
    joined,
    reconnecting, // it has a token, and keeps trying
    closed,       // for good: see `why`
};

// The client's end of the protocol, with no socket. Whatever it hands out has been checked.
class Guest {
public:
    explicit Guest(Entry entry);

    Link link() const { return link_; }
    // Why it is reconnecting or closed.
    const Message& why() const { return why_; }
    // Null until it has first joined; then the latest that was heard.
    const RoomView* room() const { return room_ ? &*room_ : nullptr; }
    const SharedContent& content() const { return content_; }
    const std::deque<ChatLine>& chat() const { return chat_; }
    // Counts all lines, those that `chat` no longer holds included.
    int lines_heard() const { return lines_heard_; }
    // For the seat that is to move, if there is a turn timer.
    std::optional<Millis> time_left() const;
    bool has_updates() const { return !updates_.empty(); }
    // Oldest first.
    std::optional<Update> take_update();
    std::optional<Message> take_refusal();

    // Refused unless it is `joined`. `Leave` always closes it.
    void send(const Command& command);

    // The rest is for whoever has the socket.
    const Entry& entry() const { return entry_; }
    void connected(Millis now);
    void receive(std::string_view bytes, Millis now);
    // Asks for a sign of life when it is time, and gives the connection up if none comes.
    void tick(Millis now);
    // Some of a long message has gone out, which is a sign of life too.
    void progressed(Millis now) { heard_at_ = now; }
    void lost(Message why);
    // False once the connection should be closed, after `take_bytes` has been sent.
    bool wants_connection() const { return connected_; }
    std::string take_bytes() { return std::exchange(outgoing_, {}); }

private:
    std::optional<Message> hear(std::string_view frame);
    std::optional<Message> hear_content(std::string_view text);
    std::optional<Message> hear_room(RoomView room);
    std::optional<Message> hear_update(const Value& tree);
    void close(Message why);

    Entry entry_;
    Link link_ = Link::connecting;
    Message why_;
    bool connected_ = false;
    FrameReader reader_;
    bool content_is_next_ = false;
    std::string outgoing_;
    Millis now_ = 0;
    Millis heard_at_ = 0;
    Millis pinged_at_ = 0;
    std::optional<Millis> unanswered_since_;

    std::optional<RoomView> room_;
    SharedContent content_;
    std::uint64_t content_hash_ = 0;
    std::shared_ptr<UpdateReader> update_reader_; // for `content_`
    std::deque<ChatLine> chat_;
    int lines_heard_ = 0;
    std::optional<Millis> deadline_;
    std::deque<Update> updates_;
    std::shared_ptr<const Sight> last_sight_; // if the next may follow on from it
    std::deque<Message> refusals_;
};

} // namespace baize::room
