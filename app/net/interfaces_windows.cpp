#include "app/net/interfaces.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>

#include <fmt/core.h>
#include <iphlpapi.h>

namespace baize::net {
namespace {

std::string dotted(std::uint32_t bits) {
    return fmt::format("{}.{}.{}.{}", bits >> 24, bits >> 16 & 255, bits >> 8 & 255, bits & 255);
}

Interface place_of(const IP_ADAPTER_ADDRESSES& adapter, const IP_ADAPTER_UNICAST_ADDRESS& given) {
    const std::uint32_t own = ntohl(reinterpret_cast<const sockaddr_in*>(given.Address.lpSockaddr)->sin_addr.s_addr);
    const bool can_broadcast =
        adapter.IfType != IF_TYPE_PPP && adapter.IfType != IF_TYPE_TUNNEL && given.OnLinkPrefixLength < 31;
    return {dotted(own), can_broadcast ? dotted(own | UINT32_MAX >> given.OnLinkPrefixLength) : "",
            adapter.FirstGatewayAddress ? std::optional(adapter.Ipv4Metric) : std::nullopt};
}

} // namespace

std::vector<Interface> unsorted_interfaces() {
    constexpr ULONG wanted =
        GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    // A linked list and all that it points to, in as much room as the system says that it needs.
    std::vector<IP_ADAPTER_ADDRESSES> list;
    ULONG bytes = 0;
    ULONG status = ERROR_BUFFER_OVERFLOW;
    while (status == ERROR_BUFFER_OVERFLOW) {
        list.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        status = GetAdaptersAddresses(AF_INET, wanted, nullptr, list.data(), &bytes);
    }
    if (status != NO_ERROR) return {};
    std::vector<Interface> found;
    for (const IP_ADAPTER_ADDRESSES* adapter = list.data(); adapter; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        for (const IP_ADAPTER_UNICAST_ADDRESS* given = adapter->FirstUnicastAddress; given; given = given->Next)
            found.push_back(place_of(*adapter, *given));
    }
    return found;
}

} // namespace baize::net
