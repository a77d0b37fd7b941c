#pragma once

#include "core/base/message.hpp"
#include "core/base/result.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>

namespace baize {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t megabyte = 1 << 20;
inline constexpr std::uintmax_t largest_image_file = 16 * megabyte;
inline constexpr std::uintmax_t largest_record = 16 * megabyte;

Result<std::string, Message> read_file(const Path& path, std::uintmax_t most_bytes);

enum class Readers : std::uint8_t { usual, owner };

// All or nothing: after a crash or a full disk the file is the old one or the new one, whole.
std::optional<Message> write_file(const Path& path, std::string_view bytes, Readers readers = Readers::usual);

// Where the shipped assets, shaders and fonts are, found from the program's own place.
struct Installation {
    Path assets;
    Path shaders;
    Path fonts;
};

Installation find_installation();

// From the operating system's secure source.
std::uint64_t random_bits();

} // namespace baize
