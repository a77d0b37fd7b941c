#include "app/io/files.hpp"

#include <windows.h>

#include <bcrypt.h>

namespace baize {

std::uint64_t random_bits() {
    std::uint64_t bits = 0;
    // Seats' tokens are made of these, so a poorer source must not stand in.
    if (BCryptGenRandom(nullptr, reinterpret_cast<PUCHAR>(&bits), sizeof bits, BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0)
        std::abort();
    return bits;
}

} // namespace baize
