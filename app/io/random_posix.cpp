#include "app/io/files.hpp"

#include <random>

namespace baize {

std::uint64_t random_bits() {
    std::random_device device("/dev/urandom");
    return std::uint64_t{device()} << 32 | device();
}

} // namespace baize
