#pragma once

#include "app/desktop/window.hpp"
#include "app/ui/shell.hpp"

namespace baize::desktop {

// Joins the window, the renderer and the screens, and decides when a frame is drawn.
class Loop {
public:
    Loop(Window& window, Renderer& renderer, ui::Shell& shell, const ui::Player& player);
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop();

    // Until the player quits, or SIGTERM or SIGINT comes.
    void run();
    // Draws the shell's last frame.
    void render();
    // Lets animation settle first.
    Image screenshot();
    // As JSON: medians over that many frames in which every card moves.
    std::string benchmark(int frames);

private:
    Window::Events take_events(double timeout);
    void draw(float dt);
    void settle();

    Window& window_;
    Renderer& renderer_;
    ui::Shell& shell_;
    const ui::Player& player_;
    Vec2 size_;
};

} // namespace baize::desktop
