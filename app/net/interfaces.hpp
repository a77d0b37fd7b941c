#pragma once

#include <optional>
#include <string>
#include <vector>

namespace baize::net {

// This computer's place on one IPv4 network.
struct Interface {
    std::string address;
    std::string broadcast;                      // none on a VPN's point-to-point link
    std::optional<unsigned long> default_route; // its metric, if it has one: the lowest is the one in use
};

// Those that are up, without the loopback. The likeliest to be the one that friends share comes first.
std::vector<Interface> interfaces();
// The same, as the system lists them.
std::vector<Interface> unsorted_interfaces();
std::vector<Interface> likeliest_first(std::vector<Interface> found);

// Linux only: a device's `default_route`, by the text of /proc/net/route.
std::optional<unsigned long> default_route_of(const std::string& device, const std::string& routes);

} // namespace baize::net
