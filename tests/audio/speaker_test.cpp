#include "app/audio/device_speaker.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"

#include <cstring>
#include <deque>
#include <future>
#include <sys/wait.h>
#include <unistd.h>

using namespace baize;
using namespace baize::audio;
using namespace std::chrono_literals;
using Samples = std::vector<std::int16_t>;

namespace {

const Entry<SoundSet>& standard_set() {
    return test::shipped().all<SoundSet>().entries.at(std::string(SoundSet::standard));
}
ContentFolders folders(const Path& user = "/nonexistent") { return {test::source_folder() / "assets", user}; }
SoundFiles standard_files() { return find_sound_files(standard_set(), folders()); }

Samples all_of(const SoundFile& file) {
    Ogg ogg = *Ogg::open(file.path);
    return ogg.read(ogg.format().rate * 70);
}

int peak_of(std::span<const std::int16_t> samples) {
    int peak = 0;
    for (const int sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

// What a pretend device was given. It plays one block each time that it is asked how many are left.
struct Tape {
    struct Track {
        Samples samples;
        float gain = 0;
        bool open = true;
        int device = 0;
    };

    std::deque<Track> tracks;
    int openings = 0;
    bool paused = false;
    bool plugged_in = true;
    int default_device = 0;
};

struct TapeVoice : Voice {
    explicit TapeVoice(Tape::Track& onto) : track(onto) {}
    ~TapeVoice() override { track.open = false; }
    void queue(std::span<const std::int16_t> samples) override {
        track.samples.insert(track.samples.end(), samples.begin(), samples.end());
        ++blocks;
    }
    int blocks_left() override { return blocks = std::max(blocks - 1, 0); }
    void set_gain(float gain) override { track.gain = gain; }

    Tape::Track& track;
    int blocks = 0;
};

struct TapeDevice : Device {
    explicit TapeDevice(Tape& onto) : tape(onto), number(onto.default_device) {}
    std::unique_ptr<Voice> open_voice(Format /*format*/) override {
        return std::make_unique<TapeVoice>(tape.tracks.emplace_back(Tape::Track{.device = number}));
    }
    void set_paused(bool paused) override { tape.paused = paused; }
    bool is_default() override { return tape.plugged_in && number == tape.default_device; }

    Tape& tape;
    int number;
};

Jukebox jukebox_onto(Tape& tape) {
    Jukebox jukebox([&tape] {
        ++tape.openings;
        return tape.plugged_in ? std::make_unique<TapeDevice>(tape) : nullptr;
    });
    jukebox.use(standard_files());
    return jukebox;
}

// OpenAL reads its configuration once, so each driver needs a process of its own.
bool with_driver(const char* driver, const Path& folder, const std::function<bool()>& work) {
    write_file(folder / "alsoft.conf", "sample-type=int16\n[wave]\nfile=heard.wav\n");
    const pid_t child = ::fork();
    if (child == 0) {
        std::filesystem::current_path(folder);
        ::setenv("ALSOFT_DRIVERS", driver, 1);
        ::setenv("ALSOFT_CONF", "alsoft.conf", 1);
        ::_exit(work() ? 0 : 1);
    }
    int status = -1;
    ::waitpid(child, &status, 0);
    return status == 0;
}

bool play_until_paused(Cue cue, float volume) {
    Jukebox jukebox(open_device);
    jukebox.use(standard_files());
    jukebox.set_volumes(volume, 0);
    const auto now = std::chrono::steady_clock::now;
    jukebox.play(cue, now());
    int wakings = 0;
    for (; const auto next = jukebox.tend(now()); ++wakings) std::this_thread::sleep_until(*next);
    return wakings > 0;
}

int peak_heard(const Path& folder) {
    const std::string wave = test::text_of(folder / "heard.wav");
    const std::size_t start = wave.find("data") + 8;
    Samples samples((wave.size() - start) / 2);
    std::memcpy(samples.data(), wave.data() + start, samples.size() * 2);
    return peak_of(samples);
}

} // namespace

TEST_CASE("every shipped effect is audible, soft, and starts and ends in silence") {
    const SoundFiles files = standard_files();
    REQUIRE(files.problems.empty());
    for (const SoundFile& file : files.effects) {
        CAPTURE(file.path);
        const Samples samples = all_of(file);
        CHECK(peak_of(samples) > 2000);
        CHECK(peak_of(samples) < 16'000);
        CHECK(peak_of(std::span(samples).first(8)) < 40);
        CHECK(peak_of(std::span(samples).last(8)) < 40);
    }
}

TEST_CASE("music is streamed in a loop with no gap and no click") {
    Tape tape;
    Jukebox jukebox = jukebox_onto(tape);
    const Samples once = all_of(standard_files().music);
    jukebox.set_volumes(0, 1);
    Jukebox::Time now = jukebox.tend({}).value();
    const Samples& heard = tape.tracks.at(0).samples;
    CHECK(heard.size() < once.size() / 50);
    for (int i = 0; i < 300; ++i) now = jukebox.tend(now).value();
    REQUIRE(heard.size() > once.size() + 10'000);
    CHECK(std::equal(once.begin(), once.end(), heard.begin()));
    CHECK(std::equal(once.begin(), once.begin() + 10'000, heard.begin() + count_of(once)));
    for (const std::size_t at : {once.size(), once.size() + 1}) CHECK(std::abs(heard[at] - heard[at - 2]) < 50);

    jukebox.use(standard_files());
    jukebox.tend(now);
    CHECK(tape.tracks.size() == 1);
    jukebox.set_volumes(1, 0);
    jukebox.tend(now);
    CHECK_FALSE(tape.tracks[0].open);
}

TEST_CASE("the device opens for the first sound and is paused after the last", "[threads]") {
    Tape tape;
    Jukebox jukebox = jukebox_onto(tape);
    Jukebox::Time now;
    jukebox.play(Cue::win, now);
    CHECK_FALSE(jukebox.tend(now));
    CHECK(tape.openings == 0);

    jukebox.set_volumes(0.5F, 0);
    for (int copies = 0; copies < 3; ++copies) jukebox.play(Cue::win, now + 1s);
    while (const auto next = jukebox.tend(now)) now = *next;
    REQUIRE(tape.tracks.size() == 1);
    CHECK((tape.tracks[0].samples == all_of(standard_files().effects[static_cast<std::size_t>(Cue::win)])));
    CHECK(tape.tracks[0].gain == 0.25F);
    CHECK_FALSE(tape.tracks[0].open);
    CHECK(tape.paused);

    jukebox.play(Cue::flip, now);
    CHECK_FALSE(tape.paused);
    CHECK(tape.openings == 1);
}

TEST_CASE("an unplugged device means silence until it is back", "[threads]") {
    Tape tape;
    Jukebox jukebox = jukebox_onto(tape);
    const Jukebox::Time start;
    jukebox.set_volumes(1, 1);
    REQUIRE(jukebox.tend(start));
    tape.plugged_in = false;
    CHECK_FALSE(jukebox.tend(start + 1min));
    jukebox.play(Cue::flip, start + 61s);
    CHECK(tape.openings == 2);
    tape.plugged_in = true;
    CHECK(jukebox.tend(start + 2min));
    CHECK(tape.tracks.back().open);
}

TEST_CASE("music goes on from where it was on a new default device") {
    Tape tape;
    Jukebox jukebox = jukebox_onto(tape);
    jukebox.set_volumes(0, 1);
    const Jukebox::Time start;
    Jukebox::Time now = jukebox.tend(start).value();
    tape.default_device = 1;
    while (now < start + 3s) now = jukebox.tend(now).value();
    REQUIRE(tape.tracks.size() == 2);
    CHECK_FALSE(tape.tracks[0].open);
    CHECK(tape.tracks[1].device == 1);
    CHECK(tape.tracks[1].gain == tape.tracks[0].gain);

    Ogg music = *Ogg::open(standard_files().music.path);
    for (const Tape::Track& track : tape.tracks)
        CHECK((track.samples == music.read(count_of(track.samples) / music.format().channels)));
}

TEST_CASE("the first sound after a silence is on the default device of the moment") {
    Tape tape;
    Jukebox jukebox = jukebox_onto(tape);
    jukebox.set_volumes(1, 0);
    Jukebox::Time now;
    for (const int device : {0, 0, 1, 0}) {
        tape.default_device = device;
        jukebox.play(Cue::flip, now);
        while (const auto next = jukebox.tend(now)) now = *next;
        CHECK(tape.tracks.back().device == device);
        CHECK_FALSE(tape.tracks.back().samples.empty());
    }
    CHECK(tape.tracks.size() == 4);
    CHECK(tape.openings == 3);
}

TEST_CASE("a missing or broken sound file is a problem at its line, and the rest play") {
    const test::ScratchFolder folder;
    std::string flip = test::text_of(standard_files().effects[0].path);
    const std::size_t at = GENERATE(0, 3, 100, 3000, 5000);
    SECTION("cut short") { flip.resize(at); }
    SECTION("one bit changed") { flip.at(at) ^= 1; }
    write_file(folder.path / "sounds/standard/flip.ogg", flip);
    Entry<SoundSet> set = standard_set();
    set.value.effects[1].file = "gone.ogg";
    set.value.effects[2].file = "../icon.svg";
    set.value.effects[3].file = "";
    set.value.effects[4].file = "standard\\shuffle.ogg";
    const SoundFiles files = find_sound_files(set, folders(folder.path));
    REQUIRE(files.problems.size() == 3);
    CHECK(files.problems[0].what.key == "sound_problem.not_vorbis");
    CHECK(test::english()(files.problems[1]) ==
          "sounds/standard.toml:9: place.file: there is no file gone.ogg in the sounds folder");
    CHECK(files.problems[2].what.key == "sound_problem.outside");
    CHECK(files.effects[0].path.empty());
    CHECK_FALSE(files.effects[4].path.empty());
}

TEST_CASE("the speaker's calls return while its device is still opening", "[threads]") {
    std::promise<void> opening;
    std::promise<void> may_finish;
    const auto speaker = open_speaker([&] {
        opening.set_value();
        may_finish.get_future().wait();
        return nullptr;
    });
    Entry<SoundSet> set = standard_set();
    set.value.effects[0].file = "gone.ogg";
    speaker->use(set, folders());
    speaker->set_music_volume(1);
    opening.get_future().wait();
    speaker->set_effects_volume(1);
    speaker->play(Cue::place);
    CHECK(speaker->problems().size() == 1);
    may_finish.set_value();
}

TEST_CASE("OpenAL plays a cue at the volume set") {
    const test::ScratchFolder folder;
    REQUIRE(with_driver("wave", folder.path, [] { return play_until_paused(Cue::refusal, 1); }));
    const int loud = peak_heard(folder.path);
    REQUIRE(with_driver("wave", folder.path, [] { return play_until_paused(Cue::refusal, 0.5F); }));
    CHECK(loud > 2000);
    CHECK(peak_heard(folder.path) == Approx(loud / 4).epsilon(0.05));
}

TEST_CASE("OpenAL's null device plays, and having no device is only silence") {
    const test::ScratchFolder folder;
    CHECK(with_driver("null", folder.path, [] { return play_until_paused(Cue::click, 1); }));
    CHECK(with_driver("none", folder.path, [] { return !open_device() && !play_until_paused(Cue::click, 1); }));
}
