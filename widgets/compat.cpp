#include "widgets/compat.hpp"

#include <array>
#include <imgui_internal.h>
#if IMGUI_VERSION_NUM < 19200
#include <imgui_freetype.h>
#endif

namespace baize::widgets::compat {
namespace {

// In the order of Key.
constexpr std::array editing_keys{ImGuiKey_Tab,       ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow,
                                  ImGuiKey_DownArrow, ImGuiKey_PageUp,    ImGuiKey_PageDown,   ImGuiKey_Home,
                                  ImGuiKey_End,       ImGuiKey_Insert,    ImGuiKey_Delete,     ImGuiKey_Backspace,
                                  ImGuiKey_Space,     ImGuiKey_Enter,     ImGuiKey_Escape};

#if IMGUI_VERSION_NUM >= 18900
ImGuiKey code(Key key) {
    const int index = static_cast<int>(key);
    if (key >= Key::a) return static_cast<ImGuiKey>(ImGuiKey_A + index - static_cast<int>(Key::a));
    if (key >= Key::n0) return static_cast<ImGuiKey>(ImGuiKey_0 + index - static_cast<int>(Key::n0));
    if (key < Key::control) return editing_keys[index];
    constexpr std::array others{ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt, ImGuiKey_F1, ImGuiKey_F2, ImGuiKey_F11};
    return others[index - static_cast<int>(Key::control)];
}
#else
// Before named keys, the numbering was the program's to choose.
int code(Key key) { return static_cast<int>(key); }
#endif

} // namespace

bool key_pressed(Key key, bool repeat) { return ImGui::IsKeyPressed(code(key), repeat); }

#if IMGUI_VERSION_NUM >= 18900
// Our own queue already spreads events over frames.
void prepare_keys() { ImGui::GetIO().ConfigInputTrickleEventQueue = false; }
void set_key(Key key, bool down) { ImGui::GetIO().AddKeyEvent(code(key), down); }
void set_pointer(Vec2 at) { ImGui::GetIO().AddMousePosEvent(at.x, at.y); }
void set_button(int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
void add_wheel(float lines) { ImGui::GetIO().AddMouseWheelEvent(0, lines); }
#else
void prepare_keys() {
    ImGuiIO& io = ImGui::GetIO();
    for (std::size_t i = 0; i < editing_keys.size(); ++i) io.KeyMap[editing_keys[i]] = static_cast<int>(i);
    for (const auto& [theirs, ours] : {std::pair(ImGuiKey_A, Key::a),
                                       {ImGuiKey_C, Key::c},
                                       {ImGuiKey_V, Key::v},
                                       {ImGuiKey_X, Key::x},
                                       {ImGuiKey_Y, Key::y},
                                       {ImGuiKey_Z, Key::z}}) {
        io.KeyMap[theirs] = code(ours);
    }
}

void set_key(Key key, bool down) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeysDown[code(key)] = down;
    if (key == Key::control) io.KeyCtrl = down;
    if (key == Key::shift) io.KeyShift = down;
    if (key == Key::alt) io.KeyAlt = down;
}

void set_pointer(Vec2 at) { ImGui::GetIO().MousePos = im(at); }
void set_button(int button, bool down) { ImGui::GetIO().MouseDown[button] = down; }
void add_wheel(float lines) { ImGui::GetIO().MouseWheel += lines; }
#endif

std::string_view clipboard_text() {
    const char* text = ImGui::GetClipboardText();
    return text ? text : "";
}

void use_clipboard(Clipboard& clipboard) {
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_ClipboardUserData = &clipboard;
    static constexpr auto own = [] {
        return static_cast<Clipboard*>(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
    io.Platform_GetClipboardTextFn = [](ImGuiContext*) { return own()->read(); };
    io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { own()->write(text); };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = [](void* own) { return static_cast<Clipboard*>(own)->read(); };
    io.SetClipboardTextFn = [](void* own, const char* text) { static_cast<Clipboard*>(own)->write(text); };
#endif
}

ImFont* add_font(std::span<const char> bytes, float size, const ImWchar* glyphs, bool merge, int index) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.MergeMode = merge;
    config.FontNo = index;
    auto* data = const_cast<char*>(bytes.data());
#if IMGUI_VERSION_NUM >= 19200
    config.FontDataOwnedByAtlas = false;
    return atlas.AddFontFromMemoryTTF(data, static_cast<int>(bytes.size()), size, &config, glyphs);
#else
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    ImFont* font = atlas.AddFontFromMemoryTTF(data, static_cast<int>(bytes.size()), size, &config, glyphs);
    // Saying so beforehand would make the atlas copy the whole font for each size.
    const_cast<ImFontConfig&>(atlas.ConfigData.back()).FontDataOwnedByAtlas = false;
    return font;
#endif
}

void clear_fonts() {
#if IMGUI_VERSION_NUM >= 19200
    // Or the back end would own the fonts' texture, and the screens could not run without one.
    ImGui::GetIO().BackendFlags &= ~ImGuiBackendFlags_RendererHasTextures;
#endif
    ImGui::GetIO().Fonts->Clear();
}

void bake_fonts(const UploadCoverage& upload) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors;
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsAlpha8(&pixels, &width, &height);
    atlas.SetTexID(texture_id(upload({pixels, static_cast<std::size_t>(width) * height}, width, height)));
#if IMGUI_VERSION_NUM >= 19200
    for (ImTextureData* texture : atlas.TexList) {
        texture->SetStatus(texture == atlas.TexData ? ImTextureStatus_OK : ImTextureStatus_Destroyed);
    }
#else
    atlas.ClearTexData();
#endif
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer in older versions, a number in newer ones.
ImTextureID texture_id(std::uintptr_t texture) { return (ImTextureID)texture; }

void skip_keyboard(bool skip) {
    if (skip) {
        ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
    } else {
        ImGui::PopItemFlag();
    }
}

void focus_last_item() { ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow()); }

void begin_region(const char* id, Vec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19090
    ImGui::BeginChild(id, im(size), ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
    ImGui::BeginChild(id, im(size), false,
                      flags | ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

} // namespace baize::widgets::compat
