#pragma once

#include <functional>

namespace baize {

// Asked now and then by long work. Once it is true it must stay so. An empty one is never true.
using ShouldStop = std::function<bool()>;

inline bool says_stop(const ShouldStop& should_stop) { return should_stop && should_stop(); }

} // namespace baize
