#include "app/net/interfaces.hpp"

#include <algorithm>
#include <tuple>

namespace baize::net {
namespace {

// Containers' bridges tend to be in 172.16/12, and 169.254/16 is what a failed DHCP leaves.
int rank_of(const Interface& each) {
    if (each.address.starts_with("169.254.")) return 4;
    if (each.broadcast.empty() || each.address.starts_with("172.")) return 3;
    return each.address.starts_with("192.168.") ? 0 : each.address.starts_with("10.") ? 1 : 2;
}

} // namespace

// The adapters of virtual machines and containers have no default route. A VPN may take it, but leaves the
// real network's in place, and guests in the house are on that one.
std::vector<Interface> likeliest_first(std::vector<Interface> found) {
    std::ranges::stable_sort(found, {}, [](const Interface& each) {
        const int kind = !each.default_route ? 2 : each.broadcast.empty() ? 1 : 0;
        return std::tuple(kind, each.default_route, rank_of(each));
    });
    return found;
}

std::vector<Interface> interfaces() { return likeliest_first(unsorted_interfaces()); }

} // namespace baize::net
