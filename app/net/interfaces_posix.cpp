#include "app/net/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>
#include <sstream>

namespace baize::net {
namespace {

in_addr_t bits_of(const sockaddr* address) { return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr; }

std::string text_of(in_addr_t bits) {
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &bits, text.data(), text.size());
    return text.data();
}

} // namespace

std::optional<unsigned long> default_route_of(const std::string& device, const std::string& routes) {
    std::optional<unsigned long> lowest;
    std::istringstream lines(routes);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream row(line);
        std::string name, unused, mask;
        unsigned long metric = 0;
        // Between the name and the metric are the destination, the gateway, flags and two counts.
        row >> name >> unused >> unused >> unused >> unused >> unused >> metric >> mask;
        if (name == device && mask == "00000000") lowest = std::min(metric, lowest.value_or(metric));
    }
    return lowest;
}

std::vector<Interface> unsorted_interfaces() {
    std::ostringstream routes;
    routes << std::ifstream("/proc/net/route").rdbuf();
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
    std::vector<Interface> found;
    for (const ifaddrs* each = first; each; each = each->ifa_next) {
        const bool is_live = (each->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
        if (!is_live || !each->ifa_addr || each->ifa_addr->sa_family != AF_INET) continue;
        // From the mask, since an address that was set by hand may have been given no broadcast address.
        const in_addr_t own = bits_of(each->ifa_addr);
        const bool can_broadcast = (each->ifa_flags & IFF_BROADCAST) != 0 && each->ifa_netmask;
        found.push_back({text_of(own), can_broadcast ? text_of(own | ~bits_of(each->ifa_netmask)) : "",
                         default_route_of(each->ifa_name, routes.str())});
    }
    return found;
}

} // namespace baize::net
