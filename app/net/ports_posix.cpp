#include "app/net/ports.hpp"

namespace baize::net {

bool listeners_ask_for_reuse() { return true; }

} // namespace baize::net
