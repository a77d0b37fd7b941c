#include "app/desktop/loop.hpp"

#include "app/io/workers.hpp"
#include "core/data/json.hpp"

#include <csignal>
#include <imgui_impl_opengl3.h>

namespace baize::desktop {
namespace {

constexpr double file_poll_period = 0.5;
constexpr double news_poll_period = 0.008;
constexpr double party_poll_period = 0.03;
constexpr float steady_dt = 1.0F / 60;

volatile std::sig_atomic_t told_to_stop = 0;

double median(std::vector<double> values) {
    std::ranges::nth_element(values, values.begin() + count_of(values) / 2);
    return std::round(values[values.size() / 2] * 100) / 100;
}

} // namespace

Loop::Loop(Window& window, Renderer& renderer, ui::Shell& shell, const ui::Player& player)
    : window_(window), renderer_(renderer), shell_(shell), player_(player), size_(window.pixel_size()) {
    widgets::compat::use_clipboard(window);
    // The back end bakes a font of its own as it starts, so give it the smallest there is.
    static constexpr std::array<ImWchar, 3> space{' ', ' ', 0};
    ImFontConfig config;
    config.GlyphRanges = space.data();
    ImGui::GetIO().Fonts->AddFontDefault(&config);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_NewFrame();
}

Loop::~Loop() { ImGui_ImplOpenGL3_Shutdown(); }

void Loop::render() {
    renderer_.draw(shell_.picture(), size_);
    if (const TablePicture* beside = shell_.picture_beside()) renderer_.draw_within_clip(*beside, size_);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Window::Events Loop::take_events(double timeout) {
    Window::Events events = window_.take_events(timeout);
    if (events.needs_drawing) size_ = window_.pixel_size();
    return events;
}

void Loop::draw(float dt) {
    shell_.frame(size_, dt, window_.monitor_scale());
    render();
}

void Loop::run() {
    for (const int signal : {SIGTERM, SIGINT}) std::signal(signal, [](int) { told_to_stop = 1; });
    window_.keep_to_display_rate(true);
    // Not every driver waits for the display, so the loop does too, a little ahead of those that do.
    const auto own_period = [this] { return window_.frame_period() * 0.95; };
    double period = own_period();
    double drawn_at = Window::seconds() - period;
    double polled_at = drawn_at;
    bool owed = true;
    bool hidden = false;
    while (!shell_.quitting() && told_to_stop == 0) {
        const auto wanted = owed ? 0.0F : shell_.next_frame_in();
        const double due = wanted && !hidden ? drawn_at + std::max<double>(*wanted, period) : HUGE_VAL;
        double until = std::min(due, polled_at + file_poll_period);
        if (shell_.expects_news() && !hidden) until = std::min(until, Window::seconds() + news_poll_period);
        if (shell_.in_party()) until = std::min(until, Window::seconds() + party_poll_period);
        const Window::Events events = take_events(until - Window::seconds());

        for (const widgets::InputEvent& event : events.input) shell_.input().push(event);
        for (const Path& file : events.dropped) shell_.take_dropped(file);
        if (events.close_asked) {
            window_.restore();
            shell_.request_quit();
        }
        const double now = Window::seconds();
        if (now >= polled_at + file_poll_period) {
            polled_at = now;
            owed = shell_.poll_files() || owed;
        }
        if (events.moved) period = own_period();
        if (events.needs_drawing) {
            // The game's clock skips the time spent minimised.
            if (std::exchange(hidden, window_.minimised())) drawn_at = now - period;
        }
        owed = shell_.poll_party() || owed || events.needs_drawing || !events.input.empty() || shell_.has_news();
        if (hidden || now < (owed ? drawn_at + period : due)) continue;
        draw(to_float(now - std::exchange(drawn_at, now)));
        window_.present();
        window_.set_full_screen(player_.settings().display.full_screen);
        owed = false;
    }
}

void Loop::settle() {
    constexpr int most_frames = 2000;
    for (int frame = 0; frame < most_frames && (frame < 3 || !shell_.settled()); ++frame) {
        take_events(shell_.awaits_background() ? 0.01 : 0);
        shell_.frame(size_, 3 * steady_dt, window_.monitor_scale());
    }
}

Image Loop::screenshot() {
    settle();
    Offscreen picture;
    picture.draw(size_, [this] { render(); });
    return picture.image();
}

std::string Loop::benchmark(int frames) {
    window_.keep_to_display_rate(false);
    settle();
    std::vector<double> wall;
    std::vector<double> processor;
    for (int frame = 0; frame < frames; ++frame) {
        const float phase = to_float(frame + 1) * 0.12F;
        shell_.table_offset = Vec2{std::sin(phase), 1 - std::cos(phase)} * 14;
        const double started = Window::seconds();
        const double started_processor = process_cpu_ms();
        take_events(0);
        draw(steady_dt);
        window_.present();
        Renderer::finish();
        wall.push_back(1000 * (Window::seconds() - started));
        processor.push_back(process_cpu_ms() - started_processor);
    }
    return to_json(Value::Table{
        {"frame_ms", median(wall)}, {"cpu_ms", median(processor)}, {"table_draw_calls", renderer_.draw_calls()}});
}

} // namespace baize::desktop
