#include "tests/programs/running.hpp"
#include "tests/support/catch.hpp"

using namespace baize;
using namespace baize::test;

namespace {

// A system on which nothing is installed, and whose apt only takes notes.
class MockSystem {
public:
    // The cases of a shell's `case`, which give some packages another version than 9:99.
    explicit MockSystem(const std::string& versions) {
        add("sudo", R"(exec "$@")");
        add("dpkg-query", "exit 1");
        add("apt-get", R"(echo "$* " >>"${0%/*}/asked")");
        add("apt-cache", "shift; for name; do case $name in " + versions + R"( *) version=9:99;; esac
                          printf '%s:\n  Installed: (none)\n  Candidate: %s\n' "$name" "$version"; done)");
    }

    Finished prepare() const {
        return run(
            {"env", "PATH=" + folder_.path.string() + ":/usr/bin:/bin", (source_folder() / "run").string(), "prepare"});
    }

    bool was_asked(std::string_view words) const {
        return text_of(folder_.path / "asked").find(words) != std::string::npos;
    }

private:
    void add(const char* name, const std::string& script) const {
        write_file(folder_.path / name, "#!/bin/sh\n" + script + "\n");
        std::filesystem::permissions(folder_.path / name, std::filesystem::perms::owner_all);
    }

    ScratchFolder folder_;
};

} // namespace

TEST_CASE("on an old system ./run names those that it needs, and installs nothing") {
    if (run({"dpkg", "--version"}).exit != 0) return;
    const MockSystem old("libtomlplusplus-dev) continue;; catch2) version='(none)';; python3-glad) version=0.1.36-1;;");
    const Finished done = old.prepare();
    CHECK(done.exit == 1);
    for (const char* said : {"Debian 12 or later", "Ubuntu 24.04 or later", "\n  libtomlplusplus-dev\n", "\n  catch2\n",
                             "\n  python3-glad 2 or later (it has 0.1.36-1)\n"}) {
        CAPTURE(done.errors, said);
        CHECK(done.errors.find(said) != std::string::npos);
    }
    CHECK_FALSE(old.was_asked("install"));
}

TEST_CASE("of two packages that would do, ./run installs the first that apt has") {
    if (run({"dpkg", "--version"}).exit != 0) return;
    const MockSystem newer("");
    CHECK(newer.prepare().exit == 0);
    CHECK(newer.was_asked(" clang-tidy-22 "));
    CHECK_FALSE(newer.was_asked(" clang-tidy-19 "));

    const MockSystem older("clang-tidy-22) continue;;");
    CHECK(older.prepare().exit == 0);
    CHECK(older.was_asked(" clang-tidy-19 "));
    CHECK(older.was_asked(" libtomlplusplus-dev "));
}
