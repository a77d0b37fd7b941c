#include "app/audio/device.hpp"

#include <windows.h>

#include <mmsystem.h>

#include <algorithm>
#include <deque>
#include <vector>

namespace baize::audio {
namespace {

// Each is a stream of its own to the default device, which Windows mixes with the others.
class WaveVoice final : public Voice {
public:
    WaveVoice(HWAVEOUT stream, bool& connected) : stream_(stream), connected_(connected) {}

    ~WaveVoice() override {
        waveOutReset(stream_);
        for (Block& block : blocks_) waveOutUnprepareHeader(stream_, &block.header, sizeof block.header);
        waveOutClose(stream_);
    }

    void queue(std::span<const std::int16_t> samples) override {
        Block& block = blocks_.emplace_back(Block{{samples.begin(), samples.end()}, {samples.begin(), samples.end()}});
        apply_gain(block);
        block.header.lpData = reinterpret_cast<LPSTR>(block.played.data());
        block.header.dwBufferLength = static_cast<DWORD>(samples.size_bytes());
        if (waveOutPrepareHeader(stream_, &block.header, sizeof block.header) != MMSYSERR_NOERROR ||
            waveOutWrite(stream_, &block.header, sizeof block.header) != MMSYSERR_NOERROR)
            connected_ = false;
    }

    int blocks_left() override {
        for (; !blocks_.empty() && (blocks_.front().header.dwFlags & WHDR_DONE) != 0; blocks_.pop_front())
            waveOutUnprepareHeader(stream_, &blocks_.front().header, sizeof(WAVEHDR));
        return static_cast<int>(blocks_.size());
    }

    // Windows' own volume is that of the whole program, so the samples are scaled. It reads them as it plays, so
    // doing those that wait again is heard at once.
    void set_gain(float gain) override {
        if (gain == gain_) return;
        gain_ = gain;
        for (Block& block : blocks_) apply_gain(block);
    }

private:
    struct Block {
        std::vector<std::int16_t> given;
        std::vector<std::int16_t> played;
        WAVEHDR header{};
    };

    void apply_gain(Block& block) const {
        std::ranges::transform(block.given, block.played.begin(), [this](std::int16_t sample) {
            return static_cast<std::int16_t>(std::clamp(sample * gain_, -32768.0F, 32767.0F));
        });
    }

    HWAVEOUT stream_;
    bool& connected_;
    float gain_ = 1;
    // Windows holds the address of each.
    std::deque<Block> blocks_;
};

class WaveDevice final : public Device {
public:
    std::unique_ptr<Voice> open_voice(Format format) override {
        const auto frame_bytes = static_cast<WORD>(format.channels * sizeof(std::int16_t));
        const WAVEFORMATEX wave{.wFormatTag = WAVE_FORMAT_PCM,
                                .nChannels = static_cast<WORD>(format.channels),
                                .nSamplesPerSec = static_cast<DWORD>(format.rate),
                                .nAvgBytesPerSec = static_cast<DWORD>(format.rate * frame_bytes),
                                .nBlockAlign = frame_bytes,
                                .wBitsPerSample = 16};
        HWAVEOUT stream = nullptr;
        if (waveOutOpen(&stream, WAVE_MAPPER, &wave, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) return nullptr;
        return std::make_unique<WaveVoice>(stream, connected_);
    }

    // Without voices nothing is open.
    void set_paused(bool /*paused*/) override {}

    // Windows itself moves the mapper's streams to a new default device.
    bool is_default() override { return connected_; }

private:
    bool connected_ = true;
};

} // namespace

std::unique_ptr<Device> open_device() { return waveOutGetNumDevs() > 0 ? std::make_unique<WaveDevice>() : nullptr; }

} // namespace baize::audio
