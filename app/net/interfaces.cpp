#include "app/net/interfaces.hpp"

#include <algorithm>

namespace baize::net {
namespace {

// Containers' bridges tend to be in 172.16/12, and 169.254/16 is what a failed DHCP leaves.
int rank_of(const Interface& each) {
    if (each.address.starts_with("169.254.")) return 4;
    if (each.broadcast.empty() || each.address.starts_with("172.")) return 3;
    return each.address.starts_with("192.168.") ? 0 : each.address.starts_with("10.") ? 1 : 2;
}

} // namespace

std::vector<Interface> interfaces() {
    std::vector<Interface> found = unsorted_interfaces();
    std::ranges::stable_sort(found, {}, rank_of);
    return found;
}

} // namespace baize::net
