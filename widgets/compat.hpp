#pragma once

// Every call that differs between Dear ImGui's versions is behind this header.

#include "core/base/colour.hpp"
#include "core/base/geometry.hpp"

#include <functional>
#include <imgui.h>
#include <span>
#include <string>
#include <vector>

namespace baize::widgets {

inline ImVec2 im(Vec2 at) { return {at.x, at.y}; }
inline Vec2 vec(ImVec2 at) { return {at.x, at.y}; }

// The keys that the program and ImGui's own widgets listen to.
enum class Key : std::uint8_t {
    // clang-format off
    tab, left, right, up, down, page_up, page_down, home, end, insert, erase, backspace, space, enter, escape,
    control, shift, alt, f1, f2, f11,
    n0, n1, n2, n3, n4, n5, n6, n7, n8, n9,
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    // clang-format on
};

constexpr Key operator+(Key first, int offset) { return static_cast<Key>(static_cast<int>(first) + offset); }

namespace compat {

// Newer versions leave an invisible button out of keyboard navigation unless asked.
#if IMGUI_VERSION_NUM >= 19140
inline constexpr ImGuiButtonFlags reached_by_keyboard = ImGuiButtonFlags_EnableNav;
#else
inline constexpr ImGuiButtonFlags reached_by_keyboard = 0;
#endif

void prepare_keys();
bool key_pressed(Key key, bool repeat);

void set_key(Key key, bool down);
void set_pointer(Vec2 at);
void set_button(int button, bool down);
void add_wheel(float lines);

struct Clipboard {
    virtual ~Clipboard() = default;
    virtual const char* read() = 0;
    virtual void write(const char* text) = 0;
};

void use_clipboard(Clipboard& clipboard);
// Empty if it holds anything else. It lasts until the clipboard is next used.
std::string_view clipboard_text();

void clear_fonts();
// `bytes` and `glyphs` must outlive the font; with `merge`, it fills the gaps of the one before.
ImFont* add_font(std::span<const char> bytes, float size, const ImWchar* glyphs, bool merge, int index = 0);
// Takes 8-bit coverage, its width and its height, and returns a texture.
using UploadCoverage = std::function<std::uintptr_t(std::span<const unsigned char>, int, int)>;
void bake_fonts(const UploadCoverage& upload);

ImTextureID texture_id(std::uintptr_t texture);

// Keeps the arrow keys off the items between a call with true and one with false.
void skip_keyboard(bool skip);
// Gives the last item the keyboard, without pressing it.
void focus_last_item();

// A scrolling region whose items the arrow keys reach as if they were the window's own.
void begin_region(const char* id, Vec2 size, ImGuiWindowFlags flags = 0);

} // namespace compat
} // namespace baize::widgets
