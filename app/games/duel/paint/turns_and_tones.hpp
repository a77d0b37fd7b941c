#pragma once

#include "core/base/colour.hpp"
#include "core/base/geometry.hpp"

#include <numbers>

namespace baize {

inline constexpr float whole_turn = 2 * std::numbers::pi_v<float>;

inline Vec2 direction_at(float angle) { return {std::cos(angle), std::sin(angle)}; }
inline Colour lighter(Colour colour, float by) { return mixed(colour, rgb(0xffffff), by); }
inline Colour darker(Colour colour, float by) { return mixed(colour, rgb(0x000000), by); }

} // namespace baize
