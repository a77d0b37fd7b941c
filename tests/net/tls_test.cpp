#include "app/net/sockets.hpp"
#include "app/net/tls.hpp"
#include "tests/net/support.hpp"

#include <asio/ip/tcp.hpp>
#include <asio/ssl/stream.hpp>
#include <asio/write.hpp>

#include <future>
#include <list>

using namespace baize;
using namespace baize::room;
using namespace baize::test;

namespace {

using asio::ip::tcp;

tcp::endpoint loopback(int port) { return {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)}; }

// Stands between clients and a server, and keeps all that passes.
class Relay {
public:
    explicit Relay(int server) : server_(server) { accept(); }

    int port() const { return door_.local_endpoint().port(); }
    void poll() { io_.poll(); }

    std::string seen;

private:
    void accept() {
        door_.async_accept([this](std::error_code /*error*/, tcp::socket socket) {
            tcp::socket& client = ends_.emplace_back(std::move(socket));
            tcp::socket& server = ends_.emplace_back(io_);
            server.connect(loopback(server_));
            pass_on(client, server);
            pass_on(server, client);
            accept();
        });
    }

    void pass_on(tcp::socket& from, tcp::socket& to) {
        from.async_wait(tcp::socket::wait_read, [this, &from, &to](std::error_code error) {
            std::string bytes(4096, '\0');
            bytes.resize(from.read_some(asio::buffer(bytes), error));
            seen += bytes;
            if (!error) asio::write(to, asio::buffer(bytes), error);
            if (!error) pass_on(from, to);
        });
    }

    int server_;
    asio::io_context io_;
    tcp::acceptor door_{io_, loopback(0)};
    std::list<tcp::socket> ends_;
};

} // namespace

TEST_CASE("a relay sees no name, code, chat, password, token or move") {
    const ScratchFolder folder;
    const auto server = started(local_settings(folder));
    Relay relay(server->port());
    Party party;
    const Address address{"127.0.0.1", relay.port(), server->own_address().fingerprint};
    net::Client host(address, {.name = "Annabel", .password = "open sesame", .opening = Opening{short_race()}});
    party.until([&] {
        relay.poll();
        host.poll();
        return host.link() == Link::joined;
    });
    net::Client guest(address, {"Bonifacio", host.room()->code, "open sesame"});
    party.until([&] {
        relay.poll();
        guest.poll();
        return guest.link() == Link::joined;
    });
    guest.send(Say{"between ourselves"});
    party.until([&] {
        relay.poll();
        host.poll();
        return host.chat().back().text == "between ourselves";
    });
    host.send(Start{});
    party.until([&] {
        relay.poll();
        guest.poll();
        return guest.take_update().has_value();
    });

    CHECK(relay.seen.size() > 3000);
    for (const std::string& secret : Arguments{"Annabel", "Bonifacio", "open sesame", "between ourselves", "pieces",
                                               host.room()->code, host.ticket()->token, guest.ticket()->token})
        CHECK(relay.seen.find(secret) == std::string::npos);
}

TEST_CASE("a server with another key is told nothing, and the seat's ticket is kept") {
    const ScratchFolder folder;
    auto impostor = net::server_identity(folder.path / "server.key");
    REQUIRE(impostor);
    asio::io_context io;
    tcp::acceptor door(io, loopback(0));
    auto overheard = std::async(std::launch::async, [&] {
        asio::ssl::stream<tcp::socket> stream(door.accept(), impostor->context);
        stream.handshake(asio::ssl::stream_base::server);
        std::array<char, 100> bytes{};
        std::error_code ended;
        return stream.read_some(asio::buffer(bytes), ended);
    });
    const Ticket ticket{{{"127.0.0.1", door.local_endpoint().port(), std::string(32, '0')}, "K7QW2M"},
                        make_token(1, 2)};
    {
        net::Client client(ticket);
        Party().until([&] {
            client.poll();
            return client.failed_tries() > 0;
        });
        CHECK(client.why().key == "room.link.wrong_key");
        CHECK(client.ticket() == ticket);
    }
    CHECK(overheard.get() == 0);
}

TEST_CASE("a server makes its key once, for its owner's eyes, and never replaces a damaged one") {
    const ScratchFolder folder;
    const Path file = folder.path / "server.key";
    const auto fingerprint = [&] { return net::server_identity(file)->fingerprint; };
    auto other = std::async(std::launch::async, fingerprint);
    const std::string first = fingerprint();
    CHECK(other.get() == first);
    CHECK(first.size() == fingerprint_length);
    CHECK(started(local_settings(folder))->own_address().fingerprint == first);
    CHECK(std::filesystem::status(file).permissions() == std::filesystem::perms(0600));

    const std::string damaged = text_of(file).substr(0, GENERATE(0, 100));
    REQUIRE_FALSE(write_file(file, damaged));
    CHECK(net::Server::start(local_settings(folder)).error().key == "room.server.key_damaged");
    CHECK(text_of(file) == damaged);
}

TEST_CASE("a key is remembered for its address alone, and a wrong invitation does not replace it") {
    const ScratchFolder folder;
    const net::KnownServers known(folder.path);
    const auto server = started(local_settings(folder));
    const std::string key = server->own_address().fingerprint;
    const Address bare{"localhost", server->port()};
    Party party;
    CHECK(party.add(bare, {.name = "Ann", .opening = Opening{short_race()}}, known).address().fingerprint == key);
    CHECK(party.add({bare.host, bare.port, std::string(32, '0')}, {"Bo"}, known).why().key == "room.link.wrong_key");
    CHECK(known.fingerprint_at({"LocalHost", bare.port}) == key);
    CHECK(known.fingerprint_at({bare.host, bare.port - 1}).empty());
}

TEST_CASE("a client of version 1 is turned away in words that it has, and TLS 1.2 is refused") {
    const ScratchFolder folder;
    const auto server = started(local_settings(folder));
    // Nor does a greeting of today's get in without TLS.
    const RawSocket plain(server->port());
    plain.write(GENERATE(framed(R"({"type":"hello","version":1,"name":"Bo"})"),
                         write_hello({.name = "Bo", .opening = Opening{short_race()}})));
    CHECK(plain.read_to_end() == framed(R"({"type":"bye","why":{"key":"room.refusal.version","with":["2","1"]}})"));

    asio::io_context io;
    asio::ssl::context older(asio::ssl::context::tlsv12_client);
    asio::ssl::stream<tcp::socket> stream(io, older);
    stream.next_layer().connect(loopback(server->port()));
    CHECK_THROWS(stream.handshake(asio::ssl::stream_base::client));
}

TEST_CASE("a client says nothing in the clear to a server that does not encrypt") {
    asio::io_context io;
    tcp::acceptor door(io, loopback(0));
    net::Client client(room::Address{"127.0.0.1", door.local_endpoint().port()}, {"Annabel"});
    client.poll();
    tcp::socket old = door.accept();
    asio::write(old, asio::buffer(write_news(Bye{message("room.refusal.oversized", largest_command)})));
    Party().until([&] {
        client.poll();
        return client.link() == Link::closed;
    });
    CHECK(client.why().key == "room.link.not_encrypted");
    std::string heard(old.available(), '\0');
    old.read_some(asio::buffer(heard));
    CHECK(heard.find("Annabel") == std::string::npos);
}

TEST_CASE("handshakes that stall hold up nobody, and count against their address") {
    const ScratchFolder folder;
    net::ServerSettings settings = local_settings(folder);
    settings.limits.connections_an_address = 42;
    const auto server = started(settings);
    std::list<RawSocket> stalled;
    for (int count = 0; count < 20; ++count) {
        stalled.emplace_back(server->port());
        stalled.emplace_back(server->port()).write("\x16\x03\x01\x02");
    }
    Party party;
    party.seat(server->own_address(), short_race());
    party.until([&] {
        party.answer();
        return party.all_are(GameProgress::over);
    });
    CHECK(party.add(server->own_address(), {"Cy"}).why().key == "room.refusal.connections");
}

TEST_CASE("a handshake that never ends is hung up") {
    const ScratchFolder folder;
    net::ServerSettings settings = local_settings(folder);
    settings.limits.time_to_greet = 50;
    const auto server = started(settings);
    const RawSocket silent(server->port());
    const RawSocket slow(server->port());
    slow.write("\x16\x03\x01\x02");
    CHECK(silent.read_to_end().empty());
    CHECK(slow.read_to_end().empty());
}

TEST_CASE("an IPv6 network of 64 bits counts as one address") {
    CHECK(net::origin_of("2001:db8:1:2:aaaa::1") == "2001:db8:1:2::/64");
    CHECK(net::origin_of("2001:db8:1:2:ffff::9") == "2001:db8:1:2::/64");
    CHECK(net::origin_of("2001:db8:1:3::1") == "2001:db8:1:3::/64");
    CHECK(net::origin_of("fe80::1%1") == "fe80::/64");
    CHECK(net::origin_of("::ffff:192.0.2.7") == "192.0.2.7");
    CHECK(net::origin_of("192.0.2.8") == "192.0.2.8");
}
