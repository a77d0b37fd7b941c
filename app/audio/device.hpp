#pragma once

// All that a platform must supply for sound. Everything is called from one background thread.

#include <cstdint>
#include <memory>
#include <span>

namespace baize::audio {

struct Format {
    int channels = 1; // 1 or 2
    int rate = 0;     // frames a second
};

// One stream of sound, which the device mixes with the others. Destroying it silences it.
class Voice {
public:
    virtual ~Voice() = default;

    // Plays these interleaved samples after those already queued, without a gap.
    virtual void queue(std::span<const std::int16_t> samples) = 0;
    // How many of the queued blocks have not been played to their end.
    virtual int blocks_left() = 0;
    virtual void set_gain(float gain) = 0;
};

// Outlives its voices.
class Device {
public:
    virtual ~Device() = default;

    // Null if there is none to spare.
    virtual std::unique_ptr<Voice> open_voice(Format format) = 0;
    // A paused device costs no CPU time. It is paused only while it has no voices.
    virtual void set_paused(bool paused) = 0;
    // False once it has been unplugged, or another has become the default. It may ask a sound server.
    virtual bool is_default() = 0;
};

// The platform's default device, or null if it has none. It may take a while.
std::unique_ptr<Device> open_device();

} // namespace baize::audio
