#pragma once

namespace baize::net {

// Whether a listener must ask to reuse its address, if a restarted server is to have its port at once.
bool listeners_ask_for_reuse();

} // namespace baize::net
