#pragma once

// A client's connection to a server, and the trying of all of a name's addresses for one.
#include "app/net/steady_clock.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ssl/stream.hpp>

#include <deque>
#include <optional>

namespace baize::net {

using Endpoints = std::vector<asio::ip::tcp::endpoint>;

// One connection. Its operations only note here how they ended, and hold on to it until then.
struct Call : std::enable_shared_from_this<Call> {
    Call(asio::io_context& io, asio::ssl::context& context) : stream(io, context) {}

    void dial(const asio::ip::tcp::endpoint& endpoint);
    void read();
    void write(std::string bytes);
    void hang_up();

    asio::ssl::stream<asio::ip::tcp::socket> stream;
    std::optional<std::error_code> dialled; // the handshake included
    std::optional<std::string_view> heard;
    bool is_lost = false;
    std::deque<std::string> unsent;
    bool has_progressed = false; // with a long message
    std::array<char, 1 << 14> buffer{};

private:
    void write_on(std::size_t sent);
};

// Calls each address in turn, but waits only a moment for one before it calls the next as well: a silent one
// must not hold up the rest.
class Dialling {
public:
    static constexpr Millis head_start = 250;

    Dialling(asio::io_context& io, asio::ssl::context& context, Endpoints endpoints)
        : io_(io), context_(context), endpoints_(std::move(endpoints)) {}
    Dialling(const Dialling&) = delete;
    Dialling& operator=(const Dialling&) = delete;
    // Hangs up all that were not taken.
    ~Dialling();

    // A call whose `dialled` is known, for good or ill. With none, it makes the next call if that is due.
    std::shared_ptr<Call> take_dialled(Millis now);
    bool all_are_taken() const { return calls_.empty() && made_ == endpoints_.size(); }

private:
    asio::io_context& io_;
    asio::ssl::context& context_;
    Endpoints endpoints_;
    std::size_t made_ = 0;
    Millis next_due_ = 0;
    std::vector<std::shared_ptr<Call>> calls_;
};

} // namespace baize::net
