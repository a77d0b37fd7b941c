#pragma once

#include "core/base/colour.hpp"
#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "tests/programs/running.hpp"
#include "tests/support/catch.hpp"

namespace baize::test {

// An X server of the test's own, and a data folder.
struct Desktop : ScratchFolder {
    explicit Desktop(const Arguments& more = {})
        : server(joined_with({"Xvfb", "-displayfd", "1", "-screen", "0", "1000x700x24", "-nolisten", "tcp", "-noreset",
                              "-fbdir", path.string()},
                             more)) {
        REQUIRE(eventually([&] { return server.out().ends_with('\n'); }));
    }

    static Arguments joined_with(Arguments first, const Arguments& second) {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    }

    // From 3.4 on GLFW tries Wayland too, whose library complains if there is no XDG_RUNTIME_DIR.
    Arguments on_it(const Arguments& command) const {
        return joined_with({"env", "DISPLAY=:" + std::string(trimmed(server.out())), "ALSOFT_DRIVERS=null",
                            "LANGUAGE=en", "XDG_RUNTIME_DIR=" + path.string()},
                           command);
    }
    Arguments baize(const Arguments& options) const {
        return on_it(joined_with({program("baize"), "--data-dir", path.string()}, options));
    }
    void xdotool(const Arguments& words) const { REQUIRE(run(on_it(joined_with({"xdotool"}, words))).exit == 0); }

    // From the server's frame buffer, an XWD file whose pixels come last.
    Colour pixel(Vec2 at) const {
        const std::string dump = text_of(path / "Xvfb_screen0");
        const std::size_t offset = dump.size() - std::size_t{1000} * 700 * 4 +
                                   static_cast<std::size_t>(to_int(at.y) * 1000 + to_int(at.x)) * 4;
        const auto byte = [&](std::size_t index) { return static_cast<std::uint8_t>(dump[offset + index]); };
        return {byte(2), byte(1), byte(0)};
    }

    Value saved_moves() const {
        const Value profile =
            *parse_json(run({program("baize-cli"), "profile", "--json", "--data-dir", path.string()}).out);
        const Value* moves = profile.find_path("saves.1.moves");
        return moves ? *moves : Value();
    }

    Child server;
};

} // namespace baize::test
