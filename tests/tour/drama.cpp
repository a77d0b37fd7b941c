#include "tests/tour/drama.hpp"

#include "app/io/workers.hpp"
#include "app/paint/art.hpp"
#include "app/render/offscreen.hpp"
#include "tests/driver/staged_duels.hpp"

#include <fmt/core.h>

namespace baize::test {
namespace {

constexpr int most_in_strip = 30;

Image strip_of(const std::vector<Image>& frames, int columns) {
    const int count = std::min(count_of(frames), most_in_strip);
    const Vec2 size = frames.front().size();
    Image strip(columns * to_int(size.x), (count + columns - 1) / columns * to_int(size.y));
    const Canvas canvas = canvas_on(strip);
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        art_of(frames[i * frames.size() / count])
            .draw_stretched(canvas.get(),
                            Rect::at({size.x * to_float(i % columns), size.y * to_float(row)}, size).grown(-1));
    }
    return strip;
}

struct Camera {
    OnScreen& shown;
    Path folder;
    Driver& d = shown.driver;

    void save(const std::string& name, const Image& image) const {
        write_file(folder / (name + ".png"), encode_png(image));
    }
    Image small(Image frame, float share) const { return art_of(std::move(frame)).image(rounded(d.size * share)); }

    // Only frames in which something is being shown count.
    void film(const std::string& name, const std::function<void()>& scene) const {
        std::vector<double> times;
        std::vector<Image> frames;
        std::set<std::size_t> shots_taken;
        double started = process_cpu_ms();
        d.after_frame = [&] {
            const auto* screen = d.shell.midend().screen_as<ui::LocalDuelScreen>();
            if (screen && (screen->play.narrator().now() || screen->table.stage().effects().busy())) {
                shown.loop.render();
                Renderer::finish();
                times.push_back(process_cpu_ms() - started);
                if (!folder.empty()) {
                    const ui::Narrator& narrator = screen->play.narrator();
                    const bool midway = narrator.now() && narrator.now()->seconds > 0.4F &&
                                        narrator.elapsed() > 0.4F * narrator.now()->seconds;
                    Offscreen picture;
                    picture.draw(d.size, [&] { shown.loop.render(); });
                    Image frame = picture.image();
                    if (midway &&
                        shots_taken.insert(narrator.told().size() * 16 + static_cast<int>(narrator.now()->spectacle))
                            .second)
                        save(fmt::format("{}.{}", name, shots_taken.size()), frame);
                    frames.push_back(small(std::move(frame), 0.3F));
                }
                shown.window->present();
            }
            started = process_cpu_ms();
        };
        scene();
        d.after_frame = [] {};
        if (!folder.empty()) save(name, strip_of(frames, 5));
        std::ranges::sort(times);
        fmt::print("{:<9} {:>3} frames, processor ms: median {:.1f}, nine in ten within {:.1f}, worst {:.1f}\n", name,
                   times.size(), times[times.size() / 2], times[times.size() * 9 / 10], times.back());
        std::fflush(stdout);
    }

    void arenas() const {
        std::vector<Image> pictures;
        open_staged(d, Staged::fusion);
        d.shell.open_editor(editor::Tab::rules);
        d.settle();
        for (const std::string& id : d.content.catalog().ids(Folder::arenas)) {
            d.choose("duel.arena", id);
            d.press(Key::f2);
            d.wait(8);
            const Image picture = shown.loop.screenshot();
            save("arena." + id, picture);
            pictures.push_back(small(picture, 0.5F));
            d.press(Key::f2);
            d.settle();
        }
        save("arenas", strip_of(pictures, 3));
    }
};

} // namespace

void film_drama(OnScreen& shown, const Path& folder) {
    const Camera camera{shown, folder};
    Driver& d = shown.driver;
    d.dice = Rng(2);
    d.settle();
    d.click("game.duel");
    d.click("duel.first.2");
    camera.film("opening", [&] {
        d.click("duel.start");
        d.settle();
    });
    for (const Staged board : all_staged) {
        open_staged(d, board);
        camera.film(std::string(name_of(board)), [&] { act_out(d, board); });
    }
    d.press(Key::escape);
    if (!folder.empty()) camera.arenas();
}

} // namespace baize::test
