#include "tests/onscreen/on_screen.hpp"

namespace baize::test {
namespace {

template <class Opened> Opened or_throw(Result<Opened, Message> opened) {
    if (!opened) throw std::runtime_error(english()(opened.error()));
    return std::move(*opened);
}

} // namespace

OnScreen::OnScreen(int width, int height)
    : window(or_throw(desktop::Window::open(width, height, false))),
      renderer(or_throw(Renderer::open(desktop::Window::loader(), find_installation().shaders))),
      driver(data.path, renderer.get()), loop(*window, *renderer, driver.shell, driver.player) {
    window->show();
    driver.size = window->pixel_size();
}

} // namespace baize::test
