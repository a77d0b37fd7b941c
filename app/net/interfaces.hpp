#pragma once

#include <string>
#include <vector>

namespace baize::net {

// This computer's place on one IPv4 network.
struct Interface {
    std::string address;
    std::string broadcast; // none on a VPN's point-to-point link
};

// Those that are up, without the loopback. The likeliest to be a home network comes first.
std::vector<Interface> interfaces();
// The same, as the system lists them.
std::vector<Interface> unsorted_interfaces();

} // namespace baize::net
