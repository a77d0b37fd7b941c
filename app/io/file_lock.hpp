#pragma once

#include "app/io/files.hpp"

#include <memory>

namespace baize {

// Held until its last copy is gone, or the program is.
using FileLock = std::shared_ptr<void>;

// The file is made for the purpose, and goes with the lock. Null if somebody else holds it, or it cannot be made.
FileLock try_lock(const Path& path);

} // namespace baize
