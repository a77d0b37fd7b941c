#include "app/audio/device.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <deque>
#include <string>

namespace baize::audio {
namespace {

class OpenAlVoice final : public Voice {
public:
    OpenAlVoice(ALuint source, Format format) : source_(source), format_(format) {
        // These are not sounds in a room: keep the library from placing them in one.
        if (alIsExtensionPresent("AL_SOFT_direct_channels")) alSourcei(source_, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    }

    ~OpenAlVoice() override {
        alDeleteSources(1, &source_);
        for (const ALuint buffer : buffers_) alDeleteBuffers(1, &buffer);
    }

    void queue(std::span<const std::int16_t> samples) override {
        // A source that ran dry would start again from its first buffer.
        blocks_left();
        ALuint buffer = 0;
        alGenBuffers(1, &buffer);
        alBufferData(buffer, format_.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.data(),
                     static_cast<ALsizei>(samples.size_bytes()), format_.rate);
        alSourceQueueBuffers(source_, 1, &buffer);
        buffers_.push_back(buffer);
        if (property(AL_SOURCE_STATE) != AL_PLAYING) alSourcePlay(source_);
    }

    int blocks_left() override {
        for (int played = property(AL_BUFFERS_PROCESSED); played > 0 && !buffers_.empty(); --played) {
            alSourceUnqueueBuffers(source_, 1, &buffers_.front());
            alDeleteBuffers(1, &buffers_.front());
            buffers_.pop_front();
        }
        return static_cast<int>(buffers_.size());
    }

    void set_gain(float gain) override { alSourcef(source_, AL_GAIN, gain); }

private:
    ALint property(ALenum name) const {
        ALint value = 0;
        alGetSourcei(source_, name, &value);
        return value;
    }

    ALuint source_;
    Format format_;
    std::deque<ALuint> buffers_;
};

std::string default_name() {
    // Only asking for the list makes the library look again.
    alcGetString(nullptr, ALC_ALL_DEVICES_SPECIFIER);
    const ALCchar* name = alcGetString(nullptr, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    return name ? name : "";
}

class OpenAlDevice final : public Device {
public:
    OpenAlDevice(ALCdevice* device, ALCcontext* context, std::string name)
        : device_(device), context_(context), name_(std::move(name)) {}

    ~OpenAlDevice() override {
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
        alcCloseDevice(device_);
    }

    std::unique_ptr<Voice> open_voice(Format format) override {
        ALuint source = 0;
        alGetError();
        alGenSources(1, &source);
        return alGetError() == AL_NO_ERROR ? std::make_unique<OpenAlVoice>(source, format) : nullptr;
    }

    void set_paused(bool paused) override {
        if (!alcIsExtensionPresent(device_, "ALC_SOFT_pause_device")) return;
        void* call = alcGetProcAddress(device_, paused ? "alcDevicePauseSOFT" : "alcDeviceResumeSOFT");
        reinterpret_cast<LPALCDEVICEPAUSESOFT>(call)(device_);
    }

    // OpenAL ties its stream to the device that it opened, so the sound server does not move it.
    bool is_default() override {
        ALCint connected = ALC_TRUE;
        if (alcIsExtensionPresent(device_, "ALC_EXT_disconnect")) alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
        return connected != ALC_FALSE && default_name() == name_;
    }

private:
    ALCdevice* device_;
    ALCcontext* context_;
    std::string name_;
};

} // namespace

std::unique_ptr<Device> open_device() {
    std::string name = default_name();
    ALCdevice* device = alcOpenDevice(nullptr);
    if (!device) return nullptr;
    ALCcontext* context = alcCreateContext(device, nullptr);
    if (context && alcMakeContextCurrent(context))
        return std::make_unique<OpenAlDevice>(device, context, std::move(name));
    if (context) alcDestroyContext(context);
    alcCloseDevice(device);
    return nullptr;
}

} // namespace baize::audio
