#pragma once

// The window system and its monitors, with all that differs between X11, Wayland and Windows.

#include "core/base/geometry.hpp"

struct GLFWmonitor;
struct GLFWwindow;

namespace baize::desktop {

// Starts GLFW, and has it tell the desktop whose windows these are. False if there is no display.
bool connect_to_display();
bool on_wayland();

// The one that shows most of the window. Null if there is none.
GLFWmonitor* monitor_of(GLFWwindow* window);
// In pixels, without the desktop's own bars.
Rect work_area(GLFWmonitor* monitor);
float scale_of(GLFWmonitor* monitor);
float scale_of(GLFWwindow* window);

} // namespace baize::desktop
