#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace baize {

// sRGB, with straight alpha.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
            alpha};
}

// Reads "#rrggbb" and "#rrggbbaa".
std::optional<Colour> parse_colour(std::string_view text);
std::string to_text(Colour colour);

// Opaque, `share` of the way from one to the other.
Colour mixed(Colour from, Colour to, float share);

} // namespace baize
