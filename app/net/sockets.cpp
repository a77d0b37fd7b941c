#include "app/net/sockets.hpp"

#include "app/net/ports.hpp"
#include "app/net/steady_clock.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/udp.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>

#include <list>

namespace baize::net {
namespace {

using asio::ip::tcp;
using asio::ip::udp;
using room::ConnectionId;

constexpr Millis time_to_part = 5000;
constexpr Millis time_to_finish = 400;
constexpr std::size_t most_parting = 1000;

asio::ip::address unmapped(const asio::ip::address& address) {
    if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

bool is_private(const asio::ip::address& address) {
    if (address.is_loopback()) return true;
    if (address.is_v6()) return address.to_v6().is_link_local() || (address.to_v6().to_bytes()[0] & 0xFE) == 0xFC;
    const std::uint32_t bits = address.to_v4().to_uint();
    // 10/8, 172.16/12, 192.168/16, 169.254/16, and the 100.64/10 of VPNs.
    return bits >> 24 == 10 || bits >> 20 == 0xAC1 || bits >> 16 == 0xC0A8 || bits >> 16 == 0xA9FE ||
           bits >> 22 == 0x191;
}

// Reusing the address lets a restarted server have its port at once, and two on one computer both be found.
template <class Socket> Result<int, Message> bind_to(Socket& socket, const std::string& address, int port) {
    std::error_code error;
    const typename Socket::endpoint_type place(asio::ip::make_address(address, error),
                                               static_cast<std::uint16_t>(port));
    if (error) return message("room.server.not_an_address", address);
    const bool reuses = std::same_as<Socket, udp::socket> || listeners_ask_for_reuse();
    error = socket.open(place.protocol(), error);
    if (!error) error = socket.set_option(asio::socket_base::reuse_address(reuses), error);
    if (!error) error = socket.non_blocking(true, error);
    if (!error) error = socket.bind(place, error);
    if constexpr (std::same_as<Socket, tcp::acceptor>) {
        if (!error) error = socket.listen(asio::socket_base::max_listen_connections, error);
    }
    if (!error) return socket.local_endpoint(error).port();
    if (error == asio::error::address_in_use) return message("room.server.port_taken", port);
    return message("room.server.cannot_listen", address, error.message());
}

} // namespace

struct Sockets::Loop {
    struct Door {
        tcp::acceptor acceptor;
        room::Dialect dialect;
        bool resting = false; // until the next tick, for want of file descriptors
    };
    struct Connection {
        tcp::socket socket;
        std::list<room::SharedText> queue;
        std::size_t written = 0; // of the first
        bool parting = false;
    };

    explicit Loop(Handlers given) : handlers(std::move(given)) {}

    Connection* find(ConnectionId id) {
        const auto found = connections.find(id);
        return found == connections.end() ? nullptr : &found->second;
    }

    void accept(Door& door) {
        door.acceptor.async_accept([this, &door](std::error_code error, tcp::socket socket) {
            if (!door.acceptor.is_open()) return;
            door.resting = static_cast<bool>(error);
            if (error) return;
            accept(door);
            const asio::ip::address from = unmapped(socket.remote_endpoint(error).address());
            if (!error) error = socket.non_blocking(true, error);
            if (!error) error = socket.set_option(tcp::no_delay(true), error);
            if (error) return;
            const ConnectionId id = ++last_id;
            await_bytes(id, connections.emplace(id, Connection{std::move(socket)}).first->second);
            handlers.opened(id, from.to_string(), door.dialect);
        });
    }

    // Waiting first and reading then lets all connections share one buffer.
    void await_bytes(ConnectionId id, Connection& waiting) {
        waiting.socket.async_wait(tcp::socket::wait_read, [this, id](std::error_code error) {
            Connection* connection = find(id);
            if (!connection) return;
            const std::size_t size = error ? 0 : connection->socket.read_some(asio::buffer(buffer), error);
            if (error && error != asio::error::would_block) {
                connections.erase(id);
                return handlers.lost(id);
            }
            await_bytes(id, *connection);
            if (size > 0 && !connection->parting) handlers.received(id, {buffer.data(), size});
        });
    }

    // One write a delivery, which the classic client needs.
    void write(ConnectionId id, Connection& connection) {
        std::error_code error;
        while (!connection.queue.empty() && !error) {
            const std::size_t size = connection.queue.front()->size();
            connection.written +=
                connection.socket.write_some(asio::buffer(*connection.queue.front()) + connection.written, error);
            if (connection.written < size) continue;
            connection.written = 0;
            connection.queue.pop_front();
            handlers.delivered(id, size);
        }
        if (error == asio::error::would_block) {
            return connection.socket.async_wait(tcp::socket::wait_write, [this, id](std::error_code /*error*/) {
                if (Connection* still = find(id)) write(id, *still);
            });
        }
        // After a failure, reading finds the end, and first whatever was said before it.
        connection.queue.clear();
        // Closing with bytes unread would reset the connection, and might destroy the goodbye.
        if (connection.parting) error = connection.socket.shutdown(tcp::socket::shutdown_send, error);
    }

    void await_datagram() {
        datagrams.async_wait(udp::socket::wait_read, [this](std::error_code error) {
            if (error) return;
            udp::endpoint asker;
            const std::size_t size = datagrams.receive_from(asio::buffer(buffer), asker, 0, error);
            if (!error && is_private(unmapped(asker.address()))) {
                const std::string answer = handlers.asked({buffer.data(), size});
                if (!answer.empty()) datagrams.send_to(asio::buffer(answer), asker, 0, error);
            }
            await_datagram();
        });
    }

    void close_parted() {
        const Millis now = steady_now();
        for (; !parting.empty() && (parting.front().first <= now || parting.size() > most_parting); parting.pop_front())
            connections.erase(parting.front().second);
    }

    void await_tick() {
        timer.expires_after(std::chrono::milliseconds(finish_by ? 5 : 100));
        timer.async_wait([this](std::error_code error) {
            if (error) return;
            const auto is_done = [](const auto& each) { return each.second.queue.empty(); };
            if (finish_by && (steady_now() > *finish_by || std::ranges::all_of(connections, is_done))) return io.stop();
            close_parted();
            for (Door& door : doors) {
                if (std::exchange(door.resting, false)) accept(door);
            }
            handlers.tick();
            await_tick();
        });
    }

    Handlers handlers;
    asio::io_context io{1};
    asio::steady_timer timer{io};
    std::optional<asio::signal_set> signals;
    udp::socket datagrams{io};
    std::list<Door> doors;
    std::unordered_map<ConnectionId, Connection> connections;
    std::list<std::pair<Millis, ConnectionId>> parting; // by when each must be gone
    ConnectionId last_id = 0;
    std::optional<Millis> finish_by;
    std::array<char, 1 << 16> buffer{};
};

Sockets::Sockets(Handlers handlers) : loop_(std::make_unique<Loop>(std::move(handlers))) {}
Sockets::~Sockets() = default;

Result<int, Message> Sockets::listen(const std::string& address, int port, room::Dialect dialect) {
    tcp::acceptor acceptor(loop_->io);
    auto bound = bind_to(acceptor, address, port);
    if (bound) loop_->accept(loop_->doors.emplace_back(Loop::Door{std::move(acceptor), dialect}));
    return bound;
}

Result<int, Message> Sockets::answer_datagrams(const std::string& address, int port) {
    auto bound = bind_to(loop_->datagrams, address, port);
    if (bound) loop_->await_datagram();
    return bound;
}

void Sockets::catch_signals() {
    loop_->signals.emplace(loop_->io, SIGINT, SIGTERM).async_wait([this](std::error_code error, int /*signal*/) {
        if (!error) loop_->handlers.signalled();
    });
}

void Sockets::run() {
    loop_->await_tick();
    loop_->io.run();
    loop_->connections.clear();
}

void Sockets::post(std::function<void()> task) { asio::post(loop_->io, std::move(task)); }

void Sockets::send(room::Delivery delivery) {
    Loop::Connection* connection = loop_->find(delivery.to);
    if (!connection || connection->parting) return;
    connection->parting = delivery.then_close;
    connection->queue.push_back(std::move(delivery.bytes));
    if (connection->queue.size() == 1) loop_->write(delivery.to, *connection);
    if (!delivery.then_close) return;
    loop_->parting.emplace_back(steady_now() + time_to_part, delivery.to);
    loop_->close_parted();
}

void Sockets::stop_listening() {
    std::error_code ignored;
    for (Loop::Door& door : loop_->doors) ignored = door.acceptor.close(ignored);
    ignored = loop_->datagrams.close(ignored);
}

void Sockets::finish() {
    if (loop_->finish_by) return;
    loop_->finish_by = steady_now() + time_to_finish;
    loop_->await_tick();
}

} // namespace baize::net
