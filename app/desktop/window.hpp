#pragma once

#include "app/render/renderer.hpp"
#include "widgets/input.hpp"

struct GLFWwindow;

namespace baize::desktop {

// A GLFW window with an OpenGL 3.3 context. Its events become widgets' input, in pixels.
class Window final : public widgets::compat::Clipboard {
public:
    // With `fit_screen` the size is the one at 100%: it grows with the desktop's scale, as far as the screen has room.
    static Result<std::unique_ptr<Window>, Message> open(int width, int height, bool fit_screen);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override;

    static Renderer::Loader loader();
    static double seconds();

    // What has happened since `take_events` was last called.
    struct Events {
        std::vector<widgets::InputEvent> input;
        std::vector<Path> dropped;
        bool needs_drawing = false;
        bool moved = false; // perhaps to another monitor
        bool close_asked = false;
    };
    // Waits up to `timeout` seconds for something to happen.
    Events take_events(double timeout);

    Vec2 pixel_size() const;
    float monitor_scale() const;
    bool minimised() const;
    // What to open with next time, at 100%; empty while it fills the screen.
    std::optional<Vec2> size_to_remember() const;
    // Of the monitor that it is on.
    double frame_period() const;

    // Makes it smaller first, if with its frame it would not fit.
    void centre_on_screen();
    void set_full_screen(bool full);
    void restore();
    void set_icon(const Image& icon);
    void keep_to_display_rate(bool keep);
    // It is hidden until then.
    void show();
    void present();

    const char* read() override;
    void write(const char* text) override;

private:
    Window(GLFWwindow* handle, bool fit_screen);
    void listen();
    void note_size();
    Vec2 to_pixels(double x, double y) const;

    GLFWwindow* handle_;
    Events events_;
    bool awaits_scale_;             // to be cut down to the screen
    float pixels_a_unit_ = 1;       // of the pointer's coordinates
    std::array<int, 4> windowed_{}; // place and size before going full screen
};

} // namespace baize::desktop
