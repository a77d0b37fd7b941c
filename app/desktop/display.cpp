#include "app/desktop/display.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <span>

namespace baize::desktop {
namespace {

// As in baize.desktop, by which a desktop finds the icon.
constexpr const char* app_id = "baize";

Rect rect_from(int x, int y, int width, int height) {
    return Rect::at({to_float(x), to_float(y)}, {to_float(width), to_float(height)});
}

} // namespace

// Before 3.4, GLFW is built for one window system.
#ifdef GLFW_PLATFORM
bool connect_to_display() {
    // GLFW has no input method on Wayland, so there Korean can be typed only by way of XWayland.
    for (const int platform : {GLFW_PLATFORM_X11, GLFW_ANY_PLATFORM}) {
        glfwInitHint(GLFW_PLATFORM, platform);
        if (glfwInit() != GLFW_TRUE) continue;
        for (const int name : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME, GLFW_WAYLAND_APP_ID})
            glfwWindowHintString(name, app_id);
        return true;
    }
    return false;
}

bool on_wayland() { return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND; }
#else
bool connect_to_display() {
    if (glfwInit() != GLFW_TRUE) return false;
    for (const int name : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME}) glfwWindowHintString(name, app_id);
    return true;
}

bool on_wayland() { return false; }
#endif

GLFWmonitor* monitor_of(GLFWwindow* window) {
    if (GLFWmonitor* filled = glfwGetWindowMonitor(window)) return filled;
    int count = 0;
    GLFWmonitor** first = glfwGetMonitors(&count);
    if (count == 0) return nullptr;
    // The primary comes first, and so wins a tie.
    const std::span monitors(first, count);
    if (on_wayland()) {
        // A window is not told where it is, but it takes its monitor's scale, which a monitor gives rounded up.
        return *std::ranges::min_element(monitors, {}, [&](GLFWmonitor* monitor) {
            return std::abs(scale_of(monitor) - std::ceil(scale_of(window)));
        });
    }
    int x = 0, y = 0, width = 0, height = 0;
    glfwGetWindowPos(window, &x, &y);
    glfwGetWindowSize(window, &width, &height);
    const Rect place = rect_from(x, y, width, height);
    return *std::ranges::max_element(monitors, {}, [&](GLFWmonitor* monitor) {
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwGetMonitorPos(monitor, &x, &y);
        return mode ? overlap_area(place, rect_from(x, y, mode->width, mode->height)) : 0;
    });
}

Rect work_area(GLFWmonitor* monitor) {
    int x = 0, y = 0, width = 0, height = 0;
    glfwGetMonitorWorkarea(monitor, &x, &y, &width, &height);
    return rect_from(x, y, width, height);
}

float scale_of(GLFWmonitor* monitor) {
    float scale = 0;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return scale > 0 ? scale : 1;
}

float scale_of(GLFWwindow* window) {
    float scale = 0;
    glfwGetWindowContentScale(window, &scale, nullptr);
    return scale > 0 ? scale : 1;
}

} // namespace baize::desktop
