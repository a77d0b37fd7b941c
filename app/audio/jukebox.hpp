#pragma once

#include "app/audio/ogg.hpp"
#include "app/audio/sound_files.hpp"

#include <chrono>
#include <functional>

namespace baize::audio {

using OpenDevice = std::function<std::unique_ptr<Device>()>;

// Keeps a device fed. Its calls may wait for the device or the disk. It opens the device for the
// first sound, pauses it after the last, and holds no sound in memory that is not playing.
// While it plays, it follows the system's default device.
class Jukebox {
public:
    using Time = std::chrono::steady_clock::time_point;

    explicit Jukebox(OpenDevice open) : open_(std::move(open)) {}

    void use(SoundFiles files);
    void set_volumes(float effects, float music);
    void play(Cue cue, Time now);

    // Does what is due. Returns when to call it next; never, if all is silent.
    std::optional<Time> tend(Time now);

private:
    struct Playing {
        Ogg ogg;
        std::unique_ptr<Voice> voice;
        float volume = 0;
    };

    void follow_default_device(Time now);
    // Opens one if need be.
    bool has_device(Time now);
    std::optional<Playing> start(const SoundFile& file, float slider, Time now);
    void tend_music(Time now);

    OpenDevice open_;
    SoundFiles files_;
    float effects_volume_ = 0;
    float music_volume_ = 0;
    std::unique_ptr<Device> device_;
    std::optional<Time> last_tried_; // to open the device
    Time last_checked_;              // that it is still the default
    bool paused_ = false;
    Time last_heard_;
    std::array<std::optional<Time>, cue_count> last_started_;
    std::vector<Playing> effects_;
    std::optional<Playing> music_;
};

} // namespace baize::audio
