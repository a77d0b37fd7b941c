#include "app/net/call.hpp"
#include "app/net/interfaces.hpp"
#include "app/net/tls.hpp"
#include "tests/net/support.hpp"

#include <asio/read.hpp>

using namespace baize;
using namespace baize::test;

namespace {

using asio::ip::tcp;

// Dials on a clock of the test's own.
struct Caller {
    // The limit is only there to end a test that has already failed.
    std::shared_ptr<net::Call> next_of(net::Dialling& dialling, Millis now) {
        for (int tries = 0; tries < 1000; ++tries) {
            if (auto call = dialling.take_dialled(now)) return call;
            io.restart();
            io.run_one_for(std::chrono::milliseconds(20));
        }
        throw std::runtime_error("no call has ended");
    }

    ScratchFolder folder;
    std::unique_ptr<net::Server> server = started(local_settings(folder));
    tcp::endpoint serving{asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(server->port())};
    tcp::endpoint any_port{asio::ip::address_v4::loopback(), 0};
    asio::ssl::context context = net::client_context();
    asio::io_context io;
};

std::string address_to_invite_to(const std::vector<net::Interface>& found) {
    return net::likeliest_first(found).front().address;
}

} // namespace

TEST_CASE("a silent address holds up a name's next one only for a moment, and is then hung up") {
    Caller caller;
    tcp::acceptor silent(caller.io, caller.any_port);
    {
        net::Dialling dialling(caller.io, caller.context, {silent.local_endpoint(), caller.serving});
        CHECK_FALSE(dialling.take_dialled(0));
        const auto call = caller.next_of(dialling, net::Dialling::head_start);
        CHECK_FALSE(*call->dialled);
        CHECK(net::peer_fingerprint(call->stream.native_handle()) == caller.server->own_address().fingerprint);
        CHECK_FALSE(dialling.all_are_taken());
    }
    tcp::socket abandoned = silent.accept();
    std::string greeting;
    std::error_code end;
    asio::read(abandoned, asio::dynamic_buffer(greeting), end);
    CHECK(end == asio::error::eof);
}

TEST_CASE("an address that refuses does not hold up the next at all") {
    Caller caller;
    const tcp::socket not_listening(caller.io, caller.any_port);
    net::Dialling dialling(caller.io, caller.context, {not_listening.local_endpoint(), caller.serving});
    CHECK(*caller.next_of(dialling, 0)->dialled == asio::error::connection_refused);
    CHECK_FALSE(dialling.all_are_taken());
    CHECK_FALSE(*caller.next_of(dialling, 0)->dialled);
    CHECK(dialling.all_are_taken());
}

TEST_CASE("an invitation names the address of the default route, whatever the others look like") {
    const net::Interface virtual_machines{"192.168.122.1", "192.168.122.255"};
    const net::Interface containers{"172.17.0.1", "172.17.255.255"};
    const net::Interface wireless{"192.168.0.7", "192.168.0.255", 600};
    const net::Interface wired{"172.30.1.5", "172.30.1.255", 100};
    const net::Interface tunnel{"10.8.0.2", "", 50};
    CHECK(address_to_invite_to({virtual_machines, containers, wired}) == wired.address);
    CHECK(address_to_invite_to({virtual_machines, wireless}) == wireless.address);
    CHECK(address_to_invite_to({wireless, wired}) == wired.address);
    CHECK(address_to_invite_to({tunnel, wireless}) == wireless.address);
    CHECK(address_to_invite_to({virtual_machines, tunnel}) == tunnel.address);
    CHECK(address_to_invite_to({containers, virtual_machines}) == virtual_machines.address);
}

TEST_CASE("default routes are read from Linux's table") {
    const std::string routes = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
                               "tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0\n"
                               "wlan0\t00000000\t0100A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0\n"
                               "wlan0\t00000000\t0200A8C0\t0003\t0\t0\t20600\t00000000\t0\t0\t0\n"
                               "wlan0\t0000A8C0\t00000000\t0001\t0\t0\t5\t00FFFFFF\t0\t0\t0\n"
                               "virbr0\t007AA8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0\n";
    CHECK(net::default_route_of("wlan0", routes) == 600U);
    for (const char* device : {"tun0", "virbr0", "wlan", "Iface"}) CHECK_FALSE(net::default_route_of(device, routes));
    CHECK_FALSE(net::default_route_of("wlan0", ""));
}
