// Plays rounds of every game through the real screens, and prints what is held in the lobby after each.

#include "core/base/text.hpp"
#include "tests/driver/duelling.hpp"
#include "tests/driver/friend.hpp"
#include "tests/driver/staged_duels.hpp"
#include "tests/onscreen/on_screen.hpp"
#include "tests/support/memory.hpp"

#include <fmt/core.h>
#include <glad/gl.h>
#include <thread>

namespace {

using namespace baize;
using namespace baize::test;

constexpr auto between_frames = std::chrono::milliseconds(4);
constexpr double seconds_between_pictures = 0.1;

// GL has no list of its textures, so this asks after every name up to the next free one.
int textures_alive() {
    static GLuint highest = 0;
    GLuint next = 0;
    glGenTextures(1, &next);
    glDeleteTextures(1, &next);
    highest = std::max(highest, next);
    int alive = 0;
    for (GLuint name = 1; name < highest + 1000; ++name) alive += glIsTexture(name) == GL_TRUE ? 1 : 0;
    return alive;
}

void look_through_editor(Driver& d) {
    d.press(Key::f2);
    for (int tab = 4; tab >= 0; --tab) {
        if (d.has(fmt::format("editor.tab.{}", tab))) {
            d.click(fmt::format("editor.tab.{}", tab));
            d.wait(1);
        }
    }
    d.press(Key::f2);
    d.settle();
}

void leave_table(Driver& d) {
    d.settle();
    d.click(d.has("won.lobby") ? "won.lobby" : "bar.lobby");
    d.settle();
}

void play_solitaire(Driver& d, int round) {
    const std::vector<std::string> ids = shipped_ids();
    d.start(ids[round % ids.size()], round);
    look_through_editor(d);
    const auto goes_on = [&] {
        return !d.game().won() && !d.screen().play().stuck() && !d.game().quick_hints().empty();
    };
    for (int i = 0; i < 30 && goes_on(); ++i) {
        d.by_mouse(d.game().quick_hints().front());
        d.settle();
    }
    if (d.has("dead_end.review")) d.press(Key::escape);
    leave_table(d);
    d.start("tripeaks", find_winnable_deal(variant("tripeaks").ruleset.rules, round * 100, Difficulty::any)->seed);
    d.win();
    leave_table(d);
}

void play_duel(Driver& d) {
    start_duel(d, 0);
    look_through_editor(d);
    duel_until(d, [] { return false; });
    leave_table(d);
}

void meet_a_rival(Driver& d) {
    d.click("game.rivals");
    d.click("map.play");
    if (d.has("duel.start")) d.click("duel.start");
    d.settle();
    duel_until(d, [] { return false; });
    leave_table(d);
}

void watch_spectacles(Driver& d, int round) {
    const Staged board = all_staged[round % all_staged.size()];
    open_staged(d, board);
    act_out(d, board);
    leave_table(d);
}

void try_a_challenge(Driver& d) {
    d.click("game.challenges");
    d.click("map.play");
    d.press(Key::h);
    d.wait(1);
    leave_table(d);
}

void play_race(Driver& d) {
    d.click("game.race");
    d.click("race.start");
    look_through_editor(d);
    while (!d.sitting().as<race::Race>().view().over) {
        d.press(Key::space);
        d.settle();
    }
    leave_table(d);
}

void host_a_friend(Driver& d) {
    host_room(d, "race");
    Friend guest(d, "guest");
    d.click("room.start");
    guest.until([&] { return d.has("room.chat"); });
    // Three turns can win it.
    for (int turn = 0; turn < 2; ++turn) {
        guest.until([] { return true; });
        guest.play();
        d.press(Key::space);
        d.settle();
    }
    d.click("bar.lobby");
    d.click("answer.2");
}

void play_round(Driver& d, int round) {
    const Settings usual = d.player.settings();
    const std::vector<std::string> skins = d.content.catalog().ids(Folder::skins);
    d.set([&](Settings& settings) {
        settings.skin = skins[round % skins.size()];
        settings.player.language = round % 2 == 0 ? "ko" : "en";
    });
    play_solitaire(d, round);
    try_a_challenge(d);
    play_duel(d);
    meet_a_rival(d);
    watch_spectacles(d, round);
    play_race(d);
    host_a_friend(d);
    for (const char* door : {"bar.statistics", "lobby.achievements", "gallery.title"}) {
        d.click(door);
        d.press(Key::escape);
    }
    d.set([&](Settings& settings) { settings = usual; });
    d.wait(30);
    d.settle();
}

} // namespace

int main(int argc, char** argv) {
    const int minutes = argc == 2 ? parse_number<int>(argv[1]).value_or(0) : 0;
    if (minutes < 1) {
        fmt::print(stderr, "usage: baize-soak MINUTES\n");
        return 2;
    }
    OnScreen shown(1024, 768);
    const double began = desktop::Window::seconds();
    double drawn_at = began;
    long frames = 0;
    shown.driver.after_frame = [&] {
        ++frames;
        std::this_thread::sleep_for(between_frames);
        if (desktop::Window::seconds() < drawn_at + seconds_between_pictures) return;
        shown.window->take_events(0);
        shown.loop.render();
        shown.window->present();
        drawn_at = desktop::Window::seconds();
    };
    shown.driver.dice = Rng(1);
    fmt::print("round,minutes,frames,games_stored,resident_mb,heap_mb,textures\n");
    for (int round = 1; desktop::Window::seconds() < began + 60 * minutes; ++round) {
        play_round(shown.driver, round);
        fmt::print("{},{:.1f},{},{},{:.1f},{:.1f},{}\n", round, (drawn_at - began) / 60, frames,
                   shown.driver.player.history().size(), status_megabytes("VmRSS:"), heap_megabytes(),
                   textures_alive());
        std::fflush(stdout);
    }
}
