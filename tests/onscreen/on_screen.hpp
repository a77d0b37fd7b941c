#pragma once

#include "app/desktop/loop.hpp"
#include "tests/driver/driver.hpp"
#include "tests/support/scratch_folder.hpp"

namespace baize::test {

// A driver whose screens are drawn in a real window, from a new profile. It throws if there is no display.
struct OnScreen {
    OnScreen(int width, int height);

    std::unique_ptr<desktop::Window> window;
    std::unique_ptr<Renderer> renderer;
    ScratchFolder data;
    Driver driver;
    desktop::Loop loop;
};

} // namespace baize::test
