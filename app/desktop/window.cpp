#include "app/desktop/window.hpp"

#include "app/desktop/display.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <utility>

namespace baize::desktop {
namespace {

using namespace widgets;

std::optional<Key> key_of(int code, int scancode) {
    // A Latin layout's own letters; under any other, such as Korean, the keys' places on QWERTY.
    const char* name = code >= GLFW_KEY_KP_0 ? nullptr : glfwGetKeyName(code, scancode);
    if (name && name[0] >= 'a' && name[0] <= 'z' && name[1] == 0) return Key::a + (name[0] - 'a');
    if (code >= GLFW_KEY_A && code <= GLFW_KEY_Z) return Key::a + (code - GLFW_KEY_A);
    if (code >= GLFW_KEY_0 && code <= GLFW_KEY_9) return Key::n0 + (code - GLFW_KEY_0);
    if (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_9) return Key::n0 + (code - GLFW_KEY_KP_0);
    switch (code) {
    case GLFW_KEY_TAB: return Key::tab;
    case GLFW_KEY_LEFT: return Key::left;
    case GLFW_KEY_RIGHT: return Key::right;
    case GLFW_KEY_UP: return Key::up;
    case GLFW_KEY_DOWN: return Key::down;
    case GLFW_KEY_PAGE_UP: return Key::page_up;
    case GLFW_KEY_PAGE_DOWN: return Key::page_down;
    case GLFW_KEY_HOME: return Key::home;
    case GLFW_KEY_END: return Key::end;
    case GLFW_KEY_INSERT: return Key::insert;
    case GLFW_KEY_DELETE: return Key::erase;
    case GLFW_KEY_BACKSPACE: return Key::backspace;
    case GLFW_KEY_SPACE: return Key::space;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::enter;
    case GLFW_KEY_ESCAPE: return Key::escape;
    case GLFW_KEY_LEFT_CONTROL:
    case GLFW_KEY_RIGHT_CONTROL: return Key::control;
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT: return Key::shift;
    // Right Alt is the Hangul key on Korean keyboards, and AltGr on others.
    case GLFW_KEY_LEFT_ALT: return Key::alt;
    case GLFW_KEY_F1: return Key::f1;
    case GLFW_KEY_F2: return Key::f2;
    case GLFW_KEY_F11: return Key::f11;
    default: return std::nullopt;
    }
}

// `size` is in units of that many pixels.
Vec2 cut_down_to(GLFWmonitor* monitor, Vec2 size, float pixels_a_unit) {
    const Vec2 room = work_area(monitor).size() * (1 / pixels_a_unit);
    if (room.x <= 0 || room.y <= 0) return size;
    return {std::min(size.x, std::floor(room.x)), std::min(size.y, std::floor(room.y))};
}

Vec2 size_in_units(GLFWwindow* handle) {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(handle, &width, &height);
    return {to_float(std::max(width, 1)), to_float(std::max(height, 1))};
}

} // namespace

Result<std::unique_ptr<Window>, Message> Window::open(int width, int height, bool fit_screen) {
    if (!connect_to_display()) return message("start.no_display");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    // Nothing tests depth, but without a depth buffer Mesa 22's software renderer takes a short
    // cut that leaves holes in large rectangles.
    glfwWindowHint(GLFW_DEPTH_BITS, 16);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, fit_screen ? GLFW_TRUE : GLFW_FALSE);
    Vec2 size{to_float(width), to_float(height)};
    // Wayland gives the true scale only to a window that is shown, which `take_events` then cuts down.
    if (GLFWmonitor* monitor = fit_screen ? glfwGetPrimaryMonitor() : nullptr)
        size = cut_down_to(monitor, size, on_wayland() ? 1 : scale_of(monitor));
    GLFWwindow* handle = glfwCreateWindow(to_int(size.x), to_int(size.y), "Baize", nullptr, nullptr);
    if (handle) return std::unique_ptr<Window>(new Window(handle, fit_screen));
    glfwTerminate();
    return message("start.no_opengl");
}

Window::Window(GLFWwindow* handle, bool fit_screen) : handle_(handle), awaits_scale_(fit_screen && on_wayland()) {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetWindowSizeLimits(handle_, 640, 480, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle_);
    note_size();
    listen();
}

Window::~Window() { glfwTerminate(); }

void Window::listen() {
    static constexpr auto self = [](GLFWwindow* handle) -> Window& {
        return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
    };
    static constexpr auto add = [](GLFWwindow* handle, InputEvent event) {
        self(handle).events_.input.push_back(event);
    };
    static constexpr auto redraw = [](GLFWwindow* handle) { self(handle).events_.needs_drawing = true; };
    glfwSetCursorPosCallback(handle_,
                             [](GLFWwindow* w, double x, double y) { add(w, PointerMoved{self(w).to_pixels(x, y)}); });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* w, int entered) {
        double x = -1e6;
        double y = -1e6;
        if (entered == GLFW_TRUE || glfwGetMouseButton(w, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS)
            glfwGetCursorPos(w, &x, &y);
        add(w, PointerMoved{self(w).to_pixels(x, y)});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* w, int button, int action, int) {
        if (button <= GLFW_MOUSE_BUTTON_RIGHT) add(w, ButtonChanged{button, action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* w, double, double lines) { add(w, WheelTurned{to_float(lines)}); });
    glfwSetCharCallback(handle_, [](GLFWwindow* w, unsigned letter) { add(w, LetterTyped{letter}); });
    glfwSetKeyCallback(handle_, [](GLFWwindow* w, int code, int scancode, int action, int) {
        // ImGui repeats held keys by itself, given frames.
        const auto key = key_of(code, scancode);
        if (key) {
            if (action == GLFW_REPEAT) {
                redraw(w);
            } else {
                add(w, KeyChanged{*key, action == GLFW_PRESS});
            }
        }
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* w, int focused) {
        if (focused == GLFW_FALSE) add(w, FocusLost{});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* w, int count, const char** paths) {
        self(w).events_.dropped.assign(paths, paths + count);
    });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* w) { redraw(w); });
    glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* w, int, int) { self(w).note_size(); });
    glfwSetWindowSizeCallback(handle_, [](GLFWwindow* w, int, int) { self(w).note_size(); });
    glfwSetWindowPosCallback(handle_, [](GLFWwindow* w, int, int) { self(w).events_.moved = true; });
    glfwSetWindowIconifyCallback(handle_, [](GLFWwindow* w, int) { redraw(w); });
    glfwSetWindowContentScaleCallback(handle_, [](GLFWwindow* w, float, float) { self(w).note_size(); });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* w) { self(w).events_.close_asked = true; });
}

void Window::note_size() {
    pixels_a_unit_ = pixel_size().x / size_in_units(handle_).x;
    events_.needs_drawing = true;
    events_.moved = true;
}

Renderer::Loader Window::loader() {
    return [](const char* name) { return reinterpret_cast<void*>(glfwGetProcAddress(name)); };
}

double Window::seconds() { return glfwGetTime(); }

Window::Events Window::take_events(double timeout) {
    if (timeout > 0) {
        glfwWaitEventsTimeout(timeout);
    } else {
        glfwPollEvents();
    }
    if (awaits_scale_ && pixels_a_unit_ > 1) {
        awaits_scale_ = false;
        GLFWmonitor* monitor = monitor_of(handle_);
        if (monitor && !glfwGetWindowMonitor(handle_)) {
            const Vec2 size = cut_down_to(monitor, size_in_units(handle_), pixels_a_unit_);
            glfwSetWindowSize(handle_, to_int(size.x), to_int(size.y));
        }
    }
    return std::exchange(events_, {});
}

Vec2 Window::pixel_size() const {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(handle_, &width, &height);
    return {to_float(std::max(width, 1)), to_float(std::max(height, 1))};
}

Vec2 Window::to_pixels(double x, double y) const { return Vec2{to_float(x), to_float(y)} * pixels_a_unit_; }

float Window::monitor_scale() const { return std::max(scale_of(handle_), 1.0F); }

bool Window::minimised() const { return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE; }

std::optional<Vec2> Window::size_to_remember() const {
    if (glfwGetWindowMonitor(handle_) || minimised()) return std::nullopt;
    return pixel_size() * (1 / scale_of(handle_));
}

double Window::frame_period() const {
    GLFWmonitor* monitor = monitor_of(handle_);
    const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    return 1.0 / (mode && mode->refreshRate >= 24 ? mode->refreshRate : 60);
}

void Window::centre_on_screen() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return;
    int left = 0, top = 0, right = 0, bottom = 0;
    glfwGetWindowFrameSize(handle_, &left, &top, &right, &bottom);
    const Rect area = work_area(monitor);
    const Rect room{area.min + Vec2{to_float(left), to_float(top)}, area.max - Vec2{to_float(right), to_float(bottom)}};
    const Vec2 wanted = size_in_units(handle_);
    const Vec2 size{std::min(wanted.x, room.width()), std::min(wanted.y, room.height())};
    const Vec2 corner = room.centre() - size * 0.5F;
    glfwSetWindowSize(handle_, to_int(size.x), to_int(size.y));
    glfwSetWindowPos(handle_, to_int(corner.x), to_int(corner.y));
}

void Window::set_full_screen(bool full) {
    if (full == (glfwGetWindowMonitor(handle_) != nullptr)) return;
    auto& [x, y, width, height] = windowed_;
    if (!full) return glfwSetWindowMonitor(handle_, nullptr, x, y, width, height, GLFW_DONT_CARE);
    GLFWmonitor* monitor = monitor_of(handle_);
    const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    if (!mode) return;
    glfwGetWindowPos(handle_, &x, &y);
    glfwGetWindowSize(handle_, &width, &height);
    glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, GLFW_DONT_CARE);
}

void Window::restore() {
    if (minimised()) glfwRestoreWindow(handle_);
}

void Window::set_icon(const Image& icon) {
    std::vector<unsigned char> rgba;
    for (const std::uint32_t pixel : icon.pixels) {
        const std::uint32_t alpha = pixel >> 24;
        for (const int shift : {16, 8, 0})
            rgba.push_back(static_cast<unsigned char>((pixel >> shift & 0xFF) * 255 / std::max(alpha, 1U)));
        rgba.push_back(static_cast<unsigned char>(alpha));
    }
    const GLFWimage image{icon.width, icon.height, rgba.data()};
    glfwSetWindowIcon(handle_, 1, &image);
}

// On Wayland a swap would wait for as long as the window is out of sight, and nothing tears there anyway.
void Window::keep_to_display_rate(bool keep) { glfwSwapInterval(keep && !on_wayland() ? 1 : 0); }

void Window::show() { glfwShowWindow(handle_); }

void Window::present() { glfwSwapBuffers(handle_); }

const char* Window::read() { return glfwGetClipboardString(handle_); }
void Window::write(const char* text) { glfwSetClipboardString(handle_, text); }

} // namespace baize::desktop
