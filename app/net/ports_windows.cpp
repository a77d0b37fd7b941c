#include "app/net/ports.hpp"

namespace baize::net {

// Here it goes without saying, and asking would take the port of a server that is still running.
bool listeners_ask_for_reuse() { return false; }

} // namespace baize::net
